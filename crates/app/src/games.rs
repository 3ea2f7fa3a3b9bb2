//! The life of the player's game: starting, pausing, saving, ending and recording it.

use fourfall_bot::Request;
use fourfall_engine::{Event, Goal, Mode, Ms, Outcome, Replay, RuleSet, Setup};

use crate::{
    App, Effect, Sound,
    records::{Record, Table},
    screens::Screen,
    session::{Ending, PLAYING, Phase, Session},
    settings::{DIG_GOALS, Setting},
    side::Side,
    store::Loaded,
    versus::{Match, STRONGEST},
};

/// A game is saved at a lock, at most this often, in case the program is killed.
const SAVE_EVERY: Ms = 3000;
/// A game left before so many pieces is a false start, and is not recorded.
const FEWEST_PIECES: u32 = 10;
const DAY: i64 = 86_400_000;

impl App {
    /// The game on the screen, if it is one that the keys play.
    pub(crate) fn session_shown(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Play => self.session.as_ref(),
            Screen::Handling(trial) => trial.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn session_shown_mut(&mut self) -> Option<&mut Session> {
        match &mut self.screen {
            Screen::Play => self.session.as_mut(),
            Screen::Handling(trial) => trial.as_deref_mut(),
            _ => None,
        }
    }

    pub(crate) fn replay_shown(&self) -> Option<Replay> {
        match &self.screen {
            Screen::Watch(viewer) => Some(viewer.replay().clone()),
            _ => self.session.as_ref().map(Session::replay),
        }
    }

    /// The mode chosen on the menu, with the player's options and handling.
    pub(crate) fn chosen_setup(&self, seed: u32) -> Setup {
        self.setup_for(self.settings.mode(), seed)
    }

    fn setup_for(&self, mode: Mode, seed: u32) -> Setup {
        let mut setup = Setup::new(mode, seed);
        setup.handling = self.settings.handling(setup.rule_set());
        match mode {
            Mode::Marathon => setup.level = self.settings.get(Setting::FirstLevel) as u8,
            Mode::Dig => setup.goal = DIG_GOALS[self.settings.get(Setting::DigGoal) as usize],
            _ => {}
        }
        setup
    }

    /// The daily Sprint's seed is the number of the day, in UTC, so everyone has the same pieces.
    pub(crate) fn fixed_seed(&self) -> Option<u32> {
        let is_daily = self.settings.mode() == Mode::Sprint && self.settings.is_on(Setting::Daily);
        self.chosen_seed.or(is_daily.then_some((self.now.date / DAY) as u32))
    }

    pub(crate) fn start_chosen(&mut self) {
        // A paused game that a link or command led past stays saved, for another time.
        self.session.take_if(|session| session.is_paused());
        self.start_mode(self.settings.mode(), self.fixed_seed(), None);
    }

    /// The bot plays the chosen mode, or in Versus takes the player's side.
    pub(crate) fn watch_bot(&mut self) {
        self.start_chosen();
        self.hand_to_bot();
    }

    fn hand_to_bot(&mut self) {
        let Some(session) = &mut self.session else { return };
        session.ranked = false;
        for side in session.sides.iter_mut().filter(|side| !side.is_bot()) {
            side.give_to_bot(STRONGEST);
        }
    }

    /// Another game of the same kind or, between the rounds of a match, the next round.
    pub(crate) fn restart(&mut self) {
        if self.session.as_ref().is_some_and(Session::is_practice) && self.practise_again() {
            return;
        }
        let Some(session) = &self.session else { return };
        let (setup, is_watched) = (session.setup(), session.is_watched());
        let under_way = session.versus.filter(|versus| session.is_over() && !versus.is_over());
        self.start_mode(setup.mode, session.keeps_seed.then_some(setup.seed), under_way);
        if is_watched {
            self.hand_to_bot();
        }
    }

    pub(crate) fn start_mode(
        &mut self,
        mode: Mode,
        fixed_seed: Option<u32>,
        under_way: Option<Match>,
    ) {
        let seed = fixed_seed.unwrap_or_else(|| self.fresh_number());
        let versus = (mode == Mode::Versus).then(|| under_way.unwrap_or(self.new_match()));
        let mut session =
            Session::new(Replay::new(self.setup_for(mode, seed)), versus, self.fresh_id());
        session.ranked = mode != Mode::Practice;
        session.keeps_seed = fixed_seed.is_some();
        self.start(session, self.countdown_for(mode));
    }

    pub(crate) fn start(&mut self, mut session: Session, countdown: Ms) {
        self.leave_game();
        session.resume(self.now.clock, countdown);
        self.session = Some(session);
        self.go_straight_to(Screen::Play);
        self.carry_on();
    }

    fn countdown_for(&self, mode: Mode) -> Ms {
        let counts_down = matches!(mode, Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Versus);
        if counts_down { 1000 * self.settings.get(Setting::Countdown) as Ms } else { 0 }
    }

    /// Stops whatever is moving.
    pub(crate) fn pause(&mut self) {
        self.follow_game();
        match (&mut self.screen, &mut self.session) {
            (Screen::Watch(viewer), _) => viewer.pause(),
            (Screen::Handling(trial), _) => *trial = None,
            (Screen::Play, Some(session)) if session.is_live() => {
                session.pause();
                self.selected = None;
                self.save_game();
            }
            // Another copy may have taken over its save.
            (_, Some(session))
                if session.is_paused() && !self.store.takes_space(&session.key()) =>
            {
                self.save_game()
            }
            _ => {}
        }
    }

    pub(crate) fn resume(&mut self) {
        let Some(mode) = self.session.as_ref().map(|session| session.setup().mode) else { return };
        let (now, countdown) = (self.now.clock, self.countdown_for(mode));
        if let Some(session) = self.session.as_mut().filter(|session| session.is_paused()) {
            session.resume(now, countdown);
            self.carry_on();
        }
    }

    pub(crate) fn carry_on(&mut self) {
        self.introduce_piece();
        self.press_held_buttons();
        if self.is_practising() {
            self.take_up_practice();
        }
    }

    pub(crate) fn is_practising(&self) -> bool {
        self.session_shown().is_some_and(|it| it.is_practice() && it.is_live())
    }

    /// A game's handling is fixed, so trying a new value takes a new game.
    pub(crate) fn renew_trial(&mut self) {
        if let Screen::Handling(trial) = &mut self.screen
            && trial.take().is_some()
        {
            self.toggle_trial();
        }
    }

    /// The little well on the handling screen.
    pub(crate) fn toggle_trial(&mut self) {
        let mut setup = Setup::new(Mode::Zen, self.fresh_number());
        setup.handling = self.settings.handling(RuleSet::Modern);
        let mut session = Session::new(Replay::new(setup), None, String::new());
        session.resume(self.now.clock, 0);
        if let Screen::Handling(trial) = &mut self.screen {
            *trial = trial.is_none().then(|| Box::new(session));
        }
    }

    /// Passes on what has happened in the game on the screen, and saves or ends it.
    pub(crate) fn follow_game(&mut self) {
        let Some(session) = self.session_shown_mut() else { return };
        let events = std::mem::take(&mut session.sides[0].events);
        let others = session.sides.get_mut(1).map(|other| std::mem::take(&mut other.events));
        let others = others.filter(|_| session.is_for_two()).unwrap_or_default();
        let others = others.iter().filter(|(_, event)| !matches!(event, Event::Ended(_)));
        self.play_sounds(Sound::of_all(events.iter().chain(others).map(|(_, event)| event)));
        if self.session.as_ref().is_some_and(|it| it.sides.iter().any(Side::is_undecided)) {
            self.ask_bots();
        }
        let (Screen::Play, Some(session)) = (&self.screen, &self.session) else { return };

        let game = &session.run().game;
        let locked = events.iter().any(|(_, event)| matches!(event, Event::Locked { .. }));
        let is_due_a_save = locked && game.time() >= session.saved_at + SAVE_EVERY;
        let has_ended = !session.is_over() && (game.outcome().is_some() || session.is_at_limit());
        let score = game.tally().score;
        if session.is_unhurried() && !events.is_empty() {
            self.narrate(&events);
        }
        if self.is_practising() && !events.is_empty() {
            self.follow_practice(&events);
        }
        self.effects.extend(events.into_iter().map(|(_, event)| Effect::Announce(event, score)));
        if has_ended {
            self.finish();
        } else if is_due_a_save {
            self.save_game();
        }
    }

    #[inline(never)]
    fn ask_bots(&mut self) {
        for side in 0..2 {
            let is_undecided =
                |it: &&Session| it.is_live() && it.sides.get(side).is_some_and(Side::is_undecided);
            if self.session.as_ref().filter(is_undecided).is_some() {
                let id = self.fresh_number();
                let question = self.session.as_mut().and_then(|it| it.sides[side].question(id));
                self.effects.extend(question.map(Request::Move).map(Effect::Ask));
            }
        }
    }

    /// Ends the game where it stands, and records it.
    pub(crate) fn finish(&mut self) {
        let id = self.fresh_id();
        let Some(session) = self.session.as_mut().filter(|session| !session.is_over()) else {
            return;
        };
        let mut record = Record::of(session.setup(), session.run(), id, self.now.date);
        if let Some(versus) = &mut session.versus {
            record.bot = versus.opponent;
            for (wins, side) in versus.wins.iter_mut().zip(&session.sides) {
                *wins = wins.saturating_add((side.run.game.outcome() == Some(Outcome::Won)).into());
            }
        }
        let best = self.records.best(Table::of(session.setup())).first().map(|&best| best.clone());
        if session.ranked {
            self.records.add(&mut self.store, record.clone(), &session.replay());
        }
        let key = session.key();
        match session.versus.filter(|versus| !versus.is_over() && !session.is_watched()) {
            // Between rounds, what is saved is the next one, unstarted.
            Some(versus) => {
                let mut setup = Setup::new(Mode::Versus, session.setup().seed.wrapping_add(1));
                setup.handling = session.setup().handling;
                let mut next = Session::new(Replay::new(setup), Some(versus), String::new());
                next.ranked = session.ranked;
                self.records.save_making_room(&mut self.store, &key, next.to_saved());
            }
            None => self.store.remove(&key),
        }
        session.phase =
            Phase::Over(Box::new(Ending { record, best, last_hammered: self.now.clock }));
        self.selected = None;
    }

    pub(crate) fn quit_to_menu(&mut self) {
        self.leave_game();
        self.session = self.coach.set_aside.take();
        self.go_straight_to(Screen::Menu);
    }

    fn leave_game(&mut self) {
        if let Some(Session { ranked, sides, .. }) = &mut self.session {
            let run = &sides[0].run;
            let is_endless = run.game.goal() == Goal::Endless;
            let has_lines = run.game.tally().lines + run.earlier_lines > 0;
            *ranked &= run.game.tally().pieces >= FEWEST_PIECES || (is_endless && has_lines);
        }
        self.finish();
        if let Some(session) = self.session.take() {
            self.store.remove(&session.key());
        }
    }

    fn save_game(&mut self) {
        let has_begun = |it: &Session| {
            it.run().game.time() >= 0 || it.versus.is_some_and(|it| it.wins != [0; 2])
        };
        let Some(session) =
            self.session.as_mut().filter(|it| has_begun(it) && !it.is_watched() && !it.is_over())
        else {
            return;
        };
        session.saved_at = session.run().game.time();
        self.records.save_making_room(&mut self.store, &session.key(), session.to_saved());
    }

    /// Brings back the latest game in progress, paused. Any others wait for a later start.
    pub(crate) fn restore_game(&mut self) {
        let mut keys = self.store.keys(PLAYING);
        while let Some(key) = keys.iter().max().cloned() {
            if let Loaded::Found(mut session) = self.store.load(&key, Session::parse) {
                // It takes a key of its own, since the copy that saved it may still be open.
                session.id = self.fresh_id();
                let own_key = session.key();
                self.session = Some(session);
                self.save_game();
                if self.store.takes_space(&own_key) {
                    self.store.remove(&key);
                } else if let Some(session) = &mut self.session {
                    self.store.remove(&own_key);
                    session.id = key[PLAYING.len()..].into();
                }
                return self.go_straight_to(Screen::Play);
            }
            keys.retain(|other| *other != key);
        }
    }

    /// A name that no other game has, on this device or any that its data is merged with.
    pub(crate) fn fresh_id(&mut self) -> String {
        format!("{}-{}", self.now.date.max(0), self.fresh_number())
    }
}
