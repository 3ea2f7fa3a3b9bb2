//! The rules of play. This file reads top to bottom beside `docs/rules.md`, whose numbers it uses.
//! The last of them, which says what happens when, is in `timers.rs`.

mod dealer;
mod event;
mod garbage;
mod imported;
mod input;
mod keys;
mod levels;
mod setup;
mod state;
mod timers;
mod trial;
mod view;

use alloc::{boxed::Box, vec::Vec};
use core::mem;

pub(crate) use dealer::attack_hole;
use dealer::{Dealer, Holes};
pub use event::{Event, Loss, Outcome};
use imported::Script;
pub use imported::{Deed, Imported};
pub use input::{Button, Input};
use keys::{Keys, Stroke, Way};
pub use setup::{Handling, Setup};
pub use state::State;
pub(crate) use trial::{Moment, Trial};

use crate::{
    Changes, Clear, Goal, Kind, Momentum, Ms, Piece, Replay, Rules, Spin, Tally, Time, Turn, Well,
    ms,
    rules::{Checkpoints, Restarts, SoftDrop, Terms},
    versus::Meter,
};

/// One game, from its countdown to its end.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    changes: Changes,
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
    momentum: Momentum,
    checkpoints: Checkpoints,
    holes: Holes,
    meter: Meter,
    garbage_due: Option<Time>,
    /// Only an imported game has one.
    script: Option<Script>,
    events: Vec<(Ms, Event)>,
}

/// What happened during one call, in order, each with the first whole ms by which it had.
/// Drop it to ignore them.
pub type Events<'a> = alloc::vec::Drain<'a, (Ms, Event)>;

/// A timer lives in the phase that it belongs to, so a stale one cannot exist.
#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The countdown, or the wait after a lock.
    Waiting {
        until: Time,
        buffer: Buffer,
    },
    InPlay(Play),
    Won,
    Lost(Loss),
}

/// What was pressed during a wait, to act when it ends.
#[derive(Clone, Copy, Debug, Default)]
struct Buffer {
    hold: bool,
    turn: Option<Turn>,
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
    /// The soft-dropped rows that count when it locks.
    soft_rows: u32,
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

impl Game {
    /// A game at the start of its countdown. Its first piece appears at time 0.
    pub fn new(setup: &Setup) -> Self {
        let (terms, changes) = (Terms::of(setup), setup.changes_in_force());
        let rules = terms.rules.rules().with(changes);
        let mut game = Self {
            rules,
            changes,
            terms,
            now: ms(Replay::EARLIEST),
            phase: Phase::Waiting { until: 0, buffer: Buffer::default() },
            well: setup.board.clone(),
            dealer: Dealer::new(setup, rules.dealing),
            hold: setup.hold,
            hold_used: false,
            keys: Keys::new(&rules, setup.handling_in_force()),
            last_lock: None,
            first_level: setup.first_level(),
            tally: Tally { level: setup.first_level(), ..Tally::default() },
            momentum: Momentum::new(setup.streak, setup.chain),
            checkpoints: Checkpoints::default(),
            holes: Holes::new(setup),
            meter: Meter::new(&setup.garbage),
            garbage_due: terms.garbage_every.map(|every| ms(every.into())),
            script: setup.imported_in_force().map(Script::new),
            events: Vec::new(),
        };
        if game.script.is_none() {
            game.lay_garbage();
        }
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
        self.apply(input);
        self.run_timers(self.now);
        self.events.drain(..)
    }

    /// Rule 2: the next piece appears, and then what was buffered acts on it.
    fn deal(&mut self, buffer: Buffer) {
        self.count_piece();
        let kind = self.dealer.deal();
        self.bring_in(kind);
        if buffer.hold {
            self.put_aside();
        }
        if let Some(turn) = buffer.turn {
            self.turn(turn);
        }
    }

    /// If a piece has no room to appear, that loses.
    fn bring_in(&mut self, kind: Kind) {
        if self.entered(kind).is_none() {
            self.lose(Loss::NoRoom);
        }
        // An endless mode has just emptied the well, so there it has room after all.
        let Some(piece) = self.entered(kind) else { return };
        let hang = if self.tally.pieces == 0 { self.rules.first_hang } else { 0 };
        let due = self.now + self.rules.time_per_row(self.tally.level).max(hang);
        let rest = Rest { lowest_row: piece.bottom(), ..Rest::default() };
        let (appeared, motion) = (self.now, Motion::Falling { due });
        self.report(Event::Appeared(piece));
        self.keys.pause_charged(self.now);
        self.settle(Play { piece, appeared, motion, rest, spin: Spin::None, soft_rows: 0 });
        self.interrupt_soft_drop();
    }

    /// An early turn comes first, with no kick, if it fits.
    fn entered(&self, kind: Kind) -> Option<Piece> {
        let early = self.keys.turn_down().filter(|_| self.rules.early_turn);
        let turned = early.map(|turn| self.rules.turned(self.rules.unturned(kind), turn));
        turned.filter(|&piece| self.well.fits(piece)).or_else(|| self.rules.enter(kind, &self.well))
    }

    /// Rule 3: it falls one row each time its fall timer runs out. Only a piece that has no rest
    /// can be blocked then, and that locks it.
    fn fall(&mut self) {
        let Phase::InPlay(play) = self.phase else { return };
        if self.has_room(play.piece, Way::Down) {
            self.report(Event::Fell);
            self.lower_to(play, play.piece.moved(Way::Down.step()));
        } else {
            self.lock();
        }
    }

    /// The timer starts again after each row that it falls, for any reason.
    fn lower_to(&mut self, mut play: Play, piece: Piece) {
        if self.rules.restarts == Restarts::OnlyByFalling {
            play.rest.since_restart = 0;
        }
        self.settle(Play { piece, motion: self.new_fall(), spin: Spin::None, ..play });
    }

    fn new_fall(&self) -> Motion {
        Motion::Falling { due: self.now + self.rules.time_per_row(self.tally.level) }
    }

    /// Rule 4: it shifts a column, if there is room.
    fn shift(&mut self, way: Way, stroke: Stroke) {
        let Phase::InPlay(play) = self.phase else { return };
        let moves = self.has_room(play.piece, way);
        self.keys.note_shift(stroke, moves);
        if moves {
            self.shift_to(play, play.piece.moved(way.step()));
        }
    }

    fn shift_to(&mut self, play: Play, piece: Piece) {
        self.report(Event::Shifted);
        self.move_to(play, piece, Spin::None);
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
            Restarts::Times(_) | Restarts::OnlyByFalling => {}
        }
        self.settle(Play { piece, spin, ..play });
    }

    /// It rests while it has no room below, and starts to fall when it finds some.
    fn settle(&mut self, mut play: Play) {
        let has_room = self.has_room(play.piece, Way::Down);
        if has_room && self.falls_instantly() {
            self.report(Event::Fell);
            return self.lower_to(play, self.well.landing(play.piece));
        }
        let is_new_low = play.piece.bottom() < play.rest.lowest_row;
        if is_new_low && self.rules.restarts != Restarts::OnlyByFalling {
            let (lowest_row, in_all) = (play.piece.bottom(), play.rest.in_all);
            play.rest = Rest { lowest_row, in_all, ..Rest::default() };
        }
        if !has_room && !mem::replace(&mut play.rest.touched_down, true) {
            self.report(Event::Landed);
        }
        play.motion = match (has_room, play.motion) {
            (true, Motion::Resting) => self.new_fall(),
            (false, _) if self.rules.rest.is_some() => Motion::Resting,
            (_, falling) => falling,
        };
        self.phase = Phase::InPlay(play);
    }

    /// It locks once it has rested long enough.
    fn rest_left(&self, rest: Rest) -> Time {
        if self.rules.soft_drop == SoftDrop::LocksAtOnce && self.keys.is_down(Button::Soft) {
            return 0;
        }
        let left = self.rules.rest.unwrap_or(0) - rest.since_restart;
        match self.rules.restarts {
            Restarts::UntilRestedInAll(most) => left.min(most - rest.in_all),
            _ => left,
        }
    }

    /// Rule 7: soft drop lowers it a row. Under some rules, a blocked step locks it.
    fn soft_drop(&mut self) {
        let Phase::InPlay(play) = self.phase else { return };
        if self.has_room(play.piece, Way::Down) {
            self.soft_drop_to(play, play.piece.moved(Way::Down.step()));
        } else if self.rules.soft_drop != SoftDrop::NeverLocks {
            self.lock();
        }
    }

    fn soft_drop_to(&mut self, mut play: Play, piece: Piece) {
        play.soft_rows += u32::from(self.score_drop(play, piece, 1));
        self.report(Event::SoftDropped);
        self.lower_to(play, piece);
    }

    /// A soft drop that is for one piece only is over, and its rows will not be paid.
    fn interrupt_soft_drop(&mut self) {
        if self.rules.soft_drop == SoftDrop::OnePieceOnly {
            self.keys.end_soft_drop();
            if let Phase::InPlay(play) = &mut self.phase {
                play.soft_rows = 0;
            }
        }
    }

    /// Hard drop moves it all the way down and locks it at once.
    fn hard_drop(&mut self) {
        let Phase::InPlay(play) = self.phase else { return };
        let piece = self.well.landing(play.piece);
        let rows = self.score_drop(play, piece, 2);
        let spin = if rows == 0 { play.spin } else { Spin::None };
        self.phase = Phase::InPlay(Play { piece, spin, ..play });
        self.report(Event::HardDropped { piece, rows });
        self.lock();
    }

    /// Pays for the rows that are lower than it has ever been, and says how far it went.
    fn score_drop(&mut self, play: Play, to: Piece, times: u64) -> u8 {
        let from = play.piece.bottom();
        let paid_from = if self.terms.pays_rows_again { from } else { play.rest.lowest_row };
        let paid = (paid_from - to.bottom()).max(0) as u64;
        self.tally.score += paid * times * self.rules.points_per_row_dropped();
        from.abs_diff(to.bottom())
    }

    /// Rule 8: hold puts it aside and brings in the held piece, or the next if none is held.
    fn put_aside(&mut self) {
        let Phase::InPlay(play) = self.phase else { return };
        if self.can_hold() {
            self.hold_used = true;
            self.report(Event::Held);
            let held = self.hold.replace(play.piece.kind());
            let kind = held.unwrap_or_else(|| self.dealer.deal());
            self.bring_in(kind);
        }
    }

    /// Rule 9: it joins the well, full rows vanish, and the next piece appears.
    fn lock(&mut self) {
        let Phase::InPlay(play @ Play { piece, .. }) = self.phase else { return };
        let clear = self.join_well(play);
        if clear.rows == 0 && piece.bottom() >= Well::VISIBLE {
            self.lose(Loss::LockedAbove);
        } else if self.has_reached_goal() {
            self.win();
        } else {
            self.raise_garbage(clear);
        }
        let buffer = Buffer::default();
        match (self.phase, self.rules.wait_after(piece, clear.rows)) {
            (Phase::Won | Phase::Lost(_), _) => {}
            (_, 0) => self.deal(buffer),
            (_, wait) => self.phase = Phase::Waiting { until: self.now + wait, buffer },
        }
    }

    /// Score, lines and level change at once.
    fn join_well(&mut self, Play { piece, spin, soft_rows, .. }: Play) -> Clear {
        let before = Box::new(self.well.clone());
        self.well.add(piece);
        let rows = self.well.clear_full_rows();
        let (dug, emptied) =
            (before.garbage_rows() - self.well.garbage_rows(), self.well.height() == 0);
        (self.hold_used, self.last_lock) = (false, Some(self.now));
        self.tally.pieces += 1;
        self.tally.lines += u32::from(rows);
        self.tally.dug += dug;

        let clear = self.momentum.lock(&self.rules, rows, spin, emptied, dug > 0);
        let clear = clear.multiplied(self.attack_thousandths());
        let level = self.level_after(rows);
        let points = self.rules.points(clear, [self.tally.level, level], soft_rows);
        self.tally.score = self.tally.score.saturating_add(points);
        let attacks = self.cancel_garbage(clear);
        let sent = attacks.iter().sum();
        self.report(Event::Locked { piece, before, clear, points, sent, attacks });
        self.raise_level(level);
        clear
    }

    fn has_reached_goal(&self) -> bool {
        match self.terms.goal {
            Goal::Lines(lines) => self.tally.lines >= lines,
            Goal::Garbage(rows) => self.tally.dug >= rows,
            Goal::Level(level) => self.tally.level >= level,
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
    fn apply(&mut self, input: Input) {
        if let Input::Press(button) | Input::Tap(button) = input
            && !self.keys.is_down(button)
            && self.outcome().is_none()
        {
            self.keys.press(button, self.now);
            self.report(Event::Pressed(button));
            self.act(button);
        }
        if let Input::Release(button) | Input::Tap(button) = input {
            self.keys.release(button, self.now);
        }
        let goes_sideways = matches!(
            input,
            Input::Press(Button::Left | Button::Right) | Input::Tap(Button::Left | Button::Right)
        );
        if goes_sideways || !self.keys.is_down(Button::Soft) {
            self.interrupt_soft_drop();
        }
        self.slide_charged_keys();
    }

    fn act(&mut self, button: Button) {
        if !self.rules.has(button) || self.script.is_some() {
            return;
        }
        if let Phase::Waiting { buffer, .. } = &mut self.phase
            && self.keys.handling.buffer
        {
            buffer.hold |= button == Button::Hold;
            buffer.turn = button.turn().or(buffer.turn);
        }
        let guard = ms(self.keys.handling.drop_guard.into());
        match button {
            Button::Left => self.shift(Way::Left, Stroke::Pressed),
            Button::Right => self.shift(Way::Right, Stroke::Pressed),
            Button::Soft => self.soft_drop(),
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
        match way {
            _ if self.keys.is_sliding(way) => {}
            Way::Left | Way::Right => self.shift(way, Stroke::Repeated),
            Way::Down => self.soft_drop(),
        }
    }

    /// With `arr` 0, charged keys take it as far as it goes: sideways first, then down, until
    /// neither moves it.
    fn slide_charged_keys(&mut self) {
        if self.script.is_some() {
            return;
        }
        let ways = self.keys.acting();
        while ways.iter().any(|&way| self.keys.is_sliding(way) && self.slide(way)) {}
    }

    /// Takes it as far as it goes, as one move, and says whether it moved.
    fn slide(&mut self, way: Way) -> bool {
        let Phase::InPlay(play) = self.phase else { return false };
        let piece = self.well.slide(play.piece, way.step());
        match way {
            _ if piece == play.piece => return false,
            Way::Left | Way::Right => self.shift_to(play, piece),
            Way::Down => self.soft_drop_to(play, piece),
        }
        true
    }

    fn has_room(&self, piece: Piece, way: Way) -> bool {
        self.well.fits(piece.moved(way.step()))
    }

    fn report(&mut self, event: Event) {
        self.events.push((self.time_rounded_up(), event));
    }
}
