//! A screen, described once. Each front end has one renderer for this.

use std::rc::Rc;

use fourfall_engine::Button;

use super::{
    Board, Music, Rival, Row, Skin, Tone,
    palette::{Palette, THEMES},
};
use crate::words::Language;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// What scripts and style sheets know it by, such as `menu` or `paused`.
    pub name: &'static str,
    pub layout: Layout,
    pub title: String,
    pub boards: Vec<Board>,
    /// Up to 99 more wells, beside the first board. It is the same `Rc` for as long as none changes.
    pub crowd: Rc<[Rival]>,
    pub rows: Vec<Row>,
    /// There is none while the keys are playing a game.
    pub selected: Option<usize>,
    /// Whether the keys are playing a game.
    pub live: bool,
    /// Whether a game's end is still being shown. The rows work, but are not drawn yet.
    pub is_ending: bool,
    /// Whether nothing falls, so that there is time to read and to listen.
    pub is_unhurried: bool,
    /// Whether it is the first screen, where nothing moves or sounds.
    pub is_home: bool,
    /// The keys in force.
    pub hints: Vec<Hint>,
    /// Shown large over the well.
    pub countdown: Option<u32>,
    pub notice: Option<String>,
    /// How the room and the connection stand, at the top. It comes and goes without moving anything.
    pub status: Option<(String, Tone)>,
    /// What a screen reader should say, whenever it changes.
    pub speech: String,
    pub preferences: Preferences,
    /// None is silence, after which the same piece goes on from where it was.
    pub music: Option<Music>,
}

impl Page {
    /// Whether the keys under the well are one player's buttons.
    pub fn has_buttons(&self) -> bool {
        self.hints.iter().any(|hint| hint.button.is_some())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    /// Rows alone.
    #[default]
    Sheet,
    /// A bare well, with rows beside it.
    Beside,
    /// The same, with its hold and queue.
    Bench,
    /// A well with its hold, queue and figures, and any rows in a panel over it.
    Arena,
    /// The same, with the rows in a bar below.
    Theatre,
    /// A game's last wells, bare, and its result beside them, all in sight at once.
    Report,
    /// A well with its hold and queue and any opponent's, small, with rows beside them.
    Review,
}

/// The settings that a front end draws or listens by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub language: Language,
    pub palette: &'static Palette,
    pub skin: Skin,
    pub patterns: bool,
    /// Whether to write out the speech, where there is no other way to a screen reader.
    pub captions: bool,
    pub grid: bool,
    /// Whether there is anything to hear.
    pub is_audible: bool,
    pub gestures: bool,
    pub left_handed: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: Language::ENGLISH,
            palette: &THEMES[0],
            skin: Skin::Flat,
            patterns: false,
            captions: false,
            grid: true,
            is_audible: true,
            gestures: false,
            left_handed: false,
        }
    }
}

/// A key, and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub keys: String,
    pub label: String,
    /// The game button that it stands for. On a touch screen, it becomes that button.
    pub button: Option<Button>,
    /// Or else the name of the command that a click on it gives.
    pub command: Option<String>,
    pub lit: bool,
}

impl Hint {
    pub(crate) fn new(keys: impl Into<String>, label: String) -> Self {
        Self { keys: keys.into(), label, button: None, command: None, lit: false }
    }
}
