//! The coach: reviews, the mistakes that they leave to solve, and advice in Practice.

mod advice;
pub mod drills;
mod duel;
mod editor;
mod lessons;
pub mod mistakes;
mod review;

use fourfall_bot::Reply;

pub use self::{
    advice::{Advice, Remark, Solved},
    drills::AwaitedPuzzle,
    editor::Editor,
    lessons::{LESSONS, Move, Stop},
    review::{Reviewing, Topic},
};
use crate::{
    play::Task,
    profile::{Profile, Turn},
};

#[derive(Debug, Default)]
pub struct Coach {
    /// It outlives its screen, to come back to after trying a piece again.
    pub reviewing: Option<Reviewing>,
    pub advice: Advice,
}

impl Coach {
    /// Takes a verdict for the review under way, and keeps a review of the player's own game once
    /// it is whole.
    pub fn hear(&mut self, reply: &Reply, profile: &mut Profile, date: i64) {
        if let (Reply::Verdict(id, verdict), Some(reviewing)) = (reply, &mut self.reviewing)
            && reviewing.hear(*id, verdict)
            && reviewing.is_done()
            && reviewing.is_kept
        {
            mistakes::keep(reviewing, profile, date);
        }
    }

    /// Nothing that the bot was asked will be answered.
    pub fn miss_bot(&mut self) {
        self.reviewing.iter_mut().for_each(Reviewing::stall);
    }
}

/// Passes a lesson, adds to a drill's success rate, or lets a mistake rest.
pub fn note_solved(task: &Task, profile: &mut Profile, date: i64) {
    match task {
        Task::Drill(exercise) => drills::note_solved(exercise, profile),
        Task::Retry { comeback: Some(comeback), .. } => {
            let turn = if comeback.is_unaided { Turn::Unaided } else { Turn::Aided };
            mistakes::note(comeback, turn, profile, date);
        }
        Task::Retry { .. } | Task::Free => {}
    }
}
