//! Recording, watching and sharing.

use fourfall_app::{Effect, Memory, Message, Storage};
use fourfall_engine::Replay;
use serde_json::json;

use crate::Player;

#[test]
fn five_minutes_are_the_same_however_often_watched_and_wherever_sought() {
    let mut player = Player::new();
    player.start(json!({"mode": "versus", "seed": 5, "garbage": [[9000, 2, 4]]})).stack(300, 1000);
    player.keys("+ArrowLeft +ArrowDown 777").lose();
    let (ended, recorded) = (player.state(), player.app.replay());
    assert!(recorded.end > 300_000);

    player.click("Watch > Speed > Speed > Speed");
    for _ in 0..2 {
        assert_eq!(player.keys("40000").state(), ended);
        player.keys("Space");
    }
    for to in [200_000, 1000, 299_999, 0, 150_001] {
        let wanted = serde_json::to_value(recorded.play_to(to).state()).unwrap();
        assert_eq!(player.slide("Position", to as u32).state(), wanted);
    }
    assert_eq!(player.click("Save").saved_file(), recorded.to_json());
}

#[test]
fn stepping_goes_a_piece_at_a_time_both_ways() {
    let mut player = Player::new();
    player.start(json!({"mode": "sprint"})).stack(5, 300).lose().click("Watch");
    let steps =
        ["ArrowRight", "ArrowRight", "ArrowRight 900", "ArrowLeft", "ArrowLeft", "ArrowLeft"];
    assert_eq!(steps.map(|step| player.keys(step).state()["pieces"].clone()), [1, 2, 3, 2, 1, 0]);
}

#[test]
fn the_keys_are_shown() {
    let mut player = Player::new();
    player
        .start(json!({"mode": "sprint"}))
        .keys("100 +ArrowLeft 200 KeyZ 200 -ArrowLeft")
        .lose()
        .click("Watch");
    let mut lit = |at| -> Vec<String> {
        let hints = player.slide("Position", at).app.page().hints;
        hints.into_iter().filter(|hint| hint.lit).map(|hint| hint.keys).collect()
    };
    assert_eq!([lit(50), lit(310), lit(450)], [vec![], vec!["left", "turn back"], vec!["left"]]);
}

#[test]
fn a_shared_link_and_a_record_both_open_the_game() {
    let mut player = Player::new();
    let replay = player.keys("Enter").stack(20, 500).lose().click("Share").app.replay();
    let Some(Effect::Share(link)) = player.app.take_effects().pop() else { panic!("no link") };
    let mut friend = Player::new();
    friend.send(Message::Address(link));
    assert_eq!((friend.screen(), friend.app.replay()), ("replay", replay.clone()));
    assert_eq!(player.click("Menu > Replays > Classic").app.replay(), replay);
}

#[test]
fn a_bad_link_or_file_names_its_cause_and_changes_nothing() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let link = player.keys("Enter").lose().app.replay().to_link();
    let export = player.click("Menu > Settings > Ghost > Export").saved_file();
    let everything = || {
        storage
            .keys()
            .unwrap()
            .into_iter()
            .map(|key| storage.read(&key).unwrap())
            .collect::<Vec<_>>()
    };
    let before = everything();
    let cases = [
        (link[..link.len() - 9].to_owned(), "cut short or altered"),
        (link.replacen("#r=An", "#r=Ao", 1), "cut short or altered"),
        (" ".repeat(Replay::MOST_BYTES + 1), "16 MiB"),
        (r#"{"fourfall": 1, "mode": "zen", "level": 0}"#.into(), "level must be"),
        (export[..export.len() - 30].to_owned(), "cut short or damaged"),
        (export.replace("record-", "record-0").replace("#r=An", "#r=Ao"), "cut short or altered"),
        (export.replace("record-", "record-../"), "its name is not one"),
        (export.replace("\"fourfall_data\":1", "\"fourfall_data\":2"), "newer Fourfall"),
    ];
    for (text, cause) in cases {
        player.send(Message::Open(text));
        assert!(player.notice().contains(cause), "{} should say {cause}", player.notice());
        assert_eq!((player.screen(), everything()), ("settings", before.clone()));
    }
}

#[test]
fn a_game_that_ends_between_two_ms_ends_in_its_replay_too() {
    let mut player = Player::new();
    let ended = player.start(json!({"mode": "classic", "level": 19})).keys("9000").state();
    assert_eq!(ended["status"], "lost");
    assert_eq!(player.click("Watch").keys("9000").state(), ended);
    assert_eq!(player.keys("ArrowLeft").state()["pieces"], ended["pieces"].as_u64().unwrap() - 1);
}
