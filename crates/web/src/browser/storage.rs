//! Saved data: the desk is the browser's local storage, and the archive is in IndexedDB.

mod archive;
mod claims;

use std::cell::{Cell, RefCell};

use fourfall_app::{Answer, Message, Query, Storage, StorageError, palette::DARK};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, StorageManager};

use super::{clock, listen, send, send_at, window};

/// Other pages on the same host share the storage.
const PREFIX: &str = "fourfall:";

pub struct Local;

thread_local! {
    static ANSWER: RefCell<Option<Result<Answer, StorageError>>> = const { RefCell::new(None) };
    static IS_LASTING: Cell<bool> = const { Cell::new(false) };
    static HAS_ASKED_TO_LAST: Cell<bool> = const { Cell::new(false) };
}

pub fn listen_to_other_tabs() {
    listen(&window(), "storage", |event| {
        claims::look_at_other_tabs();
        send(event, Message::StorageChanged);
    });
    listen(&window(), "focus", |_| claims::look_at_other_tabs());
    claims::look_at_other_tabs();
    learn_if_lasting(StorageManager::persisted);
}

impl Storage for Local {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let keys = js_sys::Object::keys::<JsValue>(&storage()?.into());
        Ok(keys
            .iter()
            .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()))
            .collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        storage()?.get_item(&[PREFIX, key].concat()).map_err(failure)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(&[PREFIX, key].concat(), text).map_err(failure)
    }

    fn remove(&self, key: &str) {
        _ = storage().map(|storage| storage.remove_item(&[PREFIX, key].concat()));
    }

    fn claim(&self, key: &str) -> bool {
        claims::claim(key)
    }

    fn release(&self, key: &str) {
        claims::release(key);
    }

    fn ask(&self, query: Query) {
        // Firefox asks the player, so this waits until there is a game to keep.
        if matches!(query, Query::Commit { .. }) && !HAS_ASKED_TO_LAST.replace(true) {
            learn_if_lasting(StorageManager::persist);
        }
        spawn_local(async {
            ANSWER.set(Some(archive::answer(query).await));
            send_at(clock(), Message::Tick);
        });
    }

    fn take_answer(&self) -> Option<Result<Answer, StorageError>> {
        ANSWER.take()
    }

    fn is_lasting(&self) -> Option<bool> {
        Some(IS_LASTING.get())
    }
}

/// A page on plain HTTP has nobody to ask.
fn learn_if_lasting(question: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>) {
    let manager = window().navigator().storage();
    if let Some(Ok(asking)) = manager.is_object().then(|| question(&manager)) {
        spawn_local(async {
            IS_LASTING.set(JsFuture::from(asking).await.is_ok_and(|answer| answer.is_truthy()));
            send_at(clock(), Message::Tick);
        });
    }
}

/// For the loader, so that the next visit's first paint is in the right colours.
pub fn note_theme(name: &str) {
    const KEY: &str = "fourfall-theme";
    _ = storage().map(|storage| {
        if name == DARK.name { storage.remove_item(KEY) } else { storage.set_item(KEY, name) }
    });
}

fn storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().map_err(failure)?.ok_or_else(|| failure(JsValue::NULL))
}

fn failure(error: JsValue) -> StorageError {
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        _ => StorageError::Forbidden,
    }
}
