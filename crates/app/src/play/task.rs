//! What a game of Practice is for. It is saved with the game, and the coach judges by it.

use fourfall_bot::{Puzzle, Reason, Stakes};

use crate::profile::saved::v2;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Free,
    Finesse,
    /// A better place for a piece that cost this much, if it has been judged.
    Retry {
        cost: Option<u32>,
        stakes: Stakes,
        comeback: Option<Comeback>,
    },
    Drill(Puzzle),
}

/// A mistake from an earlier review, set again.
#[derive(Clone, Debug, PartialEq)]
pub struct Comeback {
    /// The review's id, and the mistake's place among those that it kept.
    pub review: String,
    pub index: usize,
    pub reason: Reason,
    /// There has been no hint and no wrong try, so getting it right will retire it.
    pub is_unaided: bool,
}

impl Task {
    pub const fn comeback(&self) -> Option<&Comeback> {
        match self {
            Self::Retry { comeback, .. } => comeback.as_ref(),
            _ => None,
        }
    }

    pub const fn note_help(&mut self) {
        if let Self::Retry { comeback: Some(comeback), .. } = self {
            comeback.is_unaided = false;
        }
    }
}

impl From<v2::Task> for Task {
    fn from(saved: v2::Task) -> Self {
        let live = |v2::Comeback { review, index, reason, is_unaided }| Comeback {
            review,
            index,
            reason: reason.into(),
            is_unaided,
        };
        match saved {
            v2::Task::Free => Self::Free,
            v2::Task::Finesse => Self::Finesse,
            v2::Task::Drill(puzzle) => Self::Drill(puzzle.into()),
            v2::Task::Retry { cost, stakes, comeback } => {
                Self::Retry { cost, stakes: stakes.into(), comeback: comeback.map(live) }
            }
        }
    }
}

impl From<Task> for v2::Task {
    fn from(task: Task) -> Self {
        let saved = |Comeback { review, index, reason, is_unaided }| v2::Comeback {
            review,
            index,
            reason: reason.into(),
            is_unaided,
        };
        match task {
            Task::Free => Self::Free,
            Task::Finesse => Self::Finesse,
            Task::Drill(puzzle) => Self::Drill(puzzle.into()),
            Task::Retry { cost, stakes, comeback } => {
                Self::Retry { cost, stakes: stakes.into(), comeback: comeback.map(saved) }
            }
        }
    }
}
