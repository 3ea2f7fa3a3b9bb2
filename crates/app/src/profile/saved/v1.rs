//! Version 1 of each saved item. It is released, so these types never change.

use serde::{Deserialize, Serialize};

/// `settings`
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Settings {
    /// The word for the mode last chosen.
    pub mode: Option<String>,
    /// Only those that were changed.
    pub values: Vec<(String, u32)>,
    /// The commands whose keys were changed, the latest last.
    pub keys: Vec<(String, Vec<String>)>,
}

/// `record-ID`
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub mode: String,
    pub goal: u32,
    pub seed: u32,
    /// When it ended, in ms since 1970.
    pub date: i64,
    pub won: bool,
    pub time: i32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub splits: Vec<i32>,
    /// The level of the bot that it was against, or 0.
    #[serde(default)]
    pub bot: u8,
}

/// `replay-ID`
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Link(pub String);

/// `playing-ID`
#[derive(Debug, Serialize, Deserialize)]
pub struct Game {
    pub link: String,
    pub ranked: bool,
    pub keeps_seed: bool,
    pub earlier_lines: u32,
    pub versus: Option<Match>,
    /// A [`Task`], as JSON of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    /// The bot's level, or 0 for a person.
    pub opponent: u8,
    pub first_to: u8,
    pub wins: [u8; 2],
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Task {
    Free,
    Finesse,
    Retry { cost: Option<u32>, stakes: Stakes, puzzle: Option<Puzzle> },
    Drill(Challenge),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Puzzle {
    pub review: String,
    pub index: usize,
    /// In English.
    pub reason: String,
    pub is_unaided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stakes {
    pub aim: Aim,
    pub incoming: u8,
    pub to_go: Option<u8>,
    pub fallen: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Survive,
    Score,
    Sprint,
    Dig,
    Attack,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub goal: Goal,
    pub pieces: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Goal {
    TSpin,
    Dig,
    PerfectClear,
    Opener(Opener),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Opener {
    Tki,
    DtCannon,
    PerfectClear,
}

/// `review-ID`
#[derive(Debug, Serialize, Deserialize)]
pub struct Review {
    pub accuracy: u8,
    /// Each kind of mistake, in English, and how many there were.
    pub kinds: Vec<(String, u32)>,
    pub puzzles: Vec<Mistake>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Mistake {
    pub link: String,
    /// In English.
    pub reason: String,
    pub cost: u32,
    pub stakes: Stakes,
    pub seen: i64,
    pub solved: bool,
}
