//! The real server, on loopback.

mod harness;
mod liars;
mod limits;
#[path = "../ladder/processes.rs"]
#[expect(dead_code, reason = "one machine is enough here")]
mod processes;

use std::{fs, process::Command};

use fourfall_engine::{Mode, Outcome, Replay, Setup};
use fourfall_protocol::{Guest, Key, Name, Options, Order, Reason, ToServer, decode};
use fourfall_server::{Hub, Site, Store, serve};
use harness::{Client, Server, until};
use tempfile::TempDir;
use tungstenite::ClientRequestBuilder;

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
fn with_no_site_it_says_how_to_play() {
    let home = TempDir::new().unwrap();
    assert!(Server::start(&home, &[]).get("/").1.contains("fourfall join LINK"));
}

#[test]
fn flags_that_cannot_be_obeyed_are_refused_with_the_reason() {
    let home = TempDir::new().unwrap();
    let taken = Server::start(&home, &[]);
    let cases = [
        (["--listen", &taken.address], "cannot listen on"),
        (["--listen", "4774"], "cannot listen on 4774"),
        (["--site", home.path().to_str().unwrap()], "has no index.html"),
        (["--database", "mysql://a:secret@127.0.0.1:0/b"], "SQLite"),
        (["--database", "sqlite::memory:"], "must be a file"),
    ];
    for (flags, reason) in cases {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall-server"));
        let output = command.args(flags).env("FOURFALL_HOME", home.path()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(reason), "{said}");
        assert!(!said.contains("secret"));
    }
}

#[test]
fn its_data_is_where_it_is_told_or_else_in_its_home() {
    let home = TempDir::new().unwrap();
    let (told, usual) = (home.path().join("told.db"), home.path().join("server.db"));
    drop(Server::start(&home, &["--database", told.to_str().unwrap()]));
    assert!(told.exists() && !usual.exists());
    drop(Server::start(&home, &[]));
    assert!(usual.exists());
}

#[test]
fn it_serves_the_site_compressed_its_health_and_the_listed_rooms() {
    let home = TempDir::new().unwrap();
    let site = home.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "plain").unwrap();
    fs::write(site.join("fourfall-1.js"), "").unwrap();
    fs::write(site.join("index.html.br"), "small").unwrap();
    fs::write(site.join("index.html.gz"), "small").unwrap();
    let server = Server::start(&home, &["--site", site.to_str().unwrap()]);
    assert_eq!(server.get("/"), (200, "plain".into()));
    for (taken, sent) in [("gzip, br", "br"), ("gzip", "gzip")] {
        let compressed = server.request("/").header("Accept-Encoding", taken).call().unwrap();
        assert_eq!(compressed.headers()["Content-Encoding"], sent);
    }
    let kept = |path| server.request(path).call().unwrap().headers()["Cache-Control"].clone();
    assert_eq!(["/", "/fourfall-gone.js"].map(kept), ["no-cache"; 2]);
    assert_eq!(kept("/fourfall-1.js"), "max-age=31536000, immutable");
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
fn only_a_client_on_its_own_computer_is_told_its_outside_address() {
    let home = TempDir::new().unwrap();
    let outside = "192.0.2.7:4774".parse().ok();
    let is_told = |behind_proxy, header| {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = format!("ws://{}/socket", listener.local_addr().unwrap()).parse().unwrap();
        let store =
            runtime.block_on(Store::open(home.path().join("server.db").to_str().unwrap())).unwrap();
        runtime.spawn(serve(
            listener,
            Hub::new(store, None),
            Site { outside, behind_proxy, ..Site::default() },
        ));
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
    let server = Server::start(&home, &["--allow-origin", "https://friend.example/fourfall/"]);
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
