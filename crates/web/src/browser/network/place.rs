//! Where the page is, which server it may use, and the secret by which a room knows this tab.
//!
//! The secret is in session storage only between one page's going and the next one's coming. So it
//! outlasts a reload, but a duplicate of the tab, which copies that storage, is another player.

use std::cell::Cell;

use fourfall_app::Network;
use web_sys::Storage;

use crate::browser::{document, history, listen, window};

const KEY: &str = "fourfall-secret";

thread_local! {
    static SECRET: Cell<u128> = const { Cell::new(0) };
}

pub fn locate() -> Network {
    SECRET.set(kept_secret().unwrap_or_else(new_secret));
    keep_secret(false);
    listen(&window(), "pageshow", |_| keep_secret(false));
    listen(&window(), "pagehide", |_| keep_secret(true));

    let site = Some(history::bare_address()).filter(|address| address.starts_with("http"));
    let server = named_server().or_else(|| site.as_deref().and_then(folder));
    Network { site, server, secret: SECRET.get().to_le_bytes() }
}

/// What `cargo xtask dist --server` wrote.
fn named_server() -> Option<String> {
    document().query_selector("meta[name=fourfall-server]").ok()??.get_attribute("content")
}

fn folder(address: &str) -> Option<String> {
    let (folder, _file) = address.split('?').next()?.rsplit_once('/')?;
    Some(folder.into())
}

fn new_secret() -> u128 {
    let mut bytes = [0; 16];
    let random = window().crypto().and_then(|it| it.get_random_values_with_u8_array(&mut bytes));
    random.expect("the browser should have random numbers");
    u128::from_le_bytes(bytes)
}

fn kept_secret() -> Option<u128> {
    session()?.get_item(KEY).ok()??.parse().ok()
}

fn keep_secret(is_needed: bool) {
    _ = session().map(|session| match is_needed {
        true => session.set_item(KEY, &SECRET.get().to_string()),
        false => session.remove_item(KEY),
    });
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}
