//! Reads a replay from JSON. Whatever is wrong is refused with its field, position and cause.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use serde::Deserialize;
use serde_json::value::RawValue;

use self::value::{Value, listed};
use super::{ReadError, Replay, VERSION};
use crate::{Attack, Block, Button, Entrant, Handling, Input, Kind, Mode, Ms, Setup, Well};

type Result<T> = core::result::Result<T, ReadError>;

/// Declares a JSON object's known fields, each kept as raw text until we know what it should be.
macro_rules! fields {
    ($(#[$attribute:meta])? $object:ident: $($field:ident)*) => {
        #[derive(Deserialize)]
        $(#[$attribute])?
        struct $object<'a> {
            $(#[serde(borrow)] $field: Option<&'a RawValue>,)*
        }
    };
}

fields!(ReplayFields: fourfall mode seed level handling board queue hold goal rules dealt combo
    back_to_back chain custom garbage imported player place opponent others inputs end);
fields!(HandlingFields: das arr soft_das soft_arr das_cancel dcd drop_guard buffer);

/// Reads `$object.$field` into `$target` with `$read`, if the field is there and not `null`.
macro_rules! read {
    ($target:expr, $object:ident.$field:ident, $read:expr) => {
        if let Some(raw) = $object.$field {
            $target = $read(Value { name: stringify!($field), index: None, text: raw.get() })?;
        }
    };
}

// After the macros, which they use.
mod imported;
mod rules;
mod value;

/// Skipping pieces means dealing them, where each depends on those before.
const MOST_DEALT_WITH_MEMORY: u32 = 1_000_000;

pub(super) fn replay(text: &str) -> Result<Replay> {
    side(text, true)
}

fn side(text: &str, is_outermost: bool) -> Result<Replay> {
    let json: ReplayFields = serde_json::from_str(text).map_err(|error| {
        let cause = if error.is_eof() { "is cut short" } else { "is broken" };
        ReadError(format!("its JSON {cause}: {error}"))
    })?;
    let mut replay = Replay::new(setup(&json)?);
    read!(replay.inputs, json.inputs, inputs);
    replay.end = replay.inputs.last().map_or(0, |&(at, _)| at.max(0));
    read!(replay.end, json.end, |end: Value| end.time(0));
    read!(replay.opponent, json.opponent, |value: Value| match is_outermost {
        true => inner(value).map(Box::new).map(Some),
        false => Err(value.refused("left out, since this is an opponent already")),
    });
    if replay.setup.version() > 1 {
        replay.entrant = entrant(&json)?;
        read!(replay.others, json.others, |value: Value| match is_outermost {
            true => value.list(Entrant::MOST - 1, "wells")?.map(inner).collect(),
            false => Err(value.refused("left out, since this is inside a replay already")),
        });
    }
    check_fields_suit_mode(&replay)?;
    Ok(replay)
}

fn entrant(json: &ReplayFields) -> Result<Option<Entrant>> {
    let (mut name, mut place) = (String::new(), None);
    read!(name, json.player, rules::name);
    read!(place, json.place, |value: Value| value.within(1..=Entrant::MOST as u16).map(Some));
    Ok(place.map(|place| Entrant::new(name, place as u8)))
}

fn setup(json: &ReplayFields) -> Result<Setup> {
    let (mut version, mut mode) = (None, None);
    read!(version, json.fourfall, |value: Value| value.number(1..=u32::MAX.into()).map(Some));
    let version = match version {
        None => return Err(ReadError::new("it has no \"fourfall\" field, so it is not a replay")),
        Some(version) if version > VERSION.into() => return Err(ReadError::newer(version as u64)),
        Some(version) => version as u8,
    };
    read!(mode, json.mode, |value: Value| {
        let mode = value.one_of(Mode::ALL, Mode::word)?;
        value.needs(mode.since(), version).map(|()| Some(mode))
    });
    let mode = mode.ok_or_else(|| ReadError::new("it has no \"mode\" field"))?;

    let count_to =
        |most: u32, value: Value| value.number(0..=most.into()).map(|count| count as u32);
    let count = |value: Value| count_to(u32::MAX, value);
    let mut setup = Setup::of_version(version, mode, 0);
    read!(setup.seed, json.seed, count);
    read!(setup, json.rules, |value| rules::under(value, setup));
    read!(setup.level, json.level, |value| rules::level(value, setup.rule_set().rules()));
    read!(setup.handling, json.handling, |value| handling(value, setup.handling, version));
    read!(setup.board, json.board, board);
    read!(setup.queue, json.queue, pieces);
    read!(setup.hold, json.hold, |value| match pieces(value)?[..] {
        [] => Ok(None),
        [kind] => Ok(Some(kind)),
        _ => Err(value.refused("one piece")),
    });
    read!(setup.goal, json.goal, |value: Value| value.number(1..=10_000).map(|goal| goal as u32));
    let has_memory = setup.rule_set().rules().with(setup.changes).dealing.has_memory();
    let most_dealt = if has_memory { MOST_DEALT_WITH_MEMORY } else { u32::MAX };
    read!(setup.dealt, json.dealt, |value| count_to(most_dealt, value));
    read!(setup.streak.combo, json.combo, count);
    read!(setup.streak.back_to_back, json.back_to_back, Value::flag);
    read!(setup.garbage, json.garbage, garbage);
    // To version 1 these are unknown fields, which it ignores.
    if version > 1 {
        read!(setup.chain, json.chain, count);
        read!(setup.design, json.custom, rules::design);
        read!(setup.imported, json.imported, |value| imported::read(value).map(Some));
    }
    Ok(setup)
}

/// Ignoring a field of another mode would play a different game from the one that was meant.
pub(super) fn check_fields_suit_mode(
    Replay { setup, opponent, entrant, others, .. }: &Replay,
) -> Result<()> {
    let (usual, mode) = (Setup::of_version(setup.version(), setup.mode, 0), setup.mode);
    let has_rules = setup.rules != usual.rules || setup.changes != usual.changes;
    let (takes_goal, with_goals, with_rules) = match setup.version() {
        1 => (mode == Mode::Dig, "dig", "practice"),
        _ => (
            matches!(mode, Mode::Dig | Mode::Sprint),
            "dig and sprint",
            "a mode with none of its own",
        ),
    };
    let (takes_garbage, with_garbage) = match setup.version() {
        1 => (mode == Mode::Versus, "versus"),
        _ => (matches!(mode, Mode::Versus | Mode::Practice), "versus and practice"),
    };
    let refuse = |field: &str, modes: &str| Err(ReadError(format!("{field} is only for {modes}")));
    if setup.goal != usual.goal && !takes_goal {
        refuse("goal", with_goals)
    } else if has_rules && !setup.chooses_rules() {
        refuse("rules", with_rules)
    } else if setup.design != usual.design && mode != Mode::Custom {
        refuse("custom", "the mode custom")
    } else if !setup.garbage.is_empty() && !takes_garbage {
        refuse("garbage", with_garbage)
    } else if !setup.garbage.is_empty() && setup.imported.is_some() {
        refuse("garbage", "a game that is not imported")
    } else if setup.imported.is_some() && matches!(mode, Mode::Zen | Mode::Practice) {
        refuse("imported", "a mode that can end")
    } else if opponent.is_some() && mode != Mode::Versus {
        refuse("opponent", "versus")
    } else if opponent.is_some() && entrant.is_some() {
        refuse("opponent", "a replay with no place")
    } else if !others.is_empty() && entrant.is_none() {
        refuse("others", "a replay with a place")
    } else {
        Ok(())
    }
}

fn inner(value: Value) -> Result<Replay> {
    side(value.object()?, false).map_err(|cause| ReadError(format!("in {value}, {cause}")))
}

fn handling(value: Value, mut handling: Handling, version: u8) -> Result<Handling> {
    let json: HandlingFields = serde_json::from_str(value.object()?)
        .map_err(|_| value.refused("an object with each field once"))?;
    let in_handling = |cause| ReadError(format!("handling.{cause}"));
    let time = |value: Value| value.within(0..=Handling::LONGEST).map_err(in_handling);
    let flag = |value: Value| value.flag().map_err(in_handling);
    read!(handling.das, json.das, time);
    read!(handling.arr, json.arr, time);
    read!(handling.soft_das, json.soft_das, time);
    read!(handling.soft_arr, json.soft_arr, time);
    read!(handling.das_cancel, json.das_cancel, flag);
    read!(handling.dcd, json.dcd, time);
    read!(handling.drop_guard, json.drop_guard, time);
    if version > 1 {
        read!(handling.buffer, json.buffer, flag);
    }
    Ok(handling)
}

fn board(value: Value) -> Result<Well> {
    let mut well = Well::EMPTY;
    for (y, row) in (0..).zip(value.list(Well::HEIGHT as usize, "rows")?.rev()) {
        let text = row.string()?;
        let letters: Vec<char> = text.trim().chars().collect();
        if letters.len() != Well::WIDTH as usize {
            return Err(row.refused("ten characters long"));
        }
        for (x, letter) in (0..).zip(letters).filter(|&(_, letter)| letter != '.') {
            let block = Block::from_letter(letter);
            well.set((x, y), Some(block.ok_or_else(|| row.refused("made of . and IOTSZJLG"))?));
        }
        if well.is_full(y) {
            return Err(row.refused("a row with an empty cell, since no row may be full"));
        }
    }
    Ok(well)
}

fn pieces(value: Value) -> Result<Vec<Kind>> {
    let text = value.string()?;
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    let piece = |(index, letter): (usize, char)| {
        let text = &mut [0; 4];
        let letter_in_place = Value { index: Some(index), text: letter.encode_utf8(text), ..value };
        Kind::from_letter(letter).ok_or_else(|| letter_in_place.refused("one of IOTSZJL"))
    };
    letters.enumerate().map(piece).collect()
}

fn inputs(value: Value) -> Result<Vec<(Ms, Input)>> {
    plain_inputs(value.text).map_or_else(|| any_inputs(value), Ok)
}

/// Inputs as programs write them, in one pass. A page would wait seconds for [`any_inputs`] to
/// read a million.
fn plain_inputs(text: &str) -> Option<Vec<(Ms, Input)>> {
    let words: Vec<(Ms, &str)> = serde_json::from_str(text).ok()?;
    let times = words.iter().map(|&(at, _)| at);
    let is_in_order =
        [Replay::EARLIEST].into_iter().chain(times).chain([Replay::LATEST]).is_sorted();
    if !is_in_order || words.len() > Replay::MOST_INPUTS {
        return None;
    }
    words.iter().map(|&(at, word)| Some((at, Input::from_word(word)?))).collect()
}

/// An input at a time, to allow for every spelling and to say which is wrong.
fn any_inputs(value: Value) -> Result<Vec<(Ms, Input)>> {
    let mut inputs: Vec<(Ms, Input)> = Vec::new();
    for item in value.list(Replay::MOST_INPUTS, "inputs")? {
        let [at, word] = item.parts("[ms, word]")?;
        let at = at.time_after(inputs.last().map(|&(at, _)| at), Replay::EARLIEST)?;
        let input = Input::from_word(&word.string()?).ok_or_else(|| {
            word.refused(&format!("a button ({})", listed(Button::ALL, Button::word)))
        })?;
        inputs.push((at, input));
    }
    Ok(inputs)
}

fn garbage(value: Value) -> Result<Vec<Attack>> {
    let mut attacks: Vec<Attack> = Vec::new();
    for item in value.list(Replay::MOST_INPUTS, "attacks")? {
        let [at, rows, hole] = item.parts("[ms, rows, hole column]")?;
        attacks.push(Attack {
            at: at.time_after(attacks.last().map(|last| last.at), 0)?,
            rows: rows.number(1..=u8::MAX.into())? as u8,
            hole: hole.number(0..=(Well::WIDTH - 1).into())? as u8,
        });
    }
    Ok(attacks)
}
