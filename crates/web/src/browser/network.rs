//! Carries the app's bytes to and from a server. Nothing here needs a secure page.

mod place;

use std::cell::RefCell;

use fourfall_app::{Arrival, Channel, Message, Outgoing};
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AbortSignal, BinaryType, Event, MessageEvent, ReadableStreamDefaultReader, RequestCache,
    RequestInit, Response, WebSocket,
};

pub use self::place::locate;
use super::{clock, listen, send_at, window, with_site};

const PATIENCE_MS: u32 = 8000;
const MOST_FETCHED_BYTES: usize = 8 << 20;

thread_local! {
    /// By channel.
    static SOCKETS: RefCell<[Option<WebSocket>; 2]> = const { RefCell::new([None, None]) };
}

pub fn carry(outgoing: Outgoing) {
    match outgoing {
        Outgoing::Open(channel, address) => open(channel, &address),
        Outgoing::Send(channel, bytes) => with_socket(channel, |socket| {
            let open = socket.as_ref().filter(|socket| socket.ready_state() == WebSocket::OPEN);
            _ = open.map(|socket| socket.send_with_u8_array(&bytes));
        }),
        Outgoing::Close(channel) => close(channel),
        Outgoing::Get(address) => spawn_local(async {
            let text = get(&address).await;
            report(Arrival::Got { address, text });
        }),
    }
}

fn open(channel: Channel, address: &str) {
    close(channel);
    with_site(|site| site.alarm.keep_awake());
    // An HTTPS page, for one, may not open a plain socket.
    let Ok(socket) = WebSocket::new(address) else { return report(Arrival::Closed(channel)) };
    socket.set_binary_type(BinaryType::Arraybuffer);
    listen(&socket, "open", |event| hear(event, Arrival::Opened));
    listen(&socket, "close", |event| hear(event, Arrival::Closed));
    listen(&socket, "message", |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        // No message is text, and the app refuses an empty one.
        let bytes = if data.is_string() { Vec::new() } else { Uint8Array::new(&data).to_vec() };
        hear(event, |channel| Arrival::Received(channel, bytes));
    });
    with_socket(channel, |own| *own = Some(socket));
}

fn close(channel: Channel) {
    _ = with_socket(channel, Option::take).map(|socket| socket.close());
}

fn with_socket<T>(channel: Channel, act: impl FnOnce(&mut Option<WebSocket>) -> T) -> T {
    SOCKETS.with_borrow_mut(|sockets| act(&mut sockets[channel as usize]))
}

/// A socket that has been closed or replaced may still have events on their way.
fn hear(event: &Event, arrival: impl FnOnce(Channel) -> Arrival) {
    let has_it =
        |&channel: &Channel| with_socket(channel, |it| it.as_deref() == event.target().as_ref());
    if let Some(channel) = [Channel::Room, Channel::Booth].into_iter().find(has_it) {
        report(arrival(channel));
    }
}

fn report(arrival: Arrival) {
    send_at(clock(), Message::Network(arrival));
}

pub async fn get(address: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoStore);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let answer = JsFuture::from(window().fetch_with_str_and_init(address, &options)).await.ok()?;
    let response = Some(Response::from(answer)).filter(|response| response.status() == 200)?;
    let reader: ReadableStreamDefaultReader = response.body()?.get_reader().unchecked_into();
    let mut bytes = Vec::new();
    while bytes.len() <= MOST_FETCHED_BYTES {
        let read = JsFuture::from(reader.read()).await.ok()?;
        match Reflect::get(&read, &"value".into()).ok()?.dyn_ref::<Uint8Array>() {
            Some(more) => bytes.extend(more.to_vec()),
            None => return String::from_utf8(bytes).ok(),
        }
    }
    _ = reader.cancel();
    None
}
