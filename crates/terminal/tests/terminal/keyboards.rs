//! Keyboards that are not to hand. The pseudo-terminal stands in for each, with the bytes from which
//! crossterm makes the same events as it does there.

use std::fs;

use tempfile::tempdir;

use crate::{
    commands::REPLAY,
    folder::paused,
    playing::{KITTY_ENTER, KITTY_SPACE},
    pty::Pty,
};

fn down(letter: char) -> String {
    format!("\x1b[{}u", u32::from(letter))
}

fn up(letter: char) -> String {
    format!("\x1b[{};1:3u", u32::from(letter))
}

fn typed(text: &str) -> String {
    text.chars().map(|letter| down(letter) + &up(letter)).collect()
}

/// Windows gives a press for each repeat, and one release.
#[test]
fn on_windows_a_held_p_pauses_once() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "zen"]);
    pty.sees("NEXT").send(KITTY_ENTER).send(&(down('p').repeat(6) + &up('p')));
    // The notice shows that every key before it has been taken.
    pty.send("\x1b[200~#r=AXsi\x1b[201~").sees("cut short");
    assert!(pty.screen().contains("Paused"), "{}", pty.screen());
    pty.send(&typed("p")).until(|pty| !pty.screen().contains("Paused"));
}

/// Windows gives a press and a release for each letter, and no paste.
#[test]
fn on_windows_a_dropped_path_opens_and_plays_no_keys() {
    let home = tempdir().unwrap();
    fs::write(home.path().join(r"c:\users\r q.json"), REPLAY).unwrap();
    let mut pty = Pty::new(home.path(), &["play", "zen"]);
    pty.sees("NEXT").send(KITTY_SPACE).until(|pty| {
        pty.screen().lines().nth(21).is_some_and(|floor| {
            floor.split('|').nth(1).is_some_and(|cells| cells.contains(char::is_uppercase))
        })
    });
    pty.send(&typed(r#""c:\users\r q.json""#)).sees("Replay · Classic");
    assert!(paused(home.path()).iter().any(|game| game.well().height() > 0));
}

/// The kitty protocol gives the layout's own letter, even with Ctrl.
#[test]
fn on_other_alphabets_keys_play_by_position_and_ctrl_c_quits() {
    for (p, c) in [('з', 'с'), ('π', 'ψ'), ('פ', 'ב'), ('ح', 'ؤ')] {
        let home = tempdir().unwrap();
        let mut pty = Pty::new(home.path(), &["play", "zen"]);
        pty.sees("NEXT").send(&typed(&p.to_string())).sees("Paused");
        pty.send(&format!("\x1b[{};5u", u32::from(c)));
        pty.until(|pty| !pty.parser.screen().alternate_screen());
        assert!(pty.child.wait().unwrap().success());
    }
}

#[test]
fn retro_and_master_ask_for_releases_until_there_is_one() {
    for (mode, figure) in [("retro", "SINCE I"), ("master", "GRADE")] {
        let home = tempdir().unwrap();
        let mut pty = Pty::new(home.path(), &["play", mode]);
        let screen = pty.sees(figure).sees("releases").sees("turn back").screen();
        assert!(
            ["HOLD", "Space", "wall"].iter().all(|lacked| !screen.contains(lacked)),
            "{screen}"
        );
        pty.send(&typed("x")).until(|pty| !pty.screen().contains("releases"));
    }
}
