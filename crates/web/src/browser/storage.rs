//! Saved data, in the browser's local storage.

use fourfall_app::{Storage, StorageError, palette::DARK, words};
use wasm_bindgen::prelude::*;
use web_sys::DomException;

use super::window;

/// Other pages on the same host share the storage.
const PREFIX: &str = "fourfall:";

pub struct Local;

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
        _ => StorageError::Failed(words::why_storage_forbidden()),
    }
}
