//! Keys and gamepad buttons: their saved names, and their labels.

use std::fmt;

use keyboard_types::Code;
use strum::{Display, EnumString};

use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its position, whatever is printed on it.
    Keyboard(Code),
    Pad(PadButton),
    /// One with no known position, such as a terminal's `É`.
    Other(String),
}

/// Of a gamepad with the standard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    Back,
    Start,
    LS,
    RS,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A key going down.
#[derive(Clone, Debug)]
pub struct Press {
    pub key: Key,
    /// Which gamepad it is on, counting back from the last one connected.
    pub gamepad: u8,
    pub ctrl: bool,
    pub alt: bool,
    pub meta: bool,
    /// The system is repeating it.
    pub repeat: bool,
}

/// What a command is bound to: a key, and the modifiers that go with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub alt: bool,
    pub meta: bool,
}

impl Key {
    pub const CTRL: [Self; 2] =
        [Self::Keyboard(Code::ControlLeft), Self::Keyboard(Code::ControlRight)];
    pub const ALT: [Self; 2] = [Self::Keyboard(Code::AltLeft), Self::Keyboard(Code::AltRight)];
    pub const META: [Self; 2] = [Self::Keyboard(Code::MetaLeft), Self::Keyboard(Code::MetaRight)];

    /// From its name in a browser or in saved settings: `ArrowLeft`, `KeyZ`, `PadA`.
    pub fn named(name: &str) -> Self {
        let on_a_pad = || name.strip_prefix("Pad")?.parse().ok().map(Self::Pad);
        name.parse().ok().map(Self::Keyboard).or_else(on_a_pad).unwrap_or(Self::Other(name.into()))
    }

    pub const fn is_on_a_pad(&self) -> bool {
        matches!(self, Self::Pad(_))
    }

    pub fn is_modifier(&self) -> bool {
        [Self::CTRL, Self::ALT, Self::META].as_flattened().contains(self)
    }

    /// Of an arrow, a D-pad or a stick.
    pub const fn direction(&self) -> Option<Direction> {
        use PadButton::{Down, Left, Right, StickDown, StickLeft, StickRight, StickUp, Up};
        Some(match self {
            Self::Keyboard(Code::ArrowUp) | Self::Pad(Up | StickUp) => Direction::Up,
            Self::Keyboard(Code::ArrowDown) | Self::Pad(Down | StickDown) => Direction::Down,
            Self::Keyboard(Code::ArrowLeft) | Self::Pad(Left | StickLeft) => Direction::Left,
            Self::Keyboard(Code::ArrowRight) | Self::Pad(Right | StickRight) => Direction::Right,
            _ => return None,
        })
    }

    /// What is printed on it, on a US keyboard.
    pub fn label(&self) -> String {
        use PadButton::{StickDown, StickLeft, StickRight, StickUp};
        let arrow = self.direction().map(Direction::arrow);
        match (self, arrow) {
            (Self::Pad(StickUp | StickDown | StickLeft | StickRight), Some(arrow)) => {
                words::key_on_stick(arrow)
            }
            (Self::Pad(_), Some(arrow)) => words::key_on_pad(arrow),
            (Self::Pad(button), None) => words::key_on_pad(button.to_string()),
            (Self::Keyboard(_), Some(arrow)) => arrow.into(),
            (Self::Keyboard(code), None) => label_of(*code),
            (Self::Other(name), _) => name.clone(),
        }
    }
}

fn label_of(code: Code) -> String {
    match code {
        Code::Space => words::key_space(),
        Code::Enter => words::key_enter(),
        Code::Escape => words::key_escape(),
        Code::ShiftLeft => words::key_shift(),
        Code::ShiftRight => words::key_right_shift(),
        Code::ControlLeft => words::key_ctrl(),
        Code::ControlRight => words::key_right_ctrl(),
        Code::AltLeft => words::key_alt(),
        Code::AltRight => words::key_right_alt(),
        Code::Comma => ",".into(),
        Code::Period => ".".into(),
        Code::Slash => "/".into(),
        Code::Semicolon => ";".into(),
        Code::Minus => "-".into(),
        Code::Equal => "=".into(),
        _ => code.to_string().trim_start_matches("Key").trim_start_matches("Digit").into(),
    }
}

impl Direction {
    const fn arrow(self) -> &'static str {
        match self {
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
        }
    }
}

impl Press {
    pub const fn plain(key: Key) -> Self {
        Self { key, gamepad: 0, ctrl: false, alt: false, meta: false, repeat: false }
    }
}

impl Chord {
    pub const fn plain(key: Key) -> Self {
        Self { key, ctrl: false, alt: false, meta: false }
    }

    /// From its saved name, such as `Ctrl+KeyZ`.
    pub fn named(name: &str) -> Self {
        let (modifiers, key) = name.rsplit_once('+').unwrap_or(("", name));
        let has = |wanted| modifiers.split('+').any(|modifier| modifier == wanted);
        Self { key: Key::named(key), ctrl: has("Ctrl"), alt: has("Alt"), meta: has("Meta") }
    }

    /// Its key, if there is no modifier.
    pub fn bare_key(&self) -> Option<&Key> {
        (!self.ctrl && !self.alt && !self.meta).then_some(&self.key)
    }

    pub fn label(&self) -> String {
        self.modifiers() + &self.key.label()
    }

    fn modifiers(&self) -> String {
        let all = [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.meta, "Meta+")];
        all.into_iter().filter_map(|(is_down, name)| is_down.then_some(name)).collect()
    }
}

/// Its saved name.
impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.modifiers())?;
        match &self.key {
            Key::Keyboard(code) => write!(f, "{code}"),
            Key::Pad(button) => write!(f, "Pad{button}"),
            Key::Other(name) => f.write_str(name),
        }
    }
}
