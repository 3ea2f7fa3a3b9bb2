//! What a player can do.

use core::fmt;

use crate::Turn;

/// Something done to a button. In a replay: `+left`, `-left` or `left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// It goes down.
    Press(Button),
    /// It comes up.
    Release(Button),
    /// Both, with nothing in between.
    Tap(Button),
}

/// One of the game's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Shift left. Repeats while held.
    Left,
    /// Shift right. Repeats while held.
    Right,
    /// Soft drop. Repeats while held.
    Soft,
    /// Hard drop.
    Drop,
    /// Turn clockwise.
    Cw,
    /// Turn anticlockwise.
    Ccw,
    /// Half turn.
    Flip,
    /// Hold.
    Hold,
    /// Shift left as far as possible.
    WallLeft,
    /// Shift right as far as possible.
    WallRight,
    /// Soft drop as far as possible.
    Floor,
}

impl Button {
    /// All of them, in the order that links number them.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Soft,
        Self::Drop,
        Self::Cw,
        Self::Ccw,
        Self::Flip,
        Self::Hold,
        Self::WallLeft,
        Self::WallRight,
        Self::Floor,
    ];

    /// Its name in a replay.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Soft => "soft",
            Self::Drop => "drop",
            Self::Cw => "cw",
            Self::Ccw => "ccw",
            Self::Flip => "flip",
            Self::Hold => "hold",
            Self::WallLeft => "wall-left",
            Self::WallRight => "wall-right",
            Self::Floor => "floor",
        }
    }

    /// Whether it acts again and again while it is held.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Soft)
    }

    pub(crate) const fn turn(self) -> Option<Turn> {
        match self {
            Self::Cw => Some(Turn::Clockwise),
            Self::Ccw => Some(Turn::Anticlockwise),
            Self::Flip => Some(Turn::Half),
            _ => None,
        }
    }
}

impl Input {
    /// The input spelt so, in any letter case and with any spaces around it.
    pub fn from_word(word: &str) -> Option<Self> {
        let word = word.trim();
        let (input, name): (fn(Button) -> Self, &str) = match word.split_at_checked(1) {
            Some(("+", name)) => (Self::Press, name),
            Some(("-", name)) => (Self::Release, name),
            _ => (Self::Tap, word),
        };
        let is_named = |button: &Button| button.word().eq_ignore_ascii_case(name.trim());
        Button::ALL.iter().copied().find(is_named).map(input)
    }

    /// The button that it is done to.
    pub const fn button(self) -> Button {
        let (Self::Press(button) | Self::Release(button) | Self::Tap(button)) = self;
        button
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Press(_) => "+",
            Self::Release(_) => "-",
            Self::Tap(_) => "",
        })?;
        f.write_str(self.button().word())
    }
}
