//! The bot playing a whole game alone, with no screen.

use fourfall_engine::{Game, Replay, Setup};

use crate::{Aim, Hands, LEVELS, Level, Position, Weights};

#[derive(Clone, Debug)]
pub struct Bot {
    pub level: Level,
    pub weights: Weights,
}

impl Bot {
    /// The top level with the best weights, and its own budget for each piece.
    pub fn strongest(aim: Aim, nodes: u32) -> Self {
        let mut level = LEVELS[LEVELS.len() - 1];
        level.nodes = nodes;
        Self { level, weights: aim.best_weights() }
    }

    /// The same with the coach's weights, so that it plays as a person is taught to.
    pub fn by_the_book(aim: Aim, nodes: u32) -> Self {
        Self { weights: aim.weights(), ..Self::strongest(aim, nodes) }
    }

    pub(crate) fn hands(&self, game: &Game, id: u32) -> Hands {
        let choices = self.level.answer(id, Position::of(game), &self.weights).choices;
        Hands::new(game, &choices, game.time() + self.level.pace)
    }
}

/// Plays until the game ends or so many pieces have locked. `each_piece` sees the game after each.
pub fn play(setup: Setup, bot: &Bot, pieces: u32, each_piece: &mut dyn FnMut(&Game)) -> Replay {
    let (mut game, mut replay) = (Game::new(&setup), Replay::new(setup));
    let has_room = |replay: &Replay| {
        replay.inputs.len() + 100 < Replay::MOST_INPUTS && replay.end + 60_000 < Replay::LATEST
    };
    while game.outcome().is_none() && game.tally().pieces < pieces && has_room(&replay) {
        if let (None, Some(appears)) = (game.piece(), game.next_change()) {
            replay.end = appears;
            game.advance(appears);
            continue;
        }
        let (inputs, end) = bot.hands(&game, game.tally().pieces).finish(&mut game);
        replay.inputs.extend(inputs);
        replay.end = end;
        each_piece(&game);
    }
    replay
}
