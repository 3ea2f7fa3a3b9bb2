//! Clients that talk to the server's process.

use std::{
    io::ErrorKind,
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use fourfall_engine::{Button, Input, Mode, Setup};
use fourfall_protocol::{
    Clock, Code, Guest, Key, Name, Reason, ToClient, ToServer, decode_bundle, encode,
};
use tungstenite::{ClientRequestBuilder, Error, Message, WebSocket, stream::MaybeTlsStream};

use crate::processes::PATIENCE;
pub use crate::processes::Server;

const LOOK_EVERY: Duration = Duration::from_millis(5);

pub type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// The connection is over.
pub struct Dropped;

pub struct Client {
    pub guest: Guest,
    pub socket: Socket,
    started: Instant,
    pub closed: Option<Reason>,
    /// With or without a reason.
    pub is_dropped: bool,
    /// It sends only what a test tells it to.
    pub is_scripted: bool,
    /// All but how the room stands.
    pub heard: Vec<ToClient>,
}

impl Server {
    pub fn request(&self, path: &str) -> ureq::RequestBuilder<ureq::typestate::WithoutBody> {
        let config = ureq::get(format!("http://{}{path}", self.address)).config();
        config.proxy(None).http_status_as_error(false).build()
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        let mut response = self.request(path).call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn open(&self, room: Option<Code>, header: (&str, &str)) -> Result<Socket, Error> {
        self.open_with(&room.map(|code| format!("room={code}")).unwrap_or_default(), header)
    }

    pub fn open_with(&self, query: &str, header: (&str, &str)) -> Result<Socket, Error> {
        let address = format!("ws://{}/socket?{query}", self.address).parse().unwrap();
        let (socket, _) = tungstenite::connect(
            ClientRequestBuilder::new(address).with_header(header.0, header.1),
        )?;
        let MaybeTlsStream::Plain(stream) = socket.get_ref() else { unreachable!() };
        stream.set_read_timeout(Some(LOOK_EVERY)).unwrap();
        Ok(socket)
    }

    /// Once it is in the room, or has been refused.
    pub fn join(&self, room: Option<Code>, key: u8) -> Client {
        self.join_from("192.0.2.1", room, key)
    }

    pub fn join_from(&self, claimed_address: &str, room: Option<Code>, key: u8) -> Client {
        let name = Name::new(&format!("<b>'{key}\"</b>")).unwrap();
        let guest = Guest::new(Key([key; 16]), name, Setup::new(Mode::Versus, 0).handling);
        Client::join(guest, self.open(room, ("X-Forwarded-For", claimed_address)).unwrap())
    }
}

impl Client {
    pub fn join(mut guest: Guest, socket: Socket) -> Self {
        guest.connected();
        let mut client = Self {
            guest,
            socket,
            started: Instant::now(),
            closed: None,
            is_dropped: false,
            is_scripted: false,
            heard: Vec::new(),
        };
        until(&mut [&mut client], |client| {
            client.guest.room().is_some() || client.closed.is_some()
        });
        client
    }

    pub fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }

    pub fn talk(&mut self) {
        self.guest.advance(self.now());
        for message in self.guest.take_messages(self.now()) {
            if !self.is_scripted {
                self.send(&message);
            }
        }
        while let Ok(Some(messages)) =
            receive(&mut self.socket).inspect_err(|Dropped| self.is_dropped = true)
        {
            for message in messages {
                self.heard.extend((!matches!(message, ToClient::Room(_))).then(|| message.clone()));
                self.closed = self.guest.hear(self.now(), message).err();
            }
        }
    }

    pub fn send(&mut self, message: &ToServer) {
        _ = self.socket.send(Message::binary(encode(message)));
    }

    /// Of the round that has ended.
    pub fn places(&self) -> Option<Vec<u8>> {
        Some(self.guest.round()?.ending()?.finishes.iter().map(|finish| finish.place).collect())
    }

    pub fn drop_pieces(&mut self, seat: usize, count: usize) {
        (0..count).for_each(|_| _ = self.guest.input(self.now(), seat, Input::Tap(Button::Drop)));
    }

    pub fn pieces(&self, seat: usize) -> Option<u32> {
        let game = self.guest.round()?.game(seat);
        game.piece().map(|_| game.tally().pieces)
    }
}

/// With nothing to read it waits a moment, so that no loop round it spins.
pub fn receive(socket: &mut Socket) -> Result<Option<Vec<ToClient>>, Dropped> {
    let is_silence =
        |kind| matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted);
    match socket.read() {
        Ok(Message::Binary(bytes)) => Ok(Some(decode_bundle(&bytes).unwrap())),
        Ok(_) => Ok(None),
        Err(Error::Io(error)) if is_silence(error.kind()) => Ok(None),
        Err(_) => {
            thread::sleep(LOOK_EVERY);
            Err(Dropped)
        }
    }
}

#[track_caller]
pub fn until(clients: &mut [&mut Client], is_so: impl Fn(&Client) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !clients.iter().all(|client| is_so(client)) {
        assert!(Instant::now() < deadline, "it never came about");
        clients.iter_mut().for_each(|client| client.talk());
    }
}
