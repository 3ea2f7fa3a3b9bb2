//! Commands, given as much as they can take and more.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use fourfall_engine::{Button, Input, Kind, Mode, Replay, Setup};
use serde_json::Value;

use crate::commands::run;

const BINARY: &str = env!("CARGO_BIN_EXE_fourfall");

fn taps(count: i32, button: Button, queue: usize) -> Replay {
    let mut replay = Replay::new(Setup::new(Mode::Zen, 0));
    replay.setup.queue = vec![Kind::O; queue];
    replay.inputs = (0..count).map(|at| (at, Input::Tap(button))).collect();
    replay.end = count;
    replay
}

/// A copy of the queue for each piece would take 2 GB before the limit was even reached.
#[cfg(target_os = "linux")]
#[test]
fn review_refuses_a_long_game_in_little_memory() {
    let output = assert_cmd::Command::new("sh")
        .args(["-c", r#"ulimit -v 300000; exec "$0" review -"#, BINARY])
        .write_stdin(taps(20_000, Button::Drop, 200_000).to_link())
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(error, "fourfall: the game is too long to review: the limit is 10000 pieces\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn link_and_export_write_nothing_that_they_would_refuse() {
    let cases = [
        ("export", taps(900_000, Button::WallRight, 0).to_link()),
        ("link", taps(0, Button::Drop, 13 << 20).to_json()),
    ];
    for (command, input) in cases {
        let (status, output, error) = run(&[command, "-"], input);
        assert_eq!((status, output.len()), (1, 0));
        assert!(error.contains("could not be read back") && error.contains("16 MiB"), "{error}");
    }
}

#[test]
fn perft_of_twelve_pieces_says_how_long_it_would_take() {
    let mut command = Command::new(BINARY);
    let mut child = command.args(["perft", "IOLJSZTIOLJS"]).stderr(Stdio::piped()).spawn().unwrap();
    let stderr = BufReader::new(child.stderr.take().unwrap());
    let (sender, first_line) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(stderr.lines().next()));
    let line = first_line.recv_timeout(std::time::Duration::from_secs(20));
    child.kill().unwrap();
    child.wait().unwrap();
    let line = line.unwrap().unwrap().unwrap();
    assert!(line.contains("sequences, in about") && line.contains("years"), "{line}");
}

#[test]
fn fumen_escapes_every_control_character_in_its_json() {
    let comment = "a\u{9b}2J\u{7f}\u{1b}é";
    let fumen = fourfall_formats::fumen::write(&fourfall_engine::Well::EMPTY, comment);
    let output = run(&["fumen", &fumen, "--json"], "").1;
    assert!(!output.trim_end().contains(char::is_control), "{output:?}");
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["pages"][0]["comment"], comment);
}
