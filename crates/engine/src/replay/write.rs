//! Writes a replay as JSON. The order of the fields is part of every link, so it cannot change.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Serialize, Serializer};

use super::{Replay, deeds};
use crate::{Changes, Design, Goal, Handling, Imported, Input, Kind, Mode, Ms, RuleSet, Setup};

pub(super) fn replay(replay: &Replay) -> String {
    json(&ReplayFields::of(replay))
}

/// The part of a replay that a link carries as JSON.
pub(super) fn start(replay: &Replay) -> String {
    json(&SetupFields::of(replay))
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Self>,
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
    level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesField>,
    #[serde(skip_serializing_if = "Option::is_none")]
    custom: Option<DesignFields>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    garbage: Vec<(Ms, u8, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    imported: Option<ImportedFields>,
}

#[derive(Serialize)]
struct ImportedFields {
    from: String,
    exact: bool,
    deeds: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum RulesField {
    Named(RuleSet),
    Changed {
        like: RuleSet,
        #[serde(flatten)]
        changes: Changes,
    },
}

#[derive(Serialize)]
struct DesignFields {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Ms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dig: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    falling: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    garbage_every: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walls: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fade: Option<u16>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    buffer: Option<bool>,
}

impl<'a> ReplayFields<'a> {
    fn of(replay: &'a Replay) -> Self {
        Self {
            setup: SetupFields::of(replay),
            others: replay.others.iter().map(Self::of).collect(),
            opponent: replay.opponent.as_deref().map(Self::of).map(Box::new),
            inputs: &replay.inputs,
            end: replay.end,
        }
    }
}

impl SetupFields {
    fn of(Replay { setup, entrant, .. }: &Replay) -> Self {
        let usual = Setup::of_version(setup.version(), setup.mode, 0).under(setup.rules);
        Self {
            fourfall: setup.version(),
            mode: setup.mode.word(),
            seed: setup.seed,
            level: if_unusual(setup.first_level(), usual.first_level()),
            rules: RulesField::of(setup),
            custom: (setup.mode == Mode::Custom).then(|| DesignFields::of(&setup.design)),
            handling: HandlingFields::of(setup.handling_in_force(), usual.handling),
            board: setup.board.spelt(),
            queue: setup.queue.iter().map(|kind| kind.letter()).collect(),
            hold: setup.hold,
            goal: if_unusual(setup.goal, usual.goal),
            dealt: if_unusual(setup.dealt, usual.dealt),
            combo: if_unusual(setup.streak.combo, usual.streak.combo),
            back_to_back: if_unusual(setup.streak.back_to_back, usual.streak.back_to_back),
            chain: if_unusual(setup.chain, usual.chain),
            garbage: setup.garbage.iter().map(|sent| (sent.at, sent.rows, sent.hole)).collect(),
            player: entrant.as_ref().map(|entrant| entrant.name.clone()),
            place: entrant.as_ref().map(|entrant| entrant.place),
            imported: setup.imported_in_force().map(ImportedFields::of),
        }
    }
}

impl ImportedFields {
    fn of(Imported { from, is_exact, deeds }: &Imported) -> Self {
        Self { from: from.clone(), exact: *is_exact, deeds: deeds::write(deeds) }
    }
}

impl RulesField {
    fn of(setup: &Setup) -> Option<Self> {
        match if_unusual(setup.changes_in_force(), Changes::default()) {
            Some(changes) => Some(Self::Changed { like: setup.rules, changes }),
            None => if_unusual(setup.rules, RuleSet::Modern).map(Self::Named),
        }
    }
}

impl DesignFields {
    fn of(design: &Design) -> Self {
        let usual = Design::default();
        Self {
            name: design.name.clone(),
            lines: if let Goal::Lines(lines) = design.goal { Some(lines) } else { None },
            time: if let Goal::Time(time) = design.goal { Some(time) } else { None },
            dig: if let Goal::Garbage(rows) = design.goal { Some(rows) } else { None },
            levels: if_unusual(design.levels, usual.levels),
            falling: if_unusual(design.falling, usual.falling),
            garbage_every: design.garbage_every,
            walls: if_unusual(design.walls, usual.walls),
            fade: design.fade,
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
            buffer: if_unusual(own.buffer, usual.buffer),
        })
    }
}

fn if_unusual<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

fn timed_words<S: Serializer>(inputs: &[(Ms, Input)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(inputs.iter().map(|(at, input)| (at, input.to_string())))
}
