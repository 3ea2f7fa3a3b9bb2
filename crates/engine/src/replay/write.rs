//! Writes a replay as JSON. The order of the fields is part of every link, so it cannot change.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Serialize, Serializer};

use super::{Replay, VERSION};
use crate::{Handling, Input, Kind, Ms, RuleSet, Setup};

pub(super) fn replay(replay: &Replay) -> String {
    json(&ReplayFields::of(replay))
}

/// The part of a replay that a link carries as JSON.
pub(super) fn setup(setup: &Setup) -> String {
    json(&SetupFields::of(setup))
}

fn json(fields: &impl Serialize) -> String {
    serde_json::to_string(fields).expect("numbers, words and lists can always be written")
}

#[derive(Serialize)]
struct ReplayFields<'a> {
    #[serde(flatten)]
    setup: SetupFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Box<Self>>,
    #[serde(serialize_with = "timed_words")]
    inputs: &'a [(Ms, Input)],
    end: Ms,
}

#[derive(Serialize)]
struct SetupFields {
    fourfall: u8,
    mode: &'static str,
    seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RuleSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handling: Option<HandlingFields>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    board: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    queue: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hold: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    combo: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    back_to_back: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    garbage: Vec<(Ms, u8, u8)>,
}

#[derive(Serialize)]
struct HandlingFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    das: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arr: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    soft_das: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    soft_arr: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    das_cancel: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dcd: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drop_guard: Option<u16>,
}

impl<'a> ReplayFields<'a> {
    fn of(replay: &'a Replay) -> Self {
        Self {
            setup: SetupFields::of(&replay.setup),
            opponent: replay.opponent.as_deref().map(Self::of).map(Box::new),
            inputs: &replay.inputs,
            end: replay.end,
        }
    }
}

impl SetupFields {
    fn of(setup: &Setup) -> Self {
        let usual = Setup::new(setup.mode, 0);
        Self {
            fourfall: VERSION,
            mode: setup.mode.word(),
            seed: setup.seed,
            level: if_unusual(setup.level, usual.level),
            rules: if_unusual(setup.rules, usual.rules),
            handling: HandlingFields::of(setup.handling, setup.rule_set().rules().handling()),
            board: setup.board.spelt(),
            queue: setup.queue.iter().map(|kind| kind.letter()).collect(),
            hold: setup.hold,
            goal: if_unusual(setup.goal, usual.goal),
            dealt: if_unusual(setup.dealt, usual.dealt),
            combo: if_unusual(setup.streak.combo, usual.streak.combo),
            back_to_back: if_unusual(setup.streak.back_to_back, usual.streak.back_to_back),
            garbage: setup.garbage.iter().map(|sent| (sent.at, sent.rows, sent.hole)).collect(),
        }
    }
}

impl HandlingFields {
    fn of(own: Handling, usual: Handling) -> Option<Self> {
        (own != usual).then(|| Self {
            das: if_unusual(own.das, usual.das),
            arr: if_unusual(own.arr, usual.arr),
            soft_das: if_unusual(own.soft_das, usual.soft_das),
            soft_arr: if_unusual(own.soft_arr, usual.soft_arr),
            das_cancel: if_unusual(own.das_cancel, usual.das_cancel),
            dcd: if_unusual(own.dcd, usual.dcd),
            drop_guard: if_unusual(own.drop_guard, usual.drop_guard),
        })
    }
}

fn if_unusual<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

fn timed_words<S: Serializer>(inputs: &[(Ms, Input)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(inputs.iter().map(|(at, input)| (at, input.to_string())))
}
