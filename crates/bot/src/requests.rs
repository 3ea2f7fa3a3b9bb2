//! Everything that the app can ask of the bot, as plain data. A reply carries its request's id.

use fourfall_engine::Replay;
use serde::{Deserialize, Serialize};

use crate::{
    Answer, Challenge, PATIENCE, Position, Question, Solution, Turn, Verdict, answer, solve,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Move(Question),
    Judge(u32, Box<Turn>),
    /// The id is also the puzzle's seed.
    Puzzle(u32, Challenge),
    Solve(u32, Position, Challenge),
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
        Request::Judge(id, turn) => Reply::Verdict(*id, turn.judge(Turn::NODES)),
        Request::Puzzle(id, challenge) => {
            Reply::Puzzle(*id, Replay::new(challenge.puzzle(*id)).to_link())
        }
        Request::Solve(id, position, challenge) => {
            Reply::Solution(*id, solve(position, *challenge, PATIENCE))
        }
    }
}
