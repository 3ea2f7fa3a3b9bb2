//! What is to be put to the bot, which thinks elsewhere.

use fourfall_bot::Request;

use super::dice::Dice;

#[derive(Debug)]
pub struct Requests {
    /// An id is also the seed of a puzzle, or of a slip.
    ids: Dice,
    unsent: Vec<Request>,
}

impl Requests {
    pub const fn new(entropy: u32) -> Self {
        Self { ids: Dice::new(entropy), unsent: Vec::new() }
    }

    /// Gives the id that the reply will have.
    pub fn ask(&mut self, request: impl FnOnce(u32) -> Request) -> u32 {
        let id = self.ids.roll();
        self.unsent.push(request(id));
        id
    }

    pub fn take(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.unsent)
    }
}
