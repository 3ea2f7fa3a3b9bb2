//! Keys, clicks and fingers, as messages.

use std::{cell::RefCell, collections::BTreeMap};

use fourfall_app::{Key, Message, Press, Source};
use fourfall_engine::{Button, Input};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, PointerEvent};

use super::{canvas::ROWS, document, listen, send, window, with_site};
use crate::gestures::{Gesture, Touch};

/// What a finger or mouse that is down is doing.
enum Pointer {
    Holding(Element, Button),
    Gesturing(Gesture),
    Painting,
}

thread_local! {
    static POINTERS: RefCell<BTreeMap<i32, Pointer>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn listen_to_player() {
    let window = window();
    listen(&window, "keydown", key_down);
    listen(&window, "keyup", |event| {
        let key = Key::named(&event.unchecked_ref::<KeyboardEvent>().code());
        if send(event, Message::Up(Source::Key(key, 0))) {
            event.prevent_default();
        }
    });
    listen(&window, "click", click);
    listen(&window, "input", |event| {
        if let Some(row) = number(event, "data-row") {
            let slider: HtmlInputElement = event.target().unwrap_throw().unchecked_into();
            send(event, Message::Slide(row as usize, slider.value_as_number() as u32));
        }
    });
    // Tab moves the selection. A click's focus is left to the click.
    listen(&window, "focusin", |event| {
        if let Some(row) = closest(event, ":focus-visible").and(number(event, "data-row")) {
            send(event, Message::Select(row as usize));
        }
    });
    listen(&window, "pointerdown", pointer_down);
    listen(&window, "pointermove", pointer_move);
    listen(&window, "pointerup", pointer_up);
    listen(&window, "pointercancel", pointer_up);
    // A touch on a button is never also a click, a zoom, a selection or a menu.
    for kind in ["touchstart", "contextmenu"] {
        listen(&window, kind, |event| {
            if closest(event, ".pad, .live .board, .live.gestures main:has(.board)").is_some() {
                event.prevent_default();
            }
        });
    }
}

fn key_down(event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    let (ctrl, alt, meta) = (key.ctrl_key(), key.alt_key(), key.meta_key());
    let press =
        Press { ctrl, alt, meta, repeat: key.repeat(), ..Press::plain(Key::named(&key.code())) };
    if send(event, Message::KeyDown(press)) {
        event.prevent_default();
    }
    allow_sound(event);
}

fn click(event: &Event) {
    let pressed_by_assistance = event.unchecked_ref::<PointerEvent>().detail() == 0;
    if let (Some(row), Some(step)) = (number(event, "data-of"), number(event, "data-step")) {
        send(event, Message::Adjust(row as usize, step));
    } else if let Some(row) = closest(event, "button").and(number(event, "data-row")) {
        send(event, Message::Activate(row as usize));
    } else if let Some((_, button)) = button_under(event).filter(|_| pressed_by_assistance) {
        send(event, Message::Gesture(button));
    }
    allow_sound(event);
}

fn pointer_down(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    if let Some((element, button)) = button_under(event).filter(|_| pointer.button() == 0) {
        // Uncaptured, a thumb can roll from one button on to the next.
        if let Some(touched) = closest(event, "*") {
            _ = touched.release_pointer_capture(pointer.pointer_id());
        }
        event.prevent_default();
        hold(pointer, element, button);
    } else if closest(event, ".editor canvas").is_some() && pointer.button() == 0 {
        paint(pointer, true);
    } else if closest(event, ".live.gestures main").is_some() && pointer.pointer_type() != "mouse" {
        remember(pointer, Pointer::Gesturing(Gesture::new(touch(pointer))));
    }
}

fn pointer_move(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    match forget(pointer) {
        Some(Pointer::Holding(element, held)) => match button_under(event) {
            Some((other, button)) if button != held && button.repeats() && held.repeats() => {
                release(pointer, &element);
                hold(pointer, other, button);
            }
            _ => remember(pointer, Pointer::Holding(element, held)),
        },
        Some(Pointer::Gesturing(mut gesture)) => {
            for button in gesture.moved(touch(pointer)) {
                send(event, Message::Gesture(button));
            }
            remember(pointer, Pointer::Gesturing(gesture));
        }
        Some(Pointer::Painting) => paint(pointer, false),
        None => {}
    }
}

fn pointer_up(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    match forget(pointer) {
        Some(Pointer::Holding(element, _)) => release(pointer, &element),
        Some(Pointer::Gesturing(gesture)) if event.type_() == "pointerup" => {
            if let Some(button) = gesture.lifted(touch(pointer)) {
                send(event, Message::Gesture(button));
            }
        }
        _ => {}
    }
    allow_sound(event);
}

fn hold(pointer: &PointerEvent, element: Element, button: Button) {
    _ = element.set_attribute("data-down", "");
    remember(pointer, Pointer::Holding(element, button));
    send(pointer, Message::ButtonDown(Source::Pointer(pointer.pointer_id()), button));
}

fn release(pointer: &PointerEvent, element: &Element) {
    _ = element.remove_attribute("data-down");
    send(pointer, Message::Up(Source::Pointer(pointer.pointer_id())));
}

fn remember(pointer: &PointerEvent, doing: Pointer) {
    POINTERS.with_borrow_mut(|pointers| pointers.insert(pointer.pointer_id(), doing));
}

fn forget(pointer: &PointerEvent) -> Option<Pointer> {
    POINTERS.with_borrow_mut(|pointers| pointers.remove(&pointer.pointer_id()))
}

fn paint(pointer: &PointerEvent, begins: bool) {
    let Touch { x, y, .. } = touch(pointer);
    let cell = ((x + 5.0).floor() as i8, (f64::from(ROWS) - y).floor() as i8);
    remember(pointer, Pointer::Painting);
    send(pointer, Message::Paint { cell, begins });
}

/// In cells, from the middle of the well's top edge.
fn touch(pointer: &PointerEvent) -> Touch {
    let well = document()
        .query_selector("canvas")
        .ok()
        .flatten()
        .map(|well| well.get_bounding_client_rect());
    let (left, top, cell) = well
        .map_or((0.0, 0.0, 1.0), |well| (well.left(), well.top(), (well.width() / 10.0).max(1.0)));
    let (x, y) = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
    Touch { x: (x - left) / cell - 5.0, y: (y - top) / cell, time: pointer.time_stamp() }
}

/// Browsers let sound start only after a real key or touch.
fn allow_sound(event: &Event) {
    if event.is_trusted() {
        with_site(|site| site.audio.allow(site.page.live, site.page.tune));
    }
}

fn button_under(event: &Event) -> Option<(Element, Button)> {
    let element = closest(event, "[data-button]")?;
    let button = Input::from_word(&element.get_attribute("data-button")?)?.button();
    Some((element, button))
}

fn number(event: &Event, attribute: &str) -> Option<i32> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}
