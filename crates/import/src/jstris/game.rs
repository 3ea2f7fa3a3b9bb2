//! One game by Jstris's rules, an action at a time.

use fourfall_engine::{Button, Deed, Input, Kind, Ms, Piece, RuleSet, Rules, Spin, Turn, Well};

use super::{actions::Action, random::Dealer};
use crate::{Error, transcript::Transcript, wells};

/// Its pieces appear and turn as ours do, but for the kicks of a half turn.
const RULES: &Rules = RuleSet::Modern.rules();
/// Garbage that rises so few ms after a lock is that lock's.
const AT_ONCE: Ms = 10;

pub struct Game {
    /// One row is kept above those that are seen, and any more are lost.
    well: Well,
    /// The rows that are seen, which are all that block a piece.
    solid: Well,
    dealer: Dealer,
    piece: Piece,
    spin: Spin,
    /// Whether the transcript has the piece. A lock's garbage is noted first.
    has_appeared: bool,
    hold: Option<Kind>,
    has_hold: bool,
    is_hold_used: bool,
    is_soft_dropping: bool,
    soft_drop_rows: u8,
    meter: u8,
    is_over: bool,
    transcript: Transcript,
}

impl Game {
    pub fn new(mut dealer: Dealer, soft_drop_rows: u8, has_hold: bool) -> Self {
        Self {
            well: Well::EMPTY,
            solid: Well::EMPTY,
            piece: entered(dealer.deal(), &Well::EMPTY),
            dealer,
            spin: Spin::None,
            has_appeared: false,
            hold: None,
            has_hold,
            is_hold_used: false,
            is_soft_dropping: false,
            soft_drop_rows,
            meter: 0,
            is_over: false,
            transcript: Transcript::default(),
        }
    }

    /// Gives the well that the game began with.
    pub fn play(&mut self, actions: &[(Ms, Action)]) -> Result<Well, Error> {
        let mut rest = actions;
        while let [(..=AT_ONCE, Action::Garbage { rows, hole }), later @ ..] = rest {
            self.raise(*rows, *hole);
            rest = later;
        }
        let first_well = self.well.clone();
        while let ([(at, action), later @ ..], false) = (rest, self.is_over) {
            if !matches!(action, Action::Garbage { .. }) || *at > self.transcript.now + AT_ONCE {
                self.show();
            }
            self.transcript.now = *at;
            self.note_key(*action, later);
            self.act(*action);
            if self.transcript.is_too_long() {
                return Err(Error::TooLong);
            }
            rest = later;
        }
        Ok(first_well)
    }

    /// With its last well.
    pub fn finish(mut self) -> (Well, Transcript) {
        self.show();
        (self.well, self.transcript)
    }

    /// A code has no releases of left and right, so each is held for as long as it goes on moving
    /// the piece.
    fn note_key(&mut self, action: Action, later: &[(Ms, Action)]) {
        let input = match action {
            Action::Shift(way) | Action::Repeat(way) | Action::ToWall(way) => {
                let button = if way < 0 { Button::Left } else { Button::Right };
                let held = [Action::Repeat(way), Action::ToWall(way)];
                let is_its_own = |next: &Action| held.contains(next) || *next == Action::Shift(way);
                let next = later.iter().map(|&(_, next)| next).find(is_its_own);
                match (held.contains(&action), next.is_some_and(|next| held.contains(&next))) {
                    (false, false) => Input::Tap(button),
                    (false, true) => Input::Press(button),
                    (true, false) => Input::Release(button),
                    (true, true) => return,
                }
            }
            Action::Turn(Turn::Clockwise) => Input::Tap(Button::Cw),
            Action::Turn(Turn::Anticlockwise) => Input::Tap(Button::Ccw),
            Action::Turn(Turn::Half) => Input::Tap(Button::Flip),
            Action::Drop => Input::Tap(Button::Drop),
            Action::Hold => Input::Tap(Button::Hold),
            Action::Soft if self.is_soft_dropping => Input::Release(Button::Soft),
            Action::Soft => Input::Press(Button::Soft),
            Action::Fall | Action::Garbage { .. } | Action::Meter(_) | Action::Jump { .. } => {
                return;
            }
        };
        self.transcript.key(input);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Shift(way) | Action::Repeat(way) => self.step((way, 0), 1),
            Action::ToWall(way) => self.step((way, 0), Well::WIDTH as u8),
            Action::Fall if self.is_soft_dropping => self.step((0, -1), self.soft_drop_rows),
            Action::Fall => self.step((0, -1), 1),
            Action::Soft => self.is_soft_dropping = !self.is_soft_dropping,
            Action::Turn(turn) => self.turn(turn),
            Action::Jump { x, y } => self.jump(x, y),
            Action::Hold => self.put_aside(),
            Action::Drop => self.lock(),
            Action::Meter(rows) => self.meter = rows,
            Action::Garbage { rows, hole } => {
                self.transcript.rise(&vec![hole; usize::from(rows).min(Well::VISIBLE as usize)]);
                self.raise(rows, hole);
            }
        }
        self.transcript.meter(self.meter.into());
        if self.has_appeared {
            self.show();
        }
    }

    fn show(&mut self) {
        match (self.is_over, std::mem::replace(&mut self.has_appeared, true)) {
            (true, _) => {}
            (false, true) => self.transcript.place(self.piece),
            (false, false) => self.transcript.appear(self.piece),
        }
    }

    fn step(&mut self, step: (i8, i8), most: u8) {
        for _ in 0..most {
            if self.solid.fits(self.piece.moved(step)) {
                (self.piece, self.spin) = (self.piece.moved(step), Spin::None);
            }
        }
    }

    /// A half turn has only the first of our kicks.
    fn turn(&mut self, turn: Turn) {
        let (turned, kicks) = (RULES.turned(self.piece, turn), RULES.kicks(self.piece, turn));
        let is_allowed = |&(kicked, _): &(Piece, Spin)| {
            turn != Turn::Half || kicked == turned || kicked == turned.moved(kicks[0])
        };
        if let Some(kicked) = RULES.turn(self.piece, turn, &self.solid).filter(is_allowed) {
            (self.piece, self.spin) = kicked;
        }
    }

    fn jump(&mut self, x: i8, y: i8) {
        let mut piece = entered(self.piece.kind(), &Well::EMPTY);
        while piece.facing() != self.piece.facing() {
            piece = RULES.turned(piece, Turn::Clockwise);
        }
        let (first_x, first_y) = (3, if piece.kind() == Kind::I { -1 } else { -2 });
        let piece = piece.moved((x - first_x, first_y - y));
        if self.solid.fits(piece) {
            (self.piece, self.spin) = (piece, Spin::None);
        }
    }

    fn put_aside(&mut self) {
        if self.has_hold && !std::mem::replace(&mut self.is_hold_used, true) {
            self.transcript.deed(Deed::Hold);
            let kind = self.hold.replace(self.piece.kind()).unwrap_or_else(|| self.dealer.deal());
            self.bring_in(kind);
            self.show();
        }
    }

    fn lock(&mut self) {
        let landed = self.solid.landing(self.piece);
        self.transcript.deed(Deed::Drop(if landed == self.piece { self.spin } else { Spin::None }));
        self.well.add(landed);
        self.well.clear_full_rows();
        self.trim();
        if landed.bottom() >= Well::VISIBLE {
            self.transcript.deed(Deed::TopOut);
            self.is_over = true;
        }
        self.is_hold_used = false;
        let kind = self.dealer.deal();
        self.bring_in(kind);
    }

    fn bring_in(&mut self, kind: Kind) {
        (self.piece, self.spin, self.has_appeared) =
            (entered(kind, &self.solid), Spin::None, false);
    }

    fn raise(&mut self, rows: u8, hole: u8) {
        for _ in 0..rows.min(Well::VISIBLE as u8) {
            wells::raise(&mut self.well, hole);
        }
        self.trim();
        self.meter = self.meter.saturating_sub(rows);
        while !self.solid.fits(self.piece) {
            self.piece = self.piece.moved((0, 1));
        }
    }

    fn trim(&mut self) {
        wells::cut_off(&mut self.well, Well::VISIBLE + 1);
        self.solid = self.well.clone();
        wells::cut_off(&mut self.solid, Well::VISIBLE);
    }
}

fn entered(kind: Kind, solid: &Well) -> Piece {
    RULES.enter(kind, solid).expect("nothing above the rows that are seen is solid")
}
