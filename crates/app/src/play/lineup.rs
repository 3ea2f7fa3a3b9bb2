//! New games: what the menu and the settings make of a mode.

use fourfall_engine::{Mode, Replay, Setup};

use super::{Ghost, Series, Session, Task, dice::Dice};
use crate::{
    modes::{self, Family},
    profile::Profile,
    settings::{
        Opponent, Settings,
        table::{FIRST_TO, OPPONENT},
    },
};

pub struct Lineup {
    /// The seed that a link asked for, for the mode that is chosen.
    pub chosen_seed: Option<u32>,
    /// Two people take a browser's keys and gamepads.
    pub seats_two: bool,
    pub(super) dice: Dice,
}

impl Lineup {
    pub const fn fresh_seed(&mut self) -> u32 {
        self.dice.roll()
    }

    pub fn fresh_id(&mut self, date: i64) -> String {
        self.dice.name(date)
    }

    /// Puts a game on the menu's card.
    pub fn choose(&mut self, mode: Mode, seed: Option<u32>, profile: &mut Profile) {
        self.chosen_seed = seed;
        if mode != profile.settings().mode() {
            profile.change_settings(|settings| settings.last_mode = Some(mode));
        }
    }

    pub fn opponent(&self, settings: &Settings) -> Opponent {
        match settings.get(&OPPONENT) {
            Opponent::Person if !self.seats_two => Opponent::Bot(1),
            opponent => opponent,
        }
    }

    /// Of the mode that is chosen on the menu.
    pub fn chosen(&mut self, settings: &Settings) -> Session {
        self.of_mode(settings.mode(), self.chosen_seed, settings)
    }

    pub fn of_mode(&mut self, mode: Mode, fixed_seed: Option<u32>, settings: &Settings) -> Session {
        self.round(mode, fixed_seed, self.series(mode, settings), settings)
    }

    /// From the end of a replay that a script has given. Its seed is the script's own choice.
    pub fn of_replay(&self, replay: Replay, settings: &Settings) -> Session {
        let setup = &replay.setup;
        let mode = modes::of(setup.mode);
        let is_ranked =
            mode.records(setup) && mode.offers(setup) && replay == Replay::new(setup.clone());
        // With garbage of its own and no opponent, a game of Versus has nobody on the other side.
        let has_opponent = setup.garbage.is_empty() || replay.opponent.is_some();
        let series = self.series(setup.mode, settings).filter(|_| has_opponent);
        let mut session = Session::new(replay, series);
        (session.is_ranked, session.has_known_seed) = (is_ranked, true);
        session
    }

    pub fn practice(mut setup: Setup, task: Task, settings: &Settings) -> Session {
        setup.handling = settings.handling(&setup);
        let mut session = Session::new(Replay::new(setup), None);
        (session.task, session.keeps_seed) = (task, true);
        session
    }

    /// A game that others play too, which the player's options do not change.
    pub fn race(mut setup: Setup, settings: &Settings) -> Session {
        setup.handling = settings.handling(&setup);
        let mut session = Session::new(Replay::new(setup), None);
        (session.is_ranked, session.keeps_seed, session.has_known_seed) = (true, true, true);
        session
    }

    /// The ghost's game, which counts only if the menu offers it, and then as one on a known seed.
    pub fn against(ghost: Ghost, settings: &Settings) -> Session {
        let mut session = Self::race(ghost.setup_to_race(), settings);
        let (setup, mode) = (session.setup(), modes::of(session.setup().mode));
        session.is_ranked = mode.records(setup) && mode.offers(setup);
        session.ghost = Some(ghost);
        session
    }

    /// Another game of the same kind or, after a round of a series, the next round.
    pub(super) fn after(&mut self, old: &Session, settings: &Settings) -> Session {
        if let Some(ghost) = &old.ghost {
            return Self::against(ghost.again(), settings);
        }
        let setup = old.setup();
        let settings = &settings.with_custom_of(setup);
        // Practice starts from the same position, unless that is only the menu's empty well.
        if old.is_practice() && (old.keeps_seed || setup.board.height() > 0) {
            return Self::practice(setup.clone(), old.task.again(), settings);
        }
        let under_way = old.series.filter(|series| !series.is_over());
        let series = under_way.or(self.series(setup.mode, settings));
        // It keeps its rule set, whatever has been chosen since, as a match and a race must.
        let mut settings = settings.clone();
        if let Some(rules) = old.mode().rules {
            settings.set(rules, setup.rule_set());
        }
        let seed = old.keeps_seed.then_some(setup.seed);
        let mut session = self.round(setup.mode, seed, series, &settings);
        if old.is_watched() {
            session.hand_to_bot();
        }
        session
    }

    fn series(&self, mode: Mode, settings: &Settings) -> Option<Series> {
        (modes::of(mode).family == Family::Versus).then(|| Series {
            opponent: self.opponent(settings),
            first_to: settings.get(&FIRST_TO),
            wins: [0; 2],
            is_given_up: false,
        })
    }

    fn round(
        &mut self,
        mode: Mode,
        fixed_seed: Option<u32>,
        series: Option<Series>,
        settings: &Settings,
    ) -> Session {
        let (mode, seed) = (modes::of(mode), fixed_seed.unwrap_or_else(|| self.fresh_seed()));
        let mut session = Session::new(Replay::new(mode.setup(settings, seed)), series);
        session.is_ranked = mode.records(session.setup());
        (session.keeps_seed, session.has_known_seed) = (fixed_seed.is_some(), fixed_seed.is_some());
        session
    }
}
