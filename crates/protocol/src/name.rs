//! A player's name, which is safe to show anywhere.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One short line, with nothing in it that could steer a terminal or reorder the text round it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
    HiddenCharacter,
    /// A URL takes `.` and `..` for folders.
    OnlyDots,
}

impl Name {
    /// In characters.
    pub const LONGEST: usize = 20;

    /// Spaces round it are dropped, and those between its words become one.
    pub fn new(text: &str) -> Result<Self, BadName> {
        match text.trim() {
            "" => Err(BadName::Empty),
            name if name.chars().count() > Self::LONGEST => Err(BadName::TooLong),
            name if name.contains(is_hidden) => Err(BadName::HiddenCharacter),
            "." | ".." => Err(BadName::OnlyDots),
            name => Ok(Self(Vec::from_iter(name.split_whitespace()).join(" "))),
        }
    }

    /// With a number or the like after it, and cut short if that needs room.
    pub fn followed_by(&self, mark: &str) -> Result<Self, BadName> {
        let room = Self::LONGEST.saturating_sub(1 + mark.chars().count());
        Self::new(&format!("{} {mark}", String::from_iter(self.0.chars().take(room))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_hidden(character: char) -> bool {
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let breaks_the_line = matches!(character, '\u{2028}' | '\u{2029}');
    let has_no_width = matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}');
    character.is_control() || sets_direction || breaks_the_line || has_no_width
}

impl TryFrom<String> for Name {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        Self::new(&text)
    }
}

impl std::error::Error for BadName {}

impl fmt::Display for BadName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "a name cannot be empty"),
            Self::TooLong => write!(f, "a name has at most {} characters", Name::LONGEST),
            Self::HiddenCharacter => write!(f, "a name cannot have hidden characters in it"),
            Self::OnlyDots => write!(f, "a name cannot be only dots"),
        }
    }
}
