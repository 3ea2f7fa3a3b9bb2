//! The bot playing a whole game alone, with no screen.

use fourfall_engine::{Game, Input, Replay, Setup};

use crate::{Aim, Hands, LEVELS, Level, Position, Weights};

#[derive(Clone, Debug)]
pub struct Bot {
    pub level: Level,
    pub weights: Weights,
}

impl Bot {
    /// The top level, with its own budget for each piece.
    pub fn strongest(aim: Aim, nodes: u32) -> Self {
        let mut level = LEVELS[LEVELS.len() - 1];
        level.nodes = nodes;
        Self { level, weights: aim.weights() }
    }

    pub(crate) fn hands(&self, game: &Game, id: u32) -> Hands {
        let choice = self.level.answer(id, Position::of(game), &self.weights).choice;
        Hands::new(game, choice, game.time() + self.level.pace)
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
        let (mut hands, locked) = (bot.hands(&game, game.tally().pieces), game.tally().pieces);
        let is_in_play = |game: &Game| game.outcome().is_none() && game.tally().pieces == locked;
        while is_in_play(&game) {
            replay.end = hands.due();
            game.advance(replay.end);
            if let Some(button) = hands.press(&game).filter(|_| is_in_play(&game)) {
                replay.inputs.push((replay.end, Input::Tap(button)));
                game.input(replay.end, Input::Tap(button));
            }
        }
        each_piece(&game);
    }
    replay
}
