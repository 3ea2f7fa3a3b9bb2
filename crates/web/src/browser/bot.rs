//! The bot's worker, which is fetched when it is first asked something.

use std::cell::RefCell;

use fourfall_app::Message;
use fourfall_bot::{Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::{clock, document, listen, send_at};

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

pub fn ask(question: &Request) {
    let text = serde_json::to_string(question).unwrap_or_default();
    let sent = WORKER.with_borrow_mut(|worker| {
        *worker = worker.take().or_else(start);
        worker.as_ref()?.post_message(&text.into()).ok()
    });
    if sent.is_none() {
        hear(None);
    }
}

pub fn new_worker() -> Option<Worker> {
    Worker::new(&document().body()?.get_attribute("data-bot")?).ok()
}

fn start() -> Option<Worker> {
    let worker = new_worker()?;
    listen(&worker, "error", |_| hear(None));
    listen(&worker, "message", |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        hear(text.as_deref().and_then(read));
    });
    Some(worker)
}

/// A worker that has failed is dropped, so that the next question starts another.
fn hear(answer: Option<Reply>) {
    if answer.is_none() {
        WORKER.take().inspect(Worker::terminate);
    }
    send_at(clock(), Message::Reply(answer));
}

fn read(reply: &str) -> Option<Reply> {
    serde_json::from_str(reply).ok()
}
