//! A room and its clients, joined by sockets that are slow, stall and break, but keep order.

use std::collections::VecDeque;

use fourfall_engine::{Mode, Setup};
use fourfall_protocol::{
    Clock, Guest, Key, MemberId, Name, Reason, RoomView, ToClient, ToServer, decode, encode,
};
use fourfall_server::{Connection, Output, Record, Room, Score};
use rand_core::Rng;
use rand_pcg::Pcg32;

pub struct Network {
    pub now: Clock,
    pub room: Room,
    pub clients: Vec<Client>,
    pub records: Vec<Record>,
    pub scores: Vec<Score>,
    /// How often clients look at their sockets and the clock.
    pub tick: Clock,
    random: Pcg32,
    connections: u64,
}

pub struct Client {
    pub guest: Guest,
    /// Each way.
    pub delay: Clock,
    pub jitter: u32,
    /// Nothing arrives at either end before then.
    pub stalled_until: Clock,
    /// It sends only what a test tells it to.
    pub is_scripted: bool,
    pub closed: Option<Reason>,
    pub heard: Vec<ToClient>,
    pub bytes: usize,
    socket: Option<Socket>,
}

struct Socket {
    connection: Connection,
    up: VecDeque<(Clock, Vec<u8>)>,
    down: VecDeque<(Clock, Vec<u8>)>,
}

fn guest(number: usize) -> Guest {
    let key = Key((number as u128).to_le_bytes());
    let mut handling = Setup::version_2(Mode::Versus, 0).handling;
    handling.das = 100 + number as u16;
    Guest::new(key, Name::new(&format!("Guest {number}")).unwrap(), handling)
}

impl Network {
    pub fn new(seed: u64) -> Self {
        let (room, random) = (Room::new(seed), Pcg32::new(seed, 9));
        let (clients, records, scores) = Default::default();
        Self { now: 1_000_000, room, clients, records, scores, tick: 10, random, connections: 0 }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.random.next_u32() % bound
    }

    pub fn add_client(&mut self) -> usize {
        let number = self.clients.len();
        self.clients.push(Client {
            guest: guest(number),
            delay: 0,
            jitter: 0,
            stalled_until: 0,
            is_scripted: false,
            closed: None,
            heard: Vec::new(),
            bytes: 0,
            socket: None,
        });
        self.connect(number);
        number
    }

    pub fn id(&self, client: usize) -> MemberId {
        self.clients[client].guest.id().unwrap()
    }

    pub fn view(&self) -> RoomView {
        self.room.view().unwrap()
    }

    pub fn is_connected(&self, client: usize) -> bool {
        self.clients[client].socket.is_some()
    }

    /// Any old socket is forgotten, with what was in it. The server is not told.
    pub fn connect(&mut self, client: usize) {
        self.connections += 1;
        let (connection, (up, down)) = (Connection(self.connections), Default::default());
        let client = &mut self.clients[client];
        (client.socket, client.closed) = (Some(Socket { connection, up, down }), None);
        client.guest.connected();
    }

    pub fn cut(&mut self, client: usize, server_notices: bool) {
        if let Some(socket) = self.clients[client].socket.take().filter(|_| server_notices) {
            let outputs = self.room.disconnected(self.now, socket.connection);
            self.carry_out(outputs);
        }
    }

    /// It forgets all but its key.
    pub fn reload(&mut self, client: usize) {
        self.clients[client].guest = guest(client);
        self.connect(client);
    }

    /// Sends a message, whatever the guest would do, and lets it arrive if there is no delay.
    pub fn say(&mut self, client: usize, message: ToServer) {
        self.send(client, &message);
        self.run(self.tick);
    }

    pub fn run(&mut self, time: Clock) {
        let until = self.now + time;
        while self.now < until {
            let next = self.now + self.tick;
            while let Some(at) = self.room.next_wake().filter(|&at| at <= next) {
                self.now = self.now.max(at);
                let outputs = self.room.wake(self.now);
                self.carry_out(outputs);
                if self.room.closed(self.now).is_some() {
                    return;
                }
                assert!(self.room.next_wake().is_none_or(|next| next > self.now), "it would spin");
            }
            self.now = next;
            (0..self.clients.len()).for_each(|client| self.send_all(client));
            (0..self.clients.len()).for_each(|client| self.deliver_up(client));
            (0..self.clients.len()).for_each(|client| self.deliver_down(client));
        }
    }

    fn send_all(&mut self, client: usize) {
        let Client { guest, is_scripted, .. } = &mut self.clients[client];
        guest.advance(self.now);
        let is_scripted = *is_scripted;
        for message in guest.take_messages(self.now).iter().filter(|_| !is_scripted) {
            self.send(client, message);
        }
    }

    fn send(&mut self, client: usize, message: &ToServer) {
        let (at, bytes) = (self.arrival(client), encode(message));
        assert!(bytes.len() <= fourfall_protocol::LARGEST_FROM_CLIENT);
        self.clients[client].bytes += bytes.len();
        if let Some(socket) = &mut self.clients[client].socket {
            socket.up.push_back((at, bytes));
        }
    }

    fn arrival(&mut self, client: usize) -> Clock {
        let jitter = self.below(self.clients[client].jitter + 1);
        self.now + self.clients[client].delay + Clock::from(jitter)
    }

    fn deliver_up(&mut self, client: usize) {
        let now = self.now;
        while let Client { socket: Some(socket), stalled_until, .. } = &mut self.clients[client]
            && let Some((_, bytes)) =
                socket.up.pop_front_if(|(at, _)| now >= *at.max(stalled_until))
        {
            let outputs = self.room.receive(now, socket.connection, decode(&bytes).unwrap());
            self.carry_out(outputs);
        }
    }

    fn deliver_down(&mut self, client: usize) {
        let (now, client) = (self.now, &mut self.clients[client]);
        while let Some(socket) = &mut client.socket
            && let Some((_, bytes)) =
                socket.down.pop_front_if(|(at, _)| now >= client.stalled_until.max(*at))
        {
            let message: ToClient = decode(&bytes).unwrap();
            client.bytes += bytes.len();
            client.heard.push(message.clone());
            if let Err(reason) = client.guest.hear(now, message) {
                (client.socket, client.closed) = (None, Some(reason));
            }
        }
    }

    fn carry_out(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            let (to, message) = match output {
                Output::Send(to, message) => (to, message),
                Output::Close(to, reason) => (vec![to], ToClient::Closed(reason)),
                Output::Rate(score) => {
                    self.scores.push(*score);
                    continue;
                }
                Output::Keep(record) => {
                    self.records.push(*record);
                    continue;
                }
            };
            let bytes = encode(&message);
            for client in 0..self.clients.len() {
                let at = self.arrival(client);
                if let Some(socket) = &mut self.clients[client].socket
                    && to.contains(&socket.connection)
                {
                    socket.down.push_back((at, bytes.clone()));
                }
            }
        }
    }
}
