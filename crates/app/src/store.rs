//! Saved data: named texts, each with a version. What cannot be read is never overwritten.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// Somewhere to keep texts. Keys are made of lower-case letters, digits and hyphens.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn read(&self, key: &str) -> Result<Option<String>, StorageError>;
    /// Writes all of the text or none of it.
    fn write(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
}

#[derive(Debug, PartialEq)]
pub enum StorageError {
    Full,
    /// Anything else, with its cause.
    Failed(String),
}

/// Storage that lasts as long as the program. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<Vec<(String, String)>>>);

impl Storage for Memory {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.0.borrow().iter().map(|(key, _)| key.clone()).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().iter().find(|it| it.0 == key).map(|(_, text)| text.clone()))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.remove(key);
        self.0.borrow_mut().push((key.into(), text.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|it| it.0 != key);
    }
}

/// Three outcomes, not two: saved data that we cannot read is not missing data.
pub enum Loaded<T> {
    Found(T),
    Missing,
    Unreadable,
}

pub struct Store {
    storage: Box<dyn Storage>,
    /// What could not be written, so that play goes on and an export still has it.
    unsaved: Memory,
    unreadable: Vec<String>,
    /// Every problem so far, so that each is told once.
    problems: Vec<String>,
    untold: Option<String>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (unsaved, unreadable, problems) = Default::default();
        Self { storage, unsaved, unreadable, problems, untold: None }
    }

    pub fn keys(&mut self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys().unwrap_or_else(|error| {
            self.report_failure(error);
            Vec::new()
        });
        for key in self.unsaved.keys().unwrap_or_default() {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    pub fn load<T>(&mut self, key: &str, parse: fn(&str) -> Result<T, String>) -> Loaded<T> {
        let read = self.read(key).and_then(|text| text.as_deref().map(parse).transpose());
        match read {
            Ok(Some(value)) => Loaded::Found(value),
            Ok(None) => Loaded::Missing,
            Err(why) => {
                self.protect(key, &why);
                Loaded::Unreadable
            }
        }
    }

    pub fn read(&self, key: &str) -> Result<Option<String>, String> {
        match self.unsaved.read(key) {
            Ok(Some(text)) => Ok(Some(text)),
            _ => self.storage.read(key).map_err(StorageError::cause),
        }
    }

    /// While the storage is full, `make_room` is asked to remove something, until it says that
    /// there is nothing left to remove.
    pub fn save(&mut self, key: &str, text: &str, make_room: &mut dyn FnMut(&mut Self) -> bool) {
        while !self.is_unreadable(key) {
            match self.storage.write(key, text) {
                Ok(()) => return self.unsaved.remove(key),
                Err(StorageError::Full) if make_room(self) => {}
                Err(error) => {
                    self.report_failure(error);
                    break;
                }
            }
        }
        _ = self.unsaved.write(key, text);
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.is_unreadable(key) {
            self.storage.remove(key);
        }
    }

    /// Whether removing this would free any space.
    pub fn takes_space(&self, key: &str) -> bool {
        !self.is_unreadable(key) && matches!(self.storage.read(key), Ok(Some(_)))
    }

    pub fn take_problem(&mut self) -> Option<String> {
        self.untold.take()
    }

    pub fn report(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem.clone());
            self.untold = Some(problem);
        }
    }

    fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.iter().any(|it| it == key)
    }

    fn protect(&mut self, key: &str, why: &str) {
        if !self.is_unreadable(key) {
            self.unreadable.push(key.into());
            self.report(format!(
                "The saved \"{key}\" cannot be read, and is left as it is: {why}."
            ));
        }
    }

    fn report_failure(&mut self, error: StorageError) {
        let cause = error.cause();
        self.report(format!(
            "Nothing more can be saved here: {cause}. You can play on, and export your data from Settings."
        ));
    }
}

impl StorageError {
    fn cause(self) -> String {
        match self {
            Self::Full => "the storage is full".into(),
            Self::Failed(cause) => cause,
        }
    }
}

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// A value as it is saved.
pub fn spell(value: &impl Serialize) -> String {
    let data = serde_json::to_string(value).expect("saved types have no maps to fail on");
    format!("{{\"version\":{VERSION},\"data\":{data}}}")
}

/// A value from its saved text, or the reason why not.
#[inline(never)]
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(data(text)?).map_err(|_| DAMAGED.into())
}

const DAMAGED: &str = "it is damaged";

fn data(text: &str) -> Result<&str, &'static str> {
    match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(Envelope { version: VERSION, data: Some(data) }) => Ok(data.get()),
        Ok(Envelope { version, .. }) if version > VERSION => Err("it was made by a newer Fourfall"),
        _ => Err(DAMAGED),
    }
}
