//! Rated matches, and a server's stop.

use fourfall_engine::{Button, Mode, Setup};
use fourfall_protocol::{Key, Name, Order, Player, Rating, Reason, Role, ToServer, Verdict};
use fourfall_server::{Contender, Device, Room};

use crate::{network::Network, room_of};

const fn key(side: usize) -> Key {
    Key([100 + side as u8; 16])
}

fn paired() -> Network {
    let contender = |side: usize| {
        let rating = Rating { points: 1500 + side as i16, is_provisional: false };
        let player = Player { name: Name::new(["Ada", "Bo"][side]).unwrap(), rating };
        Contender { device: Device::of(key(side)), player }
    };
    let mut network = Network::new(1);
    (network.now, network.room) = (0, Room::rated(1, [0, 1].map(contender)));
    network
}

fn under_way() -> Network {
    let mut network = paired();
    network.accept(0);
    network.accept(1);
    network.run(3100);
    network
}

impl Network {
    fn accept(&mut self, side: usize) {
        let client = self.add_client();
        self.clients[client].guest.player = Some(key(side));
        self.connect(client);
        self.run(20);
    }

    /// And runs on into the next, if there is one.
    fn lose_round(&mut self, client: usize) {
        self.top_out(client);
        self.run(7500);
    }

    fn results(&self) -> Vec<(usize, [u8; 2])> {
        self.scores.iter().map(|score| (score.winner, score.wins)).collect()
    }
}

#[test]
fn it_starts_once_both_have_confirmed_and_anyone_else_only_watches() {
    let mut network = paired();
    network.accept(0);
    network.add_client();
    network.run(10_000);
    network.say(1, ToServer::Take(Role::Alone));
    network.order(0, Order::AddBot { level: 1, name: Name::new("Bot").unwrap() });
    network.order(0, Order::Start);
    network.say(0, ToServer::Rename(Name::new("Bo").unwrap()));
    assert!(!network.view().is_in_match);

    network.accept(1);
    let seats = network.clients[1].guest.round().unwrap().seats();
    assert_eq!(Vec::from_iter(seats.iter().map(|seat| seat.name.as_str())), ["Ada", "Bo"]);
    network.run(20_000);
    assert_eq!(network.room.closed(network.now), None);
}

#[test]
fn a_crowd_cannot_keep_a_contender_out() {
    let mut network = paired();
    network.accept(0);
    (0..21).for_each(|_| _ = network.add_client());
    network.run(20);
    network.connect(20);
    network.accept(1);
    let closed = [20, 21, 22].map(|client| network.clients[client].closed);
    assert_eq!(closed, [None, Some(Reason::RoomIsFull), None]);
    assert!(network.view().is_in_match);
}

#[test]
fn with_one_confirmation_it_closes_and_nothing_counts() {
    let mut network = paired();
    network.accept(0);
    network.run(20_000);
    assert_eq!(network.room.closed(network.now), Some(Reason::NotConfirmed));
    assert_eq!(network.results(), []);
}

#[test]
fn it_is_rated_once_with_its_last_round_whatever_anyone_does_next() {
    let mut network = under_way();
    [0, 1, 0].into_iter().for_each(|loser| network.lose_round(loser));
    network.order(0, Order::Start);
    network.say(0, ToServer::Leave);
    network.accept(0);
    network.say(1, ToServer::Leave);
    network.run(40_000);
    assert_eq!(network.results(), [(1, [1, 2])]);

    let score = &network.scores[0];
    let rounds = network.records.iter().chain(&score.last);
    assert_eq!(Vec::from_iter(rounds.map(|round| round.ending.game)), score.games);
    assert_eq!((score.games.len(), score.last.as_ref().unwrap().devices.len()), (3, 2));
}

#[test]
fn leaving_loses_it_in_a_round_or_between_two_even_from_ahead() {
    for (wait, wins) in [(500, [1, 0]), (7500, [1, 1])] {
        let mut network = under_way();
        network.top_out(1);
        network.run(wait);
        network.say(0, ToServer::Leave);
        network.run(500);
        assert_eq!(network.results(), [(1, wins)]);
    }
}

#[test]
fn pulling_the_plug_loses_it_too() {
    let mut network = under_way();
    network.cut(0, false);
    network.run(30_000);
    assert_eq!(network.results(), [(1, [0, 2])]);
}

#[test]
fn it_is_void_if_both_are_cut_off_or_neither_plays() {
    let mut cut = under_way();
    cut.lose_round(0);
    cut.tap(0, &[Button::Drop]);
    cut.cut(0, false);
    cut.run(400);
    cut.cut(1, false);
    cut.run(20_000);
    let mut idle = under_way();
    idle.tick = 200;
    idle.run(400_000);
    for network in [cut, idle] {
        assert_eq!((network.view().verdict, network.results()), (Some(Verdict::Void), vec![]));
        assert!(!network.view().is_in_match);
    }
}

#[test]
fn a_round_that_cannot_be_kept_ends_it_for_good() {
    let mut network = under_way();
    network.top_out(0);
    network.run(500);
    network.room.judge(network.now, Verdict::Void);
    network.say(1, ToServer::Leave);
    network.run(10_000);
    assert_eq!((network.view().verdict, network.results()), (Some(Verdict::Void), vec![]));
}

#[test]
fn a_contender_goes_on_in_another_tab() {
    let mut network = under_way();
    network.accept(0);
    assert_eq!(network.clients[0].closed, Some(Reason::JoinedElsewhere));
    assert!(network.clients[2].guest.round().unwrap().is_playing(0));
}

#[test]
fn a_stop_waits_for_a_round_or_for_the_whole_of_a_rated_match() {
    let mut friendly = room_of(2);
    friendly.start(Setup::version_2(Mode::Versus, 0), 5);
    for (mut network, rounds) in [(friendly, 1), (under_way(), 2)] {
        network.room.stop(network.now);
        for _ in 0..rounds {
            assert_eq!(network.room.closed(network.now), None);
            network.lose_round(0);
        }
        assert_eq!(network.room.closed(network.now), Some(Reason::Stopping));
        assert_eq!(network.records.len() + network.scores.len(), rounds);
    }
}
