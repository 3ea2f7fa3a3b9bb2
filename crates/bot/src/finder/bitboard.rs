//! The well as bits, and a piece's place in it.

use std::ops::Range;

use fourfall_engine::{Cell, Kind, Spin, Well};

use super::MODERN;

/// By kind and facing, a piece's cells as bits, with 15 empty columns before them and enough after.
static COLUMNS: [[[u32; 25]; 4]; 7] = include!(concat!(env!("OUT_DIR"), "/columns.rs"));

const BETWEEN_WALLS: Range<usize> = 3..7;

/// Each column from the floor up. Nothing that a piece can reach is higher than these 32 rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub [u32; 10]);

/// Where a piece locks. `x` and `y` are the bottom-left corner of the box round its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub kind: Kind,
    /// As Modern rules count it, whatever the rules are.
    pub facing: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Placement {
    /// Sorted by x and then y, as the engine's are.
    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        let shape = MODERN[self.kind as usize].cells[usize::from(self.facing & 3)];
        shape.map(|(x, y)| (x + self.x as i8, y + self.y as i8))
    }

    /// Whether both fill the same cells with the same spin, whichever way they face.
    pub(crate) fn is_same(self, other: Self) -> bool {
        self.cells() == other.cells() && self.spin == other.spin
    }

    /// Its cells as a board's columns, which is one load and one shift of them all.
    #[inline(always)]
    pub(crate) fn columns(self) -> [u32; 10] {
        let padded = &COLUMNS[self.kind as usize][usize::from(self.facing & 3)];
        std::array::from_fn(|x| padded[x + 15 - usize::from(self.x & 15)] << (self.y & 31))
    }
}

impl Bitboard {
    pub fn of(well: &Well) -> Self {
        let column =
            |x| (0..32).fold(0, |bits, y| bits | u32::from(well.get((x as i8, y)).is_some()) << y);
        Self(std::array::from_fn(column))
    }

    /// Adds a piece and clears the full rows, which it gives as bits.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement) -> u32 {
        let piece = placement.columns();
        self.0 = std::array::from_fn(|x| self.0[x] | piece[x]);
        let full = self.0.iter().fold(u32::MAX, |full, column| full & column);
        self.remove_rows(full);
        full
    }

    #[inline(always)]
    pub(crate) fn remove_rows(&mut self, mut rows: u32) {
        while rows != 0 {
            let below = (1 << rows.ilog2()) - 1;
            self.0 = self.0.map(|column| column & below | (column >> 1) & !below);
            rows &= below;
        }
    }

    /// With walls up to the top of the visible rows, as the engine mends them after a clear.
    pub(crate) fn walled(self) -> Self {
        self.with_walls(|column| column | !(u32::MAX << Well::VISIBLE))
    }

    /// With the walls cut down to what is between them, so that it is judged as any stack is.
    pub(crate) fn between_walls(self) -> Self {
        let top = height(self.0[BETWEEN_WALLS].iter().fold(0, |any, column| any | column));
        self.with_walls(|_| !u32::MAX.unbounded_shl(top))
    }

    fn with_walls(self, wall: impl Fn(u32) -> u32) -> Self {
        Self(std::array::from_fn(|x| {
            if BETWEEN_WALLS.contains(&x) { self.0[x] } else { wall(self.0[x]) }
        }))
    }

    /// Empty cells with something above them.
    pub fn holes(&self) -> u32 {
        self.0.iter().map(|&column| height(column) - column.count_ones()).sum()
    }

    pub fn heights(&self) -> [u32; 10] {
        self.0.map(height)
    }

    #[inline]
    pub fn height(&self) -> u32 {
        height(self.0.iter().fold(0, |any, column| any | column))
    }
}

#[inline]
pub const fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

/// A piece's sorted cells as other programs give them: about its centre, which is the second cell
/// of its bottom row or an O's first, after so many quarter turns clockwise.
pub fn about_centre(kind: Kind, quarters: u8) -> [Cell; 4] {
    let mut cells = kind.shape().map(|(x, y)| (x - i8::from(kind != Kind::O), y));
    for _ in 0..quarters {
        cells = cells.map(|(x, y)| (y, -x));
    }
    cells.sort_unstable();
    cells
}

/// How many of these rows are garbage, which is the lowest so many.
#[inline]
pub const fn garbage_among(rows: u32, garbage: u8) -> u8 {
    (rows & !u32::MAX.unbounded_shl(garbage as u32)).count_ones() as u8
}
