//! Both readers, on small files that are made here, and on real ones if there are any.

mod jstris;
mod played;
mod tetrio;

use fourfall_engine::{Game, Kind, Replay};
use fourfall_formats::games::Listed;

/// Each game must also come back the same from its JSON and its link.
#[track_caller]
fn games(text: &str) -> Vec<Listed> {
    let games = fourfall_import::read(text).unwrap();
    for Listed { replay, .. } in &games {
        assert_eq!(Replay::read(&replay.to_json()).as_ref(), Ok(replay));
        assert_eq!(Replay::read(&replay.to_link()).as_ref(), Ok(replay));
    }
    games
}

#[track_caller]
fn refused(text: &str, cause: &str) {
    let why = fourfall_import::read(text).unwrap_err().to_string();
    assert!(why.contains(cause) && !why.contains(char::is_control), "{why}");
}

fn pieces(game: &Listed, count: usize) -> String {
    game.replay.setup.queue.iter().copied().take(count).map(Kind::letter).collect()
}

#[track_caller]
fn check(game: &Game, board: &str) {
    let got = game.well().spelt().join("\n");
    let wanted = board.split_whitespace().collect::<Vec<_>>().join("\n");
    assert!(got == wanted, "the well is\n{got}\nand should be\n{wanted}");
}

#[test]
fn a_file_from_neither_game_or_too_large_is_refused() {
    for text in ["", "hello", "[]", "{}", r#"{"events": ["a party"]}"#, r#"{"c": 1, "d": 2}"#] {
        refused(text, "not a replay from TETR.IO or Jstris");
    }
    refused(&"x".repeat(Replay::MOST_BYTES + 1), "limit of 16 MiB");
}
