//! What a client says of a run. Whatever is ranked must replay to the same result.

#![no_main]

mod steps;

use std::sync::LazyLock;

use fourfall_bot::{Aim, Bot};
use fourfall_engine::{Replay, Setup};
use fourfall_protocol::{Batch, Board, Entry, ToLadder, ToServer, decode, encode};
use fourfall_server::{Finished, Run, Standing};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut now, mut live) = (0, Run::new(0, Board::Dig, game(Board::Dig), 1000).ok());
    for step in steps::read(bytes, &SAMPLES) {
        now += [step.wait, 1][step.side];
        match (step.message.map(|bytes| decode(&bytes)), &mut live) {
            (Some(Ok(ToServer::Ladder(ToLadder::Begin { board, game, countdown, .. }))), _) => {
                live = Run::new(now, board, *game, countdown).ok();
            }
            (Some(Ok(ToServer::Play(batch))), Some(run)) => match run.play(now, &batch) {
                Ok(None) => {}
                Ok(Some(finished)) => return check(&finished),
                Err(_) => live = None,
            },
            _ => {}
        }
    }
});

fn check(Finished { board, replay, standing, added }: &Finished) {
    let game = Replay::read(&replay.to_link()).unwrap().play();
    assert_eq!(Standing::of_run(*board, &game, game.time() + added), *standing);
}

/// The start of each board's run, and an honest game of Dig in four parts.
static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let begin =
        |board| ToLadder::Begin { run: 1, board, game: game(board).into(), countdown: 1000 };
    let mut samples = Vec::from(Board::ALL.map(begin).map(ToServer::Ladder));
    let mut bot = Bot::strongest(Aim::Dig, 300);
    bot.level.pace = 90;
    let inputs = fourfall_bot::play(game(Board::Dig), &bot, 100, &mut |_| {}).inputs;
    let length = inputs.len().div_ceil(4);
    for (part, inputs) in inputs.chunks(length).enumerate() {
        let entries = Vec::from_iter(inputs.iter().map(|&(at, input)| Entry::Input(at, input)));
        let (from, up_to) = ((part * length) as u32, inputs[inputs.len() - 1].0);
        samples.push(ToServer::Play(Batch { round: 1, seat: 0, from, entries, up_to }));
    }
    samples.iter().map(encode).collect()
});

fn game(board: Board) -> Setup {
    Setup::version_2(board.mode(), 0)
}
