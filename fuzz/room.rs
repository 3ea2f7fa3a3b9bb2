//! What two strangers say to a room, from the start of a round. An honest third must never be
//! upset by it, and must agree with the server on every round.

#![no_main]

mod steps;

use std::sync::LazyLock;

use fourfall_engine::{Button, Input, Mode, Replay, RuleSet, Setup};
use fourfall_protocol::{
    Aim, Batch, Clock, Entry, Guest, Heard, Incoming, Join, Key, MemberId, Name, Options, Order,
    Phrase, Progress, Reason, Role, ToServer, decode, encode,
};
use fourfall_server::{Connection, Output, Record, Room};

const HONEST: Connection = Connection(2);

struct Table {
    room: Room,
    now: Clock,
    honest: Guest,
    is_removed: bool,
    kept: Option<Box<Record>>,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut strangers = [Connection(0), Connection(1)];
    let mut table = Table::new(strangers);
    for (unused, step) in (3..).map(Connection).zip(steps::read(bytes, &SAMPLES)) {
        table.now += step.wait;
        let stranger = &mut strangers[step.side];
        match step.message.map(|bytes| decode(&bytes)) {
            Some(Ok(message)) => table.say(*stranger, message),
            Some(Err(_)) => {}
            None => {
                let outputs = table.room.disconnected(table.now, *stranger);
                table.carry_out(outputs);
                *stranger = unused;
                table.say(unused, join(step.side, None));
            }
        }
        table.let_the_honest_one_talk();
    }
});

impl Table {
    fn new(strangers: [Connection; 2]) -> Self {
        let honest = Guest::new(Key([9; 16]), name(), versus().handling);
        let mut table = Self { room: Room::new(0), now: 0, honest, is_removed: false, kept: None };
        (0..2).for_each(|side| table.say(strangers[side], join(side, None)));
        table.say(strangers[0], ToServer::Order(Order::Start));
        table.honest.connected();
        table.let_the_honest_one_talk();
        table
    }

    fn say(&mut self, from: Connection, message: ToServer) {
        let outputs = self.room.receive(self.now, from, message);
        self.carry_out(outputs);
    }

    fn let_the_honest_one_talk(&mut self) {
        self.honest.advance(self.now);
        for message in self.honest.take_messages(self.now) {
            if !self.is_removed {
                self.say(HONEST, message);
            }
        }
    }

    fn carry_out(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Keep(record) => {
                    assert_eq!(Replay::read(&record.replay().to_json()), Ok(record.replay()));
                    self.kept = Some(record);
                }
                Output::Send(to, message) if to.contains(&HONEST) => self.hear(&encode(&message)),
                Output::Close(HONEST, reason) => {
                    // A stranger can hit on its key, which a real one could not.
                    assert!(matches!(reason, Reason::Removed | Reason::JoinedElsewhere));
                    self.is_removed = true;
                }
                Output::Send(..) | Output::Close(..) => {}
                Output::Rate(_) => panic!("nothing makes a friendly room a rated one"),
            }
        }
    }

    fn hear(&mut self, bytes: &[u8]) {
        if self.honest.hear(self.now, decode(bytes).unwrap()).unwrap() == Heard::RoundEnded {
            let replays = self.honest.round().unwrap().replays().unwrap();
            assert!(replays == self.kept.as_ref().unwrap().replays);
        }
    }
}

/// One of every kind.
static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let (member, drop) = (MemberId(2), Entry::Input(0, Input::Tap(Button::Drop)));
    let incoming = Incoming { number: 0, from: 0, rows: 4, hole: 0, seen: 0 };
    let play = |seat, entries| ToServer::Play(Batch { round: 1, seat, from: 0, entries, up_to: 9 });
    let set = |game: Setup| Order::Set(Options { game: game.into(), first_to: 2, is_listed: true });
    let orders = [
        set(versus().under(RuleSet::League)),
        set(Setup::version_2(Mode::Sprint, 0)),
        Order::AddBot { level: 1, name: name() },
        Order::Retrain { member: MemberId(4), level: 2, name: name() },
        Order::Handicap { member, rows: 9 },
        Order::Give { member, role: Role::InTeam(0) },
        Order::Start,
        Order::Remove(member),
    ];
    let others = [
        ToServer::Ping,
        ToServer::Handle(RuleSet::League.rules().handling()),
        ToServer::Rename(name()),
        ToServer::Take(Role::Spectator),
        ToServer::Say(Phrase::Hello),
        ToServer::Aim { seat: 0, aim: Aim::Seat(1) },
        play(0, vec![drop; 25]),
        play(1, vec![drop, Entry::Heard(5, incoming)]),
        join(1, Some(Progress { round: 1, entries: vec![1, 1] })),
        ToServer::Leave,
    ];
    orders.map(ToServer::Order).iter().chain(&others).map(encode).collect()
});

fn join(side: usize, progress: Option<Progress>) -> ToServer {
    let (key, handling) = (Key([side as u8; 16]), versus().handling);
    ToServer::Join(Join { key, name: name(), handling, progress, player: None })
}

fn name() -> Name {
    Name::new("A").unwrap()
}

fn versus() -> Setup {
    Setup::version_2(Mode::Versus, 0)
}
