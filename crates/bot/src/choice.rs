//! What to do with the piece in play, as plain data.

use fourfall_engine::{Cell, Kind, Piece, Spin};
use serde::{Deserialize, Serialize};

use crate::Placement;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Whether to hold first.
    pub hold: bool,
    pub cells: [Cell; 4],
    pub kind: Kind,
    pub spin: Spin,
}

impl Choice {
    pub fn of(placement: Placement, hold: bool) -> Self {
        Self { hold, cells: placement.cells(), kind: placement.kind, spin: placement.spin }
    }

    pub fn locked(piece: Piece, spin: Spin, hold: bool) -> Self {
        Self { hold, cells: piece.cells(), kind: piece.kind(), spin }
    }

    /// `None` if it is under the floor, or higher than the bot sees.
    pub(crate) fn placement(self) -> Option<Placement> {
        let Self { cells, kind, spin, .. } = self;
        let bottom = cells.iter().map(|&(_, y)| y).min().filter(|y| (0..=28).contains(y))?;
        let (x, y) = (cells[0].0 as u8, bottom as u8);
        let facings = (0..4).map(|facing| Placement { kind, facing, x, y, spin });
        facings.into_iter().find(|placement| placement.cells() == cells)
    }
}
