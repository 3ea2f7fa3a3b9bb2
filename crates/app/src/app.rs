//! The store: all of the state, and the one way in.

use fourfall_bot::{Reply, Request};
use fourfall_engine::{Button, Cell, Event};

use crate::{
    Key, Page, Sound, Storage,
    coach::Coach,
    controls::Held,
    records::Records,
    screens::Screen,
    session::Session,
    settings::{Setting, Settings},
    store::Store,
};

/// A steady clock, in ms from any start.
pub type Clock = i64;

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub clock: Clock,
    /// Ms since 1970 began, UTC.
    pub date: i64,
}

/// What the front end can and cannot do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    pub terminal: bool,
    /// It reports presses but no releases, so each one is a tap.
    pub taps_only: bool,
    /// It is worked by fingers, so keys are not worth naming.
    pub touch: bool,
    /// The system asks for reduced motion.
    pub calm: bool,
}

#[derive(Debug)]
pub enum Message {
    /// Time has passed.
    Tick,
    KeyDown(Key),
    /// The code of a key, or the source of a [`Message::ButtonDown`].
    KeyUp(String),
    /// An on-screen button was pressed, by a finger or mouse that `source` names.
    ButtonDown {
        source: String,
        button: Button,
    },
    /// A gesture stands for this button.
    Gesture(Button),
    /// The focus moved to this row.
    Select(usize),
    /// This row was clicked.
    Activate(usize),
    /// This row's value was stepped down (-1) or up (1).
    Adjust(usize, i32),
    /// This row's slider was dragged to a value.
    Slide(usize, u32),
    /// A finger or mouse has come down on this cell of the well, or has been dragged on to it.
    Paint {
        cell: Cell,
        begins: bool,
    },
    /// The player has gone elsewhere, or the program is about to stop.
    Away,
    /// The text of a file or a paste: a replay, a link, or exported data.
    Open(String),
    /// The part of the page's address from its `#`.
    Address(String),
    /// Another copy of the game has saved something.
    StorageChanged,
    DeviceChanged(Device),
    /// The bot's answer to an [`Effect::Ask`], or `None` if it has failed.
    Reply(Option<Reply>),
    /// Something for the player to read.
    Notice(String),
}

/// Something that only the front end can do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Play a sound, at a volume from 1 to 100.
    Sound(Sound, u32),
    /// Tell other people's scripts about this event of the live game, and the score after it.
    Announce(Event, u64),
    /// Hand the player a link with this ending.
    Share(String),
    /// Hand the player this text.
    Copy(String),
    SaveFile {
        name: String,
        text: String,
    },
    /// Ask for a file, and answer with [`Message::Open`].
    PickFile,
    /// Ask for a line of text, and answer with [`Message::Open`].
    AskForText,
    /// Put this to the bot, without waiting for it.
    Ask(Request),
    Quit,
}

/// When the page will next change with no input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    NextFrame,
    At(Clock),
    Never,
}

pub struct App {
    pub(crate) now: Now,
    pub(crate) device: Device,
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) coach: Coach,
    pub(crate) screen: Screen,
    /// The selected row, once the player has moved from the screen's first choice.
    pub(crate) selected: Option<usize>,
    /// The screens that Back returns to, each with its selected row.
    pub(crate) behind: Vec<(Screen, Option<usize>)>,
    /// The player's game, whichever screen is showing.
    pub(crate) session: Option<Session>,
    /// The seed that a link asked for.
    pub(crate) chosen_seed: Option<u32>,
    pub(crate) held: Vec<Held>,
    /// When the drop key was last heard, on a device that reports no releases.
    pub(crate) last_drop: Option<Clock>,
    /// What the player is being told, and since when.
    pub(crate) notice: Option<(String, Clock)>,
    /// Whether the notice is only good until the next key.
    pub(crate) notice_is_brief: bool,
    /// The last move of Zen or Practice, in words.
    pub(crate) speech: String,
    pub(crate) effects: Vec<Effect>,
    entropy: u32,
}

/// A wake-up this late means that the machine was asleep or stalled.
const OVERSLEPT: Clock = 1000;
/// A notice stays at least this long, and then until the player next does something.
const NOTICE_LASTS: Clock = 5000;

impl App {
    /// `entropy` is any number that differs from run to run.
    pub fn new(storage: Box<dyn Storage>, device: Device, now: Now, entropy: u32) -> Self {
        let mut store = Store::new(storage);
        let mut app = Self {
            now,
            device,
            settings: Settings::load(&mut store),
            records: Records::load(&mut store),
            store,
            coach: Coach::default(),
            screen: Screen::Menu,
            selected: None,
            behind: Vec::new(),
            session: None,
            chosen_seed: None,
            held: Vec::new(),
            last_drop: None,
            notice: None,
            notice_is_brief: false,
            speech: String::new(),
            effects: Vec::new(),
            entropy,
        };
        app.restore_game();
        app.report_storage();
        app
    }

    /// Takes in one message, and says whether it was of any use. A key that was not belongs to
    /// the browser or the terminal.
    pub fn handle(&mut self, now: Now, message: Message) -> bool {
        self.pass_time(now);
        if matches!(
            message,
            Message::KeyDown(_) | Message::ButtonDown { .. } | Message::Activate(_)
        ) {
            self.notice
                .take_if(|(_, since)| self.notice_is_brief || now.clock > *since + NOTICE_LASTS);
        }
        let mut used = true;
        match message {
            Message::Tick => {}
            Message::KeyDown(key) => used = self.key_down(&key),
            Message::KeyUp(source) => used = self.key_up(&source),
            Message::ButtonDown { source, button } => self.button_down(&source, 0, button),
            Message::Gesture(button) => self.tap(button),
            Message::Select(row) => self.select(row),
            Message::Activate(row) => self.click(row),
            Message::Adjust(row, step) => self.adjust(row, step),
            Message::Slide(row, value) => self.slide(row, value),
            Message::Paint { cell, begins } => self.paint(cell, begins),
            Message::Away => self.go_away(),
            Message::Open(text) => self.open(&text),
            Message::Address(address) => self.follow(&address),
            Message::StorageChanged => self.reload(),
            Message::DeviceChanged(device) => self.device = device,
            Message::Reply(Some(reply)) => self.hear(reply),
            Message::Reply(None) => self.miss_bot(),
            Message::Notice(text) => self.tell(text),
        }
        self.settle();
        used
    }

    /// Everything there is to draw.
    pub fn page(&self) -> Page {
        let mut page = self.screen.page(self);
        page.selected = page.choose(self.selected);
        page.notice = self.notice.as_ref().map(|(text, _)| text.clone());
        page.preferences = self.settings.preferences();
        // The tune plays with a game, and where its volume is set.
        if (page.live || page.screen == "settings") && self.settings.is_on(Setting::Sound) {
            page.tune = self.settings.get(Setting::Tune);
        }
        page
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn next_wake(&self) -> Wake {
        match (&self.screen, self.session_shown()) {
            (Screen::Watch(viewer), _) => viewer.next_wake(),
            (_, Some(session)) => session.next_wake(self.now.clock, self.is_calm()),
            _ => Wake::Never,
        }
    }

    /// Time spent asleep is never played out: the game pauses where it was last seen.
    pub(crate) fn pass_time(&mut self, now: Now) {
        let overslept = match self.next_wake() {
            Wake::NextFrame => now.clock > self.now.clock + OVERSLEPT,
            Wake::At(due) => now.clock > due + OVERSLEPT,
            Wake::Never => false,
        };
        if overslept {
            self.go_away();
        }
        self.now = Now { clock: now.clock.max(self.now.clock), ..now };
        let clock = self.now.clock;
        if let Screen::Watch(viewer) = &mut self.screen {
            let sounds = viewer.tick(clock);
            self.play_sounds(sounds);
        } else if self.session_shown_mut().is_some_and(|session| session.tick(clock)) {
            self.press_held_buttons();
        }
        self.settle();
    }

    /// Follows up whatever the last step set going.
    pub(crate) fn settle(&mut self) {
        self.follow_game();
        self.report_storage();
    }

    fn go_away(&mut self) {
        self.release_all();
        self.pause();
    }

    fn reload(&mut self) {
        self.settings = Settings::load(&mut self.store);
        self.records = Records::load(&mut self.store);
    }

    fn report_storage(&mut self) {
        if let Some(problem) = self.store.take_problem() {
            self.tell(problem);
        }
    }

    pub(crate) fn tell(&mut self, text: String) {
        (self.notice, self.notice_is_brief) = (Some((text, self.now.clock)), false);
    }

    pub(crate) fn play_sounds(&mut self, sounds: Vec<Sound>) {
        let volume = self.settings.get(Setting::Volume);
        if volume > 0 && self.settings.is_on(Setting::Sound) {
            self.effects.extend(sounds.into_iter().map(|sound| Effect::Sound(sound, volume)));
        }
    }

    /// Whether nothing may shake or flash.
    pub(crate) fn is_calm(&self) -> bool {
        self.device.calm || self.settings.is_on(Setting::Calm)
    }

    /// A number that will not come up again in this run. The engine does the real scrambling.
    pub(crate) fn fresh_number(&mut self) -> u32 {
        self.entropy = self.entropy.wrapping_add(0x9e37_79b9);
        self.entropy
    }

    pub(crate) fn go_to(&mut self, screen: Screen) {
        self.pause();
        self.coach.awaited = None;
        let left = std::mem::replace(&mut self.screen, screen);
        self.behind.push((left, self.selected.take()));
    }

    pub(crate) fn go_back(&mut self) {
        self.coach.awaited = None;
        (self.screen, self.selected) = self.behind.pop().unwrap_or((Screen::Menu, None));
    }

    /// Shows a screen with only the menu behind it.
    pub(crate) fn go_straight_to(&mut self, screen: Screen) {
        (self.screen, self.selected, self.coach.awaited) = (screen, None, None);
        self.behind.clear();
    }
}
