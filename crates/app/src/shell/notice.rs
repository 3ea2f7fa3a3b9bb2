//! What the player is being told, whichever screen is showing.

use crate::{
    profile::{Problem, StorageError, saved::Unreadable},
    time::{Clock, Wake},
    words,
};

#[derive(Debug, Default)]
pub struct Notice {
    text: Option<String>,
    /// With no such time, it goes when the player next does something.
    goes_at: Option<Clock>,
}

/// A notice stays long enough to be seen, and then to be read slowly.
const TO_SEE: Clock = 5000;
const TO_READ_A_LETTER: Clock = 60;

impl Notice {
    pub const fn text(&self) -> Option<&String> {
        self.text.as_ref()
    }

    pub fn show(&mut self, text: String, now: Clock) {
        let lasts = TO_SEE + TO_READ_A_LETTER * text.chars().count() as Clock;
        *self = Self { text: Some(text), goes_at: Some(now + lasts) };
    }

    pub fn show_until_next_key(&mut self, text: String) {
        *self = Self { text: Some(text), goes_at: None };
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn clear_if_read(&mut self, now: Clock, player_has_acted: bool) {
        if self.goes_at.map_or(player_has_acted, |goes_at| now >= goes_at) {
            self.clear();
        }
    }

    pub fn next_wake(&self) -> Wake {
        self.goes_at.map_or(Wake::Never, Wake::At)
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
