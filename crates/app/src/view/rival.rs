//! Another player's well, small enough to stand among a hundred.

use fourfall_engine::{Piece, Well};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub name: String,
    /// After the name, if there is room: a team, a place, or how far it has got.
    pub note: String,
    pub well: Well,
    pub piece: Option<Piece>,
    /// The garbage rows that wait.
    pub meter: u8,
    /// An attack has just arrived.
    pub is_hit: bool,
    pub is_in_danger: bool,
    /// It is dimmed.
    pub is_out: bool,
    /// It is ringed: the player aims at it.
    pub is_chosen: bool,
}
