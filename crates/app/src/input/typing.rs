//! A number that is being typed.

use crate::time::Clock;

#[derive(Debug, Default)]
pub struct Typing {
    /// The number so far, and when it last changed.
    last: Option<(u32, Clock)>,
}

/// After so many ms, a digit begins a new number.
const LONGEST_GAP: Clock = 2000;

impl Typing {
    /// Gives the number so far.
    pub fn add(&mut self, digit: u32, now: Clock) -> u32 {
        let number = self.so_far(now).unwrap_or(0).saturating_mul(10).saturating_add(digit);
        self.last = Some((number, now));
        number
    }

    /// Takes the last digit off, if a number is being typed, and gives what is left.
    pub fn erase(&mut self, now: Clock) -> Option<u32> {
        let number = self.so_far(now)? / 10;
        self.last = Some((number, now));
        Some(number)
    }

    pub const fn end(&mut self) {
        self.last = None;
    }

    fn so_far(&self, now: Clock) -> Option<u32> {
        self.last.filter(|&(_, at)| now - at < LONGEST_GAP).map(|(number, _)| number)
    }
}
