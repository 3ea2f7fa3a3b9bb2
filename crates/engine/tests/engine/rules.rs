//! Rules and handling, with a test for each fault that players report in other games.

use fourfall_engine::{Block, Event, Facing, Game, Kind, RuleSet, Spin, Turn, Well};
use serde_json::{Value, json};

use crate::{check, play, replay};

fn sprint(queue: &str, handling: Value, script: &str) -> Game {
    play(json!({"mode": "sprint", "queue": queue, "handling": handling}), "", script)
}

fn column(game: &Game) -> i8 {
    game.piece().unwrap().left()
}

#[test]
fn rows_above_a_cleared_row_move_down() {
    let board = "GG........
                 GGG....GGG";
    check(&play(json!({"mode": "classic", "queue": "I"}), board, "drop"), "GG........");
}

#[test]
fn tapping_the_other_way_does_not_kill_a_charged_key() {
    let after = |script| column(&sprint("O", json!({}), script));
    assert_eq!(after("+right 500"), 8);
    assert_eq!(after("+right 500 +left 510"), 7);
    assert_eq!(after("+right 500 +left 510 -left 550"), 8);
}

#[test]
fn das_is_not_full_on_the_first_frame() {
    assert_eq!(column(&sprint("O", json!({"das": 333, "arr": 0}), "+left 50 -left 900")), 3);
}

#[test]
fn keys_charge_during_the_countdown_and_other_inputs_do_nothing() {
    let game = sprint("OT", json!({"arr": 0}), "-500 +left -100 drop hold cw 0");
    assert_eq!((column(&game), game.tally().pieces, game.hold()), (0, 0, None));
}

#[test]
fn with_das_cancel_the_earlier_key_charges_anew() {
    let handling = json!({"das": 100, "arr": 0, "das_cancel": true});
    let after = |script| column(&sprint("O", handling.clone(), script));
    assert_eq!(after("+right 200 +left 250 -left 349"), 7);
    assert_eq!(after("+right 200 +left 250 -left 350"), 8);
    assert_eq!(after("+right 200 +left 250 -right 300"), 0, "releasing the earlier key");
}

#[test]
fn with_dcd_a_charged_key_pauses_after_a_piece_appears_or_turns() {
    let after = |script| column(&sprint("OI", json!({"das": 100, "arr": 0, "dcd": 40}), script));
    assert_eq!(after("+left 200 drop 239"), 3);
    assert_eq!(after("+left 200 drop 240"), 0);
    assert_eq!(after("+left 200 drop 300 cw 339"), 2);
    assert_eq!(after("+left 200 drop 300 cw 340"), 0);
    assert_eq!(after("+left 90 cw 100"), 0, "a key that is still charging is left alone");
}

#[test]
fn with_drop_guard_a_bouncing_key_drops_one_piece() {
    let pieces = |script| sprint("OOO", json!({"drop_guard": 50}), script).tally().pieces;
    assert_eq!(pieces("+drop 5 -drop 10 +drop"), 1);
    assert_eq!(pieces("drop 50 drop"), 2);
    assert_eq!(pieces("floor 510 drop"), 1, "a press just too late for its piece");
}

#[test]
fn a_turn_straight_after_hold_turns_the_incoming_piece() {
    let piece = sprint("OT", json!({}), "hold 1 cw").piece().unwrap();
    assert_eq!((piece.kind(), piece.facing()), (Kind::T, Facing::East));
}

#[test]
fn hold_destroys_no_piece() {
    let game = play(json!({"mode": "sprint", "queue": "TS", "hold": "I"}), "", "hold");
    assert_eq!(game.piece().unwrap().kind(), Kind::I);
    assert_eq!((game.hold(), game.next().next()), (Some(Kind::T), Some(Kind::S)));
}

/// Turns a piece in a well that is full but for it, the kick's cells and `also_empty`, which is
/// given from the kicked piece's bottom-left corner.
fn kick(kind: Kind, from: Facing, turn: Turn, by: (i8, i8), also_empty: &[(i8, i8)]) -> Spin {
    let rules = RuleSet::Modern.rules();
    let mut piece = rules.enter(kind, &Well::EMPTY).unwrap().moved((0, -10));
    while piece.facing() != from {
        piece = rules.turned(piece, Turn::Clockwise);
    }
    let kicked = rules.turned(piece, turn).moved(by);
    let mut well = Well::EMPTY;
    for cell in (0..10).flat_map(|x| (0..20).map(move |y| (x, y))) {
        let from_corner = (cell.0 - kicked.left(), cell.1 - kicked.bottom());
        let empty = [piece, kicked].iter().any(|piece| piece.cells().contains(&cell));
        well.set(cell, (!empty && !also_empty.contains(&from_corner)).then_some(Block::Garbage));
    }
    let (turned, spin) = rules.turn(piece, turn, &well).unwrap();
    assert_eq!(turned.cells(), kicked.cells());
    spin
}

#[test]
fn the_i_kicks_have_the_right_signs() {
    kick(Kind::I, Facing::North, Turn::Clockwise, (-2, -1), &[]);
    kick(Kind::I, Facing::West, Turn::Anticlockwise, (-2, -1), &[]);
    kick(Kind::I, Facing::East, Turn::Anticlockwise, (2, 1), &[]);
    kick(Kind::I, Facing::South, Turn::Clockwise, (2, 1), &[]);
}

#[test]
fn only_a_quarter_turn_by_the_last_kick_promotes_a_mini() {
    assert_eq!(kick(Kind::T, Facing::North, Turn::Clockwise, (-1, 0), &[]), Spin::Mini);
    assert_eq!(kick(Kind::T, Facing::East, Turn::Half, (0, 2), &[(0, 2)]), Spin::Mini);
    assert_eq!(kick(Kind::T, Facing::North, Turn::Clockwise, (-1, -2), &[(1, 0)]), Spin::Full);
}

#[test]
fn sliding_cannot_stall_a_modern_piece_for_ever() {
    let slides = (1..=19).map(|n| format!(" {} {}", n * 100, ["right", "left"][n % 2]));
    let script = format!("floor {} 2000", slides.collect::<String>());
    let replay = replay(json!({"mode": "sprint", "queue": "TT"}), "", &script);
    assert_eq!(replay.play_to(1999).tally().pieces, 0);
    assert_eq!(replay.play_to(2000).tally().pieces, 1);
}

#[test]
fn turning_at_a_wall_does_not_stop_the_fall() {
    let turns: String = (1..=30).map(|n| format!(" {} cw", n * 100)).collect();
    let replay = replay(json!({"mode": "sprint", "queue": "T"}), "", &format!("+left{turns}"));
    let mut game = Game::new(&replay.setup);
    let mut falls = 0;
    for &(at, input) in &replay.inputs {
        falls += game.input(at, input).filter(|(_, event)| *event == Event::Fell).count();
    }
    assert_eq!(falls, 3);
}

#[test]
fn turning_an_i_as_it_appears_is_no_loss() {
    for mode in ["classic", "easy-spin", "sprint"] {
        let game = play(json!({"mode": mode, "queue": "I"}), "", "cw");
        assert_eq!(game.piece().unwrap().facing(), Facing::East, "{mode}");
    }
}

#[test]
fn a_held_turn_key_does_not_lose_a_piece_that_only_fits_unturned() {
    let board = format!("GGG....GG. {}", "GGGGGGGGG. ".repeat(20));
    let game = play(json!({"mode": "sprint", "queue": "I"}), &board, "-100 +cw 10");
    assert_eq!(game.piece().unwrap().facing(), Facing::North);
}

#[test]
fn a_key_held_against_the_wall_wakes_nobody() {
    let game = play(json!({"mode": "zen", "handling": {"arr": 1}}), "", "+left +soft 86400000");
    assert_eq!((column(&game), game.next_change()), (0, None));
}
