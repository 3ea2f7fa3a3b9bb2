//! A screen, described once. Each front end has one renderer for this.

use fourfall_engine::{Button, Kind};

use crate::{
    Scene,
    action::{Action, Dial},
    bindings::key_label,
    palette::Palette,
    round,
    settings::Settings,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// Its name for scripts, such as `menu` or `paused`.
    pub screen: &'static str,
    pub layout: Layout,
    pub title: String,
    pub boards: Vec<Board>,
    pub rows: Vec<Row>,
    /// There is none while the keys are playing a game.
    pub selected: Option<usize>,
    /// Whether the keys are playing a game.
    pub live: bool,
    /// Whether nothing falls, so that there is time to read and to listen.
    pub is_unhurried: bool,
    /// The keys in force.
    pub hints: Vec<Hint>,
    /// Shown large over the well.
    pub countdown: Option<u32>,
    pub notice: Option<String>,
    /// What a screen reader should say, whenever it changes.
    pub speech: String,
    pub preferences: Preferences,
    /// The tune's volume, from 0 to 100.
    pub tune: u32,
    /// What Esc does.
    pub(crate) escape: Option<Action>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    /// Rows alone.
    #[default]
    Sheet,
    /// A bare well, with rows beside it.
    Beside,
    /// A well with its hold, queue and figures, and any rows in a panel over it.
    Arena,
    /// The same, with the rows in a bar below.
    Theatre,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub palette: &'static Palette,
    pub patterns: bool,
    /// Whether to write out the speech, where there is no other way to a screen reader.
    pub captions: bool,
    pub grid: bool,
    pub gestures: bool,
    pub left_handed: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Settings::default().preferences()
    }
}

/// A well, and what stands beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub scene: Scene,
    pub has_hold: bool,
    pub hold: Option<Kind>,
    pub can_hold: bool,
    pub next: Vec<Kind>,
    /// How to play, for a mode that says so, or the keys of a hint.
    pub instructions: String,
    pub callout: Vec<(String, Tone)>,
    pub left: Vec<Figure>,
    pub right: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: &'static str,
    pub value: String,
    /// Smaller, straight after the value: ` / 40`.
    pub suffix: String,
    pub size: Size,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// What the mode is played for.
    Lead,
    Normal,
    Small,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Accent,
    Good,
    Bad,
    Spin,
    Quad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub keys: String,
    pub label: String,
    /// The game button that it stands for. On a touch screen, it becomes that button.
    pub button: Option<Button>,
    pub lit: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub style: Style,
    pub label: String,
    pub value: String,
    /// A line of explanation.
    pub note: String,
    pub tone: Tone,
    /// The key that does this from anywhere on the screen.
    pub(crate) key: Option<&'static str>,
    pub(crate) action: Option<Action>,
    pub(crate) dial: Option<Dial>,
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
    /// The chosen mode: its value is its best, and this is its option, if it has one.
    Card(Option<String>),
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

impl Row {
    pub(crate) fn new(style: Style, label: &str) -> Self {
        Self { style, label: label.into(), ..Self::default() }
    }

    pub(crate) fn does(style: Style, label: &str, action: Action) -> Self {
        Self { action: Some(action), ..Self::new(style, label) }
    }

    pub(crate) fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub(crate) fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(crate) fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(crate) fn dial(self, dial: Dial) -> Self {
        Self { dial: Some(dial), ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// The label of the key that does this from anywhere on the screen.
    pub fn shortcut(&self) -> Option<String> {
        self.key.map(key_label)
    }

    pub fn is_selectable(&self) -> bool {
        self.action.is_some() || self.dial.is_some() || self.style == Style::Link
    }
}

impl Board {
    pub(crate) fn bare(scene: Scene) -> Self {
        let (hold, next, callout, left, right) = Default::default();
        Self {
            scene,
            has_hold: false,
            hold,
            can_hold: false,
            next,
            instructions: String::new(),
            callout,
            left,
            right,
        }
    }
}

impl Hint {
    pub(crate) fn new(keys: &str, label: &str) -> Self {
        Self { keys: keys.into(), label: label.into(), button: None, lit: false }
    }
}

impl Page {
    /// The row that the player chose if it is still there, or else the screen's first choice.
    pub(crate) fn choose(&self, wanted: Option<usize>) -> Option<usize> {
        let first = |test: fn(&Row) -> bool| self.rows.iter().position(test);
        let wanted = wanted.filter(|&index| self.rows.get(index).is_some_and(Row::is_selectable));
        let primary = || first(|row| matches!(row.style, Style::Primary | Style::Card(_)));
        wanted.or_else(primary).or_else(|| first(Row::is_selectable)).filter(|_| !self.live)
    }

    /// The next row that can be selected, going round at the ends.
    pub(crate) fn neighbour(&self, step: i32) -> Option<usize> {
        let (from, count) = (self.selected?, self.rows.len());
        let mut others = (1..count as i32).map(|by| round(from, by * step, count));
        others.find(|&index| self.rows[index].is_selectable())
    }
}
