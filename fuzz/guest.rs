//! What a server says to the app, from the start of a round, and the screens that show it.

#![no_main]

mod steps;

use std::sync::LazyLock;

use fourfall_app::{App, Arrival, Channel::Room, Device, Key, Memory, Message, Now, Press};
use fourfall_engine::{Button, Input, Mode, Setup};
use fourfall_protocol::{
    Batch, Code, Ending, Entry, Finish, Incoming, Lineup, Member, MemberId, Name, Options, Phrase,
    Reason, Role, RoomView, Seat, ToClient, encode,
};

/// So many of the samples take the player into a duel.
const OPENING: usize = 6;
/// They play, aim, work the rows, and open a finished round's replay.
const KEYS: [&str; 7] = ["Space", "ArrowDown", "Enter", "ArrowRight", "KeyT", "Escape", "KeyW"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut now = Now::default();
    let mut app = App::new(Box::new(Memory::default()), Device::default(), now, 1);
    app.handle(now, Message::Host("http://server.test".into()));
    app.handle(now, Message::Network(Arrival::Opened(Room)));
    for sample in &SAMPLES[..OPENING] {
        app.handle(now, Message::Network(Arrival::Received(Room, sample.clone())));
    }
    assert_eq!(app.page().name, "battle");

    for (step, key) in steps::read(bytes, &SAMPLES).zip(KEYS.iter().cycle()) {
        now.clock += step.wait;
        let arrival = step.message.map_or(Arrival::Opened(Room), |it| Arrival::Received(Room, it));
        app.handle(now, Message::Network(arrival));
        app.page();
        if step.side == 1 {
            app.handle(now, Message::KeyDown(Press::plain(Key::named(key))));
            app.page();
        }
        app.next_wake();
        app.take_effects();
    }
});

/// One of every kind.
static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let incoming = Incoming { number: 0, from: 1, rows: 4, hole: 2, seen: 0 };
    let drop = Entry::Input(5, Input::Tap(Button::Drop));
    let played =
        |round, seat, entries| ToClient::Played(Batch { round, seat, from: 0, entries, up_to: 5 });
    let ended = |round, seats| {
        let finishes = (1..=seats).map(|place| Finish { place, entries: 2, end: 50 }).collect();
        ToClient::Ended(Ending { round, game: Code::from_random(5), finishes })
    };
    let samples = [
        ToClient::InRoom(Code::from_random(1)),
        ToClient::Welcome(MemberId(1)),
        room(2, true),
        began(1, 2, Mode::Versus),
        played(1, 0, vec![]),
        played(1, 1, vec![]),
        played(1, 1, vec![drop, Entry::Heard(9, incoming)]),
        ToClient::Attack { seat: 0, incoming },
        ToClient::Pong,
        ToClient::Said(MemberId(2), Phrase::Hello),
        ToClient::OutsideAddress(([192, 0, 2, 1], 4774).into()),
        ToClient::Forfeit { seat: 1 },
        ended(1, 2),
        began(2, 3, Mode::Versus),
        played(2, 0, vec![drop]),
        played(2, 2, vec![drop; 25]),
        ended(2, 3),
        began(3, 3, Mode::Sprint),
        ended(3, 3),
        room(3, false),
        began(4, 1, Mode::Versus),
        began(5, 0, Mode::Versus),
        ToClient::Closed(Reason::TooSlow),
    ];
    samples.iter().map(encode).collect()
});

/// The third is a bot.
fn members(count: u32) -> impl Iterator<Item = Member> {
    (1..=count).map(|id| Member {
        id: MemberId(id),
        name: Name::new("A").unwrap(),
        role: Role::Alone,
        bot: (id == 3).then_some(1),
        handicap: 0,
        wins: 0,
        is_connected: true,
        rating: None,
    })
}

fn room(count: u32, is_in_match: bool) -> ToClient {
    let (host, options, members) = (MemberId(1), Options::default(), members(count).collect());
    ToClient::Room(RoomView { host, options, members, is_in_match, is_rated: false, verdict: None })
}

fn began(round: u32, count: u32, mode: Mode) -> ToClient {
    let seat = |Member { id, name, role, bot, .. }| {
        let owner = if bot.is_some() { MemberId(1) } else { id };
        Seat { member: id, name, role, bot, owner, setup: Setup::version_2(mode, 0) }
    };
    ToClient::Began(Lineup { round, time: 0, seats: members(count).map(seat).collect() })
}
