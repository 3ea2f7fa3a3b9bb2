//! Why a file is refused.

use std::fmt;

use serde_json::error::Category;

/// It displays as the end of a sentence, with no control characters: "it is cut short".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    TooLarge,
    TooLong,
    CutShort,
    /// It is from neither game.
    Unknown,
    NoGames,
    /// This part of it cannot be understood.
    Damaged(&'static str),
    /// The version that it has, and those that are read.
    Version(String, &'static str),
    UnknownOption(String),
    /// An option, and a value of it that we cannot play by.
    Unplayable(String, String),
    /// Something that happens in it, and that we cannot show.
    Uses(String),
}

impl Error {
    pub(crate) fn unplayable(option: &str, value: &impl ToString) -> Self {
        Self::Unplayable(option.into(), value.to_string())
    }

    pub(crate) fn of_json(error: &serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::CutShort,
            Category::Syntax | Category::Io => Self::Damaged("JSON"),
            Category::Data => Self::Unknown,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("it is larger than the limit of 16 MiB"),
            Self::TooLong => f.write_str(
                "it has more than the limit of 1000 games, 24 hours or a million keys and moves",
            ),
            Self::CutShort => f.write_str("it is cut short"),
            Self::Unknown => f.write_str("it is not a replay from TETR.IO or Jstris"),
            Self::NoGames => f.write_str("it has no game in it"),
            Self::Damaged(part) => write!(f, "it is damaged, in its {part}"),
            Self::Version(own, read) => {
                write!(f, "its version is {}, and Fourfall reads {read}", quoted(own))
            }
            Self::UnknownOption(name) => {
                write!(f, "it has the option {}, which Fourfall does not know", quoted(name))
            }
            Self::Unplayable(name, value) => {
                write!(f, "its option {name} is {}, which Fourfall cannot play", quoted(value))
            }
            Self::Uses(what) => write!(f, "it uses {}, which Fourfall cannot play", quoted(what)),
        }
    }
}

impl std::error::Error for Error {}

/// A quotation is short and printable, so that a file cannot write to the terminal.
fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let printable = |letter| if matches!(letter, ' '..='~') { letter } else { '?' };
    text.chars().take(MOST).map(printable).chain(text.chars().nth(MOST).map(|_| '…')).collect()
}
