//! Real players' files, if `PLAYED_CASES` names a folder of them. Each is checked against what the
//! file itself records.

use std::{env, fs};

use serde_json::Value;

use crate::refused;

/// What each game's end records, in the file's order.
fn endings(file: &Value) -> Vec<&Value> {
    match file {
        Value::Object(game) if game.contains_key("events") => {
            let last_event =
                || &game["events"].as_array().unwrap().last().unwrap()["data"]["export"];
            vec![game.get("results").unwrap_or_else(last_event)]
        }
        Value::Object(parts) => parts.values().flat_map(endings).collect(),
        Value::Array(parts) => parts.iter().flat_map(endings).collect(),
        _ => Vec::new(),
    }
}

/// As a replay spells a board.
fn spelt(rows: &[Value]) -> Vec<String> {
    let letter = |cell: &Value| cell.as_str().map_or(".", |name| &name[..1]).to_uppercase();
    let spell = |row: &Value| row.as_array().unwrap().iter().map(letter).collect::<String>();
    rows.iter().map(spell).skip_while(|row| row == "..........").collect()
}

#[test]
fn real_games_come_to_their_recorded_pieces_lines_and_last_well() {
    let Some(folder) = env::var_os("PLAYED_CASES") else {
        return println!("SKIPPED: PLAYED_CASES names no folder of real replays");
    };
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        if path.ends_with("old-large-well.ttr") {
            refused(&text, "its option board");
            continue;
        }
        let (games, file) =
            (fourfall_import::read(&text).unwrap(), serde_json::from_str(&text).unwrap());
        assert_eq!(games.len(), endings(&file).len(), "{path:?}");
        for (listed, ending) in games.iter().zip(endings(&file)) {
            let (game, stats) = (listed.replay.play(), &ending["stats"]);
            let which = format!("{path:?}, round {}, {}", listed.round, listed.player());
            assert_eq!(stats["piecesplaced"], game.tally().pieces, "{which}");
            assert_eq!(stats["lines"], game.tally().lines, "{which}");
            assert!(listed.is_exact() && game.outcome().is_some(), "{which}");
            if let Some(rows) = ending["game"]["board"].as_array() {
                assert_eq!(spelt(rows), game.well().spelt(), "{which}");
            }
        }
    }
}
