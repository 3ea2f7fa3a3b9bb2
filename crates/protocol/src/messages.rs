//! Every message. They are internal: any change is allowed, if it raises [`VERSION`](crate::VERSION).

use std::{fmt, net::SocketAddr};

use fourfall_engine::{Handling, Ms, Setup};
use serde::{Deserialize, Serialize};

use crate::{
    Change, Code, Entry, FromLadder, Incoming, LARGEST_BATCH, Name, Options, Rating, ToLadder,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message on every connection.
    Join(Join),
    Rename(Name),
    /// To play or to watch, from the next match on.
    Take(Role),
    Say(Phrase),
    Aim {
        seat: u8,
        aim: Aim,
    },
    Play(Batch),
    /// Only the host's count.
    Order(Order),
    /// For good, unlike a dropped connection.
    Leave,
    /// In place of what `Join` said, from the next round on.
    Handle(#[serde(with = "crate::wire::handling")] Handling),
    /// It is answered with `Pong`. A page cannot see its socket's own pings.
    Ping,
    /// To a booth, which otherwise takes only `Play`, `Ping` and `Leave`.
    Ladder(ToLadder),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    /// Before anything else about the room, on every connection.
    InRoom(Code),
    Welcome(MemberId),
    /// All of it, whenever any of it changes.
    Room(RoomView),
    /// As a round begins, and on joining one. Then each seat's `Played` follows, even if empty.
    Began(Lineup),
    Played(Batch),
    /// For one of this client's seats, to put in its stream. After a join, those that the server
    /// has not seen there come again.
    Attack {
        seat: u8,
        incoming: Incoming,
    },
    /// The seat's stream ends where the server has it.
    Forfeit {
        seat: u8,
    },
    Ended(Ending),
    Said(MemberId, Phrase),
    Pong,
    /// The last message on a connection.
    Closed(Reason),
    /// For a client on the server's own computer: where others on its network can reach it.
    OutsideAddress(SocketAddr),
    Ladder(FromLadder),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Join {
    pub key: Key,
    pub name: Name,
    #[serde(with = "crate::wire::handling")]
    pub handling: Handling,
    /// What need not be sent again.
    pub progress: Option<Progress>,
    /// The device's key to this server's ladder, which seats a player in their rated match, and
    /// lets them delete any round.
    pub player: Option<Key>,
}

/// A random secret, by which a member who comes back is known. No other member is told it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub [u8; 16]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub round: u32,
    /// How many entries of each seat the client has.
    pub entries: Vec<u32>,
}

/// More of a seat's stream.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub round: u32,
    pub seat: u8,
    /// The number of entries before these.
    pub from: u32,
    pub entries: Vec<Entry>,
    /// No later entry is earlier than this.
    pub up_to: Ms,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Set(Options),
    AddBot {
        level: u8,
        name: Name,
    },
    /// So many garbage rows to start each round with.
    Handicap {
        member: MemberId,
        rows: u8,
    },
    /// Puts anyone, bots included, in a team or among the spectators.
    Give {
        member: MemberId,
        role: Role,
    },
    Remove(MemberId),
    Start,
    /// Gives a bot another level, and the name that goes with it.
    Retrain {
        member: MemberId,
        level: u8,
        name: Name,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Alone,
    InTeam(u8),
    Spectator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub host: MemberId,
    pub options: Options,
    /// In the order that they came.
    pub members: Vec<Member>,
    /// From a match's first round to its last, with the rests between.
    pub is_in_match: bool,
    /// It plays one match, as soon as both its players are in, and obeys no host.
    pub is_rated: bool,
    pub verdict: Option<Verdict>,
}

/// What became of a rated match, or of a round that went wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Counted {
        winner: MemberId,
        changes: [(MemberId, Change); 2],
    },
    /// The server failed, or neither played. No rating has moved.
    Void,
    /// The database did not say whether it had kept the result. A booth can be asked.
    Unsure,
    /// The last round is not on the server, though its players have it.
    NotKept,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    pub role: Role,
    /// A bot's level.
    pub bot: Option<u8>,
    pub handicap: u8,
    /// Rounds won in this match, or in the last.
    pub wins: u8,
    pub is_connected: bool,
    /// As a rated match began.
    pub rating: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    /// Counted through the life of the room.
    pub round: u32,
    /// The round's time as this was sent.
    pub time: Ms,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub member: MemberId,
    pub name: Name,
    pub role: Role,
    pub bot: Option<u8>,
    /// Who sends its stream: the member itself or, for a bot, the host as the round began.
    pub owner: MemberId,
    #[serde(with = "crate::wire::setup")]
    pub setup: Setup,
}

/// Where a seat's attacks go. When nobody fits, they go to an opponent at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    Random,
    LastAttacker,
    NearestTheTop,
    Seat(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub round: u32,
    /// What the server keeps its replay under.
    pub game: Code,
    /// By seat.
    pub finishes: Vec<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// One more than the number of teams that did better. A player with no team is one too.
    pub place: u8,
    /// The part of its stream that counts: so many entries, up to and including `end`.
    pub entries: u32,
    pub end: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    Hello,
    Ready,
    OneMoment,
    GoodLuck,
    Nice,
    Wow,
    Oops,
    Close,
    GoodGame,
    Again,
    Thanks,
    Goodbye,
}

/// Why a connection ends. Either side may find one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OtherVersion {
        theirs: u8,
    },
    Malformed,
    TooLarge,
    /// A stream goes back in time, skips entries, or has an attack that was not sent.
    Disorder,
    AheadOfTheClock,
    TooManyInputs,
    NotYourSeat,
    TooManyMessages,
    /// From one address.
    TooManyConnections,
    TooManyRooms,
    /// It did not take what was sent to it, or said nothing for too long.
    TooSlow,
    NoSuchRoom,
    RoomIsFull,
    Removed,
    /// The same member joined on another connection.
    JoinedElsewhere,
    Left,
    /// A rated match's other player did not come.
    NotConfirmed,
    Stopping,
    /// A part of the server is down. It is worth another try.
    Unavailable,
}

impl ToClient {
    /// A server that cannot serve says the others too, and must not be tried again at once.
    pub const fn shows_service(&self) -> bool {
        !matches!(self, Self::InRoom(_) | Self::OutsideAddress(_) | Self::Closed(_))
    }
}

impl Role {
    /// Whether any two of these players are against each other.
    pub fn are_opposed(roles: impl IntoIterator<Item = Self>) -> bool {
        let mut roles = roles.into_iter();
        let first = roles.next();
        roles.any(|role| role == Self::Alone || Some(role) != first)
    }
}

impl Batch {
    /// After a long gap there is more to send than one batch may hold.
    pub(crate) fn in_parts(mut self) -> Vec<Self> {
        let mut parts = Vec::new();
        while self.entries.len() > LARGEST_BATCH {
            let entries: Vec<Entry> = self.entries.drain(..LARGEST_BATCH).collect();
            parts.push(Self { up_to: entries[LARGEST_BATCH - 1].at(), entries, ..self });
            self.from += LARGEST_BATCH as u32;
        }
        parts.push(self);
        parts
    }
}

/// So that it cannot reach a log.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(…)")
    }
}
