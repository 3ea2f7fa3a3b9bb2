//! The app has no clock of its own: it is told the time, and says when to wake it.

/// A steady clock, in ms from any start.
pub type Clock = i64;

pub const MINUTE: Clock = 60_000;
/// For so long after a game's end or an offer, a key or a tap was meant for what was there before.
pub const QUIET: Clock = 700;

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub clock: Clock,
    /// Ms since 1970 began, UTC.
    pub date: i64,
}

/// When the page will next change with no input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    NextFrame,
    At(Clock),
    Never,
}

/// A wake-up this late means that the machine was asleep or stalled.
const OVERSLEPT: Clock = 1000;

impl Wake {
    /// Whether a wake-up that was set at `set` was slept through.
    pub(crate) const fn was_missed(self, set: Clock, now: Clock) -> bool {
        match self {
            Self::NextFrame => now > set + OVERSLEPT,
            Self::At(due) => now > due + OVERSLEPT,
            Self::Never => false,
        }
    }
}

impl Now {
    /// The number of the day, in UTC.
    pub(crate) const fn day(self) -> u32 {
        (self.date / 86_400_000) as u32
    }

    /// For the names of files: it sorts by date, and differs from one second to the next.
    pub(crate) const fn stamp(self) -> i64 {
        self.date / 1000
    }
}
