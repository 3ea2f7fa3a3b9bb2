//! What is gathered from one game's events, in live play and in the replay viewer alike.

use fourfall_engine::{Event, Game, Ms, Playback, Replay, Setup};

use super::stats::Stats;
use crate::view::Animations;

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub stats: Stats,
    pub animations: Animations,
    ended: Option<Ms>,
}

/// One well of a game, with all that can be shown of it.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub setup: &'a Setup,
    pub game: &'a Game,
    pub run: &'a Run,
}

impl Run {
    /// Of a whole replay, with its game.
    pub fn at_end_of(replay: &Replay) -> (Self, Game) {
        let (mut run, mut playback) = (Self::default(), Playback::new(replay));
        while let Some(events) = playback.step(replay.end) {
            events.iter().for_each(|(at, event)| run.follow(*at, event, playback.game()));
        }
        (run, playback.into_game())
    }

    pub fn follow(&mut self, at: Ms, event: &Event, game: &Game) {
        self.stats.follow(at, event, game.rules_in_force());
        self.animations.follow(at, event);
        if let Event::Ended(_) = event {
            self.ended = Some(at);
        }
    }

    /// How far a replay must be played to get here. A game can end between two ms, and its own
    /// time is then rounded down to before its end.
    pub fn played_to(&self, game: &Game) -> Ms {
        self.ended.unwrap_or_else(|| game.time())
    }
}

impl Side<'_> {
    /// Of play. In Zen it includes what came before the save started afresh.
    pub fn time(self) -> Ms {
        self.run.stats.earlier_time.saturating_add(self.game.time().max(0))
    }
}
