//! A client that lies gains nothing, and the honest one plays on.

use fourfall_engine::{Button, Input};
use fourfall_protocol::{Batch, Entry, Incoming, Options, Order, Reason, ToClient, ToServer};

use crate::{network::Network, quads, room_of};

const LIAR: usize = 1;

/// A duel at about 100 ms, in which the second client has sent all that it honestly will.
fn duel() -> Network {
    let mut network = room_of(2);
    network.start(quads(), 1);
    network.clients[LIAR].is_scripted = true;
    network
}

fn play(seat: u8, from: u32, entries: Vec<Entry>, up_to: i32) -> ToServer {
    ToServer::Play(Batch { round: 1, seat, from, entries, up_to })
}

fn tap(at: i32) -> Entry {
    Entry::Input(at, Input::Tap(Button::Cw))
}

#[track_caller]
fn is_closed_for(reason: Reason, mut network: Network, message: ToServer) {
    network.say(LIAR, message);
    assert_eq!((network.clients[LIAR].closed, network.clients[0].closed), (Some(reason), None));
    network.run(17_000);
    assert_eq!(network.places(), [1, 2]);
}

#[test]
fn time_may_not_run_fast_or_backwards() {
    is_closed_for(Reason::AheadOfTheClock, duel(), play(1, 0, vec![], 1000));
    is_closed_for(Reason::AheadOfTheClock, duel(), play(1, 0, vec![tap(i32::MAX)], 100));
    is_closed_for(Reason::Disorder, duel(), play(1, 0, vec![tap(100), tap(99)], 100));
    is_closed_for(Reason::Disorder, duel(), play(1, 0, vec![tap(i32::MIN)], 100));
    is_closed_for(Reason::Disorder, duel(), play(1, 5, vec![tap(100)], 100));
}

#[test]
fn time_that_runs_slow_forfeits() {
    let mut network = duel();
    for step in 0..200 {
        network.say(LIAR, play(1, 0, vec![], 100 + 50 * step));
        network.run(90);
    }
    assert_eq!(network.places(), [1, 2]);
}

#[test]
fn an_attack_that_is_never_echoed_forfeits() {
    let mut network = duel();
    network.quad(0);
    for step in 1..170 {
        assert!(network.records.is_empty() || step > 155);
        network.run(90);
        network.say(LIAR, play(1, 0, vec![], 100 * step));
    }
    assert_eq!(network.places(), [1, 2]);
}

#[test]
fn an_attack_cannot_be_altered_or_made_up() {
    let attacked = || {
        let mut network = duel();
        network.quad(0);
        network.run(20);
        let Some(&ToClient::Attack { incoming, .. }) =
            network.clients[LIAR].heard.iter().rfind(|it| matches!(it, ToClient::Attack { .. }))
        else {
            panic!()
        };
        (network, incoming)
    };
    let (_, real) = attacked();
    let forged = [
        Incoming { rows: 1, ..real },
        Incoming { hole: (real.hole + 1) % 10, ..real },
        Incoming { seen: 9, ..real },
    ];
    for incoming in forged {
        is_closed_for(
            Reason::Disorder,
            attacked().0,
            play(1, 0, vec![Entry::Heard(150, incoming)], 150),
        );
    }
    is_closed_for(Reason::Disorder, duel(), play(1, 0, vec![Entry::Heard(100, real)], 100));
}

#[test]
fn anothers_seat_cannot_be_played() {
    is_closed_for(Reason::NotYourSeat, duel(), play(0, 0, vec![tap(100)], 100));
    is_closed_for(Reason::NotYourSeat, duel(), play(200, 0, vec![], 100));
}

#[test]
fn a_flood_of_inputs_is_refused() {
    is_closed_for(Reason::TooManyInputs, duel(), play(1, 0, vec![tap(100); 257], 100));
    let mut network = duel();
    (0..3).for_each(|batch| network.say(LIAR, play(1, 250 * batch, vec![tap(100); 250], 100)));
    is_closed_for(Reason::TooManyInputs, network, play(1, 750, vec![tap(100); 250], 100));
}

#[test]
fn a_flood_of_empty_batches_is_not_passed_on() {
    let mut network = duel();
    network.tick = 1;
    (0..500).for_each(|_| network.say(LIAR, play(1, 0, vec![], 100)));
    let passed_on = network.clients[0].heard.iter().filter(|it| matches!(it, ToClient::Played(_)));
    assert!(passed_on.count() < 130);
    assert_eq!(network.clients[LIAR].closed, Some(Reason::TooManyMessages));
}

#[test]
fn only_the_hosts_orders_count() {
    let mut network = room_of(2);
    let (before, host) = (network.view(), network.id(0));
    let options = Options { first_to: 5, ..Options::default() };
    for order in [
        Order::Set(options),
        Order::Remove(host),
        Order::Handicap { member: host, rows: 9 },
        Order::Start,
    ] {
        network.order(LIAR, order);
    }
    assert_eq!(network.view(), before);
}

#[test]
fn nothing_counts_before_joining() {
    let mut network = room_of(2);
    network.clients[LIAR].is_scripted = true;
    network.connect(LIAR);
    network.order(LIAR, Order::Start);
    assert_eq!(network.clients[LIAR].closed, Some(Reason::Disorder));
}
