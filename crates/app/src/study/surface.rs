//! The top of a stack.

use fourfall_bot::{Bitboard, about_centre};
use fourfall_engine::{Cell, Kind, Piece, Well};

/// Each column's height.
#[derive(Clone, Copy)]
pub struct Surface([i8; 10]);

/// No piece but an I fills the foot of a step this high and reaches its top.
const CLIFF: u8 = 3;

impl Surface {
    pub fn of(well: &Well) -> Self {
        Self(Bitboard::of(well).heights().map(|height| height as i8))
    }

    pub const fn covers(self, (x, y): Cell) -> bool {
        y < self.0[x as usize]
    }

    /// The open cells that a piece would shut in below it.
    pub fn covered_by(self, piece: Piece) -> Vec<Cell> {
        let cells = piece.cells();
        let lowest = cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y - 1)));
        lowest.flat_map(|(x, y)| (self.0[x as usize]..y).map(move |below| (x, below))).collect()
    }

    /// High steps between neighbouring columns. The lowest column is left out, as a well for quads.
    pub fn cliffs(self) -> u8 {
        let mut heights = self.0.to_vec();
        heights.remove((0..heights.len()).min_by_key(|&x| heights[x]).unwrap_or(0));
        heights.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) >= CLIFF).count() as u8
    }

    /// Whether such a piece can lie on it, some way up, with no gap below.
    pub fn has_a_place_for(self, kind: Kind) -> bool {
        let lies_at = |cells: [Cell; 4], column: i8| {
            let lowest = cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y - 1)));
            let mut lifts = lowest.map(|(x, y)| Some(self.0.get((column + x) as usize)? - y));
            lifts.next().flatten().is_some_and(|first| lifts.all(|lift| lift == Some(first)))
        };
        (0..4).any(|turns| (0..Well::WIDTH).any(|x| lies_at(about_centre(kind, turns), x)))
    }
}
