//! The bot's speed and strength, on one thread. An argument picks the parts with that in their name.

use std::{env, time::Instant};

use fourfall_bot::{Aim, Board, Contest, LEVELS, Player, Position, perft, play, search};
use fourfall_engine::{Game, Kind, Mode, Outcome, Setup};

fn main() {
    let filter = env::args().skip(1).find(|it| !it.starts_with("--")).unwrap_or_default();
    let parts: [(&str, fn()); 5] = [
        ("perft", perft_speed),
        ("nodes", node_rate),
        ("dig", dig),
        ("never-lost", never_lost),
        ("levels", levels),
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

fn node_rate() {
    let mut positions = Vec::new();
    let player = Player::strongest(Aim::Attack, 5000);
    play(Setup::new(Mode::Versus, 0), &player, 100, &mut |game| positions.push(Position::of(game)));
    let start = Instant::now();
    let searched = positions
        .iter()
        .filter_map(|position| search(position, &player.weights, 200_000, &|| false));
    let nodes: u32 = searched.map(|outlook| outlook.nodes).sum();
    println!(
        "nodes: {:.2} million a second",
        f64::from(nodes) / 1e6 / start.elapsed().as_secs_f64()
    );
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
        let wins = (0..30)
            .filter(|&seed| Contest::new(seed).between([&pair[0], &pair[1]]) == Some(1))
            .count();
        println!("level {} beats level {lower} in {wins} of 30", lower + 1);
    }
}
