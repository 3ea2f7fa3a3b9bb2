//! Internal to Fourfall: the bot and the readers of other games' replays, as a download of their
//! own, built for speed, to run in a worker.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

/// A request in, and its reply out, both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    let request = serde_json::from_str(request).ok()?;
    serde_json::to_string(&fourfall_bot::reply(&request)).ok()
}

/// Another game's replay in, and the JSON of its games out, or else why not.
#[wasm_bindgen]
pub fn convert(text: &str) -> Result<String, String> {
    let games = fourfall_import::read(text).map_err(|why| why.to_string())?;
    Ok(fourfall_formats::games::write(&games))
}
