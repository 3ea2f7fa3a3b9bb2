//! What a player measures themselves by, counted from the game's events.

use fourfall_engine::{Clear, Event, Game, Kind, Ms, Spin};

use super::finesse::Steering;
use crate::{profile::saved::v2::Earlier, study::Fault};

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Zen: the time played before its save started afresh. Its counts go on from there too.
    pub earlier_time: Ms,
    pub pieces: u32,
    pub lines: u32,
    keys: u32,
    /// The time and the keys at the last lock. Rates stand still between pieces, to be readable.
    at_last_lock: (Ms, u32),
    pub attack: u32,
    /// Pieces placed with more presses than they needed.
    pub faults: u32,
    pub ends_in_a_fault: bool,
    /// Plain clears of 1, 2, 3 and 4 rows.
    pub clears: [u32; 4],
    pub t_spins: u32,
    pub minis: u32,
    pub back_to_backs: u32,
    pub emptied: u32,
    pub longest_combo: u32,
    /// Pieces that have appeared since the last I.
    pub drought: u32,
    pub longest_drought: u32,
    /// The time at each 10 lines, as far as the longest ready-made Sprint goes.
    pub splits: Vec<Ms>,
    /// Then it counts no faults.
    pub ignores_finesse: bool,
    attempt: Option<Steering>,
}

/// No real game comes near this, and a count that starts from it cannot overflow.
const MOST_EARLIER: u32 = 1 << 30;

impl Stats {
    pub fn after(earlier: &Earlier) -> Self {
        let sane = |count: u32| count.min(MOST_EARLIER);
        let (earlier_time, keys) = (sane(earlier.time) as Ms, sane(earlier.keys));
        Self {
            earlier_time,
            pieces: sane(earlier.pieces),
            lines: sane(earlier.lines),
            keys,
            at_last_lock: (earlier_time, keys),
            attack: sane(earlier.attack),
            faults: sane(earlier.faults),
            clears: earlier.clears.map(sane),
            t_spins: sane(earlier.t_spins),
            minis: sane(earlier.minis),
            back_to_backs: sane(earlier.back_to_backs),
            emptied: sane(earlier.emptied),
            longest_combo: earlier.longest_combo,
            ..Self::default()
        }
    }

    pub const fn so_far(&self, time: Ms) -> Earlier {
        let &Self { pieces, lines, keys, attack, faults, clears, .. } = self;
        let &Self { t_spins, minis, back_to_backs, emptied, longest_combo, .. } = self;
        let time = time.unsigned_abs();
        Earlier {
            time,
            pieces,
            lines,
            keys,
            attack,
            faults,
            clears,
            t_spins,
            minis,
            back_to_backs,
            emptied,
            longest_combo,
        }
    }

    /// `game` is as it stands once all that happened with the event has. Gives the fault of a piece
    /// that has locked with one.
    pub fn follow(&mut self, at: Ms, event: &Event, game: &Game) -> Option<Fault> {
        match (event, &mut self.attempt) {
            (&Event::Appeared(piece), attempt) => {
                *attempt = (!self.ignores_finesse).then(|| Steering::new(piece, game));
                self.drought = if piece.kind() == Kind::I { 0 } else { self.drought + 1 };
                self.longest_drought = self.longest_drought.max(self.drought);
            }
            (Event::Fell, Some(attempt)) => attempt.note_fall(),
            (Event::Shifted, Some(attempt)) => attempt.note_shift(),
            (&Event::Pressed(button), attempt) if game.rules_in_force().has(button) => {
                self.keys += 1;
                attempt.iter_mut().for_each(|attempt| attempt.note_press(at, button));
            }
            (Event::Locked { piece, before, clear, .. }, attempt) => {
                let fault = attempt.take().and_then(|it| it.fault(before, *piece, clear.spin));
                self.ends_in_a_fault = fault.is_some();
                self.faults += u32::from(self.ends_in_a_fault);
                self.count(at, *clear);
                return fault;
            }
            _ => {}
        }
        None
    }

    fn count(&mut self, at: Ms, clear: Clear) {
        self.pieces += 1;
        self.at_last_lock = (self.earlier_time.saturating_add(at), self.keys);
        self.lines += u32::from(clear.rows);
        if self.splits.len() < (self.lines / 10).min(10) as usize {
            self.splits.push(at);
        }
        match (clear.spin, clear.rows) {
            (Spin::None, 0) => {}
            (Spin::None, rows) => self.clears[usize::from(rows.min(4)) - 1] += 1,
            (Spin::Mini, _) => self.minis += 1,
            (Spin::Full, _) => self.t_spins += 1,
        }
        self.attack += u32::from(clear.attack());
        self.back_to_backs += u32::from(clear.back_to_back);
        self.emptied += u32::from(clear.emptied);
        self.longest_combo = self.longest_combo.max(clear.combo.saturating_sub(1));
    }

    /// Of the lines, in per cent.
    pub fn quad_share(&self) -> u64 {
        (100 * 4 * u64::from(self.clears[3])).checked_div(self.lines.into()).unwrap_or(0)
    }

    /// In hundredths, as the next two are.
    pub fn pieces_per_second(&self) -> u64 {
        self.per(1000, self.pieces)
    }

    pub fn attack_per_minute(&self) -> u64 {
        self.per(60_000, self.attack)
    }

    pub fn keys_per_piece(&self) -> u64 {
        (100 * u64::from(self.at_last_lock.1)).checked_div(self.pieces.into()).unwrap_or(0)
    }

    fn per(&self, period: u64, count: u32) -> u64 {
        (100 * period * u64::from(count)).checked_div(self.at_last_lock.0 as u64).unwrap_or(0)
    }
}
