//! This node's rooms and booths. Each is one task, which any socket on any node can call by its code.

#[cfg_attr(not(feature = "many"), path = "hub/alone.rs")]
mod nats;

mod booth;
mod callers;
mod referee;

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::body::Bytes;
use fourfall_protocol::{Code, Listing, Reason, ToServer};
use tokio::sync::mpsc::{self, Sender};
use tokio_util::task::TaskTracker;

pub use self::nats::Nats;
use self::{booth::Booth, callers::Callers, referee::Referee};
use crate::{Connection, Room, Store, limits::AddressLimits, secrets};

/// A socket that finds an inbox full waits, which slows only that room's members.
const INBOX: usize = 256;
const MOST_LISTED: usize = 100;

pub struct Hub {
    pub store: Store,
    pub limits: AddressLimits,
    /// All that a stop waits for.
    pub tasks: TaskTracker,
    /// The way to the other nodes, if there are any.
    nats: Option<Nats>,
    open: Mutex<HashMap<Code, Open>>,
    is_stopping: AtomicBool,
}

struct Open {
    inbox: Sender<Call>,
    listing: Option<Listing>,
}

/// What a room or a booth is told.
pub enum Call {
    /// It sends what it has to say to this, and drops it to close the socket.
    Opened(Connection, Sender<Bytes>),
    Said(Connection, ToServer),
    Gone(Connection),
    /// A socket on another node has been lost by the server's own fault. `Gone` follows.
    CutOff,
    /// It is to finish what is being played, and close.
    Stop,
}

impl Hub {
    pub fn new(store: Store, nats: Option<Nats>) -> Arc<Self> {
        let hub = Arc::new(Self {
            store,
            limits: AddressLimits::new(),
            tasks: TaskTracker::new(),
            nats,
            open: Mutex::default(),
            is_stopping: AtomicBool::new(false),
        });
        hub.nats.iter().for_each(|nats| nats.trade_listings(hub.clone()));
        hub
    }

    pub fn make_room(self: &Arc<Self>, address: IpAddr) -> Result<Sender<Call>, Reason> {
        self.limits.make_room(address)?;
        let (callers, inbox) = self.make(secrets::new_code())?;
        self.tasks.spawn(Referee::new(Room::new(secrets::random()), None, callers).run());
        Ok(inbox)
    }

    pub fn make_booth(self: &Arc<Self>, address: IpAddr) -> Result<Sender<Call>, Reason> {
        let (callers, inbox) = self.make(secrets::new_code())?;
        self.tasks.spawn(Booth::new(address, callers).run());
        Ok(inbox)
    }

    pub async fn find(self: &Arc<Self>, code: Code) -> Result<Sender<Call>, Reason> {
        let here = self.open().get(&code).map(|open| open.inbox.clone());
        match (here, &self.nats) {
            (Some(inbox), _) => Ok(inbox),
            // Those that it has sent to another node would otherwise keep it from ever stopping.
            (None, Some(_)) if self.is_stopping() => Err(Reason::Unavailable),
            (None, Some(nats)) => nats.call(code, self.clone()).await,
            (None, None) => Err(Reason::NoSuchRoom),
        }
    }

    /// On all nodes, the fullest first.
    pub fn listed(&self) -> Vec<Listing> {
        let others = self.nats.iter().flat_map(Nats::others_listings);
        fullest(self.listed_here().into_iter().chain(others))
    }

    pub async fn can_serve(&self) -> bool {
        !self.is_stopping()
            && self.nats.as_ref().is_none_or(Nats::is_connected)
            && self.store.check().await.is_ok()
    }

    /// Nothing new begins, and this returns once all that was being played has finished.
    pub async fn stop(&self) {
        self.is_stopping.store(true, Ordering::SeqCst);
        let inboxes: Vec<_> = self.open().values().map(|open| open.inbox.clone()).collect();
        for inbox in inboxes {
            _ = inbox.send(Call::Stop).await;
        }
        self.tasks.close();
        self.tasks.wait().await;
        if let Some(nats) = &self.nats {
            nats.flush().await;
        }
    }

    fn make(self: &Arc<Self>, code: Code) -> Result<(Callers, Sender<Call>), Reason> {
        let (inbox, calls) = mpsc::channel(INBOX);
        // It is held, so that a stop either is seen here or sees this.
        let mut open = self.open();
        if self.is_stopping() {
            return Err(Reason::Stopping);
        }
        open.insert(code, Open { inbox: inbox.clone(), listing: None });
        self.nats.iter().for_each(|nats| nats.answer_for(code, inbox.clone(), &self.tasks));
        Ok((Callers::new(code, calls, self.clone()), inbox))
    }

    fn listed_here(&self) -> Vec<Listing> {
        fullest(self.open().values().filter_map(|open| open.listing.clone()))
    }

    fn is_stopping(&self) -> bool {
        self.is_stopping.load(Ordering::SeqCst)
    }

    fn was_cut_off_within(&self, span: Duration) -> bool {
        self.nats.as_ref().is_some_and(|nats| nats.was_gone_within(span))
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Code, Open>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fullest(rooms: impl Iterator<Item = Listing>) -> Vec<Listing> {
    let mut rooms = Vec::from_iter(rooms);
    rooms.sort_by(|one, other| other.players.cmp(&one.players).then(one.room.cmp(&other.room)));
    rooms.truncate(MOST_LISTED);
    rooms
}
