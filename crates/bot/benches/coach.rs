//! Whether the coach is right. An argument picks the parts with that in their name.

#[path = "../tests/coach/games.rs"]
mod games;
#[path = "../tests/coach/truth.rs"]
mod truth;

use std::{env, time::Instant};

use fourfall_bot::{Aim, Choice, Decision, Drill, Hands, LEVELS, Position, Puzzle, search};
use fourfall_engine::{Event, Game, Mode, Replay};

/// Nothing in the coach was chosen on seeds from here on.
const UNSEEN: u32 = 20_000;

fn main() {
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let parts: [(&str, fn()); 5] = [
        ("mistakes-true", true_mistakes),
        ("mistakes-planted", planted_mistakes),
        ("puzzles", puzzles),
        ("accuracy", accuracy),
        ("advice", advice),
    ];
    for (_, part) in parts.iter().filter(|(name, _)| name.contains(&filter)) {
        part();
    }
}

/// With its standard error.
fn mean(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}

fn true_mistakes() {
    let checked: usize = (0..60).map(|seed| truth::check_game(seed, Decision::NODES).len()).sum();
    println!("coach: all {checked} mistakes of 60 careless games are playable and true");
}

fn planted_mistakes() {
    let (mut found, mut planned) = (0, 0);
    for seed in UNSEEN..UNSEEN + 100 {
        let (replay, index) = games::game_with_a_blunder(seed, 30, 20_000);
        let review = games::review(&replay, Decision::NODES);
        found += u32::from(review.mistakes().first().is_some_and(|top| top.0 == index));
        planned += u32::from(review.verdicts[index].is_planned);
    }
    println!("coach: a planted blunder is the top mistake in {found} of 100 games");
    println!("coach: in {planned}, the bot went on to use it as a set-up");
    let mistakes =
        |seed| games::review(&games::bot_game(seed, 50, 20_000), Decision::NODES).mistakes().len();
    let own: usize = (UNSEEN..UNSEEN + 20).map(mistakes).sum();
    println!("coach: {own} of the bot's own 1,000 pieces are called mistakes");
}

fn puzzles() {
    for (drill, pieces) in [(Drill::TSpin, 4), (Drill::Dig, 4), (Drill::PerfectClear, 10)] {
        let time = |seed| {
            let start = Instant::now();
            Puzzle { drill, pieces }.setup(seed);
            start.elapsed().as_millis()
        };
        let mut times: Vec<u128> = (0..100).map(time).collect();
        times.sort_unstable();
        println!("a hard {drill:?} puzzle takes {} ms, and at most {}", times[50], times[99]);
    }
}

/// Of each level as it plays Versus, and of careless play.
fn accuracy() {
    let of = |game: &dyn Fn(u32) -> Replay| {
        let accuracy = |seed| games::review(&game(seed), Decision::NODES).accuracy() as f64;
        mean(&(UNSEEN..UNSEEN + 50).map(accuracy).collect::<Vec<_>>())
    };
    for level in 0..LEVELS.len() as u8 {
        let game = |seed| games::level_game(level, Mode::Versus, seed, 50);
        println!("accuracy of level {}: {}", level + 1, of(&game));
    }
    let careless = |seed| games::careless_game(r#""fourfall": 1, "mode": "marathon""#, seed, 60).0;
    println!("accuracy of careless games: {}", of(&careless));
}

#[derive(Clone, Copy, Debug)]
enum Measure {
    /// Each of these four is over [`PIECES`].
    Points,
    Dug,
    Sent,
    Lines,
    /// The pieces that so many lines take, so fewer is better.
    PiecesFor(u32),
}

const PIECES: u32 = 21;
/// Ultra and Zen begin as Marathon does, and give the same figures.
const MODES: [(&str, Measure); 10] = [
    (r#""mode": "classic""#, Measure::Points),
    (r#""mode": "easy-spin""#, Measure::Points),
    (r#""mode": "marathon""#, Measure::Points),
    (r#""mode": "retro", "level": 18"#, Measure::Points),
    // Near level 0, the same clear scores more for being late.
    (r#""mode": "master", "level": 500"#, Measure::Points),
    (r#""mode": "dig", "goal": 100"#, Measure::Dug),
    (r#""mode": "versus""#, Measure::Sent),
    (r#""mode": "versus", "rules": "league""#, Measure::Sent),
    (r#""mode": "custom", "custom": {"walls": true}"#, Measure::Lines),
    (r#""mode": "sprint""#, Measure::PiecesFor(4)),
];

/// From the top mistake of careless games, the bot plays on after each of the two placements.
fn advice() {
    for (fields, measure) in MODES {
        let results = |seed| {
            let (replay, moments) =
                games::careless_game(&format!(r#""fourfall": 2, {fields}"#), seed, 12);
            let review = games::review(&replay, Decision::NODES);
            let &(index, mistake) = review.mistakes().first()?;
            let Decision { played, aim, .. } = Decision::all(&replay)[index];
            Some(
                [played, mistake.better].map(|first| play_on(&moments[index], first, aim, measure)),
            )
        };
        let results: Vec<[f64; 2]> = (UNSEEN..).filter_map(results).take(200).collect();
        let of = |value: fn(&[f64; 2]) -> f64| mean(&results.iter().map(value).collect::<Vec<_>>());
        let (played, gain) = (of(|[played, _]| *played), of(|[played, better]| better - played));
        println!("{fields}: {measure:?} from played {played}, and from better {gain} more");
    }
}

fn play_on(start: &Game, first: Choice, aim: Aim, measure: Measure) -> f64 {
    let (mut game, weights, from) = (start.clone(), aim.weights(), start.tally());
    let (mut choices, mut sent) = (vec![first], 0);
    let to_go = |game: &Game| match measure {
        Measure::PiecesFor(lines) => (from.lines + lines).saturating_sub(game.tally().lines),
        _ => from.pieces + PIECES - game.tally().pieces,
    };
    while game.outcome().is_none() && to_go(&game) > 0 {
        if choices.is_empty() {
            let mut position = Position::of(&game);
            position.to_go = matches!(measure, Measure::PiecesFor(_)).then(|| to_go(&game) as u8);
            let ideas = search(&position, &weights, 2000, &|| false).expect("it is never stopped");
            choices.extend(ideas.placements.iter().take(8).map(|&(it, hold)| Choice::of(it, hold)));
        }
        let (inputs, end) = Hands::new(&game, &choices, game.time()).finish(&mut game.clone());
        let mut events = Vec::new();
        inputs.into_iter().for_each(|(at, input)| events.extend(game.input(at, input)));
        events.extend(game.advance(end));
        for (_, event) in events {
            sent += if let Event::Locked { sent, .. } = event { u32::from(sent) } else { 0 };
        }
        games::wait_for_piece(&mut game);
        choices.clear();
    }
    let to = game.tally();
    match measure {
        Measure::Points => (to.score - from.score) as f64,
        Measure::Dug => (to.dug - from.dug).into(),
        Measure::Sent => sent.into(),
        Measure::Lines => (to.lines - from.lines).into(),
        Measure::PiecesFor(_) => (to.pieces - from.pieces).into(),
    }
}
