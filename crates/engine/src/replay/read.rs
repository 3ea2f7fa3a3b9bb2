//! Reads a replay from JSON. Whatever is wrong is refused with its field, position and cause.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{ReadError, Replay, VERSION};
use crate::{Attack, Block, Button, Handling, Input, Kind, Mode, Ms, RuleSet, Setup, Well};

type Result<T> = core::result::Result<T, ReadError>;

/// Declares a JSON object's known fields, each kept as raw text until we know what it should be.
macro_rules! fields {
    ($object:ident: $($field:ident)*) => {
        #[derive(Deserialize)]
        struct $object<'a> {
            $(#[serde(borrow)] $field: Option<&'a RawValue>,)*
        }
    };
}

fields!(ReplayFields: fourfall mode seed level handling board queue hold goal rules dealt combo
    back_to_back garbage opponent inputs end);
fields!(HandlingFields: das arr soft_das soft_arr das_cancel dcd drop_guard);

/// Reads `$object.$field` into `$target` with `$read`, if the field is there and not `null`.
macro_rules! read {
    ($target:expr, $object:ident.$field:ident, $read:expr) => {
        if let Some(raw) = $object.$field {
            $target = $read(Value { name: stringify!($field), index: None, text: raw.get() })?;
        }
    };
}

pub(super) fn replay(text: &str) -> Result<Replay> {
    side(text, true)
}

fn side(text: &str, may_have_opponent: bool) -> Result<Replay> {
    let json: ReplayFields = serde_json::from_str(text).map_err(|error| {
        let cause = if error.is_eof() { "is cut short" } else { "is broken" };
        ReadError(format!("its JSON {cause}: {error}"))
    })?;
    let mut replay = Replay::new(setup(&json)?);
    read!(replay.inputs, json.inputs, inputs);
    replay.end = replay.inputs.last().map_or(0, |&(at, _)| at.max(0));
    read!(replay.end, json.end, |end: Value| end.time(0));
    read!(replay.opponent, json.opponent, |value: Value| match may_have_opponent {
        true => opponent(value).map(Some),
        false => Err(value.refused("left out, since this is an opponent already")),
    });
    check_fields_suit_mode(&replay)?;
    Ok(replay)
}

fn setup(json: &ReplayFields) -> Result<Setup> {
    let (mut version, mut mode) = (None, None);
    read!(version, json.fourfall, |value: Value| value.number(1..=u32::MAX.into()).map(Some));
    match version {
        None => return Err(ReadError::new("it has no \"fourfall\" field, so it is not a replay")),
        Some(version) if version > VERSION.into() => return Err(ReadError::newer(version as u64)),
        Some(_) => {}
    }
    read!(mode, json.mode, |value: Value| value.one_of(Mode::ALL, Mode::word).map(Some));
    let mode = mode.ok_or_else(|| ReadError::new("it has no \"mode\" field"))?;

    let count = |value: Value| value.number(0..=u32::MAX.into()).map(|count| count as u32);
    let mut setup = Setup::new(mode, 0);
    read!(setup.seed, json.seed, count);
    read!(setup.level, json.level, |value: Value| value.number(1..=20).map(|level| level as u8));
    read!(setup.rules, json.rules, |value: Value| value.one_of(RuleSet::ALL, RuleSet::word));
    setup.handling = setup.rule_set().rules().handling();
    read!(setup.handling, json.handling, |value| handling(value, setup.handling));
    read!(setup.board, json.board, board);
    read!(setup.queue, json.queue, pieces);
    read!(setup.hold, json.hold, |value| match pieces(value)?[..] {
        [] => Ok(None),
        [kind] => Ok(Some(kind)),
        _ => Err(value.refused("one piece")),
    });
    read!(setup.goal, json.goal, |value: Value| value.number(1..=10_000).map(|goal| goal as u32));
    read!(setup.dealt, json.dealt, count);
    read!(setup.streak.combo, json.combo, count);
    read!(setup.streak.back_to_back, json.back_to_back, Value::flag);
    read!(setup.garbage, json.garbage, garbage);
    Ok(setup)
}

/// Ignoring a field of another mode would play a different game from the one that was meant.
pub(super) fn check_fields_suit_mode(Replay { setup, opponent, .. }: &Replay) -> Result<()> {
    let usual = Setup::new(setup.mode, 0);
    let fields = [
        ("goal", setup.goal != usual.goal, Mode::Dig),
        ("rules", setup.rules != usual.rules, Mode::Practice),
        ("garbage", !setup.garbage.is_empty(), Mode::Versus),
        ("opponent", opponent.is_some(), Mode::Versus),
    ];
    match fields.iter().find(|&&(_, given, mode)| given && mode != setup.mode) {
        Some((name, _, mode)) => Err(ReadError(format!("{name} is only for {}", mode.word()))),
        None => Ok(()),
    }
}

fn opponent(value: Value) -> Result<Box<Replay>> {
    let replay = side(value.object()?, false);
    replay.map(Box::new).map_err(|cause| ReadError(format!("in opponent, {cause}")))
}

fn handling(value: Value, mut handling: Handling) -> Result<Handling> {
    let json: HandlingFields = serde_json::from_str(value.object()?)
        .map_err(|_| value.refused("an object with each field once"))?;
    let in_handling = |cause| ReadError(format!("handling.{cause}"));
    let time = |value: Value| {
        value.number(0..=Handling::LONGEST.into()).map(|ms| ms as u16).map_err(in_handling)
    };
    read!(handling.das, json.das, time);
    read!(handling.arr, json.arr, time);
    read!(handling.soft_das, json.soft_das, time);
    read!(handling.soft_arr, json.soft_arr, time);
    read!(handling.das_cancel, json.das_cancel, |value: Value| value.flag().map_err(in_handling));
    read!(handling.dcd, json.dcd, time);
    read!(handling.drop_guard, json.drop_guard, time);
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

/// Some JSON, and where it stands in the replay.
#[derive(Clone, Copy)]
struct Value<'a> {
    name: &'static str,
    index: Option<usize>,
    text: &'a str,
}

impl<'a> Value<'a> {
    fn number(self, range: RangeInclusive<i64>) -> Result<i64> {
        // Many programs write the whole number 7 as 7.0.
        let number = self.text.strip_suffix(".0").unwrap_or(self.text).parse().ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.refused(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    fn time(self, earliest: Ms) -> Result<Ms> {
        let at = self.number(earliest.into()..=Replay::LATEST.into()).map_err(|_| {
            let latest = Replay::LATEST;
            self.refused(&format!("a time in whole ms from {earliest} to {latest} (24 hours)"))
        })?;
        Ok(at as Ms)
    }

    fn time_after(self, previous: Option<Ms>, earliest: Ms) -> Result<Ms> {
        let at = self.time(earliest)?;
        match previous.filter(|&previous| at < previous) {
            Some(previous) => Err(self.refused(&format!("in time order, at {previous} or later"))),
            None => Ok(at),
        }
    }

    fn flag(self) -> Result<bool> {
        self.text.parse().map_err(|_| self.refused("true or false"))
    }

    fn string(self) -> Result<String> {
        serde_json::from_str(self.text).map_err(|_| self.refused("text in quotes"))
    }

    fn one_of<T: Copy>(self, all: &[T], word: fn(T) -> &'static str) -> Result<T> {
        let text = self.string()?;
        let found = all.iter().find(|&&choice| word(choice).eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| self.refused(&format!("one of {}", listed(all, word))))
    }

    fn object(self) -> Result<&'a str> {
        self.text.starts_with('{').then_some(self.text).ok_or_else(|| self.refused("an object"))
    }

    fn items(self) -> Option<Vec<&'a RawValue>> {
        serde_json::from_str(self.text).ok()
    }

    fn list(self, most: usize, of: &str) -> Result<impl DoubleEndedIterator<Item = Self>> {
        let items = self.items().ok_or_else(|| self.refused("a list"))?;
        if items.len() > most {
            let count = items.len();
            return Err(ReadError(format!("{self} has {count} {of}, and the limit is {most}")));
        }
        let value = move |(index, raw): (usize, &'a RawValue)| Self {
            index: Some(index),
            text: raw.get(),
            ..self
        };
        Ok(items.into_iter().enumerate().map(value))
    }

    fn parts<const N: usize>(self, form: &str) -> Result<[Self; N]> {
        let parts: Option<[&RawValue; N]> = self.items().and_then(|items| items.try_into().ok());
        Ok(parts.ok_or_else(|| self.refused(form))?.map(|raw| Self { text: raw.get(), ..self }))
    }

    /// The quotation is short and printable, so that a file cannot write to the terminal.
    fn refused(self, wanted: &str) -> ReadError {
        let printable = |c: char| match c {
            ' '..='~' => c,
            '\t' | '\n' | '\r' => ' ',
            _ => '?',
        };
        let quoted: String = self.text.chars().take(40).map(printable).collect();
        let more = if self.text.chars().nth(40).is_some() { "…" } else { "" };
        ReadError(format!("{self} must be {wanted}, not {quoted}{more}"))
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.index.map_or(Ok(()), |index| write!(f, "[{index}]"))
    }
}

fn listed<T: Copy>(all: &[T], word: fn(T) -> &'static str) -> String {
    all.iter().map(|&choice| word(choice)).collect::<Vec<_>>().join(", ")
}
