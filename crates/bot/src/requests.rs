//! Everything that the app can ask of the bot, as plain data.

use serde::{Deserialize, Serialize};

use crate::{Answer, Question, Turn, Verdict, answer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Move(Question),
    /// With an id that the reply carries back.
    Judge(u32, Box<Turn>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Move(Answer),
    Verdict(u32, Verdict),
}

pub fn reply(request: &Request) -> Reply {
    match request {
        Request::Move(question) => Reply::Move(answer(question)),
        Request::Judge(id, turn) => Reply::Verdict(*id, turn.judge(Turn::NODES)),
    }
}
