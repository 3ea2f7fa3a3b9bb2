//! When a mistake comes back. Each time that it is solved unaided, it rests for longer.

use super::saved::v2;

/// In days. Solving it once more after the last retires it.
const RESTS: [u8; 4] = [1, 3, 7, 21];
const HOUR: i64 = 3_600_000;
/// Someone who plays at about the same time each day should find it waiting.
const EARLY: i64 = 4 * HOUR;

/// What has become of a mistake that was set.
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Shown,
    Unaided,
    Aided,
    Forgotten,
}

/// The days that one rests for, if it is solved unaided after so many times running.
pub fn rest_after(streak: u8) -> Option<u8> {
    RESTS.get(usize::from(streak)).copied()
}

impl v2::Mistake {
    /// In ms since 1970.
    pub fn due(&self) -> i64 {
        self.rests_until.unwrap_or(self.seen)
    }

    pub fn is_resting(&self, date: i64) -> bool {
        self.rests_until.is_some_and(|until| until > date)
    }

    /// Unless it rests or is retired, it goes to the back of the line.
    pub fn take(&mut self, turn: Turn, date: i64) {
        match turn {
            Turn::Forgotten => self.solved = true,
            // Solving it again at once, or in another tab, shows nothing new.
            _ if self.is_resting(date) => return,
            Turn::Shown => self.rests_until = None,
            Turn::Aided => (self.streak, self.rests_until) = (0, None),
            Turn::Unaided => {
                let until = |days| date.saturating_add(24 * HOUR * i64::from(days) - EARLY);
                self.rests_until = rest_after(self.streak).map(until);
                self.solved |= self.rests_until.is_none();
                self.streak = self.streak.saturating_add(1);
            }
        }
        self.seen = date.max(self.seen.saturating_add(1));
    }
}
