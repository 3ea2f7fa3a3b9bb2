//! A recorded game. The same format is a saved game, a test case, a puzzle and a bug report.

mod deeds;
mod link;
mod playback;
mod read;
mod write;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt;

pub use playback::Playback;

use crate::{Game, Input, Ms, Setup};

/// A setup and its timed inputs. `docs/formats.md` describes it as JSON and as a link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// How the game begins.
    pub setup: Setup,
    /// What the player did, in time order.
    pub inputs: Vec<(Ms, Input)>,
    /// The game is played up to and including this ms.
    pub end: Ms,
    /// Versus only: the other side's replay, for showing beside this one.
    pub opponent: Option<Box<Replay>>,
    /// From version 2, for a round in a room: who played this well, and where they came.
    pub entrant: Option<Entrant>,
    /// The round's other wells, if this one has an entrant. They have no others of their own.
    pub others: Vec<Replay>,
}

/// A player in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// Up to [`Design::LONGEST_NAME`](crate::Design::LONGEST_NAME) characters, on one line.
    pub name: String,
    /// From 1. In Versus, first place wins a game that is not lost by its end.
    pub place: u8,
}

impl Entrant {
    /// The most that one round has.
    pub const MOST: usize = 100;

    /// One who came in this `place`.
    pub const fn new(name: String, place: u8) -> Self {
        Self { name, place }
    }
}

/// Why a text is not a replay, as one sentence with no control characters in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(String);

/// The newest version of the format. A version fixes the rules too, so its games play the same
/// for ever.
const VERSION: u8 = 2;

impl Replay {
    /// The longest text that is read: 16 MiB.
    pub const MOST_BYTES: usize = 16 << 20;
    /// The most inputs that are read.
    pub const MOST_INPUTS: usize = 1_000_000;
    /// The start of the longest countdown.
    pub const EARLIEST: Ms = -5000;
    /// The end of the longest game: 24 hours.
    pub const LATEST: Ms = 24 * 60 * 60 * 1000;

    /// A game with no inputs yet.
    pub const fn new(setup: Setup) -> Self {
        Self {
            setup,
            inputs: Vec::new(),
            end: 0,
            opponent: None,
            entrant: None,
            others: Vec::new(),
        }
    }

    /// Reads a replay from JSON, or from a link, whatever comes before the link's `#`.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > Self::MOST_BYTES {
            return Err(ReadError::new("it is larger than the limit of 16 MiB"));
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        match text.split_once(link::MARK) {
            _ if text.is_empty() => Err(ReadError::new("it is empty")),
            _ if text.starts_with('{') => read::replay(text),
            Some((_, code)) => link::read(code),
            None => Err(ReadError::new("it is neither a JSON object nor a link with #r= in it")),
        }
    }

    /// The replay as JSON, on one line. Fields that have their default value are left out.
    pub fn to_json(&self) -> String {
        write::replay(self)
    }

    /// The replay as the end of a link: `#r=` and a compact code.
    pub fn to_link(&self) -> String {
        link::write(self)
    }

    /// The game at the replay's end.
    pub fn play(&self) -> Game {
        self.play_to(self.end)
    }

    /// The game at `until`, or at the replay's end if that is earlier.
    pub fn play_to(&self, until: Ms) -> Game {
        Playback::of_part(self, until.min(self.end)).finish()
    }
}

impl ReadError {
    fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    fn newer(version: u64) -> Self {
        Self(format!(
            "it was made by a newer Fourfall (format {version}, and this one reads up to {VERSION})"
        ))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for ReadError {}
