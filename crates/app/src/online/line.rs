//! A socket as the app keeps track of it: when to open it, to ask if it is alive, and to give up.

use fourfall_protocol::{Reason, ToClient};

use crate::time::Clock;

#[derive(Debug)]
pub struct Line {
    state: State,
    /// When it last worked. It never has, if there is no such time.
    worked_at: Option<Clock>,
    failures: u32,
}

#[derive(Debug)]
enum State {
    Waiting { until: Clock },
    Opening { since: Clock },
    Open { last_heard: Clock, ping: Ping },
}

#[derive(Clone, Copy, Debug)]
enum Ping {
    Due(Clock),
    Sent(Clock),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Connecting,
    Good,
    Lagging,
    Reconnecting,
}

/// Why a line is given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// Nothing ever answered.
    NoServer,
    ServerGone,
    Refused(Reason),
}

/// What is due on a line.
pub enum Step {
    Open,
    Ping,
    /// It has said nothing for too long, and is as good as closed.
    Drop,
}

const PING_EVERY: Clock = 1000;
/// The server allows this much lag, and charges for more.
const LAGGING_AFTER: Clock = 1000;
const DEAD_AFTER: Clock = 5000;
/// The room keeps a member's place for so long.
const TRY_FOR: Clock = 30_000;
/// For a server that has never answered.
const FIRST_TRIES: u32 = 2;

impl Line {
    pub const fn new(now: Clock) -> Self {
        Self { state: State::Waiting { until: now }, worked_at: None, failures: 0 }
    }

    pub const fn is_open(&self) -> bool {
        matches!(self.state, State::Open { .. })
    }

    const fn has_worked(&self) -> bool {
        self.worked_at.is_some()
    }

    pub const fn health(&self, now: Clock) -> Health {
        match self.state {
            _ if !self.has_worked() => Health::Connecting,
            State::Open { ping: Ping::Sent(at), .. } if now >= at + LAGGING_AFTER => {
                Health::Lagging
            }
            State::Open { .. } if self.failures == 0 => Health::Good,
            _ => Health::Reconnecting,
        }
    }

    pub const fn opened(&mut self, now: Clock) {
        self.state = State::Open { last_heard: now, ping: Ping::Due(now + PING_EVERY) };
    }

    pub const fn heard(&mut self, message: &ToClient, now: Clock) {
        let State::Open { last_heard, ping } = &mut self.state else { return };
        *last_heard = now;
        if matches!(message, ToClient::Pong) {
            *ping = Ping::Due(now + PING_EVERY);
        }
        if message.shows_service() {
            (self.worked_at, self.failures) = (Some(now), 0);
        }
    }

    /// The first new try is at once, and then they slow down. An error is why there will be no
    /// more. `reason` is the server's, if it gave one.
    pub fn dropped(&mut self, reason: Option<Reason>, now: Clock) -> Result<(), Farewell> {
        self.state = State::Waiting { until: now + 250 * Clock::from(self.failures.min(4)) };
        self.failures += 1;
        // A device that has slept tries too, however long ago the line worked.
        if self.failures < FIRST_TRIES || self.worked_at.is_some_and(|at| now < at + TRY_FOR) {
            return Ok(());
        }
        Err(match reason {
            Some(Reason::Unavailable) => Farewell::Refused(Reason::Unavailable),
            None if !self.has_worked() => Farewell::NoServer,
            _ => Farewell::ServerGone,
        })
    }

    pub fn step(&mut self, now: Clock) -> Option<Step> {
        if now < self.due() {
            return None;
        }
        Some(match &mut self.state {
            State::Waiting { .. } => {
                self.state = State::Opening { since: now };
                Step::Open
            }
            State::Open { ping: ping @ Ping::Due(_), .. } => {
                *ping = Ping::Sent(now);
                Step::Ping
            }
            State::Opening { .. } | State::Open { .. } => Step::Drop,
        })
    }

    /// When its health changes, or it takes a step.
    pub fn next_wake(&self, now: Clock) -> Clock {
        match self.state {
            State::Open { ping: Ping::Sent(at), .. } if now < at + LAGGING_AFTER => {
                at + LAGGING_AFTER
            }
            _ => self.due(),
        }
    }

    fn due(&self) -> Clock {
        match self.state {
            State::Waiting { until: at } | State::Open { ping: Ping::Due(at), .. } => at,
            State::Opening { since } => since + DEAD_AFTER,
            State::Open { last_heard, ping: Ping::Sent(at) } => at.max(last_heard) + DEAD_AFTER,
        }
    }
}
