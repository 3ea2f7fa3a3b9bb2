//! A Jstris code. Any bytes after a zero are tried too, as a game's options and its bare actions,
//! since nearly every change to a code only breaks its packing.

#![no_main]

mod imported;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    imported::check(&String::from_utf8_lossy(parts.next().unwrap_or_default()));
    if let Some(&[mode, rules, seed, ref actions @ ..]) = parts.next() {
        let options = json!({
            "v": if seed % 2 == 0 { 3.3 } else { 3.1 }, "seed": seed.to_string(),
            "m": u32::from(mode / 2) << 16 | u32::from(1 + mode % 2),
            "r": rules % 2 * 3, "rnd": rules / 2 % 3, "softDropId": rules / 6 % 5,
        });
        imported::check(&json!({"c": options, "d": STANDARD.encode(actions)}).to_string());
    }
});
