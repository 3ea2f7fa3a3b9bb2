//! The warning on a ghost that would cover a hole.

use fourfall_bot::Bitboard;
use fourfall_engine::Game;

use crate::{
    play::Session,
    settings::table::HOLE_WARNING,
    shell::Context,
    view::{Board, Look, Scene},
    words,
};

/// It says what it costs over so many pieces.
const FIRST_PIECES: u32 = 3;

/// A game that counts never has it, even if another tab has just turned it on.
pub fn add(board: &mut Board, session: &Session, context: &Context) {
    if !context.settings().get(&HOLE_WARNING) || session.is_ranked || !session.takes_warning() {
        return;
    }
    mark(&mut board.scene, session.game());
    if !session.is_practice() && session.game().tally().pieces < FIRST_PIECES {
        board.instructions = words::hole_warning_is_on();
    }
}

pub fn mark(scene: &mut Scene, game: &Game) {
    let Some(piece) = game.piece() else { return };
    let (landing, mut after) = (game.well().landing(piece), game.well().clone());
    after.add(landing);
    after.clear_full_rows();
    if Bitboard::of(&after).holes() > Bitboard::of(game.well()).holes() {
        scene.ghost = None;
        scene.marks.push((landing.cells(), Look::Played));
    }
}
