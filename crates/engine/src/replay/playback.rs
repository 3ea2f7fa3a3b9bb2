//! The one loop that plays a replay's inputs back.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use crate::{Event, Events, Game, Input, Mode, Ms, Outcome, Replay};

/// A game part of the way through its inputs. It only goes forwards: to seek, keep clones, which
/// are cheap because they share the inputs.
///
/// ```
/// use fourfall_engine::{Button, Input, Mode, Playback, Replay, Setup};
///
/// let mut replay = Replay::new(Setup::new(Mode::Sprint, 7));
/// (replay.inputs, replay.end) = (vec![(250, Input::Tap(Button::Drop))], 300);
/// let mut playback = Playback::new(&replay);
/// playback.play_to(1000); // It goes no further than the replay's end.
/// assert_eq!((playback.game().time(), playback.game().tally().pieces), (300, 1));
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
    /// Versus: the other side, whose loss wins this game at `end`. It is played alongside, so that
    /// no one step has the whole of it to play.
    opponent: Option<Box<Playback>>,
    /// Versus in a room: it came first, which wins it at `end` too.
    came_first: bool,
}

impl Playback {
    /// The game before its countdown. Any inputs after the replay's `end` are ignored.
    pub fn new(replay: &Replay) -> Self {
        Self::of_part(replay, replay.end)
    }

    /// As if the replay had been cut at `end`, which is no later than its own.
    pub(super) fn of_part(replay: &Replay, end: Ms) -> Self {
        let inputs: Vec<_> =
            replay.inputs.iter().copied().take_while(|&(at, _)| at <= end).collect();
        let opponent = replay.opponent.as_deref().filter(|_| end == replay.end);
        let came_first = replay.entrant.as_ref().is_some_and(|entrant| entrant.place == 1);
        Self {
            game: Game::new(&replay.setup),
            inputs: Arc::new(inputs),
            inputs_played: 0,
            reached: Ms::MIN,
            end,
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
}
