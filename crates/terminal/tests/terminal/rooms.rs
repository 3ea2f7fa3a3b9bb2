//! `host` and `join`, with a real server on loopback.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use fourfall_protocol::{Reason, ToClient, encode};
use fourfall_server::{Hub, Site, Store, serve};
use serde_json::Value;
use tokio::{net::TcpListener, runtime::Runtime};
use tokio_tungstenite::tungstenite;

use crate::commands::run;

/// With its address. It stops when the runtime is dropped.
pub fn server() -> (Runtime, String) {
    let (runtime, address, _) = server_and_store();
    (runtime, address)
}

fn server_and_store() -> (Runtime, String, Store) {
    let runtime = Runtime::new().unwrap();
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let home = tempfile::tempdir().unwrap();
    let store =
        runtime.block_on(Store::open(home.path().join("server.db").to_str().unwrap())).unwrap();
    let hub = Hub::new(store.clone(), None);
    runtime.spawn(async move {
        let _home = home;
        serve(listener, hub, Site::default()).await
    });
    (runtime, address, store)
}

fn json(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn two_bots_play_a_round_by_its_link_and_its_replay_is_served() {
    let (_server, address) = server();
    let mut host = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    host.args(["host", &address, "--bot", "9", "--json"]).stdout(Stdio::piped());
    let mut host = host.spawn().unwrap();
    let mut said =
        BufReader::new(host.stdout.take().unwrap()).lines().map(|line| json(&line.unwrap()));
    let link = said.next().unwrap()["room"].as_str().unwrap().to_owned();

    let (status, joined, _) =
        run(&["join", &format!("{}.", link.to_lowercase()), "--bot", "1", "--json"], "");
    let lasts = [said.last().unwrap(), json(joined.lines().last().unwrap())];
    assert!(status == 0 && host.wait().unwrap().success());
    assert_eq!(json(joined.lines().next().unwrap())["room"], link);
    assert_eq!(lasts[0]["game"], lasts[1]["game"]);
    assert_eq!(lasts.iter().map(|last| last["place"].as_u64().unwrap()).sum::<u64>(), 1 + 2);

    let request = ureq::get(format!("{address}/api/games/{}", lasts[0]["game"].as_str().unwrap()));
    let replay =
        request.config().proxy(None).build().call().unwrap().body_mut().read_to_string().unwrap();
    assert_eq!(json(&run(&["replay", "-", "--json"], replay).1)["status"], "won");
}

#[test]
fn a_round_that_the_server_could_not_keep_has_no_game() {
    let (runtime, address, store) = server_and_store();
    let mut host = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    host.args(["host", &address, "--bot", "9", "--json"]).stdout(Stdio::piped());
    let mut host = host.spawn().unwrap();
    let mut said =
        BufReader::new(host.stdout.take().unwrap()).lines().map(|line| json(&line.unwrap()));
    let link = said.next().unwrap()["room"].as_str().unwrap().to_owned();
    runtime.block_on(store.close());

    let (status, joined, _) = run(&["join", &link, "--bot", "1"], "");
    assert!(status == 0 && joined.ends_with("the server could not keep\n"), "{joined}");
    assert_eq!(said.last().unwrap().get("game"), Some(&Value::Null));
    assert!(host.wait().unwrap().success());
}

#[test]
fn a_server_with_a_part_down_is_tried_again() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/#room=0000000000", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for reason in [Reason::Unavailable, Reason::Unavailable, Reason::RoomIsFull] {
            let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
            socket.read().unwrap();
            socket.send(encode(&ToClient::Closed(reason)).into()).unwrap();
        }
    });
    assert_eq!(run(&["join", &link, "--bot", "1"], "").2, "fourfall: the room is full\n");
}

#[test]
fn what_is_wrong_with_a_link_is_said() {
    let (server, address) = server();
    let complaint = |link: &str| run(&["join", link, "--bot", "1"], "").2;
    assert_eq!(complaint(&address), "fourfall: a room's link has #room= in it\n");
    assert!(complaint(&format!("{address}/#room=ABC")).contains("not ten letters and digits"));
    assert!(complaint("#room=0000000000").contains("looks like http://"));
    assert!(run(&["host", "ftp://a.test"], "").2.contains("looks like http://"));
    let link = format!("{address}/#room=0000000000");
    // A static site's link names its server.
    for link in [&link, &format!("http://127.0.0.1:0/page/#room=0000000000&at={address}")] {
        assert_eq!(complaint(link), "fourfall: there is no such room, or it has closed\n");
    }
    drop(server);
    assert!(complaint(&link).contains("no Fourfall server answers"));
}
