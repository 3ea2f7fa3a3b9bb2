//! Storage that lasts as long as the program.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    ops::Bound::Excluded,
    rc::{Rc, Weak},
};

use super::{Answer, Entries, Query, Storage, StorageError};

/// Each of its clones is another copy of the game, on the same data.
#[derive(Debug, Default)]
pub struct Memory {
    shared: Rc<RefCell<Shared>>,
    answer: RefCell<Option<Answer>>,
    /// Its claims last as long as this does.
    life: Rc<()>,
}

#[derive(Debug, Default)]
struct Shared {
    desk: Entries,
    archive: Entries,
    claims: BTreeMap<String, Weak<()>>,
}

impl Clone for Memory {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), ..Self::default() }
    }
}

impl Memory {
    /// Everything on the desk and in the archive.
    pub fn entries(&self) -> Entries {
        let shared = self.shared.borrow();
        shared.archive.clone().into_iter().chain(shared.desk.clone()).collect()
    }
}

impl Storage for Memory {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.shared.borrow().desk.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.shared.borrow().desk.get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.shared.borrow_mut().desk.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.shared.borrow_mut().desk.remove(key);
    }

    fn claim(&self, key: &str) -> bool {
        let (claims, own) = (&mut self.shared.borrow_mut().claims, Rc::downgrade(&self.life));
        claims.retain(|_, owner| owner.strong_count() > 0);
        claims.entry(key.into()).or_insert(own.clone()).ptr_eq(&own)
    }

    fn release(&self, key: &str) {
        if self.claim(key) {
            self.shared.borrow_mut().claims.remove(key);
        }
    }

    fn ask(&self, query: Query) {
        let archive = &mut self.shared.borrow_mut().archive;
        let owned = |(key, text): (&String, &String)| (key.clone(), text.clone());
        self.answer.replace(Some(match query {
            Query::Get(keys) => Answer::Found(
                keys.iter().filter_map(|key| archive.get_key_value(key)).map(owned).collect(),
            ),
            Query::Range { after, before, limit } => {
                let range = archive.range((Excluded(after), Excluded(before)));
                Answer::Found(range.take(limit).map(owned).collect())
            }
            Query::Commit { guard: (key, text), .. } if archive.get(&key) != text.as_ref() => {
                Answer::Overtaken
            }
            Query::Commit { changes, .. } => {
                for (key, change) in changes {
                    match change {
                        Some(text) => archive.insert(key, text),
                        None => archive.remove(&key),
                    };
                }
                Answer::Committed
            }
        }));
    }

    fn take_answer(&self) -> Option<Result<Answer, StorageError>> {
        self.answer.take().map(Ok)
    }
}
