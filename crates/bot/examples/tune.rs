//! Tunes one aim's column of `weights.txt`, in place:
//!
//!     cargo run --release -p fourfall-bot --example tune -- attack ROUNDS NODES
//!
//! The method is SPSA. Each round nudges every weight up or down at random, plays that against its
//! opposite on one seed, and steps towards whichever did better. Its seeds start at a million, so
//! the benchmarks' are never among them.

#[path = "weights/table.rs"]
mod table;

use std::env;

use fourfall_bot::{Aim, Bot, Contest, play};
use fourfall_engine::{Game, Mode, Outcome, Setup};
use rand_core::Rng;
use rand_pcg::Pcg32;

const AIMS: [(&str, Aim); 8] = [
    ("survive", Aim::Survive),
    ("score", Aim::Score),
    ("sprint", Aim::Sprint),
    ("dig", Aim::Dig),
    ("attack", Aim::Attack),
    ("retro", Aim::Retro),
    ("master", Aim::Master),
    ("combo", Aim::Combo),
];

fn main() -> table::Result<()> {
    let usage = "usage: tune survive|score|sprint|dig|attack|retro|master|combo ROUNDS NODES";
    let [_, name, rounds, nodes] = &env::args().collect::<Vec<_>>()[..] else {
        return Err(usage.into());
    };
    let (rounds, nodes): (u32, u32) = (rounds.parse()?, nodes.parse()?);
    let &(_, aim) = AIMS.iter().find(|(heading, _)| heading == name).ok_or(usage)?;
    let (steps, mut weights) = (table::read("step")?, table::read(name)?);

    let mut random = Pcg32::new(weights.iter().sum::<f64>().to_bits(), 0);
    for round in 0..rounds {
        // A weight of 0 is a feature that this aim does without.
        let sign = |(step, weight): (&f64, &f64)| {
            if *weight == 0.0 {
                0.0
            } else {
                1.5 * step * [-1.0, 1.0][random.next_u32() as usize % 2]
            }
        };
        let nudges: Vec<f64> = steps.iter().zip(&weights).map(sign).collect();
        let [up, down] = [1.0, -1.0].map(|way| {
            let mut bot = Bot::by_the_book(aim, nodes);
            bot.weights.values =
                std::array::from_fn(|row| (weights[row] + way * nudges[row]).round() as i32);
            bot
        });
        let lead = lead(aim, [&up, &down], 1_000_000 + random.next_u32() / 2).clamp(-2.0, 2.0);
        let rate = 0.05 * (1.0 - 0.8 * f64::from(round) / f64::from(rounds));
        weights.iter_mut().zip(&nudges).for_each(|(weight, nudge)| *weight += rate * lead * nudge);
        if round % 100 == 99 || round + 1 == rounds {
            table::write(name, &weights)?;
            eprintln!("{} of {rounds}", round + 1);
        }
    }
    Ok(())
}

/// How much better the first bot did than the second, in about standard deviations.
fn lead(aim: Aim, bots: [&Bot; 2], seed: u32) -> f64 {
    if aim == Aim::Attack {
        // Each takes each side in turn, so that moving first is worth nothing.
        let first = seed as usize % 2;
        let winner = Contest::new(seed).between([bots[first], bots[1 - first]], true);
        return winner.map_or(0.0, |side| if side == first { 1.0 } else { -1.0 });
    }
    merit(aim, bots[0], seed) - merit(aim, bots[1], seed)
}

fn merit(aim: Aim, bot: &Bot, seed: u32) -> f64 {
    let setup = setup(aim, seed);
    let mut heights = 0.0;
    let replay = play(setup, bot, 300, &mut |game: &Game| {
        heights += f64::from(game.well().height()).powi(2)
    });
    let (game, keys) = (replay.play(), replay.inputs.len() as f64);
    let (score, pieces) = (game.tally().score as f64, f64::from(game.tally().pieces));
    let (danger, lost) =
        (heights / pieces, f64::from(u8::from(game.outcome() == Some(Outcome::Lost))));
    -5.0 * lost
        + match aim {
            Aim::Survive => score / 3000.0 - danger / 25.0,
            Aim::Score => score / 5000.0 - danger / 40.0,
            Aim::Sprint => -pieces / 3.0 - keys / 20.0 - danger / 8.0,
            Aim::Dig | Aim::Attack => -pieces / 14.0,
            Aim::Retro | Aim::Master => score / 100_000.0 - danger / 12.0 + pieces / 100.0,
            Aim::Combo => score / 50_000.0,
        }
}

/// Retro and Master start where they are hard.
fn setup(aim: Aim, seed: u32) -> Setup {
    use Mode::{Classic, Custom, Dig, Master, Retro, Sprint, Versus, Zen};
    let mode = [Classic, Zen, Sprint, Dig, Versus, Retro, Master, Custom][aim as usize];
    let mut setup = Setup::new(mode, seed);
    match aim {
        Aim::Dig => setup.goal = 50,
        Aim::Retro => setup.level = 19,
        Aim::Master => setup.level = 5,
        Aim::Combo => setup.design.walls = true,
        _ => {}
    }
    setup
}
