//! Export and import.

use fourfall_app::{Memory, Message};
use serde_json::json;

use crate::{Player, count, faulty::Faulty, records::export_of};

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

#[test]
fn a_paused_game_is_offered_at_once_and_is_never_doubled() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let export = player.keys("Enter Space Escape").click("Settings > Export").saved_file();
    drop(player);

    let (mut reloaded, mut elsewhere) = (Player::with(storage, 2), Player::new());
    reloaded.click("Resume").keys("Space Escape").click("Quit");
    for _ in 0..2 {
        reloaded.send(Message::Open(export.clone()));
        elsewhere.send(Message::Open(export.clone()));
        assert_eq!([reloaded.paused_games().len(), elsewhere.paused_games().len()], [1, 1]);
    }
    assert_eq!(reloaded.click("Paused game").pieces(), 2);
    assert_eq!(elsewhere.click("Paused game").pieces(), 1);
}

#[test]
fn a_game_that_has_ended_is_not_brought_back_even_on_a_seed_that_is_played_again() {
    for address in ["#mode=marathon", "#mode=marathon&seed=7", "#mode=practice"] {
        let storage = Memory::default();
        let mut player = Player::with(storage.clone(), 1);
        player.send(Message::Address(address.into()));
        let export = player.keys("Enter Space Escape").click("Settings > Export").saved_file();
        player.keys("Escape").click("End the game").send(Message::Open(export));
        let again = Player::with(storage, 2);
        assert_eq!((again.screen(), again.paused_games()), ("menu", vec![]), "{address}");
    }
}

#[test]
fn a_game_ended_on_another_device_is_ended_here_too() {
    let (mut here, mut there) = (Player::new(), Player::with(Memory::default(), 2));
    let paused = here.keys("Enter Space Escape").click("Quit > Settings > Export").saved_file();
    there.send(Message::Open(paused));
    let ended =
        there.click("Paused game > Resume").lose().click("Menu > Settings > Export").saved_file();
    here.keys("Escape").send(Message::Open(ended));
    assert_eq!(here.paused_games(), []);
}

#[test]
fn an_import_says_how_many_games_were_kept_and_how_many_were_not() {
    for room in [0, 200_000] {
        let storage = Memory::default();
        let mut player =
            Player::with(Faulty::on(&storage).with(|faults| faults.room = Some(room)), 1);
        player.send(export_of(1000));
        let kept = count(&storage, "record-");
        assert_eq!((kept > 0, count(&storage, "replay-")), (room > 0, kept));
        let wanted = format!(
            "Imported {kept} new games. {} more games in the file were not imported: the storage is full.",
            1000 - kept
        );
        assert_eq!(player.notice().replace(',', ""), wanted);
    }
}

#[test]
fn an_import_shows_its_progress_while_the_player_goes_on() {
    let slow = Faulty::on(&Memory::default());
    let faults = slow.faults.clone();
    let mut player = Player::with(slow, 1);
    faults.borrow_mut().answers_left = Some(0);
    player.send(export_of(1000));
    player.keys("Enter");
    let mut shown = Vec::new();
    while !player.notice().starts_with("Imported") {
        shown.push(player.notice());
        faults.borrow_mut().answers_left = Some(1);
        player.send(Message::Tick);
    }
    shown.dedup();
    assert!(
        shown.len() > 3 && shown.iter().all(|notice| notice.starts_with("Importing: ")),
        "{shown:?}"
    );
    assert_eq!(player.screen(), "playing");
}

#[test]
fn a_mistake_solved_on_one_device_is_solved_on_the_other_in_either_order() {
    let replay = json!({"fourfall": 1, "mode": "marathon", "queue": "TSSZZOO",
        "board": ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "inputs": [[0, "drop"]]});
    let mut there = Player::new();
    there.send(Message::Open(replay.to_string()));
    there.keys("KeyV").answered().click("Keep the worst").keys("Escape Escape");
    let unsolved = there.click("Settings > Export").saved_file();
    there.keys("Escape").click("Learn > Your mistakes").keys("KeyX KeyD KeyX Space").answered();
    let solved = there.keys("1000 Escape Escape").click("Settings > Export").saved_file();

    let to_solve = |exports: &[&String]| {
        let mut here = Player::new();
        exports.iter().for_each(|&export| _ = here.send(Message::Open(export.clone())));
        here.click("Learn").row("Your mistakes").1.note
    };
    assert_eq!(to_solve(&[&unsolved]), "1 to solve");
    assert_eq!(to_solve(&[&unsolved, &solved]), "The next is due within a day");
    assert_eq!(to_solve(&[&solved, &unsolved]), "The next is due within a day");
}
