//! Keeps the browser's history in step with the app's screens, and follows the page's address.
//!
//! The menu and each screen over it have an entry. An entry's state is its trail: a
//! `[name, contents]` for each screen from the one after the menu to its own. Its address is the
//! page's bare one, except in a room, where it is the room's link.

use std::cell::{Cell, RefCell};

use fourfall_app::{Message, Place};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::History;

use super::{clock, dialog, listen, send_at, window, with_site};

/// A browser may drop a step back without a word, as when another navigation overtakes it.
const PATIENCE_MS: f64 = 2000.0;

thread_local! {
    /// The trail of the entry that the browser was last known to be at.
    static ENTRY: RefCell<Vec<Place>> = const { RefCell::new(Vec::new()) };
    /// The app's count of moves when the history last matched it.
    static MATCHED: Cell<Option<u32>> = const { Cell::new(None) };
    /// Until when a step back that the page asked for is awaited. Before `start`, nothing
    /// may be written, so it is as if one always were.
    static AWAITED: Cell<f64> = const { Cell::new(f64::INFINITY) };
}

/// Opens what the address asks for, or else what was showing before a reload.
pub fn start() {
    listen(&window(), "popstate", |_| arrive(false));
    arrive(true);
}

/// The page's address, up to its `#`.
pub fn bare_address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

/// Adds, replaces or steps back over entries, if the app has gone to another screen.
pub fn keep_in_step() {
    let moves = with_site(|site| site.app.moves());
    if moves == MATCHED.get() || clock() < AWAITED.get() {
        return;
    }
    let Some(trail) = with_site(|site| site.app.trail()) else { return };
    dialog::close();
    let entry = trail_of_entry().unwrap_or_default();
    let shared = entry.iter().zip(&trail).take_while(|(kept, open)| kept == open).count();
    // The first entry that differs can be written over, if there is a screen to put in it.
    let depth = entry.len().min(trail.len()).min(shared + 1);
    if depth < entry.len() {
        AWAITED.set(clock() + PATIENCE_MS);
        _ = history().go_with_delta(depth as i32 - entry.len() as i32);
        return;
    }
    if shared < depth {
        relabel(&trail[..depth]);
    }
    // A trail must be as long as the entries behind it, or a step back would leave the site.
    _ = (depth..trail.len()).map(|last| &trail[..=last]).try_for_each(|trail| {
        history().push_state_with_url(&state_of(trail), "", Some(&address_of(trail)))
    });
    ENTRY.set(trail);
    MATCHED.set(moves);
}

fn arrive(is_loading: bool) {
    let was_awaited = clock() < AWAITED.replace(0.0) && !is_loading;
    let address = window().location().hash().unwrap_or_default();
    MATCHED.set(None);
    let message = match trail_of_entry().filter(|trail| address == fragment_of(trail)) {
        Some(trail) => {
            ENTRY.set(trail.clone());
            // The app has gone there already, and may have gone on.
            if was_awaited { Message::Tick } else { Message::ReturnTo(trail) }
        }
        // Following the link of the room that is open makes no entry, but wipes this one's state.
        None if !address.is_empty() && address == ENTRY.with_borrow(|trail| fragment_of(trail)) => {
            ENTRY.with_borrow(|trail| relabel(trail));
            Message::Tick
        }
        None => {
            // A link that is followed in an open page makes an entry, with no screen in it yet.
            let mut trail = ENTRY.take();
            trail.extend((!is_loading).then(Place::default));
            relabel(&trail);
            ENTRY.set(trail);
            Message::Address(address)
        }
    };
    send_at(clock(), message);
}

/// Any other link goes from the address, so that a reload does not follow it again.
fn relabel(trail: &[Place]) {
    _ = history().replace_state_with_url(&state_of(trail), "", Some(&address_of(trail)));
}

fn address_of(trail: &[Place]) -> String {
    bare_address() + &fragment_of(trail)
}

fn fragment_of(trail: &[Place]) -> String {
    let room = trail
        .iter()
        .rfind(|place| matches!(&*place.name, "room" | "match") && !place.contents.is_empty());
    room.map(|room| format!("#room={}", room.contents)).unwrap_or_default()
}

fn state_of(trail: &[Place]) -> Array {
    let pair = |Place { name, contents }: &Place| Array::of2(&name.into(), &contents.into());
    trail.iter().map(pair).collect()
}

fn trail_of_entry() -> Option<Vec<Place>> {
    let place = |pair: JsValue| {
        let pair: Array = pair.dyn_into().ok()?;
        Some(Place { name: pair.get(0).as_string()?, contents: pair.get(1).as_string()? })
    };
    history().state().ok()?.dyn_into::<Array>().ok()?.iter().map(place).collect()
}

fn history() -> History {
    window().history().unwrap_throw()
}
