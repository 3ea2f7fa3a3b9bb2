//! `fourfall perft` and `fourfall bot`.

use anyhow::{Context, Result, anyhow, ensure};
use fourfall_bot::{Aim, Bitboard, Bot};
use fourfall_engine::{Kind, Mode, Replay, Setup, Well};
use fourfall_formats::incoming;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::replays;

/// A longer queue's count would not fit in 64 bits, let alone finish.
const LONGEST_QUEUE: usize = 12;
/// The finder keeps 32 rows, and a piece can be kicked a little above the stack.
const TALLEST_BOARD: i8 = 26;

pub fn perft(queue: &str, board: Option<&str>) -> Result<u64> {
    let piece = |letter| {
        Kind::from_letter(letter)
            .ok_or_else(|| anyhow!("{letter} is not one of the pieces IOTSZJL"))
    };
    let queue: Vec<Kind> =
        queue.chars().filter(|letter| !letter.is_whitespace()).map(piece).collect::<Result<_>>()?;
    ensure!(
        (1..=LONGEST_QUEUE).contains(&queue.len()),
        "the queue must have 1 to {LONGEST_QUEUE} pieces"
    );
    let well = match board {
        Some(source) => board_in(source)?,
        None => Well::EMPTY,
    };
    ensure!(well.height() <= TALLEST_BOARD, "the board must be at most {TALLEST_BOARD} rows high");
    let bar = progress(1, "first placements");
    Ok(fourfall_bot::perft(&Bitboard::of(&well), &queue, &mut |done, of| {
        bar.set_length(of.into());
        bar.set_position(done.into());
    }))
}

/// Bare rows come only from a file, since nothing tells them from a file's name.
fn board_in(source: &str) -> Result<Well> {
    if replays::is_given_whole(source) {
        return Ok(replays::open(source)?.setup.board);
    }
    let read = || anyhow::Ok(well_in(&replays::text_of(source)?)?);
    read().with_context(|| format!("cannot read {source}"))
}

/// From a replay, a fumen, a JSON list of rows, or the bare rows.
fn well_in(text: &str) -> Result<Well, incoming::Error> {
    let replay = match incoming::replay(text) {
        Err(error) if error.may_be_a_name() => {
            let text = text.trim_start_matches('\u{feff}');
            let rows = serde_json::from_str::<Vec<Value>>(text)
                .unwrap_or_else(|_| text.split_whitespace().map(Value::from).collect());
            incoming::replay(&json!({"fourfall": 1, "mode": "zen", "board": rows}).to_string())
        }
        read => read,
    };
    Ok(replay?.setup.board)
}

pub fn play(mode: Mode, seed: u32, goal: Option<u32>, pieces: u32, nodes: u32) -> Result<Replay> {
    ensure!(goal.is_none() || mode == Mode::Dig, "--goal is only for dig");
    let mut setup = Setup::new(mode, seed);
    setup.goal = goal.unwrap_or(setup.goal);
    let (bot, bar) = (Bot::strongest(Aim::of(&setup), nodes), progress(pieces, "pieces"));
    Ok(fourfall_bot::play(setup, &bot, pieces, &mut |_| bar.inc(1)))
}

/// It shows on standard error, and only if that is a terminal.
pub fn progress(length: u32, of: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}").expect("the template is right");
    ProgressBar::new(length.into())
        .with_style(style)
        .with_message(of)
        .with_finish(ProgressFinish::AndClear)
}
