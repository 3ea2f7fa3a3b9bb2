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
    /// What a style sheet knows it by, if it must, whatever the language.
    pub name: Option<&'static str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Style {
    /// The name of a panel, with what it is about as its value, large.
    Title,
    Heading,
    Text,
    /// The coach's words. They are given room, so that the rows below stay put as they change.
    Comment,
    /// A label and a value, packed closely with others of its kind.
    Fact,
    /// The same, with a second side's value. One with no label names the sides.
    Pair(String),
    Chart(Vec<Bar>),
    /// The same as points, since its foot is not 0.
    Trend(Vec<Bar>),
    Timeline(Timeline),
    /// A part of a race, in line with the others: its time, and as its note the gap to another's.
    Split,
    /// A heading, some sentences as its value, and a note. Any buttons after it belong to it.
    Advice,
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

/// How long each piece took.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub beats: Vec<Beat>,
    /// What each part of a bar stands for, with its total.
    pub thinking: String,
    pub moving: String,
}

/// One piece's bar, whose thinking stands on its moving. Each height is from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub moving: u8,
    pub whole: u8,
    /// Of the thinking.
    pub tone: Tone,
}

impl Style {
    pub(crate) const fn is_inline(&self) -> bool {
        matches!(self, Self::Nav | Self::Button | Self::Key)
    }
}
