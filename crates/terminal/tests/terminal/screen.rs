//! The window's size and colours, and what must be seen in it.

use portable_pty::PtySize;
use serde_json::json;
use tempfile::tempdir;

use crate::pty::{BINARY, Pty};

#[test]
fn a_colorterm_that_says_nothing_leaves_it_to_term() {
    for colorterm in ["COLORTERM=", "COLORTERM=1"] {
        let home = tempdir().unwrap();
        let term = ("TERM", "xterm-256color");
        let mut pty = Pty::running("/usr/bin/env", home.path(), &[colorterm, BINARY], term);
        let screen = pty.sees("Solo").parser.screen();
        assert!(matches!(screen.cell(0, 0).unwrap().bgcolor(), vt100::Color::Idx(16..)));
    }
}

#[test]
fn a_long_notice_during_play_is_whole() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "zen"]);
    pty.sees("NEXT").send("\x1b[200~{\"fourfall\":1,\"mode\":\"hopscotch\"}\x1b[201~");
    pty.sees("mode must be").sees("\"hopscotch\".");
}

#[test]
fn the_largest_window_that_can_be_claimed_is_survived() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "zen"]);
    pty.sees("NEXT")
        .parser
        .screen_mut()
        .set_size(300.try_into().unwrap(), 1000.try_into().unwrap());
    pty.master.resize(PtySize { rows: u16::MAX, cols: u16::MAX, ..PtySize::default() }).unwrap();
    pty.sees(&format!("+{}+", "-".repeat(80)));
}

#[test]
fn watch_says_the_mode_whose_each_well_is_and_how_it_ended() {
    let home = tempdir().unwrap();
    let drops = vec![json!([100, "drop"]); 30];
    let loser = json!({"fourfall": 1, "mode": "versus", "inputs": drops});
    let replay = json!({"fourfall": 1, "mode": "versus", "opponent": loser, "end": 100});
    let mut pty = Pty::new(home.path(), &["watch", &replay.to_string()]);
    pty.sees("Replay · Versus").sees("- Player -").sees("- Opponent -").sees("Player won");
}
