//! A gamepad's axes, as keys. Without the standard mapping, nothing says which is a stick, a
//! trigger or a D-pad, so each is known by how it behaves.

use fourfall_app::{
    Key,
    PadButton::{self, Down, Left, Right, StickDown, StickLeft, StickRight, StickUp, Up},
};

#[derive(Default)]
pub struct Axes(Vec<Axis>);

struct Axis {
    value: f64,
    first: f64,
    rest: f64,
    /// When it came to where it is.
    since: f64,
    /// A hat is a whole D-pad on one axis. It alone rests beyond 1.
    is_hat: bool,
}

/// How far an axis must be from its rest, out of 1.
const LEAN: f64 = 0.55;
/// Within this of a place, it is there.
const SLACK: f64 = 0.25;
/// In ms. One that stays in the middle is a stick, even if it was being held when first seen. If it
/// then goes back for far longer, it was a pedal or a lever after all.
const TO_REST_IN_THE_MIDDLE: f64 = 250.0;
const TO_REST_WHERE_IT_BEGAN: f64 = 3000.0;
/// From -1 to 1, in even steps.
const HAT: [&[PadButton]; 8] =
    [&[Up], &[Up, Right], &[Right], &[Down, Right], &[Down], &[Down, Left], &[Left], &[Up, Left]];

impl Axes {
    /// The keys that are down.
    pub fn read(&mut self, values: &[f64], now: f64) -> Vec<Key> {
        for (number, &value) in values.iter().enumerate() {
            match self.0.get_mut(number) {
                Some(axis) => axis.move_to(value, now),
                None => self.0.push(Axis::new(value, now)),
            }
        }
        let has_hat = self.0.iter().any(|axis| axis.is_hat);
        let lean = |number: u8| self.0.get(usize::from(number)).map_or(0.0, Axis::lean);
        let mut keys = Vec::new();
        for (number, axis) in (0..=u8::MAX).zip(&self.0) {
            let is_high = axis.lean() > 0.0;
            let way = |low, high| Some(Key::Pad(if is_high { high } else { low }));
            let may_be_a_d_pad = !has_hat && axis.rest.abs() < SLACK;
            keys.extend(axis.hat().iter().map(|&button| Key::Pad(button)));
            keys.extend(match number {
                _ if axis.lean() == 0.0 => None,
                // Only the way that it leans most, so that a slanting push does not also soft-drop.
                0 if lean(0).abs() >= lean(1).abs() => way(StickLeft, StickRight),
                1 if lean(1).abs() > lean(0).abs() => way(StickUp, StickDown),
                0 | 1 => None,
                6 if may_be_a_d_pad => way(Left, Right),
                7 if may_be_a_d_pad => way(Up, Down),
                _ => Some(Key::Axis(number, is_high)),
            });
        }
        keys
    }
}

impl Axis {
    fn new(value: f64, now: f64) -> Self {
        let mut axis = Self { value, first: value, rest: value, since: now, is_hat: false };
        axis.move_to(value, now);
        axis
    }

    fn move_to(&mut self, value: f64, now: f64) {
        let place =
            |value: f64| [0.0, self.first].into_iter().find(|at| (value - at).abs() < SLACK);
        if place(value) != place(self.value) {
            self.since = now;
        }
        if let Some(place) = place(value) {
            let needed = if place == 0.0 { TO_REST_IN_THE_MIDDLE } else { TO_REST_WHERE_IT_BEGAN };
            if now - self.since >= needed {
                self.rest = place;
            }
        }
        self.value = value;
        self.is_hat |= value > 1.1;
    }

    /// Its value if it counts as pushed, and else 0. The middle never counts, since that is where a
    /// stick goes when it is let go.
    fn lean(&self) -> f64 {
        let is_pushed = self.value > (self.rest + LEAN).max(SLACK)
            || self.value < (self.rest - LEAN).min(-SLACK);
        if is_pushed && !self.is_hat { self.value } else { 0.0 }
    }

    fn hat(&self) -> &'static [PadButton] {
        let step = (self.value + 1.0) * 3.5;
        // 0, which a browser gives when it has no reading, is between two steps.
        let is_on_a_step = self.is_hat && (step - step.round()).abs() < SLACK;
        HAT.get(step.round() as usize).filter(|_| is_on_a_step).copied().unwrap_or_default()
    }
}
