//! What the player is being told, whichever screen is showing.

use crate::{
    profile::{Problem, StorageError, saved::Unreadable},
    time::Clock,
    words,
};

#[derive(Debug, Default)]
pub struct Notice {
    text: Option<String>,
    /// After this, it goes when the player next does something.
    stays_until: Clock,
}

const LASTS: Clock = 5000;

impl Notice {
    pub const fn text(&self) -> Option<&String> {
        self.text.as_ref()
    }

    pub fn show(&mut self, text: String, now: Clock) {
        *self = Self { text: Some(text), stays_until: now + LASTS };
    }

    pub fn show_until_next_key(&mut self, text: String) {
        *self = Self { text: Some(text), stays_until: Clock::MIN };
    }

    pub fn clear(&mut self) {
        self.text = None;
    }

    pub fn clear_if_read(&mut self, now: Clock) {
        self.text.take_if(|_| now > self.stays_until);
    }
}

pub fn of_problem(problem: &Problem) -> String {
    match problem {
        Problem::Unreadable { key, why } => words::saved_unreadable(key, why_unreadable(why)),
        Problem::CannotSave(error) => words::cannot_save(cause(error)),
        Problem::MadeRoom => words::made_room(),
    }
}

pub fn why_unreadable(why: &Unreadable) -> String {
    match why {
        Unreadable::Damaged => words::why_damaged(),
        Unreadable::Newer => words::why_newer(),
        Unreadable::Foreign => words::why_foreign(),
        Unreadable::Replay(error) => error.to_string(),
        Unreadable::Storage(error) => cause(error),
    }
}

fn cause(error: &StorageError) -> String {
    match error {
        StorageError::Full => words::why_full(),
        StorageError::Failed(cause) => cause.clone(),
    }
}
