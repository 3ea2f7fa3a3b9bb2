//! The JSON of `/api/boards` and `/api/players`. It is public, so fields are only ever added.
//! Dates are in seconds since 1970.

use serde::{Deserialize, Serialize};

use crate::Name;

/// In place of a board's word, for the ladder of ratings.
pub const RATINGS: &str = "rating";
pub const ROWS_ON_A_PAGE: u32 = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardPage {
    pub rows: Vec<Row>,
    /// On all its pages.
    pub players: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub rank: u32,
    pub name: Name,
    /// Ms, points, a grade's rank or a rating.
    pub value: i64,
    /// A rating has none.
    pub game: Option<String>,
    pub date: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub master: Option<Mastery>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provisional: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mastery {
    pub grade: String,
    pub level: u32,
    pub time: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerPage {
    pub name: Name,
    pub rating: i16,
    pub provisional: bool,
    /// There is none before the first rated match.
    pub rank: Option<u32>,
    pub wins: u32,
    pub losses: u32,
    /// The latest first, as are the runs.
    pub matches: Vec<Match>,
    pub bests: Vec<Run>,
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub date: i64,
    /// There is none if they have been deleted or banned.
    pub opponent: Option<Name>,
    pub won: bool,
    /// Rounds won, and lost.
    pub score: [u8; 2],
    /// After it.
    pub rating: i16,
    pub games: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub board: String,
    /// Only among the bests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<u32>,
    pub value: i64,
    pub game: String,
    pub date: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub master: Option<Mastery>,
}
