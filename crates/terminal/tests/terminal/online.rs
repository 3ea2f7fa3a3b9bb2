//! Rooms on the screen, with a real server on loopback, or with one that misbehaves.

use std::{net::TcpListener, thread, time::Duration};

use fourfall_protocol::{
    Code, Member, MemberId, Name, Options, Role, RoomView, ToClient, VERSION, encode,
};
use tempfile::{TempDir, tempdir};
use tokio_tungstenite::tungstenite::{Message, accept};

use crate::{
    leaving::signal,
    playing::{KITTY_ENTER, KITTY_SPACE},
    pty::Pty,
    rooms::server,
};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const CTRL_U: &str = "\x15";
/// It would change the window's title.
const ESCAPE_CODE: &str = "\x1b]0;x\x07";

/// Each has saved data of its own.
fn game(arguments: &[&str]) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    (Pty::new(home.path(), arguments), home)
}

fn link_on(pty: &mut Pty) -> String {
    let screen = pty.sees("1 PLAYING").screen();
    screen.split_whitespace().find(|word| word.contains("#room=")).unwrap().into()
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// The address of a server that says this to its first client, and then only listens.
fn server_that_says(messages: Vec<Vec<u8>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        let mut socket = accept(listener.accept().unwrap().0).unwrap();
        messages.into_iter().for_each(|bytes| socket.send(Message::binary(bytes)).unwrap());
        while socket.read().is_ok() {}
    });
    address
}

#[test]
fn two_terminals_play_a_match_by_a_pasted_link_and_each_keeps_it() {
    let (_server, address) = server();
    let ((mut host, _home), (mut friend, friends_home)) = (game(&["host", &address]), game(&[]));
    friend.sees("Online").send(&pasted(&format!("Come to <{}>!", link_on(&mut host))));
    host.sees("2 PLAYING").send(KITTY_ENTER).sees("NEXT");
    // The friend's terminal reports no releases.
    friend.sees("NEXT");
    for _ in 0..600 {
        host.send(KITTY_SPACE);
        thread::sleep(Duration::from_millis(50));
        while host.read(Duration::ZERO) {}
        if host.screen().contains("won the match") {
            break;
        }
    }
    host.sees("0 – 1").sees("Rematch");
    friend.sees("You won the match").send("\x03").child.wait().unwrap();

    let mut again = Pty::new(friends_home.path(), &[]);
    again.sees("Online").send(&UP.repeat(5)).send("\r").sees("Versus · 1st of 2");
}

/// A test waits for less time than a room keeps the place of someone who has only dropped out.
#[test]
fn however_the_program_is_ended_the_room_is_left_at_once() {
    let (_server, address) = server();
    let (mut host, _home) = game(&["host", &address]);
    let link = link_on(&mut host);
    let bot = ["--bot", "1"];
    for (flags, way) in [(&[][..], "q"), (&[], "\x03"), (&[], "HUP"), (&bot, "\x03")] {
        let (mut friend, _home) = game(&[&["join", &link], flags].concat());
        friend.sees("#room=");
        host.sees("2 PLAYING");
        match way {
            "HUP" => signal(&friend, way),
            keys => _ = friend.send(keys),
        }
        host.sees("1 PLAYING");
    }
}

#[test]
fn a_stray_q_in_a_round_opens_its_menu_and_a_second_gives_the_round_up() {
    let (_server, address) = server();
    let (mut host, _home) = game(&["host", &address]);
    let (mut friend, _home) = game(&["join", &link_on(&mut host)]);
    host.sees("2 PLAYING").send("\r");
    friend.sees("Space drop").send("q").sees("The round goes on").send("q");
    host.sees("You won the match");
}

#[test]
fn a_suspended_game_comes_back_to_the_room_as_it_now_is() {
    let (_server, address) = server();
    let (mut host, _home) = game(&["host", &address]);
    let (mut friend, _home) = game(&["join", &link_on(&mut host)]);
    friend.sees("2 PLAYING").send("\x1a").until(|pty| !pty.parser.screen().alternate_screen());
    host.sees("2 PLAYING").send(DOWN).send("\r").sees("3 PLAYING");
    // It may not have stopped yet, and would then miss the first.
    for _ in 0..200 {
        signal(&friend, "CONT");
        if friend.read(Duration::from_millis(100)) && friend.parser.screen().alternate_screen() {
            break;
        }
    }
    friend.sees("3 PLAYING");
}

#[test]
fn a_name_full_of_escapes_stays_text_or_is_refused() {
    let (_server, address) = server();
    let (mut host, _home) = game(&["host", &address]);
    let (mut friend, _home) = game(&["join", &link_on(&mut host)]);
    // The last row but two is the last member's.
    friend.sees("2 PLAYING").send(&UP.repeat(4)).send("\r").sees("Your name");
    let mut rename = |name: &str, then: &str| {
        friend
            .send("\r")
            .sees("Your name, of up to 20")
            .send(CTRL_U)
            .sees("> _")
            .send(&pasted(name));
        friend.send("\r").until(|pty| !pty.screen().contains("│ > ")).sees(then);
    };
    rename("a\u{202e}b", "hidden characters");
    let markup = r"\e[2J<b>%s{$x}'";
    rename(markup, markup);
    host.sees(markup);
}

#[test]
fn escape_codes_from_a_server_never_reach_the_terminal() {
    let (id, harmless) = (MemberId(1), "_".repeat(ESCAPE_CODE.len()));
    let (name, role) = (Name::new(&harmless).unwrap(), Role::Alone);
    let member = Member {
        id,
        name,
        role,
        bot: None,
        handicap: 0,
        wins: 0,
        is_connected: true,
        rating: None,
    };
    let (options, members) = (Options::default(), vec![member]);
    let room =
        RoomView { host: id, options, members, is_in_match: false, is_rated: false, verdict: None };
    let opening = [ToClient::InRoom(Code::from_random(1)), ToClient::Welcome(id)];
    let (mut messages, mut room) =
        (Vec::from(opening.map(|it| encode(&it))), encode(&ToClient::Room(room)));
    let at = room.windows(harmless.len()).position(|it| it == harmless.as_bytes()).unwrap();
    room[at..][..harmless.len()].copy_from_slice(ESCAPE_CODE.as_bytes());
    messages.push(room);

    let (mut pty, _home) = game(&["host", &server_that_says(messages)]);
    pty.sees("did not understand");
    assert!(!String::from_utf8_lossy(&pty.output).contains(ESCAPE_CODE));
}

#[test]
fn a_server_of_another_version_or_with_no_tls_is_said_to_be_so() {
    for (version, words) in [(VERSION + 1, "has a newer"), (VERSION - 1, "has an older")] {
        game(&["host", &server_that_says(vec![vec![version]])]).0.sees(words);
    }
    let (_server, address) = server();
    game(&["host", &address.replace("http", "https")]).0.sees("secure connection could not");
}
