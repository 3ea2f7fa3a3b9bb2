//! Starting, pausing and ending games.

use fourfall_app::{Effect, Message, Wake};
use fourfall_engine::Input;
use serde_json::json;

use crate::Player;

#[test]
fn enter_starts_resumes_and_starts_again() {
    let mut player = Player::new();
    assert_eq!((player.screen(), player.app.next_wake()), ("menu", Wake::Never));
    assert_eq!(player.keys("Enter").screen(), "playing");
    assert_eq!(player.keys("KeyP").screen(), "paused");
    assert_eq!(player.app.next_wake(), Wake::Never);
    assert_eq!(player.keys("Enter").lose().screen(), "over");
    assert_eq!(player.keys("Enter").state()["pieces"], 0);
}

#[test]
fn an_untouched_game_wakes_only_when_something_changes() {
    let mut player = Player::new();
    assert_eq!(player.keys("Enter 1200").app.next_wake(), Wake::At(2000));
}

#[test]
fn time_spent_paused_is_not_played_out() {
    assert_eq!(Player::new().keys("Enter 300 Escape 60000 Enter 200").state()["time"], 500);
}

#[test]
fn time_spent_asleep_is_not_played_out() {
    let mut player = Player::new();
    player.keys("Enter 300").clock += 3_600_000;
    player.send(Message::Tick);
    assert_eq!((player.screen(), &player.state()["time"]), ("paused", &json!(300)));
}

#[test]
fn going_away_pauses_and_releases_every_key() {
    let mut player = Player::new();
    player.keys("Enter +ArrowDown 100").send(Message::Away);
    let row = player.piece().bottom();
    assert_eq!(player.keys("Enter 800").piece().bottom(), row);
}

#[test]
fn hammered_keys_do_not_dismiss_the_result() {
    let mut player = Player::new();
    player.keys("Enter");
    for _ in 0..40 {
        player.keys("Space 50 ArrowDown 50 PadA");
    }
    assert_eq!(player.keys("2000 Space").screen(), "over");
    assert_eq!(player.keys("Enter").screen(), "playing");
}

#[test]
fn keys_charge_during_the_countdown_and_through_a_restart() {
    let mut player = Player::new();
    player.choose("Sprint").keys("Enter 500 +ArrowLeft");
    assert_eq!((player.screen(), player.app.page().countdown), ("countdown", Some(1)));
    assert_eq!(player.keys("640").piece().left(), 0);
    assert_eq!(player.keys("KeyR 1140").piece().left(), 0);
}

#[test]
fn a_race_counts_down_after_a_pause_with_its_clock_stopped() {
    let mut player = Player::new();
    player.choose("Sprint").keys("Enter 1300 Escape Enter 900");
    assert_eq!((player.screen(), &player.state()["time"]), ("countdown", &json!(300)));
    assert_eq!(player.keys("200").state()["time"], 400);
}

#[test]
fn the_menu_sets_the_first_level_and_the_rows_to_dig() {
    assert_eq!(Player::new().choose("Marathon").keys("ArrowLeft Enter").state()["level"], 20);
    assert_eq!(Player::new().choose("Dig").keys("ArrowRight Enter").app.replay().setup.goal, 18);
}

#[test]
fn an_address_chooses_a_mode_and_seed() {
    let mut player = Player::new();
    player.send(Message::Address("#mode=Marathon&seed=7".into()));
    assert_eq!(player.keys("Enter").state()["next"], "JOLTI");
    player.send(Message::Address("#mode=sprint&seed=-1".into()));
    assert!(player.notice().contains("seed must be"));
}

#[test]
fn the_result_is_shown_against_the_best() {
    let mut player = Player::new();
    player.choose("Sprint").keys("Enter 1000").stack(200, 200).keys("1000");
    assert_eq!(player.row("Finished").1.note, "Your first record");
    player.keys("Enter 1000").stack(200, 100).keys("1000");
    assert!(player.row("Finished").1.note.starts_with("New best, by 0:"));
    let best = player.row("Finished").1.value;
    assert_eq!(
        player.keys("Enter 1000").lose().row("Game over").1.note,
        format!("Your best is {best}")
    );
    assert_eq!(player.click("Menu").row("Sprint").1.value, format!("Best {best}"));
    assert_eq!(player.click("Records").row("1.").1.label, format!("1.  {best}"));
    player.row("Your last 2 games");
}

#[test]
fn a_game_with_its_own_queue_or_a_script_at_the_keys_is_not_recorded() {
    let mut player = Player::new();
    player.start(json!({"mode": "classic", "queue": "O"})).lose();
    player.start(json!({"mode": "classic"}));
    player.send(Message::ScriptedInput(Input::from_word("left").unwrap()));
    player.lose().click("Menu > Records").row("No games yet");
    player.start(json!({"mode": "classic", "seed": 3})).lose().click("Menu > Records").row("1.");
}

#[test]
fn mute_silences_everything() {
    let is_heard = |player: &mut Player| {
        player.app.take_effects().iter().any(|it| matches!(it, Effect::Sound(..)))
    };
    let mut player = Player::new();
    assert!(is_heard(player.keys("Enter Space")));
    assert!(!is_heard(player.keys("KeyM Space KeyR").lose()));
}

#[test]
fn keys_that_work_the_result_do_not_keep_it_shut() {
    let mut player = Player::new();
    player.keys("Enter");
    while player.screen() != "over" {
        player.keys("Space");
    }
    assert_eq!(player.keys("600 PadA 400 PadA").screen(), "playing");
}
