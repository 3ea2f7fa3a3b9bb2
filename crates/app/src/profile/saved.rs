//! Saved items have types of their own, so that no change to a live type can break a save. Each
//! kind of item is written in its newest version, and read in any.

mod convert;
pub mod draft;
mod migrate;
pub mod v1;
pub mod v2;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use fourfall_engine::{ReadError, Replay};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{Digest, Record};

/// The newest version of one kind of item.
pub trait Item: Serialize + DeserializeOwned {
    /// What its keys begin with.
    const PREFIX: &str;
    const VERSION: u32;

    fn from_older(_version: u32, _data: &RawValue) -> Result<Self, Unreadable> {
        Err(Unreadable::Damaged)
    }

    fn key(id: &str) -> String {
        format!("{}{id}", Self::PREFIX)
    }

    fn to_text(&self) -> String {
        let envelope = Envelope { version: Self::VERSION, data: Some(self) };
        serde_json::to_string(&envelope).expect("saved types are plain data")
    }

    fn from_text(text: &str) -> Result<Self, Unreadable> {
        let envelope: Envelope<&RawValue> =
            serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        match envelope {
            Envelope { version, .. } if version > Self::VERSION => Err(Unreadable::Newer),
            Envelope { data: None, .. } => Err(Unreadable::Damaged),
            Envelope { version, data: Some(data) } if version == Self::VERSION => {
                Ok(serde_json::from_str(data.get())?)
            }
            Envelope { version, data: Some(data) } => Self::from_older(version, data),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: Option<T>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
    /// Its key is not one of ours.
    Foreign,
    Replay(ReadError),
}

impl From<serde_json::Error> for Unreadable {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl Item for v1::Settings {
    const PREFIX: &str = "settings";
    const VERSION: u32 = 1;
}

impl Item for v2::Record {
    const PREFIX: &str = "record-";
    const VERSION: u32 = 2;

    fn from_older(_: u32, data: &RawValue) -> Result<Self, Unreadable> {
        Ok(migrate::record(serde_json::from_str(data.get())?))
    }
}

impl Item for v1::Link {
    const PREFIX: &str = "replay-";
    const VERSION: u32 = 1;
}

impl Item for v2::Slot {
    const PREFIX: &str = "playing-";
    const VERSION: u32 = 2;

    fn from_older(_: u32, data: &RawValue) -> Result<Self, Unreadable> {
        migrate::game(serde_json::from_str(data.get())?).map(Self::Playing)
    }
}

impl Item for v2::Review {
    const PREFIX: &str = "review-";
    const VERSION: u32 = 2;

    fn from_older(_: u32, data: &RawValue) -> Result<Self, Unreadable> {
        migrate::review(serde_json::from_str(data.get())?)
    }
}

impl Item for v2::Custom {
    const PREFIX: &str = "custom-";
    const VERSION: u32 = 2;
}

impl Item for v2::Chosen {
    const PREFIX: &str = "chosen";
    const VERSION: u32 = 2;
}

impl Item for v2::Visitor {
    const PREFIX: &str = "online";
    const VERSION: u32 = 2;
}

impl Item for v2::Pass {
    const PREFIX: &str = "player-";
    const VERSION: u32 = 2;
}

impl Item for v2::Ended {
    const PREFIX: &str = "ended-";
    const VERSION: u32 = 2;
}

impl Item for v2::Damaged {
    const PREFIX: &str = "damaged-";
    const VERSION: u32 = 2;
}

impl Item for v2::Totals {
    const PREFIX: &str = "totals";
    const VERSION: u32 = 2;
}

impl Item for v2::Digest {
    const PREFIX: &str = "digest/";
    const VERSION: u32 = 2;
}

impl v2::Damaged {
    /// It is named after what it holds, so that it is kept once however often it is found.
    pub fn own_key(&self) -> String {
        Self::key(&format!("{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(self)))
    }
}

pub fn record(id: &str, text: &str) -> Result<Record, Unreadable> {
    (id.into(), v2::Record::from_text(text)?).try_into()
}

pub fn replay(text: &str) -> Result<Replay, Unreadable> {
    Replay::read(&v1::Link::from_text(text)?.0).map_err(Unreadable::Replay)
}

pub fn digest(text: &str) -> Result<Digest, Unreadable> {
    v2::Digest::from_text(text)?.try_into()
}
