//! What a game of Practice is for. It is saved with the game, and the coach judges by it.

use fourfall_bot::{Reason, Stakes};

use super::Exercise;
use crate::profile::saved::{v1, v2};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Free,
    /// A better place for a piece that cost this much, if it has been judged.
    Retry {
        cost: Option<u32>,
        stakes: Stakes,
        comeback: Option<Comeback>,
    },
    Drill(Exercise),
}

/// A mistake from an earlier review, set again.
#[derive(Clone, Debug, PartialEq)]
pub struct Comeback {
    /// The review's id, and the mistake's place among those that it kept.
    pub review: String,
    pub index: usize,
    pub reason: Reason,
    /// There has been no hint and no wrong try, so getting it right will let it rest.
    pub is_unaided: bool,
    /// How many times running it had been solved so.
    pub streak: u8,
}

impl Task {
    pub const fn comeback(&self) -> Option<&Comeback> {
        match self {
            Self::Retry { comeback, .. } => comeback.as_ref(),
            _ => None,
        }
    }

    pub const fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Drill(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.exercise().is_some_and(|exercise| exercise.lesson.is_some())
    }

    /// For a new try from its start.
    pub fn again(&self) -> Self {
        match self.clone() {
            Self::Drill(exercise) => {
                Self::Drill(Exercise { slips: 0, is_counted: false, ..exercise })
            }
            task => task,
        }
    }
}

impl From<v2::Task> for Task {
    fn from(saved: v2::Task) -> Self {
        let live = |v2::Comeback { review, index, reason, is_unaided, streak }| Comeback {
            review,
            index,
            reason: reason.into(),
            is_unaided,
            streak,
        };
        match saved {
            v2::Task::Free => Self::Free,
            v2::Task::Finesse => Self::Drill(Exercise::finesse()),
            v2::Task::Drill(puzzle) => {
                let is_opener = matches!(puzzle.goal, v1::Goal::Opener(_));
                Self::Drill(Exercise::new(puzzle.into(), is_opener))
            }
            v2::Task::Exercise(exercise) => Self::Drill(exercise.into()),
            v2::Task::Retry { cost, stakes, comeback } => {
                Self::Retry { cost, stakes: stakes.into(), comeback: comeback.map(live) }
            }
        }
    }
}

impl From<Task> for v2::Task {
    fn from(task: Task) -> Self {
        let saved = |Comeback { review, index, reason, is_unaided, streak }| v2::Comeback {
            review,
            index,
            reason: reason.into(),
            is_unaided,
            streak,
        };
        match task {
            Task::Free => Self::Free,
            Task::Drill(exercise) => Self::Exercise(exercise.into()),
            Task::Retry { cost, stakes, comeback } => {
                Self::Retry { cost, stakes: stakes.into(), comeback: comeback.map(saved) }
            }
        }
    }
}
