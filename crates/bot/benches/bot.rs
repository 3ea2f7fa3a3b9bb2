//! The bot's speed and strength, on one thread. An argument picks the parts with that in their name.

#[path = "../tests/games/fast.rs"]
mod fast;
#[path = "../tests/coach/games.rs"]
mod games;
#[path = "../tests/coach/truth.rs"]
mod truth;

use std::{env, fs, time::Instant};

use fourfall_bot::{
    Aim, Bitboard, Bot, Choice, Contest, Decision, Drill, LEVELS, Position, Puzzle, Question,
    Request, answer, perft, play, search,
};
use fourfall_engine::{Event, Game, Kind, Mode, Outcome, Playback, Replay, Setup};

fn main() {
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let parts: [(&str, fn()); 8] = [
        ("perft", perft_speed),
        ("nodes", node_rate),
        ("dig", dig),
        ("never-lost", never_lost),
        ("falling", falling),
        ("levels", levels),
        ("coach", coach),
        ("advice", advice),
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
    play(Setup::new(Mode::Versus, 0), &Bot::strongest(Aim::Attack, 5000), 100, &mut |game| {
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
    let deviation = (pieces.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / 29.0).sqrt();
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

/// From the top mistake of games with a planted blunder, the bot plays on after each of the two
/// placements.
fn advice() {
    for (first_seed, mode) in (0..).zip(games::MODES) {
        let (mut sums, mut count) = ([(0, 0.0); 2], 0.0);
        for seed in (first_seed..500).step_by(games::MODES.len()) {
            let (replay, _) = games::game_with_a_blunder(seed, 20, 8000);
            let review = games::review(&replay, 8000);
            let Some(&(index, mistake)) = review.mistakes().first() else { continue };
            let decision = &Decision::all(&replay)[index];
            for (sum, choice) in sums.iter_mut().zip([decision.played, mistake.better]) {
                let (measure, height) = play_on(decision, choice, mode);
                *sum = (sum.0 + measure, sum.1 + height);
            }
            count += 1.0;
        }
        let [played, better] = sums.map(|(measure, height)| {
            format!("{:.2} at a height of {:.2}", measure as f64 / count, height / count)
        });
        println!(
            "{}: {played} from played, and {better} from better, over {count} games",
            mode.word()
        );
    }
}

/// The measure of the mode after so many pieces: rows sent in Versus, garbage rows in Dig, and
/// otherwise points. In Sprint it is the pieces that 10 lines take, so fewer is better. With it
/// comes the stack's mean height on the way.
fn play_on(decision: &Decision, choice: Choice, mode: Mode) -> (u64, f64) {
    let setup = decision.start().expect("a decision from a replay has its start");
    let (mut game, mut replay) = (Game::new(&setup), Replay::new(setup));
    let (weights, mut choice) = (decision.aim.weights(), Some(choice));
    let goes_on = |game: &Game| match mode {
        Mode::Sprint => game.tally().lines < 10,
        _ => game.tally().pieces <= 20,
    };
    let mut heights = 0.0;
    while goes_on(&game) {
        game.advance(game.time().max(0) + 400);
        let best = || {
            let mut position = Position::of(&game);
            position.to_go = (mode == Mode::Sprint).then(|| 10 - game.tally().lines as u8);
            let outlook = search(&position, &weights, 8000, &|| false)?;
            outlook.placements.first().map(|&(best, hold)| Choice::of(best, hold))
        };
        let Some(choice) = choice.take().or_else(best) else { break };
        games::place(&mut game, &mut replay, choice);
        heights += f64::from(game.well().height());
    }
    let (tally, events) = (game.tally(), Playback::new(&replay).play_to(replay.end));
    let sent = events.iter().map(|(_, event)| {
        if let Event::Locked { sent, .. } = event { u64::from(*sent) } else { 0 }
    });
    let measure = match mode {
        Mode::Versus => sent.sum(),
        Mode::Dig => tally.dug.into(),
        Mode::Sprint => tally.pieces.into(),
        _ => tally.score,
    };
    (measure, heights / f64::from(tally.pieces))
}

/// Whether the advice was right, and how fast each drill's puzzles come.
fn soundness() {
    let checked: usize = (0..60).map(|seed| truth::check_game(seed, Decision::NODES).len()).sum();
    println!("coach: all {checked} mistakes of 60 careless games are playable and true");
    for (drill, pieces) in [(Drill::TSpin, 4), (Drill::Dig, 4), (Drill::PerfectClear, 10)] {
        let time = |seed| {
            let start = Instant::now();
            Puzzle { drill, pieces }.setup(seed);
            start.elapsed().as_millis()
        };
        let mut times: Vec<u128> = (0..100).map(time).collect();
        times.sort_unstable();
        println!(
            "coach: a hard {drill:?} puzzle takes {} ms, and at most {}",
            times[50], times[99]
        );
    }
}

fn coach() {
    soundness();
    let is_found = |&seed: &u32| {
        let (replay, index) = games::game_with_a_blunder(seed, 30, 20_000);
        games::review(&replay, Decision::NODES).mistakes().first().is_some_and(|top| top.0 == index)
    };
    println!(
        "coach: a planted blunder is the top mistake in {} of 100 games",
        (0..100).filter(is_found).count()
    );
    let mistakes =
        |seed| games::review(&games::bot_game(seed, 50, 20_000), Decision::NODES).mistakes().len();
    println!(
        "coach: {} of the bot's own 1,000 pieces are called mistakes",
        (0..20).map(mistakes).sum::<usize>()
    );
}
