//! A challenge: someone's replay, played in time beside a game on the same pieces.

use std::rc::Rc;

use fourfall_engine::{Entrant, Game, Mode, Ms, Playback, Replay, Setup};

use super::{Lead, Run, Side};
use crate::{
    modes::{self, Family},
    profile::Record,
    view::Motion,
};

#[derive(Debug)]
pub struct Ghost {
    original: Rc<Original>,
    playback: Playback,
    run: Run,
}

/// What is worked out once, however often it is raced.
#[derive(Debug)]
struct Original {
    replay: Replay,
    link: String,
    record: Record,
    /// These two are at its end.
    run: Run,
    game: Game,
}

impl Ghost {
    /// Only a solo game that comes to an end has a result to beat.
    pub fn can_be(replay: &Replay) -> bool {
        modes::of(replay.setup.mode).family == Family::Solo && !replay.inputs.is_empty()
    }

    /// Before its countdown.
    pub fn new(mut replay: Replay) -> Self {
        replay.others.clear();
        let (run, game) = Run::at_end_of(&replay);
        let ending = Side { setup: &replay.setup, game: &game, run: &run, is_over: true };
        let (link, record) = (replay.to_link(), ending.record(String::new(), 0));
        Self::of(Rc::new(Original { replay, link, record, run, game }))
    }

    /// The same one, for another try.
    pub fn again(&self) -> Self {
        Self::of(self.original.clone())
    }

    fn of(original: Rc<Original>) -> Self {
        Self { playback: Playback::new(&original.replay), run: Run::default(), original }
    }

    /// Whether a replay is a race against a ghost, as [`Self::result`] makes one.
    pub fn was_raced_in(replay: &Replay) -> bool {
        let is_nameless = replay.entrant.as_ref().is_some_and(|entrant| entrant.name.is_empty());
        let is_its_ghost =
            |other: &Replay| Self::can_be(other) && to_race(&other.setup) == to_race(&replay.setup);
        is_nameless && matches!(&replay.others[..], [other] if is_its_ghost(other))
    }

    /// For whoever races it, before their own handling.
    pub fn setup_to_race(&self) -> Setup {
        to_race(&self.original.replay.setup)
    }

    /// Only a game that was played in a room has one.
    pub fn name(&self) -> Option<&str> {
        let entrant = self.original.replay.entrant.as_ref()?;
        Some(entrant.name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn link(&self) -> &str {
        &self.original.link
    }

    pub fn record(&self) -> &Record {
        &self.original.record
    }

    /// As far as it has been played.
    pub fn side(&self) -> Side<'_> {
        let (game, run) = (self.playback.game(), &self.run);
        Side { game, run, is_over: self.has_ended(), ..self.ending() }
    }

    pub fn ending(&self) -> Side<'_> {
        let Original { replay, run, game, .. } = &*self.original;
        Side { setup: &replay.setup, game, run, is_over: true }
    }

    pub fn play_to(&mut self, time: Ms) {
        while let Some(events) = self.playback.step(time) {
            events.iter().for_each(|(at, event)| self.run.follow(*at, event, self.playback.game()));
        }
    }

    /// The game's time when its well next looks different.
    pub fn next_change(&self, motion: Motion) -> Option<Ms> {
        let Replay { inputs, end, .. } = &self.original.replay;
        let input = inputs.get(self.playback.inputs_played()).map(|&(at, _)| at);
        let changes = [input, self.playback.game().next_change(), self.side().next_change(motion)];
        (!self.has_ended()).then(|| changes.into_iter().flatten().fold(*end, Ms::min))
    }

    /// Both games as one replay: a round of two, whose own player has no name.
    pub fn result(&self, mut own: Replay, lead: Option<Lead>) -> Replay {
        let place_of = |is_own| if lead.is_some_and(|lead| lead.is_own != is_own) { 2 } else { 1 };
        let mut ghost = self.original.replay.clone();
        ghost.entrant.iter_mut().for_each(|entrant| entrant.place = place_of(false));
        (own.entrant, own.others) =
            (Some(Entrant::new(String::new(), place_of(true))), vec![ghost]);
        own
    }

    fn has_ended(&self) -> bool {
        let game = self.playback.game();
        game.outcome().is_some() || game.time() >= self.original.replay.end
    }
}

/// The same game in version 2, which can hold two wells, with its rule set's own handling.
fn to_race(original: &Setup) -> Setup {
    let mut setup = Setup::version_2(original.mode, original.seed).under(original.rules);
    (setup.level, setup.changes) = (original.level, original.changes);
    (setup.board, setup.design) = (original.board.clone(), original.design.clone());
    (setup.queue, setup.hold) = (original.queue.clone(), original.hold);
    (setup.dealt, setup.streak, setup.chain) = (original.dealt, original.streak, original.chain);
    // Version 1's Sprint is 40 lines, whatever its goal says.
    if original.version() > 1 || original.mode != Mode::Sprint {
        setup.goal = original.goal;
    }
    setup
}
