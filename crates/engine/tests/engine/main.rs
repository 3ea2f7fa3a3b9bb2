//! The engine, tested through its public API alone.

mod cases;
mod finesse;
mod losing;
mod modes;
mod playback;
mod properties;
mod reading;
mod rules;
mod serialising;
mod versus;
mod writing;

use fourfall_engine::{Game, Replay};
use serde_json::{Value, json};

/// A replay from its fields, a picture of its board, and inputs such as `"cw 100 +left drop"`,
/// where a number moves the clock to that ms.
fn replay(mut fields: Value, board: &str, script: &str) -> Replay {
    let (mut time, mut inputs) = (0, Vec::new());
    for word in script.split_whitespace() {
        match word.parse::<i32>() {
            Ok(at) => time = at,
            Err(_) => inputs.push(json!([time, word])),
        }
    }
    fields["fourfall"] = json!(1);
    fields["board"] = json!(board.split_whitespace().collect::<Vec<_>>());
    fields["inputs"] = json!(inputs);
    fields["end"] = json!(time);
    Replay::read(&fields.to_string()).unwrap()
}

fn play(fields: Value, board: &str, script: &str) -> Game {
    replay(fields, board, script).play()
}

#[track_caller]
fn check(game: &Game, board: &str) {
    let got = game.well().spelt().join("\n");
    let wanted = board.split_whitespace().collect::<Vec<_>>().join("\n");
    assert!(got == wanted, "the well is\n{got}\nand should be\n{wanted}");
}
