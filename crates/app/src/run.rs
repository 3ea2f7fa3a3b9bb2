//! A game with its figures and animations, as both live play and the replay viewer show it.

use fourfall_engine::{Event, Game, Input, Ms, Replay, Setup};

use crate::{scene::Recent, stats::Stats};

#[derive(Clone, Debug)]
pub struct Run {
    pub game: Game,
    pub stats: Stats,
    pub recent: Recent,
    /// Zen: the lines cleared before its save started afresh.
    pub earlier_lines: u32,
}

impl Run {
    pub fn new(setup: &Setup) -> Self {
        let (stats, recent) = Default::default();
        Self { game: Game::new(setup), stats, recent, earlier_lines: 0 }
    }

    pub fn at_end_of(replay: &Replay) -> Self {
        let mut run = Self::new(&replay.setup);
        for &(at, input) in replay.inputs.iter().take_while(|&&(at, _)| at <= replay.end) {
            run.step(at, Some(input));
        }
        run.step(replay.end, None);
        run
    }

    /// Advances to `at`, gives the game any input, and returns what happened.
    pub fn step(&mut self, at: Ms, input: Option<Input>) -> Vec<(Ms, Event)> {
        let events: Vec<(Ms, Event)> = match input {
            Some(input) => self.game.input(at, input).collect(),
            None => self.game.advance(at).collect(),
        };
        for (at, event) in &events {
            self.stats.follow(*at, event, self.game.rules());
            self.recent.follow(*at, event);
        }
        events
    }
}
