//! The server's process, and clients that talk to it.

use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use fourfall_engine::{Button, Input, Mode, Setup};
use fourfall_protocol::{
    Clock, Code, Guest, Key, Name, Reason, ToClient, ToServer, decode_bundle, encode,
};
use tempfile::TempDir;
use tungstenite::{ClientRequestBuilder, Error, Message, WebSocket, stream::MaybeTlsStream};

/// It is stopped when this is dropped.
pub struct Server {
    process: Child,
    pub address: String,
}

pub struct Client {
    pub guest: Guest,
    pub socket: WebSocket<MaybeTlsStream<TcpStream>>,
    started: Instant,
    pub closed: Option<Reason>,
    /// It sends only what a test tells it to.
    pub is_scripted: bool,
    /// All but how the room stands.
    pub heard: Vec<ToClient>,
}

impl Server {
    pub fn start(home: &TempDir, flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall-server"));
        command.args(["--listen", "127.0.0.1:0"]).args(flags).env("FOURFALL_HOME", home.path());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let first_line =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = first_line.split_once("http://").unwrap().1.trim_end_matches('/').into();
        Self { process, address }
    }

    pub fn request(&self, path: &str) -> ureq::RequestBuilder<ureq::typestate::WithoutBody> {
        let config = ureq::get(format!("http://{}{path}", self.address)).config();
        config.proxy(None).http_status_as_error(false).build()
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        let mut response = self.request(path).call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn open(
        &self,
        room: Option<Code>,
        header: (&str, &str),
    ) -> Result<WebSocket<MaybeTlsStream<TcpStream>>, Error> {
        let query = room.map(|code| format!("?room={code}")).unwrap_or_default();
        let address = format!("ws://{}/socket{query}", self.address).parse().unwrap();
        let (socket, _) = tungstenite::connect(
            ClientRequestBuilder::new(address).with_header(header.0, header.1),
        )?;
        let MaybeTlsStream::Plain(stream) = socket.get_ref() else { unreachable!() };
        stream.set_read_timeout(Some(Duration::from_millis(5))).unwrap();
        Ok(socket)
    }

    /// Once it is in the room, or has been refused.
    pub fn join(&self, room: Option<Code>, key: u8) -> Client {
        self.join_from("192.0.2.1", room, key)
    }

    pub fn join_from(&self, claimed_address: &str, room: Option<Code>, key: u8) -> Client {
        let name = Name::new(&format!("<b>'{key}\"</b>")).unwrap();
        let mut guest = Guest::new(Key([key; 16]), name, Setup::new(Mode::Versus, 0).handling);
        guest.connected();
        let socket = self.open(room, ("X-Forwarded-For", claimed_address)).unwrap();
        let mut client = Client {
            guest,
            socket,
            started: Instant::now(),
            closed: None,
            is_scripted: false,
            heard: Vec::new(),
        };
        until(&mut [&mut client], |client| {
            client.guest.room().is_some() || client.closed.is_some()
        });
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Client {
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
        while let Ok(Message::Binary(bytes)) = self.socket.read() {
            for message in decode_bundle(&bytes).unwrap() {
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

#[track_caller]
pub fn until(clients: &mut [&mut Client], is_so: impl Fn(&Client) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(90);
    while !clients.iter().all(|client| is_so(client)) {
        assert!(Instant::now() < deadline, "it never came about");
        clients.iter_mut().for_each(|client| client.talk());
    }
}
