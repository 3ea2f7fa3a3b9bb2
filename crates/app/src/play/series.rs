//! The rounds of Versus, played until one side has won enough. Players call this the match.

use crate::{profile::saved::v2, settings::Opponent};

#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub opponent: Opponent,
    pub first_to: u8,
    /// The player's, and then the opponent's.
    pub wins: [u8; 2],
    /// Whether the player ended it before it was won.
    pub is_given_up: bool,
}

impl Series {
    pub fn is_over(self) -> bool {
        self.is_given_up || self.wins.iter().any(|&wins| wins >= self.first_to)
    }

    /// A round has ended. To end one that is not yet decided is to give up the series.
    pub const fn score(&mut self, winner: Option<usize>, was_decided: bool) {
        self.is_given_up = !was_decided;
        if let Some(seat) = winner {
            self.wins[seat] = self.wins[seat].saturating_add(1);
        }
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
        Self { opponent, first_to, wins, is_given_up: false }
    }
}

impl From<Series> for v2::Match {
    fn from(series: Series) -> Self {
        let Series { first_to, wins, .. } = series;
        Self { opponent: series.bot_level().unwrap_or(0), first_to, wins }
    }
}
