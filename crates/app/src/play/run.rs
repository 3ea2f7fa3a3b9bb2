//! What is gathered from one game's events, in live play and in the replay viewer alike.

use fourfall_engine::{Event, Game, Ms, Playback, Replay, Setup};

use super::stats::Stats;
use crate::view::{Animations, Fading, Scene};

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub stats: Stats,
    pub animations: Animations,
    fading: Fading,
    ended: Option<Ms>,
}

/// One well of a game, with all that can be shown of it.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub setup: &'a Setup,
    pub game: &'a Game,
    pub run: &'a Run,
    /// Whether there is no more of it, even if it was neither won nor lost.
    pub is_over: bool,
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
        self.stats.follow(at, event, game);
        self.animations.follow(at, event);
        self.fading.follow(at, event);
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
    pub fn scene(self, calm: bool) -> Scene {
        let mut scene = self.run.animations.scene(self.game, calm);
        if let Some(after) = self.fades_after() {
            self.run.fading.hide(&mut scene, self.game.time(), after);
        }
        scene
    }

    /// The game's time when its scene next changes by itself.
    pub fn next_change(self, calm: bool) -> Option<Ms> {
        let fading = |after| self.run.fading.next_change(self.game.time(), after);
        let animation = self.run.animations.next_change(self.game, calm);
        self.fades_after().and_then(fading).into_iter().chain(animation).min()
    }

    /// At the end, all is shown.
    fn fades_after(self) -> Option<Ms> {
        let is_under_way = !self.is_over && self.game.outcome().is_none();
        self.setup.design.fade.filter(|_| is_under_way).map(Ms::from)
    }

    /// Of play. In Zen it includes what came before the save started afresh.
    pub fn time(self) -> Ms {
        self.run.stats.earlier_time.saturating_add(self.game.time().max(0))
    }
}
