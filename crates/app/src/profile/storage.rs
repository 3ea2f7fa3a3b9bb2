//! What a front end gives the app to keep things in.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Somewhere to keep texts. Keys are made of lower-case letters, digits and hyphens.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn read(&self, key: &str) -> Result<Option<String>, StorageError>;
    /// Writes all of the text or none of it.
    fn write(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageError {
    Full,
    /// Anything else, with its cause.
    Failed(String),
}

/// Storage that lasts as long as the program. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Memory {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}
