//! The bot's commands, and the bot in the terminal game.

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    commands::run,
    pty::{BINARY, Pty},
};

#[test]
fn perft_prints_its_count_last_from_an_empty_well_or_a_board() {
    assert_eq!(run(&["perft", "iolj"], "").1, "188374\n");
    // An O has nine places, and so has the next, whether or not the first cleared the row.
    for board in [
        "GGGG..GGGG\r\n",
        r#"["GGGG..GGGG"]"#,
        r#"{"fourfall":1,"mode":"zen","board":["GGGG..GGGG"]}"#,
    ] {
        assert_eq!(run(&["perft", "OO", "--board", "-"], board).1, "81\n");
    }
    assert_eq!(
        run(&["perft", "IX"], ""),
        (1, String::new(), "fourfall: X is not one of the pieces IOTSZJL\n".into())
    );
}

#[test]
fn bot_prints_a_replay_that_wins() {
    let (_, replay, progress) = run(&["bot", "sprint", "--seed", "3", "--nodes", "2000"], "");
    assert!(run(&["replay", "-"], replay).1.contains("status  won") && progress.is_empty());
}

#[test]
fn tbp_reads_the_board_bottom_first_follows_hold_and_skips_what_it_does_not_know() {
    let mut board = vec![vec![Value::Null; 10]; 40];
    board[..4].iter_mut().for_each(|row| row[..9].fill(json!("G")));
    let location = json!({"type": "O", "orientation": "north", "x": 0, "y": 4});
    let messages = [
        json!({"type": "rules", "new": 1}),
        json!({"type": "weather"}),
        json!({"type": "start", "board": board, "queue": ["I", "O"], "hold": null, "combo": 0, "back_to_back": true}),
        json!({"type": "play", "move": {"location": location, "spin": "none"}}),
        json!({"type": "new_piece", "piece": "I"}),
        json!({"type": "suggest"}),
        json!({"type": "quit"}),
    ];
    let (status, output, _) =
        run(&["tbp"], messages.map(|message| format!("{message}\r\n")).concat());
    let replies: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (status, &replies[0]["type"], &replies[1]["type"]),
        (0, &json!("info"), &json!("ready"))
    );
    let moves = replies[2]["moves"].as_array().unwrap();
    let quad = json!({"type": "I", "orientation": "east", "x": 9, "y": 2});
    assert!(
        moves.iter().all(|offered| offered["location"]["type"] == "I")
            && moves.iter().any(|offered| offered["location"] == quad)
    );
    assert!(run(&["tbp"], "hello\n").2.contains("message 1 cannot be read"));
}

/// A bot that never has a move.
const PASSES: &str = r#"echo '{"type":"info"}'; while read -r line; do case $line in
    *rules*) echo '{"type":"ready"}';; *suggest*) echo '{"type":"suggestion","moves":[]}';; esac; done"#;

#[test]
fn a_bot_with_no_legal_move_loses_each_game() {
    let (passes, own) =
        (shell_words::join(["sh", "-c", PASSES]), shell_words::join([BINARY, "tbp"]));
    let (status, result, error) =
        run(&["duel", &passes, &own, "--games", "3", "--think", "0", "--json"], "");
    assert_eq!((status, result.trim()), (0, r#"{"draws":0,"wins":[0,3]}"#));
    assert_eq!(error.matches("bot 1 has no legal move").count(), 3);
}

#[test]
fn two_real_bots_play_a_game_out() {
    let own = shell_words::join([BINARY, "tbp"]);
    let (_, result, error) =
        run(&["duel", &own, &own, "--games", "1", "--think", "0", "--json"], "");
    let result: Value = serde_json::from_str(&result).unwrap();
    let games = [&result["wins"][0], &result["wins"][1], &result["draws"]]
        .map(|count| count.as_u64().unwrap());
    assert_eq!(games.iter().sum::<u64>(), 1);
    assert!(!error.contains("forfeits"), "{error}");
}

#[test]
fn a_bot_that_hangs_dies_or_talks_nonsense_forfeits_and_is_not_left_running() {
    let folder = tempdir().unwrap();
    let id_file = folder.path().join("id");
    for (script, cause) in
        [("wait", "no answer in 5 s"), ("exit", "it has stopped"), ("yes", "not the protocol")]
    {
        let script = format!("sleep 300 >/dev/null & echo $! > {}; {script}", id_file.display());
        let (bad, own) =
            (shell_words::join(["sh", "-c", &script]), shell_words::join([BINARY, "tbp"]));
        let (status, result, error) = run(&["duel", &own, &bad, "--games", "4"], "");
        assert_eq!((status, result.as_str()), (0, "4 to 0, with 0 drawn\n"));
        assert!(error.contains("bot 2") && error.contains(cause), "{error}");
        let id = fs::read_to_string(&id_file).unwrap();
        let state =
            Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap().stdout;
        assert!(state.is_empty() || state.contains(&b'Z'), "{state:?}");
    }
}

#[test]
fn in_versus_the_bot_plays_in_the_other_well() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &["play", "versus"]);
    let other_floor = |pty: &Pty| pty.parser.screen().contents_between(21, 55, 21, 79);
    pty.sees("Level 1").sees("YOU").until(|pty| other_floor(pty).contains(char::is_uppercase));
}

#[test]
fn the_bot_plays_by_the_rules_and_from_the_level_that_it_is_given() {
    let replay = |flags: &str| {
        let words = format!("bot --nodes 500 --pieces 30 {flags}");
        let (_, replay, error) = run(&words.split(' ').collect::<Vec<_>>(), "");
        serde_json::from_str::<Value>(&replay).map_err(|_| error)
    };
    let master = replay("sprint --rules Master --level 500").unwrap();
    assert_eq!((&master["rules"], &master["level"]), (&json!("master"), &json!(500)));
    assert_eq!(replay("sprint").unwrap()["fourfall"], 1);
    assert!(replay("master --level 5").unwrap_err().contains("0, 100 and so on to 900"));
    assert!(replay("classic --rules league").unwrap_err().contains("has its own"));
}
