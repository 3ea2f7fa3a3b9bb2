//! Gamepads, as keys. Browsers have no events for their buttons, so while one is connected it is
//! asked many times a frame.

use std::cell::RefCell;

use fourfall_app::{Key, Message, PadButton, Press, Source};
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use super::{clock, listen, send_at, window};

/// In the order of the standard layout.
const BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [A, B, X, Y, LB, RB, LT, RT, Back, Start, LS, RS, Up, Down, Left, Right]
};
const POLL_MS: i32 = 4;
/// How far a stick must lean, out of 1.
const LEAN: f64 = 0.55;
/// Menus repeat a held direction, as a keyboard would.
const REPEAT_DELAY: f64 = 350.0;
const REPEAT_GAP: f64 = 70.0;

#[derive(Default)]
struct Pads {
    timer: Option<i32>,
    /// The buttons that are down, each with its gamepad and when it next repeats.
    down: Vec<((PadButton, u8), f64)>,
}

thread_local! {
    static PADS: RefCell<Pads> = RefCell::default();
}

pub fn listen_for_gamepads() {
    listen(&window(), "gamepadconnected", |_| start_polling());
    // One may have connected while the page was loading.
    if !connected().is_empty() {
        start_polling();
    }
}

fn start_polling() {
    let poll = Closure::<dyn Fn()>::new(poll).into_js_value();
    let start = || {
        window()
            .set_interval_with_callback_and_timeout_and_arguments_0(poll.unchecked_ref(), POLL_MS)
            .ok()
    };
    PADS.with_borrow_mut(|pads| pads.timer = pads.timer.or_else(start));
}

fn poll() {
    let (gamepads, now) = (connected(), clock());
    let pressed: Vec<(PadButton, u8)> = gamepads.iter().rev().zip(0..2).flat_map(pressed).collect();
    let mut messages = Vec::new();
    PADS.with_borrow_mut(|pads| {
        for ((button, gamepad), _) in pads.down.extract_if(.., |(old, _)| !pressed.contains(old)) {
            messages.push(Message::Up(Source::Key(Key::Pad(button), gamepad)));
        }
        for down @ (button, gamepad) in pressed {
            let repeat = match pads.down.iter_mut().find(|(other, _)| *other == down) {
                Some((_, due)) if now < *due => continue,
                Some((_, due)) => {
                    *due = now + REPEAT_GAP;
                    true
                }
                None => {
                    pads.down.push((down, now + REPEAT_DELAY));
                    false
                }
            };
            messages.push(Message::KeyDown(Press {
                gamepad,
                repeat,
                ..Press::plain(Key::Pad(button))
            }));
        }
        if let Some(timer) = pads.timer.take_if(|_| gamepads.is_empty()) {
            window().clear_interval_with_handle(timer);
            messages.push(Message::Away);
        }
    });
    for message in messages {
        send_at(now, message);
    }
}

fn connected() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().filter(JsValue::is_object).map(JsValue::unchecked_into).collect()
}

/// `number` tells two players' gamepads apart.
fn pressed((gamepad, number): (&Gamepad, u8)) -> Vec<(PadButton, u8)> {
    let mut names = Vec::new();
    for (name, button) in BUTTONS.into_iter().zip(gamepad.buttons().iter()) {
        names.extend(button.unchecked_ref::<GamepadButton>().pressed().then_some(name));
    }
    // Only the way that it leans most, so that a slanting push does not also soft-drop.
    let [x, y] = [0, 1].map(|axis| gamepad.axes().get(axis).as_f64().unwrap_or(0.0));
    let (lean, ways) = if x.abs() >= y.abs() {
        (x, [PadButton::StickLeft, PadButton::StickRight])
    } else {
        (y, [PadButton::StickUp, PadButton::StickDown])
    };
    names.extend((lean.abs() > LEAN).then_some(ways[usize::from(lean > 0.0)]));
    names.into_iter().map(|name| (name, number)).collect()
}
