//! How late a player may be. Running slow, holding back an attack and dropping out are all the
//! same to the others, who wait, so they are charged alike.

use fourfall_engine::Ms;
use fourfall_protocol::COUNTDOWN;

const FREE: Ms = 1000;
const IN_A_MATCH: Ms = 15_000;

/// The time that a player may still spend more than [`FREE`] late.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    left: Ms,
    charged_to: Ms,
}

impl Allowance {
    pub const FULL: Self = Self { left: IN_A_MATCH, charged_to: -COUNTDOWN };

    /// `owed` is the time of the oldest thing that the player has not yet answered for.
    pub fn charge(&mut self, time: Ms, owed: Ms) {
        self.left = (self.left - (time - self.late_from(owed)).max(0)).max(0);
        self.charged_to = time;
    }

    pub fn runs_out_at(self, owed: Ms) -> Ms {
        self.late_from(owed) + self.left
    }

    /// What is beyond the free part.
    pub fn lateness(time: Ms, owed: Ms) -> Ms {
        (time - owed - FREE).max(0)
    }

    pub const fn spent(self) -> Ms {
        IN_A_MATCH - self.left
    }

    pub const fn carried_over(self) -> Self {
        Self { left: self.left, ..Self::FULL }
    }

    fn late_from(self, owed: Ms) -> Ms {
        self.charged_to.max(owed + FREE)
    }
}
