//! The life of the player's game: starting, pausing, saving, ending and recording it.

use fourfall_engine::{Event, Mode, Ms, Outcome, Replay, Setup};

use super::{Ending, Phase, Series, Session, SessionEvent, Task, dice::Dice, saving};
use crate::{
    modes::{self, Family},
    profile::{Profile, Record, Table},
    settings::{
        Opponent, Settings,
        table::{COUNTDOWN, DAILY, FIRST_TO, OPPONENT},
    },
    time::Now,
};

pub struct Games {
    /// The player's game, whichever screen is showing.
    pub current: Option<Session>,
    /// A paused game that Practice has taken the place of, until the player is back on the menu.
    set_aside: Option<Session>,
    /// The seed that a link asked for.
    pub chosen_seed: Option<u32>,
    /// The game's time at its last save.
    saved_at: Ms,
    /// Two people take a browser's keys and gamepads.
    pub seats_two: bool,
    dice: Dice,
}

/// A game is saved at a lock, at most this often, in case the program is killed.
const SAVE_EVERY: Ms = 3000;
/// A game left before so many pieces is a false start, and is not recorded.
const FEWEST_PIECES: u32 = 10;

impl Games {
    /// With the latest game in progress, if there is one.
    pub fn restore(profile: &mut Profile, now: Now, entropy: u32, seats_two: bool) -> Self {
        let mut dice = Dice::new(entropy);
        let current = saving::restore(profile, &mut dice, now.date);
        Self { current, set_aside: None, chosen_seed: None, saved_at: 0, seats_two, dice }
    }

    /// For the screen that is only ever shown with a game.
    pub const fn session(&self) -> &Session {
        self.current.as_ref().expect("there is a game")
    }

    pub const fn session_mut(&mut self) -> &mut Session {
        self.current.as_mut().expect("there is a game")
    }

    pub const fn fresh_seed(&mut self) -> u32 {
        self.dice.roll()
    }

    pub fn choose(&mut self, mode: Mode, profile: &mut Profile) {
        if mode != profile.settings().mode() {
            self.chosen_seed = None;
            profile.change_settings(|settings| settings.last_mode = Some(mode));
        }
    }

    /// The daily race's seed is the number of the day, so everyone has the same pieces.
    pub fn fixed_seed(&self, settings: &Settings, now: Now) -> Option<u32> {
        let is_daily = modes::of(settings.mode()).has_daily_race && settings.get(&DAILY);
        self.chosen_seed.or(is_daily.then_some(now.day()))
    }

    pub fn opponent(&self, settings: &Settings) -> Opponent {
        match settings.get(&OPPONENT) {
            Opponent::Person if !self.seats_two => Opponent::Bot(1),
            opponent => opponent,
        }
    }

    /// Starts the mode that is chosen on the menu.
    pub fn start_chosen(&mut self, profile: &mut Profile, now: Now) {
        // A paused game that a link or command led past stays saved, for another time.
        self.current.take_if(|session| session.is_paused());
        let settings = profile.settings();
        self.start_mode(settings.mode(), self.fixed_seed(settings, now), profile, now);
    }

    /// The same, with the bot in the player's seat.
    pub fn watch_bot(&mut self, profile: &mut Profile, now: Now) {
        self.start_chosen(profile, now);
        self.current.iter_mut().for_each(Session::hand_to_bot);
    }

    pub fn start_mode(&mut self, mode: Mode, seed: Option<u32>, profile: &mut Profile, now: Now) {
        let series = self.new_series(mode, profile.settings());
        self.start_round(mode, seed, series, profile, now);
    }

    /// Starts at once, from the end of a replay.
    pub fn start_from(&mut self, replay: Replay, profile: &mut Profile, now: Now) {
        let setup = &replay.setup;
        let mut plain = Setup::new(setup.mode, setup.seed);
        (plain.level, plain.handling, plain.goal) = (setup.level, setup.handling, setup.goal);
        let is_ranked = Table::all().contains(&Table::of(setup)) && replay == Replay::new(plain);
        // With garbage of its own and no opponent, a game of Versus has nobody on the other side.
        let has_opponent = setup.garbage.is_empty() || replay.opponent.is_some();
        let series = self.new_series(setup.mode, profile.settings()).filter(|_| has_opponent);
        let mut session = Session::new(replay, series);
        session.is_ranked = is_ranked;
        self.start(session, 0, profile, now);
    }

    /// A game that was on stays saved, if it is unfinished.
    pub fn practise(&mut self, mut setup: Setup, task: Task, profile: &mut Profile, now: Now) {
        setup.handling = profile.settings().handling(setup.rule_set());
        let mut session = Session::new(Replay::new(setup), None);
        (session.task, session.keeps_seed) = (task, true);
        self.pause(profile);
        let paused = self.current.take_if(|old| old.is_paused() && !old.is_practice());
        self.set_aside = paused.or(self.set_aside.take());
        self.start(session, 0, profile, now);
    }

    /// Another game of the same kind or, between the rounds of a series, the next round.
    pub fn restart(&mut self, profile: &mut Profile, now: Now) {
        let Some(old) = &self.current else { return };
        let (setup, is_watched) = (old.setup(), old.is_watched());
        // Practice starts from the same position, unless that is only the menu's empty well.
        if old.is_practice() && (old.keeps_seed || setup.board.height() > 0) {
            return self.practise(setup.clone(), old.task.clone(), profile, now);
        }
        let under_way = old.series.filter(|series| old.is_over() && !series.is_over());
        let series = under_way.or(self.new_series(setup.mode, profile.settings()));
        self.start_round(setup.mode, old.keeps_seed.then_some(setup.seed), series, profile, now);
        if is_watched {
            self.current.iter_mut().for_each(Session::hand_to_bot);
        }
    }

    pub fn pause(&mut self, profile: &mut Profile) {
        let Some(session) = &mut self.current else { return };
        let was_live = session.is_live();
        if was_live {
            session.pause();
        }
        // Another copy may have taken over the save of one that was paused already.
        if was_live || !saving::is_stored(&session.id, profile) {
            saving::save(session, profile);
        }
    }

    /// Nothing that the bot was asked will be answered, so the game waits to ask again.
    pub fn miss_bot(&mut self, profile: &mut Profile) {
        self.current.iter_mut().for_each(Session::miss_bot);
        self.pause(profile);
    }

    pub fn resume(&mut self, settings: &Settings, now: Now) {
        if let Some(session) = self.current.as_mut().filter(|session| session.is_paused()) {
            session.resume(now.clock, countdown(session, settings));
        }
    }

    /// Saves the game from time to time, and ends it when it is decided.
    pub fn listen(&mut self, events: &[SessionEvent], profile: &mut Profile, now: Now) {
        let Some(session) = self.current.as_ref().filter(|session| session.is_live()) else {
            return;
        };
        let time = session.game().time();
        let locked = events.iter().any(|event| matches!(event.own(), Some(Event::Locked { .. })));
        if session.has_ended() {
            self.finish(profile, now);
        } else if events.iter().any(|event| matches!(event, SessionEvent::Started)) {
            self.saved_at = time.max(0);
        } else if locked && time >= self.saved_at + SAVE_EVERY {
            self.saved_at = time;
            saving::save(session, profile);
        }
    }

    /// Ends the game where it stands, and records it.
    pub fn finish(&mut self, profile: &mut Profile, now: Now) {
        let Some(session) = self.current.as_mut().filter(|session| !session.is_over()) else {
            return;
        };
        let record = record(session, self.dice.name(now.date), now.date);
        let best = profile.records().very_best(record.table).cloned();
        if session.is_ranked {
            profile.add_record(record.clone(), &session.replay());
        }
        if let (Some(winner), Some(series)) = (session.winner(), &mut session.series) {
            series.wins[winner] = series.wins[winner].saturating_add(1);
        }
        match next_round(session) {
            Some(next) => saving::save(&next, profile),
            None => saving::remove(&session.id, profile),
        }
        session.phase = Phase::Over(Box::new(Ending { record, best, last_hammered: now.clock }));
    }

    pub fn quit(&mut self, profile: &mut Profile, now: Now) {
        self.leave(profile, now);
        self.current = self.set_aside.take();
    }

    fn new_series(&self, mode: Mode, settings: &Settings) -> Option<Series> {
        (modes::of(mode).family == Family::Versus).then(|| Series {
            opponent: self.opponent(settings),
            first_to: settings.get(&FIRST_TO),
            wins: [0; 2],
        })
    }

    fn start_round(
        &mut self,
        mode: Mode,
        fixed_seed: Option<u32>,
        series: Option<Series>,
        profile: &mut Profile,
        now: Now,
    ) {
        let (mode, seed) = (modes::of(mode), fixed_seed.unwrap_or_else(|| self.fresh_seed()));
        let mut session = Session::new(Replay::new(mode.setup(profile.settings(), seed)), series);
        session.is_ranked = mode.family != Family::Practice;
        session.keeps_seed = fixed_seed.is_some();
        let countdown = countdown(&session, profile.settings());
        self.start(session, countdown, profile, now);
    }

    fn start(&mut self, mut session: Session, countdown: Ms, profile: &mut Profile, now: Now) {
        session.id = self.dice.name(now.date);
        self.leave(profile, now);
        session.resume(now.clock, countdown);
        self.current = Some(session);
    }

    fn leave(&mut self, profile: &mut Profile, now: Now) {
        if let Some(session) = &mut self.current {
            let (own, is_endless) = (session.own(), session.mode().family == Family::Endless);
            let counts =
                own.game.tally().pieces >= FEWEST_PIECES || (is_endless && own.lines() > 0);
            session.is_ranked &= counts;
        }
        self.finish(profile, now);
        if let Some(session) = self.current.take() {
            saving::remove(&session.id, profile);
        }
    }
}

fn countdown(session: &Session, settings: &Settings) -> Ms {
    if session.mode().counts_down { settings.get(&COUNTDOWN) } else { 0 }
}

fn record(session: &Session, id: String, date: i64) -> Record {
    let (own, tally) = (session.own(), session.game().tally());
    Record {
        id,
        table: Table::of(own.setup),
        seed: own.setup.seed,
        date,
        won: own.game.outcome() == Some(Outcome::Won),
        time: own.game.time(),
        score: tally.score,
        lines: own.lines(),
        pieces: tally.pieces,
        splits: own.run.stats.splits.clone(),
        bot: session.series.and_then(Series::bot_level),
    }
}

/// Between the rounds of a series, what is saved is the next one, unstarted.
fn next_round(last: &Session) -> Option<Session> {
    let series = last.series.filter(|series| !series.is_over() && !last.is_watched())?;
    let mut setup = Setup::new(last.setup().mode, last.setup().seed.wrapping_add(1));
    setup.handling = last.setup().handling;
    let mut next = Session::new(Replay::new(setup), Some(series));
    (next.id, next.is_ranked) = (last.id.clone(), last.is_ranked);
    next.take_up(0);
    Some(next)
}
