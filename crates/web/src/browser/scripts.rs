//! `window.fourfall` and its events, for the console and other people's scripts.

use fourfall_engine::{Event, Input, Replay};
use fourfall_formats::incoming;
use js_sys::{JSON, Object, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::{Message, clock, send_at, window, with_site};

#[wasm_bindgen]
pub fn state() -> Result<JsValue, JsValue> {
    send_at(clock(), Message::Tick);
    let (screen, state) = with_site(|site| site.app.state()).unwrap_throw();
    let state = JSON::parse(&serde_json::to_string(&state).unwrap_or_default())?;
    Reflect::set(&state, &"screen".into(), &screen.into())?;
    Ok(state)
}

#[wasm_bindgen(js_name = start)]
pub fn start_game(setup: &JsValue) -> Result<(), JsValue> {
    let with_version = Object::assign(
        JSON::parse(r#"{"fourfall":1}"#)?.unchecked_ref::<Object>(),
        setup.unchecked_ref::<Object>(),
    );
    let replay = read(if setup.is_object() { &with_version } else { setup })?;
    send_at(clock(), Message::StartFrom(Box::new(replay)));
    Ok(())
}

#[wasm_bindgen]
pub fn input(word: &JsValue) -> Result<(), JsValue> {
    let word = word.as_string().unwrap_or_default();
    let input = Input::from_word(&word)
        .ok_or_else(|| JsError::new(&format!("\"{word}\" is not a button")))?;
    send_at(clock(), Message::ScriptedInput(input));
    Ok(())
}

#[wasm_bindgen]
pub fn replay() -> Result<JsValue, JsValue> {
    send_at(clock(), Message::Tick);
    JSON::parse(&with_site(|site| site.app.replay().to_json()).unwrap_throw())
}

#[wasm_bindgen]
pub fn load(replay: &JsValue) -> Result<(), JsValue> {
    send_at(clock(), Message::ShowEnd(Box::new(read(replay)?)));
    Ok(())
}

/// From an object, its JSON, a link or a fumen.
fn read(replay: &JsValue) -> Result<Replay, JsValue> {
    let text = match replay.as_string() {
        Some(text) => text,
        None => JSON::stringify(replay)?.as_string().unwrap_or_default(),
    };
    incoming::replay(&text)
        .map_err(|why| JsError::new(&format!("cannot read the replay: {why}")).into())
}

pub fn announce(event: &Event, score: u64) {
    match event {
        Event::Appeared(piece) => dispatch("piece", &json!({"kind": piece.kind()})),
        Event::Locked { piece, clear, points, .. } => {
            dispatch("lock", &json!({"kind": piece.kind(), "cells": piece.cells()}));
            if clear.rows > 0 {
                dispatch("score", &json!({"rows": clear.rows, "points": points}));
            }
        }
        Event::Ended(outcome) => {
            dispatch("over", &json!({"status": outcome.word(), "score": score}))
        }
        _ => {}
    }
}

fn dispatch(name: &str, detail: &Value) {
    let init = CustomEventInit::new();
    init.set_detail(&JSON::parse(&detail.to_string()).unwrap_or_default());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(&format!("fourfall:{name}"), &init) {
        _ = window().dispatch_event(&event);
    }
}
