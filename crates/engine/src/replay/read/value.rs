//! One value of a replay's JSON, which can say where it stands and what is wrong with it.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{ReadError, Result};
use crate::{Ms, Replay};

/// Some JSON, and where it stands in the replay.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub name: &'static str,
    pub index: Option<usize>,
    pub text: &'a str,
}

impl<'a> Value<'a> {
    pub fn number(self, range: RangeInclusive<i64>) -> Result<i64> {
        // Many programs write the whole number 7 as 7.0.
        let number = self.text.strip_suffix(".0").unwrap_or(self.text).parse().ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.refused(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn within(self, range: RangeInclusive<u16>) -> Result<u16> {
        self.number((*range.start()).into()..=(*range.end()).into()).map(|number| number as u16)
    }

    pub fn time(self, earliest: Ms) -> Result<Ms> {
        let at = self.number(earliest.into()..=Replay::LATEST.into()).map_err(|_| {
            let latest = Replay::LATEST;
            self.refused(&format!("a time in whole ms from {earliest} to {latest} (24 hours)"))
        })?;
        Ok(at as Ms)
    }

    pub fn time_after(self, previous: Option<Ms>, earliest: Ms) -> Result<Ms> {
        let at = self.time(earliest)?;
        match previous.filter(|&previous| at < previous) {
            Some(previous) => Err(self.refused(&format!("in time order, at {previous} or later"))),
            None => Ok(at),
        }
    }

    pub fn flag(self) -> Result<bool> {
        self.text.parse().map_err(|_| self.refused("true or false"))
    }

    pub fn string(self) -> Result<String> {
        serde_json::from_str(self.text).map_err(|_| self.refused("text in quotes"))
    }

    pub fn one_of<T: Copy>(self, all: &[T], word: fn(T) -> &'static str) -> Result<T> {
        let text = self.string()?;
        let found = all.iter().find(|&&choice| word(choice).eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| self.refused(&format!("one of {}", listed(all, word))))
    }

    /// Refuses a value that came with version `since`, in a replay of an older `version`.
    pub fn needs(self, since: u8, version: u8) -> Result<()> {
        if since <= version {
            return Ok(());
        }
        Err(ReadError(format!("{self} {} needs \"fourfall\": {since}", quoted(self.text, 40))))
    }

    pub fn object(self) -> Result<&'a str> {
        self.text.starts_with('{').then_some(self.text).ok_or_else(|| self.refused("an object"))
    }

    /// An object's fields. One that is unknown or given twice is refused by name.
    pub fn fields<T: Deserialize<'a>>(self) -> Result<T> {
        serde_json::from_str(self.object()?).map_err(|error| {
            let cause = format!("{error}");
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            let (cause, _) = cause.split_once(", expected ").unwrap_or((cause, ""));
            ReadError(format!("{self} has the {}", quoted(cause, 60)))
        })
    }

    fn items(self) -> Option<Vec<&'a RawValue>> {
        serde_json::from_str(self.text).ok()
    }

    pub fn list(self, most: usize, of: &str) -> Result<impl DoubleEndedIterator<Item = Self>> {
        let items = self.items().ok_or_else(|| self.refused("a list"))?;
        if items.len() > most {
            let count = items.len();
            return Err(ReadError(format!("{self} has {count} {of}, and the limit is {most}")));
        }
        let value = move |(index, raw): (usize, &'a RawValue)| Self {
            index: Some(index),
            text: raw.get(),
            ..self
        };
        Ok(items.into_iter().enumerate().map(value))
    }

    pub fn parts<const N: usize>(self, form: &str) -> Result<[Self; N]> {
        let parts: Option<[&RawValue; N]> = self.items().and_then(|items| items.try_into().ok());
        Ok(parts.ok_or_else(|| self.refused(form))?.map(|raw| Self { text: raw.get(), ..self }))
    }

    pub fn refused(self, wanted: &str) -> ReadError {
        ReadError(format!("{self} must be {wanted}, not {}", quoted(self.text, 40)))
    }
}

/// A quotation is short and printable, so that a file cannot write to the terminal.
fn quoted(text: &str, most: usize) -> String {
    let printable = |c: char| match c {
        ' '..='~' => c,
        '\t' | '\n' | '\r' => ' ',
        _ => '?',
    };
    let more = text.chars().nth(most).map(|_| '…');
    text.chars().take(most).map(printable).chain(more).collect()
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.index.map_or(Ok(()), |index| write!(f, "[{index}]"))
    }
}

pub(super) fn listed<T: Copy>(all: &[T], word: fn(T) -> &'static str) -> String {
    all.iter().map(|&choice| word(choice)).collect::<Vec<_>>().join(", ")
}
