//! Replays from TETR.IO and Jstris: choosing a game, and what becomes of it.

use fourfall_app::{Effect, Memory, Message};
use fourfall_formats::games;

use crate::{Player, count};

const MATCH: &str = include_str!("../../../import/tests/files/match.ttrm");
const CODE: &str = include_str!("../../../import/tests/files/dig.txt");

impl Player {
    /// Has the reader answer, as its thread or worker would.
    fn imports(&mut self, text: &str) -> &mut Self {
        self.send(Message::Open(text.into()));
        assert_eq!(self.notice(), "Reading the replay…");
        let Some(Effect::Import(text)) = self.app.take_effects().pop() else { panic!("no import") };
        self.send(Message::Open(games::write(&fourfall_import::read(&text).unwrap())));
        assert_eq!(self.notice(), "");
        self
    }
}

#[test]
fn the_player_stays_chosen_from_round_to_round() {
    let mut player = Player::new();
    player.imports(MATCH).has("Player", "one").has("Round", "1 of 2").has("Result", "Won");
    player.step("Player", 1).has("Player", "two").has("Result", "Lost").has("Rounds won", "1 of 2");
    player.step("Round", 1).has("Player", "two").has("Round", "2 of 2").has("Result", "Won");
    player.click("Watch").says("two against one");
    assert_eq!(player.keys("Escape").has("Round", "2 of 2").screen(), "imported");
}

#[test]
fn a_game_that_is_not_exact_says_so_wherever_it_is_shown() {
    for way in ["", "Enter", "KeyV", "Enter KeyV"] {
        let doubts = [0, 1].map(|rounds| {
            let mut player = Player::new();
            player.imports(MATCH).step("Round", rounds).keys(way).answered();
            player.app.page().title.contains("TETR.IO, not exact")
        });
        assert_eq!(doubts, [false, true], "{way}");
    }
    let notice = Player::new().imports(MATCH).step("Round", 1).keys("KeyV").notice();
    assert!(notice.starts_with("This game is not exact"), "{notice}");
}

#[test]
fn a_single_game_plays_at_once_and_can_be_reviewed_and_tried_again_but_is_not_recorded() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.imports(CODE).keys("20000").says("It was finished in");
    assert_eq!(player.keys("KeyV").answered().screen(), "review");
    let before = player.click("Try again").state()["pieces"].as_u64().unwrap();
    assert_eq!(player.keys("Space").answered().state()["pieces"], before + 1);
    assert_eq!(count(&storage, "record-") + count(&storage, "review-"), 0);
}

#[test]
fn a_reload_comes_back_to_the_match() {
    let mut player = Player::new();
    let trail = player.imports(MATCH).click("Watch").app.trail();
    let mut reloaded = Player::new();
    reloaded.send(Message::ReturnTo(trail));
    assert_eq!(reloaded.screen(), "replay");
    reloaded.keys("Escape").has("Round", "1 of 2");
}

#[test]
fn a_game_that_is_started_from_one_or_raced_against_it_is_played_by_the_keys() {
    let mut player = Player::new();
    let replay = player.imports(MATCH).click("Watch").app.replay();
    player.send(Message::StartFrom(Box::new(replay)));
    assert_eq!(player.keys("Space").state()["pieces"], 1);
    let mut player = Player::new();
    assert_eq!(
        player.imports(CODE).click("Race this game").keys("4000 Space").state()["pieces"],
        1
    );
}
