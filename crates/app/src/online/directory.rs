//! A server's list of public rooms, which also shows whether there is a server at all.

use fourfall_engine::Mode;
use fourfall_protocol::{Code, Listing, Name};

use super::Server;
use crate::time::{Clock, Wake};

#[derive(Default)]
pub struct Directory {
    /// Of the list.
    address: String,
    /// The inner `None` means that no server answered.
    answer: Option<Option<Vec<Listed>>>,
    /// There is none while an answer is awaited.
    ask_again_at: Option<Clock>,
}

pub struct Listed {
    pub code: Code,
    pub host: Name,
    pub mode: Mode,
    pub players: u8,
    pub is_playing: bool,
}

const FRESH_FOR: Clock = 5000;
const MOST_SHOWN: usize = 50;

impl Directory {
    /// The address to fetch now, unless the list is fresh.
    pub(super) fn look(&mut self, server: &Server, now: Clock) -> Option<String> {
        let address = format!("{server}/api/rooms");
        if address != self.address {
            *self = Self { address, ask_again_at: Some(now), ..Self::default() };
        }
        self.ask_again_at.take_if(|at| *at <= now).map(|_| self.address.clone())
    }

    /// Asks at the next look, even a server that did not answer.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn rooms(&self) -> Option<&[Listed]> {
        self.answer.as_ref()?.as_deref()
    }

    pub const fn has_no_server(&self) -> bool {
        matches!(self.answer, Some(None))
    }

    pub fn next_wake(&self) -> Wake {
        self.ask_again_at.map_or(Wake::Never, Wake::At)
    }

    pub(super) fn take(&mut self, address: &str, text: Option<&str>, now: Clock) {
        if address == self.address {
            let entries = text.and_then(|text| serde_json::from_str::<Vec<Listing>>(text).ok());
            let rooms =
                entries.map(|it| it.iter().filter_map(Listed::read).take(MOST_SHOWN).collect());
            self.ask_again_at = rooms.is_some().then_some(now + FRESH_FOR);
            self.answer = Some(rooms);
        }
    }
}

impl Listed {
    fn read(listing: &Listing) -> Option<Self> {
        Some(Self {
            code: Code::read(&listing.room)?,
            host: Name::new(&listing.host).ok()?,
            mode: Mode::from_word(&listing.mode)?,
            players: listing.players,
            is_playing: listing.playing,
        })
    }
}
