//! What to do with the piece in play, as plain data.

use fourfall_engine::{Cell, Kind, Piece, Spin};
use serde::{Deserialize, Serialize};

use crate::Placement;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Whether to hold first.
    pub hold: bool,
    pub cells: [Cell; 4],
    /// These two are places in the engine's lists.
    kind: u8,
    spin: u8,
}

impl Choice {
    pub fn of(placement: Placement, hold: bool) -> Self {
        let Placement { kind, spin, .. } = placement;
        Self { hold, cells: placement.cells(), kind: kind as u8, spin: spin as u8 }
    }

    pub fn locked(piece: Piece, spin: Spin, hold: bool) -> Self {
        Self { hold, cells: piece.cells(), kind: piece.kind() as u8, spin: spin as u8 }
    }

    pub const fn kind(self) -> Kind {
        Kind::ALL[self.kind as usize]
    }

    pub const fn spin(self) -> Spin {
        SPINS[self.spin as usize]
    }
}

/// From the least to the most.
pub const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
