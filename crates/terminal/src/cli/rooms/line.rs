//! A guest's socket, which is opened again if it drops.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Error, Result, anyhow, bail, ensure};
use fourfall_app::{Invitation, Server};
use fourfall_protocol::{Clock, Code, Guest, Reason, ToServer, VERSION, decode_bundle, encode};

use crate::socket::{News, Socket};

/// How long one [`Line::talk`] waits to hear anything.
const LISTEN_FOR: Duration = Duration::from_millis(4);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// By then the room has let the guest go.
const TRY_FOR: Duration = Duration::from_secs(30);

pub struct Line {
    pub guest: Guest,
    server: Server,
    socket: Socket,
    /// It gets something whenever the socket has news.
    bell: Receiver<()>,
    is_open: bool,
    started: Instant,
    /// When it last stopped being open.
    dropped: Instant,
    /// By Ctrl-C or the like.
    is_interrupted: Arc<AtomicBool>,
}

impl Line {
    /// With no `room`, the server makes one.
    pub fn open(server: Server, room: Option<Code>, guest: Guest) -> Result<Self> {
        let is_interrupted = Arc::default();
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        let ((socket, bell), started) = (connect(&server, room), Instant::now());
        let (is_open, dropped) = (false, started);
        Ok(Self { guest, server, socket, bell, is_open, started, dropped, is_interrupted })
    }

    pub fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }

    pub fn link(&self) -> Option<String> {
        let (code, outside) = (self.guest.code()?, self.guest.outside_address());
        Some(Invitation::new(code, &self.server, None, outside).link)
    }

    /// Says what is due, hears a message if one comes soon, and brings the wells up to now.
    pub fn talk(&mut self) -> Result<()> {
        ensure!(!self.is_interrupted.load(Ordering::Relaxed), "it was told to stop");
        self.send();
        match self.bell.recv_timeout(LISTEN_FOR).ok().and_then(|()| self.socket.take_news()) {
            Some(News::Opened) => {
                self.is_open = true;
                self.guest.connected();
            }
            Some(News::Received(bytes)) => self.hear(&bytes)?,
            Some(News::Closed(why)) => self.reconnect(&why)?,
            None => {}
        }
        self.guest.advance(self.now());
        Ok(())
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

    fn hear(&mut self, bytes: &[u8]) -> Result<()> {
        let now = self.now();
        let hear = |message| self.guest.hear(now, message).map(drop);
        let heard = decode_bundle(bytes).and_then(|all| all.into_iter().try_for_each(hear));
        heard.map_err(|reason| anyhow!(explained(reason)))
    }

    fn reconnect(&mut self, why: &Error) -> Result<()> {
        let Some(room) = self.guest.code() else {
            bail!("no Fourfall server answers at {} ({why})", self.server)
        };
        if std::mem::take(&mut self.is_open) {
            self.dropped = Instant::now();
        } else if self.dropped.elapsed() > TRY_FOR {
            bail!("the server is gone");
        }
        thread::sleep(RETRY_AFTER);
        (self.socket, self.bell) = connect(&self.server, Some(room));
        Ok(())
    }
}

fn connect(server: &Server, room: Option<Code>) -> (Socket, Receiver<()>) {
    let (ring, bell) = mpsc::channel();
    (Socket::open(server.socket(room), move || _ = ring.send(())), bell)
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
