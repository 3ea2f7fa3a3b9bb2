//! The JSON of `/api/rooms`, which is a list of these.

use serde::{Deserialize, Serialize};

/// A public room. Its words are unchecked, so that one which a client cannot read spoils no other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub room: String,
    pub host: String,
    pub mode: String,
    pub players: u8,
    pub playing: bool,
}
