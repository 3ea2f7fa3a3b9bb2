//! What a custom game has beside its rules.

use alloc::string::String;
use core::ops::RangeInclusive;

use crate::Goal;

/// A custom game's name, goal and hazards. By default it is played until lost, at one level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// Up to [`Self::LONGEST_NAME`] characters, with no control character and no space at an end.
    pub name: String,
    /// [`Goal::Lines`], [`Goal::Time`] or [`Goal::Garbage`]. Any other counts as none.
    pub goal: Goal,
    /// Whether the level rises: every 10 lines, or as Retro's or Master's does.
    pub levels: bool,
    /// Whether pieces fall by themselves.
    pub falling: bool,
    /// A garbage row joins the meter every so many ms, from 500 to 60,000.
    pub garbage_every: Option<u16>,
    /// Whether garbage fills all but the middle four columns.
    pub walls: bool,
    /// A piece is to be hidden so many ms after it locks, up to 60,000. That is left to
    /// whoever draws the game.
    pub fade: Option<u16>,
}

impl Design {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;
    pub(crate) const GARBAGE_EVERY: RangeInclusive<u16> = 500..=60_000;
    pub(crate) const FADE: RangeInclusive<u16> = 0..=60_000;
}

impl Default for Design {
    fn default() -> Self {
        Self {
            name: String::new(),
            goal: Goal::Survive,
            levels: false,
            falling: true,
            garbage_every: None,
            walls: false,
            fade: None,
        }
    }
}
