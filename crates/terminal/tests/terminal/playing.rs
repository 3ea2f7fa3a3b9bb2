//! Playing, with and without key releases.

use std::{fs, thread::sleep, time::Duration};

use portable_pty::PtySize;
use tempfile::tempdir;

use crate::{
    folder::{finished, paused},
    pty::{BINARY, Pty},
};

pub const LEFT: &str = "\x1b[D";
pub const RIGHT: &str = "\x1b[C";
pub const UP: &str = "\x1b[A";
/// A press and a release, in the kitty protocol.
pub const KITTY_ENTER: &str = "\x1b[13u\x1b[13;1:3u";
pub const KITTY_SPACE: &str = "\x1b[32u\x1b[32;1:3u";

#[test]
fn with_plain_keys_a_game_goes_from_the_menu_to_its_end_and_its_replay_agrees() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("Last as long as you can").send("\r").sees("S left wall");
    for keys in ["s ", "f ", "xd "].into_iter().chain([" "; 30]) {
        if !pty.screen().contains("Game over") {
            pty.send(keys);
            sleep(Duration::from_millis(150));
            while pty.read(Duration::ZERO) {}
        }
    }
    pty.sees("Game over");
    let game = finished(home.path()).remove(0);
    let floor: String = game
        .well()
        .spelt()
        .last()
        .unwrap()
        .chars()
        .map(|cell| if cell == '.' { " .".into() } else { format!("{cell}{cell}") })
        .collect();
    pty.sees(&format!("|{floor}|")).sees(&format!(" of {} pieces left holes", game.tally().pieces));
    pty.sees("Where the time went").sees("Play again").sees("Menu (Esc)");
    pty.send("\r").until(|pty| !pty.screen().contains("Game over"));
}

#[test]
fn with_presses_and_releases_a_game_goes_through_a_clear_to_its_end() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("Classic")
        .send(KITTY_ENTER)
        .sees("NEXT")
        .send(&KITTY_SPACE.repeat(30))
        .sees("Game over");
    assert!(!pty.screen().contains("left wall"));

    // Seed 0 deals I, I and O. The held keys must repeat by themselves to reach the walls.
    let mut pty = Pty::new(home.path(), &["play", "classic", "--seed", "0"]);
    pty.sees("NEXT")
        .send(KITTY_ENTER)
        .send(LEFT)
        .sees("|IIIIIIII .")
        .send("\x1b[1;1:3D")
        .send(KITTY_SPACE);
    pty.send(RIGHT)
        .send("\x1b[1;1:3C")
        .send(KITTY_SPACE)
        .send(RIGHT)
        .sees("IIII[][]|")
        .send("\x1b[1;1:3C");
    pty.send(KITTY_SPACE).sees("====").sees("| . . . . . . . .OOOO|").sees("| 40");
}

#[test]
fn turning_does_not_stop_a_slide() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "zen", "--seed", "7"]);
    pty.sees("ZZZZ").send(LEFT).send("\x1b[120u\x1b[120;1:3u").sees("|ZZZZ .").sees("|[] .");
}

#[test]
fn without_releases_the_settings_say_why_and_offer_other_keys() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("Classic").send(&UP.repeat(4)).send("\r").sees("does not report").sees("kitty");
}

#[test]
fn a_held_space_drops_two_pieces_at_most() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "marathon"]);
    pty.sees("NEXT").send(" ");
    sleep(Duration::from_millis(300));
    pty.send(&" ".repeat(30)).send("p").sees("Paused");
    assert_eq!(paused(home.path())[0].tally().pieces, 2);
}

#[test]
fn a_small_window_pauses_and_says_what_it_needs_and_a_large_one_is_used() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "classic"]);
    pty.sees(&format!("+{}+", "-".repeat(20)));
    for (cols, rows, text) in
        [(60, 20, "needs 80 by 24".into()), (140, 50, format!("+{}+", "-".repeat(40)))]
    {
        pty.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        pty.sees(&text);
    }
    pty.sees("Paused");
}

#[test]
fn losing_focus_pauses() {
    let home = tempdir().unwrap();
    Pty::new(home.path(), &["play", "classic"]).sees("NEXT").send("\x1b[O").sees("Paused");
}

#[test]
fn colours_are_those_that_the_terminal_has() {
    let home = tempdir().unwrap();
    let uses = |variable| {
        let mut pty = Pty::running(BINARY, home.path(), &[], variable);
        let output = String::from_utf8_lossy(&pty.sees("Solo").output).into_owned();
        let indexes = output
            .split("8;5;")
            .skip(1)
            .filter_map(|rest| rest.split([';', 'm']).next()?.parse::<u8>().ok());
        (output.contains("38;2;"), indexes.max().map(|most| most > 15))
    };
    assert_eq!(uses(("COLORTERM", "truecolor")), (true, None));
    assert_eq!(uses(("TERM", "xterm-256color")), (false, Some(true)));
    assert_eq!(uses(("TERM", "xterm")), (false, Some(false)));
    assert_eq!(uses(("NO_COLOR", "1")), (false, None));
}

#[test]
fn watch_plays_a_replay_and_steps_through_it() {
    let home = tempdir().unwrap();
    let replay = r#"{"fourfall":1,"mode":"zen","queue":"OOT","inputs":[[100,"drop"],[200,"wall-left"],[300,"drop"]]}"#;
    fs::write(home.path().join("game.json"), replay).unwrap();
    let mut pty = Pty::new(home.path(), &["watch", "game.json"]);
    pty.sees("|OOOO . .OOOO").sees("Play (Space)").send(LEFT).sees("| . . . .OOOO");
}
