//! A player's socket, to our server or to a Colyseus room that only relays.

use std::{
    collections::VecDeque,
    net::Ipv4Addr,
    sync::atomic::{AtomicU32, Ordering},
};

use anyhow::{Context, Result, anyhow};
use fourfall_protocol::{ToClient, ToServer, decode_bundle, encode};
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig};

/// How Colyseus marks a joining, and a message of plain bytes whose type is 0.
const JOINED: [u8; 1] = [10];
const BYTES: [u8; 2] = [17, 0];

pub struct Line {
    socket: WebSocketStream<TcpStream>,
    is_relayed: bool,
    unread: VecDeque<ToClient>,
}

impl Line {
    pub async fn to_fourfall(address: &str, query: &str) -> Result<Self> {
        Ok(Self {
            socket: open(address, &format!("socket?{query}")).await?,
            is_relayed: false,
            unread: VecDeque::new(),
        })
    }

    /// To a new room, or to the one with this id. It gives the id.
    pub async fn to_relay(address: &str, room: Option<&str>) -> Result<(Self, String)> {
        let wish = room.map_or("create/relay".into(), |room| format!("joinById/{room}"));
        let request = ureq::post(format!("http://{address}/matchmake/{wish}")).config().proxy(None);
        let request = request.build().content_type("application/json");
        let seat = tokio::task::spawn_blocking(|| request.send("{}")?.body_mut().read_to_string());
        let seat: Value = serde_json::from_str(&seat.await??)?;
        let [process, room, session] =
            ["processId", "roomId", "sessionId"].map(|key| seat[key].as_str().unwrap_or_default());
        let mut socket = open(address, &format!("{process}/{room}?sessionId={session}")).await?;
        socket.next().await.context("the relay closed")??;
        socket.send(Message::binary(JOINED.to_vec())).await?;
        Ok((Self { socket, is_relayed: true, unread: VecDeque::new() }, room.into()))
    }

    /// A relay cannot rewrite a message, so it is given each as our server would pass it on.
    pub async fn send(&mut self, message: ToServer) -> Result<()> {
        let bytes = match (self.is_relayed, message) {
            (false, message) => encode(&message),
            (true, ToServer::Play(batch)) => {
                [&BYTES[..], &encode(&ToClient::Played(batch))].concat()
            }
            (true, _) => [&BYTES[..], &encode(&ToClient::Pong)].concat(),
        };
        Ok(self.socket.send(Message::binary(bytes)).await?)
    }

    pub async fn receive(&mut self) -> Result<ToClient> {
        loop {
            if let Some(message) = self.unread.pop_front() {
                return Ok(message);
            }
            if let Message::Binary(bytes) = self.socket.next().await.context("it closed")?? {
                let start = if self.is_relayed { BYTES.len() } else { 0 };
                let messages = decode_bundle(bytes.get(start..).unwrap_or_default());
                self.unread = messages.map_err(|why| anyhow!("{why:?}"))?.into();
            }
        }
    }
}

/// Each is from an address of its own, in the block that is set aside for benchmarks.
pub fn next_address() -> String {
    static GIVEN: AtomicU32 = AtomicU32::new(0);
    let number = GIVEN.fetch_add(1, Ordering::Relaxed) % (1 << 17);
    Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + number).to_string()
}

async fn open(address: &str, path: &str) -> Result<WebSocketStream<TcpStream>> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let request = ClientRequestBuilder::new(format!("ws://{address}/{path}").parse()?);
    let request = request.with_header("X-Forwarded-For", next_address());
    let config = WebSocketConfig::default().read_buffer_size(1024);
    Ok(client_async_with_config(request, stream, Some(config)).await?.0)
}
