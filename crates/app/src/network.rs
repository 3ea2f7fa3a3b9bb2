//! What passes between the app and a front end's socket. The front end only carries bytes.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Open a socket at this `ws` or `wss` address. Nothing more is heard of any earlier one.
    Open(String),
    /// One binary message.
    Send(Vec<u8>),
    /// Send what is waiting, and close the socket. Nothing more is heard of it.
    Close,
    /// Fetch the text at this `http` or `https` address, and answer with [`Arrival::Got`].
    Get(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Opened,
    Received(Vec<u8>),
    /// The socket has ended, or could not be opened.
    Closed,
    /// There is no `text` unless the answer was a 200, in good time and of a sane size.
    Got {
        address: String,
        text: Option<String>,
    },
}

/// The secret cannot reach a log.
impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { site, server, .. } = self;
        f.debug_struct("Network").field("site", site).field("server", server).finish()
    }
}
