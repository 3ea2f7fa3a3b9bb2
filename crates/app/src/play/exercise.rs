//! A drill or a step of a lesson, and how the player is doing at it.

use fourfall_bot::{Drill, Puzzle};

use crate::profile::saved::v2;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// The lesson's id, and which of its steps this is.
    pub lesson: Option<(String, usize)>,
    /// Whether the player is shown where the pieces go, without asking.
    pub is_outlined: bool,
    /// A bit for each piece that was taken back or undone, or had a hint.
    pub slips: u32,
    /// Whether this try is in its drill's success rate already.
    pub is_counted: bool,
}

impl Exercise {
    pub const fn new(puzzle: Puzzle, is_outlined: bool) -> Self {
        Self { puzzle, lesson: None, is_outlined, slips: 0, is_counted: false }
    }

    /// Three bags.
    pub const fn finesse() -> Self {
        Self::new(Puzzle { drill: Drill::Finesse, pieces: 21 }, true)
    }

    /// Of its pieces, once so many are placed.
    pub fn left_after(&self, placed: u32) -> u8 {
        self.puzzle.pieces.saturating_sub(placed.try_into().unwrap_or(u8::MAX))
    }

    /// The pieces that were right first time.
    pub const fn score(&self) -> u8 {
        self.puzzle.pieces.saturating_sub(self.slips.count_ones() as u8)
    }

    /// Whether the player has a way to find, and so would like to hear that they are still on it.
    pub const fn can_go_astray(&self) -> bool {
        !self.is_outlined && !matches!(self.puzzle.drill, Drill::Clean | Drill::Flat)
    }
}

impl From<v2::Exercise> for Exercise {
    fn from(saved: v2::Exercise) -> Self {
        let v2::Exercise { goal, pieces, lesson, is_outlined, slips, is_counted } = saved;
        Self {
            puzzle: Puzzle { drill: goal.into(), pieces },
            lesson,
            is_outlined,
            slips,
            is_counted,
        }
    }
}

impl From<Exercise> for v2::Exercise {
    fn from(Exercise { puzzle, lesson, is_outlined, slips, is_counted }: Exercise) -> Self {
        let (goal, pieces) = (puzzle.drill.into(), puzzle.pieces);
        Self { goal, pieces, lesson, is_outlined, slips, is_counted }
    }
}
