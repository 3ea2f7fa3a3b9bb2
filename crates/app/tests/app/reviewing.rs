//! What the review's screen shows of each piece, under each topic.

use fourfall_app::{Board, Look, Message};
use fourfall_engine::{Kind, Replay};
use serde_json::json;

use crate::{
    Player,
    study::{SQUARES, replay, squares},
};

fn reviewing(replay: &Replay) -> Player {
    let mut player = Player::new();
    player.send(Message::Open(replay.to_json()));
    player.keys("KeyV").answered();
    player
}

fn board(player: &Player) -> Board {
    player.app.page().boards.remove(0)
}

fn slot() -> serde_json::Value {
    let board = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
    json!({"mode": "marathon", "queue": "STZZOOL", "hold": "T", "board": board})
}

#[test]
fn the_piece_in_play_and_hold_and_next_are_in_view_and_follow_the_line() {
    let mut player = reviewing(&replay(slot(), "drop"));
    let seen = |player: &Player| {
        let board = board(player);
        (board.scene.piece.map(|piece| piece.kind()), board.hold, board.next[0])
    };
    assert_eq!(seen(player.says("after a hold")), (Some(Kind::S), Some(Kind::T), Kind::T));
    assert_eq!(seen(player.keys("KeyL")), (Some(Kind::T), Some(Kind::S), Kind::Z));
}

#[test]
fn the_cells_that_a_mistake_buries_are_shaded() {
    let fields =
        json!({"mode": "sprint", "queue": "OOOOOOO", "board": ["....G.....", "....G....."]});
    assert_eq!(board(&reviewing(&replay(fields, "drop"))).scene.shaded, [(5, 0), (5, 1)]);
}

#[test]
fn a_lost_game_opens_on_the_piece_that_lost_it_and_a_costly_piece_shows_the_better_one() {
    let doomed = Replay::read(include_str!("../../../bot/tests/coach/cases/doomed.txt")).unwrap();
    let mut player = reviewing(&doomed);
    player.says("This is where the game was lost. Left no way to avoid topping out.");
    assert!(player.row("Piece").1.value.starts_with("73 · "));
    player.keys("ArrowLeft").says("That cost as much as");
    assert_eq!(board(&player).scene.marks[1].1, Look::Better);
    player.keys("ArrowRight ArrowRight").says("No place could have saved the game");
}

#[test]
fn a_lost_game_opens_where_it_was_lost_with_the_better_place_and_what_that_cost() {
    let mut player = reviewing(&replay(squares("marathon"), &"100 drop ".repeat(11)));
    let rows = player.says("This is where the game was lost.").app.page().rows;
    let listed = rows.iter().find(|row| row.label.ends_with("Where the game was lost")).unwrap();
    assert_eq!(listed.label.split(' ').next(), player.row("Piece").1.value.split(' ').next());
    assert_eq!(board(&player).scene.marks[1].1, Look::Better);
    assert_eq!(player.row("What each piece cost").1.value, "the game");
}

#[test]
fn a_good_move_is_listed() {
    let mut player = reviewing(&replay(slot(), "hold cw floor cw drop"));
    player.click("1 · Saw the T-spin double");
    assert_eq!(board(&player).scene.marks[0].1, Look::Piece(Kind::T));
}

#[test]
fn every_fault_can_be_reached_a_few_at_a_time() {
    let mut player = reviewing(&replay(squares("sprint"), &SQUARES.repeat(7)));
    player.step("Look at", -1).says("Pressed: left to the wall, right ×2.\nShortest: left ×2.");
    player.has("Pieces", "1 to 5 of 7").step("Pieces", 1).click("32 · O · 3 presses, not 2");
    assert!(player.row("Piece").1.value.starts_with("32 · O"));
}

#[test]
fn time_opens_on_the_longest_pause() {
    let script = format!("{SQUARES} 1000 {SQUARES} 3000 {SQUARES}");
    let mut player = reviewing(&replay(squares("sprint"), &script));
    player.step("Look at", 2).says("It took 3.2 s of thinking").row("6 · O · thinking 1.2 s");
}

#[test]
fn a_round_opens_on_its_turning_point_with_the_meter_and_the_other_well_from_either_side() {
    let fields = json!({"mode": "versus", "queue": "O".repeat(20), "garbage": [[0, 2, 0]]});
    let mut round = replay(fields, &"100 drop ".repeat(11));
    let mut other = replay(squares("versus"), "50 wall-left drop 500 wall-right drop 400 drop");
    other.end = round.end;
    round.opponent = Some(Box::new(other));

    let mut player = reviewing(&round);
    let turn = player.app.page().rows.into_iter().find(|row| row.label.ends_with("turning point"));
    let number = |text: &str| text.split(' ').next().unwrap().to_owned();
    assert_eq!(number(&turn.unwrap().label), number(&player.row("Piece").1.value));
    let boards = player.keys(&"ArrowLeft ".repeat(11)).keys("ArrowRight").app.page().boards;
    assert_eq!(boards[0].scene.meter, (2, 2));
    assert_eq!(boards[1].scene.well.spelt(), ["OO........"; 2]);

    player.keys("Escape").step("Well", 1).keys("KeyV").answered();
    player.says("the other stack and its meter stood higher");
    assert_eq!(player.app.page().boards.len(), 2);
}
