//! One finger's movements, as buttons: drag to move, tap to turn, flick down to drop or up to hold.
//!
//! A dragged piece keeps pace with the finger, so that goes by cells. Taps and flicks are the same
//! movement of the hand however large the well is, so they go by CSS pixels.

use fourfall_engine::Button;

/// Where a finger is, in pixels from the middle of the well's top edge with y down, and when, in ms.
#[derive(Clone, Copy)]
pub struct Touch {
    pub x: f64,
    pub y: f64,
    pub time: f64,
}

pub struct Gesture {
    /// The side of a cell, in pixels.
    cell: f64,
    first: Touch,
    last: Touch,
    /// The end of the present up or down movement, as far back as a flick lasts.
    stroke: Vec<Touch>,
    /// In cells: movement that has not yet been played.
    sideways: f64,
    down: f64,
    has_dragged: bool,
}

/// A flick goes so many pixels within so many ms, and ends at so many pixels a ms.
const FLICK_LENGTH: f64 = 40.0;
const FLICK_TIME: f64 = 150.0;
const FLICK_SPEED: f64 = 0.7;
/// Speed is measured over so many ms.
const MOMENT: f64 = 60.0;
/// A finger that is not heard of for so many ms was at rest.
const STILL: f64 = 100.0;
const TAP_REACH: f64 = 12.0;
const LONGEST_TAP: f64 = 400.0;
/// A tap more than so many cells left of the middle turns back.
const LEFT_SIDE: f64 = 2.0;

impl Gesture {
    pub fn new(first: Touch, cell: f64) -> Self {
        let (last, stroke) = (first, vec![first]);
        Self { cell, first, last, stroke, sideways: 0.0, down: 0.0, has_dragged: false }
    }

    /// Each movement counts along its main direction alone, so a flick that drifts stays in its
    /// column.
    pub fn moved(&mut self, to: Touch) -> Vec<Button> {
        let (dx, dy, down_before) = (to.x - self.last.x, to.y - self.last.y, self.down);
        let has_rested = to.time - self.last.time > STILL;
        if has_rested {
            self.stroke = vec![Touch { time: to.time - STILL, ..self.last }];
        }
        if dx.abs() > dy.abs() {
            self.sideways += dx / self.cell;
            self.stroke.clear();
        } else {
            self.down = (self.down + dy / self.cell).max(0.0);
        }
        self.stroke.retain(|touch| to.time - touch.time <= FLICK_TIME + STILL);
        self.stroke.push(to);
        self.last = to;
        self.has_dragged |= (to.x - self.first.x).hypot(to.y - self.first.y) > TAP_REACH;

        // What may yet be a flick does not soft-drop, which would score less.
        let rows = match has_rested {
            true => down_before.min(self.down).trunc(),
            false if self.speed(MOMENT).max(self.speed(1.0)) >= FLICK_SPEED => 0.0,
            false => self.down.trunc(),
        };
        let columns = self.sideways.trunc();
        (self.sideways, self.down) = (self.sideways - columns, self.down - rows);
        let mut buttons =
            vec![if columns < 0.0 { Button::Left } else { Button::Right }; columns.abs() as usize];
        buttons.resize(buttons.len() + rows as usize, Button::Soft);
        buttons
    }

    pub fn lifted(mut self, at: Touch) -> Vec<Button> {
        let has_moved = (at.x, at.y) != (self.last.x, self.last.y);
        let mut buttons = if has_moved { self.moved(at) } else { Vec::new() };
        let speed = if at.time - self.last.time > MOMENT { 0.0 } else { self.speed(MOMENT) };
        if speed.abs() >= FLICK_SPEED && self.travel(FLICK_TIME).0 * speed.signum() >= FLICK_LENGTH
        {
            buttons.push(if speed > 0.0 { Button::Drop } else { Button::Hold });
        } else if !self.has_dragged && at.time - self.first.time <= LONGEST_TAP {
            buttons.push(if at.x < -LEFT_SIDE * self.cell { Button::Ccw } else { Button::Cw });
        } else {
            buttons.resize(buttons.len() + self.down as usize, Button::Soft);
        }
        buttons
    }

    /// Downwards, in the last `span` ms.
    fn speed(&self, span: f64) -> f64 {
        let (pixels, ms) = self.travel(span);
        pixels / ms.max(1.0)
    }

    /// How far down the stroke went in its last `span` ms, and how much of that time it lasted.
    fn travel(&self, span: f64) -> (f64, f64) {
        let (mut pixels, mut ms) = (0.0, 0.0);
        for pair in self.stroke.windows(2).rev() {
            let lasted = (pair[1].time - pair[0].time).max(0.01);
            let part = ((span - ms) / lasted).clamp(0.0, 1.0);
            pixels += part * (pair[1].y - pair[0].y);
            ms += part * lasted;
        }
        (pixels, ms)
    }
}

#[cfg(test)]
mod tests {
    use super::{Button::*, *};

    /// The side of a cell on a phone.
    const UPRIGHT: f64 = 27.0;
    const ON_ITS_SIDE: f64 = 14.0;

    /// Stands in for a finger that starts at `x`, and makes straight movements of (dx, dy, ms).
    /// A screen reports it every 10 ms, but only while it moves.
    fn finger(cell: f64, x: f64, movements: &[(f64, f64, u32)]) -> Vec<Button> {
        let mut at = Touch { x, y: 0.0, time: 0.0 };
        let (mut gesture, mut buttons) = (Gesture::new(at, cell), Vec::new());
        for &(dx, dy, ms) in movements {
            let part = 10.0 / f64::from(ms);
            for _ in 0..ms / 10 {
                at = Touch { x: at.x + dx * part, y: at.y + dy * part, time: at.time + 10.0 };
                if (dx, dy) != (0.0, 0.0) {
                    buttons.extend(gesture.moved(at));
                }
            }
        }
        buttons.extend(gesture.lifted(at));
        buttons
    }

    #[test]
    fn a_drag_moves_a_cell_for_each_cell() {
        assert_eq!(finger(UPRIGHT, 0.0, &[(-86.0, 24.0, 300)]), [Left; 3]);
        assert_eq!(finger(UPRIGHT, 0.0, &[(8.0, 113.0, 900)]), [Soft; 4]);
    }

    #[test]
    fn a_flick_down_that_drifts_sideways_only_drops() {
        assert_eq!(finger(UPRIGHT, 0.0, &[(32.0, 216.0, 120), (0.0, 0.0, 20)]), [Drop]);
    }

    #[test]
    fn a_flick_up_holds() {
        assert_eq!(finger(UPRIGHT, 0.0, &[(0.0, -108.0, 100)]), [Hold]);
    }

    #[test]
    fn a_flick_drops_after_a_drag_or_a_rest() {
        let flick = (0.0, 70.0, 60);
        assert_eq!(finger(UPRIGHT, 0.0, &[(0.0, 90.0, 900), flick]).last(), Some(&Drop));
        assert_eq!(finger(UPRIGHT, 0.0, &[(0.0, 0.0, 900), flick]), [Drop]);
        assert_eq!(finger(UPRIGHT, 0.0, &[(0.0, 2.0, 900), flick]).last(), Some(&Drop));
        assert_eq!(finger(UPRIGHT, 0.0, &[(60.0, 0.0, 300), flick]), [Right, Right, Drop]);
    }

    #[test]
    fn a_quick_drag_that_stops_before_it_lifts_soft_drops_all_its_rows() {
        assert_eq!(finger(UPRIGHT, 0.0, &[(0.0, 220.0, 200), (0.0, 0.0, 150)]), [Soft; 8]);
    }

    #[test]
    fn a_gentle_drag_is_no_flick_however_small_the_well() {
        assert_eq!(finger(ON_ITS_SIDE, 0.0, &[(0.0, 60.0, 150)]), [Soft; 4]);
    }

    #[test]
    fn a_tap_turns_and_a_tap_on_the_left_turns_back() {
        assert_eq!(finger(ON_ITS_SIDE, 0.0, &[(8.0, 3.0, 80)]), [Cw]);
        assert_eq!(finger(UPRIGHT, -108.0, &[(0.0, 0.0, 80)]), [Ccw]);
        assert_eq!(finger(UPRIGHT, 0.0, &[(0.0, 0.0, 900)]), []);
    }
}
