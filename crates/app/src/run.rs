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
    ended: Option<Ms>,
}

impl Run {
    pub fn new(setup: &Setup) -> Self {
        let (stats, recent) = Default::default();
        Self { game: Game::new(setup), stats, recent, earlier_lines: 0, ended: None }
    }

    pub fn at_end_of(replay: &Replay) -> Self {
        let mut run = Self::new(&replay.setup);
        for &(at, input) in replay.inputs.iter().take_while(|&&(at, _)| at <= replay.end) {
            run.step(at, Some(input));
        }
        run.step(replay.end, None);
        run
    }

    /// How far a replay must be played to get here. A game can end between two ms, and its own
    /// time is then rounded down to before its end.
    pub fn played_to(&self) -> Ms {
        self.ended.unwrap_or_else(|| self.game.time())
    }

    /// Advances to `at`, gives the game any input, and returns what happened.
    pub fn step(&mut self, at: Ms, input: Option<Input>) -> Vec<(Ms, Event)> {
        let events: Vec<(Ms, Event)> = match input {
            Some(input) => self.game.input(at, input).collect(),
            None => self.game.advance(at).collect(),
        };
        self.follow(events)
    }

    pub fn outlast(&mut self) -> Vec<(Ms, Event)> {
        let events = self.game.outlast().collect();
        self.follow(events)
    }

    fn follow(&mut self, events: Vec<(Ms, Event)>) -> Vec<(Ms, Event)> {
        for (at, event) in &events {
            self.stats.follow(*at, event, self.game.rules());
            self.recent.follow(*at, event);
            if let Event::Ended(_) = event {
                self.ended = Some(*at);
            }
        }
        events
    }
}
