//! Version 2 of games in progress and of reviews, which hold values where version 1 has text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::v1::{Challenge, Match, Stakes};

/// `playing-ID`
#[derive(Debug, Serialize, Deserialize)]
pub struct Game {
    pub link: String,
    pub ranked: bool,
    pub keeps_seed: bool,
    pub earlier_lines: u32,
    pub versus: Option<Match>,
    pub task: Task,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Task {
    Free,
    Finesse,
    Retry { cost: Option<u32>, stakes: Stakes, comeback: Option<Comeback> },
    Drill(Challenge),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Comeback {
    pub review: String,
    pub index: usize,
    pub reason: Reason,
    pub is_unaided: bool,
}

/// `review-ID`
#[derive(Debug, Serialize, Deserialize)]
pub struct Review {
    pub accuracy: u8,
    /// How many mistakes there were of each kind.
    pub kinds: BTreeMap<ReasonKind, u32>,
    /// The worst of them.
    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// The position, as a game of Practice.
    pub link: String,
    pub reason: Reason,
    pub cost: u32,
    pub stakes: Stakes,
    /// When it was last set, in ms since 1970.
    pub seen: i64,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub kind: ReasonKind,
    /// Rows, holes or pieces, or 0 for a kind that has no number.
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ReasonKind {
    MissedSpin,
    MissedQuad,
    CoveredWell,
    LeftHoles,
    CoveredGarbage,
    NeedsIs,
    StackedHigher,
}
