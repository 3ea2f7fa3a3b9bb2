//! The other nodes' public rooms. Each node calls out its own, and the rest remember them a while.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use async_nats::Client;
use fourfall_protocol::{Listing, decode, encode};
use futures_util::StreamExt;
use tokio::{
    select,
    time::{Instant, interval},
};

use crate::{hub::Hub, secrets};

const SUBJECT: &str = "fourfall.listings";
const CALL_EVERY: Duration = Duration::from_secs(2);
const FRESH_FOR: Duration = Duration::from_secs(5);

/// By a random number for each node.
type ByNode = HashMap<u64, (Instant, Vec<Listing>)>;

#[derive(Clone, Default)]
pub struct Listings(Arc<Mutex<ByNode>>);

impl Listings {
    pub async fn trade(self, client: Client, hub: Arc<Hub>) -> Option<()> {
        let (own, mut calls) = (secrets::random(), interval(CALL_EVERY));
        let mut others = client.subscribe(SUBJECT).await.ok()?;
        loop {
            select! {
                _ = calls.tick() => {
                    _ = client.publish(SUBJECT, encode(&(own, hub.listed_here())).into()).await;
                }
                call = others.next() => {
                    if let Ok((node, rooms)) = decode(&call?.payload) {
                        self.without_stale().insert(node, (Instant::now(), rooms));
                    }
                }
            }
        }
    }

    pub fn fresh(&self) -> Vec<Listing> {
        self.without_stale().values().flat_map(|(_, rooms)| rooms.clone()).collect()
    }

    fn without_stale(&self) -> MutexGuard<'_, ByNode> {
        let mut nodes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        nodes.retain(|_, (at, _)| at.elapsed() < FRESH_FOR);
        nodes
    }
}
