//! What the referee keeps for one seat.

use std::collections::VecDeque;

use fourfall_engine::{Event, Ms, Well};
use fourfall_protocol::{Aim, Incoming, LONGEST_ROUND, Reason, Role, Seat, Side};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::Allowance;

pub(super) struct Player {
    pub seat: Seat,
    pub side: Side,
    pub out: Option<Out>,
    pub aim: Aim,
    pub last_attacker: Option<usize>,
    pub allowance: Allowance,
    /// How many it has sent.
    pub batches: usize,
    /// Attacks that are on their way to it, oldest first.
    in_flight: VecDeque<InFlight>,
    attacks_made: u32,
    attacks_received: u32,
    /// Every seat has the same ones.
    holes: Pcg32,
    account: Account,
}

/// Why a seat's stream is over, and at what time of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Out {
    /// It was won or lost.
    Ended(Ms),
    Forfeit(Ms),
    /// It reached the length of the longest round.
    TimeUp,
}

/// A player with no team is one too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Team {
    Shared(u8),
    Of(u32),
}

struct InFlight {
    incoming: Incoming,
    sent_at: Ms,
    /// Its rows that no attack going the other way has cancelled.
    left: u8,
}

/// What became of the rows that a seat sent, or was sent, over its whole stream.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// What its locks sent, after cancelling its own meter.
    pub sent: u32,
    /// Of those, the rows that met rows on their way to it. Each cancelled one.
    pub crossed: u32,
    /// Of those, the rows that had no opponent left to go to.
    pub wasted: u32,
    /// Rows that were still on their way to it at the end.
    pub unheard: u32,
}

impl Out {
    pub const fn at(self) -> Ms {
        match self {
            Self::Ended(at) | Self::Forfeit(at) => at,
            Self::TimeUp => LONGEST_ROUND,
        }
    }
}

impl Player {
    pub fn new(seat: Seat, allowance: Allowance, seed: u64) -> Self {
        Self {
            side: Side::new(seat.setup.clone()),
            seat,
            out: None,
            aim: Aim::default(),
            last_attacker: None,
            allowance,
            batches: 0,
            in_flight: VecDeque::new(),
            attacks_made: 0,
            attacks_received: 0,
            holes: Pcg32::new(seed, 1),
            account: Account::default(),
        }
    }

    pub const fn team(&self) -> Team {
        match self.seat.role {
            Role::InTeam(number) => Team::Shared(number),
            Role::Alone | Role::Spectator => Team::Of(self.seat.member.0),
        }
    }

    pub fn play_to(&mut self, until: Ms) -> Result<Vec<(Ms, Event)>, Reason> {
        self.side.reach(until)?;
        let events = self.side.play_to(until);
        if let Some(&(at, _)) = events.iter().find(|(_, event)| matches!(event, Event::Ended(_))) {
            self.out = Some(Out::Ended(at));
        } else if until == LONGEST_ROUND {
            self.out.get_or_insert(Out::TimeUp);
        }
        Ok(events)
    }

    /// Its own attack first cancels those on their way to it, oldest first. The rest goes on.
    pub fn cross(&mut self, mut rows: u8) -> u8 {
        self.attacks_made += 1;
        self.account.sent += u32::from(rows);
        for attack in &mut self.in_flight {
            let cancelled = rows.min(attack.left);
            (rows, attack.left) = (rows - cancelled, attack.left - cancelled);
            self.account.crossed += u32::from(cancelled);
        }
        rows
    }

    pub fn waste(&mut self, rows: u8) {
        self.account.wasted += u32::from(rows);
    }

    /// Sets an attack on its way to this seat.
    pub fn attack(&mut self, time: Ms, from: u8, rows: u8) -> Incoming {
        let hole = (self.holes.next_u32() % Well::WIDTH as u32) as u8;
        let (number, seen) = (self.attacks_received, self.attacks_made);
        let incoming = Incoming { number, from, rows, hole, seen };
        self.in_flight.push_back(InFlight { incoming, sent_at: time, left: rows });
        self.attacks_received += 1;
        self.last_attacker = Some(from.into());
        incoming
    }

    /// Its stream has this attack next, which must be the oldest that it was sent, unaltered.
    pub fn expect(&mut self, incoming: Incoming) -> Result<(), Reason> {
        let oldest = self.in_flight.pop_front_if(|oldest| oldest.incoming == incoming);
        oldest.map(drop).ok_or(Reason::Disorder)
    }

    pub fn unheard(&self) -> impl Iterator<Item = Incoming> {
        self.in_flight.iter().map(|attack| attack.incoming)
    }

    /// Charges it for any lateness up to `time`, and says whether it has kept within its allowance.
    pub fn keeps_up(&mut self, time: Ms) -> bool {
        let Some(forfeits_at) = self.forfeits_at() else { return true };
        self.allowance.charge(time, self.owed());
        time < forfeits_at
    }

    pub fn forfeits_at(&self) -> Option<Ms> {
        self.out.is_none().then(|| self.allowance.runs_out_at(self.owed()))
    }

    /// False if it was out already.
    pub fn forfeit(&mut self) -> bool {
        let was_playing = self.out.is_none();
        self.out.get_or_insert(Out::Forfeit(self.side.known_to()));
        was_playing
    }

    pub fn is_absent(&self, time: Ms) -> bool {
        const LONG_SILENCE: Ms = 5000;
        match self.out {
            Some(out) => matches!(out, Out::Forfeit(_)),
            None => self.side.known_to() + LONG_SILENCE < time,
        }
    }

    pub fn account(&self) -> Account {
        let unheard = self.in_flight.iter().map(|attack| u32::from(attack.left)).sum();
        Account { unheard, ..self.account }
    }

    fn owed(&self) -> Ms {
        let oldest_attack = self.in_flight.front().map_or(Ms::MAX, |attack| attack.sent_at);
        self.side.known_to().min(oldest_attack)
    }
}
