//! Files that the player names, pastes or saves from inside the game.

use std::{
    fs::File,
    io::Write,
    path::{self, Path},
};

use fourfall_app::{MOST_FILE_BYTES, Message, words};
use fourfall_formats::incoming;

use crate::{paths, read_text};

/// Dropping a file on a terminal pastes its name.
pub fn open_pasted(text: &str) -> Message {
    paths::file_in(text).map_or_else(|| Message::Open(text.into()), |path| open_file(&path))
}

/// What is typed at the prompt is a file's name, unless it looks like something else.
pub fn open_named(text: &str) -> Message {
    match paths::file_in(text) {
        Some(path) => open_file(&path),
        None if incoming::read(text).is_err_and(|why| why.may_be_a_name()) => {
            open_file(Path::new(text.trim()))
        }
        None => Message::Open(text.into()),
    }
}

fn open_file(path: &Path) -> Message {
    match File::open(path).map_err(Into::into).and_then(|file| read_text(file, MOST_FILE_BYTES)) {
        Ok(text) => Message::Open(text),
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
