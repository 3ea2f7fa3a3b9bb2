//! A screen as the browser's history keeps it.

/// Enough to open a screen again, after a reload or in a later version.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub name: String,
    /// The link or fumen that it shows, if any.
    pub contents: String,
}

/// Browsers limit what a history may hold. This is a link to many hours of play.
const MOST_BYTES: usize = 2 << 20;

impl Place {
    pub fn named(name: &str) -> Self {
        Self::showing(name, "")
    }

    pub fn showing(name: &str, contents: &str) -> Self {
        let contents = if contents.len() <= MOST_BYTES { contents } else { "" };
        Self { name: name.into(), contents: contents.into() }
    }
}
