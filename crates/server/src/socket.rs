//! One client's socket: it checks what comes in, and passes messages to and from its room or booth.

mod bundles;

use std::{net::SocketAddr, time::Duration};

use axum::{
    body::Bytes,
    extract::ws::{Message, WebSocket},
};
use fourfall_protocol::{LARGEST_FROM_CLIENT, Reason, ToClient, ToServer, decode, encode};
use metrics::{counter, gauge};
use tokio::{
    select,
    sync::mpsc::{Receiver, Sender},
    time::{Instant, interval_at, timeout},
};

use self::bundles::Bundles;
use crate::{Connection, hub::Call, limits::SocketLimits};

const LONGEST_SEND: Duration = Duration::from_secs(10);
const LONGEST_FAREWELL: Duration = Duration::from_secs(2);
/// A client that has not joined by the first of these, or not answered by the next, is closed.
const PING_EVERY: Duration = Duration::from_secs(15);

/// Runs until either end is done with it.
pub async fn attend(
    mut socket: WebSocket,
    room: Result<Sender<Call>, Reason>,
    outside: Option<SocketAddr>,
) {
    if let Some(address) = outside {
        _ = tell(&mut socket, &ToClient::OutsideAddress(address)).await;
    }
    gauge!("fourfall_sockets").increment(1);
    let result = async {
        let room = room?;
        let (connection, from_room) = Call::open(&room).await?;
        let result = relay(&mut socket, connection, &room, from_room).await;
        _ = room.send(Call::Gone(connection)).await;
        result
    };
    if let Err(reason) = result.await {
        counter!("fourfall_sockets_refused_total").increment(1);
        tracing::debug!(?reason, "socket closed");
        _ = tell(&mut socket, &ToClient::Closed(reason)).await;
    }
    gauge!("fourfall_sockets").decrement(1);
    // Closing with anything unread would reset the connection, and could lose the reason.
    if send(&mut socket, Message::Close(None)).await.is_ok() {
        _ = timeout(LONGEST_FAREWELL, async { while let Some(Ok(_)) = socket.recv().await {} })
            .await;
    }
}

async fn relay(
    socket: &mut WebSocket,
    connection: Connection,
    room: &Sender<Call>,
    from_room: Receiver<Bytes>,
) -> Result<(), Reason> {
    let (limits, mut pings) =
        (SocketLimits::new(), interval_at(Instant::now() + PING_EVERY, PING_EVERY));
    let mut from_room = Bundles::new(from_room);
    let (mut has_spoken, mut has_answered) = (false, true);
    loop {
        select! {
            bytes = from_room.next() => match bytes {
                Some(bytes) => send(socket, Message::Binary(bytes)).await?,
                None if has_spoken => return Ok(()),
                None => return Err(Reason::TooSlow),
            },
            frame = socket.recv() => match frame {
                Some(Ok(Message::Binary(bytes))) => {
                    has_spoken = true;
                    // A room that has closed has left its reason to be read.
                    _ = room.send(Call::Said(connection, read(&bytes, &limits)?)).await;
                }
                Some(Ok(Message::Ping(_))) => limits.check_ping()?,
                Some(Ok(Message::Pong(_))) => has_answered = limits.check_ping().map(|()| true)?,
                Some(Ok(Message::Text(_))) => return Err(Reason::Malformed),
                Some(Ok(Message::Close(_))) | None => return Ok(()),
                Some(Err(error)) => return fault_in(error).map_or(Ok(()), Err),
            },
            _ = pings.tick() => {
                if !(has_spoken && std::mem::take(&mut has_answered)) {
                    return Err(Reason::TooSlow);
                }
                send(socket, Message::Ping(Bytes::new())).await?;
            }
        }
    }
}

fn read(bytes: &[u8], limits: &SocketLimits) -> Result<ToServer, Reason> {
    if bytes.len() > LARGEST_FROM_CLIENT {
        return Err(Reason::TooLarge);
    }
    let message = decode(bytes)?;
    limits.check(&message)?;
    Ok(message)
}

/// `None` if the connection failed, and not the client.
fn fault_in(error: axum::Error) -> Option<Reason> {
    let error = error.into_inner().downcast().ok()?;
    matches!(*error, tungstenite::Error::Capacity(_)).then_some(Reason::TooLarge)
}

async fn tell(socket: &mut WebSocket, message: &ToClient) -> Result<(), Reason> {
    send(socket, Message::Binary(encode(message).into())).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Reason> {
    let sent = timeout(LONGEST_SEND, socket.send(message)).await;
    sent.ok().and_then(Result::ok).ok_or(Reason::TooSlow)
}
