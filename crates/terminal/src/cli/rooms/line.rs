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

use anyhow::{Result, anyhow, bail, ensure};
use fourfall_app::{Invitation, Server};
use fourfall_protocol::{
    Clock, Code, Guest, Heard, Reason, ToClient, ToServer, VERSION, decode_bundle, encode,
};

use crate::socket::{News, Socket};

/// How long one [`Line::talk`] waits to hear anything.
const LISTEN_FOR: Duration = Duration::from_millis(4);
const RETRY_AFTER: Duration = Duration::from_millis(500);
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
/// By then the room has let the guest go.
const TRY_FOR: Duration = Duration::from_secs(30);

pub struct Line {
    pub guest: Guest,
    server: Server,
    /// The one that was asked for.
    room: Option<Code>,
    socket: Socket,
    /// It gets something whenever the socket has news.
    bell: Receiver<()>,
    is_open: bool,
    started: Instant,
    /// Since when it has not worked.
    dropped: Option<Instant>,
    awaits_pong: bool,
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
        let (is_open, dropped, awaits_pong) = (false, None, false);
        Ok(Self {
            guest,
            server,
            room,
            socket,
            bell,
            is_open,
            started,
            dropped,
            awaits_pong,
            is_interrupted,
        })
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
            Some(News::Closed(why)) if self.guest.code().is_none() => {
                bail!("no Fourfall server answers at {} ({why})", self.server)
            }
            Some(News::Closed(_)) => self.reconnect("the server is gone")?,
            None => {}
        }
        self.guest.advance(self.now());
        Ok(())
    }

    /// Hears all that the room has said so far, unless the connection fails first.
    pub fn catch_up(&mut self) {
        self.guest.say(ToServer::Ping);
        self.awaits_pong = true;
        let asked = Instant::now();
        while self.awaits_pong && asked.elapsed() < ANSWER_WITHIN && self.talk().is_ok() {}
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
        let messages = decode_bundle(bytes).map_err(|reason| anyhow!(explained(reason)))?;
        messages.into_iter().try_for_each(|message| self.obey(message))
    }

    fn obey(&mut self, message: ToClient) -> Result<()> {
        if message.shows_service() {
            self.dropped = None;
        }
        match self.guest.hear(self.now(), message) {
            Ok(heard) => self.awaits_pong &= heard != Heard::Pong,
            Err(Reason::Unavailable) => self.reconnect(explained(Reason::Unavailable))?,
            Err(reason) => bail!(explained(reason)),
        }
        Ok(())
    }

    /// `why` is what to say if it has tried for long enough.
    fn reconnect(&mut self, why: &'static str) -> Result<()> {
        self.is_open = false;
        ensure!(self.dropped.get_or_insert_with(Instant::now).elapsed() <= TRY_FOR, why);
        thread::sleep(RETRY_AFTER);
        (self.socket, self.bell) = connect(&self.server, self.guest.code().or(self.room));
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
