//! One game by TETR.IO's rules, a frame at a time. Each key cuts its frame in two, and the piece
//! shifts and then falls once in each part.

use std::mem;

use fourfall_engine::{Button, Deed, Goal, Input, Kind, Ms, Turn, Well};

use super::{
    FRAMES_A_SECOND,
    attack::{Clear, Streak},
    falling::{Falling, Movement},
    file::{Event, Stroke},
    garbage::{Blocking, Era, Garbage},
    keys::{Early, Keys},
    levels::Level,
    options::{Engine, Options},
    random::Dealer,
};
use crate::{Error, transcript::Transcript, wells};

pub struct Game<'a> {
    options: &'a Options,
    movement: Movement,
    frame: u32,
    /// The part of the frame that has been played.
    subframe: f64,
    phase: Phase,
    well: Well,
    dealer: Dealer,
    hold: Option<Kind>,
    is_hold_used: bool,
    keys: Keys,
    /// What is to act on the next piece as it appears. The turn is in quarters clockwise.
    early_turn: u8,
    early_hold: bool,
    /// Hard drop is ignored for so many more parts of frames.
    drop_guard: u8,
    pieces: u32,
    lines: u32,
    has_just_cleared: bool,
    level: Option<Level>,
    streak: Streak,
    garbage: Garbage<'a>,
    transcript: Transcript,
}

#[derive(Clone, Copy)]
enum Phase {
    InPlay(Falling),
    Waiting { until: u32 },
    Over,
}

const TURNS: [(Button, Turn); 3] =
    [(Button::Cw, Turn::Clockwise), (Button::Flip, Turn::Half), (Button::Ccw, Turn::Anticlockwise)];

impl<'a> Game<'a> {
    pub fn new(options: &'a Options, era: Era) -> Self {
        let mut game = Self {
            options,
            movement: options.movement,
            frame: 0,
            subframe: 0.0,
            phase: Phase::Waiting { until: 0 },
            well: Well::EMPTY,
            dealer: Dealer::new(options),
            hold: None,
            is_hold_used: false,
            keys: Keys::new(options.handling),
            early_turn: 0,
            early_hold: false,
            drop_guard: 0,
            pieces: 0,
            lines: 0,
            has_just_cleared: false,
            level: options.levels.map(Level::first),
            streak: Streak::default(),
            garbage: Garbage::new(&options.rising, options.seed, era),
            transcript: Transcript::default(),
        };
        game.count_lines(0);
        game.deal();
        game
    }

    pub fn play(&mut self, events: &[(u32, Event)], frames: u32) -> Result<(), Error> {
        for (frame, event) in events {
            self.play_up_to(*frame)?;
            match *event {
                _ if matches!(self.phase, Phase::Over) => break,
                Event::Key(subframe, stroke) => {
                    self.play_frame_to(subframe);
                    self.strike(stroke);
                }
                Event::Attack(attack) => {
                    self.garbage.receive(attack);
                    self.transcript.meter(self.garbage.rows_waiting());
                }
                Event::Confirmed(id) => self.garbage.confirm(id, self.frame),
                Event::Targets(ref targets) => self.garbage.targets.clone_from(targets),
            }
        }
        self.play_up_to(frames)
    }

    pub const fn has_reached_goal(&self) -> bool {
        matches!(self.options.goal, Goal::Lines(lines) if self.lines >= lines)
    }

    pub fn into_transcript(self) -> Transcript {
        self.transcript
    }

    fn play_up_to(&mut self, frame: u32) -> Result<(), Error> {
        while self.frame < frame && !matches!(self.phase, Phase::Over) {
            self.play_frame_to(1.0);
            (self.frame, self.subframe) = (self.frame + 1, 0.0);
            if matches!(self.phase, Phase::Waiting { until } if until <= self.frame) {
                self.deal();
            }
        }
        if self.transcript.is_too_long() { Err(Error::TooLong) } else { Ok(()) }
    }

    fn play_frame_to(&mut self, subframe: f64) {
        let frames = subframe - self.subframe;
        if frames <= 0.0 {
            return;
        }
        self.subframe = subframe;
        self.transcript.now = ((f64::from(self.frame) + subframe) * 1000.0 / FRAMES_A_SECOND) as Ms;
        for _ in 0..self.keys.repeats_in(frames, matches!(self.phase, Phase::InPlay(_))) {
            self.shift();
        }
        self.show();
        self.fall(frames);
    }

    fn strike(&mut self, stroke: Stroke) {
        match stroke {
            _ if matches!(self.phase, Phase::Over) => {}
            Stroke::Up(button) => {
                self.transcript.key(Input::Release(button));
                self.keys.release(button);
            }
            Stroke::Down(button) | Stroke::Held(button) => {
                self.transcript.key(Input::Press(button));
                self.keys.press(button, matches!(stroke, Stroke::Held(_)));
                self.act(button);
                self.show();
            }
        }
    }

    fn act(&mut self, button: Button) {
        let (options, is_waiting) = (self.options, matches!(self.phase, Phase::Waiting { .. }));
        match (button, TURNS.into_iter().find(|&(own, _)| own == button)) {
            (Button::Left | Button::Right, _) => self.shift(),
            (Button::Drop, _) if options.has_hard_drop && self.drop_guard == 0 => self.hard_drop(),
            (Button::Hold, _) if is_waiting => {
                self.early_hold |= options.handling.early_hold == Early::IfTappedInAWait;
            }
            (Button::Hold, _) => self.put_aside(),
            (Button::Flip, _) if !options.has_half_turn => {}
            (_, Some((_, turn))) if !is_waiting => self.turn(turn),
            (_, Some((_, turn))) if options.handling.early_turn == Early::IfTappedInAWait => {
                self.early_turn = (self.early_turn + turn as u8) % 4;
            }
            _ => {}
        }
    }

    fn show(&mut self) {
        if let Phase::InPlay(falling) = self.phase {
            self.transcript.place(falling.as_shown(&self.well));
        }
    }

    fn deal(&mut self) {
        self.is_hold_used = false;
        if self.options.handling.early_hold == Early::IfDown {
            self.early_hold = self.keys.is_down(Button::Hold);
        }
        let kind = self.dealer.deal();
        self.bring_in(kind);
    }

    fn bring_in(&mut self, kind: Kind) {
        if self.options.handling.early_turn == Early::IfDown {
            let down = TURNS.into_iter().filter(|&(button, _)| self.keys.is_down(button));
            self.early_turn = down.map(|(_, turn)| turn as u8).sum::<u8>() % 4;
        }
        self.keys.cut_charges();
        self.keys.is_against_a_wall = false;

        let Options { engine, clears_save, .. } = *self.options;
        let is_saved = self.has_just_cleared && clears_save && engine == Engine::Of2024;
        let usual = Falling::new(kind);
        let falling = usual.lifted_clear(&self.well).filter(|_| is_saved).unwrap_or(usual);
        self.transcript.appear(falling.as_shown(&self.well));
        if !self.well.fits(falling.piece) {
            self.phase = Phase::Over;
            return;
        }
        self.phase = Phase::InPlay(falling);
        if mem::take(&mut self.early_hold) && self.can_hold() {
            return self.put_aside();
        }
        let quarters = mem::take(&mut self.early_turn);
        if let Some((_, turn)) = TURNS.into_iter().find(|&(_, turn)| turn as u8 == quarters) {
            self.turn(turn);
        }
        self.fall_if_instant();
        self.show();
    }

    const fn can_hold(&self) -> bool {
        self.options.has_hold && (self.options.holds_again || !self.is_hold_used)
    }

    fn put_aside(&mut self) {
        let Phase::InPlay(falling) = self.phase else { return };
        if self.can_hold() {
            self.is_hold_used = true;
            self.transcript.deed(Deed::Hold);
            let held = self.hold.replace(falling.piece.kind());
            let kind = held.unwrap_or_else(|| self.dealer.deal());
            self.bring_in(kind);
        }
    }

    fn shift(&mut self) {
        let is_instant = self.falls_instantly();
        let Phase::InPlay(falling) = &mut self.phase else { return };
        self.keys.is_against_a_wall = !falling.shift(self.keys.way(), &self.well);
        if !self.keys.is_against_a_wall {
            if is_instant {
                falling.go_to_the_floor(&self.movement, &self.well);
            }
            falling.restart_rest(&self.movement);
        }
    }

    fn turn(&mut self, turn: Turn) {
        let Phase::InPlay(falling) = &mut self.phase else { return };
        if falling.turn(turn, &self.movement, &self.well) {
            falling.restart_rest(&self.movement);
            self.keys.cut_charges();
        }
    }

    /// In rows a frame.
    fn gravity(&self) -> f64 {
        let gravity = self.options.gravity;
        self.level.as_ref().map_or(gravity.first(), Level::gravity) + gravity.grown_by(self.frame)
    }

    fn falls_instantly(&self) -> bool {
        let (handling, gravity) = (&self.options.handling, self.gravity());
        let by_itself = self.options.falls_instantly && gravity >= Well::VISIBLE.into();
        let is_soft = self.keys.is_down(Button::Soft) && handling.prefers_soft_drop;
        by_itself || (is_soft && handling.is_soft_drop_instant(gravity))
    }

    fn fall_if_instant(&mut self) {
        if let (true, Phase::InPlay(falling)) = (self.falls_instantly(), &mut self.phase) {
            falling.go_to_the_floor(&self.movement, &self.well);
        }
    }

    fn fall(&mut self, frames: f64) {
        self.drop_guard = self.drop_guard.saturating_sub(1);
        let rows = match self.keys.is_down(Button::Soft) {
            true => self.options.handling.soft_rows(self.gravity(), frames),
            false => self.gravity() * frames,
        };
        let Phase::InPlay(falling) = &mut self.phase else { return };
        let locks = falling.fall(rows, frames, &self.movement, &self.well);
        let falling = *falling;
        self.show();
        if locks {
            self.drop_guard = if self.options.handling.guards_drops { 7 } else { 0 };
            self.transcript.deed(Deed::Lock(falling.spin));
            self.lock(falling);
        }
    }

    fn hard_drop(&mut self) {
        if let Phase::InPlay(falling) = self.phase {
            self.transcript.deed(Deed::Drop(falling.spin));
            self.lock(falling);
        }
    }

    fn lock(&mut self, Falling { piece, spin, .. }: Falling) {
        let (options, piece) = (self.options, self.well.landing(piece));
        self.well.add(piece);
        let has_dug = wells::is_garbage_full(&self.well);
        let rows = self.well.clear_full_rows();
        (self.pieces, self.has_just_cleared) = (self.pieces + 1, rows > 0);
        self.count_lines(rows);
        self.phase = Phase::Over;
        if self.has_reached_goal() {
            return;
        }
        let is_saved = rows > 0 && options.clears_save;
        if piece.bottom() >= Well::VISIBLE && options.loses_by_locking_above && !is_saved {
            return self.transcript.deed(Deed::TopOut);
        }
        if !self.trade_garbage(Clear { rows, spin, has_dug, has_emptied: self.well.height() == 0 })
        {
            return;
        }
        match if rows > 0 { options.clear_wait } else { options.wait } {
            0 => self.deal(),
            wait => self.phase = Phase::Waiting { until: self.frame + wait },
        }
    }

    fn count_lines(&mut self, rows: u8) {
        self.lines += u32::from(rows);
        if let Some(level) = &mut self.level {
            level.count(rows);
            level.tighten(&mut self.movement);
        }
    }

    /// A lock's attacks go, and then garbage may rise. Says whether the well had room for it.
    fn trade_garbage(&mut self, clear: Clear) -> bool {
        let Self { options, garbage, streak, frame, .. } = self;
        for rows in options.attacks.of(clear, streak, *frame, &mut garbage.dice) {
            garbage.attack(rows, self.pieces);
        }
        let is_blocked = clear.rows > 0 && options.rising.blocking == Blocking::ByAnyClear;
        let holes = if is_blocked { Vec::new() } else { garbage.take_ready(*frame) };
        self.transcript.meter(garbage.rows_waiting());
        self.transcript.rise(&holes);
        holes.iter().all(|&hole| wells::raise(&mut self.well, hole))
    }
}
