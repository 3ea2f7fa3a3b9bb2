//! The referee of one run for a board. It takes the inputs live, against its own clock.

use std::collections::VecDeque;

use fourfall_engine::{Event, Game, Goal, Ms, Outcome, Replay, Setup};
use fourfall_protocol::{
    Batch, Board, COUNTDOWN, Clock, Entry, FEWEST_LINES, LONGEST_RUN, Unranked,
};

use crate::{round::Allowance, standing::Standing};

/// Far above any record.
const MOST_PIECES_A_SECOND: i32 = 12;
const PACE_OVER: Ms = 5000;
const MOST_INPUTS_A_SECOND: usize = 100;
/// After a gap, a stream catches up at once. One that goes on talking from behind is slowed down.
const CATCH_UP_WITHIN: Ms = 2000;

pub struct Run {
    board: Board,
    replay: Replay,
    game: Game,
    /// When its seed was given, and when its countdown ends.
    begun: Clock,
    zero: Clock,
    known_to: Ms,
    /// The times of those in the last [`PACE_OVER`].
    locks: VecDeque<Ms>,
    allowance: Allowance,
    behind_since: Option<Ms>,
}

/// A run that may go on its board.
#[derive(Debug)]
pub struct Finished {
    pub board: Board,
    pub replay: Replay,
    pub standing: Standing,
    /// To its time, or in Ultra taken from it, because its end came late.
    pub added: Ms,
}

impl Run {
    pub fn new(now: Clock, board: Board, setup: Setup, countdown: u16) -> Result<Self, Unranked> {
        // A cheat could begin to play as the seed came, so no countdown is longer than the game offers.
        if !board.takes(&setup) || Ms::from(countdown) > COUNTDOWN {
            return Err(Unranked::NotStandard);
        }
        Ok(Self {
            board,
            game: Game::new(&setup),
            replay: Replay::new(setup),
            begun: now,
            zero: now + Clock::from(countdown),
            known_to: Replay::EARLIEST,
            locks: VecDeque::new(),
            allowance: Allowance::FULL,
            behind_since: None,
        })
    }

    pub const fn inputs(&self) -> u32 {
        self.replay.inputs.len() as u32
    }

    /// Unless it is heard from by then, it is late.
    pub fn deadline(&self) -> Clock {
        self.zero + Clock::from(self.allowance.runs_out_at(self.known_to.max(0)))
    }

    /// It gives `None` while the game goes on. After anything else, the run is over.
    pub fn play(&mut self, now: Clock, batch: &Batch) -> Result<Option<Finished>, Unranked> {
        if now >= self.deadline() {
            return Err(Unranked::Late);
        }
        let time = (now - self.zero) as Ms;
        self.allowance.charge(time, self.known_to.max(0));
        // However slowly the question came, the game cannot have begun before its answer.
        let latest = (now - self.begun) as Ms;
        if batch.up_to > latest {
            return Err(Unranked::TooFast);
        }
        // What comes after time is up may have been played after it too.
        if let Goal::Time(limit) = self.game.goal()
            && Allowance::lateness(time, limit) > 0
        {
            return self
                .finish(time)
                .map(|run| Some(Finished { added: limit - self.known_to, ..run }));
        }
        self.play_entries(batch)?;
        if self.game.outcome().is_some() || self.known_to >= LONGEST_RUN {
            return self.finish(time).map(Some);
        }
        if Allowance::lateness(time, self.known_to.max(0)) == 0 {
            self.behind_since = None;
        } else if time > *self.behind_since.get_or_insert(time) + CATCH_UP_WITHIN {
            return Err(Unranked::Late);
        }
        Ok(None)
    }

    fn play_entries(&mut self, batch: &Batch) -> Result<(), Unranked> {
        let known = self.inputs().checked_sub(batch.from).ok_or(Unranked::Disorder)?;
        for &entry in batch.entries.iter().skip(known as usize) {
            let Entry::Input(at, input) = entry else { return Err(Unranked::Disorder) };
            if !(self.known_to..=batch.up_to).contains(&at) {
                return Err(Unranked::Disorder);
            }
            let seconds = (at - Replay::EARLIEST) as usize / 1000 + 1;
            if self.replay.inputs.len() >= MOST_INPUTS_A_SECOND * seconds {
                return Err(Unranked::TooFast);
            }
            self.play_to(at)?;
            if self.game.outcome().is_none() && at <= LONGEST_RUN {
                self.replay.inputs.push((at, input));
                let events = self.game.input(at, input).collect();
                self.check_pace(events)?;
            }
        }
        self.play_to(batch.up_to)
    }

    fn play_to(&mut self, time: Ms) -> Result<(), Unranked> {
        self.known_to = self.known_to.max(time);
        let events = self.game.advance(self.known_to.min(LONGEST_RUN)).collect();
        self.check_pace(events)
    }

    fn check_pace(&mut self, events: Vec<(Ms, Event)>) -> Result<(), Unranked> {
        for (at, _) in events.iter().filter(|(_, event)| matches!(event, Event::Locked { .. })) {
            self.locks.retain(|earlier| at - earlier < PACE_OVER);
            self.locks.push_back(*at);
            if is_inhuman(self.locks.len() as u32, PACE_OVER) {
                return Err(Unranked::TooFast);
            }
        }
        Ok(())
    }

    /// `time` is the server's, as the end came.
    fn finish(&self, time: Ms) -> Result<Finished, Unranked> {
        let (board, tally, played) = (self.board, self.game.tally(), self.game.time());
        if board.is_timed() && self.game.outcome() != Some(Outcome::Won) {
            return Err(Unranked::Unfinished);
        }
        if !board.is_timed() && tally.lines < FEWEST_LINES {
            return Err(Unranked::TooShort);
        }
        if is_inhuman(tally.pieces, played) {
            return Err(Unranked::TooFast);
        }
        // Most of it must have been seen as it was played.
        if 2 * self.allowance.spent() > played {
            return Err(Unranked::Late);
        }
        let has_time = board.is_timed() || board == Board::Master;
        let added = if has_time { Allowance::lateness(time, played) } else { 0 };
        let mut replay = self.replay.clone();
        replay.end = self.known_to.min(played + 1).min(LONGEST_RUN);
        let standing = Standing::of_run(board, &self.game, played + added);
        Ok(Finished { board, replay, standing, added })
    }
}

fn is_inhuman(pieces: u32, time: Ms) -> bool {
    1000 * i64::from(pieces) > i64::from(MOST_PIECES_A_SECOND) * i64::from(time)
}
