//! Carries the app's bytes to a server and back. Nothing here makes the game wait.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use fourfall_app::{Arrival, Channel, Message, Outgoing, words};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::events::{Happening, Happenings};
use crate::socket::{Closing, News, Socket};

const LONGEST_FETCH: Duration = Duration::from_secs(10);
const LARGEST_FETCH: u64 = 8 << 20;

pub struct Network {
    happenings: Happenings,
    /// By channel.
    sockets: [Option<Socket>; 2],
    /// The room's last, which may have a farewell to send.
    closing: Option<Closing>,
}

impl Network {
    pub fn new(happenings: &Happenings) -> Self {
        Self { happenings: happenings.clone(), sockets: [None, None], closing: None }
    }

    pub fn carry_out(&mut self, outgoing: Outgoing) {
        let happenings = self.happenings.clone();
        let report = move |happening| _ = happenings.send((Instant::now(), happening));
        match outgoing {
            Outgoing::Open(channel, address) => {
                let socket = Socket::open(address, move || report(Happening::News(channel)));
                self.sockets[channel as usize] = Some(socket);
            }
            Outgoing::Send(channel, bytes) => {
                _ = self.sockets[channel as usize].as_ref().map(|socket| socket.send(bytes))
            }
            Outgoing::Close(channel) => self.close(channel),
            Outgoing::Get(address) => {
                thread::spawn(move || {
                    let text = fetch(&address).ok();
                    report(Happening::Fetched { address, text });
                });
            }
        }
    }

    /// There is none if the news was of a socket that has since been closed.
    pub fn take_news(&mut self, channel: Channel) -> Vec<Message> {
        let (arrival, notice) =
            match self.sockets[channel as usize].as_mut().and_then(Socket::take_news) {
                Some(News::Opened) => (Arrival::Opened(channel), None),
                Some(News::Received(bytes)) => (Arrival::Received(channel, bytes), None),
                Some(News::Closed(why)) => (Arrival::Closed(channel), trouble_with_tls(&why)),
                None => return Vec::new(),
            };
        [Message::Network(arrival)].into_iter().chain(notice.map(Message::Notice)).collect()
    }

    /// Gives what is still to be sent a moment to go.
    pub fn finish(&mut self) {
        self.close(Channel::Room);
        self.closing.take().into_iter().for_each(Closing::wait);
    }

    fn close(&mut self, channel: Channel) {
        if let (Some(socket), Channel::Room) = (self.sockets[channel as usize].take(), channel) {
            self.closing = Some(socket.close());
        }
    }
}

/// The app would only say that no server answers, which for a bad certificate misleads.
fn trouble_with_tls(why: &anyhow::Error) -> Option<String> {
    let cause = why.chain().find_map(|cause| cause.downcast_ref::<io::Error>()?.get_ref())?;
    Some(words::server_is_not_secure(cause.downcast_ref::<rustls::Error>()?.to_string()))
}

/// It trusts whom the system trusts, and uses no proxy, just as the socket does.
fn fetch(address: &str) -> Result<String> {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = roots.iter().map(|root| Certificate::from_der(root).to_owned());
    #[expect(deprecated, reason = "the other provider takes minutes to build")]
    let provider = rustls::crypto::ring::default_provider().into();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider);
    let tls = tls.root_certs(RootCerts::from(roots)).build();
    let request = ureq::get(address).config().tls_config(tls).proxy(None).max_redirects(0);
    let mut response = request.timeout_global(Some(LONGEST_FETCH)).build().call()?;
    ensure!(response.status() == 200, "the answer was {}", response.status());
    Ok(response.body_mut().with_config().limit(LARGEST_FETCH).read_to_string()?)
}
