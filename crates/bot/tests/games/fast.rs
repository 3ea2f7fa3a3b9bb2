//! Games in which pieces fall fast, shared by the tests and the benchmark.

use fourfall_bot::{Aim, Bot, play};
use fourfall_engine::{Game, Mode, Setup};

/// From level 18, that is as far as level 29.
pub const RETRO_LINES: u32 = 230;
/// Enough for every pair of placements that can be seen, and to guess on from the best ten.
const NODES: u32 = 2000;

/// The game when it had [`RETRO_LINES`], or was lost before that.
pub fn retro_from_level_18(seed: u32) -> Game {
    let mut setup = Setup::new(Mode::Retro, seed);
    setup.level = 18;
    let mut last = Game::new(&setup);
    play(setup, &Bot::strongest(Aim::Retro, NODES), 700, &mut |game| {
        if last.tally().lines < RETRO_LINES {
            last = game.clone();
        }
    });
    last
}

pub fn master(seed: u32) -> Game {
    play(Setup::new(Mode::Master, seed), &Bot::strongest(Aim::Master, NODES), 2000, &mut |_| {})
        .play()
}
