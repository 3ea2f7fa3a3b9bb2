//! What one placement does to a well, as a player would see it.

use fourfall_engine::{Kind, Spin};

use super::cells::{Cells, slot};
use crate::{Bitboard, Finder, Placement, Position};

/// Its cells are where they were before any row was cleared.
#[derive(Clone, Copy)]
pub struct Effect {
    pub placement: Placement,
    /// The stack that it leaves, without any walls above it.
    pub stack: Bitboard,
    /// The rows that it clears, as bits.
    pub full: u32,
    /// Every hole that is left.
    pub holes: Cells,
    /// Those that were open to the sky before.
    pub covered: Cells,
    /// The holes that it went into.
    pub filled: Cells,
}

impl Effect {
    pub fn of(placement: Placement, position: &Position) -> Self {
        let mut stack = Bitboard(position.columns);
        let (old, full) = (Cells::holes(&stack), stack.place(placement));
        let stack = if position.walls { stack.between_walls() } else { stack };
        let holes = Cells::holes(&stack).before_clearing(full);
        let (covered, filled) = (holes - old, old & Cells::of(placement));
        Self { placement, stack, full, holes, covered, filled }
    }

    pub const fn rows(&self) -> u32 {
        self.full.count_ones()
    }

    pub fn is_t_spin(&self) -> bool {
        self.placement.kind == Kind::T && self.placement.spin == Spin::Full && self.full != 0
    }

    pub fn empties(&self) -> bool {
        self.stack == Bitboard::default()
    }

    /// Whether all that it covers is a T-spin's slot, or is opened by that spin.
    pub fn roofs_a_slot(&self, finder: &Finder) -> bool {
        let mut stack = self.stack;
        slot(finder, &stack).is_some_and(|(spin, rows)| {
            let covered = self.covered.after_clearing(self.full).after_clearing(stack.place(spin));
            rows >= 2 && (covered & Cells::holes(&stack)).is_empty()
        })
    }
}
