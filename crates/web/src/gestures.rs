//! One finger's movements, as buttons: drag to move, tap to turn, flick down to drop or up to hold.

use fourfall_engine::Button;

/// Where a finger is, in cells from the middle of the well with y down, and when, in ms.
#[derive(Clone, Copy)]
pub struct Touch {
    pub x: f64,
    pub y: f64,
    pub time: f64,
}

pub struct Gesture {
    first: Touch,
    last: Touch,
    /// Where the present unbroken up or down movement began.
    stroke: Touch,
    /// Movement that has not yet added up to a whole cell.
    sideways: f64,
    down: f64,
    has_dragged: bool,
}

/// In cells, and cells per ms.
const FLICK_LENGTH: f64 = 2.0;
const FLICK_SPEED: f64 = 0.016;
const TAP_REACH: f64 = 0.5;
const LONGEST_TAP: f64 = 400.0;
/// A finger that is still for this many ms has ended its stroke.
const STILL: f64 = 120.0;

impl Gesture {
    pub const fn new(first: Touch) -> Self {
        Self { first, last: first, stroke: first, sideways: 0.0, down: 0.0, has_dragged: false }
    }

    /// Each movement counts along its main direction alone, so a flick that drifts stays in its
    /// column.
    pub fn moved(&mut self, to: Touch) -> Vec<Button> {
        let (dx, dy) = (to.x - self.last.x, to.y - self.last.y);
        if dx.abs() > dy.abs() {
            self.sideways += dx;
            self.stroke = to;
        } else {
            self.down = (self.down + dy).max(0.0);
            if to.time - self.last.time > STILL {
                self.stroke = Touch { time: to.time - STILL, ..self.last };
            }
        }
        self.last = to;
        self.has_dragged |=
            (to.x - self.first.x).abs().max((to.y - self.first.y).abs()) > TAP_REACH;

        let columns = self.sideways.trunc();
        // What may yet be a flick does not soft-drop, which would score less.
        let rows = if self.stroke_speed(to) < FLICK_SPEED { self.down.trunc() } else { 0.0 };
        (self.sideways, self.down) = (self.sideways - columns, self.down - rows);
        let mut buttons =
            vec![if columns < 0.0 { Button::Left } else { Button::Right }; columns.abs() as usize];
        buttons.resize(buttons.len() + rows as usize, Button::Soft);
        buttons
    }

    pub fn lifted(self, at: Touch) -> Option<Button> {
        let length = at.y - self.stroke.y;
        if length.abs() >= FLICK_LENGTH && self.stroke_speed(at).abs() >= FLICK_SPEED {
            Some(if length > 0.0 { Button::Drop } else { Button::Hold })
        } else if !self.has_dragged && at.time - self.first.time <= LONGEST_TAP {
            Some(if at.x < -2.0 { Button::Ccw } else { Button::Cw })
        } else {
            None
        }
    }

    fn stroke_speed(&self, now: Touch) -> f64 {
        (now.y - self.stroke.y) / (now.time - self.stroke.time).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{Button::*, *};

    /// A straight movement in ten steps, from a place `x` cells from the middle.
    fn drag(x: f64, (dx, dy): (f64, f64), ms: f64) -> Vec<Button> {
        let at = |part: f64| Touch { x: x + dx * part, y: dy * part, time: ms * part };
        let mut gesture = Gesture::new(at(0.0));
        let mut buttons: Vec<_> =
            (1..=10).flat_map(|step| gesture.moved(at(f64::from(step) / 10.0))).collect();
        buttons.extend(gesture.lifted(at(1.0)));
        buttons
    }

    #[test]
    fn a_drag_moves_a_cell_for_each_cell() {
        assert_eq!(drag(0.0, (-3.2, 0.9), 300.0), [Left; 3]);
        assert_eq!(drag(0.0, (0.3, 4.2), 900.0), [Soft; 4]);
    }

    #[test]
    fn a_flick_down_that_drifts_sideways_only_drops() {
        assert_eq!(drag(0.0, (1.2, 8.0), 120.0), [Drop]);
    }

    #[test]
    fn a_flick_up_holds() {
        assert_eq!(drag(0.0, (0.0, -4.0), 100.0), [Hold]);
    }

    #[test]
    fn a_tap_turns_and_a_tap_on_the_left_turns_back() {
        assert_eq!(drag(0.0, (0.1, 0.1), 80.0), [Cw]);
        assert_eq!(drag(-4.0, (0.0, 0.0), 80.0), [Ccw]);
        assert_eq!(drag(0.0, (0.0, 0.0), 900.0), []);
    }
}
