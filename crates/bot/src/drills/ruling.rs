//! The one judge of lessons, drills and their puzzles. The game asks it about each piece that is
//! played, and the solver about each that it tries, so the two cannot disagree.

use fourfall_engine::{Clear, Spin};
use serde::{Deserialize, Serialize};

use crate::{Bitboard, Choice, Opening};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    /// A double or a triple.
    TSpin,
    /// Clear every garbage row.
    Dig,
    PerfectClear,
    Opener(Opening),
    /// Place every piece without making a hole.
    Clean,
    /// The same, and with no cliff.
    Flat,
    /// Clear four rows at once, without making a hole on the way.
    Quad,
    /// Clear with every piece.
    Combo,
    /// Empty the meter before any of it rises.
    Cancel,
    /// Put every piece in its outline, with the fewest keys.
    Finesse,
}

/// A piece that has locked, and how it has left things.
pub struct Lock<'a> {
    pub played: Choice,
    pub clear: Clear,
    pub before: &'a Bitboard,
    pub after: &'a Bitboard,
    /// Garbage rows in the well, and in the meter.
    pub garbage: u8,
    pub incoming: u8,
    /// The pieces that may still follow it.
    pub left: u8,
    /// Only finesse minds these two.
    pub missed_outline: bool,
    pub wasted_keys: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Met,
    GoesOn,
    /// The piece is taken back.
    Refused(Foul),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foul {
    NotThere,
    TooManyKeys,
    Hole,
    Cliff,
    NoClear,
    NoSpin,
    /// It was the last piece, and has not done it.
    Short,
}

/// In a flat stack, no column is more than so many rows above the next.
const STEEPEST: u32 = 2;

impl Drill {
    pub fn rule(self, lock: &Lock) -> Ruling {
        match self.foul(lock) {
            Some(foul) => Ruling::Refused(foul),
            None if self.is_met(lock) => Ruling::Met,
            None if lock.left == 0 => Ruling::Refused(Foul::Short),
            None => Ruling::GoesOn,
        }
    }

    fn foul(self, lock: &Lock) -> Option<Foul> {
        match self {
            Self::Opener(opening) => opening.foul(lock),
            Self::Clean | Self::Flat | Self::Quad if lock.after.holes() > lock.before.holes() => {
                Some(Foul::Hole)
            }
            Self::Flat if has_cliff(lock.after) => Some(Foul::Cliff),
            Self::Combo | Self::Cancel if lock.clear.rows == 0 => Some(Foul::NoClear),
            Self::Finesse if lock.missed_outline => Some(Foul::NotThere),
            Self::Finesse if lock.wasted_keys => Some(Foul::TooManyKeys),
            _ => None,
        }
    }

    fn is_met(self, &Lock { clear, garbage, incoming, left, .. }: &Lock) -> bool {
        match self {
            Self::TSpin => clear.spin == Spin::Full && clear.rows >= 2,
            Self::Dig => garbage == 0,
            Self::PerfectClear => clear.emptied,
            Self::Opener(opening) => left == 0 && (clear.emptied || !opening.is_emptying(0)),
            Self::Quad => clear.rows == 4,
            Self::Cancel => incoming == 0,
            Self::Clean | Self::Flat | Self::Combo | Self::Finesse => left == 0,
        }
    }
}

fn has_cliff(board: &Bitboard) -> bool {
    board.heights().windows(2).any(|pair| pair[0].abs_diff(pair[1]) > STEEPEST)
}
