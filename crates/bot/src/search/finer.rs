//! The features that only fitted weights have. There are too many of them to tune by playing.

use std::array::from_fn;

use fourfall_engine::Kind;

use super::{
    judge::{Heights, count, holes_under, with_what_covers},
    supply::Supply,
    weights::Feature::*,
};
use crate::{Aim, Bitboard, Weights};

impl Weights {
    /// What it costs to stand this high for one piece, while garbage may come.
    #[inline(always)]
    pub(super) fn peril(&self, top: u32) -> i32 {
        let above = |row: u32| top.saturating_sub(row).pow(2) as i32;
        self[PerilAbove5] * above(5) + self[PerilAbove14] * above(14)
    }

    #[inline(always)]
    pub(super) fn supply(&self, Supply { hold, t_wait, i_wait }: Supply) -> i32 {
        self[OHeld] * i32::from(hold == Some(Kind::O))
            + self[SOrZHeld] * i32::from(matches!(hold, Some(Kind::S | Kind::Z)))
            + self[TWait] * t_wait
            + self[IWait] * i_wait
    }

    #[inline(always)]
    pub(super) fn finer(&self, board: &Bitboard, heights: &Heights, garbage: u8) -> i32 {
        let (under, holes) = holes_under(board, heights);
        let at = |x: usize| under.get(x).copied().unwrap_or(u32::MAX);
        // With two columns open beside it, any piece with a flat end can be slid in.
        let tuckable = count(from_fn(|x| {
            holes[x] & !((at(x.wrapping_sub(1)) | at(x.wrapping_sub(2))) & (at(x + 1) | at(x + 2)))
        }));
        let [a, b, _, c, d, e, f, _, g, h] = *heights;
        let rows_with_holes = holes.iter().fold(0, |rows, holes| rows | holes);
        self[Cells] * count(board.0)
            + self[Tuckable] * tuckable
            + self[Valley] * (a + b + g + h - c - d - e - f)
            + match self.aim {
                Aim::Dig => self.digging(board, rows_with_holes, garbage),
                _ => self.mending(board, rows_with_holes),
            }
    }

    /// The rows that must be filled to open each of the top garbage rows, and how hard that is.
    #[inline(always)]
    fn digging(&self, board: &Bitboard, rows_with_holes: u32, garbage: u8) -> i32 {
        let (mut rows, stack) = (0, u32::MAX.unbounded_shl(garbage.into()));
        let mut to_uncover = [0; 5];
        for (depth, own) in (1..).zip(&mut to_uncover) {
            rows = with_what_covers(board, rows | garbage.checked_sub(depth).map_or(0, |y| 1 << y));
            *own = rows & stack;
        }
        let [first, second, third, fourth, fifth] = to_uncover;
        self[GarbageLeft] * i32::from(garbage)
            + self[ToUncover1] * empty_in(board, first)
            + self[ToUncover2] * empty_in(board, second)
            + self[ToUncover3] * empty_in(board, third)
            + self[ToUncover4] * empty_in(board, fourth)
            + self[ToUncover5] * empty_in(board, fifth)
            + self[RowsToUncover1] * first.count_ones() as i32
            + self[RowsToUncover2] * second.count_ones() as i32
            + self[Narrows1] * narrows_in(board, first)
            + self[Narrows3] * narrows_in(board, third)
            + self[HoledToUncover] * (third & rows_with_holes).count_ones() as i32
    }

    /// The rows that must be filled to open every hole.
    #[inline(always)]
    fn mending(&self, board: &Bitboard, rows_with_holes: u32) -> i32 {
        if rows_with_holes == 0 {
            return 0;
        }
        let rows = with_what_covers(board, rows_with_holes);
        self[AnyHole]
            + self[ToMend] * empty_in(board, rows)
            + self[RowsToMend] * rows.count_ones() as i32
            + self[NarrowsToMend] * narrows_in(board, rows & !rows_with_holes)
    }
}

#[inline(always)]
fn empty_in(Bitboard(columns): &Bitboard, rows: u32) -> i32 {
    count(from_fn(|x| rows & !columns[x]))
}

/// Gaps that are one cell wide.
#[inline(always)]
fn narrows_in(Bitboard(columns): &Bitboard, rows: u32) -> i32 {
    let at = |x: usize| columns.get(x).copied().unwrap_or(u32::MAX);
    count(from_fn(|x| rows & !columns[x] & at(x.wrapping_sub(1)) & at(x + 1)))
}
