//! The one reader for whatever is pasted, dropped or typed.
//!
//! Text comes as people and their programs leave it: in a sentence, quoted, wrapped or escaped.
//! This finds what can be opened in it, or says what else it is, in time linear in its length.

mod choice;
mod foreign;
mod link;
mod room;

use std::fmt;

use fourfall_engine::{Mode, ReadError, Replay};
use percent_encoding::percent_decode_str;

pub use self::room::RoomLink;
use crate::{
    fumen::{self, Diagram},
    games::{self, Listed},
};

#[derive(Debug, PartialEq)]
pub enum Found<'a> {
    /// From JSON or a link.
    Replay(Box<Replay>),
    /// It has at least one page.
    Fumen(Vec<Diagram>),
    /// From a link such as `#mode=sprint&seed=7`.
    Choice {
        mode: Option<Mode>,
        seed: Option<u32>,
    },
    Room(RoomLink),
    /// The JSON of a player's exported data, not yet checked.
    Export(&'a str),
    /// What looks like a replay from TETR.IO or Jstris, not yet read.
    Foreign(String),
    /// What such a replay becomes. There is at least one.
    Games(Vec<Listed>),
}

/// Why there is nothing to open. It displays as the end of a sentence: "it is empty".
#[derive(Debug, PartialEq)]
pub enum Error {
    Empty,
    TooLarge,
    /// Nothing in it is ours. If it was typed, it may be a file's name.
    PlainText,
    /// A web address with nothing of ours at its end.
    OtherAddress,
    /// A link to a replay on another game's site.
    ForeignAddress,
    OtherJson(ReadError),
    /// A picture, an archive or the like.
    NotText,
    /// From before version 115.
    OldFumen,
    BadFumen(fumen::Error),
    BadReplay(ReadError),
    BadList,
    /// So many, where one was asked for.
    ManyGames(usize),
    UnknownMode,
    BadSeed,
    /// It can be opened, but is not the kind of thing that was asked for.
    Unwanted {
        found: &'static str,
        wanted: &'static str,
    },
}

pub fn read(text: &str) -> Result<Found<'_>, Error> {
    if let Some(export) = object_with("\"fourfall_data\"", text) {
        return Ok(Found::Export(export));
    }
    if let Some(list) = object_with("\"games\"", text).filter(|it| begins_with("\"games\"", it))
        && list.contains("\"replay\"")
    {
        return games::read(list).map(Found::Games);
    }
    let found = match text.len() {
        0..=Replay::MOST_BYTES => find(text.trim_start_matches('\u{feff}').trim()),
        _ => Err(Error::TooLarge),
    };
    // Any large picture may have the few letters that start a link, by chance.
    found.map_err(|error| if text.contains('\0') { Error::NotText } else { error })
}

/// For where only a replay will do.
pub fn replay(text: &str) -> Result<Replay, Error> {
    read(text)?.into_replay()
}

/// For where only a fumen will do.
pub fn fumen(text: &str) -> Result<Vec<Diagram>, Error> {
    match read(text)? {
        Found::Fumen(pages) => Ok(pages),
        other => Err(other.in_place_of("a fumen")),
    }
}

fn find(text: &str) -> Result<Found<'static>, Error> {
    let found_replay = |replay| Found::Replay(Box::new(replay));
    if let Some(json) = object_with("\"fourfall\"", text) {
        return Replay::read(json).map(found_replay).map_err(Error::BadReplay);
    }
    if let Some(json) = foreign::json(text) {
        return Ok(Found::Foreign(json.into()));
    }
    let otherwise = match text {
        "" => Error::Empty,
        _ if text.starts_with('{') => match Replay::read(text) {
            Ok(replay) => return Ok(found_replay(replay)),
            Err(why) => Error::OtherJson(why),
        },
        _ if foreign::has_address(text) => Error::ForeignAddress,
        _ if text.contains("://") && !text.contains(char::is_whitespace) => Error::OtherAddress,
        _ => Error::PlainText,
    };
    let text = unescaped(text);
    let links = link::all(&text).map(|link| link.map(found_replay).map_err(Error::BadReplay));
    let fumens = fumen::all(&text).map(|pages| pages.map(Found::Fumen).map_err(Error::BadFumen));
    let old_fumen = fumen::has_old(&text).then_some(Err(Error::OldFumen));

    // A message may show a shortened link before the whole one.
    let mut first_error = None;
    let others = choice::all(&text).chain(room::all(&text)).chain(old_fumen);
    for candidate in links.chain(fumens).chain(others) {
        match candidate {
            Ok(found) => return Ok(found),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    match (first_error, foreign::code(&text)) {
        (None, Some(code)) => Ok(Found::Foreign(code.into())),
        (first_error, _) => Err(first_error.unwrap_or(otherwise)),
    }
}

/// The JSON object that has this key, without any words or code fence round it.
fn object_with<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let object = &text[text.find('{')?..];
    let has_key = object.split(key).skip(1).any(|after| after.trim_start().starts_with(':'));
    has_key.then(|| object.rfind('}').map_or(object, |end| &object[..=end]))
}

fn begins_with(key: &str, object: &str) -> bool {
    object[1..].trim_start().starts_with(key)
}

/// Without percent escapes, or the invisible characters that let a long word wrap.
fn unescaped(text: &str) -> String {
    // Each redirect that a link is passed through escapes it again.
    const MOST_LAYERS: usize = 3;
    let mut text = text.to_owned();
    for _ in 0..MOST_LAYERS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text.retain(|letter| {
        !matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    });
    text
}

impl Found<'_> {
    /// A fumen gives its first page, as a game that has not begun.
    pub fn into_replay(self) -> Result<Replay, Error> {
        match self {
            Self::Replay(replay) => Ok(*replay),
            Self::Fumen(pages) => Ok(Replay::new(fumen::setup(&pages))),
            Self::Games(mut games) if games.len() == 1 => Ok(games.remove(0).replay),
            Self::Games(games) => Err(Error::ManyGames(games.len())),
            other => Err(other.in_place_of("a replay")),
        }
    }

    pub const fn in_place_of(&self, wanted: &'static str) -> Error {
        let found = match self {
            Self::Replay(_) => "a replay",
            Self::Fumen(_) => "a fumen",
            Self::Choice { .. } => "a link to a mode",
            Self::Room(_) => "a link to a room",
            Self::Export(_) => "a player's exported data",
            Self::Foreign(_) => "another game's file",
            Self::Games(_) => "a list of games",
        };
        Error::Unwanted { found, wanted }
    }
}

impl Error {
    /// Whether the text has no sign of being a link, a fumen or JSON, and so may name a file.
    pub const fn may_be_a_name(&self) -> bool {
        matches!(self, Self::Empty | Self::PlainText)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "it is empty",
            Self::TooLarge => "it is larger than the limit of 16 MiB",
            Self::PlainText => {
                "it is plain text, with no replay, link (#r=) or fumen (v115@) in it"
            }
            Self::OtherAddress => "it is an address with no replay (#r=) or fumen (v115@) in it",
            Self::ForeignAddress => {
                "it is a link to another game's site, so download the replay there first"
            }
            Self::BadList => "it is a list of games that is empty or damaged",
            Self::ManyGames(count) => {
                return write!(
                    f,
                    "it has {count} games, so choose one with \
                     `fourfall import FILE --round N --player NAME --json`"
                );
            }
            Self::NotText => "it is some other kind of file, and not text",
            Self::OldFumen => "it is an old kind of fumen, and only v115@ is read",
            Self::UnknownMode => "it names a mode that Fourfall does not have",
            Self::BadSeed => "its seed must be a whole number from 0 to 4294967295",
            Self::OtherJson(why) | Self::BadReplay(why) => return why.fmt(f),
            Self::BadFumen(why) => return why.fmt(f),
            Self::Unwanted { found, wanted } => return write!(f, "it is {found}, not {wanted}"),
        })
    }
}

impl std::error::Error for Error {}
