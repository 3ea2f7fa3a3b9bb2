//! What a lock counts as, and its points.

use serde::{Deserialize, Serialize};

use crate::{Rules, Sending, Spins};

/// What a lock did. It may have cleared no rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// Rows cleared.
    pub rows: u8,
    /// Whether it was a spin.
    pub spin: Spin,
    /// It is difficult, and so was the clear before it.
    pub back_to_back: bool,
    /// Clearing pieces in a row, this one included.
    pub combo: u32,
    /// The well is now empty.
    pub emptied: bool,
    /// Back-to-backs in a row, this one included.
    pub chain: u32,
    /// The part of its [attack](Self::attack) that is for breaking a chain.
    pub surge: u8,
    pub(super) own_attack: u8,
    /// Master's combo.
    pub(super) multiplier: u32,
}

/// The kind of a spin. It is serialised as `none`, `mini` or `full`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// Not a spin.
    None,
    /// A T-spin mini or, where [all pieces spin](Spins::All), any piece that is wedged.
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

/// A [`Streak`], with all else that some rule set carries from one lock to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Momentum {
    /// The combo, and whether the last clear was difficult.
    pub streak: Streak,
    /// Back-to-backs in a row so far.
    pub chain: u32,
    /// The rows of this combo, less one for each clear.
    extra_rows: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    ByRows([u32; 4]),
    Modern,
    Retro,
    Master,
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

impl Momentum {
    /// For a game that has this `streak`, and a `chain` of so many back-to-backs.
    pub const fn new(streak: Streak, chain: u32) -> Self {
        Self { streak, chain, extra_rows: 0 }
    }

    /// Judges a lock that cleared so many `rows`, and carries the streak on or breaks it.
    /// `emptied` is whether it left the well empty, and `dug` whether it cleared any garbage.
    #[inline]
    pub fn lock(&mut self, rules: &Rules, rows: u8, spin: Spin, emptied: bool, dug: bool) -> Clear {
        let (mut back_to_back, mut surge) = (false, 0);
        if rows == 0 {
            (self.streak.combo, self.extra_rows) = (0, 0);
        } else {
            let by_emptying = emptied && rules.sending == Sending::League;
            let difficult = rows == 4 || spin != Spin::None || by_emptying;
            back_to_back = difficult && self.streak.back_to_back;
            surge = if difficult { 0 } else { rules.surge(self.chain) };
            *self = Self {
                streak: Streak {
                    combo: self.streak.combo.saturating_add(1),
                    back_to_back: difficult,
                },
                chain: if back_to_back { self.chain.saturating_add(1) } else { 0 },
                extra_rows: self.extra_rows + u32::from(rows - 1),
            };
        }
        let (combo, chain, multiplier) = (self.streak.combo, self.chain, 1 + 2 * self.extra_rows);
        let own_attack = 0;
        let clear = Clear {
            rows,
            spin,
            back_to_back,
            combo,
            emptied,
            chain,
            surge,
            own_attack,
            multiplier,
        };
        Clear { own_attack: rules.rows_sent(clear, dug), ..clear }
    }
}

impl Rules {
    /// The points for a lock that took the level from `before` to `after`.
    pub(crate) fn points(&self, clear: Clear, [before, after]: [u32; 2], soft_rows: u32) -> u64 {
        let (before, after, soft_rows) =
            (u64::from(before), u64::from(after), u64::from(soft_rows));
        let by_rows = |points: [u32; 4]| match clear.rows {
            0 => 0,
            // Only a setup with full rows in it, which no replay may have, could clear more than 4.
            rows => u64::from(points[usize::from(rows.min(4)) - 1]),
        };
        match self.scoring {
            Scoring::ByRows(points) => by_rows(points),
            Scoring::Modern => self.modern_points(clear) * before,
            Scoring::Retro => by_rows([40, 100, 300, 1200]) * (after + 1) + soft_rows,
            Scoring::Master => {
                let rows = u64::from(clear.rows);
                let for_emptying = if clear.emptied { 4 } else { 1 };
                let for_each_row = (before + rows).div_ceil(4) + soft_rows;
                for_each_row * rows * u64::from(clear.multiplier) * for_emptying
            }
        }
    }

    fn modern_points(&self, clear: Clear) -> u64 {
        let rows = usize::from(clear.rows.min(4));
        let for_rows: u64 = match clear.spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini if self.spins == Spins::All => [100, 200, 400, 800, 800],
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
        for_rows + for_emptying + for_combo
    }

    /// The points for each row of a soft drop, as it goes. A hard drop scores twice that.
    pub(crate) fn points_per_row_dropped(&self) -> u64 {
        u64::from(self.scoring == Scoring::Modern)
    }
}
