//! Sets of cells, and the ones that a player sees in a well: holes, shafts and slots.

use std::ops::{BitAnd, BitOr, Range, Sub};

use fourfall_engine::{Cell, Kind, Spin};

use crate::{Bitboard, Finder, Placement, finder::height};

/// Each column's cells as bits, from the floor up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub [u32; 10]);

impl Cells {
    pub fn of(placement: Placement) -> Self {
        Self(placement.columns())
    }

    /// Of one column, the rows from `bottom` up to just under `top`.
    pub fn column(x: usize, bottom: u32, top: u32) -> Self {
        Self(std::array::from_fn(|at| if at == x { below(top) & !below(bottom) } else { 0 }))
    }

    /// Of these columns, this row and all above it.
    pub fn above(columns: Range<usize>, row: u32) -> Self {
        Self(std::array::from_fn(|x| if columns.contains(&x) { !below(row) } else { 0 }))
    }

    /// Empty cells with something above them.
    pub fn holes(board: &Bitboard) -> Self {
        Self(board.0.map(|column| below(height(column)) & !column))
    }

    /// The holes that no way leads to, from above or from the side.
    pub fn sealed(board: &Bitboard) -> Self {
        let mut sealed = Self::holes(board);
        loop {
            let open = |x: usize| board.0.get(x).map_or(0, |column| !column & !sealed.0[x]);
            let beside = |x: usize| open(x.wrapping_sub(1)) | open(x + 1) | open(x) >> 1;
            let reached = sealed & Self(std::array::from_fn(beside));
            if reached.is_empty() {
                return sealed;
            }
            sealed = sealed - reached;
        }
    }

    /// Columns three or more rows below both neighbours, which only an I fills.
    pub fn shafts(board: &Bitboard) -> Self {
        let at = |x: usize| board.0.get(x).map_or(u32::MAX, |&column| height(column));
        Self(std::array::from_fn(|x| {
            let rim = at(x.wrapping_sub(1)).min(at(x + 1));
            if rim >= at(x) + 3 { below(rim) & !below(at(x)) } else { 0 }
        }))
    }

    /// Where they are once these rows have been cleared.
    pub fn after_clearing(self, rows: u32) -> Self {
        let mut cells = Bitboard(self.0);
        cells.remove_rows(rows);
        Self(cells.0)
    }

    /// Where they were before these rows were cleared.
    pub fn before_clearing(mut self, mut rows: u32) -> Self {
        while rows != 0 {
            let under = below(rows.trailing_zeros());
            self.0 = self.0.map(|column| column & under | (column & !under) << 1);
            rows &= rows - 1;
        }
        self
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 10]
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    /// How many columns have any.
    pub fn width(self) -> u32 {
        self.0.iter().filter(|&&column| column != 0).count() as u32
    }

    pub fn list(self) -> Vec<Cell> {
        let all = (0..10).flat_map(|x| (0..32).map(move |y| (x, y)));
        all.filter(|&(x, y)| self.0[x as usize] >> y & 1 == 1).collect()
    }
}

/// The rows under this one, as bits.
pub const fn below(row: u32) -> u32 {
    !u32::MAX.unbounded_shl(row)
}

/// The T-spin that clears the most rows, if one clears any, and how many.
pub fn slot(finder: &Finder, board: &Bitboard) -> Option<(Placement, u32)> {
    let mut best = None;
    finder.places_at_leisure(Kind::T, board, false).for_each(|placement| {
        if placement.spin == Spin::Full {
            let rows = { *board }.place(placement).count_ones();
            if rows > best.map_or(0, |(_, most)| most) {
                best = Some((placement, rows));
            }
        }
    });
    best
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|x| self.0[x] & other.0[x]))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|x| self.0[x] | other.0[x]))
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|x| self.0[x] & !other.0[x]))
    }
}
