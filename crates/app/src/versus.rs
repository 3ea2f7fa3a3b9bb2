//! A match of Versus: its rounds, and which level to play next.

use fourfall_bot::LEVELS;
use fourfall_engine::Mode;
use serde::{Deserialize, Serialize};

use crate::{App, records::Records, settings::Setting};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Match {
    /// The bot's level, or [`PERSON`].
    pub opponent: u8,
    pub first_to: u8,
    pub wins: [u8; 2],
}

pub const PERSON: u8 = 0;
pub const STRONGEST: u8 = LEVELS.len() as u8;
/// So many rounds in a row, all won or all lost, make the game suggest another level.
const RUN: usize = 3;

impl Match {
    pub fn is_over(self) -> bool {
        self.wins.iter().any(|&wins| wins >= self.first_to)
    }

    pub const fn names(self) -> [&'static str; 2] {
        if self.opponent == PERSON { ["Left", "Right"] } else { ["You", "Bot"] }
    }
}

impl App {
    pub(crate) fn new_match(&self) -> Match {
        // The setting's last choice is two people, which takes a browser's keys and gamepads.
        let opponent = match self.settings.get(Setting::Opponent) as u8 + 1 {
            level @ ..=STRONGEST => level,
            _ if self.device.terminal => 1,
            _ => PERSON,
        };
        Match { opponent, first_to: self.settings.get(Setting::FirstTo) as u8 + 1, wins: [0; 2] }
    }

    pub(crate) fn play_level(&mut self, level: u8) {
        self.change_settings(&|it| it.set(Setting::Opponent, u32::from(level) - 1));
        self.start_mode(Mode::Versus, None, None);
    }
}

impl Records {
    /// Rounds won and lost against a level.
    pub fn against(&self, level: u8) -> (usize, usize) {
        let count = |won| self.all().iter().filter(|it| it.bot == level && it.won == won).count();
        (count(true), count(false))
    }

    /// The level above or below the one last played, if the latest rounds all went one way.
    pub fn suggested_level(&self) -> Option<u8> {
        let latest: Vec<_> =
            self.all().iter().rev().filter(|it| it.bot != PERSON).take(RUN).collect();
        let last = latest.get(RUN - 1)?;
        let level = if last.won { last.bot.saturating_add(1) } else { last.bot - 1 };
        let is_a_run = latest.iter().all(|it| (it.bot, it.won) == (last.bot, last.won));
        (is_a_run && (1..=STRONGEST).contains(&level)).then_some(level)
    }
}
