//! The messages of a booth: one player's own line to the ladder. A run's stream travels as a
//! room's does, in batches, whose `round` is the run's number.

use fourfall_engine::{Ms, Setup};
use serde::{Deserialize, Serialize};

use crate::{Board, Code, Key, Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToLadder {
    /// The first message on every connection.
    Greet(Greeting),
    Rename(Name),
    AskForDeviceCode,
    /// All that the server holds of the player.
    Delete,
    /// Whether to look for a rated match.
    Queue(bool),
    /// Whether the rated match in this room counted.
    AskAbout(Code),
    /// Any earlier run is given up. The server chooses the seed.
    Begin {
        run: u32,
        board: Board,
        #[serde(with = "crate::wire::setup")]
        game: Box<Setup>,
        /// What is left of it.
        countdown: u16,
    },
    Withdraw {
        run: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Greeting {
    Back(Key),
    /// If the name is taken, a number is put after it.
    New(Name),
    /// With a code from one of the player's other devices.
    NewDevice(Code),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromLadder {
    /// For this device to keep, and to show to this server alone.
    Key(Key),
    /// In answer to a greeting, a new name, or a question about a match.
    You(Player),
    /// After a greeting: what the booth has of the last run, by its number.
    Resumed(Option<(u32, RunSoFar)>),
    Refused(Refusal),
    DeviceCode(Code),
    Deleted,
    /// The player is out of the queue. Joining the room in time confirms the match.
    Paired {
        room: Code,
        opponent: Player,
    },
    /// With no `change`, it has not counted.
    Counted {
        room: Code,
        change: Option<Change>,
    },
    Seed {
        run: u32,
        seed: u32,
    },
    Judged {
        run: u32,
        judgement: Result<Placing, Unranked>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i16,
    pub is_provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub before: i16,
    pub after: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunSoFar {
    Inputs(u32),
    Judged(Result<Placing, Unranked>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub game: Code,
    /// Of the player's best, which may be an earlier run. The daily race's is among today's.
    pub rank: u32,
    pub is_best: bool,
    /// The daily race has no week.
    pub rank_this_week: Option<u32>,
    /// To its time, or in Ultra taken from it, if its end came late: the server can vouch for no more.
    pub added: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The player has been deleted, perhaps from another device.
    UnknownKey,
    /// It is wrong, used or too old.
    UnknownCode,
    NameIsTaken,
    Banned,
    /// From one address.
    TooManyPlayers,
    /// The database did not answer. It is worth another try.
    Trouble,
}

/// Why a run is on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unranked {
    NotStandard,
    /// It did not reach its goal.
    Unfinished,
    /// It cleared fewer than [`FEWEST_LINES`](crate::FEWEST_LINES).
    TooShort,
    /// More pieces or keys than a person could manage, or ahead of the clock.
    TooFast,
    /// Its inputs did not come as they were played.
    Late,
    /// Its stream went back in time, or skipped.
    Disorder,
    /// The same game has been sent before.
    Copy,
    Banned,
    /// The server no longer has it, or could not keep it.
    Lost,
    /// The database did not say whether it had kept it.
    Unsure,
    /// Its player was deleted on another device.
    Deleted,
}
