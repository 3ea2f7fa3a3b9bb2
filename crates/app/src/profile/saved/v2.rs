//! Version 2 of saved items. Settings and replays are still at version 1.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::v1::{Challenge, Match, Opener};

/// `playing-ID`. A game ends by one write here, and is then moved to the archive.
#[derive(Debug, Serialize, Deserialize)]
pub enum Slot {
    Playing(Game),
    Recorded { record: Record, link: String },
    Unrecorded,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub link: String,
    /// These three are for the menu, which would otherwise have to play the link.
    pub mode: String,
    pub pieces: u32,
    /// A custom game's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// In ms since 1970. A game from version 1 has none.
    pub saved: Option<i64>,
    /// Whether the player was in it, and so comes back to it.
    pub is_open: bool,
    pub ranked: bool,
    pub keeps_seed: bool,
    pub known_seed: bool,
    /// Zen: all that came before the link.
    pub earlier: Earlier,
    pub versus: Option<Match>,
    pub task: Task,
    /// The link of the replay that is being raced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Earlier {
    pub time: u32,
    pub pieces: u32,
    pub lines: u32,
    pub keys: u32,
    pub attack: u32,
    pub faults: u32,
    /// Of 1, 2, 3 and 4 rows.
    pub clears: [u32; 4],
    pub t_spins: u32,
    pub minis: u32,
    pub back_to_backs: u32,
    pub emptied: u32,
    pub longest_combo: u32,
}

/// `record-ID`
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub mode: String,
    pub goal: u32,
    /// A custom game's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub seed: u32,
    pub known_seed: bool,
    /// When it ended, in ms since 1970.
    pub date: i64,
    pub won: bool,
    pub other_won: bool,
    pub time: i32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    #[serde(default)]
    pub longest_combo: u32,
    pub splits: Vec<i32>,
    /// The level of the bot that it was against, or 0.
    pub bot: u8,
    /// The rule set that was chosen, unless it was the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// Master's, with the level that was reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<(String, u32)>,
    /// With this, the mode and goal above are those of the table of rooms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
    /// The habit to work on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<String>,
    /// The rate of each habit that the game could show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub habits: Vec<(String, u32)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Round {
    pub mode: String,
    pub place: u8,
    pub players: u8,
    pub met: Vec<String>,
}

/// `custom-ID`: a custom game that the player has saved.
#[derive(Debug, Serialize, Deserialize)]
pub struct Custom {
    pub link: String,
    /// When it last changed, in ms since 1970.
    pub date: i64,
}

/// `chosen`: the custom game that was last played, saved or not.
#[derive(Debug, Serialize, Deserialize)]
pub struct Chosen {
    pub link: String,
}

/// `online`. Either field is empty until it is first needed.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Visitor {
    pub name: String,
    /// The last that was used, where the player has a choice.
    pub server: String,
}

/// `player-NUMBER`. It has no `Debug`, so that its key cannot reach a log.
#[derive(Serialize, Deserialize)]
pub struct Pass {
    pub server: String,
    pub key: [u8; 16],
    /// As the server last gave it.
    pub name: String,
}

/// `ended-ID`: a game that ended with no record.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ended {}

/// `damaged-HASH`: an item that could not be read, as it was found.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Damaged {
    pub key: String,
    pub text: String,
}

/// `totals`, in the archive.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Totals {
    /// How many commits there have been.
    pub revision: u64,
    /// Mistakes that are not retired, and the end of the rest of each that has one.
    pub to_solve: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rests: Vec<i64>,
}

/// `digest/MODE-GOAL` or `digest/MODE-GOAL-league`, in the archive. Each record has its id.
#[derive(Debug, Serialize, Deserialize)]
pub struct Digest {
    pub mode: String,
    pub goal: u32,
    #[serde(default)]
    pub is_league: bool,
    pub games: u64,
    pub best: Vec<(String, Record)>,
    pub best_on_known_seeds: Vec<(String, Record)>,
    pub by_seed: Vec<(String, Record)>,
    pub latest: Vec<(String, Record)>,
    pub earlier_best: Option<i64>,
    pub rounds: BTreeMap<u8, (u64, u64)>,
    pub reviewed: Vec<Reviewed>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reviewed {
    /// Of its game.
    pub date: i64,
    pub accuracy: u8,
    pub kinds: BTreeMap<ReasonKind, u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    Free,
    Retry { cost: Option<u32>, stakes: Stakes, comeback: Option<Comeback> },
    Exercise(Exercise),
    // These two come only from version 1.
    Finesse,
    Drill(Challenge),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    pub goal: Goal,
    pub pieces: u8,
    /// A lesson's id, and its step from 0.
    pub lesson: Option<(String, usize)>,
    pub is_outlined: bool,
    /// A bit for each piece.
    pub slips: u32,
    pub is_counted: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Goal {
    TSpin,
    Dig,
    PerfectClear,
    Opener { opener: Opener, is_mirrored: bool, is_whole: bool },
    Clean,
    Flat,
    Quad,
    Combo,
    Cancel,
    Finesse,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comeback {
    pub review: String,
    pub index: usize,
    pub reason: Reason,
    pub is_unaided: bool,
    #[serde(default)]
    pub streak: u8,
}

/// `review-ID`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub accuracy: u8,
    /// How many mistakes there were of each kind.
    pub kinds: BTreeMap<ReasonKind, u32>,
    /// The worst of them.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The position, as a game of Practice.
    pub link: String,
    pub reason: Reason,
    pub cost: u32,
    pub stakes: Stakes,
    /// When it was last set, in ms since 1970.
    pub seen: i64,
    /// Then it is retired.
    pub solved: bool,
    /// How many times running it has been solved unaided.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub streak: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rests_until: Option<i64>,
}

const fn is_zero(count: &u8) -> bool {
    *count == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub kind: ReasonKind,
    /// Rows, holes or pieces, or 0 for a kind that has no number.
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ReasonKind {
    MissedSpin,
    MissedQuad,
    CoveredWell,
    LeftHoles,
    CoveredGarbage,
    NeedsIs,
    StackedHigher,
    BrokeCombo,
    ToppedOut,
    BlockedEntry,
    MissedFinish,
    MissedPerfectClear,
    SpoiltSlot,
    MissedTuck,
    SealedOverhang,
    BuriedHole,
    MissedDig,
    MissedClear,
    RoughStack,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stakes {
    pub aim: Aim,
    pub incoming: u8,
    pub to_go: Option<u8>,
    /// The level at which pieces fell, if they did.
    pub falling: Option<u32>,
    /// Without one, the player is taken to be practised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub spins: bool,
    pub twists: bool,
    /// Between keys, in ms.
    pub gap: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Survive,
    Score,
    Sprint,
    Dig,
    Attack,
    Retro,
    Master,
    Combo,
}
