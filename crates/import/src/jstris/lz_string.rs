//! LZ-String, in its form for web addresses. A short code can stand for gigabytes, and the crate
//! for it cannot be told to stop.

use std::ops::Range;

use fourfall_engine::Replay;

use crate::Error;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
/// What `{"` comes to.
const START: &str = "N4Ig";
/// Codes below this are orders, and the rest are phrases that have been seen.
const FIRST_PHRASE: usize = 3;

/// The text of the code at the start of `code`. Whatever is not a digit is skipped.
pub fn read(code: &str) -> Result<String, Error> {
    if !code.starts_with(START) {
        return Err(Error::Unknown);
    }
    let digits = code.bytes().filter_map(|letter| DIGITS.iter().position(|&own| own == letter));
    let mut bits = digits.flat_map(|digit| (0..6).rev().map(move |place| digit >> place & 1));
    let mut number = |length: u32| {
        let add = |number, place| Some(number | bits.next()? << place);
        (0..length).try_fold(0, add).ok_or(Error::CutShort)
    };

    // A phrase is kept as the place in the text where it was first written.
    let (mut text, mut phrases): (Vec<u16>, Vec<Range<usize>>) = Default::default();
    let mut last: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let longer = last.map(|last| last.start..start + 1);
        match number((FIRST_PHRASE + phrases.len()).ilog2() + 1)? {
            order @ (0 | 1) => {
                text.push(number(if order == 0 { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code => {
                // It may be the very phrase that it is about to complete.
                let is_the_next = code - FIRST_PHRASE == phrases.len();
                let phrase =
                    phrases.get(code - FIRST_PHRASE).or(longer.as_ref().filter(|_| is_the_next));
                for place in phrase.ok_or(Error::Damaged("code"))?.clone() {
                    text.push(text[place]);
                }
            }
        }
        if text.len() > Replay::MOST_BYTES {
            return Err(Error::TooLarge);
        }
        phrases.extend(longer);
        last = Some(start..text.len());
    }
}
