//! Puzzles, which the bot makes from a seed.

use fourfall_bot::{Drill, Puzzle, Reply, Request};
use fourfall_engine::{Replay, Setup};

use crate::{
    play::{Requests, Task},
    settings::Difficulty,
};

/// A puzzle that the bot has been asked for.
#[derive(Debug)]
pub struct AwaitedPuzzle {
    id: u32,
    pub puzzle: Puzzle,
}

impl AwaitedPuzzle {
    pub fn ask(drill: Drill, difficulty: Difficulty, requests: &mut Requests) -> Self {
        let by_difficulty = match drill {
            Drill::TSpin | Drill::Dig => [2, 3, 4],
            Drill::PerfectClear => [3, 6, 10],
            Drill::Opener(_) => [7; 3],
        };
        let puzzle = Puzzle { drill, pieces: by_difficulty[difficulty as usize] };
        Self { id: requests.ask(|id| Request::Puzzle(id, puzzle)), puzzle }
    }

    /// Its game of Practice, if this reply has it.
    pub fn answer(&self, reply: &Reply) -> Option<(Setup, Task)> {
        match reply {
            Reply::Puzzle(id, link) if *id == self.id => {
                Some((Replay::read(link).ok()?.setup, Task::Drill(self.puzzle)))
            }
            _ => None,
        }
    }
}
