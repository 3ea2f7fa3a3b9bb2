//! Bot games for the coach to review, shared by its tests and its benchmark.

use fourfall_bot::{
    Aim, Bitboard, Bot, Choice, Decision, Finder, Hands, LEVELS, Position, Question, Review,
    answer, play, search,
};
use fourfall_engine::{Game, Mode, Replay, Setup};

pub const MODES: [Mode; 5] = [Mode::Marathon, Mode::Sprint, Mode::Classic, Mode::Dig, Mode::Versus];

pub fn bot_game(seed: u32, pieces: u32, nodes: u32) -> Replay {
    let mut setup = Setup::new(MODES[seed as usize % MODES.len()], seed);
    setup.goal = if setup.mode == Mode::Dig { 100 } else { setup.goal };
    play(setup.clone(), &Bot::by_the_book(Aim::of(&setup), nodes), pieces, &mut |_| {})
}

/// By a level counted from 0. Which of its pieces slip depends on the seed.
pub fn level_game(level: u8, mode: Mode, seed: u32, pieces: u32) -> Replay {
    let setup = Setup::new(mode, seed);
    let (mut game, mut replay) = (Game::new(&setup), Replay::new(setup.clone()));
    game.advance(0);
    while game.tally().pieces < pieces && game.outcome().is_none() {
        let question = Question::about(seed * pieces + game.tally().pieces, &game, &setup, level);
        let drop_at = game.time() + LEVELS[usize::from(level)].pace;
        let (inputs, end) =
            Hands::new(&game, &answer(&question).choices, drop_at).finish(&mut game);
        replay.inputs.extend(inputs);
        replay.end = end;
        wait_for_piece(&mut game);
    }
    replay
}

pub fn review(replay: &Replay, nodes: u32) -> Review {
    let verdicts = Decision::all(replay).iter().map(|decision| decision.judge(nodes)).collect();
    Review { verdicts }
}

/// A bot game in which the piece with the index given back buries two or more cells.
pub fn game_with_a_blunder(seed: u32, pieces: u32, nodes: u32) -> (Replay, usize) {
    let index = 5 + seed * 7 % (pieces - 10);
    let mut replay = bot_game(seed, index, nodes);
    let mut game = replay.play();
    game.advance(game.time() + 400);

    let (board, mut blunders) = (Bitboard::of(game.well()), Vec::new());
    Finder::new(game.rules_in_force())
        .places(game.piece().unwrap().kind(), &board, false)
        .for_each(|placement| {
            let mut after = board;
            after.place(placement);
            blunders.extend(
                (after.holes() >= board.holes() + 2).then_some(Choice::of(placement, false)),
            );
        });
    if blunders.is_empty() {
        return game_with_a_blunder(seed + 1000 * MODES.len() as u32, pieces, nodes);
    }
    place(&mut game, &mut replay, blunders[seed as usize * 13 % blunders.len()]);

    game.advance(game.time() + 400);
    let bot = Bot::by_the_book(Aim::of(&replay.setup), nodes);
    while game.tally().pieces < pieces && game.outcome().is_none() {
        let position = Position::of(&game);
        let (best, hold) = search(&position, &bot.weights, nodes, &|| false).unwrap().placements[0];
        place(&mut game, &mut replay, Choice::of(best, hold));
        game.advance(game.time() + 400);
    }
    (replay, index as usize)
}

/// One piece in four is among the bot's lesser ideas. It stops if the stack gets high. With it
/// comes the game as each piece appeared. `fields` are a replay's, but for the seed.
pub fn careless_game(fields: &str, seed: u32, pieces: u32) -> (Replay, Vec<Game>) {
    let setup = Replay::read(&format!(r#"{{{fields}, "seed": {seed}}}"#)).unwrap().setup;
    let (mut game, weights) = (Game::new(&setup), Aim::of(&setup).weights());
    let (mut replay, mut moments) = (Replay::new(setup), Vec::new());
    game.advance(0);
    let is_low = |game: &Game| game.has_walls() || game.well().height() < 14;
    while game.tally().pieces < pieces && game.outcome().is_none() && is_low(&game) {
        let ideas = search(&Position::of(&game), &weights, 1500, &|| false).unwrap().placements;
        let luck = (seed + 1 + game.tally().pieces).wrapping_mul(0x9e37_79b9) as usize >> 16;
        let (placement, hold) =
            ideas[if luck.is_multiple_of(4) { luck / 4 % ideas.len().min(12) } else { 0 }];
        moments.push(game.clone());
        place(&mut game, &mut replay, Choice::of(placement, hold));
        wait_for_piece(&mut game);
    }
    (replay, moments)
}

pub fn wait_for_piece(game: &mut Game) {
    if let (None, Some(appears)) = (game.piece(), game.next_change()) {
        game.advance(appears);
    }
}

/// Places the piece in play with real inputs, at once.
pub fn place(game: &mut Game, replay: &mut Replay, choice: Choice) {
    replay.inputs.extend(Hands::place(game, choice));
    replay.end = game.time();
}
