//! A field over the page, to copy from, or to paste or type into. `prompt()` would cut a long text short.

use fourfall_app::{Message, words};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDialogElement, HtmlTextAreaElement, KeyboardEvent};

use super::{clock, document, dom::Mounted, listen, send_at};
use crate::node::{Node, el};

/// While it is open these are the dialog's own, and must not work the screen behind.
const KEPT_EVENTS: [&str; 5] = ["keydown", "click", "paste", "drop", "input"];

const LONGEST_ADDRESS: usize = 200;

pub fn offer(advice: &str, text: &str) {
    let field = el("textarea", "").set("readonly", "").text(text);
    _ = show(advice, field, [el("button", "primary").text(&words::done())]);
}

/// A touch screen can only paste into a field.
pub fn ask_for_text() {
    let buttons = [
        el("button", "button").text(&words::cancel()),
        el("button", "primary").set("data-opens", "").text(&words::open_text()),
    ];
    let field = el("textarea", "").set("spellcheck", "false").set("autocapitalize", "off");
    _ = show(&words::ask_for_text(), field, buttons);
}

pub fn ask_for_server(address: &str) {
    ask_for_line(&words::ask_for_server(), address, LONGEST_ADDRESS);
}

pub fn ask_for_line(label: &str, text: &str, longest: usize) {
    let buttons = [
        el("button", "button").text(&words::cancel()),
        el("button", "primary").set("data-opens", "").text(&words::done()),
    ];
    let field = el("textarea", "").set("data-name", "").set("enterkeyhint", "done").text(text);
    _ = show(label, field.set("maxlength", &longest.to_string()), buttons);
}

/// Closing it first gives the focus back to where it was.
pub fn close() {
    if let Some(dialog) = find::<HtmlDialogElement>("dialog") {
        dialog.close();
        dialog.remove();
    }
}

fn show(label: &str, field: Node, buttons: impl IntoIterator<Item = Node>) -> Result<(), JsValue> {
    close();
    let dialog: HtmlDialogElement = document().create_element("dialog")?.unchecked_into();
    let contents = document().create_element("div")?;
    let label = el("label", "").set("id", "dialog-label").set("for", "dialog-field").text(label);
    let buttons = buttons.into_iter().fold(el("div", "buttons"), Node::child);
    Mounted::in_place_of(&contents)
        .patch(el("div", "").child(label).child(field.set("id", "dialog-field")).child(buttons));
    dialog.set_attribute("aria-labelledby", "dialog-label")?;
    dialog.append_child(&contents)?;
    for kind in KEPT_EVENTS {
        listen(&dialog, kind, Event::stop_propagation);
    }
    listen(&dialog, "click", click);
    listen(&dialog, "keydown", key_down);
    listen(&dialog, "cancel", |_| close());
    document().body().unwrap_throw().append_child(&dialog)?;
    dialog.show_modal()?;
    find::<HtmlTextAreaElement>("dialog textarea").inspect(|field| field.select());
    Ok(())
}

fn click(event: &Event) {
    let target: Element = event.target().unwrap_throw().unchecked_into();
    match target.dyn_ref::<HtmlTextAreaElement>() {
        // A tap would otherwise undo the selection, and a part of a link is of no use.
        Some(field) if field.read_only() => field.select(),
        _ if target.has_attribute("data-opens") => open_typed(),
        _ if target.tag_name() == "BUTTON" => close(),
        _ => {}
    }
}

fn key_down(event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    if key.key() == "Enter"
        && !key.is_composing()
        && find::<Element>("dialog textarea:read-write:focus").is_some()
    {
        event.prevent_default();
        // The Enter that opened the dialog may still be down.
        if !key.repeat() {
            open_typed();
        }
    }
}

fn open_typed() {
    let Some(field) = find::<HtmlTextAreaElement>("dialog textarea") else { return };
    let message = if field.has_attribute("data-name") { Message::Name } else { Message::Open };
    close();
    send_at(clock(), message(field.value()));
}

fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
