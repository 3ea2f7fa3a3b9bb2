//! Rule 9: how a game's level rises, with its pieces and lines or with the clock.

use super::Game;
use crate::{Event, Ms, Time, ms};

/// Margin time: the level rises then, and again after each step.
const MARGIN_SPEEDS_UP: Ms = 120_000;
const MARGIN_STEP: Ms = 15_000;
/// Margin time: attacks grow from then, by so many thousandths a second.
const MARGIN_MULTIPLIES: Ms = 180_000;
const MARGIN_GROWTH: u32 = 8;

impl Game {
    /// The thousandths of its usual rows that a clear sends now: 1000, until margin time.
    pub fn attack_thousandths(&self) -> u32 {
        let seconds = (self.time() - MARGIN_MULTIPLIES).max(0) as u32 / 1000;
        if self.terms.margin { 1000 + MARGIN_GROWTH * seconds } else { 1000 }
    }

    pub(super) fn count_piece(&mut self) {
        if self.terms.lines_per_level.is_some() && self.tally.pieces > 0 {
            self.tally.level = self.rules.levels.after_piece(self.tally.level);
        }
    }

    /// The level that a clear of so many `rows` earns, once they are in the tally.
    pub(super) fn level_after(&self, rows: u8) -> u32 {
        let (level, lines) = (self.tally.level, self.tally.lines);
        self.terms.lines_per_level.map_or(level, |every| {
            self.rules.levels.after_clear(self.first_level, level, rows, lines, every)
        })
    }

    pub(super) fn raise_level(&mut self, level: u32) {
        let (before, step) = (self.tally.level, self.rules.levels.step());
        self.tally.level = level;
        self.checkpoints.pass(&(before + 1..=level), self.tally.score, self.time_rounded_up());
        if level / step > before / step {
            self.report(Event::LevelRose);
        }
    }

    /// When margin time next raises the level, which nothing else does in Versus.
    pub(super) fn margin_due(&self) -> Option<Time> {
        let rises = || Time::from(self.tally.level - self.first_level);
        self.terms.margin.then(|| ms(MARGIN_SPEEDS_UP) + ms(MARGIN_STEP) * rises())
    }
}
