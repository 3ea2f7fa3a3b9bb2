//! Keys, and what is printed on them.

use fourfall_app::{Key, Message, Press, Source};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

use crate::browser::{clock, send, send_at, window};

// The Keyboard Map API, which only some browsers have, and web-sys does not.
#[wasm_bindgen]
extern "C" {
    type Navigator;
    type Keyboard;

    #[wasm_bindgen(method, getter)]
    fn keyboard(this: &Navigator) -> Option<Keyboard>;

    #[wasm_bindgen(method, catch, js_name = getLayoutMap)]
    fn layout(this: &Keyboard) -> Result<Promise, JsValue>;
}

pub fn down(event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    let press = Press {
        typed: key.key().parse().ok(),
        shift: key.shift_key(),
        ctrl: key.ctrl_key(),
        alt: key.alt_key(),
        meta: key.meta_key(),
        repeat: key.repeat(),
        ..Press::plain(Key::named(&key.code()))
    };
    if send(event, Message::KeyDown(press)) {
        event.prevent_default();
    }
}

pub fn up(event: &Event) {
    let event: &KeyboardEvent = event.unchecked_ref();
    let key = Key::named(&event.code());
    // With both Shifts down, Windows reports only the later release.
    let are_both_up = Key::SHIFT.contains(&key) && !event.shift_key();
    for key in if are_both_up { Key::SHIFT.into() } else { vec![key] } {
        if send(event, Message::Up(Source::Key(key, 0))) {
            event.prevent_default();
        }
    }
}

pub fn ask_for_layout() {
    wasm_bindgen_futures::spawn_local(async {
        if let Some(layout) = layout().await {
            let keycap = |entry: JsValue| {
                let text = |index| entry.unchecked_ref::<Array>().get(index).as_string();
                Some((text(0)?.parse().ok()?, text(1)?.parse().ok()?))
            };
            send_at(clock(), Message::Keycaps(layout.iter().filter_map(keycap).collect()));
        }
    });
}

/// Pairs of a position and its character.
async fn layout() -> Option<Array> {
    let keyboard = window().navigator().unchecked_ref::<Navigator>().keyboard()?;
    let map = wasm_bindgen_futures::JsFuture::from(keyboard.layout().ok()?).await.ok()?;
    Some(Array::from(&map))
}
