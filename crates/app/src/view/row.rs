//! One line of a screen: some text, or something to work.

use std::rc::Rc;

use fourfall_engine::Kind;

use super::Tone;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub style: Style,
    pub label: String,
    pub value: String,
    /// A line of explanation.
    pub note: String,
    pub tone: Tone,
    /// The label of the key that does this from anywhere on the screen.
    pub shortcut: Option<String>,
    pub is_selectable: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Style {
    /// The name of a panel, with what it is about as its value, large.
    Title,
    Heading,
    Text,
    /// A label and a value, packed closely with others of its kind.
    Fact,
    Chart(Vec<Bar>),
    /// Something to open or do.
    #[default]
    Item,
    /// The one thing to press next.
    Primary,
    /// Something to do, in line with others of its kind.
    Button,
    /// The same, as small as a key. Its note is its name, if its label is only a sign.
    Key,
    /// A mode to play: its value is its best, and this is what its options are set to.
    Card(String),
    /// The way to a screen or a game, whose note is always shown. It may have a piece as its icon.
    Door(Option<Kind>),
    /// Someone in a room, with a piece as their icon. The note follows the name, and is always shown.
    Member(Kind),
    /// A link for others to open, which is its value, and the same for a camera.
    Invitation(Qr),
    Switch(bool),
    Choice,
    Slider {
        value: u32,
        most: u32,
    },
    Progress {
        value: u32,
        most: u32,
    },
    /// Its value is an address on the web.
    Link,
    /// At the top of the page.
    Nav,
}

/// A QR code, without the light margin that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Qr {
    /// From the top. True is dark.
    pub rows: Rc<[Vec<bool>]>,
}

/// One bar of a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// From 0 to 100.
    pub height: u8,
    pub tone: Tone,
}

impl Style {
    pub(crate) const fn is_inline(&self) -> bool {
        matches!(self, Self::Nav | Self::Button | Self::Key)
    }
}
