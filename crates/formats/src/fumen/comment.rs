//! A fumen's comments: JavaScript's `escape` of the text, four characters to five digits.

use super::{Digits, Error};

/// Printable ASCII, from the space, and one number to spare.
const BASE: u32 = 96;
const LONGEST: usize = 4095;

pub(super) fn read(digits: &mut Digits) -> Result<String, Error> {
    let (length, mut escaped) = (digits.take(2)? as usize, Vec::new());
    while escaped.len() < length {
        let value = digits.take(5)?;
        escaped.extend((0..4).map(|place| b' ' + (value / BASE.pow(place) % BASE) as u8));
    }
    let (mut rest, mut units) = (&escaped[..length], Vec::new());
    while let [first, after @ ..] = rest {
        let hex = |from: usize, to: usize| {
            let digits = after.get(from..to)?.iter().map(|&byte| char::from(byte).to_digit(16));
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

pub(super) fn write(comment: &str, put: &mut impl FnMut(u32, u32)) {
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
