//! How good a well is, and what a placement earns. Higher is better.

use fourfall_engine::{Clear, Kind, Spin};

use super::{supply::Supply, weights::Feature::*};
use crate::{Aim, Bitboard, Placement, Weights, finder::height};

pub type Heights = [i32; 10];

impl Weights {
    /// `dug` is how many of the rows cleared were garbage.
    #[inline(always)]
    pub(crate) fn placement(&self, kind: Kind, clear: Clear, dug: u32, is_tuck: bool) -> i32 {
        let for_rows = match (clear.spin, clear.rows) {
            (_, 0) => 0,
            (Spin::None, rows) | (Spin::Mini, rows @ 4) => {
                self[[Single, Double, Triple, Quad][usize::from(rows.min(4) - 1)]]
            }
            (Spin::Mini, _) => self[Mini],
            (Spin::Full, rows) => {
                self[[SpinSingle, SpinDouble, SpinTriple][usize::from(rows.min(3) - 1)]]
            }
        };
        let wastes_t = kind == Kind::T && (clear.spin != Spin::Full || clear.rows == 0);
        for_rows
            + self[RowSent] * i32::from(clear.attack())
            + self[Combo] * clear.combo.min(12) as i32
            + self[TWasted] * i32::from(wastes_t)
            + self[GarbageRow] * dug as i32
            + self[Tuck] * i32::from(is_tuck && clear.spin == Spin::None)
    }

    /// `lift` is the garbage that has risen or is about to, under what the board shows.
    #[inline(always)]
    pub(super) fn well(&self, mut board: Bitboard, supply: Supply, garbage: u8, lift: u8) -> i32 {
        let (hold, mut heights) = (supply.hold, board.0.map(|column| height(column) as i32));
        let top = heights.iter().fold(0, |top, &height| top.max(height)) + i32::from(lift);
        let mut score = self[Height] * top
            + self[Above6] * (top - 6).max(0)
            + self[Above10] * (top - 10).max(0)
            + self[Above15] * (top - 15).max(0);
        score += self[THeld] * i32::from(hold == Some(Kind::T))
            + self[IHeld] * i32::from(hold == Some(Kind::I));

        // A ready T-spin is judged by the well that it leaves, so its roof does not count against it.
        for _ in 0..u8::from(self[Slot2] != 0) * (1 + u8::from(hold == Some(Kind::T))) {
            let Some(slot) = t_slot(&board, &heights) else { break };
            let mut after = board;
            let rows = after.place(slot).count_ones();
            score += self[[Slot0, Slot1, Slot2, Slot3][rows.min(3) as usize]];
            if rows < 2 {
                break;
            }
            score += self[SlotWait] * supply.t_wait;
            (board, heights) = (after, after.0.map(|column| height(column) as i32));
        }
        if self.is_fitted {
            score += self.supply(supply) + self.finer(&board, &heights, garbage);
        } else if self.aim == Aim::Dig {
            score += self.uncovering(&board, garbage);
        }
        if self[Climbs] != 0 {
            score += self[Climbs] * climbs(&heights);
        }
        score + self.holes(&board, &heights) + self.surface(&board, &heights, supply.i_wait)
    }

    #[inline(always)]
    fn holes(&self, board: &Bitboard, heights: &Heights) -> i32 {
        let (columns, (under, holes)) = (board.0, holes_under(board, heights));
        let beside = |x: usize| under.get(x).copied().unwrap_or(u32::MAX);
        let row_changes = count(std::array::from_fn(|x| columns[x] ^ columns[(x + 1).min(9)]));
        let top = under.iter().fold(0, |top, rows| top | rows);
        let at_walls = (top & !columns[0]).count_ones() + (top & !columns[9]).count_ones();
        let score = self[RowChanges] * (row_changes + at_walls as i32);

        let rows = holes.iter().fold(0, |rows, holes| rows | holes);
        if rows == 0 {
            return score;
        }
        // An overhang is a hole that is open from the side, so a piece can be tucked into it.
        let overhangs =
            count(std::array::from_fn(|x| holes[x] & !(beside(x.wrapping_sub(1)) & beside(x + 1))));
        let cover = count(std::array::from_fn(|x| {
            let near = holes[x] << 1 | holes[x] << 2;
            columns[x] & (near | near << 2)
        }));
        score
            + self[Holes] * count(holes)
            + self[RowsWithHoles] * rows.count_ones() as i32
            + self[Overhangs] * overhangs
            + self[Cover] * cover
            + self[ColumnChanges] * count(std::array::from_fn(|x| holes[x] << 1 & columns[x]))
    }

    /// The lowest column is the well, kept for an I, and the surface is measured across it.
    #[inline(always)]
    fn surface(&self, Bitboard(columns): &Bitboard, heights: &Heights, i_wait: i32) -> i32 {
        let lowest = (0..10).fold(i32::MAX, |lowest, x| lowest.min(heights[x] << 4 | x as i32));
        let (well, floor) = ((lowest & 15) as usize, lowest >> 4);
        let mut rest = [0; 11];
        for x in 0..9 {
            rest[x + 1] = heights[x + usize::from(x >= well)];
        }
        (rest[0], rest[10]) = (32, 32);
        let (mut bumps, mut squares, mut pits) = (0, 0, 0);
        for x in 1..10 {
            let step = if x < 9 { (rest[x] - rest[x + 1]).abs() } else { 0 };
            bumps += step;
            squares += step * step;
            pits += (rest[x - 1].min(rest[x + 1]) - rest[x] - 1).max(0);
        }
        let others =
            (0..10).fold(u32::MAX, |full, x| full & if x == well { u32::MAX } else { columns[x] });
        let depth = others.unbounded_shr(floor as u32).trailing_ones().min(8) as i32;
        let for_place = match well {
            0 | 9 => self[WellAtEdge],
            1 | 8 => self[WellByEdge],
            _ => 0,
        };
        // A standing I is right of the middle, so fast falling makes a well on the left hard to fill.
        let rim = rest[well].min(rest[well + 1]) - floor;
        self[WellOnLeft] * i32::from(well < 3) * rim
            + self[WellTooDeep] * (rim - 4).max(0)
            + self[Rim] * rim
            + self[RimHigh] * i32::from(rim >= 3)
            + self[RimEven] * i32::from(rest[well] == rest[well + 1])
            + self[RimWait] * (rim - 2).clamp(0, 2) * i_wait
            + self[QuadReady] * i32::from(depth >= 4)
            + self[Bumps] * bumps
            + self[BumpsSquared] * squares
            + self[Pits] * pits
            + self[WellDepth] * depth
            + for_place
    }

    /// To reach a garbage row's hole, each row that covers it must be filled, and each row that
    /// covers a hole in those. This counts the cells that takes, for the top three garbage rows.
    #[inline(always)]
    fn uncovering(&self, board: &Bitboard, garbage: u8) -> i32 {
        let (columns, mut rows, mut score) = (board.0, 0, 0);
        for (y, feature) in (0..garbage).rev().zip([ToUncover1, ToUncover2, ToUncover3]) {
            rows = with_what_covers(board, rows | 1 << y);
            score += self[feature] * count(columns.map(|column| rows & !column));
        }
        let left = |x: usize| columns.get(x.wrapping_sub(1)).copied().unwrap_or(u32::MAX);
        score + self[GapsToUncover] * count(std::array::from_fn(|x| rows & !columns[x] & left(x)))
    }
}

/// By column, all the cells up to its top, and those of them that are empty.
#[inline(always)]
pub fn holes_under(Bitboard(columns): &Bitboard, heights: &Heights) -> ([u32; 10], [u32; 10]) {
    let under = heights.map(|height| 1u32.unbounded_shl(height as u32).wrapping_sub(1));
    (under, std::array::from_fn(|x| under[x] & !columns[x]))
}

/// These rows, each row that covers a gap in them, and so on up.
#[inline(always)]
pub fn with_what_covers(Bitboard(columns): &Bitboard, mut wanted: u32) -> u32 {
    let mut rows = 0;
    while wanted != rows {
        rows = wanted;
        for column in columns {
            let gaps = rows & !column;
            wanted |= column & (gaps | gaps.wrapping_neg());
        }
    }
    rows
}

/// The rows that a piece would have to go up, on its way from the middle to each wall.
#[inline(always)]
fn climbs(heights: &Heights) -> i32 {
    let leftwards = (0..4).map(|x| heights[x] - heights[x + 1]);
    let rightwards = (5..10).map(|x| heights[x] - heights[x - 1]);
    leftwards.chain(rightwards).map(|rise| rise.max(0)).sum()
}

/// Two columns to a word, which halves the work where there is no instruction for it.
#[inline(always)]
pub fn count(columns: [u32; 10]) -> i32 {
    let pair =
        |x: usize| (u64::from(columns[2 * x]) | u64::from(columns[2 * x + 1]) << 32).count_ones();
    (pair(0) + pair(1) + pair(2) + pair(3) + pair(4)) as i32
}

/// A roofed slot that a T can spin into from the sky, as a double or a triple would.
#[inline(always)]
fn t_slot(Bitboard(columns): &Bitboard, heights: &Heights) -> Option<Placement> {
    let from = |x: usize, y: i32| columns[x].unbounded_shr(y as u32);
    let at = |facing, x: usize, y: i32| {
        Some(Placement { kind: Kind::T, facing, x: x as u8, y: y as u8, spin: Spin::Full })
    };
    for middle in 1..9 {
        for (open, roofed) in [(middle - 1, middle + 1), (middle + 1, middle - 1)] {
            let is_solid = columns[roofed] & columns[roofed].wrapping_add(1) == 0;
            if is_solid {
                continue;
            }
            let y = heights[open] - 1;
            if heights[middle] <= y && from(roofed, y) & 0b111 == 0b101 {
                return at(2, middle - 1, y);
            }
            let y = heights[middle] - 3;
            if y >= 0
                && heights[open] <= y + 3
                && from(middle, y) == 0b101
                && from(roofed, y) & 0b11111 == 0b10000
            {
                return if roofed > middle { at(3, middle, y) } else { at(1, roofed, y) };
            }
        }
    }
    None
}
