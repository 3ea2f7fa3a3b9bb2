//! Another player's well, small enough to stand among a hundred.

use fourfall_engine::{Piece, Well};

use super::Tone;

#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub name: String,
    /// After the name, if there is room: a team, a place, or how far it has got.
    pub note: String,
    pub well: Well,
    pub piece: Option<Piece>,
    /// The garbage rows that wait.
    pub meter: u8,
    /// What its walls are lit in, as an attack arrives or while it is in danger.
    pub walls: Option<Tone>,
    /// It is dimmed.
    pub is_out: bool,
    /// It is ringed: the player aims at it.
    pub is_chosen: bool,
}

impl Rival {
    /// How far one that is out fades, from 0 to 100.
    pub const FADE: u32 = 66;
}
