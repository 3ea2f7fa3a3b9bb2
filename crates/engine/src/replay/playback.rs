//! The one loop that plays inputs back, from a whole replay or as they arrive.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::fmt;

use crate::{Attack, Event, Events, Game, Input, Mode, Ms, Outcome, Replay};

/// A game part of the way through its inputs. It only goes forwards: to seek, keep clones, which
/// are cheap because they share the inputs.
///
/// ```
/// use fourfall_engine::{Button, Input, Mode, Playback, Replay, Setup};
///
/// let mut playback = Playback::new(&Replay::new(Setup::new(Mode::Sprint, 7)));
/// playback.feed(&[(250, Input::Tap(Button::Drop))], 300)?;
/// playback.play_to(1000); // It goes no further than it has been told of.
/// assert_eq!((playback.game().time(), playback.game().tally().pieces), (300, 1));
/// # Ok::<(), fourfall_engine::FeedError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    inputs: Arc<Vec<(Ms, Input)>>,
    inputs_played: usize,
    /// How far it has been played. Unlike the game's time, this runs on after the game ends.
    reached: Ms,
    /// How far it may be played.
    end: Ms,
    /// No input earlier than this is still to come.
    complete_to: Ms,
    /// Versus: the other side, whose loss wins this game at `end`. It is played alongside, so that
    /// no one step has the whole of it to play.
    opponent: Option<Box<Playback>>,
    /// Versus in a room: it came first, which wins it at `end` too.
    came_first: bool,
}

/// Why [`Playback::feed`] refused a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FeedError {
    /// A time is earlier than one before it, in this batch or an earlier one.
    OutOfOrder,
    /// The game has already been played past one of its times.
    PlayedPast,
    /// It is outside [`Replay::EARLIEST`] to [`Replay::LATEST`], or over [`Replay::MOST_INPUTS`].
    BeyondLimits,
}

impl Playback {
    /// The game before its countdown. It is known as far as the replay's `end`, and any later
    /// inputs are ignored.
    pub fn new(replay: &Replay) -> Self {
        Self::of_part(replay, replay.end)
    }

    /// As if the replay had been cut at `end`, which is no later than its own.
    pub(super) fn of_part(replay: &Replay, end: Ms) -> Self {
        let inputs: Vec<_> =
            replay.inputs.iter().copied().take_while(|&(at, _)| at <= end).collect();
        // A replay cannot end before 0, so one that ends there may still be in its countdown.
        let last_input = inputs.last().map_or(Replay::EARLIEST, |&(at, _)| at);
        let opponent = replay.opponent.as_deref().filter(|_| end == replay.end);
        let came_first = replay.entrant.as_ref().is_some_and(|entrant| entrant.place == 1);
        Self {
            game: Game::new(&replay.setup),
            inputs: Arc::new(inputs),
            inputs_played: 0,
            reached: Ms::MIN,
            end,
            complete_to: if end == 0 { last_input } else { end },
            opponent: opponent.map(|other| Box::new(Self::of_part(other, end.min(other.end)))),
            came_first: came_first && end == replay.end && replay.setup.mode == Mode::Versus,
        }
    }

    /// The game, as far as it has been played.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The same, to keep.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// How many of the inputs have been played.
    pub const fn inputs_played(&self) -> usize {
        self.inputs_played
    }

    /// Does the next one thing that is due by `until` and by the end: a change that a timer makes,
    /// an input, the last move of the clock, or the win over an opponent who has lost. `None` when
    /// nothing is left. Looking at the game after each step shows each piece as it appears.
    pub fn step(&mut self, until: Ms) -> Option<Vec<(Ms, Event)>> {
        self.do_next(until).map(Iterator::collect)
    }

    /// Every step that is due by `until`.
    pub fn play_to(&mut self, until: Ms) -> Vec<(Ms, Event)> {
        let mut events = Vec::new();
        while let Some(step) = self.do_next(until) {
            events.extend(step);
        }
        events
    }

    /// The game at the end, with no events kept on the way.
    pub(super) fn finish(mut self) -> Game {
        self.skip_to(self.end);
        self.game
    }

    fn skip_to(&mut self, until: Ms) {
        while self.do_next(until).is_some() {}
    }

    fn opponent_has_lost_by(&mut self, time: Ms) -> bool {
        self.opponent.as_mut().is_some_and(|opponent| {
            opponent.skip_to(time);
            opponent.game.outcome() == Some(Outcome::Lost)
        })
    }

    fn do_next(&mut self, until: Ms) -> Option<Events<'_>> {
        let until = until.min(self.end);
        let outlasts = self.came_first || self.opponent_has_lost_by(self.reached);
        let input = self.inputs.get(self.inputs_played).copied().filter(|&(at, _)| at <= until);
        let stop = input.map_or(until, |(at, _)| at);
        if let Some(change) = self.game.next_change().filter(|&change| change <= stop) {
            self.reached = change;
            Some(self.game.advance(change))
        } else if let Some((at, input)) = input {
            self.reached = self.reached.max(at);
            self.inputs_played += 1;
            Some(self.game.input(at, input))
        } else if self.reached < until {
            self.reached = until;
            Some(self.game.advance(until))
        } else if until == self.end && outlasts && self.game.outcome().is_none() {
            Some(self.game.outlast())
        } else {
            None
        }
    }

    /// Adds more of a game that is still going on: its next inputs, and the time that it has
    /// reached, which becomes the end. The next batch may begin in that same ms.
    ///
    /// # Errors
    ///
    /// A batch with anything wrong in it is refused whole, and changes nothing.
    pub fn feed(&mut self, inputs: &[(Ms, Input)], up_to: Ms) -> Result<(), FeedError> {
        let times = || inputs.iter().map(|&(at, _)| at).chain([up_to]);
        if self.inputs.len() + inputs.len() > Replay::MOST_INPUTS
            || times().any(|at| !(Replay::EARLIEST..=Replay::LATEST).contains(&at))
        {
            return Err(FeedError::BeyondLimits);
        }
        if times().any(|at| at < self.reached) {
            return Err(FeedError::PlayedPast);
        }
        if ![self.complete_to].into_iter().chain(times()).is_sorted() {
            return Err(FeedError::OutOfOrder);
        }
        if !inputs.is_empty() {
            Arc::make_mut(&mut self.inputs).extend_from_slice(inputs);
        }
        (self.end, self.complete_to) = (up_to, up_to);
        Ok(())
    }

    /// [`Game::receive`], for a game that is fed. Give it each attack before playing to the ms at
    /// which that arrives.
    pub fn receive(&mut self, attack: Attack) {
        self.game.receive(attack);
    }
}

impl fmt::Display for FeedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfOrder => "its times are out of order",
            Self::PlayedPast => "the game has been played past it",
            Self::BeyondLimits => "it is beyond the limits of a replay",
        })
    }
}

impl core::error::Error for FeedError {}
