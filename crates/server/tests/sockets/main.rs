//! The real server, on loopback.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use fourfall_engine::{Button, Input, Mode, Outcome, Replay, Setup};
use fourfall_protocol::{
    Clock, Code, Guest, Key, Name, Options, Order, Phrase, Reason, ToServer, VERSION, decode,
    encode,
};
use fourfall_server::{Site, Store, serve};
use tempfile::TempDir;
use tungstenite::{ClientRequestBuilder, Error, Message, WebSocket, stream::MaybeTlsStream};

/// It is stopped when this is dropped.
struct Server {
    process: Child,
    address: String,
}

struct Client {
    guest: Guest,
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    started: Instant,
    closed: Option<Reason>,
}

impl Server {
    fn start(home: &TempDir, flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall-server"));
        command.args(["--listen", "127.0.0.1:0"]).args(flags).env("FOURFALL_HOME", home.path());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let first_line =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = first_line.split_once("http://").unwrap().1.trim_end_matches('/').into();
        Self { process, address }
    }

    fn request(&self, path: &str) -> ureq::RequestBuilder<ureq::typestate::WithoutBody> {
        let config = ureq::get(format!("http://{}{path}", self.address)).config();
        config.proxy(None).http_status_as_error(false).build()
    }

    fn get(&self, path: &str) -> (u16, String) {
        let mut response = self.request(path).call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    fn open(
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
    fn join(&self, room: Option<Code>, key: u8) -> Client {
        self.join_from("192.0.2.1", room, key)
    }

    fn join_from(&self, claimed_address: &str, room: Option<Code>, key: u8) -> Client {
        let name = Name::new(&format!("<b>'{key}\"</b>")).unwrap();
        let mut guest = Guest::new(Key([key; 16]), name, Setup::new(Mode::Versus, 0).handling);
        guest.connected();
        let socket = self.open(room, ("X-Forwarded-For", claimed_address)).unwrap();
        let mut client = Client { guest, socket, started: Instant::now(), closed: None };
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
    fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }

    fn talk(&mut self) {
        self.guest.advance(self.now());
        for message in self.guest.take_messages(self.now()) {
            _ = self.socket.send(Message::binary(encode(&message)));
        }
        while let Ok(Message::Binary(bytes)) = self.socket.read() {
            self.closed = self.guest.hear(self.now(), decode(&bytes).unwrap()).err();
        }
    }

    fn drop_pieces(&mut self, seat: usize, count: usize) {
        (0..count).for_each(|_| _ = self.guest.input(self.now(), seat, Input::Tap(Button::Drop)));
    }

    fn pieces(&self, seat: usize) -> Option<u32> {
        let game = self.guest.round()?.game(seat);
        game.piece().map(|_| game.tally().pieces)
    }
}

#[track_caller]
fn until(clients: &mut [&mut Client], is_so: impl Fn(&Client) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !clients.iter().all(|client| is_so(client)) {
        assert!(Instant::now() < deadline, "it never came about");
        clients.iter_mut().for_each(|client| client.talk());
    }
}

#[test]
fn a_round_survives_a_reload_and_is_kept_across_a_restart() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, &[]);
    let mut host = server.join(None, 1);
    let room = host.guest.code();
    let mut friend = server.join(room, 2);
    host.guest.say(ToServer::Order(Order::Start));
    until(&mut [&mut host, &mut friend], |client| client.pieces(1) == Some(0));
    friend.drop_pieces(1, 3);
    until(&mut [&mut host, &mut friend], |client| client.pieces(1) == Some(3));

    let mut reloaded = server.join(room, 2);
    until(&mut [&mut friend], |client| client.closed == Some(Reason::JoinedElsewhere));
    let mut spectator = server.join(room, 3);
    until(&mut [&mut host, &mut reloaded, &mut spectator], |client| client.pieces(1) == Some(3));
    reloaded.drop_pieces(1, 25);
    let has_ended = |client: &Client| client.guest.round().unwrap().ending().is_some();
    until(&mut [&mut host, &mut reloaded, &mut spectator], has_ended);

    drop(server);
    let round = spectator.guest.round().unwrap();
    let (status, json) =
        Server::start(&home, &[]).get(&format!("/api/games/{}", round.ending().unwrap().game));
    let mut kept = Replay::read(&json).unwrap();
    assert_eq!((status, kept.play().outcome()), (200, Some(Outcome::Won)));
    assert_eq!(kept.entrant.as_ref().unwrap().name, "<b>'1\"</b>");
    let loser = kept.others.remove(0);
    assert_eq!(Some(vec![kept, loser]), round.replays());
}

#[test]
fn it_serves_the_site_compressed_its_health_and_the_listed_rooms() {
    let home = TempDir::new().unwrap();
    let site = home.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "plain").unwrap();
    fs::write(site.join("index.html.br"), "small").unwrap();
    let server = Server::start(&home, &["--site", site.to_str().unwrap()]);
    assert_eq!(server.get("/"), (200, "plain".into()));
    let compressed = server.request("/").header("Accept-Encoding", "gzip, br").call().unwrap();
    assert_eq!(compressed.headers()["Content-Encoding"], "br");
    let paths = ["/healthz", "/api/games/0000000000", "/api/games/x", "/..%2Fserver.db"];
    assert_eq!(paths.map(|path| server.get(path).0), [200, 404, 404, 404]);

    let mut host = server.join(None, 1);
    assert_eq!(server.get("/api/rooms").1, "[]");
    host.guest.say(ToServer::Order(Order::Set(Options { is_listed: true, ..Options::default() })));
    until(&mut [&mut host], |client| client.guest.room().unwrap().options.is_listed);
    let listed: serde_json::Value = serde_json::from_str(&server.get("/api/rooms").1).unwrap();
    assert_eq!(listed[0]["room"], host.guest.code().unwrap().to_string());
}

#[test]
fn a_client_that_misbehaves_is_told_why_and_closed_and_the_host_carries_on() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, &[]);
    let mut host = server.join(None, 0);
    let phrase = Message::binary(encode(&ToServer::Say(Phrase::Hello)));
    let cases = [
        (vec![Message::binary(vec![VERSION, 99])], Reason::Malformed),
        (vec![Message::text("hello")], Reason::Malformed),
        (vec![Message::binary(vec![VERSION + 1])], Reason::OtherVersion { theirs: VERSION + 1 }),
        (vec![Message::binary(vec![VERSION; 9000])], Reason::TooLarge),
        (vec![phrase; 1000], Reason::TooManyMessages),
    ];
    for (key, (messages, reason)) in (1..).zip(cases) {
        let mut client = server.join(host.guest.code(), key);
        messages.into_iter().for_each(|message| _ = client.socket.send(message));
        until(&mut [&mut client], |client| client.closed.is_some());
        assert_eq!(client.closed, Some(reason));
    }
    let connected = |client: &Client| -> Vec<bool> {
        client.guest.room().unwrap().members.iter().map(|member| member.is_connected).collect()
    };
    until(&mut [&mut host], |host| {
        connected(host).len() > 1 && !connected(host)[1..].contains(&true)
    });
    assert_eq!(host.closed, None);
    assert_eq!(server.join(Some(Code::from_random(7)), 9).closed, Some(Reason::NoSuchRoom));
}

#[test]
fn only_a_client_on_its_own_computer_is_told_its_outside_address() {
    let outside = "192.0.2.7:4774".parse().ok();
    let is_told = |behind_proxy, header| {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = format!("ws://{}/socket", listener.local_addr().unwrap()).parse().unwrap();
        let store = runtime.block_on(Store::open("sqlite::memory:")).unwrap();
        runtime.spawn(serve(listener, store, Site { outside, behind_proxy, ..Site::default() }));
        let request = ClientRequestBuilder::new(address).with_header(header, "192.0.2.1");
        let first = tungstenite::connect(request).unwrap().0.read().unwrap().into_data();
        let mut guest =
            Guest::new(Key([0; 16]), Name::new("A").unwrap(), Setup::new(Mode::Versus, 0).handling);
        guest.hear(0, decode(&first).unwrap()).unwrap();
        guest.outside_address() == outside
    };
    assert!(is_told(false, "X-Nothing"));
    assert!(!is_told(true, "X-Nothing") && !is_told(false, "X-Forwarded-For"));
}

#[test]
fn only_its_own_site_and_those_allowed_may_open_a_socket() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, &["--allow-origin", "https://friend.example/"]);
    let origins = [
        &format!("http://{}", server.address),
        "https://friend.example",
        "https://other.example",
        "null",
    ];
    assert_eq!(
        origins.map(|origin| server.open(None, ("Origin", origin)).is_ok()),
        [true, true, false, false]
    );
}

#[test]
fn an_address_may_make_only_so_many_rooms_and_cannot_claim_to_be_another() {
    let refusals = |flags: &[&str]| {
        let home = TempDir::new().unwrap();
        let server = Server::start(&home, flags);
        let closed = (0..60).map(|n| server.join_from(&format!("192.0.2.{n}"), None, n).closed);
        closed.flatten().collect::<Vec<_>>()
    };
    assert_eq!(refusals(&[]).first(), Some(&Reason::TooManyRooms));
    assert_eq!(refusals(&["--behind-proxy"]), []);
}

#[test]
fn an_address_may_hold_only_so_many_sockets() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, &[]);
    let host = server.join(None, 0);
    let _held: Vec<_> =
        (0..210).map(|_| server.open(host.guest.code(), ("X-Idle", "1")).unwrap()).collect();
    assert_eq!(server.join(host.guest.code(), 1).closed, Some(Reason::TooManyConnections));
}
