//! Everything that a key can be bound to, and the keys that each comes with.

use fourfall_engine::Button;
use keyboard_types::Code::{self, *};

use super::{Chord, Key, PadButton};
use crate::words::{self, Words};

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
    /// In a room of three or more.
    Aim,
    AimAtNext,
}

/// A command, its name in saved settings, its label and its keys.
struct Spec(Command, &'static str, Words, &'static [Chord]);

#[rustfmt::skip]
static COMMANDS: &[Spec] = {
    use PadButton::*;
    &[
        Spec(Command::Button(Button::Left), "left", words::command_left, &[key(ArrowLeft), pad(Left), pad(StickLeft)]),
        Spec(Command::Button(Button::Right), "right", words::command_right, &[key(ArrowRight), pad(Right), pad(StickRight)]),
        Spec(Command::Button(Button::Soft), "soft", words::command_soft, &[key(ArrowDown), pad(Down), pad(StickDown)]),
        Spec(Command::Button(Button::Drop), "drop", words::command_drop, &[key(Space), pad(Up)]),
        Spec(Command::Button(Button::Cw), "cw", words::command_cw, &[key(ArrowUp), key(KeyX), pad(B)]),
        Spec(Command::Button(Button::Ccw), "ccw", words::command_ccw, &[key(KeyZ), pad(A)]),
        Spec(Command::Button(Button::Flip), "flip", words::command_flip, &[key(KeyA), pad(Y)]),
        Spec(Command::Button(Button::Hold), "hold", words::command_hold, &[key(KeyC), key(ShiftLeft), key(ShiftRight), pad(LB), pad(RB)]),
        Spec(Command::Button(Button::WallLeft), "wall-left", words::command_wall_left, &[key(KeyS)]),
        Spec(Command::Button(Button::WallRight), "wall-right", words::command_wall_right, &[key(KeyF)]),
        Spec(Command::Button(Button::Floor), "floor", words::command_floor, &[key(KeyD)]),
        Spec(Command::Pause, "pause", words::pause, &[key(Escape), key(KeyP), pad(Start)]),
        Spec(Command::Restart, "restart", words::restart, &[key(KeyR), pad(Back)]),
        Spec(Command::Mute, "mute", words::mute, &[key(KeyM)]),
        Spec(Command::Undo, "undo", words::undo, &[ctrl('Z'), meta('Z'), pad(LT)]),
        Spec(Command::Redo, "redo", words::redo, &[ctrl('Y'), meta('Y'), shifted(ctrl('Z')), shifted(meta('Z')), pad(RT)]),
        Spec(Command::Hint, "hint", words::hint, &[key(KeyH), pad(RS)]),
        Spec(Command::SayHeights, "say-heights", words::command_say_heights, &[key(KeyW)]),
        Spec(Command::SayLanding, "say-landing", words::command_say_landing, &[key(KeyE)]),
        Spec(Command::Aim, "aim", words::command_aim, &[key(KeyT), pad(X)]),
        Spec(Command::AimAtNext, "aim-at-next", words::command_aim_at_next, &[key(KeyG), pad(LS)]),
    ]
};

/// The keys of the left and the right player, for the first eight buttons.
#[rustfmt::skip]
static KEYS_FOR_TWO: [[Chord; 8]; 2] = [
    [key(KeyA), key(KeyD), key(KeyS), key(KeyW), key(KeyV), key(KeyC), key(KeyB), key(KeyX)],
    [key(ArrowLeft), key(ArrowRight), key(ArrowDown), key(ArrowUp), key(Period), key(Comma), key(Slash), key(KeyL)],
];

const fn key(code: Code) -> Chord {
    Chord::plain(Key::Keyboard(code))
}

const fn pad(button: PadButton) -> Chord {
    Chord::plain(Key::Pad(button))
}

const fn ctrl(letter: char) -> Chord {
    Chord { key: Key::Letter(letter), ctrl: true, alt: false, meta: false, shift: false }
}

const fn meta(letter: char) -> Chord {
    Chord { key: Key::Letter(letter), ctrl: false, alt: false, meta: true, shift: false }
}

const fn shifted(mut chord: Chord) -> Chord {
    chord.shift = true;
    chord
}

impl Command {
    /// Those of one player.
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|spec| spec.0)
    }

    pub fn all_for_two() -> impl Iterator<Item = Self> {
        (0..2)
            .flat_map(|seat| Button::ALL[..8].iter().map(move |&button| Self::ForTwo(seat, button)))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().chain(Self::all_for_two()).find(|command| command.name() == name)
    }

    /// In saved settings.
    pub fn name(self) -> String {
        match self {
            Self::ForTwo(seat, _) => format!("{}-{}", seat + 1, self.spec().1),
            _ => self.spec().1.into(),
        }
    }

    pub fn label(self) -> String {
        self.spec().2()
    }

    pub(super) fn default_keys(self) -> &'static [Chord] {
        match self {
            Self::ForTwo(seat, button) => {
                std::slice::from_ref(&KEYS_FOR_TWO[seat][button as usize])
            }
            _ => self.spec().3,
        }
    }

    fn spec(self) -> &'static Spec {
        let alone = if let Self::ForTwo(_, button) = self { Self::Button(button) } else { self };
        COMMANDS.iter().find(|spec| spec.0 == alone).expect("every command is in the table")
    }
}
