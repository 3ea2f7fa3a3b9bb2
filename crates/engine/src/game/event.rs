//! What a game reports. Sound, animation and figures all hang off these.

use alloc::boxed::Box;

use crate::{Button, Clear, Piece, Well};

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece came into play, from the queue or from hold.
    Appeared(Piece),
    /// A button went down, whether or not that did anything.
    Pressed(Button),
    /// The piece moved sideways.
    Shifted,
    /// The piece turned.
    Turned,
    /// The piece fell a row by itself.
    Fell,
    /// The piece was soft-dropped, by one row or more.
    SoftDropped,
    /// The piece came to rest.
    Landed,
    /// The piece was put aside.
    Held,
    /// The piece was hard-dropped. It locks at the same instant.
    #[non_exhaustive]
    HardDropped {
        /// Where it landed.
        piece: Piece,
        /// How far it went.
        rows: u8,
    },
    /// The piece joined the well.
    #[non_exhaustive]
    Locked {
        /// Where.
        piece: Piece,
        /// The well just before.
        before: Box<Well>,
        /// What it cleared.
        clear: Clear,
        /// What that scored.
        points: u64,
        /// Its attack, less the rows that it cancelled.
        sent: u8,
        /// The same rows as separate attacks, each with its own hole. Only a surge has several.
        attacks: [u8; 4],
    },
    /// The level went up or, where it rises with every piece, passed a hundred.
    LevelRose,
    /// So many garbage rows came in from below.
    GarbageRose(u8),
    /// The well was lost in a mode that never ends, and was emptied.
    WellEmptied,
    /// The game is over.
    Ended(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The mode's goal was reached.
    Won,
    /// The well overflowed.
    Lost,
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// A piece had no room to appear.
    NoRoom,
    /// A piece locked wholly above the well, and cleared nothing.
    LockedAbove,
    /// Garbage pushed a cell above the top row.
    PushedOut,
}
