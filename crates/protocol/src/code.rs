//! The code of a room or of a kept game: 50 random bits, as ten letters and digits.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Douglas Crockford's base 32, which leaves out the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Code(u64);

impl Code {
    pub const fn from_random(bits: u64) -> Self {
        Self(bits % (1 << (5 * LENGTH)))
    }

    /// In either letter case, and with O for 0 and I or L for 1, as someone might copy it out.
    pub fn read(text: &str) -> Option<Self> {
        let digit = |typed: u8| {
            let meant = match typed.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                other => other,
            };
            DIGITS.iter().position(|&digit| digit == meant)
        };
        let text = Some(text.trim()).filter(|text| text.len() == LENGTH)?;
        text.bytes().try_fold(0, |bits, typed| Some(bits << 5 | digit(typed)? as u64)).map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |place| char::from(DIGITS[(self.0 >> (5 * place)) as usize % 32]);
        f.write_str(&(0..LENGTH).rev().map(digit).collect::<String>())
    }
}
