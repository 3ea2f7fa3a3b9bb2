//! What every screen stands on: the state that they share, the stack that holds them, and the way
//! from a key or a click to one of a screen's own actions.

mod context;
pub mod cues;
mod form;
pub mod keys;
pub mod language;
pub mod navigation;
mod notice;
mod place;
mod screen;
mod stack;

pub use self::{
    context::Context,
    form::{Control, Form},
    notice::{why_failed, why_unreadable},
    place::Place,
    screen::{Go, Screen, Stroke},
    stack::Stack,
};
