//! A guest's socket, which is opened again if it drops.

use std::{
    io::ErrorKind,
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail};
use fourfall_protocol::{Clock, Code, Guest, Heard, Reason, ToServer, VERSION, decode, encode};
use tungstenite::{Error, Message, WebSocket, stream::MaybeTlsStream};

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// How long one [`Line::talk`] waits to hear anything.
const LISTEN_FOR: Duration = Duration::from_millis(4);
/// The server pings more often than this.
const LONGEST_SILENCE: Duration = Duration::from_secs(40);
const RETRY_EVERY: Duration = Duration::from_millis(500);
/// By then the round is forfeit anyway.
const RETRIES: usize = 30;

pub struct Line {
    pub guest: Guest,
    /// With no slash at its end.
    site: String,
    socket: Socket,
    started: Instant,
    last_heard: Instant,
}

impl Line {
    /// With no `room`, the server makes one.
    pub fn open(site: &str, room: Option<Code>, mut guest: Guest) -> Result<Self> {
        let site = site.trim().trim_end_matches("index.html").trim_end_matches('/').to_owned();
        let socket = connect(&site, room)?;
        guest.connected();
        Ok(Self { guest, site, socket, started: Instant::now(), last_heard: Instant::now() })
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
        let heard = match self.send().and_then(|()| self.receive()) {
            Ok(Some(bytes)) => {
                decode(&bytes).and_then(|it| self.guest.hear(self.now(), it)).map(Some)
            }
            Ok(None) if self.last_heard.elapsed() < LONGEST_SILENCE => Ok(None),
            Ok(None) | Err(_) => Ok(self.reconnect().map(|()| None)?),
        };
        self.guest.advance(self.now());
        heard.map_err(|reason| anyhow!(explained(reason)))
    }

    pub fn leave(mut self) {
        self.guest.say(ToServer::Leave);
        // If it is not heard, the server lets go of the place in a while.
        _ = self.send().and_then(|()| self.socket.close(None));
    }

    fn send(&mut self) -> Result<(), Error> {
        let messages = self.guest.take_messages(self.now());
        messages.iter().try_for_each(|message| self.socket.send(Message::binary(encode(message))))
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Error> {
        let message = match self.socket.read() {
            Err(Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                return Ok(None);
            }
            other => other?,
        };
        self.last_heard = Instant::now();
        Ok(message.is_binary().then(|| message.into_data().into()))
    }

    fn reconnect(&mut self) -> Result<()> {
        let room = self.guest.code().context("the server closed the connection")?;
        let retry = |_| {
            thread::sleep(RETRY_EVERY);
            connect(&self.site, Some(room)).ok()
        };
        self.socket = (0..RETRIES).find_map(retry).context("the server is gone")?;
        self.last_heard = Instant::now();
        self.guest.connected();
        Ok(())
    }
}

fn connect(site: &str, room: Option<Code>) -> Result<Socket> {
    let address = match site.split_once("://") {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => format!("ws://{rest}"),
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("https") => format!("wss://{rest}"),
        _ => bail!("a server's address begins with http:// or https://"),
    };
    let query = room.map(|code| format!("?room={code}")).unwrap_or_default();
    let (socket, _) = tungstenite::connect(format!("{address}/socket{query}"))
        .map_err(|error| anyhow!("no Fourfall server answers at {site} ({error})"))?;
    let stream = match socket.get_ref() {
        MaybeTlsStream::Plain(stream) => stream,
        MaybeTlsStream::Rustls(stream) => stream.get_ref(),
        _ => bail!("the connection is of an unknown kind"),
    };
    stream.set_read_timeout(Some(LISTEN_FOR))?;
    Ok(socket)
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
