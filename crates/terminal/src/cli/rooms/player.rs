//! The bot in a seat of a room.

use fourfall_bot::{Hands, LEVELS, Question, answer};
use fourfall_protocol::{Clock, Guest};

pub struct Player {
    /// Its place in [`LEVELS`].
    level: u8,
    seat: usize,
    /// With how many pieces had locked when it chose what to do.
    hands: Option<(u32, Hands)>,
}

impl Player {
    /// `level` counts from 1.
    pub const fn new(level: u8, seat: usize) -> Self {
        Self { level: level - 1, seat, hands: None }
    }

    /// Chooses a place for any new piece, and presses the keys that are due.
    pub fn play(&mut self, now: Clock, guest: &mut Guest) {
        while let Some(round) = guest.round().filter(|round| round.is_playing(self.seat)) {
            let game = round.game(self.seat);
            let (pieces, level) = (game.tally().pieces, LEVELS[usize::from(self.level)]);
            if game.piece().is_some() && self.hands.as_ref().is_none_or(|(of, _)| *of != pieces) {
                let question =
                    Question::about(pieces, game, &round.seats()[self.seat].setup, self.level);
                let choices = answer(&question).choices;
                self.hands = Some((pieces, Hands::new(game, &choices, game.time() + level.pace)));
            }
            let Some(input) = self.hands.as_mut().and_then(|(_, hands)| hands.press(game)) else {
                return;
            };
            guest.input(now, self.seat, input);
        }
    }
}
