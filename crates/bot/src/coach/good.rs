//! Moves that deserve a word.

use serde::{Deserialize, Serialize};

use super::{effect::Effect, plan::LONG_COMBO};
use crate::{Bitboard, Decision, Placement};

/// A stack that reaches this row, with its meter, is in danger.
pub const DANGER: u32 = 16;
/// An escape lasts for so many pieces.
const REPRIEVE: usize = 10;

/// The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Good {
    /// It filled a hole from the side.
    Tuck,
    /// A T-spin of so many rows.
    Spin(u32),
    /// The last clear of so many in a row.
    Combo(u32),
    /// It brought the stack down out of danger.
    Escape,
    PerfectClear,
}

impl Good {
    /// `line` is the placement and those after it.
    pub(super) fn of(decision: &Decision, line: &[Placement]) -> Option<Self> {
        let position = &decision.position;
        let played = Effect::of(*line.first()?, position);
        let (meter, combo) = (u32::from(position.incoming), position.combo + 1);
        let escapes = decision.height() >= DANGER
            && played.stack.height() + meter < DANGER
            && decision.hindsight.outlives(REPRIEVE);
        let next = position.after(played.placement).zip(line.get(1));
        let goes_on = next.is_some_and(|(after, &next)| Bitboard(after.columns).place(next) != 0);
        Some(if played.empties() {
            Self::PerfectClear
        } else if escapes {
            Self::Escape
        } else if played.rows() > 0 && combo >= LONG_COMBO && !goes_on {
            Self::Combo(combo)
        } else if played.is_t_spin() {
            Self::Spin(played.rows())
        } else if !played.filled.is_empty() && played.covered.is_empty() {
            Self::Tuck
        } else {
            return None;
        })
    }
}
