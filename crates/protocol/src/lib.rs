//! Internal to Fourfall: what a client and a server say to each other, and the client's half of
//! the conversation. Nothing here has a socket or a clock. `docs/server.md` has the design.

mod board;
mod caller;
mod code;
mod guest;
mod ladder;
mod listing;
mod messages;
mod name;
mod options;
pub mod pages;
mod side;
mod wire;

pub use board::Board;
pub use caller::Caller;
pub use code::Code;
use fourfall_engine::{Entrant, Ms};
pub use guest::{Guest, Heard, Mirror};
pub use ladder::{
    Change, FromLadder, Greeting, Placing, Player, Rating, Refusal, RunSoFar, ToLadder, Unranked,
};
pub use listing::Listing;
pub use messages::{
    Aim, Batch, Ending, Finish, Join, Key, Lineup, Member, MemberId, Order, Phrase, Progress,
    Reason, Role, RoomView, Seat, ToClient, ToServer, Verdict,
};
pub use name::{BadName, Name};
pub use options::{BadOptions, Options};
pub use side::{Entry, Incoming, Side, round_seen_from};
pub use wire::{VERSION, decode, decode_bundle, encode};

/// Ms on a clock that only goes forwards, from any start. Client and server each have their own.
pub type Clock = i64;

/// The most players in a room, bots included.
pub const MOST_PLAYERS: usize = Entrant::MOST;
/// The most members of a room, spectators included.
pub const MOST_MEMBERS: usize = 500;
/// The most garbage rows that a player can be given to start with.
pub const HIGHEST_HANDICAP: u8 = 10;
/// The largest message that a client may send, in bytes.
pub const LARGEST_FROM_CLIENT: usize = 8 << 10;
/// The most entries in one batch from a client.
pub const LARGEST_BATCH: usize = 256;
/// A round's time starts at minus this.
pub const COUNTDOWN: Ms = 3000;
/// A round that lasts so long is over, and those still playing are placed as they stand.
pub const LONGEST_ROUND: Ms = 30 * 60 * 1000;
/// A stream is sent this often, and at once when it has an attack or its end in it.
pub const BATCH_EVERY: Clock = 200;
/// A run that lasts so long counts as it then stands.
pub const LONGEST_RUN: Ms = 60 * 60 * 1000;
/// A run for points needs so many lines to be ranked, which no keys meant for other pieces clear.
pub const FEWEST_LINES: u32 = 10;
/// Both players have so long to join a rated match's room.
pub const CONFIRM_WITHIN: Clock = 20_000;
/// A code that adds a device works once, within so many minutes.
pub const DEVICE_CODE_MINUTES: u8 = 10;
