//! Rooms, tested through real messages on a simulated network.

mod hosting;
mod liars;
mod network;
mod rated;
mod rounds;
mod simulation;

use fourfall_engine::{Button, Input, Kind, Mode, Setup};
use fourfall_protocol::{Options, Order, ToServer};
use network::Network;

/// So many people in a room with no delay, of whom the first is its host.
fn room_of(people: usize) -> Network {
    let mut network = Network::new(1);
    for _ in 0..people {
        network.add_client();
        network.run(10);
    }
    network
}

/// Versus, in which each of the first three pieces clears four rows if it is stood by the wall.
fn quads() -> Setup {
    let rows = ["LLLLLLLLL."; 12].join("\",\"");
    let json = format!(r#"{{"fourfall": 2, "mode": "versus", "board": ["{rows}", ".LLLLLLLLL"]}}"#);
    let mut setup = fourfall_engine::Replay::read(&json).unwrap().setup;
    setup.queue = vec![Kind::I; 3];
    setup
}

impl Network {
    fn order(&mut self, client: usize, order: Order) {
        self.say(client, ToServer::Order(order));
    }

    /// Starts a match, and runs to just after its countdown.
    fn start(&mut self, game: Setup, first_to: u8) {
        self.order(0, Order::Set(Options { game: game.into(), first_to, is_listed: false }));
        self.order(0, Order::Start);
        self.run(3100);
    }

    fn start_versus(&mut self) {
        self.start(Setup::version_2(Mode::Versus, 0), 1);
    }

    /// In a room with no bots or spectators, a client's seat has its own number.
    fn tap(&mut self, client: usize, buttons: &[Button]) {
        for &button in buttons {
            self.clients[client].guest.input(self.now, client, Input::Tap(button));
        }
    }

    fn quad(&mut self, client: usize) {
        self.tap(client, &[Button::Cw, Button::WallRight, Button::Drop]);
    }

    fn top_out(&mut self, client: usize) {
        self.tap(client, &[Button::Drop; 25]);
    }

    /// The rows in a client's own meter.
    fn meter(&self, client: usize) -> u8 {
        self.clients[client].guest.round().unwrap().game(client).meter().map(|it| it.rows).sum()
    }

    fn places(&self) -> Vec<u8> {
        let record = self.records.last().expect("a round has ended");
        record.ending.finishes.iter().map(|finish| finish.place).collect()
    }
}
