//! Text in and out: files, the clipboard, and things dropped on the page.

use fourfall_app::{MOST_FILE_BYTES, Message, words};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, File, HtmlDocument, HtmlElement,
    HtmlInputElement, HtmlTextAreaElement, Url,
};

use super::{clock, dialog, document, history, listen, send_at, tell, window};

pub fn listen_for_files() {
    let window = window();
    listen(&window, "dragover", |event| event.prevent_default());
    listen(&window, "drop", |event| {
        event.prevent_default();
        open_transfer(event.unchecked_ref::<DragEvent>().data_transfer());
    });
    listen(&window, "paste", |event| {
        open_transfer(event.unchecked_ref::<ClipboardEvent>().clipboard_data())
    });
}

pub fn pick() -> Result<(), JsValue> {
    let picker: HtmlInputElement = document().create_element("input")?.unchecked_into();
    picker.set_type("file");
    listen(&picker, "change", |event| {
        let picker: HtmlInputElement = event.target().unwrap_throw().unchecked_into();
        picker.files().and_then(|files| files.get(0)).inspect(open_file);
    });
    picker.click();
    Ok(())
}

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

pub fn share(link: String) {
    match history::bare_address() {
        // The address of a file on this computer is private, and of no use to anyone else.
        page if !page.starts_with("http") => {
            hand_over(link, words::copied_bare_link(), words::copy_this_bare_link());
        }
        page => copy(page + &link),
    }
}

pub fn copy(text: String) {
    hand_over(text, words::copied(), words::copy_this());
}

/// Where the page may not use the clipboard at all, the player copies it themselves.
fn hand_over(text: String, if_copied: String, if_not: String) {
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&text)));
    let is_copied = writing.is_none() && copy_by_selecting(&text) == Ok(true);
    spawn_local(async move {
        let is_copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => is_copied,
        };
        if is_copied { tell(if_copied) } else { dialog::offer(&if_not, &text) }
    });
}

/// The old way, which is the only one over plain HTTP.
fn copy_by_selecting(text: &str) -> Result<bool, JsValue> {
    let focused = document().active_element();
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_class_name("speech");
    field.set_read_only(true);
    field.set_value(text);
    document().body().unwrap_throw().append_child(&field)?;
    field.select();
    let is_copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    _ = focused.map(|element| element.unchecked_into::<HtmlElement>().focus());
    is_copied
}

fn open_transfer(transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    match transfer.files().and_then(|files| files.get(0)) {
        Some(file) => open_file(&file),
        None => open(transfer.get_data("text/plain").unwrap_or_default()),
    }
}

fn open_file(file: &File) {
    if file.size() > MOST_FILE_BYTES as f64 {
        return tell(words::file_too_large());
    }
    let reading = JsFuture::from(file.text());
    spawn_local(async {
        match reading.await {
            Ok(text) => open(text.as_string().unwrap_or_default()),
            Err(_) => tell(words::file_unreadable()),
        }
    });
}

fn open(text: String) {
    send_at(clock(), Message::Open(text));
}
