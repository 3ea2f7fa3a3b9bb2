//! Nothing is lost.

use fourfall_app::{Memory, Message, Storage};
use serde_json::json;

use crate::{
    DATE, Player, count,
    faulty::Faulty,
    records::{export_of, old_games},
};

#[test]
fn settings_and_a_game_in_progress_come_back_paused() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click("Settings > Handling").slide("DAS", 90).keys("Escape Escape").choose("Marathon");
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
    Player::with(storage.clone(), 1).choose("Marathon").keys("Enter").stack(20, 500);
    assert_eq!(Player::with(storage, 2).state()["pieces"], 18);
}

#[test]
fn a_zen_save_starts_afresh_and_keeps_its_lines() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.choose("Zen").keys("Enter KeyC").stack(30, 10).keys("Escape");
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
fn without_storage_the_player_is_told_play_goes_on_and_the_data_can_be_exported() {
    let forbidden = Faulty::on(&Memory::default()).with(|faults| faults.is_forbidden = true);
    let full = Faulty::on(&Memory::default()).with(|faults| faults.room = Some(0));
    for (storage, cause) in [(forbidden, "it is forbidden"), (full, "the storage is full")] {
        let mut player = Player::with(storage, 1);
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
fn nothing_is_removed_for_a_save_that_does_not_fit() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).send(export_of(500));
    let before = storage.entries();
    let room = Some(before.values().map(String::len).sum::<usize>() + 20);
    let mut player = Player::with(Faulty::on(&storage).with(|faults| faults.room = room), 2);
    player.keys("Enter Space Escape");
    assert!(player.notice().contains("could not be saved: the storage is full"));
    let export = player.click("Resume").lose().click("Menu > Settings > Export").saved_file();
    assert_eq!(storage.entries(), before);
    assert_eq!(export.matches("#r=").count(), 501);
}

#[test]
fn damaged_items_are_all_named_set_aside_and_exported_and_new_settings_are_kept() {
    let (storage, keys) = (Memory::default(), ["settings", "record-1-1", "playing-1-1"]);
    for key in keys {
        storage.write(key, &format!("{{\"version\":1, what was {key}")).unwrap();
    }
    let mut player = Player::with(storage.clone(), 1);
    let notice = player.notice();
    assert!(keys.iter().all(|key| notice.contains(key)), "{notice}");
    player.click("Settings > Ghost");

    let mut again = Player::with(storage, 2);
    assert_eq!(
        (again.notice(), again.click("Settings").row("Ghost").1.value),
        ("".into(), "Off".into())
    );
    let export = again.click("Export").saved_file();
    assert!(keys.iter().all(|key| export.contains(&format!("what was {key}"))));
}

#[test]
fn a_newer_versions_data_is_reported_and_left_untouched() {
    let text = r#"{"version":99,"data":{}}"#;
    for key in ["settings", "record-1-1", "playing-1-1"] {
        let storage = Memory::default();
        storage.write(key, text).unwrap();
        let mut player = Player::with(storage.clone(), 1);
        assert!(player.notice().contains("newer Fourfall") && player.notice().contains(key));
        assert_eq!(player.click("Settings > Ghost").row("Ghost").1.value, "Off");
        player.keys("Escape Enter").lose();
        assert_eq!(storage.read(key).unwrap().unwrap(), text);
    }
}

fn save_as_version_1(storage: &Memory, games: u32) {
    for (key, item) in old_games(games) {
        storage.write(&key, &item.to_string()).unwrap();
    }
}

#[test]
fn version_1_games_move_to_the_archive_whole_wherever_the_move_is_cut_off() {
    for changes in 0..110 {
        let storage = Memory::default();
        save_as_version_1(&storage, 50);
        Player::with(Faulty::on(&storage).with(|faults| faults.changes_left = Some(changes)), 1);
        Player::with(storage.clone(), 2).click("Records").row("All 50 games");
        assert_eq!((count(&storage, "record-"), count(&storage, "replay-")), (50, 50));
        assert_eq!(storage.keys().unwrap(), [""; 0]);
    }
}

#[test]
fn games_that_an_old_tab_goes_on_saving_are_taken_in() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    save_as_version_1(&storage, 12);
    player.send(Message::StorageChanged);
    player.click("Records").row("All 12 games");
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
    player.send(Message::Address("#mode=sprint".into()));
    player.click("Records > 1.").slide("Position", 999_999);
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
    assert_eq!(player.keys("Escape").click("Learn").row("Your mistakes").1.note, "3 to solve");
    player.keys("Escape").click("Records").row("Commonest mistake");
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
    let settings = ["Theme", "Grid", "Countdown", "Music"];
    player.click("Settings");
    assert_eq!(
        settings.map(|label| player.row(label).1.value),
        ["High contrast", "Off", "2 s", "20%"]
    );
    let keys = player.click("Controls").app.page().rows;
    let of = |label| keys.iter().rfind(|row| row.label == label).unwrap().value.as_str();
    assert_eq!([of("Hold"), of("Mute")], ["L, K", "no key"]);
    assert_eq!(
        player.keys("Escape Escape").click("Learn").row("Your mistakes").1.note,
        "12 to solve"
    );
    assert_eq!(
        player.click("Your mistakes").instructions(),
        "Left 4 extra holes last time. Find a better place."
    );
}

#[test]
fn a_version_1_game_is_not_ended_by_an_earlier_game_on_its_seed() {
    let mut player = Player::new();
    player.start(json!({"mode": "marathon", "seed": 0})).keys("Space");
    let game = json!({"version": 1, "data": {"link": player.app.replay().to_link(),
        "ranked": true, "keeps_seed": false, "earlier_lines": 0, "versus": null}});
    // The game on the same seed ended a minute before `DATE`.
    for (started, paused) in [(DATE, 1), (DATE - 120_000, 0)] {
        let storage = Memory::default();
        save_as_version_1(&storage, 1);
        storage.write(&format!("playing-{started}-1"), &game.to_string()).unwrap();
        Player::with(storage.clone(), 2);
        assert_eq!(count(&storage, "playing-"), paused);
    }
}

fn items(export: &str) -> Vec<serde_json::Value> {
    let file: serde_json::Value = serde_json::from_str(export).unwrap();
    let mut items = file["items"].as_array().unwrap().clone();
    // Settings are merged, and leave out the mode last chosen.
    items.retain(|item| item[0] != "settings");
    items.sort_by_key(|item| item[0].to_string());
    items
}

#[test]
fn version_2s_lessons_success_rates_resting_mistakes_and_a_drill_under_way_open_whole() {
    let (mut player, export) = (Player::new(), include_str!("../fixtures/learning-2.json"));
    player.send(Message::Open(export.into()));
    assert!(player.notice().ends_with("1 paused game is on the menu. 2 more lessons are passed."));
    assert_eq!(items(&player.click("Settings > Export").saved_file()), items(export));

    player
        .keys("Escape")
        .click("Learn")
        .says("Lesson 3: Holes")
        .says("The next is due within a day");
    player.click("Drills").has("Mirrored", "On").says("Your best is 20 of 21.");
    assert_eq!(player.row("TKI").1.note, "Right first time in 1 of the last 2 tries.");
    // Its slip has been counted already.
    player.keys("Escape Escape").click("Paused game > Resume").follow_hints();
    player.says("two T-spin doubles").says("1 of the last 2 tries");
}

#[test]
fn every_kind_of_version_2_item_opens_whole() {
    let (storage, export) = (Memory::default(), include_str!("../fixtures/everything-2.json"));
    let mut first = Player::with(storage.clone(), 1);
    first.send(Message::Open(export.into()));
    assert_eq!(
        first.notice(),
        "Imported 3 new games, and settings. 3 paused games are on the menu. 1 custom game was added."
    );
    let again = first.click("Settings > Export").saved_file();
    assert_eq!(items(&again), items(export));

    let mut player = Player::with(storage, 2);
    let paused = player.paused_games();
    let said: Vec<_> = paused.iter().map(|(_, said)| said.split(" · ").next().unwrap()).collect();
    assert_eq!(said, ["Classic: 3 pieces", "Versus: 0 – 1", "Zen: 2 pieces"]);
    assert_eq!(player.choose("Custom").row("Narrow").1.value, "Best 3 combo");
    player.keys("Escape Escape");
    assert_eq!(player.click("Settings > Handling").row("DAS").1.value, "90 ms · 5.4 F");
    player.keys("Escape Escape").send(Message::Address("#mode=marathon".into()));
    player.click("Records > 1.").slide("Position", 999_999);
    assert_eq!((player.pieces(), &player.state()["score"]), (14, &json!(298)));
    player.keys("Escape Escape").click("Paused game");
    assert_eq!(player.state()["board"], json!(["ZZ..OO.ZZ.", ".ZZ.OO..ZZ"]));
    assert_eq!(player.click("Quit > Learn").row("Your mistakes").1.note, "3 to solve");
    player.click("Set up a position > Practise");
    assert_eq!(player.state()["board"], json!(["GGGGGG...."]));
}
