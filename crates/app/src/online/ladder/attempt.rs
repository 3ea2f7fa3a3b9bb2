//! One game's try for a leaderboard. The game goes its own way, and this only follows it.

use fourfall_protocol::{BATCH_EVERY, Board, Caller, Placing, ToLadder, Unranked};

use super::Trouble;
use crate::{play::Session, time::Clock};

pub struct Attempt {
    pub board: Board,
    pub stage: Stage,
    /// Its session's id, until the player goes on from that.
    game: Option<String>,
    /// Its number at the booth.
    run: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// For its seed, which is here once it has come.
    Asking(Option<u32>),
    Live,
    /// It has ended, and awaits its judgement.
    Sent,
    Judged(Result<Placing, Unranked>),
    Withdrawn(Withdrawal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withdrawal {
    /// Its seed had not come by the end of the countdown.
    NoSeed,
    Paused,
    Scripted,
    Trouble(Trouble),
}

impl Attempt {
    /// If the game is meant for a board, and has not been asked about.
    pub(super) fn begin(session: &mut Session, caller: &mut Caller, now: Clock) -> Option<Self> {
        let board = session.meant_for.take()?;
        let run = caller.begin(board, session.setup().clone(), now + session.countdown(now)?);
        Some(Self { board, stage: Stage::Asking(None), game: Some(session.id.clone()), run })
    }

    pub(super) fn is_in(&self, session: &Session) -> bool {
        self.game.as_ref() == Some(&session.id)
    }

    pub(super) const fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Asking(_) | Stage::Live)
    }

    pub(super) fn follow(
        &mut self,
        session: Option<&mut Session>,
        caller: &mut Caller,
        now: Clock,
    ) {
        let session = session.filter(|session| self.is_in(session));
        self.game.take_if(|_| session.is_none());
        if !self.is_under_way() {
            return;
        }
        self.stage = match session {
            Some(session) => self.go_on(session, caller, now),
            None => Stage::Judged(Err(Unranked::Unfinished)),
        };
        if matches!(self.stage, Stage::Withdrawn(_) | Stage::Judged(_)) {
            caller.say(ToLadder::Withdraw { run: self.run });
        }
    }

    pub(super) fn take_seed(&mut self, run: u32, seed: u32) {
        if (run, self.stage) == (self.run, Stage::Asking(None)) {
            self.stage = Stage::Asking(Some(seed));
        }
    }

    /// False if no screen will show it.
    pub(super) fn judge(&mut self, run: u32, judgement: Result<Placing, Unranked>) -> bool {
        if run == self.run && (self.is_under_way() || self.stage == Stage::Sent) {
            self.stage = Stage::Judged(judgement);
        }
        run == self.run && self.game.is_some()
    }

    pub(super) fn lose_booth(&mut self, trouble: Option<Trouble>) {
        self.stage = match (self.stage, trouble) {
            (Stage::Judged(_) | Stage::Withdrawn(_), _) => return,
            (Stage::Sent, _) => Stage::Judged(Err(Unranked::Unsure)),
            (_, Some(trouble)) => Stage::Withdrawn(Withdrawal::Trouble(trouble)),
            (_, None) => Stage::Judged(Err(Unranked::Lost)),
        };
    }

    pub(super) fn next_wake(&self, now: Clock) -> Option<Clock> {
        (self.stage == Stage::Live).then_some(now + BATCH_EVERY)
    }

    fn go_on(&self, session: &mut Session, caller: &mut Caller, now: Clock) -> Stage {
        match self.stage {
            _ if session.is_paused() => return Stage::Withdrawn(Withdrawal::Paused),
            _ if !session.is_ranked => return Stage::Withdrawn(Withdrawal::Scripted),
            Stage::Asking(_) if session.countdown(now).is_none() => {
                return Stage::Withdrawn(Withdrawal::NoSeed);
            }
            Stage::Asking(None) => return self.stage,
            Stage::Asking(Some(seed)) => session.deal_from(seed),
            _ => {}
        }
        let (game, is_over) = (session.game(), session.is_over());
        caller.report(self.run, session.inputs(), game.time(), is_over);
        match (is_over, game.outcome()) {
            (false, _) => Stage::Live,
            (true, Some(_)) => Stage::Sent,
            (true, None) => Stage::Judged(Err(Unranked::Unfinished)),
        }
    }
}
