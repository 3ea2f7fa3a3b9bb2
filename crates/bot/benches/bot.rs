//! The bot's speed and strength, on one thread. An argument picks the parts with that in their name.

#[path = "../tests/coach/games.rs"]
mod games;

use std::{env, fs, time::Instant};

use fourfall_bot::{
    Aim, Board, Contest, LEVELS, Player, Position, Question, Turn, answer, perft, play,
};
use fourfall_engine::{Game, Kind, Mode, Outcome, Setup};

fn main() {
    let filter = env::args().skip(1).find(|it| !it.starts_with("--")).unwrap_or_default();
    let parts: [(&str, fn()); 6] = [
        ("perft", perft_speed),
        ("nodes", node_rate),
        ("dig", dig),
        ("never-lost", never_lost),
        ("levels", levels),
        ("coach", coach),
    ];
    for (_, part) in parts.iter().filter(|(name, _)| name.contains(&filter)) {
        part();
    }
}

fn perft_speed() {
    let queue: Vec<Kind> = "IOLJSZT".chars().filter_map(Kind::from_letter).collect();
    let start = Instant::now();
    let count = perft(&Board::default(), &queue, &mut |_, _| {});
    println!(
        "perft IOLJSZT: {count}, at {:.0} million a second",
        count as f64 / 1e6 / start.elapsed().as_secs_f64()
    );
}

/// The top level's questions in a game of 100 pieces. They are also written to the file that
/// `QUESTIONS` names, for the WebAssembly build to answer.
fn node_rate() {
    let mut questions = Vec::new();
    play(Setup::new(Mode::Versus, 0), &Player::strongest(Aim::Attack, 5000), 100, &mut |game| {
        questions.push(Question {
            id: 0,
            position: Position::of(game),
            aim: Aim::Attack,
            level: 9,
        });
    });
    let start = Instant::now();
    let nodes: u32 = questions.iter().map(|question| answer(question).nodes).sum();
    println!(
        "nodes: {:.2} million a second, of {nodes}",
        f64::from(nodes) / 1e6 / start.elapsed().as_secs_f64()
    );
    if let Some(file) = env::var_os("QUESTIONS") {
        let lines: Vec<String> = questions.iter().flat_map(serde_json::to_string).collect();
        fs::write(file, lines.join("\n")).expect("the file is writable");
    }
}

fn finish(setup: Setup, nodes: u32) -> Game {
    let player = Player::strongest(Aim::of(&setup), nodes);
    play(setup, &player, 2000, &mut |_| {}).play()
}

fn dig() {
    let pieces = (0..30).map(|seed| {
        let mut setup = Setup::new(Mode::Dig, seed);
        setup.goal = 100;
        let game = finish(setup, LEVELS[9].nodes);
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
        f64::from(game.tally().pieces)
    });
    let pieces: Vec<f64> = pieces.collect();
    let mean = pieces.iter().sum::<f64>() / 30.0;
    let deviation = (pieces.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 29.0).sqrt();
    println!("dig 100 rows: {mean:.1} pieces over 30 seeds, standard deviation {deviation:.1}");
}

fn never_lost() {
    for mode in [Mode::Marathon, Mode::Sprint] {
        let games: Vec<Game> =
            (0..100).map(|seed| finish(Setup::new(mode, seed), 10_000)).collect();
        let won = games.iter().filter(|game| game.outcome() == Some(Outcome::Won)).count();
        let (score, pieces) = games
            .iter()
            .fold((0, 0), |sum, game| (sum.0 + game.tally().score, sum.1 + game.tally().pieces));
        println!(
            "{}: won {won} of 100, with a mean of {} points and {} pieces",
            mode.word(),
            score / 100,
            pieces / 100
        );
    }
}

fn levels() {
    let players = LEVELS.map(|level| Player { level, weights: level.aim.weights() });
    for (lower, pair) in (1..).zip(players.windows(2)) {
        // The strongest levels' games are long and slow.
        let games = if lower < 9 { 30 } else { 10 };
        let wins = (0..games)
            .filter(|&seed| Contest::new(seed).between([&pair[0], &pair[1]], false) == Some(1))
            .count();
        println!("level {} beats level {lower} in {wins} of {games}", lower + 1);
    }
}

fn coach() {
    let is_found = |&seed: &u32| {
        let (replay, index) = games::game_with_a_blunder(seed, 30, 20_000);
        games::review(&replay, Turn::NODES).mistakes().first().is_some_and(|top| top.0 == index)
    };
    println!(
        "coach: a planted blunder is the top mistake in {} of 100 games",
        (0..100).filter(is_found).count()
    );
    let mistakes =
        |seed| games::review(&games::bot_game(seed, 50, 20_000), Turn::NODES).mistakes().len();
    println!(
        "coach: {} of the bot's own 1,000 pieces are called mistakes",
        (0..20).map(mistakes).sum::<usize>()
    );
}
