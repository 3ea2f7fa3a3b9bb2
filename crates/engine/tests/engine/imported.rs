//! A game from another program, which follows its deeds and not its keys.

use fourfall_engine::{Game, Kind, Loss, Outcome, Replay, Route, Setup};
use serde_json::{Value, json};

use crate::{check, corner, replay, second};

fn fields(mode: &str, deeds: &str) -> Value {
    let imported = json!({"from": "Elsewhere", "exact": true, "deeds": deeds});
    second(mode, json!({"queue": "ITOL", "imported": imported}))
}

fn play(deeds: &str, board: &str, script: &str) -> Game {
    replay(fields("versus", deeds), board, script).play()
}

#[test]
fn its_piece_goes_where_it_went_and_neither_keys_nor_time_move_it() {
    let game = play("N321 100E95", "", "+left cw drop hold 60000");
    assert_eq!((corner(&game), game.tally().pieces, game.hold()), ((9, 5), 0, None));
    assert_eq!(corner(&play("N321 100E95", "", "99")), (3, 21));
}

#[test]
fn clears_and_the_goal_are_our_own() {
    let mut fields = fields("sprint", "N321 50d");
    fields["goal"] = json!(1);
    let game = replay(fields, "GG........ GGG....GGG", "900").play();
    assert_eq!((game.outcome(), game.time()), (Some(Outcome::Won), 50));
    check(&game, "GG........");
}

#[test]
fn hold_brings_in_the_next_piece_and_then_the_held_one() {
    let game = play("N321 h N321 l N421 h N321", "", "");
    assert_eq!((game.hold(), game.piece().unwrap().kind()), (Some(Kind::O), Kind::I));
    check(&game, "....T..... ...TTT....");
}

#[test]
fn garbage_waits_and_rises_as_recorded_and_lifts_the_piece() {
    let game = play("N m05 10g42 m03", "", "10");
    check(&game, "GGGG.GGGGG GGGG.GGGGG");
    assert_eq!((corner(&game), game.meter().map(|attack| attack.rows).sum()), ((0, 2), 3_u8));
}

#[test]
fn a_deed_that_cannot_be_done_is_skipped_but_a_piece_with_no_room_loses() {
    assert_eq!(corner(&play("d h N321 N921 N", "GG........", "")), (3, 21));
    assert_eq!(play("N", "GG........", "").loss(), Some(Loss::NoRoom));
    assert_eq!(play("N321 d x", "", "").loss(), Some(Loss::LockedAbove));
}

#[test]
fn routes_and_a_game_that_carries_on_from_it_are_by_our_own_rules() {
    let replay = replay(fields("versus", "N321 500d"), "", "100");
    let game = replay.play();
    assert_eq!(Route::all_in(&game, 0).iter().filter(|it| it.piece.bottom() == 0).count(), 17);
    let Setup { imported, queue, .. } = game.carried_on(replay.setup);
    assert_eq!((imported, queue[0]), (None, Kind::I));
}

#[test]
fn it_comes_back_the_same_from_its_json_and_its_link() {
    let deeds = "N321 17E05 h W S8 d2 l1 3g04 m0255 x";
    let replay = replay(fields("versus", deeds), "", "");
    assert!(replay.to_json().contains(&format!(r#""exact":true,"deeds":"{deeds}""#)));
    assert_eq!(Replay::read(&replay.to_link()), Ok(replay));
}

#[test]
fn a_bad_deed_is_refused_with_its_place() {
    for bad in ["17", "q", "d3", "N340", "g1", "é", "99999999999h", "86400001h", "N+1"] {
        let why = Replay::read(&fields("versus", &format!("N321 {bad}")).to_string()).unwrap_err();
        assert!(why.to_string().starts_with("imported.deeds[1] must be a deed"), "{bad}: {why}");
    }
    let why = Replay::read(&fields("zen", "").to_string()).unwrap_err();
    assert_eq!(why.to_string(), "imported is only for a mode that can end");
}
