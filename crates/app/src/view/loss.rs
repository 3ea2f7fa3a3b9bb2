//! Why a game was lost, in words.

use fourfall_engine::{Game, Loss};

use crate::words;

/// A sentence, if it was lost.
pub fn why(game: &Game) -> Option<String> {
    match game.loss()? {
        Loss::NoRoom => Some(words::lost_no_room()),
        Loss::LockedAbove => Some(words::lost_locked_above()),
        Loss::PushedOut => Some(words::lost_pushed_out()),
        _ => None,
    }
}
