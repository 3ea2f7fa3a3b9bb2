//! A client's half of the conversation with a room. It outlives any one connection.

mod mirror;

use std::{mem, net::SocketAddr};

use fourfall_engine::{Event, Handling, Input, Ms};
pub use mirror::Mirror;

use crate::{Clock, Code, Join, Key, MemberId, Name, Phrase, Reason, RoomView, ToClient, ToServer};

#[derive(Clone, Debug)]
pub struct Guest {
    key: Key,
    /// Its key to the ladder, if it has one on this server.
    pub player: Option<Key>,
    name: Name,
    handling: Handling,
    code: Option<Code>,
    outside_address: Option<SocketAddr>,
    id: Option<MemberId>,
    room: Option<RoomView>,
    /// The round under way, or the last one.
    round: Option<Mirror>,
    /// What to say, other than its seats' streams.
    outbox: Vec<ToServer>,
}

/// What a message means for whoever shows the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// Only what [`Guest::room`] and [`Guest::round`] show has changed.
    Nothing,
    RoundBegan,
    /// This happened in one of the guest's own seats, as it was brought up to now.
    Played(usize, Vec<(Ms, Event)>),
    RoundEnded,
    Said(MemberId, Phrase),
    Pong,
}

impl Guest {
    /// With the `key` that it had before a reload, it carries on where the server has it.
    pub const fn new(key: Key, name: Name, handling: Handling) -> Self {
        Self {
            key,
            player: None,
            name,
            handling,
            code: None,
            outside_address: None,
            id: None,
            room: None,
            round: None,
            outbox: Vec::new(),
        }
    }

    pub const fn code(&self) -> Option<Code> {
        self.code
    }

    /// What a link should have in place of a loopback address, if others can reach the server.
    pub const fn outside_address(&self) -> Option<SocketAddr> {
        self.outside_address
    }

    pub const fn id(&self) -> Option<MemberId> {
        self.id
    }

    pub const fn room(&self) -> Option<&RoomView> {
        self.room.as_ref()
    }

    pub const fn round(&self) -> Option<&Mirror> {
        self.round.as_ref()
    }

    /// A new connection is open. Whatever the last one may have lost is sent again.
    pub fn connected(&mut self) {
        let progress = self.round.as_mut().map(Mirror::start_over);
        let (key, name, handling) = (self.key, self.name.clone(), self.handling);
        self.outbox =
            vec![ToServer::Join(Join { key, name, handling, progress, player: self.player })];
    }

    pub fn say(&mut self, message: ToServer) {
        match &message {
            ToServer::Rename(name) => self.name = name.clone(),
            ToServer::Handle(handling) if *handling == self.handling => return,
            ToServer::Handle(handling) => self.handling = *handling,
            _ => {}
        }
        self.outbox.push(message);
    }

    /// Plays an input in one of its own seats, at once.
    pub fn input(&mut self, now: Clock, seat: usize, input: Input) -> Vec<(Ms, Event)> {
        self.round.as_mut().map(|round| round.input(now, seat, input)).unwrap_or_default()
    }

    /// Brings every well up to `now`, and gives what happened in each, by seat.
    pub fn advance(&mut self, now: Clock) -> Vec<Vec<(Ms, Event)>> {
        self.round.as_mut().map(|round| round.advance(now)).unwrap_or_default()
    }

    /// The same, for one well.
    pub fn advance_seat(&mut self, now: Clock, seat: usize) -> Vec<(Ms, Event)> {
        self.round.as_mut().map(|round| round.advance_seat(now, seat)).unwrap_or_default()
    }

    /// What should be sent now, on an open connection.
    pub fn take_messages(&mut self, now: Clock) -> Vec<ToServer> {
        let mut messages = mem::take(&mut self.outbox);
        if let Some(round) = &mut self.round {
            messages.extend(round.take_batches(now).into_iter().map(ToServer::Play));
        }
        messages
    }

    /// An error is why the server closed the connection, or why the client must.
    pub fn hear(&mut self, now: Clock, message: ToClient) -> Result<Heard, Reason> {
        match (message, &mut self.round) {
            (ToClient::Closed(reason), _) => return Err(reason),
            (ToClient::Said(member, phrase), _) => return Ok(Heard::Said(member, phrase)),
            (ToClient::Pong, _) => return Ok(Heard::Pong),
            (ToClient::InRoom(code), _) => self.code = Some(code),
            (ToClient::OutsideAddress(address), _) => self.outside_address = Some(address),
            (ToClient::Welcome(id), _) => self.id = Some(id),
            (ToClient::Room(room), round) => {
                // Its end was missed, in a gap that lasted into another round.
                round.take_if(|round| !room.is_in_match && round.ending().is_none());
                self.room = Some(room);
            }
            (ToClient::Began(lineup), Some(round)) if lineup.round == round.number() => {
                round.set_clock(now, lineup.time);
            }
            (ToClient::Began(lineup), round) => {
                *round = Some(Mirror::new(now, lineup, self.id.ok_or(Reason::Disorder)?)?);
                return Ok(Heard::RoundBegan);
            }
            (ToClient::Played(batch), Some(round)) => {
                if let Some(events) = round.take(now, &batch)? {
                    return Ok(Heard::Played(batch.seat.into(), events));
                }
            }
            (ToClient::Attack { seat, incoming }, Some(round)) => {
                return Ok(Heard::Played(seat.into(), round.hear(now, seat.into(), incoming)?));
            }
            (ToClient::Forfeit { seat }, Some(round)) => round.forfeit(seat.into())?,
            (ToClient::Ended(_), Some(round)) if round.ending().is_some() => {}
            (ToClient::Ended(ending), Some(round)) => {
                round.end(ending)?;
                return Ok(Heard::RoundEnded);
            }
            (ToClient::Ladder(_), _) | (_, None) => return Err(Reason::Disorder),
        }
        Ok(Heard::Nothing)
    }
}
