//! The JSON of a file, in the layouts of 2022 and of 2024 on, as one kind of recorded game.

use std::{borrow::Cow, collections::BTreeSet};

use fourfall_engine::{Button, Ms};
use serde::Deserialize;
use serde_json::{Map, Value, value::RawValue};

use super::options::Engine;
use crate::Error;

pub struct File {
    pub is_match: bool,
    /// None is empty, and there is at least one.
    pub rounds: Vec<Vec<Recorded>>,
}

pub struct Recorded {
    pub player: String,
    pub engine: Engine,
    pub options: Map<String, Value>,
    /// By frame, in order.
    pub events: Vec<(u32, Event)>,
    /// How many are played.
    pub frames: u32,
    /// Its pieces and lines.
    pub totals: Option<(u32, u32)>,
    pub final_time: Option<Ms>,
    pub has_won: bool,
}

pub enum Event {
    /// With the part of the frame that has gone by.
    Key(f64, Stroke),
    Attack(Attack),
    /// The attack with this id is sure to come.
    Confirmed(u64),
    /// The games that our attacks now go to.
    Targets(Vec<u64>),
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Down(Button),
    /// It has been down since before the start.
    Held(Button),
    Up(Button),
}

#[derive(Clone, Copy)]
pub struct Attack {
    pub id: u64,
    pub rows: u32,
    /// Engine 15 says where it is.
    pub hole: Option<u8>,
    pub sender: u64,
    /// The last of our own attacks that the sender had seen.
    pub has_seen: u64,
}

#[derive(Deserialize)]
struct Outer<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    replay: Option<&'a RawValue>,
    data: Option<&'a RawValue>,
    user: Option<User>,
    users: Option<Vec<User>>,
}

#[derive(Deserialize)]
struct User {
    username: Option<String>,
}

#[derive(Deserialize)]
struct Match<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<Seat<'a>>>>,
}

#[derive(Deserialize)]
struct Seat<'a> {
    username: Option<String>,
    #[serde(borrow)]
    replay: Option<Stream<'a>>,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: Vec<Stream<'a>>,
}

#[derive(Deserialize)]
struct Stream<'a> {
    #[serde(borrow)]
    events: Vec<Entry<'a>>,
    options: Option<&'a RawValue>,
    results: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    frame: u32,
    #[serde(borrow, rename = "type")]
    kind: Cow<'a, str>,
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Key<'a> {
    #[serde(borrow)]
    key: Cow<'a, str>,
    subframe: Option<f64>,
    hoisted: Option<bool>,
}

/// A real part that is read whole is a few KB.
const LARGEST_PART: usize = 1 << 20;

pub fn read(text: &str) -> Result<File, Error> {
    let outer: Outer = serde_json::from_str(text).map_err(|error| Error::of_json(&error))?;
    if let Some(version) = outer.version.filter(|version| version.get() != "1") {
        return Err(Error::Version(version.get().into(), "TETR.IO's files of version 1"));
    }
    let inner = outer.replay.or(outer.data).ok_or(Error::Unknown)?;
    let seat = |username, stream| Seat { username, replay: Some(stream) };
    let (is_match, rounds): (bool, Vec<Vec<Seat>>) = if inner.get().starts_with('[') {
        let seats = |round: Vec<_>| round.into_iter().map(|stream| seat(None, stream)).collect();
        let rounds: Vec<OldRound> = parsed(inner, "rounds")?;
        (true, rounds.into_iter().map(|round| seats(round.replays)).collect())
    } else if let Match { rounds: Some(rounds) } = parsed(inner, "rounds")? {
        (true, rounds)
    } else {
        let user = outer.user.or(outer.users.and_then(|users| users.into_iter().next()));
        (false, vec![vec![seat(user.and_then(|user| user.username), parsed(inner, "events")?)]])
    };

    let mut file = File { is_match, rounds: Vec::new() };
    for round in rounds {
        // Someone who only watched has a seat, and no events.
        let played = round.into_iter().filter_map(|Seat { username, replay }| {
            Some(recorded(username, &replay.filter(|stream| !stream.events.is_empty())?))
        });
        let games: Vec<Recorded> = played.collect::<Result<_, _>>()?;
        file.rounds.extend((!games.is_empty()).then_some(games));
    }
    if file.rounds.is_empty() { Err(Error::NoGames) } else { Ok(file) }
}

fn recorded(username: Option<String>, stream: &Stream) -> Result<Recorded, Error> {
    let data_of = |kind| {
        let entry = stream.events.iter().find(|entry| entry.kind == kind);
        value(entry.and_then(|entry| entry.data), "events")
    };
    let (first, last) = (data_of("full")?, data_of("end")?);
    let (own_options, results) =
        (value(stream.options, "options")?, value(stream.results, "results")?);
    let options = [&own_options, &first["options"]].into_iter().find_map(Value::as_object);
    let options = options.ok_or(Error::Damaged("options"))?.clone();
    let ending = [&results, &last["export"]].into_iter().find(|it| it["stats"].is_object());
    let ending = ending.unwrap_or(&last);

    let stats = &ending["stats"];
    let total = |name: &str| u32::try_from(stats[name].as_u64()?).ok();
    let named_in_options = || Some(options.get("username")?.as_str()?.to_owned());
    // A game that ends by itself does so during its last frame, and any other just before it.
    let reason = ending["gameoverreason"].as_str().or(last["reason"].as_str());
    let ends_itself = matches!(reason, Some("topout" | "garbagesmash" | "clear" | "topout_clear"));
    let last_frame = stream.events.last().map_or(0, |entry| entry.frame);
    Ok(Recorded {
        player: username.or_else(named_in_options).unwrap_or_default(),
        engine: if own_options.is_object() { Engine::Of2024 } else { Engine::Of2022 },
        events: events(&stream.events)?,
        frames: last_frame.saturating_add(ends_itself.into()),
        totals: total("piecesplaced").zip(total("lines")),
        final_time: stats["finaltime"].as_f64().map(|time| time as Ms),
        has_won: reason == Some("winner"),
        options,
    })
}

fn events(entries: &[Entry]) -> Result<Vec<(u32, Event)>, Error> {
    if !entries.is_sorted_by_key(|entry| entry.frame) {
        return Err(Error::Damaged("events, which are out of order"));
    }
    let (mut events, mut seen) = (Vec::new(), BTreeSet::new());
    for entry in entries.iter().take_while(|entry| entry.kind != "end") {
        let event = match &*entry.kind {
            "keydown" | "keyup" => key(entry)?,
            "ige" => {
                // The server may send one again.
                let message = value(entry.data, "attacks")?;
                let is_new = message["id"].as_u64().is_none_or(|id| seen.insert(id));
                if is_new { from_server(&message)? } else { None }
            }
            _ => None,
        };
        events.extend(event.map(|event| (entry.frame, event)));
    }
    Ok(events)
}

/// `None` for a key that plays no part, such as the one for chat.
fn key(entry: &Entry) -> Result<Option<Event>, Error> {
    let Key { key, subframe, hoisted } = parsed(entry.data.ok_or(Error::Damaged("keys"))?, "keys")?;
    let button = match &*key {
        "moveLeft" => Button::Left,
        "moveRight" => Button::Right,
        "softDrop" => Button::Soft,
        "hardDrop" => Button::Drop,
        "rotateCW" => Button::Cw,
        "rotateCCW" => Button::Ccw,
        "rotate180" => Button::Flip,
        "hold" => Button::Hold,
        "undo" | "redo" => return Err(Error::Uses(key.into())),
        _ => return Ok(None),
    };
    let stroke = match (&*entry.kind, hoisted) {
        ("keyup", _) => Stroke::Up(button),
        (_, Some(true)) => Stroke::Held(button),
        _ => Stroke::Down(button),
    };
    match subframe.unwrap_or(0.0) {
        subframe @ 0.0..=1.0 => Ok(Some(Event::Key(subframe, stroke))),
        _ => Err(Error::Damaged("keys")),
    }
}

fn from_server(message: &Value) -> Result<Option<Event>, Error> {
    // Engine 15 wraps it once more.
    let message = if message["type"] == "ige" { &message["data"] } else { message };
    let data = &message["data"];
    let number = |name: &str| data[name].as_u64().or(message[name].as_u64());
    let id = || number("cid").ok_or(Error::Damaged("attacks"));
    let kind = message["type"].as_str().ok_or(Error::Damaged("attacks"))?;
    Ok(match (kind, data["type"].as_str()) {
        ("interaction", Some("garbage")) => Some(Event::Attack(Attack {
            id: id()?,
            rows: number("amt").filter(|&rows| rows <= 10_000).ok_or(Error::Damaged("attacks"))?
                as u32,
            hole: number("column").map(|column| (column % 10) as u8),
            sender: number("gameid").unwrap_or(0),
            has_seen: number("ackiid").unwrap_or(0),
        })),
        ("interaction_confirm", Some("garbage")) => Some(Event::Confirmed(id()?)),
        ("target", _) => {
            let targets = data["targets"].as_array().into_iter().flatten();
            Some(Event::Targets(targets.filter_map(Value::as_u64).take(100).collect()))
        }
        (_, Some("targeted")) | ("targeted" | "allow_targeting" | "kev", _) => None,
        ("interaction" | "interaction_confirm", Some(kind)) | (kind, _) => {
            return Err(Error::Uses(format!("the event {kind}")));
        }
    })
}

fn parsed<'a, T: Deserialize<'a>>(raw: &'a RawValue, part: &'static str) -> Result<T, Error> {
    serde_json::from_str(raw.get()).map_err(|_| Error::Damaged(part))
}

/// A part that is missing is null.
fn value(raw: Option<&RawValue>, part: &'static str) -> Result<Value, Error> {
    match raw {
        None => Ok(Value::Null),
        Some(raw) if raw.get().len() > LARGEST_PART => Err(Error::Damaged(part)),
        Some(raw) => parsed(raw, part),
    }
}
