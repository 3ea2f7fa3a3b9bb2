//! A room of 100 has 500 messages a second for each member. A frame for each would cost a phone more
//! than playing all the wells does, so once they come quickly they are sent in bundles.

use std::time::Duration;

use axum::body::Bytes;
use tokio::{
    sync::mpsc::Receiver,
    time::{Instant, sleep_until},
};

/// Between frames, on average. A duel never comes near it.
const GAP: Duration = Duration::from_millis(40);
/// So much unused time can be saved up, for a burst.
const MOST_SAVED: Duration = Duration::from_secs(1);
const FULL: usize = 64 << 10;

pub struct Bundles {
    messages: Receiver<Bytes>,
    next_at: Instant,
}

impl Bundles {
    pub fn new(messages: Receiver<Bytes>) -> Self {
        Self { messages, next_at: earliest() }
    }

    /// One message, or several end to end. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Option<Bytes> {
        let is_busy = self.next_at > Instant::now() || self.messages.len() > 16;
        if is_busy {
            sleep_until(self.next_at).await;
        }
        let first = self.messages.recv().await?;
        self.next_at = self.next_at.max(earliest()) + GAP;
        if !is_busy {
            return Some(first);
        }
        let mut bundle = Vec::from(first);
        while bundle.len() < FULL
            && let Ok(message) = self.messages.try_recv()
        {
            bundle.extend(message);
        }
        Some(bundle.into())
    }
}

fn earliest() -> Instant {
    let now = Instant::now();
    now.checked_sub(MOST_SAVED).unwrap_or(now)
}

#[tokio::test]
async fn a_few_go_alone_and_a_flood_goes_whole_and_in_order_in_few_frames() {
    let (room, messages) = tokio::sync::mpsc::channel(1000);
    let mut bundles = Bundles::new(messages);
    let send = |byte: u8| room.try_send(vec![byte].into()).unwrap();
    (0..2).for_each(send);
    assert_eq!([bundles.next().await.unwrap(), bundles.next().await.unwrap()], [&[0][..], &[1]]);
    (0..200).for_each(send);
    assert_eq!(bundles.next().await.unwrap(), Vec::from_iter(0..200));
}
