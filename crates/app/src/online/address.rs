//! Where a server is.

use std::fmt;

use fourfall_protocol::Code;

/// Such as `https://example.org/play`, with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server(String);

const LONGEST: usize = 200;

impl Server {
    /// As someone might type or copy it. With no scheme, one with a port is taken to be on a home
    /// network, and any other to be on the internet.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().split(['#', '?']).next()?;
        let (scheme, rest) = match text.split_once("://") {
            Some((scheme, rest)) => (scheme.to_ascii_lowercase(), rest),
            None if text.contains(':') => ("http".into(), text),
            None => ("https".into(), text),
        };
        let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
        let is_plain =
            |letter: char| letter.is_ascii_alphanumeric() || "-._~:/[]%".contains(letter);
        let is_sound = rest
            .starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '[')
            && rest.len() <= LONGEST
            && rest.chars().all(is_plain);
        (is_sound && matches!(&*scheme, "http" | "https"))
            .then(|| Self(format!("{scheme}://{rest}")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With no `room`, the server makes one.
    pub fn socket(&self, room: Option<Code>) -> String {
        let query = room.map(|code| format!("?room={code}")).unwrap_or_default();
        format!("{}/socket{query}", self.0.replacen("http", "ws", 1))
    }

    /// A booth is found by its code, as a room is. With none, the server makes one.
    pub(super) fn booth_socket(&self, booth: Option<Code>) -> String {
        self.socket(booth) + if booth.is_none() { "?ladder" } else { "" }
    }

    /// Whether it means another computer to everyone who reads it.
    pub fn is_loopback(&self) -> bool {
        ["localhost", "127.", "[::1]"]
            .iter()
            .any(|host| self.0.starts_with(&format!("http://{host}")))
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[test]
fn an_address_is_read_as_people_write_it() {
    let read = |text| Server::read(text).map(|server| server.0);
    assert_eq!(read(" HTTP://a.test:4774/index.html#x ").unwrap(), "http://a.test:4774");
    assert_eq!(read("192.168.1.5:4774").unwrap(), "http://192.168.1.5:4774");
    assert_eq!(read("a.test/play/").unwrap(), "https://a.test/play");
    for bad in ["", "/", "file:///a", "ftp://a.test", "a test", "http://a\u{1b}[2J", "http://a@b"] {
        assert_eq!(read(bad), None, "{bad:?}");
    }
}
