//! `fourfall perft`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use fourfall_bot::Bitboard;
use fourfall_engine::{Kind, Well};
use fourfall_formats::incoming;
use indicatif::{HumanCount, HumanDuration};
use serde_json::{Value, json};

use super::{progress, replays};

/// A longer queue's count would not fit in 64 bits, let alone finish.
const LONGEST_QUEUE: usize = 12;
/// The finder keeps 32 rows, and a piece can be kicked a little above the stack.
const TALLEST_BOARD: i8 = 26;

const ENOUGH_TO_ESTIMATE: Duration = Duration::from_secs(1);
const LONG_WAIT: Duration = Duration::from_secs(60);

pub fn run(queue: &str, board: Option<&str>) -> Result<u64> {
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
    Ok(count_with_progress(&well, &queue))
}

/// A count that will take long also says so in a line of its own, which a log would keep.
fn count_with_progress(well: &Well, queue: &[Kind]) -> u64 {
    let (bar, start, mut has_warned) = (progress::percent(), Instant::now(), false);
    fourfall_bot::perft(&Bitboard::of(well), queue, &mut |count, share| {
        let spent = start.elapsed();
        let left = Duration::try_from_secs_f64(spent.as_secs_f64() * (1.0 - share) / share);
        let left = left.unwrap_or_default();
        bar.set_position((100.0 * share) as u64);
        bar.set_message(format!(
            "{} so far, about {} left",
            HumanCount(count),
            HumanDuration(left)
        ));
        if !has_warned && spent > ENOUGH_TO_ESTIMATE && left > LONG_WAIT {
            has_warned = true;
            let (whole, wait) = (count as f64 / share, HumanDuration(left));
            let estimate =
                format!("an estimate: {whole:.0e} sequences, in about {wait}. Ctrl+C stops it.");
            bar.suspend(|| crate::complain(&estimate));
        }
    })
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
            let rows = serde_json::from_str::<Vec<Value>>(text)
                .unwrap_or_else(|_| text.split_whitespace().map(Value::from).collect());
            incoming::replay(&json!({"fourfall": 1, "mode": "zen", "board": rows}).to_string())
        }
        read => read,
    };
    Ok(replay?.setup.board)
}
