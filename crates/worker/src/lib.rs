//! Internal to Fourfall: the bot as a download of its own, built for speed, to run in a worker.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

/// A request in, and its reply out, both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    let request = serde_json::from_str(request).ok()?;
    serde_json::to_string(&fourfall_bot::reply(&request)).ok()
}
