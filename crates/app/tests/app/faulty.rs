//! Storage that fills up, fails, answers late, or is cut off in the middle of its work.

use std::{cell::RefCell, rc::Rc};

use fourfall_app::{Answer, Memory, Query, Storage, StorageError};

#[derive(Default)]
pub struct Faults {
    /// For the desk and the archive together, in bytes.
    pub room: Option<usize>,
    pub is_forbidden: bool,
    /// So many more changes take place. After that the program is as good as killed.
    pub changes_left: Option<u32>,
    /// Whether each of the next changes fails, the last first.
    pub failures: Vec<bool>,
    /// So many more queries are answered before they have to wait.
    pub answers_left: Option<u32>,
    /// How many entries the archive has given out.
    pub entries_read: usize,
    query: Option<Query>,
}

pub struct Faulty {
    memory: Memory,
    pub faults: Rc<RefCell<Faults>>,
}

impl Faulty {
    pub fn on(memory: &Memory) -> Self {
        Self { memory: memory.clone(), faults: Rc::default() }
    }

    pub fn with(self, set: impl FnOnce(&mut Faults)) -> Self {
        set(&mut self.faults.borrow_mut());
        self
    }

    fn allowed(&self) -> Result<(), StorageError> {
        match self.faults.borrow().is_forbidden {
            true => Err(StorageError::Failed("it is forbidden".into())),
            false => Ok(()),
        }
    }

    fn alive(&self) -> Result<(), StorageError> {
        if let Some(left) = &mut self.faults.borrow_mut().changes_left {
            *left = left.checked_sub(1).ok_or(StorageError::Failed("it was killed".into()))?;
        }
        Ok(())
    }

    fn may_write(&self, texts: Vec<(&str, &str)>) -> Result<(), StorageError> {
        self.allowed().and(self.alive())?;
        let mut faults = self.faults.borrow_mut();
        let is_too_much = faults.room.is_some_and(|room| {
            let mut entries = self.memory.entries();
            entries.extend(texts.into_iter().map(|(key, text)| (key.into(), text.into())));
            entries.values().map(String::len).sum::<usize>() > room
        });
        let fails = faults.failures.pop().unwrap_or(false);
        if is_too_much || fails { Err(StorageError::Full) } else { Ok(()) }
    }

    fn answer(&self, query: Query) -> Result<Answer, StorageError> {
        self.allowed()?;
        if let Query::Commit { changes, .. } = &query {
            let texts = changes.iter().map(|(key, text)| (&**key, text.as_deref().unwrap_or("")));
            self.may_write(texts.collect())?;
        }
        self.memory.ask(query);
        let answer = self.memory.take_answer().unwrap()?;
        if let Answer::Found(entries) = &answer {
            self.faults.borrow_mut().entries_read += entries.len();
        }
        Ok(answer)
    }
}

impl Storage for Faulty {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.allowed().and(self.memory.keys())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.allowed().and(self.memory.read(key))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.may_write(vec![(key, text)])?;
        self.memory.write(key, text)
    }

    fn remove(&self, key: &str) {
        if self.alive().is_ok() {
            self.memory.remove(key);
        }
    }

    fn claim(&self, key: &str) -> bool {
        self.memory.claim(key)
    }

    fn release(&self, key: &str) {
        self.memory.release(key);
    }

    fn ask(&self, query: Query) {
        self.faults.borrow_mut().query = Some(query);
    }

    fn take_answer(&self) -> Option<Result<Answer, StorageError>> {
        let query = {
            let mut faults = self.faults.borrow_mut();
            faults.query.as_ref()?;
            if let Some(left) = &mut faults.answers_left {
                *left = left.checked_sub(1)?;
            }
            faults.query.take()?
        };
        Some(self.answer(query))
    }
}
