//! The leaderboards, and which games each of them takes.

use fourfall_engine::{Mode, RuleSet, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Board {
    Sprint,
    /// Sprint, on the day's seed, which anyone can rehearse.
    Daily,
    Marathon,
    Ultra,
    Dig,
    Classic,
    EasySpin,
    Retro,
    Master,
}

impl Board {
    pub const ALL: [Self; 9] = {
        use Board::*;
        [Sprint, Daily, Marathon, Ultra, Dig, Classic, EasySpin, Retro, Master]
    };

    pub const fn mode(self) -> Mode {
        match self {
            Self::Sprint | Self::Daily => Mode::Sprint,
            Self::Marathon => Mode::Marathon,
            Self::Ultra => Mode::Ultra,
            Self::Dig => Mode::Dig,
            Self::Classic => Mode::Classic,
            Self::EasySpin => Mode::EasySpin,
            Self::Retro => Mode::Retro,
            Self::Master => Mode::Master,
        }
    }

    /// Its name in routes and in the database.
    pub const fn word(self) -> &'static str {
        if matches!(self, Self::Daily) { "daily" } else { self.mode().word() }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|board| board.word().eq_ignore_ascii_case(word.trim()))
    }

    /// Whether the quickest comes first.
    pub const fn is_timed(self) -> bool {
        matches!(self, Self::Sprint | Self::Daily | Self::Dig)
    }

    /// Whether this is its game. A player chooses only what their own records let them: their
    /// handling, a first level, and League where it scores nothing extra.
    pub fn takes(self, setup: &Setup) -> bool {
        let mut standard = Setup::version_2(self.mode(), setup.seed);
        match self {
            Self::Sprint | Self::Dig if setup.rules == RuleSet::League => {
                standard = standard.under(RuleSet::League);
            }
            Self::Marathon | Self::Retro => standard.level = setup.level,
            _ => {}
        }
        if !standard.rule_set().rules().has_fixed_handling() {
            standard.handling = setup.handling;
        }
        standard == *setup
    }
}
