//! A TETR.IO file. Any bytes after a zero become keys and attacks at the start of its first game,
//! since changes to the JSON alone would seldom make for a long one.

#![no_main]

mod imported;

use serde_json::{Value, json};

const KEYS: [&str; 8] =
    ["moveLeft", "moveRight", "softDrop", "hardDrop", "rotateCW", "rotateCCW", "rotate180", "hold"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let text = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let mut frame = 0;
    let events = parts.next().unwrap_or_default().as_chunks().0.iter().map(|&[wait, which]| {
        frame += u32::from(wait / 8);
        let (kind, data) = event(which, f64::from(wait % 8) / 8.0);
        format!("{},", json!({"frame": frame, "type": kind, "data": data}))
    });
    let events: String = events.collect();
    // The game's own events would now be out of order, so they become a field that is not read.
    let end = json!({"frame": frame + 60, "type": "end"});
    match events.as_str() {
        "" => imported::check(&text),
        _ => imported::check(&text.replacen(
            "\"events\":",
            &format!("\"events\":[{events}{end}],\"was\":"),
            1,
        )),
    }
});

fn event(which: u8, subframe: f64) -> (&'static str, Value) {
    let key = json!({"key": KEYS[usize::from(which % 8)], "subframe": subframe});
    let attack = json!({"type": "garbage", "amt": which % 16, "cid": which % 4, "gameid": 1});
    match which / 16 {
        0..7 => ("keydown", key),
        7..13 => ("keyup", key),
        13 => ("ige", json!({"type": "target", "data": {"targets": [1]}})),
        14 => ("ige", json!({"type": "interaction", "data": attack})),
        _ => ("ige", json!({"type": "interaction_confirm", "data": attack})),
    }
}
