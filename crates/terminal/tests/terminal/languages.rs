//! The system's language in the game, and English on the command line.

use std::{path::Path, process::Command, thread, time::Duration};

use fourfall_app::words::{self, Language};
use tempfile::tempdir;

use crate::{
    ladder::{DOWN, accept_and_forfeit, choose, home_of, queued, wait_until_the_offer_takes_keys},
    playing::{KITTY_ENTER, KITTY_SPACE},
    pty::{BINARY, Pty},
    rooms::server,
};

fn game_in(language: Language, home: &Path, arguments: &[&str]) -> Pty {
    let locale = format!("LANG={}.UTF-8", language.tag.replace('-', "_"));
    let command = [&[&locale, BINARY], arguments].concat();
    Pty::running("/usr/bin/env", home, &command, ("NO_COLOR", "1"))
}

fn message<'a>(catalogue: &'a str, id: &str) -> &'a str {
    catalogue.lines().find_map(|line| line.strip_prefix(id)).unwrap()
}

/// The lines with dots that are not the catalogue's own.
fn cut_lines(pty: &Pty, catalogue: &str) -> Vec<String> {
    let is_cut = |line: &&str| {
        let mut before_dots = line.split('…').rev().skip(1);
        before_dots.any(|text| {
            text.chars().last().is_none_or(|last| !catalogue.contains(&format!("{last}…")))
        })
    };
    pty.screen().lines().filter(is_cut).map(String::from).collect()
}

#[test]
fn a_room_is_in_the_systems_language_and_nothing_in_it_is_cut() {
    let (_server, address) = server();
    for language in Language::ALL {
        let (home, catalogue) = (tempdir().unwrap(), words::built_in(language).unwrap());
        let own = |id| message(catalogue, id);
        let mut host = game_in(language, home.path(), &["host", &address]);
        let screen = host.sees("#room=").sees(own("add_bot = ")).screen();
        let link = screen.split_whitespace().find(|word| word.contains("#room=")).unwrap();
        let _bot = Pty::new(home.path(), &["join", link, "--bot", "1"]);
        let mut cut = cut_lines(host.sees("Bot 1"), catalogue);
        cut.extend(cut_lines(host.send(KITTY_ENTER).sees("PPS"), catalogue));
        for _ in 0..600 {
            thread::sleep(Duration::from_millis(50));
            while host.read(Duration::ZERO) {}
            if host.screen().contains("0 – 1") {
                break;
            }
            host.send(KITTY_SPACE);
        }
        cut.extend(cut_lines(host.sees(own("rematch = ")), catalogue));
        assert_eq!(cut, [""; 0], "in {}", language.tag);
    }
}

#[test]
fn nothing_is_cut_in_a_rated_match_or_on_the_ladders_pages() {
    for language in Language::ALL {
        let ((_server, address), catalogue) = (server(), words::built_in(language).unwrap());
        let own = |id| message(catalogue, id);
        let mut cut = Vec::new();
        let mut check = |pty: &mut Pty| {
            while pty.read(Duration::from_millis(10)) {}
            cut.extend(cut_lines(pty, catalogue));
        };
        let home = home_of(&address, "Ann");
        let mut ann = game_in(language, home.path(), &[]);
        check(choose(&mut ann, own("online = ")).sees(own("no_public_rooms = ")));
        check(choose(&mut ann, own("rated_match = ")).sees("1500?"));
        let (mut bob, _home) = queued(&address, "Bob");
        check(ann.sees(own("opponent_is_found = ")));
        bob.sees("is ready");
        wait_until_the_offer_takes_keys();
        ann.send("\r");
        accept_and_forfeit(&mut bob);
        check(ann.sees("1500 → 17"));

        choose(ann.send("\x1b"), own("online = ")).sees(own("no_public_rooms = "));
        check(choose(&mut ann, own("leaderboards = ")).sees(own("board_is_empty = ")));
        check(ann.send("\x1b[D").sees("Bob"));
        check(ann.send(&DOWN.repeat(3)).send("\r").sees(own("no_ranked_run_yet = ")));
        assert_eq!(cut, [""; 0], "in {}", language.tag);
    }
}

#[test]
fn the_command_line_stays_english() {
    let replay =
        r#"{"fourfall":1,"mode":"marathon","inputs":[[100,"drop"],[200,"drop"],[300,"drop"]]}"#;
    let review =
        |locale| Command::new(BINARY).args(["review", replay]).env("LC_ALL", locale).output();
    let (english, japanese) = (review("en_GB.UTF-8").unwrap(), review("ja_JP.UTF-8").unwrap());
    assert!(String::from_utf8_lossy(&english.stdout).contains("ccuracy"), "{english:?}");
    assert_eq!(english.stdout, japanese.stdout);
}
