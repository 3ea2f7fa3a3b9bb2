//! Reads `imported`: where a game was played, and what happened there.

use alloc::{string::String, vec::Vec};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Result, Value, rules};
use crate::{Deed, Imported, Ms, Replay, replay::deeds};

fields!(ImportedFields: from exact deeds);

pub(super) fn read(value: Value) -> Result<Imported> {
    of(&value.fields()?).map_err(|cause| rules::inside(value, &cause))
}

fn of(json: &ImportedFields) -> Result<Imported> {
    let (mut from, mut is_exact, mut deeds) = (String::new(), false, Vec::new());
    read!(from, json.from, rules::name);
    read!(is_exact, json.exact, Value::flag);
    read!(deeds, json.deeds, timed_deeds);
    Ok(Imported::new(from, is_exact, deeds))
}

fn timed_deeds(value: Value) -> Result<Vec<(Ms, Deed)>> {
    let mut deeds: Vec<(Ms, Deed)> = Vec::new();
    for (index, text) in value.string()?.split_whitespace().enumerate() {
        if index == Replay::MOST_INPUTS {
            return Err(value.refused("up to a million words"));
        }
        let deed = deeds::read(text, deeds.last().map_or(0, |&(at, _)| at));
        let word = Value { index: Some(index), text, ..value };
        deeds.push(deed.ok_or_else(|| word.refused("a deed within 24 hours, such as 17N320"))?);
    }
    Ok(deeds)
}
