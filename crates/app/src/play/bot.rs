//! The bot in a seat: it asks what to do with each piece, and then presses the keys.

use fourfall_bot::{Answer, Hands, LEVELS, Question, Request};
use fourfall_engine::{Game, Input, Ms, Setup};

use super::Requests;
use crate::settings::table::STRONGEST;

#[derive(Debug)]
pub struct BotPlayer {
    /// Its place in [`LEVELS`].
    level: u8,
    mind: Mind,
}

#[derive(Debug)]
enum Mind {
    Idle,
    Thinking { question: u32, drop_at: Ms },
    Moving(Hands),
}

impl BotPlayer {
    /// `level` counts from 1.
    pub fn new(level: u8) -> Self {
        Self { level: level.clamp(1, STRONGEST) - 1, mind: Mind::Idle }
    }

    /// Whether it has a piece and does not yet know what to do with it.
    pub const fn is_undecided(&self, game: &Game) -> bool {
        !matches!(self.mind, Mind::Moving(_)) && game.piece().is_some()
    }

    /// Asks about the piece in play, unless it has.
    pub fn think(&mut self, game: &Game, setup: &Setup, requests: &mut Requests) {
        if matches!(&self.mind, Mind::Moving(hands) if hands.is_put_off(game)) {
            self.forget();
        }
        if matches!(self.mind, Mind::Idle) && game.piece().is_some() {
            let (level, strength) = (self.level, LEVELS[usize::from(self.level)]);
            let question =
                requests.ask(|id| Request::Move(Question::about(id, game, setup, level)));
            self.mind = Mind::Thinking { question, drop_at: game.time() + strength.pace };
        }
    }

    /// An answer about a piece that has gone is ignored.
    pub fn hear(&mut self, answer: &Answer, game: &Game) {
        if let Mind::Thinking { question, drop_at } = self.mind
            && question == answer.id
        {
            self.mind = Mind::Moving(Hands::new(game, &answer.choices, drop_at));
        }
    }

    pub fn forget(&mut self) {
        self.mind = Mind::Idle;
    }

    pub fn next_press(&self) -> Option<Ms> {
        match &self.mind {
            Mind::Moving(hands) => Some(hands.due()),
            Mind::Idle | Mind::Thinking { .. } => None,
        }
    }

    /// The key that it presses now, if one is due.
    pub fn press(&mut self, game: &Game) -> Option<Input> {
        match &mut self.mind {
            Mind::Moving(hands) if hands.due() <= game.time() => hands.press(game),
            _ => None,
        }
    }
}
