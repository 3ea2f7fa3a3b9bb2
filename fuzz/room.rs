//! What two clients say to a room, from the start of a round.

#![no_main]

use fourfall_engine::{Mode, Replay, Setup};
use fourfall_protocol::{Clock, Join, Key, Name, Order, ToServer, VERSION, decode};
use fourfall_server::{Connection, Output, Room};

// Each message ends with 0xff, and its first byte says who sends it and how much later.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut room, mut now) = (Room::new(0), 0);
    (0..2).for_each(|client| _ = room.receive(now, Connection(client.into()), join(client)));
    room.receive(now, Connection(0), ToServer::Order(Order::Start));
    for (&first, body) in bytes.split(|&byte| byte == 0xff).filter_map(<[u8]>::split_first) {
        now += 100 * Clock::from(first);
        let Ok(message) = decode(&[&[VERSION], body].concat()) else { continue };
        for output in room.receive(now, Connection((first % 2).into()), message) {
            if let Output::Keep(record) = output {
                assert_eq!(Replay::read(&record.replay().to_json()), Ok(record.replay()));
            }
        }
    }
});

fn join(client: u8) -> ToServer {
    let (name, handling) = (Name::new("A").unwrap(), Setup::new(Mode::Versus, 0).handling);
    ToServer::Join(Join { key: Key([client; 16]), name, handling, progress: None, player: None })
}
