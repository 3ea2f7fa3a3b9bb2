//! What passes between the app and a front end's sockets. The front end only carries bytes.

use std::fmt;

/// What a front end knows of where it is. It says so before it gives any address or link.
#[derive(Clone, Default)]
pub struct Network {
    /// The page's own address, up to its `#`, for links. A terminal and a file have none.
    pub site: Option<String>,
    /// The only server that the page may use, such as `https://example.org`. A terminal may use any.
    pub server: Option<String>,
    /// Random, and the same after a reload. A room knows by it who has come back.
    pub secret: [u8; 16],
}

/// Each has one socket at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Room,
    /// The player's own line to the ladder.
    Booth,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Outgoing {
    /// Open a socket at this `ws` or `wss` address. Nothing more is heard of any earlier one.
    Open(Channel, String),
    /// One binary message.
    Send(Channel, Vec<u8>),
    /// Send what is waiting, and close the socket. Nothing more is heard of it.
    Close(Channel),
    /// Fetch the text at this `http` or `https` address, and answer with [`Arrival::Got`].
    Get(String),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Arrival {
    Opened(Channel),
    Received(Channel, Vec<u8>),
    /// The socket has ended, or could not be opened.
    Closed(Channel),
    /// There is no `text` unless the answer was a 200, in good time and of a sane size.
    Got {
        address: String,
        text: Option<String>,
    },
}

/// The secret cannot reach a log.
impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { site, server, .. } = self;
        f.debug_struct("Network").field("site", site).field("server", server).finish()
    }
}

/// Nor can a message's bytes, which may hold a key.
impl fmt::Debug for Outgoing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(channel, address) => write!(f, "Open({channel:?}, {address})"),
            Self::Send(channel, _) => write!(f, "Send({channel:?}, …)"),
            Self::Close(channel) => write!(f, "Close({channel:?})"),
            Self::Get(address) => write!(f, "Get({address})"),
        }
    }
}

impl fmt::Debug for Arrival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opened(channel) => write!(f, "Opened({channel:?})"),
            Self::Received(channel, _) => write!(f, "Received({channel:?}, …)"),
            Self::Closed(channel) => write!(f, "Closed({channel:?})"),
            Self::Got { address, .. } => write!(f, "Got({address}, …)"),
        }
    }
}
