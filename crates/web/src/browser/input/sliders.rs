//! A browser moves a slider as soon as a finger is on it, even one that goes on to scroll. So its
//! moves are held back until the finger goes sideways, or lifts where it came down.

use std::cell::Cell;

use fourfall_app::Message;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::number;
use crate::browser::send;

/// In CSS pixels.
const TAP_REACH: f32 = 10.0;
/// In ms. A browser may move the slider once more, after it says that the finger has gone.
const AFTERMATH: f64 = 100.0;

#[derive(Clone, Copy)]
enum Grip {
    Free,
    /// With the row and the value that are being held back.
    Undecided {
        from: (f32, f32),
        wanted: Option<(usize, u32)>,
    },
    Refused {
        until: f64,
    },
}

thread_local! {
    static GRIP: Cell<Grip> = const { Cell::new(Grip::Free) };
}

pub fn press(pointer: &PointerEvent, row: usize, is_stray: bool) {
    if is_stray {
        GRIP.set(Grip::Refused { until: f64::INFINITY });
    } else if pointer.pointer_type() == "mouse" {
        GRIP.set(Grip::Free);
        send(pointer, Message::Select(row));
    } else {
        GRIP.set(Grip::Undecided { from: place(pointer), wanted: None });
    }
}

pub fn drag(pointer: &PointerEvent) {
    if let Grip::Undecided { from, .. } = GRIP.get() {
        let (x, y) = place(pointer);
        let (across, along) = ((x - from.0).abs(), (y - from.1).abs());
        if along > across.max(TAP_REACH) {
            GRIP.set(Grip::Refused { until: f64::INFINITY });
        } else if across > TAP_REACH {
            allow(pointer);
        }
    }
}

/// The pointer is cancelled as soon as a scroll begins, and the touch ends later.
pub fn lift(event: &Event) {
    match (GRIP.get(), &*event.type_()) {
        (Grip::Undecided { .. }, "pointerup") => allow(event),
        (Grip::Undecided { .. }, "pointercancel") => {
            GRIP.set(Grip::Refused { until: f64::INFINITY });
        }
        (Grip::Refused { until }, "pointerup" | "touchend" | "touchcancel") => {
            GRIP.set(Grip::Refused { until: until.min(event.time_stamp() + AFTERMATH) });
        }
        _ => {}
    }
}

/// The browser has moved a slider.
pub fn slid(event: &Event) {
    let Some(row) = number(event, "data-row") else { return };
    let slider: HtmlInputElement = event.target().unwrap_throw().unchecked_into();
    let (row, value) = (row as usize, slider.value_as_number() as u32);
    match GRIP.get() {
        Grip::Undecided { from, .. } => {
            GRIP.set(Grip::Undecided { from, wanted: Some((row, value)) });
        }
        Grip::Refused { until } if event.time_stamp() < until => {}
        Grip::Refused { .. } | Grip::Free => {
            send(event, Message::Slide(row, value));
            return;
        }
    }
    slider.set_value(&slider.default_value());
}

fn allow(event: &Event) {
    if let Grip::Undecided { wanted: Some((row, value)), .. } = GRIP.replace(Grip::Free) {
        send(event, Message::Slide(row, value));
    }
}

fn place(pointer: &PointerEvent) -> (f32, f32) {
    (pointer.client_x() as f32, pointer.client_y() as f32)
}
