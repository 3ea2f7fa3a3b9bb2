//! The part of storage that is written at once, and may be full, forbidden or damaged. Nothing is
//! ever removed to make room, and what cannot be read is never overwritten.

use std::{
    collections::{BTreeMap, HashSet},
    rc::Rc,
};

use super::{
    Storage, StorageError,
    problems::{Problem, Problems},
    saved::{Item, Unreadable, v2},
};

pub struct Desk {
    storage: Rc<dyn Storage>,
    /// What could not be written, so that play goes on and an export still has it.
    unsaved: BTreeMap<String, String>,
    /// What is left as it is: a newer version's, or damaged with no room to set it aside.
    untouchable: HashSet<String>,
    claimed: HashSet<String>,
    pub problems: Problems,
}

impl Desk {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: BTreeMap::new(),
            untouchable: HashSet::new(),
            claimed: HashSet::new(),
            problems: Problems::default(),
        }
    }

    /// In order.
    pub fn keys(&mut self, prefix: &str) -> Vec<String> {
        let stored = self.storage.keys().unwrap_or_else(|error| {
            self.problems.report(Problem::NoDesk(error));
            Vec::new()
        });
        let all = stored.into_iter().chain(self.unsaved.keys().cloned());
        let mut keys: Vec<String> = all.filter(|key| key.starts_with(prefix)).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn read(&self, key: &str) -> Option<String> {
        match self.unsaved.get(key) {
            Some(text) => Some(text.clone()),
            None => self.storage.read(key).ok().flatten(),
        }
    }

    /// `None` if it is missing or cannot be read. The player is told of the second.
    pub fn load<T>(
        &mut self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let text = self.read(key)?;
        parse(&text).map_err(|why| self.set_aside(key, text, why)).ok()
    }

    /// What is not written is kept for as long as the program runs. The player has been told of an
    /// item that is left as it is, so that is no error.
    pub fn write(&mut self, key: &str, text: String) -> Result<(), StorageError> {
        let outcome = (!self.untouchable.contains(key)).then(|| self.storage.write(key, &text));
        match outcome {
            Some(Ok(())) => self.unsaved.remove(key),
            Some(Err(_)) | None => self.unsaved.insert(key.into(), text),
        };
        outcome.unwrap_or(Ok(()))
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.untouchable.contains(key) {
            self.storage.remove(key);
        }
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.contains_key(key)
    }

    /// False if another copy of the game has it.
    pub fn claim(&mut self, key: &str) -> bool {
        if !self.is_claimed_here(key) && self.storage.claim(key) {
            self.claimed.insert(key.into());
        }
        self.is_claimed_here(key)
    }

    pub fn is_claimed_here(&self, key: &str) -> bool {
        self.claimed.contains(key)
    }

    /// The claim on something that could not be written stays, or another copy would go on from
    /// the older text.
    pub fn release(&mut self, key: &str) {
        if !self.is_unsaved(key) && self.claimed.remove(key) {
            self.storage.release(key);
        }
    }

    /// Each item that is left as it is, wrapped so that an export can hold it.
    pub fn untouchable(&self) -> impl Iterator<Item = v2::Damaged> {
        let wrap = |key: &String| {
            Some(v2::Damaged { key: key.clone(), text: self.storage.read(key).ok()?? })
        };
        self.untouchable.iter().filter_map(wrap)
    }

    fn set_aside(&mut self, key: &str, text: String, why: Unreadable) {
        let damaged = v2::Damaged { key: key.into(), text };
        if why != Unreadable::Newer
            && self.storage.write(&damaged.own_key(), &damaged.to_text()).is_ok()
        {
            self.untouchable.remove(key);
            self.remove(key);
            self.problems.report(Problem::SetAside(key.into()));
        } else {
            self.untouchable.insert(key.into());
            self.problems.report(Problem::LeftAlone(key.into(), why));
        }
    }
}
