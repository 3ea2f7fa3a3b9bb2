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
}
