//! Browsers have no events for a gamepad's buttons, so while one is connected it is asked many times
//! a frame.

use std::cell::{Cell, RefCell};

use fourfall_app::Message;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use super::{clock, input, listen, send_at, window, with_site};
use crate::pads::{Pads, Reading};

const POLL_MS: i32 = 4;

thread_local! {
    static PADS: RefCell<Pads> = RefCell::default();
    static TIMER: Cell<Option<i32>> = const { Cell::new(None) };
}

pub fn listen_for_gamepads() {
    listen(&window(), "gamepadconnected", |_| start_polling());
    // One may have connected while the page was loading.
    if !readings().is_empty() {
        start_polling();
    }
}

fn start_polling() {
    if TIMER.get().is_none() {
        let poll = Closure::<dyn Fn()>::new(poll).into_js_value();
        let timer = window()
            .set_interval_with_callback_and_timeout_and_arguments_0(poll.unchecked_ref(), POLL_MS);
        TIMER.set(timer.ok());
    }
}

fn poll() {
    let (readings, now) = (readings(), clock());
    if readings.is_empty() {
        TIMER.take().inspect(|&timer| window().clear_interval_with_handle(timer));
    }
    let wells = with_site(|site| site.page.boards.len()).unwrap_or(1);
    for message in PADS.with_borrow_mut(|pads| pads.read(&readings, wells, now)) {
        let is_press = matches!(message, Message::KeyDown(_));
        send_at(now, message);
        if is_press {
            input::allow_sound();
        }
    }
}

fn readings() -> Vec<Reading> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let connected = slots.iter().enumerate().filter(|(_, gamepad)| gamepad.is_object());
    connected.map(|(slot, gamepad)| reading(slot, gamepad.unchecked_ref())).collect()
}

fn reading(slot: usize, gamepad: &Gamepad) -> Reading {
    let is_down = |button: JsValue| button.unchecked_ref::<GamepadButton>().pressed();
    Reading {
        slot,
        buttons: gamepad.buttons().iter().map(is_down).collect(),
        axes: gamepad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0)).collect(),
    }
}
