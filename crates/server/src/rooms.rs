//! The rooms that are open. Each is one task, which gives a [`Room`] its clock, its sockets and
//! the database.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::body::Bytes;
use fourfall_protocol::{Clock, Code, Reason, Role, ToClient, ToServer, encode};
use serde::Serialize;
use tokio::{
    sync::mpsc::{self, Receiver, Sender},
    time::{Instant, timeout_at},
};

use crate::{Connection, Output, Room, Store};

/// A socket that finds the room's inbox full waits, which slows only that room's members.
const INBOX: usize = 256;
/// A room that nobody has joined, or that all have left, is closed within this long.
const CHECK_EVERY: Clock = 10_000;
const MOST_LISTED: usize = 100;

#[derive(Clone)]
pub struct Rooms {
    open: Arc<Mutex<HashMap<Code, OpenRoom>>>,
    store: Store,
}

struct OpenRoom {
    inbox: Sender<Call>,
    listing: Option<Listing>,
}

/// What a socket tells its room.
pub enum Call {
    /// The room sends what it has to say to this, and drops it to close the socket.
    Opened(Connection, Sender<Bytes>),
    Said(Connection, ToServer),
    Gone(Connection),
}

/// A room in the public list.
#[derive(Clone, Serialize)]
pub struct Listing {
    room: String,
    host: String,
    mode: &'static str,
    players: usize,
    playing: bool,
}

struct Task {
    code: Code,
    room: Room,
    sockets: HashMap<Connection, Sender<Bytes>>,
    started: Instant,
    rooms: Rooms,
}

impl Rooms {
    pub fn new(store: Store) -> Self {
        Self { open: Arc::default(), store }
    }

    pub fn make(&self) -> Code {
        let random = || getrandom::u64().expect("the system has random numbers");
        let (code, (inbox, calls)) = (Code::from_random(random()), mpsc::channel(INBOX));
        self.open().insert(code, OpenRoom { inbox, listing: None });
        let (room, sockets, started) = (Room::new(random()), HashMap::new(), Instant::now());
        tokio::spawn(Task { code, room, sockets, started, rooms: self.clone() }.run(calls));
        code
    }

    pub fn find(&self, code: Code) -> Result<Sender<Call>, Reason> {
        self.open().get(&code).map(|room| room.inbox.clone()).ok_or(Reason::NoSuchRoom)
    }

    /// The fullest first.
    pub fn listed(&self) -> Vec<Listing> {
        let mut rooms: Vec<_> = self.open().values().filter_map(|it| it.listing.clone()).collect();
        rooms.sort_by(|one, other| other.players.cmp(&one.players).then(one.room.cmp(&other.room)));
        rooms.truncate(MOST_LISTED);
        rooms
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Code, OpenRoom>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Task {
    async fn run(mut self, mut calls: Receiver<Call>) {
        loop {
            let wake = self.room.next_wake().unwrap_or(self.now() + CHECK_EVERY);
            let wake = self.started + Duration::from_millis(wake.max(0) as u64);
            let outputs = match timeout_at(wake, calls.recv()).await {
                Ok(Some(call)) => self.answer(call),
                Err(_) if self.room.view().is_some() => self.room.wake(self.now()),
                Ok(None) | Err(_) => return,
            };
            for output in outputs {
                self.carry_out(output).await;
            }
        }
    }

    fn answer(&mut self, call: Call) -> Vec<Output> {
        match call {
            Call::Opened(connection, socket) => {
                self.sockets.insert(connection, socket);
                vec![Output::Send(vec![connection], ToClient::InRoom(self.code))]
            }
            // What it said before it heard that it was closed no longer counts.
            Call::Said(connection, _) if !self.sockets.contains_key(&connection) => Vec::new(),
            Call::Said(connection, message) => self.room.receive(self.now(), connection, message),
            Call::Gone(connection) => {
                self.sockets.remove(&connection);
                self.room.disconnected(self.now(), connection)
            }
        }
    }

    async fn carry_out(&mut self, output: Output) {
        match output {
            Output::Send(to, message) => {
                if matches!(message, ToClient::Room(_)) {
                    self.update_listing();
                }
                self.send(&to, &message);
            }
            Output::Close(connection, reason) => {
                self.send(&[connection], &ToClient::Closed(reason));
                self.sockets.remove(&connection);
            }
            Output::Keep(record) => {
                if let Err(error) = self.rooms.store.keep(&record).await {
                    eprintln!("Game {} could not be kept: {error}", record.ending.game);
                }
            }
        }
    }

    /// A socket that has fallen far behind is dropped, and never waited for. Its last place is for why.
    fn send(&mut self, to: &[Connection], message: &ToClient) {
        let bytes = Bytes::from(encode(message));
        for connection in to {
            let Some(socket) = self.sockets.get(connection) else { continue };
            if socket.capacity() > 1 {
                _ = socket.try_send(bytes.clone());
            } else {
                _ = socket.try_send(encode(&ToClient::Closed(Reason::TooSlow)).into());
                self.sockets.remove(connection);
            }
        }
    }

    fn update_listing(&self) {
        let listing = self.room.view().filter(|view| view.options.is_listed).and_then(|view| {
            let host = view.members.iter().find(|member| member.id == view.host)?;
            Some(Listing {
                room: self.code.to_string(),
                host: host.name.as_str().into(),
                mode: view.options.game.mode.word(),
                players: view.members.iter().filter(|it| it.role != Role::Spectator).count(),
                playing: view.is_in_match,
            })
        });
        self.rooms.open().entry(self.code).and_modify(|room| room.listing = listing);
    }

    fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }
}

/// However the task ends, its code then leads nowhere.
impl Drop for Task {
    fn drop(&mut self) {
        self.rooms.open().remove(&self.code);
    }
}
