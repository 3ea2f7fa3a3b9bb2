//! What comes into the app: keys, what they are bound to, and which are held down.

mod bindings;
mod commands;
mod held;
mod keycaps;
mod keys;
mod typing;

pub use keyboard_types::Code;

pub use self::{
    bindings::Bindings,
    commands::Command,
    held::{Held, Source},
    keycaps::Keycaps,
    keys::{Chord, Direction, Key, PadButton, Press},
    typing::Typing,
};
use crate::words::Language;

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
    /// The one that its system prefers.
    pub language: Language,
}
