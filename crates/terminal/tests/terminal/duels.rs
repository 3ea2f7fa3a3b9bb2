//! What `duel` says to its bots, and how it finds them.

use std::{fs, os::unix::fs::symlink};

use fourfall_engine::RuleSet;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{commands::run, pty::BINARY};

/// A bot that offers each place in the middle, lowest first, so that it only ever builds a tower.
/// It copies what it hears to the file that it is given.
const BUILDS_A_TOWER: &str = r#"
for y in $(seq 0 23); do for kind in I O T S Z J L; do
    moves="$moves,{\"location\":{\"type\":\"$kind\",\"orientation\":\"north\",\"x\":4,\"y\":$y},\"spin\":\"none\"}"
done; done
echo '{"type":"info"}'
while read -r line; do echo "$line" >> "$0"; case $line in
    *'"type":"rules"'*) echo '{"type":"ready"}';;
    *suggest*) echo "{\"type\":\"suggestion\",\"moves\":[${moves#,}]}";;
    *quit*) exit;;
esac; done"#;

/// Two games between two such bots: the result, the complaints, and what the first bot heard.
fn duel_of_towers() -> (String, String, Vec<Value>) {
    let folder = tempdir().unwrap();
    let logs = ["first", "second"].map(|name| folder.path().join(name));
    let bot =
        |side: usize| shell_words::join(["sh", "-c", BUILDS_A_TOWER, logs[side].to_str().unwrap()]);
    let (_, result, error) = run(&["duel", &bot(0), &bot(1), "--games", "2", "--think", "0"], "");
    let heard = fs::read_to_string(&logs[0]).unwrap();
    (result, error, heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn it_is_a_draw_when_both_moves_lose() {
    let (result, error, _) = duel_of_towers();
    assert_eq!((result.as_str(), error.as_str()), ("0 to 0, with 2 drawn\n", ""));
}

#[test]
fn bots_hear_the_randomizer_in_the_rules_a_stop_after_each_game_and_then_quit() {
    let (_, _, heard) = duel_of_towers();
    assert_eq!(heard[0], json!({"type": "rules", "randomizer": "seven_bag"}));
    assert_eq!(heard[1]["randomizer"]["type"], "seven_bag");
    let kinds = heard.iter().map(|message| message["type"].as_str().unwrap());
    let outline: Vec<_> =
        kinds.filter(|kind| !["suggest", "play", "new_piece"].contains(kind)).collect();
    assert_eq!(outline, ["rules", "start", "stop", "start", "stop", "quit"]);
}

#[test]
fn with_different_times_each_bot_is_suspended_while_the_other_thinks() {
    // Before each answer it notes the state of the other bot, and it never has a move.
    let looks_across = r#"echo $$ > "$0.pid"; echo '{"type":"info"}'
        while read -r line; do case $line in
            *'"type":"rules"'*) echo '{"type":"ready"}';;
            *suggest*) ps -o state= -p "$(cat "$1.pid")" >> "$0"; echo '{"type":"suggestion","moves":[]}';;
            *quit*) echo quit >> "$0"; exit;;
        esac; done"#;
    for (think, take_turns) in [("1,2", true), ("2,2", false), ("2", false)] {
        let folder = tempdir().unwrap();
        let logs = ["first", "second"].map(|name| folder.path().join(name).display().to_string());
        let bot = |side: usize| {
            shell_words::join(["sh", "-c", looks_across, &logs[side], &logs[1 - side]])
        };
        run(&["duel", &bot(0), &bot(1), "--games", "1", "--think", think], "");
        for seen in logs.map(|log| fs::read_to_string(log).unwrap()) {
            assert_eq!(seen.contains('T'), take_turns, "{think}: {seen}");
            assert!(seen.ends_with("quit\n"), "{think}: {seen}");
        }
    }
}

#[test]
fn a_time_to_think_is_one_number_or_two() {
    for think in ["", "10,", ",10", "1,2,3", "soon", "1.5"] {
        let (status, _, error) = run(&["duel", "a", "b", "--think", think], "");
        assert!(status == 2 && error.contains("such as 10,100"), "{think}: {error}");
    }
}

/// A name with backslashes in it stands in for a path on Windows.
#[test]
fn a_bot_is_found_by_a_path_with_backslashes() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(r"C:\bots\fourfall.exe");
    symlink(BINARY, &path).unwrap();
    let bot = format!("{} tbp", path.display());
    let (status, _, error) = run(&["duel", &bot, &bot, "--games", "0"], "");
    assert_eq!((status, error.as_str()), (0, ""));
}

#[test]
fn our_bot_beats_a_tower_under_every_rule_set_and_both_are_told_which() {
    for rules in RuleSet::ALL {
        let folder = tempdir().unwrap();
        let log = folder.path().join("log");
        let tower = shell_words::join(["sh", "-c", BUILDS_A_TOWER, log.to_str().unwrap()]);
        let own = shell_words::join([BINARY, "tbp"]);
        let flags = ["--games", "1", "--think", "0", "--rules", rules.word()];
        let (_, result, error) = run(&[&["duel", &own, &tower], &flags[..]].concat(), "");
        assert_eq!(result, "1 to 0, with 0 drawn\n", "{rules:?}: {error}");
        assert!(!error.contains("forfeits"), "{error}");
        let heard = fs::read_to_string(log).unwrap();
        let start: Value = serde_json::from_str(heard.lines().nth(1).unwrap()).unwrap();
        assert_eq!(start["fourfall"]["rules"], rules.word());
    }
}
