//! `window.fourfall` and its events, for the console and other people's scripts.

use fourfall_engine::{Cell, Event, Input, Kind, Replay};
use fourfall_formats::incoming;
use js_sys::{JSON, Object, Reflect};
use serde::Serialize;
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
    let read_as = |version: u8| {
        let fields = Object::new();
        Reflect::set(&fields, &"fourfall".into(), &version.into())?;
        read(&Object::assign(&fields, setup.unchecked_ref::<Object>()))
    };
    // With no version given, it is the oldest that has all the fields, so no script's game changes.
    let replay = if setup.is_object() { read_as(1).or_else(|_| read_as(2))? } else { read(setup)? };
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

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Piece { kind: Kind },
    Lock { kind: Kind, cells: [Cell; 4] },
    Score { rows: u8, points: u64 },
    Over { status: &'static str, score: u64 },
}

pub fn announce(event: &Event, score: u64) {
    match *event {
        Event::Appeared(piece) => dispatch("piece", &Detail::Piece { kind: piece.kind() }),
        Event::Locked { piece, clear, points, .. } => {
            dispatch("lock", &Detail::Lock { kind: piece.kind(), cells: piece.cells() });
            if clear.rows > 0 {
                dispatch("score", &Detail::Score { rows: clear.rows, points });
            }
        }
        Event::Ended(outcome) => dispatch("over", &Detail::Over { status: outcome.word(), score }),
        _ => {}
    }
}

fn dispatch(name: &str, detail: &Detail) {
    let init = CustomEventInit::new();
    init.set_detail(
        &JSON::parse(&serde_json::to_string(detail).unwrap_or_default()).unwrap_or_default(),
    );
    if let Ok(event) = CustomEvent::new_with_event_init_dict(&format!("fourfall:{name}"), &init) {
        _ = window().dispatch_event(&event);
    }
}
