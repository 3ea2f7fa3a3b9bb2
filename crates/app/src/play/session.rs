//! A live game: the engine's match, a seat for each of its wells, and the clock that they go by.
//! It knows nothing of sound, saving or the coach, which listen to its events.

#[cfg(test)]
mod tests;
mod view;

use fourfall_bot::Answer;
use fourfall_engine::{Button, Event, Input, Match, MatchEvent, Ms, Replay, Setup, Well};
use fourfall_protocol::Board;

use super::{
    Ghost, Requests, Series, Task, as_recorded,
    bot::BotPlayer,
    seat::{Player, Seat},
    stats::Stats,
};
use crate::{
    profile::{Record, saved::v2::Earlier},
    settings::{Opponent, table::STRONGEST},
    study::Study,
    time::{Clock, QUIET},
};

#[derive(Debug)]
pub struct Session {
    /// It keeps this in its save, and then in the records.
    pub id: String,
    games: Match,
    /// The player's own comes first.
    seats: Vec<Seat>,
    pub phase: Phase,
    pub series: Option<Series>,
    /// The replay that it is a race against.
    pub ghost: Option<Ghost>,
    pub task: Task,
    /// Whether it may enter the records.
    pub is_ranked: bool,
    /// The board that it was started for, until the server has been asked for its seed.
    pub meant_for: Option<Board>,
    /// Whether starting again deals the same pieces.
    pub keeps_seed: bool,
    /// Whether the player could know its pieces beforehand.
    pub has_known_seed: bool,
    /// Its replay as this copy of Fourfall last saved or read it.
    pub saved_link: Option<String>,
    events: Vec<SessionEvent>,
}

#[derive(Debug)]
pub enum Phase {
    /// The game's time is the clock less `zero`. Before `zero` comes the countdown.
    Running {
        zero: Clock,
    },
    Paused,
    /// The countdown after a pause, in which the game stands still.
    Resuming {
        until: Clock,
    },
    Over(Box<Ending>),
}

#[derive(Debug)]
pub struct Ending {
    pub record: Record,
    /// The best game before this one.
    pub best: Option<Record>,
    /// Practice has none.
    pub study: Option<Study>,
    /// The id under which the next round of its series is saved.
    pub next_round: Option<String>,
    /// When it ended, or when drop was last hammered since.
    pub last_hammered: Clock,
}

#[derive(Debug)]
pub enum SessionEvent {
    /// Play has begun, resumed, or jumped by an undo.
    Started,
    Played {
        seat: usize,
        event: Event,
    },
}

impl SessionEvent {
    /// What happened, if it was in the player's own well.
    pub const fn own(&self) -> Option<&Event> {
        match self {
            Self::Played { seat: 0, event } => Some(event),
            _ => None,
        }
    }
}

impl Session {
    /// Paused, with each well at its replay's end, or before its countdown if that is empty.
    fn with_seats(players: Vec<(Player, Replay)>) -> Self {
        let seated = players.into_iter().map(|(player, replay)| Seat::new(player, replay));
        let (seats, games) = seated.unzip();
        let mut session = Self {
            id: String::new(),
            games: Match::new(games),
            seats,
            phase: Phase::Paused,
            series: None,
            ghost: None,
            task: Task::Free,
            is_ranked: false,
            meant_for: None,
            keeps_seed: false,
            has_known_seed: false,
            saved_link: None,
            events: Vec::new(),
        };
        session.release_buttons();
        session
    }

    /// The player alone or, in a series, beside its opponent.
    pub fn new(mut replay: Replay, series: Option<Series>) -> Self {
        let other = replay.opponent.take();
        let opponent = series.map(|series| {
            let player = match series.opponent {
                Opponent::Bot(level) => Player::Bot(BotPlayer::new(level)),
                Opponent::Person => Player::Here,
            };
            (player, other.map_or_else(|| Replay::new(twin(&replay.setup)), |other| *other))
        });
        let players = [(Player::Here, replay)].into_iter().chain(opponent);
        Self { series, ..Self::with_seats(players.collect()) }
    }

    /// Every seat that is not the bot's already becomes so, for the player to watch.
    pub fn hand_to_bot(&mut self) {
        self.hand_to_bot_of(STRONGEST);
    }

    pub fn hand_to_bot_of(&mut self, level: u8) {
        self.is_ranked = false;
        for seat in self.seats.iter_mut().filter(|seat| seat.bot().is_none()) {
            seat.player = Player::Bot(BotPlayer::new(level));
        }
    }

    /// Makes a game that was saved stand as it did: with its piece in play, unless it is a round
    /// or a race that has yet to count down.
    pub(super) fn take_up(&mut self, earlier: &Earlier) {
        if self.game().time() < 0 && self.series.is_none() && self.ghost.is_none() {
            self.seats[0].run.stats = Stats::after(earlier);
            let events = self.games.advance(0);
            self.follow(events);
        }
        self.bring_ghost_along();
        self.events.clear();
    }

    /// Gives a game of one well other pieces, in its countdown. Its keys are pressed again at their
    /// own times, so that one that is held stays charged.
    pub fn deal_from(&mut self, seed: u32) {
        let (time, mut setup) = (self.game().time(), self.setup().clone());
        let (inputs, events) = (self.inputs().to_vec(), self.take_events());
        setup.seed = seed;
        let (seat, game) = Seat::new(Player::Here, Replay::new(setup));
        (self.seats, self.games) = (vec![seat], Match::new(vec![game]));
        for (at, input) in inputs {
            self.play_to(at);
            self.apply(0, input);
        }
        self.play_to(time);
        self.events = events;
    }

    /// Brings the game up to the clock.
    pub fn tick(&mut self, now: Clock) {
        match self.phase {
            Phase::Resuming { until } if now >= until => self.resume(now, 0),
            Phase::Running { zero } => {
                self.play_to((now - zero).min(Replay::LATEST.into()) as Ms);
                if self.waits_for_bot() {
                    self.phase = Phase::Running { zero: now - Clock::from(self.game().time()) };
                }
            }
            Phase::Over(_) if self.task == Task::Free => {
                self.seats.iter_mut().for_each(|seat| seat.run.animations.go_on(now));
            }
            _ => {}
        }
    }

    pub(super) fn end(&mut self, ending: Ending, now: Clock) {
        self.phase = Phase::Over(Box::new(ending));
        if self.is_new_best() {
            self.seats[0].run.animations.celebrate();
        }
        self.tick(now);
    }

    /// A person's input.
    pub fn input(&mut self, seat: usize, input: Input) {
        let is_theirs = self.seats.get(seat).is_some_and(|seat| seat.bot().is_none());
        if !is_theirs || !matches!(self.phase, Phase::Running { .. }) {
            return;
        }
        for input in as_recorded(input, &self.games.games()[seat]) {
            self.apply(seat, input);
        }
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn pause(&mut self) {
        self.release_buttons();
        self.phase = Phase::Paused;
    }

    /// Starts or resumes play, `countdown` ms from now.
    pub fn resume(&mut self, now: Clock, countdown: Ms) {
        let time = self.game().time();
        self.phase = match (time, countdown) {
            (..0, _) => Phase::Running { zero: now - Clock::from(time.max(-countdown)) },
            (_, 0) => Phase::Running { zero: now - Clock::from(time) },
            _ => Phase::Resuming { until: now + Clock::from(countdown) },
        };
        self.events.push(SessionEvent::Started);
        self.tick(now);
    }

    /// Practice: undoes (-1) or redoes (1) a piece.
    pub fn travel(&mut self, by: isize, now: Clock) {
        if let Some(game) = self.seats[0].travel(by) {
            self.games = Match::new(vec![game]);
            self.release_buttons();
            self.resume(now, 0);
        }
    }

    /// Practice: the piece in play has had a hint, or is being tried again.
    pub fn note_help(&mut self) {
        let piece = 1u32.unbounded_shl(self.game().tally().pieces);
        match &mut self.task {
            Task::Drill(exercise) => exercise.slips |= piece,
            Task::Retry { comeback: Some(comeback), .. } => comeback.is_unaided = false,
            Task::Retry { .. } | Task::Free => {}
        }
    }

    /// Practice: undoes so many pieces, for good.
    pub fn take_back(&mut self, pieces: u32, now: Clock) {
        self.travel(-(pieces as isize), now);
        if let Some(history) = &mut self.seats[0].history {
            history.forget_undone();
        }
    }

    pub fn ask_bots(&mut self, requests: &mut Requests) {
        for (seat, game) in self.seats.iter_mut().zip(self.games.games()) {
            if let Player::Bot(bot) = &mut seat.player {
                bot.think(game, &seat.recording.setup, requests);
            }
        }
    }

    pub fn hear(&mut self, answer: &Answer) {
        for (seat, game) in self.seats.iter_mut().zip(self.games.games()) {
            if let Some(bot) = seat.bot_mut() {
                bot.hear(answer, game);
            }
        }
    }

    /// Nothing that the bot was asked will be answered.
    pub fn miss_bot(&mut self) {
        self.seats.iter_mut().filter_map(Seat::bot_mut).for_each(BotPlayer::forget);
    }

    /// Notes a press of a game key, and says whether it is only the tail of the game just ended.
    pub const fn is_hammered(&mut self, now: Clock, is_drop: bool) -> bool {
        match &mut self.phase {
            Phase::Over(ending) if now < ending.last_hammered + QUIET => {
                // The other keys also work the menu, which they must not keep shut.
                if is_drop {
                    ending.last_hammered = now;
                }
                true
            }
            _ => false,
        }
    }

    /// From change to change, so that each bot presses its keys at their own time.
    fn play_to(&mut self, time: Ms) {
        while !self.games.is_over() && !self.waits_for_bot() {
            let next = self.next_change().filter(|&at| at <= time);
            let events = self.games.advance(next.unwrap_or(time));
            self.follow(events);
            for seat in 0..self.seats.len() {
                let game = &self.games.games()[seat];
                if let Some(input) = self.seats[seat].bot_mut().and_then(|bot| bot.press(game)) {
                    self.apply(seat, input);
                }
            }
            if next.is_none() || self.has_ended() {
                break;
            }
        }
        self.bring_ghost_along();
    }

    /// It goes by the game's time, so whatever stops the one stops the other.
    fn bring_ghost_along(&mut self) {
        let time = self.game().time();
        self.ghost.iter_mut().for_each(|ghost| ghost.play_to(time));
    }

    /// An input is stamped with the game's time, so that the replay cannot differ.
    fn apply(&mut self, seat: usize, input: Input) {
        let game = &self.games.games()[seat];
        if game.outcome().is_none() && !self.seats[seat].is_at_limit(game) {
            let at = game.time();
            self.seats[seat].recording.inputs.push((at, input));
            let events = self.games.input(seat, at, input);
            self.follow(events);
        }
    }

    fn follow(&mut self, events: Vec<MatchEvent>) {
        let (games, mut locked) = (self.games.games(), Vec::new());
        for event in events {
            match event {
                MatchEvent::Played { seat, at, event, .. } => {
                    self.seats[seat].follow(at, &event, &games[seat]);
                    locked.extend(matches!(event, Event::Locked { .. }).then_some(seat));
                    self.events.push(SessionEvent::Played { seat, event });
                }
                MatchEvent::Attacked { to, attack, .. } => {
                    self.seats[to].recording.setup.garbage.push(attack);
                }
                _ => {}
            }
        }
        for index in locked {
            let seat = &mut self.seats[index];
            seat.note_lock(&games[index], seat.recording.inputs.len());
        }
    }

    fn release_buttons(&mut self) {
        for seat in 0..self.seats.len() {
            for &button in Button::ALL {
                if self.games.games()[seat].is_down(button) {
                    self.apply(seat, Input::Release(button));
                }
            }
        }
    }

    fn next_change(&self) -> Option<Ms> {
        self.seats.iter().filter_map(Seat::next_press).chain(self.games.next_change()).min()
    }

    /// A bot that is being watched thinks with the clock stopped, so no speed outruns it.
    fn waits_for_bot(&self) -> bool {
        self.seats[0].bot().is_some_and(|bot| bot.is_undecided(self.game()))
    }
}

/// The same game for the other side, on an empty well.
fn twin(own: &Setup) -> Setup {
    let mut setup = own.clone();
    (setup.board, setup.hold, setup.garbage) = (Well::EMPTY, None, Vec::new());
    (setup.dealt, setup.streak, setup.chain) = Default::default();
    setup
}
