//! Keys and gamepad buttons: their saved names, and their labels.

use std::{fmt, str::FromStr};

use keyboard_types::Code;
use strum::{Display, EnumString};

use crate::words::{self, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its position, whatever is printed on it.
    Keyboard(Code),
    /// By what is printed on it, wherever that is. It is a capital.
    Letter(char),
    Pad(PadButton),
    /// A gamepad's button that the standard layout has no name for, by its number.
    ExtraButton(u8),
    /// Any other of its axes, by its number, and whether it is pushed above its rest.
    Axis(u8, bool),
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
    /// The character that it types on the player's layout, if the front end knows.
    pub typed: Option<char>,
    /// Which of two people's gamepads it is on: 0 for the right player's, and 1 for the left's.
    pub gamepad: u8,
    pub shift: bool,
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
    /// Only with a letter and another modifier. Alone, Shift is a key to play with.
    pub shift: bool,
}

impl Key {
    pub const SHIFT: [Self; 2] =
        [Self::Keyboard(Code::ShiftLeft), Self::Keyboard(Code::ShiftRight)];
    pub const CTRL: [Self; 2] =
        [Self::Keyboard(Code::ControlLeft), Self::Keyboard(Code::ControlRight)];
    pub const ALT: [Self; 2] = [Self::Keyboard(Code::AltLeft), Self::Keyboard(Code::AltRight)];
    pub const META: [Self; 2] = [Self::Keyboard(Code::MetaLeft), Self::Keyboard(Code::MetaRight)];

    /// From its name in a browser or in saved settings: `ArrowLeft`, `KeyZ`, `PadA`.
    pub fn named(name: &str) -> Self {
        (name.parse().ok().map(Self::Keyboard))
            .or_else(|| after("Letter", name).map(Self::Letter))
            .or_else(|| after("Pad", name).map(Self::Pad))
            .or_else(|| after("PadButton", name).map(Self::ExtraButton))
            .or_else(|| Some(Self::Axis(after("PadAxisHigh", name)?, true)))
            .or_else(|| Some(Self::Axis(after("PadAxisLow", name)?, false)))
            .unwrap_or_else(|| Self::Other(name.into()))
    }

    pub const fn is_on_a_pad(&self) -> bool {
        matches!(self, Self::Pad(_) | Self::ExtraButton(_) | Self::Axis(..))
    }

    pub fn is_modifier(&self) -> bool {
        [Self::SHIFT, Self::CTRL, Self::ALT, Self::META].as_flattened().contains(self)
    }

    pub(crate) fn digit(&self) -> Option<u32> {
        let Self::Keyboard(code) = self else { return None };
        after("Digit", &code.to_string())
    }

    /// A digit or a point. Some languages write the point as a comma.
    pub(crate) fn sign_of_a_number(&self) -> Option<char> {
        match self {
            Self::Keyboard(Code::Period | Code::Comma | Code::NumpadDecimal) => Some('.'),
            Self::Other(sign) if matches!(sign.as_str(), "." | ",") => Some('.'),
            _ => char::from_digit(self.digit()?, 10),
        }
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
            (Self::Letter(letter), _) => letter.to_string(),
            (&Self::ExtraButton(number), _) => words::key_on_pad(number),
            (&Self::Axis(number, true), _) => words::key_axis_high(number),
            (&Self::Axis(number, false), _) => words::key_axis_low(number),
            (Self::Other(name), _) => name.clone(),
        }
    }
}

/// What follows a prefix in a name.
fn after<T: FromStr>(prefix: &str, name: &str) -> Option<T> {
    name.strip_prefix(prefix)?.parse().ok()
}

fn label_of(code: Code) -> String {
    match code {
        Code::Space => words::key_space(),
        Code::Enter => words::key_enter(),
        Code::Escape => words::key_escape(),
        Code::Tab => words::key_tab(),
        Code::Backspace => words::key_backspace(),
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
        let [shift, ctrl, alt, meta, repeat] = [false; 5];
        Self { key, typed: None, gamepad: 0, shift, ctrl, alt, meta, repeat }
    }

    /// The letter that it stands for in a shortcut. Other scripts go by the US keyboard.
    pub(crate) fn letter(&self) -> Option<char> {
        let letter = match (self.typed.filter(char::is_ascii), &self.key) {
            (Some(typed), _) => typed,
            (None, Key::Keyboard(code)) => code.to_string().strip_prefix("Key")?.parse().ok()?,
            (None, _) => return None,
        };
        letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase())
    }

    /// The key that a US keyboard has for the same letter or digit, which is how screens name
    /// their shortcuts.
    pub(crate) fn as_shortcut(&self) -> Key {
        match (self.letter(), self.typed) {
            (Some(letter), _) => Key::named(&format!("Key{letter}")),
            (None, Some(digit @ '0'..='9')) => Key::named(&format!("Digit{digit}")),
            (None, Some(sign)) if Self::plain(self.key.clone()).letter().is_some() => {
                Key::Other(sign.into())
            }
            (None, _) => self.key.clone(),
        }
    }
}

/// As they are saved.
const MODIFIERS: [&str; 4] = ["Ctrl", "Alt", "Meta", "Shift"];

impl Chord {
    pub const fn plain(key: Key) -> Self {
        Self { key, ctrl: false, alt: false, meta: false, shift: false }
    }

    /// From its saved name, such as `Ctrl+LetterZ`.
    pub fn named(name: &str) -> Self {
        let (modifiers, key) = name.rsplit_once('+').unwrap_or(("", name));
        let has = |wanted| modifiers.split('+').any(|modifier| modifier == wanted);
        let [ctrl, alt, meta, shift] = MODIFIERS.map(has);
        Self { key: Key::named(key), ctrl, alt, meta, shift }
    }

    /// Its key, if there is no modifier.
    pub fn bare_key(&self) -> Option<&Key> {
        (!self.ctrl && !self.alt && !self.meta).then_some(&self.key)
    }

    pub fn label(&self) -> String {
        let names: [Words; 4] =
            [words::key_ctrl, words::key_alt, || "Meta".into(), words::key_shift];
        self.modifiers(names).map(|name| name() + "+").chain([self.key.label()]).collect()
    }

    /// Of the names of all four, those that are down.
    fn modifiers<Name>(&self, names: [Name; 4]) -> impl Iterator<Item = Name> {
        let all = names.into_iter().zip([self.ctrl, self.alt, self.meta, self.shift]);
        all.filter_map(|(name, is_down)| is_down.then_some(name))
    }
}

/// Its saved name.
impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.modifiers(MODIFIERS).try_for_each(|name| write!(f, "{name}+"))?;
        match &self.key {
            Key::Keyboard(code) => write!(f, "{code}"),
            Key::Letter(letter) => write!(f, "Letter{letter}"),
            Key::Pad(button) => write!(f, "Pad{button}"),
            Key::ExtraButton(number) => write!(f, "PadButton{number}"),
            Key::Axis(number, true) => write!(f, "PadAxisHigh{number}"),
            Key::Axis(number, false) => write!(f, "PadAxisLow{number}"),
            Key::Other(name) => f.write_str(name),
        }
    }
}
