//! What is left of the bag that is being dealt, which a player can count too.

use fourfall_engine::Kind;
use serde::{Deserialize, Serialize};

/// By kind. It is never empty, since a new one follows at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bag([bool; 7]);

impl Bag {
    pub const FULL: Self = Self([true; 7]);

    pub fn of(kinds: &[Kind]) -> Self {
        if kinds.is_empty() {
            Self::FULL
        } else {
            Self(Kind::ALL.map(|kind| kinds.contains(&kind)))
        }
    }

    #[must_use]
    pub fn without(self, dealt: Kind) -> Self {
        Self::of(&self.kinds().into_iter().filter(|&kind| kind != dealt).collect::<Vec<_>>())
    }

    pub fn kinds(self) -> Vec<Kind> {
        Kind::ALL.into_iter().filter(|&kind| self.0[kind as usize]).collect()
    }
}
