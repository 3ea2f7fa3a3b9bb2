//! A piece that was placed with more presses than it needed.

use fourfall_engine::{Button, Route};

#[derive(Clone, Debug)]
pub struct Fault {
    pub pressed: Keys,
    pub shortest: Keys,
}

/// The keys that steered one piece.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// In finesse, where a half turn counts twice.
    pub presses: u32,
    /// The first of them.
    pub(super) strokes: Vec<Stroke>,
    pub(super) has_more: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub button: Button,
    /// How many times it moved the piece sideways.
    shifts: u8,
}

/// Someone who idly spins a piece does not need each turn read back.
const MOST_STROKES: usize = 12;

impl Keys {
    pub fn of(route: &Route) -> Self {
        let mut keys = Self::default();
        route.steps.iter().for_each(|step| keys.press(step.button));
        keys
    }

    /// Soft drop costs nothing, but the keys after it make no sense without it.
    pub fn press(&mut self, button: Button) {
        self.presses += button.finesse_cost();
        let button = if button == Button::Floor { Button::Soft } else { button };
        let is_lowering = self.strokes.last().is_some_and(|last| last.button == Button::Soft);
        match button {
            Button::Drop | Button::Hold => {}
            Button::Soft if is_lowering => {}
            _ if self.strokes.len() == MOST_STROKES => self.has_more = true,
            _ => self.strokes.push(Stroke { button, shifts: 0 }),
        }
    }

    /// The piece has moved sideways, by the last such key.
    pub fn note_shift(&mut self) {
        let is_sideways = |stroke: &&mut Stroke| {
            use Button::{Left, Right, WallLeft, WallRight};
            matches!(stroke.button, Left | Right | WallLeft | WallRight)
        };
        if let Some(stroke) = self.strokes.iter_mut().rfind(is_sideways).filter(|_| !self.has_more)
        {
            stroke.shifts = stroke.shifts.saturating_add(1);
        }
    }
}

impl Stroke {
    pub const fn is_held(self) -> bool {
        self.shifts > 1 && self.button.repeats()
    }
}
