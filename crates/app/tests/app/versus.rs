//! The bot in the app: Versus, and watching it play.

use fourfall_app::{Effect, Memory, Message};
use fourfall_bot::Request;
use fourfall_engine::{Outcome, Replay};
use serde_json::json;

use crate::Player;

impl Player {
    /// Waits so many ms, or until the game ends, answering for the bot on a small budget.
    pub fn with_bot(&mut self, ms: u32) -> &mut Self {
        for _ in 0..ms / 50 {
            for effect in self.app.take_effects() {
                if let Effect::Ask(Request::Move(mut question)) = effect {
                    question.level = question.level.min(7);
                    self.send(Message::Reply(Some(fourfall_bot::reply(&Request::Move(question)))));
                }
            }
            if self.keys("50").screen() == "over" {
                break;
            }
        }
        self
    }

    fn title(&self) -> (String, String) {
        let row = self.app.page().rows.remove(0);
        (row.label, row.value)
    }
}

#[test]
fn the_bots_garbage_arrives_and_wins_it_the_round_and_the_replay_has_both_sides() {
    let mut player = Player::new();
    player.choose("Versus").keys("ArrowLeft ArrowLeft Enter");
    assert_eq!(player.app.page().title, "Versus · Level 10");
    assert_ne!(player.with_bot(12_000).app.page().boards[0].scene.meter, (0, 0));
    assert_eq!(player.with_bot(300_000).title(), ("Bot won the round".into(), "0 – 1".into()));

    let (ended, page) = (player.state(), player.keys("1000").app.page());
    let replay = Replay::read(&player.app.replay().to_link()).unwrap();
    assert_eq!(serde_json::to_value(replay.play().state()).unwrap(), ended);
    assert_eq!(replay.opponent.unwrap().play().well(), &page.boards[1].scene.well);
    let watched = player.click("Watch").slide("Position", 999_999).app.page();
    assert_eq!(watched.boards[1].scene.well, page.boards[1].scene.well);
    assert_eq!(
        player.keys("Escape").click("Next round").keys("1000").lose().title().0,
        "Bot won the match"
    );
}

#[test]
fn the_players_keys_never_wait_for_the_bot_and_outlasting_it_wins() {
    let mut player = Player::new();
    // Unanswered, the bot's pieces pile up in the middle.
    player.choose("Versus").keys("Enter 1000").stack(400, 1000);
    assert_eq!(
        (player.title().0.as_str(), &player.state()["status"]),
        ("You won the round", &json!("won"))
    );
    assert_eq!(player.app.replay().play().outcome(), Some(Outcome::Won));
    assert_eq!(player.click("Watch").slide("Position", 999_999).state()["status"], "won");
}

#[test]
fn results_are_kept_by_level_and_suggest_the_next() {
    let mut player = Player::new();
    player.choose("Versus").keys("ArrowRight ArrowRight").click("First to");
    for _ in 0..3 {
        player
            .click(if player.screen() == "mode" { "Versus" } else { "Next round" })
            .keys("1000")
            .lose();
    }
    assert_eq!(player.click("Try level 2").app.page().title, "Versus · Level 2");
    assert_eq!(
        player.keys("Escape").click("Quit > Records").row("Level 3").1.value,
        "0 won, 3 lost"
    );
}

#[test]
fn a_match_in_progress_comes_back_with_both_wells_and_its_score() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let page = player
        .choose("Versus")
        .keys("Enter 1000")
        .lose()
        .keys("Enter")
        .with_bot(9000)
        .keys("Escape")
        .app
        .page();
    let mut again = Player::with(storage, 2);
    assert_eq!(again.app.page().boards, page.boards);
    assert_ne!(
        again.keys("Enter").with_bot(5000).app.page().boards[1].scene.well,
        page.boards[1].scene.well
    );
}

#[test]
fn two_people_have_their_own_keys_and_gamepads() {
    let mut player = Player::new();
    player
        .choose("Versus")
        .keys("ArrowLeft Enter 1000 +KeyA +ArrowRight 400 KeyW ArrowUp KeyR PadUp");
    let replay = player.app.replay();
    let [left, right] = [replay.play(), replay.opponent.unwrap().play()];
    assert_eq!((left.tally().pieces, right.tally().pieces), (1, 2));
    assert!(
        left.well().get((0, 0)).or(left.well().get((0, 1))).is_some()
            && left.well().get((9, 0)).is_none()
    );
    for _ in 0..14 {
        player.keys("-KeyA PadUp#");
    }
    assert_eq!(player.title().0, "Right won the round");
}

#[test]
fn the_bot_can_be_watched_at_any_speed_and_stays_out_of_the_records() {
    let mut player = Player::new();
    player.choose("Marathon").keys("ArrowLeft KeyB Space 5000");
    assert_eq!(
        (player.screen(), &player.state()["time"]),
        ("playing", &json!(0)),
        "its clock waits for it"
    );
    assert_eq!(player.with_bot(200_000).state()["status"], "won");
    player.keys("1000").click("Menu > Records").row("No games yet");
}

#[test]
fn a_bot_that_fails_pauses_the_game_and_is_asked_again() {
    let mut player = Player::new();
    player.choose("Versus").keys("Enter 1000").app.take_effects();
    player.send(Message::Reply(None));
    assert!(player.screen() == "paused" && player.notice().contains("could not be loaded"));
    assert!(player.keys("Enter").app.take_effects().iter().any(|it| matches!(it, Effect::Ask(_))));
}

#[test]
fn a_match_is_kept_between_rounds_until_it_is_left() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).choose("Versus").keys("Enter 1000").lose();
    assert_eq!(Player::with(storage.clone(), 2).figure("You").unwrap(), "0 – 1");
    Player::with(storage.clone(), 3).click("Quit");
    assert_eq!(Player::with(storage, 4).screen(), "menu");
}

#[test]
fn the_length_of_a_match_is_a_row_of_versus() {
    let mut player = Player::new();
    assert_eq!(
        player.choose("Versus").keys("ArrowDown ArrowDown ArrowRight").row("First to").1.value,
        "3 wins"
    );
    assert_eq!(player.keys("ArrowUp ArrowUp Enter").app.page().title, "Versus · Level 1");
}
