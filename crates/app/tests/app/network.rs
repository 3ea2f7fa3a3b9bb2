//! Players joined to the server's own `Room`, and to booths, by wires that take time, and can be cut.

use std::{
    collections::{BTreeMap, VecDeque},
    mem,
};

use fourfall_app::{Arrival, Channel, Device, Effect, Memory, Message, Network, Outgoing, Wake};
use fourfall_protocol::{Code, Reason, ToClient, Verdict, decode, encode};
use fourfall_server::{Connection, Output, Record, Room};

use crate::{Player, booths::Booths, monkey::quickly};

pub const SITE: &str = "http://game.test";
pub const CODE: Code = Code::from_random(0x1234_5678_9abc);

const CHANNELS: [Channel; 2] = [Channel::Room, Channel::Booth];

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
    /// What the other routes under `/api/` give.
    pub routes: BTreeMap<String, String>,
    pub booths: Booths,
    /// In place of the one that a sound database would give.
    pub verdict: Option<Verdict>,
    /// No socket opens.
    pub is_down: bool,
    /// Each new socket is closed with this.
    pub refuses: Option<Reason>,
    /// Of the room, while there is one.
    code: Option<Code>,
    room_made_at: i64,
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
    /// By channel.
    wires: [Wire; 2],
}

#[derive(Default)]
struct Wire {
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
            routes: BTreeMap::new(),
            booths: Booths::default(),
            verdict: None,
            is_down: false,
            refuses: None,
            code: Some(CODE),
            room_made_at: 0,
            clock: 0,
            connections: 0,
        }
    }

    /// One more opens the page.
    pub fn arrive(&mut self) -> &mut Player {
        self.open_tab(Memory::default())
    }

    pub fn open_tab(&mut self, storage: Memory) -> &mut Player {
        let player = self.page(self.guests.len(), &storage);
        self.guests.push(Guest {
            player,
            storage,
            is_cut: false,
            asked_for: Vec::new(),
            effects: Vec::new(),
            wires: Default::default(),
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
        CHANNELS.into_iter().for_each(|channel| self.hang_up(guest, channel));
        self.guests[guest].player = self.page(guest, &self.guests[guest].storage);
        self.at(guest).send(Message::ReturnTo(trail));
    }

    pub fn use_terminal(&mut self, guest: usize) {
        self.at(guest).send(Message::DeviceChanged(Device { terminal: true, ..Device::default() }));
        self.at(guest)
            .send(Message::Located(Network { secret: secret(guest), ..Network::default() }));
    }

    /// Its sockets close, and both ends know it.
    pub fn break_socket(&mut self, guest: usize) {
        for channel in CHANNELS {
            if self.guests[guest].wires[channel as usize].connection.is_some() {
                self.hang_up(guest, channel);
                self.at(guest).send(Message::Network(Arrival::Closed(channel)));
            }
        }
    }

    /// The room and the booths are gone with no word, and another node answers from now on.
    pub fn kill_node(&mut self) {
        (self.room, self.code) = (Room::new(7), None);
        (0..self.guests.len()).for_each(|guest| self.break_socket(guest));
        self.booths.lose_all();
    }

    pub fn has_socket(&self, guest: usize, channel: Channel) -> bool {
        self.guests[guest].wires[channel as usize].connection.is_some()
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
            self.run_server();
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
                Effect::Network(Outgoing::Open(channel, address)) => {
                    self.open(index, channel, address)
                }
                Effect::Network(Outgoing::Send(channel, bytes)) => {
                    self.guests[index].wires[channel as usize].up.push_back((due, bytes));
                }
                Effect::Network(Outgoing::Close(channel)) => {
                    self.send_up(index, channel, i64::MAX);
                    self.hang_up(index, channel);
                }
                Effect::Network(Outgoing::Get(address)) => {
                    self.guests[index].asked_for.push(address.clone());
                    let text = match address.split_once("/api/").unwrap().1 {
                        "rooms" => self.listing.clone(),
                        route => self.routes.get(route).cloned(),
                    };
                    self.at(index).send(Message::Network(Arrival::Got { address, text }));
                }
                Effect::Ask(request) => {
                    _ = self.at(index).send(Message::Reply(Some(quickly(request))))
                }
                other => self.guests[index].effects.push(other),
            }
        }
    }

    fn open(&mut self, index: usize, channel: Channel, address: String) {
        self.hang_up(index, channel);
        self.connections += 1;
        let connection = Connection(self.connections);
        let wanted = address.split_once("?room=").map(|(_, code)| Code::read(code).unwrap());
        let code = match channel {
            Channel::Room => self.code.filter(|&code| wanted.is_none_or(|it| it == code)),
            Channel::Booth => self.booths.open(connection, wanted),
        };
        let (guest, due) = (&mut self.guests[index], self.clock + self.delay);
        guest.asked_for.push(address);
        let wire = &mut guest.wires[channel as usize];
        if self.is_down {
            return wire.down.push_back((due, Arrival::Closed(channel)));
        }
        wire.connection = Some(connection);
        wire.down.push_back((due, Arrival::Opened(channel)));
        let found = code.map(|code| Output::Send(vec![connection], ToClient::InRoom(code)));
        let refusal = self.refuses.or(code.is_none().then_some(Reason::NoSuchRoom));
        self.pass_on(
            found.into_iter().chain(refusal.map(|it| Output::Close(connection, it))).collect(),
        );
    }

    fn hang_up(&mut self, index: usize, channel: Channel) {
        match (mem::take(&mut self.guests[index].wires[channel as usize]).connection, channel) {
            (Some(connection), Channel::Room) => {
                let outputs = self.room.disconnected(self.room_time(), connection);
                self.pass_on(outputs);
            }
            (Some(connection), Channel::Booth) => self.booths.disconnected(connection),
            (None, _) => {}
        }
    }

    fn send_up(&mut self, index: usize, channel: Channel, until: i64) {
        while let Guest { wires, is_cut: false, .. } = &mut self.guests[index]
            && let Wire { up, connection: Some(connection), .. } = &mut wires[channel as usize]
            && let Some((_, bytes)) = up.pop_front_if(|(at, _)| *at <= until)
        {
            let (from, message) = (*connection, decode(&bytes).unwrap());
            let outputs = match channel {
                Channel::Room => self.room.receive(self.room_time(), from, message),
                Channel::Booth => self.booths.receive(self.clock, from, message),
            };
            self.pass_on(outputs);
        }
    }

    fn deliver(&mut self, index: usize) {
        CHANNELS.into_iter().for_each(|channel| self.send_up(index, channel, self.clock));
        let Guest { player, wires, is_cut, .. } = &mut self.guests[index];
        player.clock = self.clock;
        for Wire { down, .. } in wires {
            while let Some((_, arrival)) =
                down.pop_front_if(|(at, _)| *at <= self.clock && !*is_cut)
            {
                player.send(Message::Network(arrival));
            }
        }
        if player.app.next_wake() <= Wake::At(self.clock) {
            player.send(Message::Tick);
        }
    }

    const fn room_time(&self) -> i64 {
        self.clock - self.room_made_at
    }

    /// What the server's own tasks would do, with no database.
    fn run_server(&mut self) {
        if self.room.next_wake().is_some_and(|at| at <= self.room_time()) {
            let outputs = self.room.wake(self.room_time());
            self.pass_on(outputs);
        }
        if let Some(reason) = self.room.closed(self.room_time()) {
            self.close_room(reason);
        }
        let code = Code::from_random(self.clock as u64);
        if let Some((contenders, outputs)) = self.booths.pair(code) {
            self.close_room(Reason::NoSuchRoom);
            (self.room, self.code, self.room_made_at) =
                (Room::rated(7, contenders), Some(code), self.clock);
            self.pass_on(outputs);
        }
    }

    fn close_room(&mut self, reason: Reason) {
        (self.room, self.code) = (Room::new(7), None);
        let inside =
            self.guests.iter().filter_map(|it| it.wires[Channel::Room as usize].connection);
        self.pass_on(inside.map(|connection| Output::Close(connection, reason)).collect());
    }

    fn pass_on(&mut self, outputs: Vec<Output>) {
        let mut verdict = None;
        for output in outputs {
            match output {
                Output::Send(to, message) => self.send_down(&to, &message),
                Output::Close(to, reason) => {
                    self.refusals.push(reason);
                    self.send_down(&[to], &ToClient::Closed(reason));
                }
                Output::Rate(score) => {
                    let counted = self.booths.rate(self.code.unwrap(), &score);
                    verdict = Some(self.verdict.clone().unwrap_or(counted));
                }
                Output::Keep(record) => {
                    self.kept.push(*record);
                    verdict = self.verdict.clone().filter(|it| *it == Verdict::NotKept);
                }
            }
        }
        if let Some(verdict) = verdict {
            let outputs = self.room.judge(self.room_time(), verdict);
            self.pass_on(outputs);
        }
    }

    fn send_down(&mut self, to: &[Connection], message: &ToClient) {
        for (wire, channel) in
            self.guests.iter_mut().flat_map(|it| it.wires.iter_mut().zip(CHANNELS))
        {
            if wire.connection.is_some_and(|it| to.contains(&it)) {
                wire.connection.take_if(|_| matches!(message, ToClient::Closed(_)));
                wire.down.push_back((
                    self.clock + self.delay,
                    Arrival::Received(channel, encode(message)),
                ));
            }
        }
    }
}

const fn secret(guest: usize) -> [u8; 16] {
    [guest as u8; 16]
}
