//! The browser's language, and getting a catalogue. The last one is kept in local storage, so that
//! it is there at once, and with no network.

use fourfall_app::{Message, words::Language};
use wasm_bindgen_futures::spawn_local;

use super::{clock, document, network, send_at, window};

/// It holds the language's tag and the file's name, each on a line, and then the catalogue.
const KEY: &str = "fourfall-catalogue";

pub fn of_browser() -> Language {
    Language::first_of(window().navigator().languages().iter().filter_map(|tag| tag.as_string()))
}

pub fn fetch(language: Language) {
    let answer = move |text| _ = send_at(clock(), Message::Catalogue(language, text));
    let attribute = format!("data-words-{}", language.tag);
    let Some(file) = document().body().and_then(|body| body.get_attribute(&attribute)) else {
        return answer(None);
    };
    let storage = window().local_storage().ok().flatten();
    let kept = storage.as_ref().and_then(|storage| storage.get_item(KEY).ok()?).unwrap_or_default();
    let older = match kept.splitn(3, '\n').collect::<Vec<_>>()[..] {
        [_, name, text] if name == file => return answer(Some(text.into())),
        [tag, _, text] if tag == language.tag => Some(text.to_owned()),
        _ => None,
    };
    spawn_local(async move {
        // Some hosts answer for a missing file with a page.
        let text = network::get(&file).await.filter(|text| !text.starts_with('<'));
        // The single file has them all in itself.
        if let (Some(storage), Some(text), false) = (storage, &text, file.starts_with("data:")) {
            _ = storage.set_item(KEY, &format!("{}\n{file}\n{text}", language.tag));
        }
        answer(text.or(older));
    });
}
