//! Saved data survives crashes, other copies, and the trip to and from a browser.

use std::{
    fs, io,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use flate2::read::GzDecoder;
use tempfile::tempdir;

use crate::{
    folder::{finished, paused},
    playing::{KITTY_ENTER, KITTY_SPACE, UP},
    pty::Pty,
};

#[test]
fn being_killed_while_saving_never_leaves_data_that_fails_to_open() {
    let home = tempdir().unwrap();
    // Pausing, muting and losing all save something.
    let [pause, mute] = ['p', 'm'].map(|key| format!("\x1b[{0}u\x1b[{0};1:3u", key as u32));
    let saves = format!("{KITTY_ENTER}{pause}{mute}{pause}{}", KITTY_SPACE.repeat(16)).repeat(6);
    for round in 0..200 {
        let mut pty = Pty::new(home.path(), &["play", "classic"]);
        assert!(!pty.sees("NEXT").sees("+---").screen().contains("cannot be read"));
        // However busy the machine, some games are finished, and have to outlast the later kills.
        if round % 8 == 0 {
            pty.send(&KITTY_SPACE.repeat(16)).sees("Game over");
        }
        // The kill comes a varying time after the saving is seen to have begun.
        let changed =
            || fs::metadata(home.path().join("data")).and_then(|data| data.modified()).ok();
        let (before, start) = (changed(), Instant::now());
        pty.send(&saves);
        while changed() == before {
            assert!(start.elapsed().as_secs() < 20, "nothing was saved");
            thread::sleep(Duration::from_micros(200));
        }
        thread::sleep(Duration::from_micros(round * 7919 % 8000));
        let kill = format!("kill -9 {}", pty.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
    assert!(finished(home.path()).len() + paused(home.path()).len() > 20);
    // What the last kill left is cleared at the next start.
    fs::write(home.path().join("data/.tmpAb12Cd"), "{").unwrap();
    Pty::new(home.path(), &["play", "classic"]).sees("NEXT");
    for file in fs::read_dir(home.path().join("data")).unwrap().flatten() {
        assert_ne!(file.file_name(), ".tmpAb12Cd");
        if file.path().extension().is_some_and(|extension| extension == "json") {
            serde_json::from_slice::<serde_json::Value>(&fs::read(file.path()).unwrap()).unwrap();
        }
    }
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let home = tempdir().unwrap();
    let mut copies = [(); 2].map(|()| Pty::new(home.path(), &[]));
    for copy in &mut copies {
        copy.sees("Classic");
    }
    for _ in 0..5 {
        for copy in &mut copies {
            copy.send(KITTY_ENTER)
                .until(|pty| pty.screen().contains("NEXT") && !pty.screen().contains("Game over"));
        }
        copies.iter_mut().for_each(|copy| _ = copy.send(&KITTY_SPACE.repeat(30)));
        copies.iter_mut().for_each(|copy| _ = copy.sees("Game over"));
    }
    assert_eq!(finished(home.path()).len(), 10);
}

#[test]
fn a_game_being_played_in_one_terminal_is_not_opened_in_another() {
    let home = tempdir().unwrap();
    let mut first = Pty::new(home.path(), &["play", "marathon"]);
    first
        .sees("NEXT")
        .send(" p")
        .sees("Paused")
        .send("\r")
        .until(|pty| !pty.screen().contains("Paused"));
    let mut second = Pty::new(home.path(), &[]);
    second.sees("Paused game");
    first.child.kill().unwrap();
    first.child.wait().unwrap();
    Pty::new(home.path(), &[]).sees("Paused");
}

/// The fixture is a real archive, so it shows that a new version of its library still reads it.
#[test]
fn the_games_in_a_version_2_archive_are_listed() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("data")).unwrap();
    let mut packed = GzDecoder::new(&include_bytes!("../fixtures/archive-2.redb.gz")[..]);
    let mut archive = fs::File::create(home.path().join("data/archive.redb")).unwrap();
    io::copy(&mut packed, &mut archive).unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("Best 0").send(&UP.repeat(5)).send("\r").sees("12 pieces").sees("10 pieces");
}

#[test]
fn an_export_imports_and_is_exported_again() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("My data.json"),
        include_str!("../../../app/tests/fixtures/data-1.json"),
    )
    .unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("Classic")
        .send(&UP.repeat(4))
        .send("\r")
        .sees("Handling")
        .send(&UP.repeat(2))
        .send("\r");
    pty.sees("a file's name")
        .send("My data.json\r")
        .sees("Imported 1 new game")
        .send(UP)
        .send("\r")
        .sees("Saved ");
    let files = fs::read_dir(home.path()).unwrap().flatten();
    let export = files
        .map(|file| file.path())
        .find(|path| path.to_str().unwrap().contains("fourfall-data"))
        .unwrap();
    assert_eq!(fs::read_to_string(export).unwrap().matches("#r=").count(), 2);
}

#[test]
fn text_from_a_file_never_reaches_the_screen_as_escape_codes() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data/record-\x1b]0;owned\x07.json"), "?").unwrap();
    let settings =
        r#"{"version":1,"data":{"values":[],"keys":[["left",["\u001b]0;owned\u0007"]]]}}"#;
    fs::write(home.path().join("data/settings.json"), settings).unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("record-?]0;owned?").send("\r").sees("?]0;owned? le");
    assert!(!String::from_utf8_lossy(&pty.output).contains("\x1b]0;"));
}
