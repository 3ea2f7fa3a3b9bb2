//! A room's link, for people and for cameras.

use std::net::SocketAddr;

use fourfall_protocol::Code;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Server;
use crate::view::Qr;

pub struct Invitation {
    pub link: String,
    pub qr: Qr,
    /// Whether the link opens only on this computer.
    pub is_local: bool,
}

impl Invitation {
    /// `site` is the page's own address, and `outside` is where the server says that others find it.
    pub fn new(
        code: Code,
        server: &Server,
        site: Option<&str>,
        outside: Option<SocketAddr>,
    ) -> Self {
        let site = site.and_then(Server::read).unwrap_or_else(|| server.clone());
        let outside = outside.filter(|_| site.is_loopback());
        let link = match outside {
            Some(outside) => format!("http://{outside}/#room={code}"),
            None if site == *server => format!("{site}/#room={code}"),
            // A terminal cannot ask the page where its server is.
            None => format!("{}#room={code}&at={server}", page_of(&site)),
        };
        Self { qr: qr_of(&link), link, is_local: site.is_loopback() && outside.is_none() }
    }
}

fn page_of(site: &Server) -> String {
    let site = site.to_string();
    if site.ends_with(".html") { site } else { site + "/" }
}

fn qr_of(link: &str) -> Qr {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).expect("an address has a limit of length");
    let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
    Qr { rows: (0..code.size()).map(row).collect() }
}
