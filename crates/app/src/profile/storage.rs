//! What a front end gives the app to keep things in. It has two parts.
//!
//! The desk is small, and is read and written at once, even as a tab closes. It holds settings,
//! games in progress, and whatever is on its way to the archive. The archive is large and ordered,
//! and answers later. It holds every finished game.

use std::collections::BTreeMap;

pub trait Storage {
    /// Of the desk. Keys are made of lower-case letters, digits and hyphens.
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn read(&self, key: &str) -> Result<Option<String>, StorageError>;
    /// Writes all of the text or none of it.
    fn write(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);

    /// Keeps other copies of the game from claiming a key, until it is released or this copy
    /// stops. False if another has it.
    fn claim(&self, key: &str) -> bool;
    fn release(&self, key: &str);

    /// Puts one query to the archive. When it is answered, the front end sends `Message::Tick`.
    fn ask(&self, query: Query);
    fn take_answer(&self) -> Option<Result<Answer, StorageError>>;

    /// Whether the system has promised not to clear it, where it otherwise might.
    fn is_lasting(&self) -> Option<bool> {
        None
    }
}

#[derive(Clone, Debug)]
pub enum Query {
    /// Those of these keys that are there.
    Get(Vec<String>),
    /// The first entries between two keys, neither of them included.
    Range { after: String, before: String, limit: usize },
    /// Makes all of the changes or none. It makes none unless `guard` has the text that it is given
    /// with. A change to `None` removes its key.
    Commit { guard: (String, Option<String>), changes: Changes },
}

pub type Entries = BTreeMap<String, String>;
pub type Changes = BTreeMap<String, Option<String>>;

#[derive(Debug)]
pub enum Answer {
    Found(Entries),
    Committed,
    /// The guard had changed.
    Overtaken,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageError {
    Full,
    /// By the browser.
    Forbidden,
    /// Anything else, with its cause.
    Failed(String),
}
