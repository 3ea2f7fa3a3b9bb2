//! What a player may change in a rule set.

use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::timing::{Speed, Wait, retro_frames};
use crate::{Kicks, Rules, Sending, Spins, Time, ms};

/// What differs from a rule set. Times are in ms, and a number outside its range counts as the
/// nearest within it. It is serialised as in a replay's `rules`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Changes {
    /// The order of the pieces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealing: Option<Dealing>,
    /// How many coming pieces are seen, within [`Self::PREVIEWS`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previews: Option<u16>,
    /// Whether a piece can be held.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<bool>,
    /// What is tried when a turn does not fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kicks: Option<Kicks>,
    /// Which pieces can spin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spins: Option<Spins>,
    /// What clears send.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack: Option<Sending>,
    /// The time to fall a row, at every level, up to 5000. At 0 it is instant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fall: Option<u16>,
    /// The rest before a lock, from 100 to 5000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest: Option<u16>,
    /// The wait after every lock, up to 2000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait: Option<u16>,
    /// What a clear adds to that, up to 2000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clear_wait: Option<u16>,
}

/// How the next piece is chosen. It is serialised as its word in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Dealing {
    /// Any piece is as likely as any other.
    Random,
    /// All seven, in any order, and then all seven again.
    Bags,
    /// A repeat is drawn again, once.
    Retro,
    /// One of the last four is drawn again, up to three times.
    Master,
}

impl Changes {
    /// The range of [`Self::previews`].
    pub const PREVIEWS: RangeInclusive<u16> = 0..=5;
    pub(crate) const FALL: RangeInclusive<u16> = 0..=5000;
    pub(crate) const REST: RangeInclusive<u16> = 100..=5000;
    pub(crate) const WAIT: RangeInclusive<u16> = 0..=2000;
}

impl Dealing {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Random, Self::Bags, Self::Retro, Self::Master];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Bags => "bags",
            Self::Retro => "retro",
            Self::Master => "master",
        }
    }
}

impl Rules {
    /// These rules, but for `changes`.
    #[must_use]
    pub fn with(&self, changes: Changes) -> Self {
        let fall = changes.fall.map(|fall| time_within(fall, Changes::FALL));
        let rest = changes.rest.map(|rest| time_within(rest, Changes::REST));
        let wait = changes.wait.map(|wait| time_within(wait, Changes::WAIT));
        let clear_wait = changes.clear_wait.map(|wait| time_within(wait, Changes::WAIT));
        // With no rest, a piece that fell faster than Retro's ever do would lock before any key.
        let needed_rest = fall.filter(|&fall| fall < retro_frames(1)).map(|_| ms(500));
        Self {
            dealing: changes.dealing.unwrap_or(self.dealing),
            previews: changes
                .previews
                .map_or(self.previews, |previews| previews.min(*Changes::PREVIEWS.end()) as u8),
            hold: changes.hold.unwrap_or(self.hold),
            kicks: changes.kicks.unwrap_or(self.kicks),
            spins: changes.spins.unwrap_or(self.spins),
            sending: changes.attack.unwrap_or(self.sending),
            speed: fall.map_or(self.speed, Speed::Fixed),
            rest: rest.or(self.rest).or(needed_rest),
            wait: wait.map_or(self.wait, Wait::Fixed),
            clear_wait: clear_wait.unwrap_or(self.clear_wait),
            ..*self
        }
    }

    /// What these rules have for each thing that can be changed. Times are rounded down, and
    /// `None` where they depend on the level or the height, or where there is no rest.
    pub fn as_changes(&self) -> Changes {
        let whole_ms = |time: Time| (time / 1000) as u16;
        Changes {
            dealing: Some(self.dealing),
            previews: Some(self.previews.into()),
            hold: Some(self.hold),
            kicks: Some(self.kicks),
            spins: Some(self.spins),
            attack: Some(self.sending),
            fall: if let Speed::Fixed(time) = self.speed { Some(whole_ms(time)) } else { None },
            rest: self.rest.map(whole_ms),
            wait: if let Wait::Fixed(time) = self.wait { Some(whole_ms(time)) } else { None },
            clear_wait: Some(whole_ms(self.clear_wait)),
        }
    }
}

fn time_within(time: u16, range: RangeInclusive<u16>) -> Time {
    ms(time.clamp(*range.start(), *range.end()).into())
}
