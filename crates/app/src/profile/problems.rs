//! What the player should know about their saved data. Each thing is told once.

use super::{StorageError, saved::Unreadable};

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// Nothing can be kept on the desk.
    NoDesk(StorageError),
    SettingsNotSaved(StorageError),
    GameNotSaved(StorageError),
    /// The archive has failed, so finished games wait on the desk.
    NoArchive(StorageError),
    /// Both have failed, so a finished game is only in memory.
    RecordNotSaved(StorageError),
    /// The item with this key was damaged.
    SetAside(String),
    LeftAlone(String, Unreadable),
}

#[derive(Debug, Default)]
pub struct Problems {
    all: Vec<Problem>,
    told: usize,
}

impl Problems {
    pub fn report(&mut self, problem: Problem) {
        if !self.all.contains(&problem) {
            self.all.push(problem);
        }
    }

    pub fn take_untold(&mut self) -> Vec<Problem> {
        self.all[std::mem::replace(&mut self.told, self.all.len())..].into()
    }
}
