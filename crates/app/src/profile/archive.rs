//! The part of storage that holds every finished game, and answers later. Work on it is written
//! as `async` functions, which the clerk runs one at a time.

pub mod filing;
pub mod keys;
pub mod reading;

use std::{cell::RefCell, future, rc::Rc, task::Poll};

use super::{Answer, Changes, Entries, Query, Storage, StorageError};

pub type Result<T> = std::result::Result<T, StorageError>;

#[derive(Clone)]
pub struct Archive {
    storage: Rc<dyn Storage>,
    stand_in: Rc<RefCell<Option<StandIn>>>,
}

/// Once the archive has failed, changes go here for the rest of the run. Everything works as
/// before, and the desk keeps its copies for the next run to file.
struct StandIn {
    cause: StorageError,
    changes: Changes,
    /// Whether a read has failed too, so that some of what is kept has not been seen.
    is_blind: bool,
}

impl Archive {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, stand_in: Rc::default() }
    }

    pub fn failure(&self) -> Option<StorageError> {
        self.stand_in.borrow().as_ref().map(|stand_in| stand_in.cause.clone())
    }

    pub fn is_blind(&self) -> bool {
        self.stand_in.borrow().as_ref().is_some_and(|stand_in| stand_in.is_blind)
    }

    pub fn give_up(&self, cause: StorageError) {
        self.stand_in.borrow_mut().get_or_insert(StandIn {
            cause,
            changes: Changes::new(),
            is_blind: false,
        });
    }

    pub async fn get(&self, keys: Vec<String>) -> Entries {
        let found = self.read(Query::Get(keys.clone())).await;
        self.with_changes(found, |key| keys.contains(key))
    }

    /// The first entries whose keys have this prefix, and come after `after` if there is one.
    pub async fn range(&self, prefix: &str, after: Option<String>, limit: usize) -> Entries {
        let (after, before) = (after.unwrap_or(prefix.into()), format!("{prefix}~"));
        let removed = self
            .stand_in
            .borrow()
            .iter()
            .flat_map(|stand_in| stand_in.changes.values())
            .filter(|change| change.is_none())
            .count();
        let query =
            Query::Range { after: after.clone(), before: before.clone(), limit: limit + removed };
        let mut found =
            self.with_changes(self.read(query).await, |key| after < *key && *key < before);
        while found.len() > limit {
            found.pop_last();
        }
        found
    }

    /// False if another copy of the game has changed the guard since it was read.
    pub async fn commit(&self, guard: (String, Option<String>), changes: Changes) -> Result<bool> {
        if let Some(stand_in) = &mut *self.stand_in.borrow_mut() {
            stand_in.changes.extend(changes);
            return Ok(true);
        }
        Ok(matches!(self.ask(Query::Commit { guard, changes }).await?, Answer::Committed))
    }

    async fn read(&self, query: Query) -> Entries {
        match self.ask(query).await {
            Ok(Answer::Found(entries)) => entries,
            Ok(Answer::Committed | Answer::Overtaken) => Entries::new(),
            Err(cause) => {
                self.give_up(cause);
                self.stand_in.borrow_mut().iter_mut().for_each(|stand_in| stand_in.is_blind = true);
                Entries::new()
            }
        }
    }

    /// Nothing need wake this: the clerk looks again at each message.
    async fn ask(&self, query: Query) -> Result<Answer> {
        self.storage.ask(query);
        future::poll_fn(|_| self.storage.take_answer().map_or(Poll::Pending, Poll::Ready)).await
    }

    fn with_changes(&self, mut entries: Entries, is_wanted: impl Fn(&String) -> bool) -> Entries {
        let stand_in = self.stand_in.borrow();
        let changes = stand_in.iter().flat_map(|stand_in| &stand_in.changes);
        for (key, change) in changes.filter(|(key, _)| is_wanted(key)) {
            match change {
                Some(text) => entries.insert(key.clone(), text.clone()),
                None => entries.remove(key),
            };
        }
        entries
    }
}
