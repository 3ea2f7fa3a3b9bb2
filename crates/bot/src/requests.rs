//! Everything that the app can ask of the bot, as plain data. A reply carries its request's id.

use fourfall_engine::Replay;
use serde::{Deserialize, Serialize};

use crate::{
    Aim, Answer, Decision, LEVELS, PATIENCE, Position, Puzzle, Question, Skill, Solution, Verdict,
    answer, solve,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Move(Question),
    /// The best placement within a person's reach. The reply is a move.
    Hint(u32, Position, Aim, Skill),
    Judge(u32, Box<Decision>),
    /// The id is also the puzzle's seed.
    Puzzle(u32, Puzzle),
    Solve(u32, Position, Puzzle),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Move(Answer),
    Verdict(u32, Verdict),
    /// As a link.
    Puzzle(u32, String),
    Solution(u32, Solution),
}

pub fn reply(request: &Request) -> Reply {
    match request {
        Request::Move(question) => Reply::Move(answer(question)),
        Request::Hint(id, position, aim, skill) => {
            let nodes = LEVELS[LEVELS.len() - 1].nodes;
            let choices = position.hint(*aim, *skill, nodes).into_iter().collect();
            Reply::Move(Answer { id: *id, choices, nodes })
        }
        Request::Judge(id, decision) => Reply::Verdict(*id, decision.judge(Decision::NODES)),
        Request::Puzzle(id, puzzle) => Reply::Puzzle(*id, Replay::new(puzzle.setup(*id)).to_link()),
        Request::Solve(id, position, puzzle) => {
            Reply::Solution(*id, solve(position, *puzzle, PATIENCE))
        }
    }
}
