//! A fumen's digits, picked out of the text that follows its mark.

use super::{DIGITS, Error};

/// What to make of a space in the middle of a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    /// Reading an address's query turns each `+` into one.
    WasPlus,
    IsGap,
}

pub(super) struct Digits<'a> {
    rest: &'a [u8],
    space: Space,
}

impl<'a> Digits<'a> {
    pub const fn new(text: &'a str, space: Space) -> Self {
        Self { rest: text.as_bytes(), space }
    }

    /// A number of so many digits.
    pub fn take(&mut self, count: u32) -> Result<u32, Error> {
        (0..count).map(|place| Ok(self.next()? << (6 * place))).sum()
    }

    /// Whether a word ends here, and so the fumen could.
    pub fn is_at_break(&self) -> bool {
        !self.rest.first().is_some_and(u8::is_ascii_alphanumeric)
    }

    pub fn is_at_end(&self) -> bool {
        Self { ..*self }.next().is_err()
    }

    fn next(&mut self) -> Result<u32, Error> {
        loop {
            let (&letter, after) = self.rest.split_first().ok_or(Error::CutShort)?;
            self.rest = after;
            let letter = if letter == b' ' && self.space == Space::WasPlus { b'+' } else { letter };
            if let Some(value) = DIGITS.iter().position(|&digit| digit == letter) {
                return Ok(value as u32);
            }
            match letter {
                // The editor puts in a `?` wherever a line may break.
                b'?' | b' ' | b'\t' | b'\r' => {}
                b'\n' => self.skip_margin(),
                _ if self.is_at_break() => return Err(Error::CutShort),
                _ => return Err(Error::BadCharacter),
            }
        }
    }

    /// Mail indents and quotes the lines that it wraps.
    fn skip_margin(&mut self) {
        while let [b' ' | b'\t' | b'>', after @ ..] = self.rest {
            self.rest = after;
        }
    }
}
