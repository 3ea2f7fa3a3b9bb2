//! What a booth says to a player who is in the queue, and the screens that show it.

#![no_main]

mod steps;

use std::sync::LazyLock;

use fourfall_app::{
    App, Arrival, Channel::Booth, Device, Key, Memory, Message, Network, Now, Place, Press,
};
use fourfall_protocol::{
    Change, Code, FromLadder, Name, Placing, Player, Rating, Reason, Refusal, RunSoFar, ToClient,
    Unranked, encode,
};

/// So many of the samples make a new player.
const OPENING: usize = 4;
const KEYS: [&str; 5] = ["Enter", "ArrowDown", "Enter", "Space", "Escape"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut now = Now::default();
    let mut app = App::new(Box::new(Memory::default()), Device::default(), now, 1);
    let server = Some("http://server.test".into());
    app.handle(now, Message::Located(Network { server, ..Network::default() }));
    app.handle(now, Message::ReturnTo(vec![Place::named("queue")]));
    app.handle(now, Message::Network(Arrival::Opened(Booth)));
    for sample in &SAMPLES[..OPENING] {
        app.handle(now, Message::Network(Arrival::Received(Booth, sample.clone())));
    }
    assert_eq!(app.page().name, "queue");

    for (step, key) in steps::read(bytes, &SAMPLES).zip(KEYS.iter().cycle()) {
        now.clock += step.wait;
        let arrival =
            step.message.map_or(Arrival::Opened(Booth), |it| Arrival::Received(Booth, it));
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
    let (code, rating) = (Code::from_random(1), Rating { points: 1500, is_provisional: true });
    let player = Player { name: Name::new("A").unwrap(), rating };
    let placing = Placing { game: code, rank: 3, is_best: true, rank_this_week: Some(1), added: 9 };
    let of_the_ladder = [
        FromLadder::Key(fourfall_protocol::Key([1; 16])),
        FromLadder::You(player.clone()),
        FromLadder::Resumed(None),
        FromLadder::Resumed(Some((1, RunSoFar::Inputs(4)))),
        FromLadder::DeviceCode(code),
        FromLadder::Seed { run: 1, seed: 7 },
        FromLadder::Judged { run: 1, judgement: Ok(placing) },
        FromLadder::Judged { run: 2, judgement: Err(Unranked::Late) },
        FromLadder::Paired { room: code, opponent: player },
        FromLadder::Counted { room: code, change: Some(Change { before: 1400, after: rating }) },
        FromLadder::Refused(Refusal::Trouble),
        FromLadder::Deleted,
    ];
    let mut samples = vec![ToClient::InRoom(code)];
    samples.extend(of_the_ladder.map(ToClient::Ladder));
    samples.extend([ToClient::Pong, ToClient::Closed(Reason::Unavailable)]);
    samples.iter().map(encode).collect()
});
