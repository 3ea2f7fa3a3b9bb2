//! The other nodes. A room or booth listens on a subject of its own, and a socket on any other node
//! reaches it through a tunnel. No responder means no room.

mod listings;
mod tunnel;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result};
use async_nats::{Client, ConnectOptions, Event, RequestErrorKind, ServerAddr, connection::State};
use fourfall_protocol::{Code, Listing, Reason};
use futures_util::StreamExt;
use tokio::{
    select,
    sync::mpsc::{self, Sender},
    time::{Instant, sleep, timeout},
};
use tokio_util::task::TaskTracker;

use self::{listings::Listings, tunnel::Tunnel};
use super::{Call, Hub};
use crate::secrets;

const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_millis(250);
/// After NATS comes back, the other nodes have so long to listen again.
const SETTLES_IN: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Nats {
    client: Client,
    came_back: Moment,
    listings: Listings,
}

/// When something last happened.
#[derive(Clone, Default)]
struct Moment(Arc<Mutex<Option<Instant>>>);

impl Nats {
    pub async fn connect(url: &str) -> Result<Self> {
        let address: ServerAddr = url.trim().parse().ok().context("that is not a NATS URL")?;
        let mut options = ConnectOptions::new();
        match (address.username(), address.password()) {
            (Some(user), Some(password)) => {
                options = options.user_and_password(user.into(), password.into())
            }
            (Some(token), None) => options = options.token(token.into()),
            (None, _) => {}
        }
        let (came_back, went) = (Moment::default(), Moment::default());
        let for_events = came_back.clone();
        let note = move |event| {
            match event {
                Event::Disconnected => {
                    tracing::error!("NATS is gone");
                    went.note();
                }
                Event::Connected if went.was_within(Duration::MAX) => {
                    tracing::info!("NATS is back");
                    for_events.note();
                }
                _ => {}
            }
            async {}
        };
        let options = options.no_echo().event_callback(note).request_timeout(Some(PATIENCE));
        let options = options
            .ping_interval(PATIENCE)
            .reconnect_delay_callback(|tries| RETRY_AFTER * u32::from(tries > 1));
        let client = options.connect(address).await?;
        Ok(Self { client, came_back, listings: Listings::default() })
    }

    /// Lets other nodes' sockets call this inbox, for as long as it is open.
    pub(super) fn answer_for(&self, code: Code, inbox: Sender<Call>, tasks: &TaskTracker) {
        let (nats, tasks) = (self.clone(), tasks.clone());
        tokio::spawn(async move {
            let mut calls = nats.client.subscribe(subject_of(code)).await.ok()?;
            loop {
                let call = select! {
                    call = calls.next() => call?,
                    () = inbox.closed() => return Some(()),
                };
                let (nats, inbox) = (nats.clone(), inbox.clone());
                tasks.spawn(async move {
                    let id = u64::from_le_bytes(call.payload.as_ref().try_into().ok()?);
                    let tunnel = Tunnel::from_room(id, &nats).await.ok()?;
                    let reply = nats.client.publish(call.reply?, "".into());
                    timeout(PATIENCE, reply).await.ok()?.ok()?;
                    tunnel.stand_in_for_socket(inbox).await;
                    Some(())
                });
            }
        });
    }

    /// An inbox that leads to a room on another node, for one socket.
    pub(super) async fn call(&self, code: Code, hub: Arc<Hub>) -> Result<Sender<Call>, Reason> {
        if !self.is_connected() {
            return Err(Reason::Unavailable);
        }
        let id = secrets::random();
        let tunnel = Tunnel::from_socket(id, self).await?;
        let ask = async || {
            let asking = self.client.request(subject_of(code), id.to_le_bytes().to_vec().into());
            let answer = timeout(PATIENCE, asking).await.map_err(|_| RequestErrorKind::TimedOut);
            answer?.map(drop).map_err(|error| error.kind())
        };
        let mut answer = ask().await;
        // A room that has only just been made may not be listening yet.
        if answer == Err(RequestErrorKind::NoResponders) {
            sleep(RETRY_AFTER).await;
            answer = ask().await;
        }
        match answer {
            Ok(()) => {}
            Err(RequestErrorKind::NoResponders) if !self.came_back.was_within(SETTLES_IN) => {
                return Err(Reason::NoSuchRoom);
            }
            Err(_) => return Err(Reason::Unavailable),
        }
        let (inbox, calls) = mpsc::channel(super::INBOX);
        hub.tasks.spawn(tunnel.stand_in_for_room(calls, hub.clone()));
        Ok(inbox)
    }

    pub(super) fn trade_listings(&self, hub: Arc<Hub>) {
        tokio::spawn(self.listings.clone().trade(self.client.clone(), hub));
    }

    pub(super) fn others_listings(&self) -> Vec<Listing> {
        self.listings.fresh()
    }

    pub(super) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    pub(super) fn was_gone_within(&self, span: Duration) -> bool {
        !self.is_connected() || self.came_back.was_within(span)
    }

    pub(super) async fn flush(&self) {
        _ = timeout(PATIENCE, self.client.flush()).await;
    }
}

impl Moment {
    fn note(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    fn was_within(&self, span: Duration) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).is_some_and(|at| at.elapsed() < span)
    }
}

fn subject_of(code: Code) -> String {
    format!("fourfall.room.{code}")
}
