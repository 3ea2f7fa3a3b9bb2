//! Each liar has a room of its own, on one server, while an honest duel goes on in another.

use std::thread;

use fourfall_engine::{Button, Input, Kind, Mode, Ms, Replay, Setup};
use fourfall_protocol::{
    Batch, Entry, Name, Options, Order, Phrase, Reason, ToClient, ToServer, VERSION, encode,
};
use tempfile::TempDir;
use tungstenite::Message;

use crate::harness::{Client, Server, until};

/// Seats go in the order of joining.
struct Duel {
    honest: Client,
    liar: Client,
}

const LIES: [fn(&Server); 7] = [
    time_that_runs_fast,
    time_that_runs_slow,
    an_echo_held_back,
    anothers_seat,
    the_hosts_orders,
    floods_and_bad_messages,
    never_reading,
];

#[test]
fn a_client_that_lies_gains_nothing_and_another_room_does_not_notice() {
    let home = TempDir::new().unwrap();
    let server = &Server::start(&home, &[]);
    let (mut one, mut other) = start(server, Setup::version_2(Mode::Versus, 0));
    thread::scope(|scope| {
        let tell = |lie: fn(&Server)| scope.spawn(move || lie(server));
        let lies = LIES.map(tell);
        for turn in 0.. {
            if turn % 10 == 0 {
                one.guest.input(one.now(), 0, Input::Tap(Button::Cw));
            }
            one.talk();
            other.talk();
            if lies.iter().all(|lie| lie.is_finished()) {
                break;
            }
        }
    });
    other.drop_pieces(1, 25);
    until(&mut [&mut one, &mut other], |client| client.places().is_some());
    assert_eq!((one.places(), one.closed, other.closed), (Some(vec![1, 2]), None, None));
    assert!(!one.heard.iter().any(|message| matches!(message, ToClient::Forfeit { .. })));
    assert_eq!(one.guest.round().unwrap().replays(), other.guest.round().unwrap().replays());
}

/// Two in a new room, just after the countdown.
fn start(server: &Server, game: Setup) -> (Client, Client) {
    let mut host = server.join(None, 0);
    let mut guest = server.join(host.guest.code(), 1);
    host.send(&ToServer::Order(Order::Set(Options { game: game.into(), ..Options::default() })));
    host.send(&ToServer::Order(Order::Start));
    until(&mut [&mut host, &mut guest], |client| client.pieces(1) == Some(0));
    (host, guest)
}

impl Duel {
    /// The first piece clears four rows if it is stood by the right wall.
    fn new(server: &Server) -> Self {
        let rows = ["LLLLLLLLL."; 4].join("\",\"");
        let json = format!(r#"{{"fourfall":2,"mode":"versus","board":["{rows}",".LLLLLLLLL"]}}"#);
        let mut game = Replay::read(&json).unwrap().setup;
        game.queue = vec![Kind::I];
        let (honest, mut liar) = start(server, game);
        liar.is_scripted = true;
        Self { honest, liar }
    }

    /// The liar says that a seat's stream has reached what `up_to` makes of the true time.
    fn claim(&mut self, seat: u8, entries: Vec<Entry>, up_to: fn(Ms) -> Ms) {
        let up_to = up_to(self.liar.guest.round().unwrap().time(self.liar.now()));
        self.liar.send(&ToServer::Play(Batch { round: 1, seat, from: 0, entries, up_to }));
    }

    /// It keeps up its claim ten times a second, for as long as the round lasts.
    fn keep_claiming(&mut self, up_to: fn(Ms) -> Ms) {
        for _ in 0..900 {
            let next = self.honest.now() + 100;
            self.claim(1, Vec::new(), up_to);
            self.liar.talk();
            until(&mut [&mut self.honest], |client| client.now() >= next);
            if self.honest.places().is_some() {
                break;
            }
        }
    }

    #[track_caller]
    fn the_liar_forfeits(mut self, closed_for: Option<Reason>) {
        until(&mut [&mut self.honest, &mut self.liar], |it| {
            it.places().is_some() || it.closed.is_some()
        });
        assert_eq!((self.honest.places(), self.liar.closed), (Some(vec![1, 2]), closed_for));
        let round = self.honest.guest.round().unwrap();
        assert!(round.has_forfeited(1));
        assert_eq!(round.replays().unwrap()[1].inputs, []);
    }
}

fn time_that_runs_fast(server: &Server) {
    let mut duel = Duel::new(server);
    duel.claim(1, Vec::new(), |time| time + 60_000);
    duel.the_liar_forfeits(Some(Reason::AheadOfTheClock));
}

fn time_that_runs_slow(server: &Server) {
    let mut duel = Duel::new(server);
    duel.keep_claiming(|time| time / 2);
    duel.the_liar_forfeits(None);
}

fn an_echo_held_back(server: &Server) {
    let mut duel = Duel::new(server);
    for button in [Button::Cw, Button::WallRight, Button::Drop] {
        duel.honest.guest.input(duel.honest.now(), 0, Input::Tap(button));
    }
    duel.keep_claiming(|time| time);
    assert!(duel.liar.heard.iter().any(|message| matches!(message, ToClient::Attack { .. })));
    duel.the_liar_forfeits(None);
}

fn anothers_seat(server: &Server) {
    let mut duel = Duel::new(server);
    duel.claim(0, vec![Entry::Input(0, Input::Tap(Button::Drop)); 25], |time| time);
    duel.the_liar_forfeits(Some(Reason::NotYourSeat));
}

fn the_hosts_orders(server: &Server) {
    let mut host = server.join(None, 0);
    let mut liar = server.join(host.guest.code(), 1);
    let (before, member) = (liar.guest.room().cloned(), host.guest.id().unwrap());
    let orders = [
        Order::Set(Options { first_to: 5, ..Options::default() }),
        Order::Handicap { member, rows: 9 },
        Order::Start,
        Order::Remove(member),
    ];
    orders.into_iter().for_each(|order| liar.send(&ToServer::Order(order)));
    liar.send(&ToServer::Say(Phrase::Hello));
    until(&mut [&mut host], |it| it.heard.iter().any(|it| matches!(it, ToClient::Said(..))));
    assert_eq!((host.guest.room().cloned(), host.closed), (before, None));
}

fn floods_and_bad_messages(server: &Server) {
    let mut host = server.join(None, 0);
    let message = |message| Message::binary(encode(&message));
    let batch = Batch { round: 0, seat: 0, from: 0, entries: Vec::new(), up_to: 0 };
    let mut name_with_an_escape = encode(&ToServer::Rename(Name::new("_[2J").unwrap()));
    name_with_an_escape[3] = 0x1b;
    let cases = [
        (Message::binary(vec![VERSION, 99]), 1, Reason::Malformed),
        (Message::binary(name_with_an_escape), 1, Reason::Malformed),
        (Message::text("hello"), 1, Reason::Malformed),
        (Message::binary(vec![VERSION + 1]), 1, Reason::OtherVersion { theirs: VERSION + 1 }),
        (Message::binary(vec![VERSION; 9000]), 1, Reason::TooLarge),
        (Message::binary(vec![VERSION; 100_000]), 1, Reason::TooLarge),
        (message(ToServer::Say(Phrase::Hello)), 1000, Reason::TooManyMessages),
        (message(ToServer::Play(batch)), 20_000, Reason::TooManyMessages),
        (Message::Pong(Vec::new().into()), 1000, Reason::TooManyMessages),
    ];
    for (key, (message, times, reason)) in (1..).zip(cases) {
        let mut liar = server.join(host.guest.code(), key);
        (0..times).for_each(|_| _ = liar.socket.send(message.clone()));
        until(&mut [&mut liar], |client| client.closed.is_some());
        assert_eq!(liar.closed, Some(reason));
        until(&mut [&mut host], |host| connected(host) == 1);
    }
    assert_eq!(host.closed, None);
}

/// The host changes a large room until more has been sent than the system will hold.
fn never_reading(server: &Server) {
    let name = |last: u32| Name::new(&format!("{}{last}", "𝄞".repeat(16))).unwrap();
    let mut host = server.join(None, 0);
    let mut liar = server.join(host.guest.code(), 1);
    (0..98)
        .for_each(|bot| host.send(&ToServer::Order(Order::AddBot { level: 1, name: name(bot) })));
    until(&mut [&mut host], |host| connected(host) == 100);
    for hundred in 0..15 {
        // It answers pings that it has not read, and each of the host's sockets has a new allowance.
        _ = liar.socket.send(Message::Pong(Vec::new().into()));
        host = server.join(host.guest.code(), 0);
        (0..100).for_each(|one| host.send(&ToServer::Rename(name(100 * hundred + one))));
        let last = name(100 * hundred + 99);
        until(&mut [&mut host], |host| host.guest.room().unwrap().members[0].name == last);
        if connected(&host) == 99 {
            break;
        }
    }
    until(&mut [&mut host], |host| connected(host) == 99);
    assert_eq!(host.closed, None);
}

fn connected(client: &Client) -> usize {
    client.guest.room().unwrap().members.iter().filter(|member| member.is_connected).count()
}
