//! A guest's socket, which is opened again if it drops.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Error, Result, anyhow, bail};
use fourfall_protocol::{Clock, Code, Guest, Heard, Reason, ToServer, VERSION, decode, encode};

use crate::socket::{News, Socket};

/// How long one [`Line::talk`] waits to hear anything.
const LISTEN_FOR: Duration = Duration::from_millis(4);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// By then the room has let the guest go.
const TRY_FOR: Duration = Duration::from_secs(30);

pub struct Line {
    pub guest: Guest,
    /// With no slash at its end.
    site: String,
    socket: Socket,
    /// It gets something whenever the socket has news.
    bell: Receiver<()>,
    is_open: bool,
    started: Instant,
    /// When it last stopped being open.
    dropped: Instant,
}

impl Line {
    /// With no `room`, the server makes one.
    pub fn open(site: &str, room: Option<Code>, guest: Guest) -> Result<Self> {
        let site = site.trim().trim_end_matches("index.html").trim_end_matches('/').to_owned();
        let ((socket, bell), now) = (connect(&site, room)?, Instant::now());
        Ok(Self { guest, site, socket, bell, is_open: false, started: now, dropped: now })
    }

    pub fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }

    pub fn link(&self) -> String {
        let code = self.guest.code().map(|code| code.to_string());
        format!("{}/#room={}", self.site, code.unwrap_or_default())
    }

    /// Says what is due, hears a message if one comes soon, and brings the wells up to now.
    pub fn talk(&mut self) -> Result<Option<Heard>> {
        self.send();
        let mut heard = None;
        match self.bell.recv_timeout(LISTEN_FOR).ok().and_then(|()| self.socket.take_news()) {
            Some(News::Opened) => {
                self.is_open = true;
                self.guest.connected();
            }
            Some(News::Received(bytes)) => heard = self.hear(&bytes)?,
            Some(News::Closed(why)) => self.reconnect(&why)?,
            None => {}
        }
        self.guest.advance(self.now());
        Ok(heard)
    }

    /// If it is not heard, the server lets go of the place in a while.
    pub fn leave(mut self) {
        self.guest.say(ToServer::Leave);
        self.send();
        self.socket.close().wait();
    }

    fn send(&mut self) {
        if self.is_open {
            let messages = self.guest.take_messages(self.now());
            messages.iter().for_each(|message| self.socket.send(encode(message)));
        }
    }

    fn hear(&mut self, bytes: &[u8]) -> Result<Option<Heard>> {
        match decode(bytes).and_then(|message| self.guest.hear(self.now(), message)) {
            Ok(heard) => Ok(Some(heard)),
            Err(reason) => Err(anyhow!(explained(reason))),
        }
    }

    fn reconnect(&mut self, why: &Error) -> Result<()> {
        let Some(room) = self.guest.code() else {
            bail!("no Fourfall server answers at {} ({why})", self.site)
        };
        if std::mem::take(&mut self.is_open) {
            self.dropped = Instant::now();
        } else if self.dropped.elapsed() > TRY_FOR {
            bail!("the server is gone");
        }
        thread::sleep(RETRY_AFTER);
        (self.socket, self.bell) = connect(&self.site, Some(room))?;
        Ok(())
    }
}

fn connect(site: &str, room: Option<Code>) -> Result<(Socket, Receiver<()>)> {
    let address = match site.split_once("://") {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => format!("ws://{rest}"),
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("https") => format!("wss://{rest}"),
        _ => bail!("a server's address begins with http:// or https://"),
    };
    let query = room.map(|code| format!("?room={code}")).unwrap_or_default();
    let (ring, bell) = mpsc::channel();
    Ok((Socket::open(format!("{address}/socket{query}"), move || _ = ring.send(())), bell))
}

const fn explained(reason: Reason) -> &'static str {
    match reason {
        Reason::OtherVersion { theirs } if theirs > VERSION => {
            "the server is newer than this Fourfall"
        }
        Reason::OtherVersion { .. } => "the server is older than this Fourfall",
        Reason::NoSuchRoom => "there is no such room, or it has closed",
        Reason::RoomIsFull => "the room is full",
        Reason::Removed => "the host removed you from the room",
        Reason::JoinedElsewhere | Reason::Left => "you are no longer in the room",
        Reason::TooManyConnections => "the server has too many connections from this address",
        Reason::TooManyRooms => "this address has made too many rooms, so try again in a minute",
        Reason::NotConfirmed => "the room's rated match was not accepted",
        Reason::Stopping => "the server is stopping",
        Reason::Unavailable => "a part of the server is down",
        Reason::TooSlow => "the connection was too slow",
        Reason::AheadOfTheClock => "this computer's clock ran ahead of the server's",
        Reason::TooManyInputs | Reason::TooManyMessages | Reason::TooLarge => {
            "more was sent than the server allows"
        }
        Reason::Malformed | Reason::Disorder | Reason::NotYourSeat => {
            "the server and this Fourfall did not understand each other"
        }
    }
}
