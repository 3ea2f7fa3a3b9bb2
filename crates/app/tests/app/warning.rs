//! The warning on a ghost that would cover a hole.

use fourfall_app::{Look, Memory, Message};
use serde_json::json;

use crate::{Player, count};

#[test]
fn it_marks_a_new_hole_but_not_an_old_one_or_one_that_the_same_piece_clears_open() {
    for (board, queue, marks) in [
        (vec![], "S", 1),
        (vec![], "T", 0),
        (vec!["...GGGG...", "GGGG.GGGGG"], "T", 0),
        (vec!["GGG....GGG", "GGGG.GGGGG"], "I", 0),
    ] {
        let mut player = Player::new();
        let fields = json!({"mode": "marathon", "queue": queue, "board": board});
        assert_eq!(player.start(fields.clone()).outlines(Look::Played), 0);
        player.keys("Escape").click("Settings > Hole warning").start(fields);
        assert_eq!(player.outlines(Look::Played), marks, "{queue} on {board:?}");
    }
}

#[test]
fn a_game_with_it_stays_out_of_the_records_even_if_it_was_on_for_only_a_while() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click("Settings > Hole warning").keys("Escape Enter");
    assert!(player.instructions().contains("stays out of the records"));
    player.lose().says("Not for the records").keys("Escape").click("Settings > Hole warning");
    player.keys("Escape Enter Space Escape").click("Settings > Hole warning").keys("Escape");
    player.click("Resume").keys("Escape").click("Settings > Hole warning").keys("Escape");
    player.click("Resume").lose().says("Not for the records");
    assert_eq!(count(&storage, "record-"), 0);
    player.keys("Enter").lose();
    assert_eq!(count(&storage, "record-"), 1);
}

#[test]
fn another_tab_cannot_turn_it_on_for_a_game_that_counts() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.keys("Enter");
    Player::with(storage, 2).click("Settings > Hole warning");
    player.send(Message::StorageChanged);
    for _ in 0..6 {
        assert_eq!(player.keys("ArrowUp Space 10").outlines(Look::Played), 0);
    }
}
