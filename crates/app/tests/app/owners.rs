//! A game has one identity and one owner, and only the player ends it.

use fourfall_app::{Memory, Message};
use serde_json::json;

use crate::{Player, count};

impl Player {
    pub fn pieces(&self) -> u64 {
        self.state()["pieces"].as_u64().unwrap()
    }

    /// Each paused game on the menu: its row, and what is said of it.
    pub fn paused_games(&self) -> Vec<(usize, String)> {
        let rows = self.app.page().rows.into_iter().enumerate();
        rows.filter(|(_, row)| row.label == "Paused game")
            .map(|(index, row)| (index, format!("{}: {}", row.value, row.note)))
            .collect()
    }

    fn paused_modes(&self) -> Vec<String> {
        let games = self.paused_games().into_iter();
        games.map(|(_, said)| said.split(" · ").next().unwrap().to_owned()).collect()
    }

    fn marathon_of(storage: &Memory, pieces: u32) -> Self {
        let mut player = Self::with(storage.clone(), 1);
        player.choose("Marathon").keys("Enter").stack(pieces, 10);
        player
    }
}

#[test]
fn a_second_tab_that_only_looks_leaves_the_game_to_go_on() {
    let storage = Memory::default();
    let mut first = Player::marathon_of(&storage, 11);
    first.keys("Escape");
    Player::with(storage.clone(), 2).send(Message::Away);
    first.click("Resume").stack(25, 10).send(Message::Away);
    drop(first);

    let mut again = Player::with(storage.clone(), 3);
    assert_eq!((again.screen(), again.pieces()), ("paused", 36));
    again.click("Resume").lose();
    assert_eq!(Player::with(storage.clone(), 4).paused_games(), []);
    assert_eq!(count(&storage, "record-"), 1);
}

#[test]
fn a_game_being_played_cannot_be_taken_by_another_tab() {
    let storage = Memory::default();
    let mut first = Player::marathon_of(&storage, 3);
    first.keys("Escape").click("Resume");
    let mut second = Player::with(storage.clone(), 2);
    assert_eq!(second.click("Paused game").screen(), "menu");
    assert_eq!(second.notice(), "That game is being played in another window.");

    first.stack(2, 10).keys("Escape");
    assert_eq!(second.click("Paused game").pieces(), 5);
}

#[test]
fn a_tab_left_paused_follows_the_game_as_another_plays_and_ends_it() {
    let storage = Memory::default();
    let mut first = Player::marathon_of(&storage, 3);
    first.keys("Escape");
    let mut second = Player::with(storage.clone(), 2);
    second.click("Resume").stack(4, 10).keys("Escape");
    assert_eq!((first.click("Resume").screen(), first.pieces()), ("paused", 7));
    assert!(first.notice().contains("gone on in another window"));

    second.click("Resume").lose();
    assert!(first.click("Resume").row("Finished").1.note.contains("ended in another window"));
    assert_eq!(first.keys("Escape").paused_games(), []);
    assert_eq!(count(&storage, "record-"), 1);
}

#[test]
fn every_game_that_is_left_waits_on_the_menu() {
    let mut player = Player::marathon_of(&Memory::default(), 12);
    player.keys("Escape").click("Quit > Help").keys("Escape 10");
    player.choose("Zen").keys("Enter").stack(2, 10);
    player.send(Message::Address("#mode=practice".into()));
    player.keys("10 Enter Space 10").send(Message::Open("v115@vhAAgH".into()));
    player.keys("Enter Space Space Escape").click("Quit");
    assert_eq!(player.paused_games()[0].0, 1, "they come straight after the card");
    assert_eq!(
        player.paused_modes(),
        ["Practice: 2 pieces", "Practice: 1 piece", "Zen: 2 pieces", "Marathon: 12 pieces"]
    );
}

#[test]
fn a_long_game_is_ended_only_after_a_question_and_shows_its_result() {
    let storage = Memory::default();
    let mut player = Player::marathon_of(&storage, 12);
    player.keys("KeyR").row("End this game?");
    assert_eq!((player.keys("Enter").screen(), player.pieces()), ("playing", 12));
    assert_eq!(player.keys("KeyR").click("End it").row("Game over").0, 0);
    assert_eq!(count(&storage, "record-"), 1);
}

#[test]
fn a_sprint_and_a_false_start_restart_at_once() {
    let mut player = Player::marathon_of(&Memory::default(), 3);
    assert_eq!((player.keys("KeyR").screen(), player.pieces()), ("playing", 0));
    player.start(json!({"mode": "sprint", "seed": 1})).stack(15, 10).keys("KeyR");
    assert_eq!((player.screen(), player.pieces()), ("countdown", 0));
}

#[test]
fn a_match_outlasts_a_review_a_retry_one_escape_too_many_and_a_reload() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.choose("Versus").keys("Enter 3000").lose().keys("KeyV").answered();
    assert_eq!(player.keys("Enter Space").app.replay().setup.mode.word(), "practice");
    player.keys("Escape").click("Back to the review").keys("Escape Escape Escape");

    let mut again = Player::with(storage, 2);
    if again.screen() != "menu" {
        again.click("Quit");
    }
    let games = again.paused_games();
    let (row, _) = games.iter().find(|(_, said)| said.starts_with("Versus: 0 – 1")).unwrap();
    again.send(Message::Activate(*row));
    assert_eq!(again.click("Resume").keys("3000").lose().row("Bot won the match").1.value, "0 – 2");
}

#[test]
fn zens_figures_count_every_part_and_its_replay_says_that_it_is_the_last() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let lines =
        player.choose("Zen").keys("Enter").stack(30, 10).keys("Escape").state()["lines"].clone();
    assert_ne!(lines, 0);

    let mut again = Player::with(storage, 2);
    again.click("Resume").keys("Space Escape");
    assert_eq!(again.click("Finish").row("Finished").1.value, format!("{lines} lines"));
    assert_eq!(again.row("Lines").1.value, lines.to_string());
    assert_eq!(again.row("Pieces").1.value, "31");
    let summary = again.keys("1000").click("Watch").row("A game of Zen").1.label;
    assert!(summary.contains("the last part"));
}

#[test]
fn a_last_part_of_zen_with_no_pieces_is_not_offered_to_watch() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).choose("Zen").keys("Enter Space Escape");
    let rows = Player::with(storage, 2).click("Finish").app.page().rows;
    assert!(rows.iter().all(|row| row.label != "Watch"));
}

#[test]
fn a_game_of_no_pieces_is_no_record() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).choose("Zen").keys("Enter Escape").click("Finish");
    assert_eq!(count(&storage, "record-"), 0);
}
