//! TETR.IO's handling: which keys are down, and when left and right repeat. Times are in frames.

use fourfall_engine::{Button, Well};

#[derive(Clone, Copy)]
pub struct Handling {
    pub das: f64,
    pub arr: f64,
    pub dcd: f64,
    pub das_cancel: bool,
    /// Soft drop is so many times gravity.
    pub soft_drop_factor: f64,
    /// Whether hard drop is ignored just after a piece locks by itself.
    pub guards_drops: bool,
    /// Whether an instant soft drop acts between one sideways step and the next.
    pub prefers_soft_drop: bool,
    pub early_turn: Early,
    pub early_hold: Early,
}

/// When a key acts on a piece as it appears.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Early {
    IfTappedInAWait,
    IfDown,
    Never,
}

impl Early {
    pub const NAMED: &[(&str, Self)] =
        &[("tap", Self::IfTappedInAWait), ("hold", Self::IfDown), ("off", Self::Never)];
}

impl Handling {
    /// The factor that stands for no limit.
    const INSTANT: f64 = 41.0;

    /// How far soft drop takes a piece in so many frames. Its least is for any time, however short.
    pub fn soft_rows(&self, gravity: f64, frames: f64) -> f64 {
        match self.soft_drop_factor {
            Self::INSTANT => 400.0 * frames,
            factor => (gravity * frames * factor).max(0.05 * factor),
        }
    }

    pub fn is_soft_drop_instant(&self, gravity: f64) -> bool {
        self.soft_drop_factor == Self::INSTANT
            || gravity * self.soft_drop_factor >= Well::VISIBLE.into()
    }
}

pub struct Keys {
    handling: Handling,
    down: Vec<Button>,
    /// Of left, and of right.
    charges: [Charge; 2],
    /// Of those two, the one that acts.
    acting: Button,
    /// Whether the last shift was blocked.
    pub is_against_a_wall: bool,
}

#[derive(Clone, Copy, Default)]
struct Charge {
    /// Towards `das`.
    held: f64,
    /// Towards `arr`.
    since_repeat: f64,
}

impl Keys {
    pub fn new(handling: Handling) -> Self {
        let (down, charges) = Default::default();
        Self { handling, down, charges, acting: Button::Left, is_against_a_wall: false }
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.down.contains(&button)
    }

    /// -1 for left, and 1 for right.
    pub fn way(&self) -> i8 {
        if self.acting == Button::Left { -1 } else { 1 }
    }

    /// A key that `was_held` before the start is charged already.
    pub fn press(&mut self, button: Button, was_held: bool) {
        self.down.extend((!self.is_down(button)).then_some(button));
        if matches!(button, Button::Left | Button::Right) {
            let Handling { das, dcd, .. } = self.handling;
            self.acting = button;
            self.charge_from(button, if was_held { das - dcd } else { 0.0 });
        }
    }

    pub fn release(&mut self, button: Button) {
        self.down.retain(|&down| down != button);
        let other = match button {
            Button::Left => Button::Right,
            Button::Right => Button::Left,
            _ => return,
        };
        if self.is_down(other) {
            self.acting = other;
        }
        if self.handling.das_cancel {
            self.charge_from(other, 0.0);
        }
    }

    /// `dcd`: a turn or a new piece takes back some of the charge, but only from against a wall.
    pub fn cut_charges(&mut self) {
        let Handling { das, dcd, arr, .. } = self.handling;
        if self.is_against_a_wall && dcd > 0.0 {
            for charge in &mut self.charges {
                *charge = Charge { held: charge.held.min(das - dcd), since_repeat: arr };
            }
        }
    }

    /// The shifts that come due in so many frames. Only the acting key charges, and with no piece
    /// in play it does no more than that.
    pub fn repeats_in(&mut self, frames: f64, is_in_play: bool) -> u32 {
        if !self.is_down(self.acting) {
            return 0;
        }
        let Handling { das, arr, .. } = self.handling;
        let charge = &mut self.charges[usize::from(self.acting == Button::Right)];
        let once_charged = (frames - (das - charge.held).max(0.0)).max(0.0);
        charge.held = (charge.held + frames).min(das);
        if charge.held < das || !is_in_play {
            return 0;
        }
        charge.since_repeat += once_charged;
        let repeats =
            if arr == 0.0 { Well::WIDTH.into() } else { (charge.since_repeat / arr).floor() };
        charge.since_repeat -= arr * repeats;
        repeats.min(Well::WIDTH.into()) as u32
    }

    /// The first repeat comes as soon as the charge is full.
    fn charge_from(&mut self, button: Button, held: f64) {
        let charge = Charge { held, since_repeat: self.handling.arr };
        self.charges[usize::from(button == Button::Right)] = charge;
    }
}
