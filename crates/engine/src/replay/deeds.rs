//! An imported game's deeds as text. Each is a word of up to four parts: the ms since the deed
//! before, a letter, a digit and a number. A part that is left out is 0.

use alloc::{format, string::String, vec::Vec};

use crate::{Deed, Facing, Ms, Replay, Spin, Well};

const FACINGS: &[u8; 4] = b"NESW";
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

pub(super) fn write(deeds: &[(Ms, Deed)]) -> String {
    let mut before = 0;
    let word = |&(at, deed): &(Ms, Deed)| {
        let (letter, digit, number) = match deed {
            Deed::Place { facing, left, bottom } => (FACINGS[facing as usize], left, bottom),
            Deed::Hold => (b'h', 0, 0),
            Deed::Drop(spin) => (b'd', spin as u8, 0),
            Deed::Lock(spin) => (b'l', spin as u8, 0),
            Deed::Rise { rows, hole } => (b'g', hole, rows),
            Deed::Meter(rows) => (b'm', 0, rows),
            Deed::TopOut => (b'x', 0, 0),
        };
        let gap = at.abs_diff(core::mem::replace(&mut before, at));
        let letter = char::from(letter);
        let mut word = if gap > 0 { format!("{gap}{letter}") } else { letter.into() };
        match (digit, number) {
            (0, 0) => {}
            (_, 0) => word += &format!("{digit}"),
            _ => word += &format!("{digit}{number}"),
        }
        word
    };
    deeds.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// One word, which follows a deed at `before`.
pub(super) fn read(word: &str, before: Ms) -> Option<(Ms, Deed)> {
    let (gap, rest) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit())?);
    let (letter, rest) = rest.split_at_checked(1)?;
    let (digit, number) = rest.split_at_checked(rest.len().min(1))?;
    let or_zero = |digits: &str| if digits.is_empty() { Some(0) } else { digits.parse().ok() };
    let at = before.checked_add_unsigned(or_zero(gap)?).filter(|&at| at <= Replay::LATEST)?;
    let (digit, number) = (or_zero(digit)? as u8, u8::try_from(or_zero(number)?).ok()?);

    let is_a_row = number < Well::HEIGHT as u8;
    let deed = match (letter.as_bytes()[0], digit, number) {
        (b'h', 0, 0) => Deed::Hold,
        (b'd', spin, 0) => Deed::Drop(*SPINS.get(usize::from(spin))?),
        (b'l', spin, 0) => Deed::Lock(*SPINS.get(usize::from(spin))?),
        (b'g', hole, rows @ 1..) if is_a_row => Deed::Rise { rows, hole },
        (b'm', 0, rows) => Deed::Meter(rows),
        (b'x', 0, 0) => Deed::TopOut,
        (letter, left, bottom) if is_a_row => {
            let facing = Facing::ALL[FACINGS.iter().position(|&own| own == letter)?];
            Deed::Place { facing, left, bottom }
        }
        _ => return None,
    };
    Some((at, deed))
}
