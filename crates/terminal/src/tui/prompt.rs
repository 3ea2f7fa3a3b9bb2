//! A line that is being typed.

use fourfall_app::{Message, words};
use fourfall_engine::Design;

use super::files;

pub struct Prompt {
    pub wanted: Wanted,
    pub typed: String,
}

pub enum Wanted {
    /// A file's name, a link or a fumen.
    SomethingToOpen,
    /// For a custom game.
    Name,
    Server,
}

impl Prompt {
    pub fn question(&self) -> String {
        match self.wanted {
            Wanted::SomethingToOpen => words::type_a_name(),
            Wanted::Name => words::ask_for_name(Design::LONGEST_NAME),
            Wanted::Server => words::type_a_server(),
        }
    }

    pub fn answer(self) -> Message {
        match self.wanted {
            Wanted::SomethingToOpen => files::open_named(&self.typed),
            Wanted::Name | Wanted::Server => Message::Name(self.typed),
        }
    }
}
