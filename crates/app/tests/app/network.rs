//! Players joined to the server's own `Room` by wires that take time, and can be cut.

use std::collections::VecDeque;

use fourfall_app::{Arrival, Device, Effect, Memory, Message, Network, Outgoing, Wake};
use fourfall_protocol::{Code, Reason, ToClient, decode, encode};
use fourfall_server::{Connection, Output, Record, Room};

use crate::{Player, monkey::quickly};

pub const SITE: &str = "http://game.test";
pub const CODE: Code = Code::from_random(0x1234_5678_9abc);

pub struct Party {
    pub guests: Vec<Guest>,
    pub room: Room,
    pub kept: Vec<Record>,
    /// Why the room has closed each socket that it has.
    pub refusals: Vec<Reason>,
    /// Each way, in ms.
    pub delay: i64,
    /// What `/api/rooms` gives.
    pub listing: Option<String>,
    clock: i64,
    connections: u64,
}

pub struct Guest {
    pub player: Player,
    pub storage: Memory,
    /// Nothing passes while it is cut, and nobody is told.
    pub is_cut: bool,
    pub asked_for: Vec<String>,
    /// All but those of the network and the bot.
    pub effects: Vec<Effect>,
    connection: Option<Connection>,
    up: VecDeque<(i64, Vec<u8>)>,
    down: VecDeque<(i64, Arrival)>,
}

impl Party {
    /// The first has made a room, and the others have opened its link.
    pub fn of(count: usize) -> Self {
        let mut party = Self::offline();
        party.arrive().click("Online > Make a room");
        party.wait(100);
        (1..count).for_each(|_| party.invite());
        party
    }

    pub fn offline() -> Self {
        let (room, listing) = (Room::new(7), Some("[]".into()));
        Self {
            guests: Vec::new(),
            room,
            kept: Vec::new(),
            refusals: Vec::new(),
            delay: 10,
            listing,
            clock: 0,
            connections: 0,
        }
    }

    /// One more opens the page.
    pub fn arrive(&mut self) -> &mut Player {
        let storage = Memory::default();
        let player = self.page(self.guests.len(), &storage);
        self.guests.push(Guest {
            player,
            storage,
            is_cut: false,
            asked_for: Vec::new(),
            effects: Vec::new(),
            connection: None,
            up: VecDeque::new(),
            down: VecDeque::new(),
        });
        self.at(self.guests.len() - 1)
    }

    /// One more opens the room's link.
    pub fn invite(&mut self) {
        self.arrive().send(Message::Address(format!("#room={CODE}")));
        self.wait(100 + 4 * self.delay);
    }

    pub fn at(&mut self, guest: usize) -> &mut Player {
        &mut self.guests[guest].player
    }

    pub fn reload(&mut self, guest: usize) {
        let trail = self.at(guest).app.trail();
        self.hang_up(guest);
        self.guests[guest].player = self.page(guest, &self.guests[guest].storage);
        self.at(guest).send(Message::ReturnTo(trail));
    }

    pub fn use_terminal(&mut self, guest: usize) {
        self.at(guest).send(Message::DeviceChanged(Device { terminal: true, ..Device::default() }));
        self.at(guest)
            .send(Message::Located(Network { secret: secret(guest), ..Network::default() }));
    }

    /// The socket closes, and both ends know it.
    pub fn break_socket(&mut self, guest: usize) {
        self.hang_up(guest);
        self.at(guest).send(Message::Network(Arrival::Closed));
    }

    pub fn status(&mut self, guest: usize) -> String {
        self.at(guest).app.page().status.unwrap_or_default().0
    }

    /// Each app is woken only when it has asked to be.
    pub fn wait(&mut self, ms: i64) -> &mut Self {
        self.clock = self.guests.iter().map(|guest| guest.player.clock).fold(self.clock, i64::max);
        for _ in 0..ms / 5 {
            (0..self.guests.len()).for_each(|guest| self.carry_out_effects(guest));
            self.clock += 5;
            (0..self.guests.len()).for_each(|guest| self.deliver(guest));
            if self.room.next_wake().is_some_and(|at| at <= self.clock) {
                let outputs = self.room.wake(self.clock);
                self.pass_on(outputs);
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, guest: usize, screen: &str) -> &mut Self {
        for _ in 0..1200 {
            if self.at(guest).screen() == screen {
                return self.wait(2 * self.delay + 10);
            }
            self.wait(100);
        }
        panic!("{guest} is on {}, and not {screen}", self.at(guest).screen());
    }

    /// The host starts, and the countdown passes.
    pub fn start(&mut self) -> &mut Self {
        self.at(0).click("Start");
        self.wait(3100 + 2 * self.delay)
    }

    pub fn top_out(&mut self, guest: usize) -> &mut Self {
        while self.at(guest).app.page().live {
            self.at(guest).keys("Space");
            self.wait(20);
        }
        self
    }

    fn page(&self, guest: usize, storage: &Memory) -> Player {
        let mut player =
            Player { clock: self.clock, ..Player::with(storage.clone(), guest as u32) };
        let (site, server) = (Some(format!("{SITE}/")), Some(SITE.into()));
        player.send(Message::Located(Network { site, server, secret: secret(guest) }));
        player
    }

    fn carry_out_effects(&mut self, index: usize) {
        let due = self.clock + self.delay;
        for effect in self.at(index).app.take_effects() {
            match effect {
                Effect::Network(Outgoing::Open(address)) => self.open(index, address),
                Effect::Network(Outgoing::Send(bytes)) => {
                    self.guests[index].up.push_back((due, bytes));
                }
                Effect::Network(Outgoing::Close) => {
                    self.send_up(index, i64::MAX);
                    self.hang_up(index);
                }
                Effect::Network(Outgoing::Get(address)) => {
                    self.guests[index].asked_for.push(address.clone());
                    let got = Arrival::Got { address, text: self.listing.clone() };
                    self.at(index).send(Message::Network(got));
                }
                Effect::Ask(request) => {
                    _ = self.at(index).send(Message::Reply(Some(quickly(request))))
                }
                other => self.guests[index].effects.push(other),
            }
        }
    }

    fn open(&mut self, index: usize, address: String) {
        self.hang_up(index);
        self.connections += 1;
        let (guest, due) = (&mut self.guests[index], self.clock + self.delay);
        let is_ours = address.split_once("?room=").is_none_or(|(_, code)| code == CODE.to_string());
        guest.asked_for.push(address);
        let first =
            if is_ours { ToClient::InRoom(CODE) } else { ToClient::Closed(Reason::NoSuchRoom) };
        guest.connection = Some(Connection(self.connections)).filter(|_| is_ours);
        guest.down.extend([(due, Arrival::Opened), (due, Arrival::Received(encode(&first)))]);
    }

    fn hang_up(&mut self, index: usize) {
        let guest = &mut self.guests[index];
        (guest.up, guest.down) = Default::default();
        if let Some(connection) = guest.connection.take() {
            let outputs = self.room.disconnected(self.clock, connection);
            self.pass_on(outputs);
        }
    }

    fn send_up(&mut self, index: usize, until: i64) {
        while let Guest { up, is_cut: false, connection: Some(connection), .. } =
            &mut self.guests[index]
            && let Some((_, bytes)) = up.pop_front_if(|(at, _)| *at <= until)
        {
            let outputs = self.room.receive(self.clock, *connection, decode(&bytes).unwrap());
            self.pass_on(outputs);
        }
    }

    fn deliver(&mut self, index: usize) {
        self.send_up(index, self.clock);
        let Guest { player, down, is_cut, .. } = &mut self.guests[index];
        player.clock = self.clock;
        while let Some((_, arrival)) = down.pop_front_if(|(at, _)| *at <= self.clock && !*is_cut) {
            player.send(Message::Network(arrival));
        }
        if player.app.next_wake() <= Wake::At(self.clock) {
            player.send(Message::Tick);
        }
    }

    fn pass_on(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            let is_last = matches!(output, Output::Close(..));
            let (to, message) = match output {
                Output::Send(to, message) => (to, message),
                Output::Close(to, reason) => {
                    self.refusals.push(reason);
                    (vec![to], ToClient::Closed(reason))
                }
                Output::Rate(_) => unreachable!("the room is not rated"),
                Output::Keep(record) => {
                    self.kept.push(*record);
                    continue;
                }
            };
            let is_meant = |guest: &&mut Guest| guest.connection.is_some_and(|it| to.contains(&it));
            for guest in self.guests.iter_mut().filter(is_meant) {
                guest.connection.take_if(|_| is_last);
                guest
                    .down
                    .push_back((self.clock + self.delay, Arrival::Received(encode(&message))));
            }
        }
    }
}

const fn secret(guest: usize) -> [u8; 16] {
    [guest as u8; 16]
}
