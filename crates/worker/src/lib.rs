//! Internal to Fourfall: the bot as a download of its own, built for speed, to run in a worker.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

/// A question in, and its answer out, both as JSON.
#[wasm_bindgen]
pub fn answer(question: &str) -> Option<String> {
    serde_json::to_string(&fourfall_bot::reply(&serde_json::from_str(question).ok()?)).ok()
}
