//! Where the finesse drill wants each piece. Left to choose, a player could drop them all with no
//! keys at all.

use fourfall_engine::{Button, Game, Piece, Route, Spin, Well};

use crate::{Bitboard, Choice};

/// The tidiest place that the piece in play can be dropped straight into. It needs no search, so it
/// is known as soon as the piece is.
pub fn finesse_outline(game: &Game) -> Option<Choice> {
    let is_dropped = |route: &Route| {
        route.steps.iter().all(|step| !matches!(step.button, Button::Floor | Button::Soft))
    };
    let routes = Route::all(game.rules_in_force(), game.well(), game.piece()?);
    let places = routes.into_iter().filter(is_dropped).map(|route| route.piece);
    // The cells settle a tie, so that it does not depend on where the piece has been moved to.
    let tidiest = places.min_by_key(|&piece| (untidiness(game.well(), piece), piece.cells()))?;
    Some(Choice::locked(tidiest, Spin::None, false))
}

fn untidiness(well: &Well, piece: Piece) -> u32 {
    let mut well = well.clone();
    well.add(piece);
    well.clear_full_rows();
    let board = Bitboard::of(&well);
    let steps: u32 = board.heights().windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    8 * board.holes() + 2 * u32::from(piece.bottom().unsigned_abs()) + steps
}
