//! A line that is being typed.

use fourfall_app::{Message, words};

use super::files;

pub struct Prompt {
    pub wanted: Wanted,
    pub typed: String,
}

pub enum Wanted {
    /// A file's name, a link or a fumen.
    SomethingToOpen,
    Name {
        question: String,
    },
    Server,
}

impl Prompt {
    pub fn question(&self) -> String {
        match &self.wanted {
            Wanted::SomethingToOpen => words::type_a_name(),
            Wanted::Name { question } => question.clone(),
            Wanted::Server => words::type_a_server(),
        }
    }

    pub fn answer(self) -> Message {
        match self.wanted {
            Wanted::SomethingToOpen => files::open_named(&self.typed),
            Wanted::Name { .. } | Wanted::Server => Message::Name(self.typed),
        }
    }
}
