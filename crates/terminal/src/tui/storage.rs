//! Saved data: a file for each key, in the platform's usual folder or `FOURFALL_HOME`.

use std::{
    env, fs,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use fourfall_app::{Storage, StorageError};
use tempfile::NamedTempFile;

pub struct Folder(PathBuf);

impl Folder {
    pub fn find() -> Result<Self> {
        let chosen =
            env::var_os("FOURFALL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("fourfall")));
        folder.map(Self).context("there is no folder for saved data, so set FOURFALL_HOME to one")
    }

    fn file(&self, key: &str) -> PathBuf {
        self.0.join(format!("{key}.json"))
    }

    fn failure(&self, error: &io::Error) -> StorageError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
            kind => StorageError::Failed(format!("{kind} in {}", self.0.display())),
        }
    }

    fn unless_missing<T>(&self, outcome: io::Result<T>) -> Result<Option<T>, StorageError> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.failure(&error)),
        }
    }
}

impl Storage for Folder {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let entries = self.unless_missing(fs::read_dir(&self.0))?.into_iter().flatten().flatten();
        Ok(entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.into()))
            .collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.unless_missing(fs::read_to_string(self.file(key)))
    }

    /// A rename is all or nothing, so being killed at any moment leaves the old text or the new.
    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let write = || {
            fs::create_dir_all(&self.0)?;
            let mut file = NamedTempFile::new_in(&self.0)?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_data()?;
            file.persist(self.file(key))?;
            Ok(())
        };
        write().map_err(|error| self.failure(&error))
    }

    fn remove(&self, key: &str) {
        _ = fs::remove_file(self.file(key));
    }
}
