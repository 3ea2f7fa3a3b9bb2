//! What is gathered from one game's events, in live play and in the replay viewer alike.

use fourfall_engine::{Event, Game, Ms, Outcome, Playback, Replay, Setup};

use super::stats::Stats;
use crate::{
    modes::{self, Family},
    profile::{Record, Table},
    study::{Habits, Journal, Study},
    view::{Animations, Fading, Motion, Scene},
};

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

/// Where a game's time went, and what its player should work on.
pub fn study_of(replay: &Replay) -> Study {
    Run::studied(replay).2
}

impl Run {
    pub fn without_finesse() -> Self {
        let mut run = Self::default();
        run.stats.ignores_finesse = true;
        run
    }

    /// Of a whole replay, with its game.
    pub fn at_end_of(replay: &Replay) -> (Self, Game) {
        Self::through(replay, None)
    }

    /// The same, and its study.
    pub fn studied(replay: &Replay) -> (Self, Game, Study) {
        let mut journal = Journal::default();
        let (run, game) = Self::through(replay, Some(&mut journal));
        let study = Study::new(&journal, &replay.setup, &game);
        (run, game, study)
    }

    fn through(replay: &Replay, mut journal: Option<&mut Journal>) -> (Self, Game) {
        let (mut run, mut playback) = (Self::default(), Playback::new(replay));
        while let Some(events) = playback.step(replay.end) {
            for (at, event) in &events {
                run.follow_into(journal.as_deref_mut(), *at, event, playback.game());
            }
        }
        (run, playback.into_game())
    }

    pub fn follow(&mut self, at: Ms, event: &Event, game: &Game) {
        self.follow_into(None, at, event, game);
    }

    /// A journal grows with the game, so it is no part of a run, which is often copied.
    pub fn follow_into(
        &mut self,
        journal: Option<&mut Journal>,
        at: Ms,
        event: &Event,
        game: &Game,
    ) {
        let fault = self.stats.follow(at, event, game);
        if let Some(journal) = journal {
            journal.follow(at, event, fault);
        }
        self.animations.follow(at, event, game);
        self.fading.follow(at, event);
        self.note_end(at, event);
    }

    /// All that is followed of a well whose figures are not wanted.
    pub(super) const fn note_end(&mut self, at: Ms, event: &Event) {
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
    pub fn scene(self, motion: Motion) -> Scene {
        let mut scene = self.run.animations.scene(self.game, motion);
        if let Some(after) = self.fades_after() {
            let has_full_rows = self.run.animations.shows_full_rows(self.game);
            self.run.fading.hide(&mut scene, has_full_rows, self.game.time(), after);
        }
        scene
    }

    /// The game's time when its scene next changes by itself.
    pub fn next_change(self, motion: Motion) -> Option<Ms> {
        let fading = |after| self.run.fading.next_change(self.game.time(), after);
        let animation = self.run.animations.next_change(self.game, motion);
        self.fades_after().and_then(fading).into_iter().chain(animation).min()
    }

    /// Whether its attacks go anywhere.
    pub fn has_opponent(self) -> bool {
        modes::of(self.setup.mode).family == Family::Versus
    }

    pub fn is_ending(self, motion: Motion) -> bool {
        self.run.animations.is_ending(self.game, motion)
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

    /// As a game played alone, on a new seed.
    pub(super) fn record(self, id: String, date: i64) -> Record {
        let (Self { setup, game, .. }, stats) = (self, &self.run.stats);
        Record {
            id,
            table: Table::of(setup),
            name: setup.design.name.clone(),
            seed: setup.seed,
            known_seed: false,
            date,
            won: game.outcome() == Some(Outcome::Won),
            other_won: false,
            time: self.time(),
            score: game.tally().score,
            lines: stats.lines,
            pieces: stats.pieces,
            longest_combo: stats.longest_combo,
            rules: modes::of_setup(setup).chosen_rules(setup.rule_set()),
            grade: game.grade().map(|grade| (grade, game.tally().level)),
            splits: stats.splits.clone(),
            bot: None,
            round: None,
            habits: Habits::default(),
        }
    }
}
