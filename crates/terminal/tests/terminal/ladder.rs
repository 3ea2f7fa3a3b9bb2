//! The ladder on the screen, with a real server on loopback.

use std::{thread, time::Duration};

use tempfile::{TempDir, tempdir};

use crate::{pty::Pty, rooms::server};

pub const DOWN: &str = "\x1b[B";

/// Moves down to the row, and presses it.
#[track_caller]
pub fn choose<'a>(pty: &'a mut Pty, label: &str) -> &'a mut Pty {
    let selected =
        |pty: &Pty| pty.screen().lines().find_map(|line| Some(line.split_once('▌')?.1.to_owned()));
    pty.sees(label);
    for _ in 0..40 {
        // A button has no mark to wait for, so this waits until the drawing stops.
        while pty.read(Duration::from_millis(150)) {}
        if selected(pty).is_some_and(|row| row.contains(label)) {
            return pty.send("\r");
        }
        pty.send(DOWN).read(Duration::from_secs(5));
    }
    panic!("{label} cannot be chosen:\n{}", pty.screen());
}

pub fn home_of(address: &str, name: &str) -> TempDir {
    let home = tempdir().unwrap();
    let saved = serde_json::json!({"version": 2, "data": {"name": name, "server": address}});
    std::fs::create_dir(home.path().join("data")).unwrap();
    std::fs::write(home.path().join("data/online.json"), saved.to_string()).unwrap();
    home
}

pub fn queued(address: &str, name: &str) -> (Pty, TempDir) {
    let home = home_of(address, name);
    let mut pty = Pty::new(home.path(), &[]);
    choose(choose(&mut pty, "Online").sees("none just now"), "Rated match");
    (pty, home)
}

/// At first, a key is taken to be meant for the screen before.
pub fn wait_until_the_offer_takes_keys() {
    thread::sleep(Duration::from_millis(800));
}

#[track_caller]
pub fn accept_and_forfeit(pty: &mut Pty) {
    pty.send("\r").sees("Space drop").send("q").sees("lose the match").send("q");
}

#[test]
fn two_terminals_are_paired_and_the_winner_finds_the_match_on_their_page() {
    let (_server, address) = server();
    let (mut ann, _home) = queued(&address, "Ann");
    ann.sees("1500?");
    let (mut bo, _home) = queued(&address, "Bo");
    ann.sees("is ready").sees("Bo");
    bo.sees("is ready").sees("Ann");
    wait_until_the_offer_takes_keys();
    assert!(ann.send("\r").sees("Waiting for Bo").output.contains(&0x07));
    accept_and_forfeit(&mut bo);
    ann.sees("You won the match").sees("1500 → 17").send("\x1b");

    choose(choose(&mut ann, "Online").sees("none just now"), "Leaderboards");
    ann.sees("Nobody is on it yet").send("\x1b[D").sees("2.  Bo").send(&DOWN.repeat(3)).send("\r");
    ann.sees("1st on the ladder").sees("Beat Bo");
}
