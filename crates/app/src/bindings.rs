//! Which keys do what.

use fourfall_engine::Button;
use serde::{Deserialize, Serialize};

/// Anything that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Button(Button),
    /// For the left (0) or right (1) of two people at one keyboard.
    ForTwo(usize, Button),
    Pause,
    Restart,
    Mute,
    Undo,
    Redo,
    Hint,
    SayHeights,
    SayLanding,
}

/// Each command, with its label and its default keys.
const COMMANDS: &[(Command, &str, &str)] = &[
    (Command::Button(Button::Left), "Left", "ArrowLeft PadLeft PadStickLeft"),
    (Command::Button(Button::Right), "Right", "ArrowRight PadRight PadStickRight"),
    (Command::Button(Button::Soft), "Soft drop", "ArrowDown PadDown PadStickDown"),
    (Command::Button(Button::Drop), "Drop", "Space PadUp"),
    (Command::Button(Button::Cw), "Turn", "ArrowUp KeyX PadB"),
    (Command::Button(Button::Ccw), "Turn back", "KeyZ PadA"),
    (Command::Button(Button::Flip), "Half turn", "KeyA PadY"),
    (Command::Button(Button::Hold), "Hold", "KeyC ShiftLeft ShiftRight PadLB PadRB"),
    (Command::Button(Button::WallLeft), "Left wall", "KeyS"),
    (Command::Button(Button::WallRight), "Right wall", "KeyF"),
    (Command::Button(Button::Floor), "Floor", "KeyD"),
    (Command::Pause, "Pause", "Escape KeyP PadStart"),
    (Command::Restart, "Restart", "KeyR PadBack"),
    (Command::Mute, "Mute", "KeyM"),
    (Command::Undo, "Undo", "Ctrl+KeyZ Meta+KeyZ PadLT"),
    (Command::Redo, "Redo", "Ctrl+KeyY Meta+KeyY PadRT"),
    (Command::Hint, "Hint", "KeyH PadRS"),
    (Command::SayHeights, "Read the heights", "KeyW"),
    (Command::SayLanding, "Read the landing", "KeyE"),
];

/// The default keys of the left and the right player, for the first eight buttons.
const KEYS_FOR_TWO: [[&str; 8]; 2] = [
    ["KeyA", "KeyD", "KeyS", "KeyW", "KeyV", "KeyC", "KeyB", "KeyX"],
    ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Period", "Comma", "Slash", "KeyL"],
];

impl Command {
    pub fn all_for_two() -> impl Iterator<Item = Self> {
        (0..16).map(|index| Self::ForTwo(index / 8, Button::ALL[index % 8]))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|&(command, ..)| command)
    }

    pub fn label(self) -> &'static str {
        self.label_and_defaults().0
    }

    /// Its name in saved settings.
    fn word(self) -> String {
        let word = match self {
            Self::Button(button) => button.word(),
            Self::ForTwo(side, button) => return [["1-", "2-"][side], button.word()].concat(),
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Mute => "mute",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
            Self::SayHeights => "say-heights",
            Self::SayLanding => "say-landing",
        };
        word.into()
    }

    fn label_and_defaults(self) -> (&'static str, &'static str) {
        if let Self::ForTwo(side, button) = self {
            return (Self::Button(button).label(), KEYS_FOR_TWO[side][button as usize]);
        }
        let found = COMMANDS.iter().find(|&&(command, ..)| command == self);
        found.map_or(("", ""), |&(_, label, defaults)| (label, defaults))
    }
}

/// The commands whose keys the player has changed, the latest last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(Vec<(String, Vec<String>)>);

impl Bindings {
    pub fn keys(&self, command: Command) -> Vec<&str> {
        match self.changed(command) {
            Some(index) => self.0[index].1.iter().map(String::as_str).collect(),
            None => command.label_and_defaults().1.split(' ').collect(),
        }
    }

    /// Where two commands share a key, the one changed later has it.
    pub fn command(&self, key: &str) -> Option<Command> {
        self.winner(key, Command::Pause)
    }

    pub fn command_for_two(&self, key: &str) -> Option<Command> {
        self.winner(key, Command::ForTwo(0, Button::Left))
    }

    /// Of the commands that are in force together with `like`, the one that has this key.
    pub fn winner(&self, key: &str, like: Command) -> Option<Command> {
        self.sharing(key, like).into_iter().max_by_key(|&command| self.changed(command))
    }

    pub fn sharing(&self, key: &str, like: Command) -> Vec<Command> {
        let mut all: Vec<Command> = match like {
            Command::ForTwo(..) => Command::all_for_two().collect(),
            _ => Command::all().collect(),
        };
        all.retain(|&command| self.keys(command).contains(&key));
        all
    }

    /// The label of the first keyboard key that does this, if any does.
    pub fn first_label(&self, command: Command) -> Option<String> {
        // This is asked for every key shown at every draw, and no two defaults share a key.
        let is_contested =
            |key: &str| self.0.iter().any(|(_, keys)| keys.iter().any(|it| it == key));
        let works = |key: &&str| {
            !key.starts_with("Pad")
                && (!is_contested(key) || self.winner(key, command) == Some(command))
        };
        self.keys(command).into_iter().find(works).map(key_label)
    }

    /// Adds a key to a command, or takes it away if it is there.
    pub fn toggle(&mut self, command: Command, key: &str) {
        let old = self.keys(command);
        let added = (!old.contains(&key)).then_some(key);
        let keys = old.into_iter().filter(|&it| it != key).chain(added).map(String::from).collect();
        self.set(command, keys);
    }

    pub fn set(&mut self, command: Command, keys: Vec<String>) {
        self.put(command.word(), keys);
    }

    pub fn reset(&mut self) {
        self.0.clear();
    }

    pub fn merge(&mut self, other: Self) {
        for (word, keys) in other.0 {
            self.put(word, keys);
        }
    }

    fn put(&mut self, word: String, keys: Vec<String>) {
        self.0.retain(|(other, _)| *other != word);
        self.0.push((word, keys));
    }

    fn changed(&self, command: Command) -> Option<usize> {
        self.0.iter().position(|(word, _)| *word == command.word())
    }
}

/// What is printed on a key, on a US keyboard.
pub fn key_label(name: &str) -> String {
    let (modifiers, code) = name.split_at(name.rfind('+').map_or(0, |plus| plus + 1));
    let prefixes =
        [("PadStick", "Stick "), ("Pad", "Pad "), ("Key", ""), ("Digit", ""), ("Arrow", "")];
    let prefixed =
        prefixes.iter().find_map(|&(prefix, shown)| Some((shown, code.strip_prefix(prefix)?)));
    let (device, code) = prefixed.unwrap_or(("", code));
    let label = match code {
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        "Escape" => "Esc",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "Right Shift",
        "ControlLeft" => "Ctrl",
        "ControlRight" => "Right Ctrl",
        "AltLeft" => "Alt",
        "AltRight" => "Right Alt",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        "Semicolon" => ";",
        "Minus" => "-",
        "Equal" => "=",
        other => other,
    };
    [modifiers, device, label].concat()
}
