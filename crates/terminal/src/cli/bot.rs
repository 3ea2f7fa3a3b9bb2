//! `fourfall bot`.

use anyhow::{Result, ensure};
use fourfall_bot::{Aim, Bot};
use fourfall_engine::{Mode, Replay, Setup};

use super::progress;

pub fn play(mut setup: Setup, goal: Option<u32>, pieces: u32, nodes: u32) -> Result<Replay> {
    ensure!(goal.is_none() || setup.mode == Mode::Dig, "--goal is only for dig");
    setup.goal = goal.unwrap_or(setup.goal);
    let (bot, bar) = (Bot::strongest(Aim::of(&setup), nodes), progress::counting(pieces, "pieces"));
    Ok(fourfall_bot::play(setup, &bot, pieces, &mut |_| bar.inc(1)))
}
