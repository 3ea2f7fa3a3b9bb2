//! What one address may ask for.

use fourfall_protocol::{Code, Reason, ToClient, decode};
use tempfile::TempDir;

use crate::harness::{Server, until};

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

#[test]
fn an_address_may_guess_at_only_so_many_codes() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, &[]);
    let guess = |bits| {
        let mut socket = server.open(Some(Code::from_random(bits)), ("X-Guess", "1")).unwrap();
        let answer = std::iter::repeat_with(|| socket.read().ok()).take(10_000).flatten().next();
        decode(&answer.unwrap().into_data()).unwrap()
    };
    let is_answered = |answer: &ToClient| *answer == ToClient::Closed(Reason::NoSuchRoom);
    let mut answers = (0..2000).map(guess);
    assert!(answers.by_ref().take(300).all(|answer| is_answered(&answer)));
    assert_eq!(
        answers.find(|it| !is_answered(it)),
        Some(ToClient::Closed(Reason::TooManyConnections))
    );
}

#[test]
fn a_socket_that_never_joins_is_closed() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, &[]);
    let mut client = server.join(None, 0);
    client.socket = server.open(None, ("X-Idle", "1")).unwrap();
    until(&mut [&mut client], |client| client.closed == Some(Reason::TooSlow));
}
