//! Saved texts, on storage that may be full, forbidden or damaged. What cannot be read is never
//! overwritten.

use std::collections::{BTreeMap, BTreeSet};

use super::{Storage, StorageError, saved::Unreadable};

pub struct Saves {
    storage: Box<dyn Storage>,
    /// What could not be written, so that play goes on and an export still has it.
    unsaved: BTreeMap<String, String>,
    unreadable: BTreeSet<String>,
    /// Every problem so far, so that each is told once.
    problems: Vec<Problem>,
    untold: Option<Problem>,
}

/// Three outcomes, not two: saved data that we cannot read is not missing data.
pub enum Loaded<T> {
    Found(T),
    Missing,
    Unreadable,
}

/// Something that the player should know.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Unreadable { key: String, why: Unreadable },
    CannotSave(StorageError),
    MadeRoom,
}

type Parse<T> = fn(&str) -> Result<T, Unreadable>;

impl<T> Loaded<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(value) => Some(value),
            Self::Missing | Self::Unreadable => None,
        }
    }
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: BTreeMap::new(),
            unreadable: BTreeSet::new(),
            problems: Vec::new(),
            untold: None,
        }
    }

    /// In order.
    pub fn keys(&mut self, prefix: &str) -> BTreeSet<String> {
        let stored = self.storage.keys().unwrap_or_else(|error| {
            self.report(Problem::CannotSave(error));
            Vec::new()
        });
        let all = stored.into_iter().chain(self.unsaved.keys().cloned());
        all.filter(|key| key.starts_with(prefix)).collect()
    }

    pub fn load<T>(&mut self, key: &str, parse: Parse<T>) -> Loaded<T> {
        let text = self.read(key).map_err(Unreadable::Storage);
        match text.and_then(|text| text.as_deref().map(parse).transpose()) {
            Ok(Some(value)) => Loaded::Found(value),
            Ok(None) => Loaded::Missing,
            Err(why) => {
                self.unreadable.insert(key.into());
                self.report(Problem::Unreadable { key: key.into(), why });
                Loaded::Unreadable
            }
        }
    }

    /// Each readable item whose key has this prefix, with the rest of its key.
    pub fn load_all<T>(&mut self, prefix: &str, parse: Parse<T>) -> Vec<(String, T)> {
        let keys = self.keys(prefix);
        let load =
            |key: &String| Some((key[prefix.len()..].into(), self.load(key, parse).found()?));
        keys.iter().filter_map(load).collect()
    }

    pub fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        match self.unsaved.get(key) {
            Some(text) => Ok(Some(text.clone())),
            None => self.storage.read(key),
        }
    }

    /// While the storage is full, the keys that `spare` gives are removed in turn.
    pub fn save(&mut self, key: &str, text: &str, spare: impl FnOnce() -> Vec<String>) {
        if !self.unreadable.contains(key) {
            match self.write_making_room(key, text, spare) {
                Ok(()) => {
                    self.unsaved.remove(key);
                    return;
                }
                Err(error) => self.report(Problem::CannotSave(error)),
            }
        }
        self.unsaved.insert(key.into(), text.into());
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.unreadable.contains(key) {
            self.storage.remove(key);
        }
    }

    /// Whether it is in the storage itself, and may be removed.
    pub fn is_stored(&self, key: &str) -> bool {
        !self.unreadable.contains(key) && matches!(self.storage.read(key), Ok(Some(_)))
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        self.untold.take()
    }

    fn write_making_room(
        &mut self,
        key: &str,
        text: &str,
        spare: impl FnOnce() -> Vec<String>,
    ) -> Result<(), StorageError> {
        let mut outcome = self.storage.write(key, text);
        let spare = if outcome == Err(StorageError::Full) { spare() } else { Vec::new() };
        for old in spare {
            if outcome == Err(StorageError::Full) && old != key && self.is_stored(&old) {
                self.remove(&old);
                self.report(Problem::MadeRoom);
                outcome = self.storage.write(key, text);
            }
        }
        outcome
    }

    fn report(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem.clone());
            self.untold = Some(problem);
        }
    }
}
