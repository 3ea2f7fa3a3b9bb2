//! What only a front end can do.

use fourfall_bot::Request;
use fourfall_engine::Event;

use super::Sound;
use crate::{network::Outgoing, words::Language};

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
    /// Ask for a file, and answer with `Message::Open`.
    PickFile,
    /// Ask for a line of text, and answer with `Message::Open`.
    AskForText,
    /// Ask for a name in place of this one, and answer with `Message::Name`.
    AskForName {
        question: String,
        name: String,
        /// In characters.
        longest: usize,
    },
    /// Put this to the bot, without waiting for it, and answer with `Message::Reply`.
    Ask(Request),
    /// Read another game's replay, without waiting for it. Answer with `Message::Open` of the list
    /// of its games, or with a `Message::Notice` of why not.
    Import(String),
    /// Ask for a server's address in place of this one, and answer with `Message::Name`.
    AskForServer(String),
    /// Get its catalogue, and answer with `Message::Catalogue`.
    FetchCatalogue(Language),
    Network(Outgoing),
    Quit,
}
