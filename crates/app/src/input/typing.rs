//! A number that is being typed.

use crate::time::Clock;

#[derive(Debug, Default)]
pub struct Typing {
    /// Digits, and perhaps a point and one digit more.
    typed: String,
    changed_at: Clock,
}

/// After so many ms, a digit begins a new number.
const LONGEST_GAP: Clock = 2000;
const MOST_DIGITS: usize = 8;

impl Typing {
    /// Takes a digit or a point, and gives the number so far, in tenths.
    pub fn add(&mut self, sign: char, now: Clock) -> u32 {
        self.keep_up(now);
        let has_room = match self.typed.split_once('.') {
            Some((_, tenth)) => tenth.is_empty() && sign != '.',
            None => self.typed.len() < MOST_DIGITS,
        };
        self.typed.extend(has_room.then_some(sign));
        self.tenths()
    }

    /// Takes the last sign off, if a number is being typed, and gives what is left.
    pub fn erase(&mut self, now: Clock) -> Option<u32> {
        self.keep_up(now);
        self.typed.pop().map(|_| self.tenths())
    }

    pub fn end(&mut self) {
        self.typed.clear();
    }

    fn keep_up(&mut self, now: Clock) {
        if now - std::mem::replace(&mut self.changed_at, now) >= LONGEST_GAP {
            self.end();
        }
    }

    fn tenths(&self) -> u32 {
        let (whole, tenth) = self.typed.split_once('.').unwrap_or((&self.typed, ""));
        10 * whole.parse().unwrap_or(0) + tenth.parse().unwrap_or(0)
    }
}
