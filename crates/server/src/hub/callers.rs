//! What a room's task and a booth's both have: a code, a clock, and the sockets that have called.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use axum::body::Bytes;
use fourfall_protocol::{Clock, Code, Reason, ToClient, encode};
use tokio::{
    sync::mpsc::{self, Receiver, Sender},
    time::{Instant, timeout_at},
};

use super::{Call, Hub};
use crate::Connection;

/// The messages that may wait for a slow reader: several seconds of the busiest room.
const OUTBOX: usize = 4096;

pub struct Callers {
    pub code: Code,
    pub hub: Arc<Hub>,
    calls: Receiver<Call>,
    sockets: HashMap<Connection, Sender<Bytes>>,
    started: Instant,
}

impl Callers {
    pub fn new(code: Code, calls: Receiver<Call>, hub: Arc<Hub>) -> Self {
        Self { code, hub, calls, sockets: HashMap::new(), started: Instant::now() }
    }

    pub fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    /// The next call that is not only a socket's opening, or `None` if `wake` comes first.
    pub async fn next(&mut self, wake: Clock) -> Option<Call> {
        let wake = self.started + Duration::from_millis(wake.max(0) as u64);
        loop {
            match timeout_at(wake, self.calls.recv()).await.ok()?? {
                Call::Opened(connection, socket) => {
                    self.sockets.insert(connection, socket);
                    self.send(&[connection], &ToClient::InRoom(self.code));
                }
                // What it said before it heard that it was closed no longer counts.
                Call::Said(connection, _) if !self.sockets.contains_key(&connection) => {}
                Call::Gone(connection) => {
                    self.sockets.remove(&connection);
                    return Some(Call::Gone(connection));
                }
                call => return Some(call),
            }
        }
    }

    pub fn send(&mut self, to: &[Connection], message: &ToClient) {
        let bytes = Bytes::from(encode(message));
        for connection in to {
            if self.sockets.get(connection).is_some_and(|socket| !deliver(bytes.clone(), socket)) {
                self.sockets.remove(connection);
            }
        }
    }

    pub fn close(&mut self, connection: Connection, reason: Reason) {
        self.send(&[connection], &ToClient::Closed(reason));
        self.sockets.remove(&connection);
    }

    pub fn close_all(&mut self, reason: Reason) {
        self.send(&Vec::from_iter(self.sockets.keys().copied()), &ToClient::Closed(reason));
        self.sockets.clear();
    }
}

/// However the task ends, its code then leads nowhere.
impl Drop for Callers {
    fn drop(&mut self) {
        self.hub.open().remove(&self.code);
    }
}

impl Call {
    /// Introduces a socket, and gives its number and where to hear what is said to it.
    pub async fn open(inbox: &Sender<Self>) -> Result<(Connection, Receiver<Bytes>), Reason> {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let connection = Connection(OPENED.fetch_add(1, Ordering::Relaxed));
        let (outbox, heard) = mpsc::channel(OUTBOX);
        inbox.send(Self::Opened(connection, outbox)).await.map_err(|_| Reason::NoSuchRoom)?;
        Ok((connection, heard))
    }
}

/// False for a socket that has fallen far behind, which is to be dropped and never waited for.
/// The last place in its outbox is for saying so.
pub fn deliver(bytes: Bytes, socket: &Sender<Bytes>) -> bool {
    let has_room = socket.capacity() > 1;
    _ = socket.try_send(if has_room {
        bytes
    } else {
        encode(&ToClient::Closed(Reason::TooSlow)).into()
    });
    has_room
}
