//! The rules of play. This file reads top to bottom beside `docs/rules.md`, whose numbers it uses.

mod dealer;
mod event;
mod garbage;
mod input;
mod keys;
mod setup;
mod state;
mod view;

use alloc::{boxed::Box, vec::Vec};

pub(crate) use dealer::attack_hole;
use dealer::{Dealer, Holes};
pub use event::{Event, Loss, Outcome};
pub use input::{Button, Input};
use keys::{Keys, Way};
pub use setup::{Handling, Setup};
pub use state::State;

use crate::{
    Goal, Kind, Ms, Piece, Replay, Rules, Spin, Streak, Tally, Time, Turn, Well, ms,
    rules::{Restarts, Terms},
    versus::Meter,
};

/// One game, from its countdown to its end.
#[derive(Clone, Debug)]
pub struct Game {
    rules: &'static Rules,
    terms: Terms,
    now: Time,
    phase: Phase,
    well: Well,
    dealer: Dealer,
    hold: Option<Kind>,
    hold_used: bool,
    keys: Keys,
    last_lock: Option<Time>,
    first_level: u32,
    tally: Tally,
    streak: Streak,
    holes: Holes,
    meter: Meter,
    events: Vec<(Ms, Event)>,
}

/// What happened during one call, in order, each with the first whole ms by which it had.
/// Drop it to ignore them.
pub type Events<'a> = alloc::vec::Drain<'a, (Ms, Event)>;

/// A timer lives in the phase that it belongs to, so a stale one cannot exist.
#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The countdown, or the wait after a clear.
    Waiting {
        until: Time,
    },
    InPlay(Play),
    Won,
    Lost(Loss),
}

/// The piece in play, and its timers.
#[derive(Clone, Copy, Debug)]
struct Play {
    piece: Piece,
    appeared: Time,
    motion: Motion,
    rest: Rest,
    /// What it would score as if it locked now. Only a turn leaves this other than `None`.
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Falling { due: Time },
    Resting,
}

#[derive(Clone, Copy, Debug, Default)]
struct Rest {
    since_restart: Time,
    in_all: Time,
    restarts: u8,
    touched_down: bool,
    lowest_row: i8,
}

/// Rule 11: at one instant, timers run in this order, and then the inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    TimeLimit,
    Wait,
    Repeat(Way),
    Fall,
    Lock,
    TooLongInPlay,
}

impl Game {
    /// A game at the start of its countdown. Its first piece appears at time 0.
    pub fn new(setup: &Setup) -> Self {
        let mut game = Self {
            rules: setup.rule_set().rules(),
            terms: setup.terms(),
            now: ms(Replay::EARLIEST),
            phase: Phase::Waiting { until: 0 },
            well: setup.board.clone(),
            dealer: Dealer::new(setup),
            hold: setup.hold,
            hold_used: false,
            keys: Keys::new(setup.handling),
            last_lock: None,
            first_level: setup.level.into(),
            tally: Tally { level: setup.level.into(), ..Tally::default() },
            streak: setup.streak,
            holes: Holes::new(setup),
            meter: Meter::new(&setup.garbage),
            events: Vec::new(),
        };
        game.top_up_garbage();
        game
    }

    /// Plays out everything that is due, up to and including `until`.
    pub fn advance(&mut self, until: Ms) -> Events<'_> {
        self.run_timers(ms(until));
        self.events.drain(..)
    }

    /// Advances to `at`, or stays put if that is past, and then presses or releases a button.
    pub fn input(&mut self, at: Ms, input: Input) -> Events<'_> {
        self.run_timers(ms(at));
        if let Input::Press(button) | Input::Tap(button) = input {
            self.press(button);
        }
        if let Input::Release(button) | Input::Tap(button) = input {
            self.keys.release(button, self.now);
        }
        self.slide_charged_keys();
        self.run_timers(self.now);
        self.events.drain(..)
    }

    fn run_timers(&mut self, until: Time) {
        while let Some((at, timer)) = self.next_timer().filter(|&(at, _)| at <= until) {
            self.pass_time(at, timer);
            match timer {
                Timer::TimeLimit => self.win(),
                Timer::Wait => self.bring_in(None),
                Timer::Repeat(way) => self.repeat(way),
                Timer::Fall => self.fall(),
                Timer::Lock => self.lock(),
                Timer::TooLongInPlay => self.hard_drop(),
            }
            self.slide_charged_keys();
        }
        if self.outcome().is_none() {
            self.pass_time(until.max(self.now), Timer::TooLongInPlay);
        }
    }

    /// Rule 2: a piece appears: the one given, or else the next. If it has no room, that loses.
    fn bring_in(&mut self, kind: Option<Kind>) {
        let kind = kind.unwrap_or_else(|| self.dealer.deal());
        if self.rules.enter(kind, &self.well).is_none() {
            self.lose(Loss::NoRoom);
        }
        // An endless mode has just emptied the well, so there it has room after all.
        let Some(piece) = self.rules.enter(kind, &self.well) else { return };
        let rest = Rest { lowest_row: piece.bottom(), ..Rest::default() };
        let motion = self.new_fall();
        self.report(Event::Appeared(piece));
        self.keys.pause_charged(self.now);
        self.settle(Play { piece, appeared: self.now, motion, rest, spin: Spin::None });
    }

    /// Rule 3: it falls one row each time its fall timer runs out.
    fn fall(&mut self) {
        let Phase::InPlay(play) = self.phase else { return };
        self.report(Event::Fell);
        self.lower_to(play, play.piece.moved(Way::Down.step()));
    }

    /// The timer starts again after each row that it falls, for any reason.
    fn lower_to(&mut self, play: Play, piece: Piece) {
        self.settle(Play { piece, motion: self.new_fall(), spin: Spin::None, ..play });
    }

    fn new_fall(&self) -> Motion {
        Motion::Falling { due: self.now + self.rules.time_per_row(self.tally.level) }
    }

    /// Rules 4 and 7: it shifts or soft-drops by one cell, if there is room.
    fn step(&mut self, way: Way) {
        let Phase::InPlay(play) = self.phase else { return };
        if self.has_room(play.piece, way) {
            self.go(play, way, play.piece.moved(way.step()));
        }
    }

    fn go(&mut self, play: Play, way: Way, piece: Piece) {
        if way == Way::Down {
            self.score_drop(play.piece, piece, 1);
            self.report(Event::SoftDropped);
            self.lower_to(play, piece);
        } else {
            self.report(Event::Shifted);
            self.move_to(play, piece, Spin::None);
        }
    }

    /// Rule 5: it turns, by the first kick that fits. If none fits, nothing happens.
    fn turn(&mut self, turn: Turn) {
        let Phase::InPlay(play) = self.phase else { return };
        if let Some((piece, spin)) = self.rules.turn(play.piece, turn, &self.well) {
            self.report(Event::Turned);
            self.keys.pause_charged(self.now);
            self.move_to(play, piece, spin);
        }
    }

    /// Rule 6: a move is a shift or turn that succeeded, and it may restart the rest.
    fn move_to(&mut self, mut play: Play, piece: Piece, spin: Spin) {
        match self.rules.restarts {
            Restarts::UntilRestedInAll(_) => play.rest.since_restart = 0,
            Restarts::AlwaysAndTheFall => {
                play.rest.since_restart = 0;
                play.motion = self.new_fall();
            }
            Restarts::Times(most) if play.rest.touched_down && play.rest.restarts < most => {
                play.rest.since_restart = 0;
                play.rest.restarts += 1;
            }
            Restarts::Times(_) => {}
        }
        self.settle(Play { piece, spin, ..play });
    }

    /// It rests while it has no room below, and starts to fall when it finds some.
    fn settle(&mut self, mut play: Play) {
        if play.piece.bottom() < play.rest.lowest_row {
            let (lowest_row, in_all) = (play.piece.bottom(), play.rest.in_all);
            play.rest = Rest { lowest_row, in_all, ..Rest::default() };
        }
        match (self.has_room(play.piece, Way::Down), play.motion) {
            (true, Motion::Falling { .. }) => {}
            (true, Motion::Resting) => play.motion = self.new_fall(),
            (false, _) => {
                if !play.rest.touched_down {
                    self.report(Event::Landed);
                }
                play.rest.touched_down = true;
                play.motion = Motion::Resting;
            }
        }
        self.phase = Phase::InPlay(play);
    }

    /// It locks once it has rested long enough.
    fn rest_left(&self, rest: Rest) -> Time {
        let left = self.rules.rest - rest.since_restart;
        match self.rules.restarts {
            Restarts::UntilRestedInAll(most) => left.min(most - rest.in_all),
            Restarts::AlwaysAndTheFall | Restarts::Times(_) => left,
        }
    }

    /// Rule 7: hard drop moves it all the way down and locks it at once.
    fn hard_drop(&mut self) {
        let Phase::InPlay(play) = self.phase else { return };
        let piece = self.well.landing(play.piece);
        let rows = self.score_drop(play.piece, piece, 2);
        let spin = if rows == 0 { play.spin } else { Spin::None };
        self.phase = Phase::InPlay(Play { piece, spin, ..play });
        self.report(Event::HardDropped { piece, rows });
        self.lock();
    }

    fn score_drop(&mut self, from: Piece, to: Piece, times: u64) -> u8 {
        let rows = from.bottom().abs_diff(to.bottom());
        self.tally.score += u64::from(rows) * times * self.rules.points_per_row_dropped();
        rows
    }

    /// Rule 8: hold puts it aside and brings in the held piece, or the next if none is held.
    fn put_aside(&mut self) {
        let Phase::InPlay(play) = self.phase else { return };
        if self.can_hold() {
            self.hold_used = true;
            self.report(Event::Held);
            let held = self.hold.replace(play.piece.kind());
            self.bring_in(held);
        }
    }

    /// Rule 9: it joins the well, full rows vanish, and the next piece appears.
    fn lock(&mut self) {
        let Phase::InPlay(Play { piece, spin, .. }) = self.phase else { return };
        let before = Box::new(self.well.clone());
        self.well.add(piece);
        let rows = self.well.clear_full_rows();
        (self.hold_used, self.last_lock) = (false, Some(self.now));

        let clear = self.streak.lock(rows, spin, self.well.height() == 0);
        let points = self.rules.points(clear, self.tally.level);
        self.tally.score = self.tally.score.saturating_add(points);
        self.tally.pieces += 1;
        self.tally.lines += u32::from(rows);
        self.tally.dug += before.garbage_rows() - self.well.garbage_rows();
        let sent = self.cancel_garbage(clear);
        self.report(Event::Locked { piece, before, clear, points, sent });
        self.raise_level();

        if rows == 0 && piece.bottom() >= Well::VISIBLE {
            self.lose(Loss::LockedAbove);
        } else if self.has_reached_goal() {
            self.win();
        } else {
            self.raise_garbage(clear);
        }
        match (self.phase, self.rules.wait_after_clear) {
            (Phase::Won | Phase::Lost(_), _) => {}
            (_, wait @ 1..) if rows > 0 => self.phase = Phase::Waiting { until: self.now + wait },
            _ => self.bring_in(None),
        }
    }

    fn raise_level(&mut self) {
        let Some(lines_per_level) = self.terms.lines_per_level else { return };
        let level = self.first_level + self.tally.lines / lines_per_level;
        if level > self.tally.level {
            self.tally.level = level;
            self.report(Event::LevelRose);
        }
    }

    fn has_reached_goal(&self) -> bool {
        match self.terms.goal {
            Goal::Lines(lines) => self.tally.lines >= lines,
            Goal::Garbage(rows) => self.tally.dug >= rows,
            Goal::Survive | Goal::Time(_) | Goal::Endless => false,
        }
    }

    fn lose(&mut self, loss: Loss) {
        if self.terms.goal == Goal::Endless {
            self.well = Well::EMPTY;
            self.report(Event::WellEmptied);
        } else {
            self.phase = Phase::Lost(loss);
            self.report(Event::Ended(Outcome::Lost));
        }
    }

    fn win(&mut self) {
        self.phase = Phase::Won;
        self.report(Event::Ended(Outcome::Won));
    }

    /// Rule 10: a button acts once when pressed. Pressing one that is already down does nothing.
    fn press(&mut self, button: Button) {
        if self.keys.is_down(button) || self.outcome().is_some() {
            return;
        }
        self.keys.press(button, self.now);
        self.report(Event::Pressed(button));
        let guard = ms(self.keys.handling.drop_guard.into());
        match button {
            Button::Left => self.step(Way::Left),
            Button::Right => self.step(Way::Right),
            Button::Soft => self.step(Way::Down),
            Button::Drop if self.last_lock.is_some_and(|at| self.now < at + guard) => {}
            Button::Drop => self.hard_drop(),
            Button::Cw => self.turn(Turn::Clockwise),
            Button::Ccw => self.turn(Turn::Anticlockwise),
            Button::Flip => self.turn(Turn::Half),
            Button::Hold => self.put_aside(),
            Button::WallLeft => _ = self.slide(Way::Left),
            Button::WallRight => _ = self.slide(Way::Right),
            Button::Floor => _ = self.slide(Way::Down),
        }
    }

    /// Held keys repeat a step at a time, except with `arr` 0.
    fn repeat(&mut self, way: Way) {
        if !self.keys.is_sliding(way) {
            self.step(way);
        }
    }

    /// With `arr` 0, charged keys take it as far as it goes: sideways first, then down, until
    /// neither moves it.
    fn slide_charged_keys(&mut self) {
        let ways = self.keys.acting();
        while ways.iter().any(|&way| self.keys.is_sliding(way) && self.slide(way)) {}
    }

    /// Takes it as far as it goes, as one move, and says whether it moved.
    fn slide(&mut self, way: Way) -> bool {
        let Phase::InPlay(play) = self.phase else { return false };
        let moves = self.has_room(play.piece, way);
        if moves {
            self.go(play, way, self.well.slide(play.piece, way.step()));
        }
        moves
    }

    /// Rule 11: the earliest timer, and of those due at one instant the first in order.
    fn next_timer(&self) -> Option<(Time, Timer)> {
        let time_limit = match self.terms.goal {
            Goal::Time(limit) => Some((ms(limit), Timer::TimeLimit)),
            _ => None,
        };
        let play = match self.phase {
            Phase::Waiting { until } => {
                return time_limit.into_iter().chain([(until, Timer::Wait)]).min();
            }
            Phase::InPlay(play) => play,
            Phase::Won | Phase::Lost(_) => return None,
        };
        // A blocked repeat changes nothing, so nobody need wake for it.
        let [sideways, down] = self.keys.acting().map(|way| {
            let at = self.keys.next_repeat(way).filter(|_| self.has_room(play.piece, way))?;
            Some((at, Timer::Repeat(way)))
        });
        let fall_or_lock = self.terms.falling.then(|| match play.motion {
            Motion::Falling { due } => (due, Timer::Fall),
            Motion::Resting => (self.now + self.rest_left(play.rest), Timer::Lock),
        });
        let too_long = |longest| (play.appeared + ms(longest), Timer::TooLongInPlay);
        let too_long = self.terms.longest_in_play.map(too_long);
        [time_limit, sideways, down, fall_or_lock, too_long].into_iter().flatten().min()
    }

    /// Moves the clock on to `timer`'s turn at the instant `at`. Rest is counted only while
    /// resting, and the keys' schedules run on through blocked steps.
    fn pass_time(&mut self, at: Time, timer: Timer) {
        if let Phase::InPlay(Play { motion: Motion::Resting, rest, .. }) = &mut self.phase {
            rest.since_restart += at - self.now;
            rest.in_all += at - self.now;
        }
        self.keys.run_through(|way| if Timer::Repeat(way) <= timer { at } else { at - 1 });
        self.now = at;
    }

    fn has_room(&self, piece: Piece, way: Way) -> bool {
        self.well.fits(piece.moved(way.step()))
    }

    fn report(&mut self, event: Event) {
        self.events.push((self.time_rounded_up(), event));
    }
}
