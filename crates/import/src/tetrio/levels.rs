//! Levels, as in Blitz: lines raise them, and they set the gravity.

use super::{FRAMES_A_SECOND, falling::Movement};

#[derive(Clone, Copy)]
pub struct Levels {
    pub first: u32,
    /// A row takes (base − step × (level − 1)) ^ (level − 1) seconds.
    pub base: f64,
    pub step: f64,
    /// A level lasts 5 × pace × level lines, unless that is fixed.
    pub pace: f64,
    pub fixed_lines: Option<u32>,
    /// Whether levels past 20 leave less time to lock, and past 45 fewer moves.
    pub shortens_rest: bool,
}

pub struct Level {
    levels: Levels,
    number: u32,
    lines: u32,
}

impl Level {
    pub const fn first(levels: Levels) -> Self {
        Self { levels, number: levels.first, lines: 0 }
    }

    pub fn count(&mut self, lines: u8) {
        self.lines += u32::from(lines);
        while let Some(left) = self.lines.checked_sub(self.length()) {
            (self.lines, self.number) = (left, self.number + 1);
        }
    }

    fn length(&self) -> u32 {
        let growing = || (f64::from(self.number) * self.levels.pace * 5.0).ceil() as u32;
        self.levels.fixed_lines.unwrap_or_else(growing).max(1)
    }

    /// In rows a frame.
    pub fn gravity(&self) -> f64 {
        let rises = f64::from(self.number) - 1.0;
        let seconds = (self.levels.base - rises * self.levels.step).max(1e-9).powf(rises);
        (1.0 / FRAMES_A_SECOND / seconds).min(1e9)
    }

    pub fn tighten(&self, movement: &mut Movement) {
        if self.levels.shortens_rest && self.number > 20 {
            movement.rest = f64::from(30 - (self.number - 20).min(25));
        }
        if self.levels.shortens_rest && self.number > 45 {
            movement.restarts = 15 - (self.number - 45).min(10);
        }
    }
}
