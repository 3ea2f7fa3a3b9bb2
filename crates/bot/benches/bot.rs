//! The bot's speed and strength, on one thread. An argument picks the parts with that in their name.

#[path = "../tests/games/fast.rs"]
mod fast;

use std::{env, fs, time::Instant};

use fourfall_bot::{
    Aim, Bitboard, Bot, Contest, LEVELS, Position, Question, Request, answer, perft, play,
};
use fourfall_engine::{Game, Kind, Mode, Outcome, Setup};

fn main() {
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let parts: [(&str, fn()); 7] = [
        ("perft", perft_speed),
        ("nodes", node_rate),
        ("dig-far", dig_far),
        ("dig-hastily", dig_hastily),
        ("never-lost", never_lost),
        ("falling", falling),
        ("levels", levels),
    ];
    for (_, part) in parts.iter().filter(|(name, _)| name.contains(&filter)) {
        part();
    }
}

fn perft_speed() {
    let queue: Vec<Kind> = "IOLJSZT".chars().filter_map(Kind::from_letter).collect();
    let start = Instant::now();
    let count = perft(&Bitboard::default(), &queue, &mut |_, _| {});
    println!(
        "perft IOLJSZT: {count}, at {:.0} million a second",
        count as f64 / 1e6 / start.elapsed().as_secs_f64()
    );
}

/// The top level's questions in a game of 100 pieces. They are also written to the file that
/// `QUESTIONS` names, for the WebAssembly build to answer.
fn node_rate() {
    let mut questions = Vec::new();
    play(Setup::new(Mode::Versus, 0), &Bot::by_the_book(Aim::Attack, 5000), 100, &mut |game| {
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
        let lines: Vec<String> = questions
            .into_iter()
            .flat_map(|question| serde_json::to_string(&Request::Move(question)))
            .collect();
        fs::write(file, lines.join("\n")).expect("the file is writable");
    }
}

fn finish(setup: Setup, nodes: u32) -> Game {
    let bot = Bot::strongest(Aim::of(&setup), nodes);
    play(setup, &bot, 2000, &mut |_| {}).play()
}

fn dig(seed: u32, rows: u32, nodes: u32) -> Game {
    let mut setup = Setup::new(Mode::Dig, seed);
    setup.goal = rows;
    finish(setup, nodes)
}

fn dig_far() {
    let pieces = (0..21).map(|seed| {
        let game = dig(seed, 100, LEVELS[9].nodes);
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
        game.tally().pieces
    });
    let mut pieces: Vec<u32> = pieces.collect();
    pieces.sort_unstable();
    let [least, median, most] = [0, 10, 20].map(|at| pieces[at]);
    let mean = f64::from(pieces.iter().sum::<u32>()) / 21.0;
    println!("dig 100 rows: {median} pieces ({least} to {most}) over 21 seeds, mean {mean:.1}");
}

fn dig_hastily() {
    let won = (0..1500).filter(|&seed| dig(seed, 10, 300).outcome() == Some(Outcome::Won));
    println!("dig 10 rows at 300 nodes: won {} of 1,500", won.count());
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

/// The two games in which falling speed is the opponent.
fn falling() {
    let retro: Vec<Game> = (0..100).map(fast::retro_from_level_18).collect();
    let master: Vec<Game> = (0..100).map(fast::master).collect();
    let mean = |games: &[Game]| games.iter().map(|game| game.tally().score).sum::<u64>() / 100;
    println!(
        "retro from level 18: {} lines in {} of 100, with a mean of {} points by then",
        fast::RETRO_LINES,
        retro.iter().filter(|game| game.tally().lines >= fast::RETRO_LINES).count(),
        mean(&retro)
    );
    println!(
        "master: level 999 in {} of 100, with a mean of {} points",
        master.iter().filter(|game| game.outcome() == Some(Outcome::Won)).count(),
        mean(&master)
    );
}

fn levels() {
    let bots = LEVELS.map(|level| Bot { level, weights: level.aim.weights() });
    for (lower, pair) in (1..).zip(bots.windows(2)) {
        // The strongest levels' games are long and slow.
        let games = if lower < 9 { 30 } else { 10 };
        let wins = (0..games)
            .filter(|&seed| Contest::new(seed).between([&pair[0], &pair[1]], false) == Some(1))
            .count();
        println!("level {} beats level {lower} in {wins} of {games}", lower + 1);
    }
}
