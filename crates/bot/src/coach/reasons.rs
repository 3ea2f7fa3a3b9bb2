//! Why one placement is worse than another, as a fact about the two wells that they leave.

use fourfall_engine::Spin;
use serde::{Deserialize, Serialize};

use crate::{Bitboard, Placement, Position, finder::height};

/// Each number is how many more, or how many rows, than with the better placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    MissedSpin(u32),
    MissedQuad,
    CoveredWell,
    LeftHoles(u32),
    CoveredGarbage,
    NeedsIs(u32),
    StackedHigher(u32),
    /// Only between walls, where the combo is the game.
    BrokeCombo,
}

/// A [`Reason`] without its number, for counting mistakes of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReasonKind {
    MissedSpin,
    MissedQuad,
    CoveredWell,
    LeftHoles,
    CoveredGarbage,
    NeedsIs,
    StackedHigher,
    BrokeCombo,
}

impl Reason {
    /// The first that is true, if any is.
    pub(crate) fn between(
        position: &Position,
        played: Placement,
        better: Placement,
    ) -> Option<Self> {
        let (before, garbage) = (&Bitboard(position.columns), position.garbage);
        let [(own, own_rows), (other, other_rows)] =
            [played, better].map(|placement| position.stack_after(placement));
        let covers = |placement: Placement, column: Option<usize>| {
            column.is_some_and(|x| placement.columns()[x] != 0)
        };
        let only_played_covers =
            |column| own_rows == 0 && covers(played, column) && !covers(better, column);
        let garbage_hole = garbage
            .checked_sub(1)
            .and_then(|y| before.0.iter().position(|column| column >> y == 0));
        let more = |count: fn(&Bitboard) -> u32| count(&own).saturating_sub(count(&other));

        Some(if better.spin == Spin::Full && other_rows > 0 && played.spin != Spin::Full {
            Self::MissedSpin(other_rows)
        } else if position.walls && position.combo > 0 && other_rows > 0 && own_rows == 0 {
            Self::BrokeCombo
        } else if more(Bitboard::holes) > 0 && only_played_covers(ready_well(before)) {
            Self::CoveredWell
        } else if more(Bitboard::holes) > 0 && only_played_covers(garbage_hole) {
            Self::CoveredGarbage
        } else if more(Bitboard::holes) > 0 {
            Self::LeftHoles(more(Bitboard::holes))
        } else if other_rows == 4 && own_rows < 4 {
            Self::MissedQuad
        } else if shafts(&own) > 1 && more(shafts) > 0 {
            Self::NeedsIs(shafts(&own))
        } else {
            Self::StackedHigher(Some(more(Bitboard::height)).filter(|&rows| rows > 1)?)
        })
    }

    pub const fn kind(self) -> ReasonKind {
        match self {
            Self::MissedSpin(_) => ReasonKind::MissedSpin,
            Self::MissedQuad => ReasonKind::MissedQuad,
            Self::CoveredWell => ReasonKind::CoveredWell,
            Self::LeftHoles(_) => ReasonKind::LeftHoles,
            Self::CoveredGarbage => ReasonKind::CoveredGarbage,
            Self::NeedsIs(_) => ReasonKind::NeedsIs,
            Self::StackedHigher(_) => ReasonKind::StackedHigher,
            Self::BrokeCombo => ReasonKind::BrokeCombo,
        }
    }
}

/// Columns three or more rows below both neighbours, which only an I fills.
fn shafts(board: &Bitboard) -> u32 {
    let at = |x: usize| board.0.get(x).map_or(u32::BITS + 3, |&column| height(column));
    (0..10usize).filter(|&x| at(x.wrapping_sub(1)).min(at(x + 1)) >= at(x) + 3).count() as u32
}

/// An open column that is all that two or more rows lack.
fn ready_well(Bitboard(columns): &Bitboard) -> Option<usize> {
    let others = |well| (0..10).filter(|&x| x != well).fold(u32::MAX, |full, x| full & columns[x]);
    (0..10).find(|&x| others(x).unbounded_shr(height(columns[x])).trailing_ones() >= 2)
}
