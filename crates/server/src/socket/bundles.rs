//! Sending a frame costs the server more than anything else does, and a room of 100 has 500 messages
//! a second for each member, which is too many frames for a phone. So messages share frames.

use std::{mem, sync::LazyLock, time::Duration};

use axum::body::Bytes;
use fourfall_protocol::{ToClient, encode};
use tokio::{
    sync::mpsc::Receiver,
    time::{Instant, sleep_until, timeout_at},
};

/// Between frames, on average. A duel never comes near it.
const GAP: Duration = Duration::from_millis(40);
/// So much unused time can be saved up, for a burst.
const MOST_SAVED: Duration = Duration::from_secs(1);
const FULL: usize = 64 << 10;
/// A pong is in no hurry. In a round, an opponent's batch comes along within this long.
const PONG_WAITS: Duration = Duration::from_millis(220);
static PONG: LazyLock<Vec<u8>> = LazyLock::new(|| encode(&ToClient::Pong));

pub struct Bundles {
    messages: Receiver<Bytes>,
    bundle: Vec<u8>,
    begun_at: Instant,
    next_at: Instant,
}

impl Bundles {
    pub fn new(messages: Receiver<Bytes>) -> Self {
        let now = Instant::now();
        Self { messages, bundle: Vec::new(), begun_at: now, next_at: earliest(now) }
    }

    /// One message, or several end to end. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Option<Bytes> {
        if self.bundle.is_empty() {
            self.bundle = self.messages.recv().await?.into();
            self.begun_at = Instant::now();
        }
        if self.bundle == *PONG {
            let company = timeout_at(self.begun_at + PONG_WAITS, self.messages.recv()).await;
            self.bundle.extend(company.ok().flatten().unwrap_or_default());
        }
        if self.next_at > self.begun_at {
            sleep_until(self.next_at).await;
        }
        while self.bundle.len() < FULL
            && let Ok(message) = self.messages.try_recv()
        {
            self.bundle.extend(message);
        }
        self.next_at = self.next_at.max(earliest(self.begun_at)) + GAP;
        Some(mem::take(&mut self.bundle).into())
    }
}

fn earliest(now: Instant) -> Instant {
    now.checked_sub(MOST_SAVED).unwrap_or(now)
}

#[tokio::test]
async fn what_is_waiting_goes_whole_and_in_order_in_one_frame() {
    let (room, messages) = tokio::sync::mpsc::channel(1000);
    let mut bundles = Bundles::new(messages);
    (0..200).for_each(|byte| room.try_send(vec![byte].into()).unwrap());
    assert_eq!(bundles.next().await.unwrap(), Vec::from_iter(0..200));
}

#[tokio::test]
async fn a_pong_waits_for_company_and_then_goes_alone() {
    use futures_util::FutureExt;
    let (room, messages) = tokio::sync::mpsc::channel(10);
    let mut bundles = Bundles::new(messages);
    room.try_send(PONG.clone().into()).unwrap();
    assert_eq!(bundles.next().now_or_never(), None);
    room.try_send(vec![7].into()).unwrap();
    assert_eq!(bundles.next().await.unwrap(), [&PONG[..], &[7]].concat());
    room.try_send(PONG.clone().into()).unwrap();
    assert_eq!(bundles.next().await.unwrap(), *PONG);
}
