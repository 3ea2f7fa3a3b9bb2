//! One socket's messages, between its own node and its room's.
//!
//! NATS may lose a message, and says nothing of a node that dies. So the frames are counted, and
//! each end beats. A gap or a silence breaks the tunnel, and the client resumes as after any drop.

use std::{sync::Arc, time::Duration};

use async_nats::{Subject, Subscriber};
use axum::body::Bytes;
use fourfall_protocol::{Reason, ToClient, ToServer, decode, encode};
use futures_util::StreamExt;
use metrics::counter;
use tokio::{
    select,
    sync::mpsc::{Receiver, Sender},
    time::{Instant, Interval, interval_at, timeout},
};

use super::{Nats, PATIENCE};
use crate::hub::{Call, Hub, callers::deliver};

const BEAT_EVERY: Duration = Duration::from_secs(2);
const DEAD_AFTER: Duration = Duration::from_secs(4);
/// A node that is stopping keeps a socket until its player has not played for so long.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(10);

/// A frame is its count, in four bytes, then one of these, and then any message.
const MESSAGE: u8 = 0;
const BEAT: u8 = 1;
const CLOSE: u8 = 2;

pub struct Tunnel {
    nats: Nats,
    to: Subject,
    from: Subscriber,
    sent: u32,
    received: u32,
    heard_at: Instant,
    beats: Interval,
}

enum End {
    Closed,
    Broken,
}

impl Tunnel {
    pub async fn from_socket(id: u64, nats: &Nats) -> Result<Self, Reason> {
        Self::new(format!("fourfall.up.{id}"), format!("fourfall.down.{id}"), nats).await
    }

    pub async fn from_room(id: u64, nats: &Nats) -> Result<Self, Reason> {
        Self::new(format!("fourfall.down.{id}"), format!("fourfall.up.{id}"), nats).await
    }

    async fn new(to: String, from: String, nats: &Nats) -> Result<Self, Reason> {
        let from = timeout(PATIENCE, nats.client.subscribe(from)).await.ok().and_then(Result::ok);
        Ok(Self {
            nats: nats.clone(),
            to: to.into(),
            from: from.ok_or(Reason::Unavailable)?,
            sent: 0,
            received: 0,
            heard_at: Instant::now(),
            beats: interval_at(Instant::now() + BEAT_EVERY, BEAT_EVERY),
        })
    }

    /// On the room's node.
    pub async fn stand_in_for_socket(mut self, room: Sender<Call>) {
        let Ok((connection, mut from_room)) = Call::open(&room).await else {
            return self.end(End::Closed).await;
        };
        let end = loop {
            let step = select! {
                bytes = from_room.recv() => match bytes {
                    Some(bytes) => self.send(MESSAGE, &bytes).await,
                    None => Err(End::Closed),
                },
                frame = self.receive() => match frame.map(|bytes| bytes.map(|it| decode(&it))) {
                    Ok(Some(Ok(message))) => {
                        _ = room.send(Call::Said(connection, message)).await;
                        Ok(())
                    }
                    Ok(Some(Err(Reason::OtherVersion { .. }))) => Err(End::Broken),
                    // Nothing that a client says may pass for the server's own failure.
                    Ok(Some(Err(_))) => Err(End::Closed),
                    Ok(None) => self.send(BEAT, &[]).await,
                    Err(end) => Err(end),
                },
            };
            if let Err(end) = step {
                break end;
            }
        };
        if matches!(end, End::Broken) {
            _ = room.send(Call::CutOff).await;
        }
        self.end(end).await;
        _ = room.send(Call::Gone(connection)).await;
    }

    /// On the socket's node.
    pub async fn stand_in_for_room(mut self, mut calls: Receiver<Call>, hub: Arc<Hub>) {
        let Some(Call::Opened(_, socket)) = calls.recv().await else {
            return self.end(End::Closed).await;
        };
        let mut played_at: Option<Instant> = None;
        let end = loop {
            let step = select! {
                call = calls.recv() => match call {
                    Some(Call::Said(_, message)) => {
                        if matches!(message, ToServer::Play(_)) {
                            played_at = Some(Instant::now());
                        }
                        self.send(MESSAGE, &encode(&message)).await
                    }
                    _ => Err(End::Closed),
                },
                frame = self.receive() => match frame {
                    Ok(Some(bytes)) => deliver(bytes, &socket).then_some(()).ok_or(End::Closed),
                    Ok(None) if hub.is_stopping() && played_at.is_none_or(|at| at.elapsed() > BETWEEN_ROUNDS) => {
                        ask_to_come_back(&socket);
                        Err(End::Closed)
                    }
                    Ok(None) => self.send(BEAT, &[]).await,
                    Err(end) => Err(end),
                },
            };
            if let Err(end) = step {
                break end;
            }
        };
        if matches!(end, End::Broken) {
            ask_to_come_back(&socket);
        }
        self.end(end).await;
    }

    async fn send(&mut self, kind: u8, message: &[u8]) -> Result<(), End> {
        let frame = [&self.sent.to_le_bytes()[..], &[kind], message].concat();
        self.sent = self.sent.wrapping_add(1);
        let sending = self.nats.client.publish(self.to.clone(), frame.into());
        timeout(PATIENCE, sending).await.ok().and_then(Result::ok).ok_or(End::Broken)
    }

    /// The next message, or `None` when it is time to beat.
    async fn receive(&mut self) -> Result<Option<Bytes>, End> {
        loop {
            let frame = select! {
                // A node that was itself held up first reads what has been waiting for it.
                biased;
                frame = self.from.next() => frame.ok_or(End::Broken)?.payload,
                _ = self.beats.tick() => {
                    return (self.heard_at.elapsed() < DEAD_AFTER).then_some(None).ok_or(End::Broken);
                }
            };
            let kind = frame.strip_prefix(&self.received.to_le_bytes()).and_then(<[u8]>::first);
            (self.received, self.heard_at) = (self.received.wrapping_add(1), Instant::now());
            match kind {
                Some(&MESSAGE) => return Ok(Some(frame.slice(5..))),
                Some(&BEAT) => {}
                Some(&CLOSE) => return Err(End::Closed),
                _ => return Err(End::Broken),
            }
        }
    }

    /// The other end of a broken one finds out by the silence.
    async fn end(mut self, end: End) {
        match end {
            End::Closed => _ = self.send(CLOSE, &[]).await,
            End::Broken => counter!("fourfall_broken_tunnels_total").increment(1),
        }
    }
}

fn ask_to_come_back(socket: &Sender<Bytes>) {
    deliver(encode(&ToClient::Closed(Reason::Unavailable)).into(), socket);
}
