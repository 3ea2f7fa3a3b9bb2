//! What the player is being told, whichever screen is showing.

use crate::{
    play::Elsewhere,
    profile::{Problem, StorageError, saved::Unreadable},
    time::{Clock, Wake},
    words::{self, format},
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

/// Of many damaged items, so many are named.
const NAMED: usize = 6;

pub fn of_problems(problems: &[Problem]) -> String {
    let (mut sentences, mut damaged) = (Vec::new(), Vec::new());
    for problem in problems {
        sentences.push(match problem {
            Problem::NoDesk(error) => words::no_desk(why_failed(error)),
            Problem::SettingsNotSaved(error) => words::settings_not_saved(why_failed(error)),
            Problem::GameNotSaved(error) => words::game_not_saved(why_failed(error)),
            Problem::NoArchive(error) => words::no_archive(why_failed(error)),
            Problem::RecordNotSaved(error) => words::record_not_saved(why_failed(error)),
            Problem::LeftAlone(key, why) => words::saved_unreadable(key, why_unreadable(why)),
            Problem::SetAside(key) => {
                damaged.push(key.clone());
                continue;
            }
        });
    }
    sentences.truncate(NAMED);
    if let count @ 1.. = damaged.len() {
        let more = (count > NAMED).then(|| words::and_more(count - NAMED));
        sentences.push(words::set_aside(
            count,
            format::list(damaged.into_iter().take(NAMED).chain(more)),
        ));
    }
    format::sentences(sentences)
}

pub fn of_refusal(refusal: Elsewhere) -> String {
    match refusal {
        Elsewhere::Playing => words::playing_elsewhere(),
        Elsewhere::PlayedOn => words::played_on_elsewhere(),
        Elsewhere::Ended => words::ended_elsewhere(),
    }
}

pub fn why_unreadable(why: &Unreadable) -> String {
    match why {
        Unreadable::Damaged => words::why_damaged(),
        Unreadable::Newer => words::why_newer(),
        Unreadable::Foreign => words::why_foreign(),
        Unreadable::Replay(error) => error.to_string(),
    }
}

pub fn why_failed(error: &StorageError) -> String {
    match error {
        StorageError::Full => words::why_full(),
        StorageError::Forbidden => words::why_storage_forbidden(),
        StorageError::Failed(cause) => cause.clone(),
    }
}
