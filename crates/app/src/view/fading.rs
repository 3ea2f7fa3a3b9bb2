//! A stack that fades from sight. The engine leaves that to whoever draws the game.

use fourfall_engine::{Cell, Event, Ms, Well};

use super::Scene;

/// The cells of the pieces in the well, each with the time at which it locked.
#[derive(Clone, Debug, Default)]
pub struct Fading {
    cells: Vec<(Cell, Ms)>,
    /// As they stood with the last full rows still in, which a wait after a clear shows.
    before_clear: Vec<(Cell, Ms)>,
}

/// A piece dims in so many steps before it goes, each so long.
const STEPS: Ms = 5;
const STEP: Ms = 80;

impl Fading {
    pub fn follow(&mut self, at: Ms, event: &Event) {
        match event {
            Event::Locked { piece, before, clear, .. } => {
                self.cells.extend(piece.cells().map(|cell| (cell, at)));
                if clear.rows > 0 {
                    let mut well = (**before).clone();
                    well.add(*piece);
                    self.clear_full_rows(&well);
                }
            }
            &Event::GarbageRose(rows) => {
                self.cells.iter_mut().for_each(|((_, y), _)| *y += rows as i8);
            }
            Event::WellEmptied => self.cells.clear(),
            _ => {}
        }
    }

    /// Takes out each piece that locked `after` ms ago or more, and the ghost, which would give
    /// them away.
    pub fn hide(&self, scene: &mut Scene, has_full_rows: bool, now: Ms, after: Ms) {
        scene.ghost = None;
        for &(cell, locked) in if has_full_rows { &self.before_clear } else { &self.cells } {
            match steps_left(locked + after - now) {
                0 => scene.well.set(cell, None),
                STEPS => {}
                left => scene.dimmed.push((cell, (100 - 100 * left / STEPS) as u8)),
            }
        }
    }

    /// When a piece next dims or goes.
    pub fn next_change(&self, now: Ms, after: Ms) -> Option<Ms> {
        let ends = self.cells.iter().map(|&(_, locked)| locked + after).filter(|&end| end > now);
        ends.map(|end| end - (steps_left(end - now) - 1) * STEP).min()
    }

    fn clear_full_rows(&mut self, well: &Well) {
        self.before_clear.clone_from(&self.cells);
        for full in (0..well.height()).rev().filter(|&y| well.is_full(y)) {
            self.cells.retain(|&((_, y), _)| y != full);
            self.cells.iter_mut().for_each(|((_, y), _)| *y -= i8::from(*y > full));
        }
    }
}

fn steps_left(ms_left: Ms) -> Ms {
    ((ms_left + STEP - 1) / STEP).clamp(0, STEPS)
}
