//! What a lock is worth: points, and rows sent in Versus.

use serde::{Deserialize, Serialize};

use crate::{Kind, Piece, Rules, Well, rules::Scoring};

/// What a lock did. It may have cleared no rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// Rows cleared.
    pub rows: u8,
    /// Whether it was a T-spin.
    pub spin: Spin,
    /// It is difficult, and so was the clear before it.
    pub back_to_back: bool,
    /// Clearing pieces in a row, this one included.
    pub combo: u32,
    /// The well is now empty.
    pub emptied: bool,
}

/// The kind of a T-spin. It is serialised as `none`, `mini` or `full`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// Not a T-spin.
    None,
    /// A T-spin mini.
    Mini,
    /// A full T-spin.
    Full,
}

/// What one clear hands on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Clearing pieces in a row so far.
    pub combo: u32,
    /// Whether the last clear was difficult.
    pub back_to_back: bool,
}

/// A game's running totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// The level now.
    pub level: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows cleared that had garbage in them.
    pub dug: u32,
}

impl Streak {
    /// Judges a lock that cleared so many `rows`, and carries the streak on or breaks it.
    /// `emptied` is whether it left the well empty.
    #[inline]
    pub fn lock(&mut self, rows: u8, spin: Spin, emptied: bool) -> Clear {
        let difficult = rows == 4 || (rows > 0 && spin != Spin::None);
        let back_to_back = difficult && self.back_to_back;
        *self = match rows {
            0 => Self { combo: 0, ..*self },
            _ => Self { combo: self.combo.saturating_add(1), back_to_back: difficult },
        };
        Clear { rows, spin, back_to_back, combo: self.combo, emptied }
    }
}

impl Clear {
    /// The rows that it sends in Versus, before any cancel.
    #[inline]
    pub fn attack(self) -> u8 {
        if self.emptied {
            return 10;
        }
        let for_rows = match self.spin {
            Spin::None => [0, 0, 1, 2, 4],
            Spin::Mini => [0, 0, 1, 0, 0],
            Spin::Full => [0, 2, 4, 6, 0],
        };
        let for_combo = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        for_rows[usize::from(self.rows.min(4))]
            + u8::from(self.back_to_back)
            + for_combo[self.combo.min(12) as usize]
    }
}

impl Rules {
    /// The points for a lock, at the level from before it.
    pub(crate) fn points(&self, clear: Clear, level: u32) -> u64 {
        // Only a setup with full rows in it, which no replay may have, could clear more than 4.
        let rows = usize::from(clear.rows.min(4));
        if let Scoring::ByRows(points) = self.scoring {
            return if rows == 0 { 0 } else { points[rows - 1].into() };
        }
        let for_rows: u64 = match clear.spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 0, 0],
            Spin::Full => [400, 800, 1200, 1600, 0],
        }[rows];
        let for_rows = if clear.back_to_back { for_rows * 3 / 2 } else { for_rows };
        let for_emptying = match (clear.emptied, rows, clear.back_to_back) {
            (false, ..) => 0,
            (true, 4, true) => 3200,
            (true, ..) => [0, 800, 1200, 1800, 2000][rows],
        };
        let for_combo = 50 * u64::from(clear.combo.saturating_sub(1));
        (for_rows + for_emptying + for_combo) * u64::from(level)
    }

    /// The points for each row of a soft drop. A hard drop scores twice that.
    pub(crate) fn points_per_row_dropped(&self) -> u64 {
        u64::from(self.scoring == Scoring::Modern)
    }

    /// What a piece that has just turned would score as. `by_last_kick` is for quarter turns.
    pub(crate) fn spin(&self, piece: Piece, by_last_kick: bool, well: &Well) -> Spin {
        if self.scoring != Scoring::Modern || piece.kind() != Kind::T {
            return Spin::None;
        }
        let filled = piece.corners().map(|corner| well.get(corner).is_some());
        let beside_its_point = filled[0] && filled[1];
        match filled.iter().filter(|&&filled| filled).count() {
            ..3 => Spin::None,
            _ if beside_its_point || by_last_kick => Spin::Full,
            _ => Spin::Mini,
        }
    }
}
