//! Files that the player names, pastes or saves from inside the game.

use std::{
    fs::File,
    io::Write,
    path::{self, PathBuf},
};

use fourfall_app::{MOST_FILE_BYTES, Message, words};

use crate::read_text;

/// Dropping a file on a terminal pastes its name.
pub fn open_pasted(text: &str) -> Message {
    if path_in(text).is_file() { open_named(text) } else { Message::Open(text.into()) }
}

pub fn open_named(name: &str) -> Message {
    let path = path_in(name);
    match File::open(&path).map_err(Into::into).and_then(|file| read_text(file, MOST_FILE_BYTES)) {
        Ok(text) => Message::Open(text),
        Err(_) if name.contains("#r=") || name.contains("115@") => Message::Open(name.into()),
        Err(why) => {
            Message::Notice(words::cannot_read_file(path.to_string_lossy(), why.to_string()))
        }
    }
}

/// Saves in the current folder, never over another file, and says how that went.
pub fn save(name: &str, text: &str) -> String {
    let path = path::absolute(name).unwrap_or_else(|_| name.into());
    match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => words::saved_file(path.to_string_lossy()),
        Err(why) => words::cannot_save_file(path.to_string_lossy(), why.to_string()),
    }
}

fn path_in(text: &str) -> PathBuf {
    let name = text.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
    match (name.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
