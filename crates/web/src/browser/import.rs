//! Other games' replays are read by a second copy of the bot's worker, which is then let go with
//! all the memory that it took.

use fourfall_app::{Message, words};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::{bot, clock, listen, send_at, tell};

pub fn start(text: &str) {
    let sent = bot::new_worker().and_then(|worker| {
        listen(&worker, "error", finish);
        listen(&worker, "message", finish);
        worker.post_message(&Array::of1(&text.into())).ok()
    });
    if sent.is_none() {
        tell(words::reader_failed());
    }
}

fn finish(event: &Event) {
    event.target().unwrap_throw().unchecked_into::<Worker>().terminate();
    let reply = event.unchecked_ref::<MessageEvent>().data();
    let refusal = reply.dyn_ref::<Array>().and_then(|why| why.get(0).as_string());
    match (reply.as_string(), refusal) {
        (Some(games), _) => _ = send_at(clock(), Message::Open(games)),
        (None, Some(why)) => tell(words::cannot_open_replay(why)),
        (None, None) => tell(words::reader_failed()),
    }
}
