//! Other games' replays, on the command line and in the game.

use serde_json::{Value, json};

use crate::commands::run;

const MATCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../import/tests/files/match.ttrm");
const CODE: &str = include_str!("../../../import/tests/files/dig.txt");

fn printed(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&run(arguments, input).1).unwrap()
}

#[test]
fn import_lists_each_round_and_player_with_a_replay_that_plays() {
    let list = printed(&["import", MATCH, "--json"], "");
    let facts = |game: &Value| {
        let state = printed(&["replay", "-", "--json"], &game["replay"].to_string());
        json!([game["round"], game["player"], game["exact"], state["status"], state["pieces"]])
    };
    let wanted = json!([
        [1, "one", true, "won", 2],
        [1, "two", true, "lost", 2],
        [2, "two", true, "won", 2],
        [2, "one", false, "lost", 2],
    ]);
    assert_eq!(list["games"].as_array().unwrap().iter().map(facts).collect::<Value>(), wanted);
    let table = run(&["import", MATCH], "").1;
    assert!(table.ends_with("    2  one     lost      0:01.008       2      0  no\n"), "{table}");
}

#[test]
fn every_command_takes_a_single_game_and_says_how_to_choose_among_more() {
    assert_eq!(printed(&["replay", CODE, "--json"], "")["status"], "won");
    let (status, _, error) = run(&["review", MATCH], "");
    assert!(status == 1 && error.contains("it has 4 games, so choose one with"), "{error}");
    let chosen = run(&["import", MATCH, "--round", "2", "--player", "TWO", "--json"], "").1;
    assert!(printed(&["review", "-", "--json"], &chosen)["accuracy"].is_number());
}

#[test]
fn what_cannot_be_imported_gets_one_sentence() {
    let file = std::fs::read_to_string(MATCH).unwrap();
    let cases = [
        (&["-"][..], &file[..2000], "it is cut short"),
        (&["-"], "Dear Sam,", "it is not a replay from TETR.IO or Jstris"),
        (&["-"], crate::commands::REPLAY, "it is a replay, not a file from TETR.IO or Jstris"),
        (&["-", "--round", "3"], &file, "there is no round 3: the rounds are 1 to 2"),
        (&["-", "--player", "three"], &file, "there is no game by three"),
    ];
    for (arguments, input, cause) in cases {
        let (status, output, error) = run(&[&["import"], arguments].concat(), input);
        assert_eq!((status, output.as_str(), error.lines().count()), (1, "", 1));
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_dropped_match_offers_its_rounds_and_a_pasted_code_plays() {
    let home = tempfile::tempdir().unwrap();
    let pasted = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let mut pty = crate::pty::Pty::new(home.path(), &[]);
    pty.sees("Solo").send(&pasted(MATCH)).sees("1 of 2").send("\x1b[C").sees("not exact");
    pty.send("\r").sees("Replay · Versus · TETR.IO, not exact");
    pty.send(&pasted(CODE)).sees("Replay · Dig 10 · Jstris");
    pty.send(&pasted(&CODE[..60])).sees("it is cut short");
    crate::pty::Pty::new(home.path(), &["watch", MATCH]).sees("1 of 2");
}
