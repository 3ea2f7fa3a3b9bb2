//! Keys, clicks and fingers, as messages.

mod keyboard;
mod sliders;
mod tapping;

use std::{cell::RefCell, collections::HashMap};

use fourfall_app::{Message, Scene, Source};
use fourfall_engine::{Button, Input};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use super::{document, dom, listen, send, window, with_site};
use crate::gestures::{Gesture, Touch};

/// What a finger or mouse that is down is doing.
enum Pointer {
    Holding(Element, Button),
    Gesturing(Gesture),
    Painting,
}

thread_local! {
    static POINTERS: RefCell<HashMap<i32, Pointer>> = RefCell::default();
}

pub fn listen_to_player() {
    let window = window();
    listen(&window, "keydown", keyboard::down);
    listen(&window, "keyup", keyboard::up);
    // The player may have changed layouts in another window.
    listen(&window, "focus", |_| keyboard::ask_for_layout());
    keyboard::ask_for_layout();
    listen(&window, "click", click);
    listen(&window, "input", sliders::slid);
    listen(&window, "touchend", sliders::lift);
    listen(&window, "touchcancel", sliders::lift);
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
            let controls = ".pad, .live .board, .live .crowd, .live.gestures main";
            if closest(event, controls).is_some() && closest(event, "[data-command]").is_none() {
                event.prevent_default();
            }
        });
    }
    for kind in ["keydown", "click", "pointerup"] {
        listen(&window, kind, |event| _ = event.is_trusted().then(allow_sound));
    }
}

/// Browsers let sound start only after a real key, touch or gamepad button.
pub fn allow_sound() {
    with_site(|site| {
        site.audio.allow(site.page.live && site.page.preferences.is_audible, site.page.music)
    });
}

fn click(event: &Event) {
    let has_no_pointer = event.unchecked_ref::<PointerEvent>().detail() == 0;
    if !has_no_pointer && tapping::is_stray(event) {
        event.prevent_default();
    } else if let Some(message) = clicked(event, has_no_pointer) {
        send(event, message);
    }
    return_focus();
}

/// A click with no pointer comes from a key, or from assistive technology.
fn clicked(event: &Event, has_no_pointer: bool) -> Option<Message> {
    let row = |attribute| number(event, attribute).map(|row| row as usize);
    if let Some(step) = number(event, "data-step") {
        Some(Message::Adjust(row("data-of")?, step))
    } else if let Some(row) = closest(event, "button").and(row("data-row")) {
        Some(Message::Activate(row))
    } else if let Some(hint) = closest(event, "[data-command]") {
        hint.get_attribute("data-command").map(Message::Hint)
    } else if let Some((_, button)) = button_under(event) {
        has_no_pointer.then_some(Message::Gesture(button))
    } else {
        row("data-of").map(Message::Select)
    }
}

/// A press gives the focus to whatever it is on, which may not have become the selection.
fn return_focus() {
    with_site(|site| dom::return_focus(site.page.selected));
}

fn pointer_down(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    if pointer.button() != 0 {
        return;
    }
    let is_stray = tapping::press(pointer);
    if let Some(row) = closest(event, "[type=range]").and(number(event, "data-row")) {
        sliders::press(pointer, row as usize, is_stray);
    } else if is_stray {
        event.prevent_default();
    } else if let Some((element, button)) = button_under(event) {
        // Uncaptured, a thumb can roll from one button on to the next.
        if let Some(touched) = closest(event, "*") {
            _ = touched.release_pointer_capture(pointer.pointer_id());
        }
        event.prevent_default();
        hold(pointer, element, button);
    } else if let Some(well) = closest(event, ".crowd canvas").and_then(|_| well_under(pointer)) {
        send(event, Message::Pick(well));
    } else if closest(event, ".editor canvas").is_some() {
        paint(pointer, true);
    } else if closest(event, ".live.gestures main").is_some() && pointer.pointer_type() != "mouse" {
        let (first, cell) = touch(pointer);
        remember(pointer, Pointer::Gesturing(Gesture::new(first, cell)));
    }
}

fn pointer_move(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    sliders::drag(pointer);
    match forget(pointer) {
        Some(Pointer::Holding(element, held)) => match button_under(event) {
            Some((other, button)) if button != held && button.repeats() && held.repeats() => {
                release(pointer, &element);
                hold(pointer, other, button);
            }
            _ => remember(pointer, Pointer::Holding(element, held)),
        },
        Some(Pointer::Gesturing(mut gesture)) => {
            for button in gesture.moved(touch(pointer).0) {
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
    let has_lifted = event.type_() == "pointerup";
    if has_lifted {
        tapping::lift(pointer);
    } else {
        tapping::forget();
    }
    sliders::lift(event);
    match forget(pointer) {
        Some(Pointer::Holding(element, _)) => release(pointer, &element),
        Some(Pointer::Gesturing(gesture)) if has_lifted => {
            for button in gesture.lifted(touch(pointer).0) {
                send(event, Message::Gesture(button));
            }
        }
        _ => {}
    }
    return_focus();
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
    let (Touch { x, y, .. }, side) = touch(pointer);
    let cell = ((x / side + 5.0).floor() as i8, (f64::from(Scene::ROWS) - y / side).floor() as i8);
    remember(pointer, Pointer::Painting);
    send(pointer, Message::Paint { cell, begins });
}

/// With the side of the well's cells.
fn touch(pointer: &PointerEvent) -> (Touch, f64) {
    let well = document()
        .query_selector("canvas")
        .ok()
        .flatten()
        .map(|well| well.get_bounding_client_rect());
    let (left, top, cell) = well
        .map_or((0.0, 0.0, 1.0), |well| (well.left(), well.top(), (well.width() / 10.0).max(1.0)));
    let (x, y) = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
    (Touch { x: x - left - 5.0 * cell, y: y - top, time: pointer.time_stamp() }, cell)
}

fn well_under(pointer: &PointerEvent) -> Option<usize> {
    with_site(|site| site.crowd.as_ref()?.well_under(pointer))?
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
