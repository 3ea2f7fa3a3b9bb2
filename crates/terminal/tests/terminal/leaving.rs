//! However the game is left, the terminal is as it was and the game is kept.

use std::{
    fs::File,
    process::{Command, Stdio},
    time::Duration,
};

use tempfile::tempdir;

use crate::{
    commands,
    folder::paused,
    pty::{BINARY, Pty},
};

#[path = "../../src/tui/tty.rs"]
#[expect(dead_code, reason = "only its panic hook is tested from here")]
mod tty;

pub fn signal(pty: &Pty, name: &str) {
    let id = pty.child.process_id().unwrap();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().unwrap().success()
    );
}

#[track_caller]
fn check_restored(pty: &mut Pty) {
    pty.until(|pty| !pty.parser.screen().alternate_screen());
    while pty.read(Duration::from_millis(200)) {}
    let (screen, output) = (pty.parser.screen(), String::from_utf8_lossy(&pty.output));
    assert!(!screen.hide_cursor() && !screen.bracketed_paste() && !screen.inverse());
    assert_eq!((screen.fgcolor(), screen.bgcolor()), Default::default());
    let order = ["\x1b[?1049h", "\x1b[>11u", "\x1b[<1u", "\x1b[?1004l", "\x1b[?1049l"]
        .map(|code| output.rfind(code).unwrap());
    assert!(order.is_sorted(), "{order:?}");
    let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
    assert!(modes.contains("ECHO ") && modes.contains("ICANON"), "{modes}");
}

#[test]
fn the_quit_key_ctrl_c_and_signals_restore_the_terminal_and_keep_the_game() {
    for way in ["q", "\x03", "\x1b[99;5u", "TERM", "INT", "HUP"] {
        let home = tempdir().unwrap();
        let mut pty = Pty::new(home.path(), &["play", "classic", "--seed", "0"]);
        pty.sees("NEXT").send("s ").sees("|IIIIIIII");
        if way.starts_with(char::is_uppercase) {
            signal(&pty, way)
        } else {
            _ = pty.send(way)
        }
        check_restored(&mut pty);
        assert!(pty.child.wait().unwrap().success(), "{way:?}");
        Pty::new(home.path(), &[]).sees("Paused").sees("|IIIIIIII");
    }
}

#[test]
fn a_closed_terminal_keeps_the_game_even_with_no_signal() {
    use std::io::{Read, Write};
    let home = tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let end =
        || File::options().read(true).write(true).open(pair.master.tty_name().unwrap()).unwrap();
    let mut game = Command::new(BINARY);
    game.args(["play", "marathon"]).env("FOURFALL_HOME", home.path().join("data"));
    let mut child = game.stdin(end()).stdout(end()).stderr(Stdio::null()).spawn().unwrap();
    let (mut screen, mut parser) =
        (pair.master.try_clone_reader().unwrap(), vt100::Parser::default());
    let mut keys = pair.master.take_writer().unwrap();
    for (text, then) in [("NEXT", " "), ("1.00", "")] {
        while !parser.screen().contents().contains(text) {
            let mut chunk = [0; 4096];
            let length = screen.read(&mut chunk).unwrap();
            parser.process(&chunk[..length]);
        }
        keys.write_all(then.as_bytes()).unwrap();
    }
    drop((pair, screen, keys));
    child.wait().unwrap();
    assert_eq!(paused(home.path())[0].tally().pieces, 1);
}

#[test]
fn ctrl_z_suspends_and_the_game_comes_back_paused() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "classic"]);
    check_restored(pty.sees("NEXT").send("\x1a"));
    signal(&pty, "CONT");
    pty.sees("Paused").sees("Fourfall").send("\r").until(|pty| !pty.screen().contains("Paused"));
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if std::env::var_os("PANIC_IN_THIS_TERMINAL").is_some() {
        let _tty = tty::Tty::enter().unwrap();
        panic!("on purpose");
    }
    let (home, this_test) = (tempdir().unwrap(), std::env::current_exe().unwrap());
    let arguments = ["a_panic_restores", "--nocapture"];
    let mut pty = Pty::running(
        this_test.to_str().unwrap(),
        home.path(),
        &arguments,
        ("PANIC_IN_THIS_TERMINAL", "1"),
    );
    check_restored(pty.sees("on purpose"));
}

#[test]
fn with_no_terminal_it_says_so() {
    let (status, output, error) = commands::run(&[], "");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(error.contains("needs a terminal"), "{error}");
}
