//! Reads the rules that a replay is played by: `rules`, `level` and `custom`.

use alloc::{format, string::String};
use core::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{ReadError, Result, Value};
use crate::{Changes, Dealing, Design, Goal, Kicks, Replay, RuleSet, Rules, Sending, Setup, Spins};

// An unknown field is refused here, since a misspelt one would quietly give a different game.
fields!(#[serde(deny_unknown_fields)] RulesFields: like dealing previews hold kicks spins attack
    fall rest wait clear_wait);
fields!(#[serde(deny_unknown_fields)] DesignFields: name lines time dig levels falling
    garbage_every walls fade);

/// `setup` under a rule set's name, or under an object with what it is like and what differs.
pub(super) fn under(value: Value, setup: Setup) -> Result<Setup> {
    if value.object().is_err() {
        let rules = value.one_of(RuleSet::ALL, RuleSet::word)?;
        value.needs(rules.since(), setup.version)?;
        return Ok(setup.under(rules));
    }
    value.needs(2, setup.version)?;
    let (like, changes) = changed(&value.fields()?).map_err(|cause| inside(value, &cause))?;
    Ok(Setup { changes, ..setup.under(like) })
}

fn changed(json: &RulesFields) -> Result<(RuleSet, Changes)> {
    let (mut like, mut changes) = (RuleSet::Modern, Changes::default());
    read!(like, json.like, |value: Value| value.one_of(RuleSet::ALL, RuleSet::word));
    read!(changes.dealing, json.dealing, some_of(Dealing::ALL, Dealing::word));
    read!(changes.previews, json.previews, some_within(Changes::PREVIEWS));
    read!(changes.hold, json.hold, |value: Value| value.flag().map(Some));
    read!(changes.kicks, json.kicks, some_of(Kicks::ALL, Kicks::word));
    read!(changes.spins, json.spins, some_of(Spins::ALL, Spins::word));
    read!(changes.attack, json.attack, some_of(Sending::ALL, Sending::word));
    read!(changes.fall, json.fall, some_within(Changes::FALL));
    read!(changes.rest, json.rest, some_within(Changes::REST));
    read!(changes.wait, json.wait, some_within(Changes::WAIT));
    read!(changes.clear_wait, json.clear_wait, some_within(Changes::WAIT));
    Ok((like, changes))
}

/// A replay has the level as it is shown, and a setup counts the rules' steps.
pub(super) fn level(value: Value, rules: &Rules) -> Result<u8> {
    let (levels, step) = (rules.first_levels(), i64::from(rules.levels.step()));
    let level =
        value.number(step * i64::from(*levels.start())..=step * i64::from(*levels.end()))?;
    match level % step {
        0 => Ok((level / step) as u8),
        _ => Err(value.refused(&format!("a multiple of {step}"))),
    }
}

pub(super) fn design(value: Value) -> Result<Design> {
    let json: DesignFields = value.fields()?;
    if [json.lines, json.time, json.dig].into_iter().flatten().count() > 1 {
        return Err(ReadError(format!("{value} may have only one of lines, time and dig")));
    }
    designed(&json).map_err(|cause| inside(value, &cause))
}

fn designed(json: &DesignFields) -> Result<Design> {
    let mut design = Design::default();
    let rows = |value: Value| value.within(1..=10_000).map(u32::from);
    let time = |value: Value| value.number(1000..=Replay::LATEST.into()).map(|ms| ms as i32);
    read!(design.name, json.name, name);
    read!(design.goal, json.lines, |value| rows(value).map(Goal::Lines));
    read!(design.goal, json.time, |value| time(value).map(Goal::Time));
    read!(design.goal, json.dig, |value| rows(value).map(Goal::Garbage));
    read!(design.levels, json.levels, Value::flag);
    read!(design.falling, json.falling, Value::flag);
    read!(design.garbage_every, json.garbage_every, some_within(Design::GARBAGE_EVERY));
    read!(design.walls, json.walls, Value::flag);
    read!(design.fade, json.fade, some_within(Design::FADE));
    Ok(design)
}

pub(super) fn name(value: Value) -> Result<String> {
    let (text, most) = (value.string()?, Design::LONGEST_NAME);
    let name = text.trim();
    if name.chars().count() > most || name.contains(char::is_control) {
        return Err(value.refused(&format!("one line of up to {most} characters")));
    }
    Ok(name.into())
}

fn some_of<T: Copy>(all: &[T], word: fn(T) -> &'static str) -> impl Fn(Value) -> Result<Option<T>> {
    move |value| value.one_of(all, word).map(Some)
}

fn some_within(range: RangeInclusive<u16>) -> impl FnOnce(Value) -> Result<Option<u16>> {
    move |value| value.within(range).map(Some)
}

pub(super) fn inside(object: Value, cause: &ReadError) -> ReadError {
    ReadError(format!("{object}.{cause}"))
}
