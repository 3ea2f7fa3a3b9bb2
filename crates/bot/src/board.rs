//! The well as bits, and a piece's place in it.

use fourfall_engine::{Cell, Kind, Spin, Well};

use crate::finder::TABLES;

/// Each column from the floor up. Nothing that a piece can reach is higher than these 32 rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(pub [u32; 10]);

/// Where a piece locks. `x` and `y` are the bottom-left corner of the box round its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub kind: Kind,
    pub facing: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Placement {
    /// Sorted by x and then y, as the engine's are.
    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        // A facing has the same cells under every rule set.
        let shape = TABLES[0][self.kind as usize].cells[usize::from(self.facing & 3)];
        shape.map(|(x, y)| (x + self.x as i8, y + self.y as i8))
    }
}

impl Board {
    pub fn of(well: &Well) -> Self {
        let column =
            |x| (0..32).fold(0, |bits, y| bits | u32::from(well.get((x as i8, y)).is_some()) << y);
        Self(std::array::from_fn(column))
    }

    /// Adds cells and clears the full rows, which it gives as bits.
    #[inline]
    pub fn place(&mut self, cells: [Cell; 4]) -> u32 {
        for (x, y) in cells {
            self.0[x as usize] |= 1u32.unbounded_shl(y as u32);
        }
        let full = self.0.iter().fold(u32::MAX, |full, column| full & column);
        let mut left = full;
        while left != 0 {
            let below = (1 << left.ilog2()) - 1;
            self.0 = self.0.map(|column| column & below | (column >> 1) & !below);
            left &= below;
        }
        full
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
