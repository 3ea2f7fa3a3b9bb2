//! A lost game says why.

use fourfall_engine::Loss;
use serde_json::json;

use crate::play;

#[test]
fn a_piece_with_no_room_to_appear_loses() {
    let game = play(json!({"mode": "classic", "queue": "OO"}), &"....GG.... ".repeat(18), "drop");
    assert_eq!(game.loss(), Some(Loss::NoRoom));
}

#[test]
fn a_piece_that_locks_above_the_well_loses() {
    let game = play(json!({"mode": "marathon", "queue": "O"}), &"....GG.... ".repeat(20), "drop");
    assert_eq!(game.loss(), Some(Loss::LockedAbove));
}

#[test]
fn garbage_that_pushes_a_cell_out_of_the_top_loses() {
    let game = play(json!({"mode": "dig", "queue": "O"}), &"I......... ".repeat(40), "drop");
    assert_eq!(game.loss(), Some(Loss::PushedOut));
}

#[test]
fn a_game_that_is_won_or_goes_on_has_no_loss() {
    let won = play(json!({"mode": "dig", "goal": 1, "queue": "I"}), "GGG....GGG", "drop");
    let emptied = play(json!({"mode": "zen", "queue": "O"}), &"....GG.... ".repeat(20), "drop");
    assert_eq!((won.loss(), emptied.loss()), (None, None));
}
