//! The habits that hold a player back: how each is counted, and how much it matters in each game.

use fourfall_bot::Aim;
use fourfall_engine::{Kind, Spin};

use super::{Finding, Note, Study};

/// The most basic come first, and win a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Holes,
    RoughStack,
    NoQuads,
    WastedTs,
    SlowDigging,
    Hesitation,
    Finesse,
}

/// What a record keeps of a game's study.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    pub focus: Option<Habit>,
    /// Of those that the game could show.
    pub rates: Vec<(Habit, u32)>,
}

/// A habit's mean rate in the latest games, and in as many before them.
#[derive(Clone, Copy, Debug)]
pub struct Trend {
    pub(super) habit: Habit,
    pub(super) games: usize,
    pub(super) lately: u32,
    pub(super) before: u32,
}

/// The rate up to which a habit is no fault, that at which it is a bad one, and how much that would
/// matter, from 1 to 10.
struct Par {
    fine: u32,
    bad: u32,
    matters: u32,
}

/// Less than this is an accident, and no habit.
const FEWEST_TIMES: usize = 2;
/// So many pieces in a row that clear no garbage are a stall.
pub(super) const STALL: usize = 5;

impl Habit {
    pub const ALL: [Self; 7] = [
        Self::Holes,
        Self::RoughStack,
        Self::NoQuads,
        Self::WastedTs,
        Self::SlowDigging,
        Self::Hesitation,
        Self::Finesse,
    ];

    /// Its name in JSON and in saved records.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::RoughStack => "rough-stack",
            Self::NoQuads => "no-quads",
            Self::WastedTs => "wasted-ts",
            Self::SlowDigging => "slow-digging",
            Self::Hesitation => "hesitation",
            Self::Finesse => "finesse",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|habit| habit.word() == word)
    }
}

impl Study {
    /// `None` if this game cannot show the habit, or had too few chances to.
    pub(super) fn finding(&self, habit: Habit) -> Option<Finding> {
        self.par(habit)?;
        let sum = |of: &dyn Fn(&Note) -> u32| self.notes.iter().map(of).sum::<u32>();
        let of_pieces = |test: &dyn Fn(&Note) -> bool| {
            let (pieces, out_of) = (self.pieces_with(test), self.notes.len() as u32);
            Finding { habit, count: pieces.len() as u32, out_of, pieces }
        };
        match habit {
            Habit::Holes => Some(of_pieces(&|note| !note.holes.is_empty())),
            Habit::RoughStack => Some(of_pieces(&|note| note.cliffs >= 2)),
            Habit::Finesse => Some(of_pieces(&|note| note.fault.is_some())),
            Habit::NoQuads => {
                let lines = |note: &Note| u32::from(note.clear.rows) * u32::from(self.counts(note));
                let count = sum(&|note| lines(note) * u32::from(note.is_small_clear()));
                let small = of_pieces(&|note| self.counts(note) && note.is_small_clear());
                Some(Finding { count, out_of: sum(&lines), ..small }).filter(|it| it.out_of >= 12)
            }
            Habit::WastedTs => {
                let out_of = sum(&|note| u32::from(note.kind == Kind::T));
                let wasted = of_pieces(&|note| note.kind == Kind::T && !note.is_spin());
                (out_of >= 8).then_some(Finding { out_of, ..wasted })
            }
            Habit::SlowDigging => {
                let count = sum(&|note| note.had_garbage.into());
                let out_of = sum(&|note| note.dug.into());
                (count >= 15).then(|| Finding { habit, count, out_of, pieces: self.stalls() })
            }
            Habit::Hesitation => {
                let beyond = |note: &Note| (note.thinking - self.usual_thinking).unsigned_abs();
                Some(Finding {
                    count: sum(&|note| beyond(note) * u32::from(self.is_pause(note))),
                    out_of: (self.thinking() + self.moving()).unsigned_abs(),
                    ..of_pieces(&|note| self.is_pause(note))
                })
            }
        }
    }

    /// How much it calls for work. No habit is more than half as bad again as a bad one, so that a
    /// lesser one never hides a greater.
    pub(super) fn weight_of(&self, finding: &Finding) -> u32 {
        let is_habit = finding.pieces.len() >= FEWEST_TIMES || finding.habit == Habit::SlowDigging;
        self.par(finding.habit).filter(|_| is_habit).map_or(0, |Par { fine, bad, matters }| {
            (100 * finding.rate().saturating_sub(fine) / (bad - fine)).min(150) * matters
        })
    }

    fn par(&self, habit: Habit) -> Option<Par> {
        use Aim::{Attack, Combo, Dig, Master, Retro, Score, Sprint, Survive};
        let (fine, bad, matters) = match (habit, self.aim) {
            (Habit::Hesitation, _) if !self.is_hurried => return None,
            (Habit::Finesse, _) if !self.has_keys => return None,
            (Habit::WastedTs, _) if !self.has_spins => return None,
            (Habit::Hesitation, Sprint) => (4, 25, 8),
            (Habit::Hesitation, _) => (8, 30, 6),
            (Habit::Finesse, Sprint) => (8, 50, 7),
            (Habit::Finesse, _) => (15, 60, 4),
            (_, Combo) => return None,
            // There is no digging without covering something.
            (Habit::Holes, Dig | Attack) => (15, 35, 10),
            (Habit::Holes, _) => (5, 20, 10),
            (Habit::RoughStack, _) => (25, 70, 8),
            (Habit::NoQuads, Survive | Score | Retro | Master) => (50, 95, 9),
            (Habit::NoQuads, Attack) => (50, 95, 8),
            (Habit::WastedTs, Score | Attack) => (60, 100, 3),
            (Habit::SlowDigging, Dig) => (350, 700, 9),
            (Habit::SlowDigging, Attack) => (500, 1200, 6),
            (Habit::NoQuads | Habit::WastedTs | Habit::SlowDigging, _) => return None,
        };
        Some(Par { fine, bad, matters })
    }

    /// In Versus, small clears are the way to dig and to keep a combo going.
    const fn counts(&self, note: &Note) -> bool {
        !matches!(self.aim, Aim::Attack) || (note.dug == 0 && note.clear.combo < 2)
    }

    /// The first piece of each.
    fn stalls(&self) -> Vec<usize> {
        let (mut stalls, mut run) = (Vec::new(), 0);
        for (index, note) in self.notes.iter().enumerate() {
            run = if note.had_garbage && note.dug == 0 { run + 1 } else { 0 };
            if run == STALL {
                stalls.push(index + 1 - STALL);
            }
        }
        stalls
    }
}

impl Note {
    fn is_spin(&self) -> bool {
        self.clear.spin != Spin::None && self.clear.rows > 0
    }

    fn is_small_clear(&self) -> bool {
        (1..4).contains(&self.clear.rows) && !self.is_spin() && !self.clear.emptied
    }
}

impl Habits {
    pub fn rate(&self, habit: Habit) -> Option<u32> {
        self.rates.iter().find(|(own, _)| *own == habit).map(|&(_, rate)| rate)
    }
}

impl Trend {
    /// `rates` are newest first. It takes three games on each side, and up to five.
    pub fn of(habit: Habit, rates: &[u32]) -> Option<Self> {
        let games = (rates.len() / 2).min(5);
        let mean = |rates: &[u32]| {
            (rates.iter().take(games).copied().map(u64::from).sum::<u64>() / games as u64) as u32
        };
        (games >= 3).then(|| Self {
            habit,
            games,
            lately: mean(rates),
            before: mean(&rates[games..]),
        })
    }

    /// `None` if the two are within a tenth of each other, or a point.
    pub fn is_improving(self) -> Option<bool> {
        let is_level = self.lately.abs_diff(self.before) <= (self.before / 10).max(1);
        (!is_level).then_some(self.lately < self.before)
    }
}
