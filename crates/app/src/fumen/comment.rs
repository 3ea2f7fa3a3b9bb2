//! A fumen's comments: JavaScript's `escape` of the text, four characters to five digits.

use std::collections::VecDeque;

use fourfall_engine::Kind;

use super::{Digits, Result};

/// Printable ASCII, from the space, and one number to spare.
const BASE: u32 = 96;
const LONGEST: usize = 4095;

pub(super) fn read(digits: &mut Digits) -> Result<String> {
    let (length, mut escaped) = (digits.take(2)? as usize, Vec::new());
    while escaped.len() < length {
        let value = digits.take(5)?;
        escaped.extend((0..4).map(|place| b' ' + (value / BASE.pow(place) % BASE) as u8));
    }
    let (mut rest, mut units) = (&escaped[..length], Vec::new());
    while let [first, after @ ..] = rest {
        let hex = |from: usize, to: usize| {
            let digits = after.get(from..to)?.iter().map(|&it| char::from(it).to_digit(16));
            Some((digits.into_iter().try_fold(0, |sum, digit| Some(16 * sum + digit? as u16))?, to))
        };
        let escape = match rest {
            [b'%', b'u', ..] => hex(1, 5),
            [b'%', ..] => hex(0, 2),
            _ => None,
        };
        let (unit, skipped) = escape.unwrap_or(((*first).into(), 0));
        units.push(unit);
        rest = &after[skipped..];
    }
    Ok(String::from_utf16_lossy(&units))
}

pub(super) fn write(comment: &str, put: &mut dyn FnMut(u32, u32)) {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
            char::from(byte).into()
        }
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    let mut escaped = comment.encode_utf16().map(escape).collect::<String>().into_bytes();
    escaped.truncate(LONGEST);
    put(escaped.len() as u32, 2);
    for four in escaped.chunks(4) {
        put(four.iter().rev().fold(0, |value, byte| value * BASE + u32::from(byte - b' ')), 5);
    }
}

/// A comment such as `#Q=[I](T)SZ` gives the held piece, the piece in play and the queue. The
/// pages after it show what is left as pieces are placed.
pub(super) struct Quiz {
    pub hold: Option<Kind>,
    pub queue: VecDeque<Kind>,
    /// The comment for when the pieces have run out, after a `;`.
    pub then: String,
}

impl Quiz {
    pub fn read(comment: &str) -> Option<Self> {
        let (quiz, then) = comment.split_once(';').unwrap_or((comment, ""));
        let (hold, queue) = quiz.strip_prefix("#Q=[")?.split_once(']')?;
        let kinds = |text: &str| {
            text.chars().filter(|it| !"() ".contains(*it)).map(Kind::from_letter).collect()
        };
        let (mut hold, queue): (VecDeque<Kind>, _) = Option::zip(kinds(hold), kinds(queue))?;
        Some(Self { hold: hold.pop_front(), queue, then: then.into() })
    }

    /// A piece that could not have been played changes nothing.
    pub fn play(&mut self, kind: Kind) {
        if self.queue.front() == Some(&kind) {
            self.queue.pop_front();
        } else if self.hold == Some(kind) {
            self.hold = self.queue.pop_front();
        } else if self.hold.is_none() && self.queue.get(1) == Some(&kind) {
            self.hold = self.queue.drain(..2).next();
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
    }

    pub fn spelt(&self) -> String {
        let mut letters = self.queue.iter().map(|kind| kind.letter());
        let Some(first) = letters.next() else { return self.then.clone() };
        let hold: String = self.hold.map(Kind::letter).into_iter().collect();
        let then = if self.then.is_empty() { String::new() } else { format!(";{}", self.then) };
        format!("#Q=[{hold}]({first}){}{then}", letters.collect::<String>())
    }
}
