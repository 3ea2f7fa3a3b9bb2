//! Saved data, in the platform's usual folder or `FOURFALL_HOME`. The desk is a file for each key,
//! and a claim is a lock on a file beside it.

mod archive;

use std::{
    cell::RefCell,
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use anyhow::{Context, Result};
use fourfall_app::{Answer, Query, Storage, StorageError};
use tempfile::NamedTempFile;

pub struct Folder {
    path: PathBuf,
    claims: RefCell<HashMap<String, File>>,
    queries: Sender<Query>,
    answers: Receiver<io::Result<Answer>>,
}

/// Every write shares a lock on this, so whoever has it alone knows that none is under way.
const WRITING: &str = "writing.lock";

impl Folder {
    /// `wake` is called from another thread when the archive has answered.
    pub fn find(wake: impl Fn() + Send + 'static) -> Result<Self> {
        let path = fourfall_home::folder()
            .context("there is no folder for saved data, so set FOURFALL_HOME to one")?;
        // With no folder yet, or another copy writing, there is nothing to do this time.
        _ = clear_leftovers(&path);

        let ((queries, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        let folder = path.clone();
        thread::spawn(move || {
            archive::serve(&folder, &asked, |answer| {
                _ = answered.send(answer);
                wake();
            });
        });
        Ok(Self { path, claims: RefCell::default(), queries, answers })
    }

    fn file(&self, key: &str) -> PathBuf {
        self.path.join(format!("{key}.json"))
    }

    fn lock_file(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        File::create(self.path.join(name))
    }

    fn failure(&self, error: &io::Error) -> StorageError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
            kind => StorageError::Failed(format!("{kind} in {}", self.path.display())),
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
        let entries =
            self.unless_missing(fs::read_dir(&self.path))?.into_iter().flatten().flatten();
        Ok(entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.into()))
            .collect())
    }

    /// Bytes that are not text make a damaged item, which can be set aside.
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        let bytes = self.unless_missing(fs::read(self.file(key)))?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into()))
    }

    /// A rename is all or nothing, so being killed at any moment leaves the old text or the new.
    fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let write = || {
            let writing = self.lock_file(WRITING)?;
            // A file system with no locks is never cleared, so it can do without.
            _ = writing.lock_shared();
            let mut file = NamedTempFile::new_in(&self.path)?;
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

    /// Where nothing can be locked, nothing can be shown to be another's.
    fn claim(&self, key: &str) -> bool {
        let Ok(file) = self.lock_file(&format!("{key}.claim")) else { return true };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return false;
        }
        self.claims.borrow_mut().insert(key.into(), file);
        true
    }

    fn release(&self, key: &str) {
        self.claims.borrow_mut().remove(key);
    }

    fn ask(&self, query: Query) {
        _ = self.queries.send(query);
    }

    fn take_answer(&self) -> Option<Result<Answer, StorageError>> {
        Some(self.answers.try_recv().ok()?.map_err(|error| self.failure(&error)))
    }
}

/// Removes the temporary files of writes that were killed, and the claims of games that are gone.
fn clear_leftovers(folder: &Path) -> io::Result<()> {
    let writing = File::create(folder.join(WRITING))?;
    writing.try_lock()?;
    for path in fs::read_dir(folder)?.flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_temporary = name.starts_with(".tmp") && name.len() == ".tmpXXXXXX".len();
        let is_spent_claim = name.ends_with(".claim")
            && !path.with_extension("json").exists()
            && File::open(&path)?.try_lock().is_ok();
        if is_temporary || is_spent_claim {
            fs::remove_file(&path)?;
        }
    }
    Ok(())
}
