//! The rounds of Versus, played until one side has won enough. Players call this the match.

use crate::{profile::saved::v2, settings::Opponent};

#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub opponent: Opponent,
    pub first_to: u8,
    /// The player's, and then the opponent's.
    pub wins: [u8; 2],
}

impl Series {
    pub fn is_over(self) -> bool {
        self.wins.iter().any(|&wins| wins >= self.first_to)
    }

    pub const fn bot_level(self) -> Option<u8> {
        match self.opponent {
            Opponent::Bot(level) => Some(level),
            Opponent::Person => None,
        }
    }
}

impl From<v2::Match> for Series {
    fn from(v2::Match { opponent, first_to, wins }: v2::Match) -> Self {
        let opponent = if opponent == 0 { Opponent::Person } else { Opponent::Bot(opponent) };
        Self { opponent, first_to, wins }
    }
}

impl From<Series> for v2::Match {
    fn from(series: Series) -> Self {
        let Series { first_to, wins, .. } = series;
        Self { opponent: series.bot_level().unwrap_or(0), first_to, wins }
    }
}
