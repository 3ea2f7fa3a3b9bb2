//! Nothing is lost.

use fourfall_app::{Memory, Message, Storage, StorageError};
use serde_json::json;

use crate::Player;

/// Storage with room for so many bytes or, with `None`, forbidden.
#[derive(Clone)]
struct Limited(Memory, Option<usize>);

impl Limited {
    fn room(&self) -> Result<usize, StorageError> {
        self.1.ok_or(StorageError::Failed("it is forbidden".into()))
    }
}

impl Storage for Limited {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.room().and(self.0.keys())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.room().and(self.0.read(key))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let others = self.0.keys()?.into_iter().filter(|other| other != key);
        let used: usize = others.map(|key| self.0.read(&key).unwrap().unwrap().len()).sum();
        if used + text.len() > self.room()? {
            Err(StorageError::Full)
        } else {
            self.0.write(key, text)
        }
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }
}

fn count(storage: &Memory, prefix: &str) -> usize {
    storage.keys().unwrap().iter().filter(|key| key.starts_with(prefix)).count()
}

#[test]
fn settings_and_a_game_in_progress_come_back_paused() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click("Settings > Handling").slide("DAS", 90).keys("Escape Escape").click("Marathon");
    player.keys("Enter").stack(10, 200).keys("+ArrowLeft 130").send(Message::Away);

    let mut again = Player::with(storage.clone(), 2);
    assert_eq!((again.screen(), again.state()), ("paused", player.state()));
    assert_eq!(again.figure("PPS"), player.figure("PPS"));
    assert_eq!(again.click("Settings > Handling").row("DAS").1.value, "90 ms · 5.4 F");
    again.keys("Escape Escape Escape").lose();
    assert_eq!(serde_json::to_value(again.app.replay().play().state()).unwrap(), again.state());
    assert_eq!(Player::with(storage, 3).screen(), "menu");
}

#[test]
fn a_game_that_is_killed_loses_a_few_seconds_at_most() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).click("Marathon").keys("Enter").stack(20, 500);
    assert_eq!(Player::with(storage, 2).state()["pieces"], 18);
}

#[test]
fn a_zen_save_starts_afresh_and_keeps_its_lines() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click("Zen").keys("Enter KeyC").stack(30, 10).keys("Escape");
    let mut again = Player::with(storage, 2);
    assert!(again.app.replay().inputs.is_empty());
    for field in ["board", "piece", "hold", "next"] {
        assert_eq!(again.state()[field], player.state()[field]);
    }
    assert_eq!(
        again.click("Finish").row("Finished").1.value,
        format!("{} lines", player.state()["lines"])
    );
}

#[test]
fn two_tabs_lose_none_of_each_others_records_or_settings() {
    let storage = Memory::default();
    let mut tabs = [1, 2].map(|entropy| Player::with(storage.clone(), entropy));
    for (tab, setting) in tabs.iter_mut().zip(["Ghost", "Grid"]) {
        tab.keys("Enter").lose().click("Menu > Settings").click(setting);
    }
    let mut third = Player::with(storage.clone(), 3);
    assert_eq!((count(&storage, "record-"), count(&storage, "replay-")), (2, 2));
    assert_eq!(
        [third.click("Settings").row("Ghost").1.value, third.row("Grid").1.value],
        ["Off", "Off"]
    );
}

#[test]
fn when_space_runs_short_old_ordinary_replays_go_first_and_best_games_never() {
    let storage = Memory::default();
    let mut player = Player::with(Limited(storage.clone(), Some(4800)), 1);
    // The first ten games are the best.
    for game in 0..16 {
        player
            .start(json!({"mode": "marathon", "level": 1, "seed": game}))
            .stack(if game < 10 { 12 } else { 0 }, 10)
            .lose();
    }
    assert!(player.notice().contains("old replays"), "{}", player.notice());
    assert_eq!(count(&storage, "record-"), 16);
    assert!(count(&storage, "replay-") < 16);

    let mut again = Player::with(storage, 2);
    again.click("Marathon > Records");
    for place in 1..=10 {
        assert!(again.click(&format!("{place}.")).app.replay().setup.seed < 10);
        again.keys("Escape");
    }
}

#[test]
fn without_storage_the_player_is_told_play_goes_on_and_the_data_can_be_exported() {
    for (room, cause) in [(None, "it is forbidden"), (Some(0), "the storage is full")] {
        let mut player = Player::with(Limited(Memory::default(), room), 1);
        player.click("Settings > Ghost > Grid > Back");
        assert!(player.notice().contains(cause), "{}", player.notice());
        let export = player.keys("Enter").lose().click("Menu > Settings > Export").saved_file();

        let mut elsewhere = Player::new();
        elsewhere.send(Message::Open(export));
        assert_eq!(elsewhere.notice(), "Imported 1 new game, and settings.");
        assert_eq!(elsewhere.click("Settings").row("Ghost").1.value, "Off");
    }
}

#[test]
fn unreadable_or_newer_data_is_reported_and_left_untouched() {
    for (text, cause) in
        [("{\"version\":1,\"da", "damaged"), (r#"{"version":99,"data":{}}"#, "newer Fourfall")]
    {
        for key in ["settings", "record-1-1", "playing-1-1"] {
            let storage = Memory::default();
            storage.write(key, text).unwrap();
            let mut player = Player::with(storage.clone(), 1);
            assert!(player.notice().contains(cause) && player.notice().contains(key));
            assert_eq!(player.click("Settings > Ghost").row("Ghost").1.value, "Off");
            player.keys("Escape Enter").lose();
            assert_eq!(storage.read(key).unwrap().unwrap(), text);
        }
    }
}

#[test]
fn importing_merges() {
    let (storage, mut there) = (Memory::default(), Player::new());
    let export = there.keys("Enter").lose().click("Menu > Settings > Ghost > Export").saved_file();
    let mut here = Player::with(storage.clone(), 2);
    here.keys("Enter").lose().click("Menu > Settings > Grid");
    for _ in 0..2 {
        here.send(Message::Open(format!("\u{feff}{}", export.replace('\n', "\r\n"))));
    }
    assert_eq!(
        (count(&storage, "record-"), here.notice().as_str()),
        (2, "Imported 0 new games, and settings.")
    );
    assert_eq!([here.row("Ghost").1.value, here.row("Grid").1.value], ["Off", "Off"]);
}

/// The fixture is a real export, so it holds each kind of saved text as it was written.
#[test]
fn version_1_data_opens_whole() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1)
        .send(Message::Open(include_str!("../fixtures/data-1.json").into()));
    let mut player = Player::with(storage, 2);
    assert_eq!(
        (player.screen(), player.notice(), &player.state()["pieces"]),
        ("paused", String::new(), &json!(12))
    );
    assert_eq!(player.click("Settings > Handling").row("DAS").1.value, "100 ms · 6.0 F");
    assert!(player.keys("Escape").click("Controls").row("Hold").1.value.ends_with(", V"));
    player.keys("Escape Escape").click("Quit > Sprint > Records > 1.").slide("Position", 999_999);
    assert_eq!(
        (&player.state()["status"], player.state()["lines"].as_u64() >= Some(40)),
        (&json!("won"), true)
    );
}

#[test]
fn version_1_reviews_and_puzzles_open_whole() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1)
        .send(Message::Open(include_str!("../fixtures/coach-1.json").into()));
    let mut player = Player::with(storage, 2);
    assert!(player.keys("Enter").instructions().ends_with("last time. Find a better place."));
    assert_eq!(player.keys("Escape").click("Drills").row("Your mistakes").1.value, "3 to solve");
    player.keys("Escape").click("Records").row("Commonest mistake");
}

#[test]
fn an_old_export_does_not_bring_back_a_game_that_has_since_ended() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let export = player.keys("Enter Space Escape").click("Settings > Export").saved_file();
    player.keys("Escape").click("Resume").lose().send(Message::Open(export));
    assert_eq!(Player::with(storage, 2).screen(), "menu");
}

#[test]
fn two_copies_that_open_one_game_each_keep_their_own() {
    let storage = Memory::default();
    let mut first = Player::with(storage.clone(), 1);
    first.keys("Enter Space Escape");
    Player::with(storage.clone(), 2).keys("Enter Space Space Escape");
    first.send(Message::Away);
    let pieces = [3, 4].map(|entropy| {
        let mut again = Player::with(storage.clone(), entropy);
        let pieces = again.state()["pieces"].as_u64().unwrap();
        again.click("Quit");
        pieces
    });
    assert!(pieces == [1, 3] || pieces == [3, 1], "{pieces:?}");
}

#[test]
fn every_kind_of_version_1_item_opens_whole() {
    let export: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/everything-1.json")).unwrap();
    let storage = Memory::default();
    for item in export["items"].as_array().unwrap() {
        storage.write(item[0].as_str().unwrap(), &item[1].to_string()).unwrap();
    }
    let mut games = Vec::new();
    for entropy in 1..=5 {
        let mut player = Player::with(storage.clone(), entropy);
        assert_eq!(player.notice(), "");
        games.push((
            player.app.page().title,
            player.figure("You").or(player.figure("Lines")).unwrap(),
        ));
        player.click(if games.last().unwrap().0 == "Zen" { "Finish" } else { "Quit" });
    }
    let wanted = [
        ("Versus · Level 1", "0 – 1"),
        ("Zen", "10"),
        ("Perfect clears", "0"),
        ("DT cannon", "0"),
        ("Finesse", "0"),
    ];
    assert_eq!(games, wanted.map(|(title, figure)| (title.to_owned(), figure.to_owned())));

    let mut player = Player::with(storage, 6);
    let settings = ["Theme", "Grid", "Countdown", "Tune"];
    player.click("Settings");
    assert_eq!(
        settings.map(|label| player.row(label).1.value),
        ["High contrast", "Off", "2 s", "20%"]
    );
    let keys = player.click("Controls").app.page().rows;
    let of = |label| keys.iter().rfind(|row| row.label == label).unwrap().value.as_str();
    assert_eq!([of("Hold"), of("Mute")], ["L, K", "no key"]);
    assert_eq!(
        player.keys("Escape Escape").click("Drills").row("Your mistakes").1.value,
        "12 to solve"
    );
    assert_eq!(
        player.click("Your mistakes").instructions(),
        "Left 4 extra holes last time. Find a better place."
    );
}
