//! What a server says to a client, from the start of a round.

#![no_main]

use fourfall_engine::{Button, Input, Mode, Replay, Setup};
use fourfall_protocol::{
    Clock, Guest, Key, Lineup, MemberId, Name, Role, Seat, ToClient, VERSION, decode,
};

// Each message ends with 0xff, and its first byte says how much later it comes.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut guest, mut now) = (seated(), 0);
    for (&first, body) in bytes.split(|&byte| byte == 0xff).filter_map(<[u8]>::split_first) {
        now += 100 * Clock::from(first);
        if decode(&[&[VERSION], body].concat()).and_then(|it| guest.hear(now, it)).is_err() {
            guest.connected();
        }
        guest.input(now, 0, Input::Tap(Button::Drop));
        guest.advance(now);
        guest.take_messages(now);
    }
    for replay in guest.round().and_then(|round| round.replays()).unwrap_or_default() {
        assert_eq!(Replay::read(&replay.to_json()), Ok(replay));
    }
});

fn seated() -> Guest {
    let (name, setup) = (Name::new("A").unwrap(), Setup::version_2(Mode::Versus, 0));
    let mut guest = Guest::new(Key([0; 16]), name.clone(), setup.handling);
    let seat = |id| {
        let (member, name, setup) = (MemberId(id), name.clone(), setup.clone());
        Seat { member, name, role: Role::Alone, bot: None, owner: member, setup }
    };
    let lineup = Lineup { round: 1, time: 0, seats: vec![seat(1), seat(2)] };
    for message in [ToClient::Welcome(MemberId(1)), ToClient::Began(lineup)] {
        guest.hear(0, message).unwrap();
    }
    guest
}
