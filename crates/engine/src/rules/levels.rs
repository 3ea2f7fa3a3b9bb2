//! How levels are numbered, and how they rise in a mode where they do.

use core::ops::RangeInclusive;

use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Levels {
    /// From 1, and up every so many lines.
    FromOne,
    /// From 0. The higher the start, the longer until the first rise.
    Retro,
    /// From 0 to 999, and up with every piece and every line.
    Master,
}

impl Levels {
    pub const MASTERS_LAST: u32 = 999;

    /// The levels that count as one step: to start from, and to be told of.
    pub const fn step(self) -> u32 {
        match self {
            Self::FromOne | Self::Retro => 1,
            Self::Master => 100,
        }
    }

    /// The level that is so many steps up, short of any end.
    pub const fn first(self, steps: u8) -> u32 {
        match self {
            Self::Master if steps > 9 => 900,
            _ => steps as u32 * self.step(),
        }
    }

    /// The level as a piece other than the first appears. Only a clear passes a hundred, or ends.
    pub const fn after_piece(self, level: u32) -> u32 {
        match self {
            Self::Master if level % 100 != 99 && level < Self::MASTERS_LAST - 1 => level + 1,
            _ => level,
        }
    }

    /// The level once a clear of `rows` has brought the game to so many `lines`.
    pub fn after_clear(self, first: u32, level: u32, rows: u8, lines: u32, every: u32) -> u32 {
        match self {
            Self::FromOne => first + lines / every,
            Self::Retro => {
                let first_rise = (10 * first + 10).min((10 * first).max(150) - 50);
                lines.checked_sub(first_rise).map_or(first, |since| first + 1 + since / every)
            }
            Self::Master => (level + u32::from(rows)).min(Self::MASTERS_LAST),
        }
    }
}

impl Rules {
    /// What a [setup's `level`](crate::Setup::level) may be. The first is the usual one.
    pub const fn first_levels(&self) -> RangeInclusive<u8> {
        match self.levels {
            Levels::FromOne => 1..=20,
            Levels::Retro => 0..=19,
            Levels::Master => 0..=9,
        }
    }
}
