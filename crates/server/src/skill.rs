//! Glicko-2, with the values that Lichess uses, and who is paired with whom.

#[cfg(test)]
mod tests;

use fourfall_protocol::{Clock, Rating};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

const FIRST: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 500.0, volatility: 0.09 };
const LEAST_DEVIATION: f64 = 45.0;
const PROVISIONAL_FROM: f64 = 110.0;
const MOST_VOLATILITY: f64 = 0.1;
const TAU: f64 = 0.75;
const PERIODS_A_DAY: f64 = 0.21436;
/// Rating points in one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub glicko: Glicko2Rating,
    /// In seconds since 1970. It is 0 until the first match.
    pub rated_at: i64,
}

impl Skill {
    pub const NEW: Self = Self { glicko: FIRST, rated_at: 0 };

    pub fn shown(self, date: i64) -> Rating {
        let Glicko2Rating { rating, deviation, .. } = self.at(date);
        Rating { points: rating.round() as i16, is_provisional: deviation >= PROVISIONAL_FROM }
    }

    pub fn after_match(self, opponent: Self, has_won: bool, date: i64) -> Self {
        let outcome = if has_won { Outcomes::WIN } else { Outcomes::LOSS };
        // A rating period adds its own doubt, but here only time does, so that is taken off first.
        let before = after_periods(self.at(date), -1.0);
        let mut glicko = rate(before, &[(opponent.at(date), outcome)], TAU);
        glicko.deviation = glicko.deviation.clamp(LEAST_DEVIATION, FIRST.deviation);
        glicko.volatility = glicko.volatility.min(MOST_VOLATILITY);
        Self { glicko, rated_at: date }
    }

    /// Doubt grows while a player is away.
    fn at(self, date: i64) -> Glicko2Rating {
        let days = (date - self.rated_at).max(0) as f64 / 86_400.0;
        after_periods(self.glicko, days * PERIODS_A_DAY)
    }
}

/// How far from their own rating an opponent's may be, for a player who has waited so long.
pub const fn reach(waited: Clock) -> i64 {
    100 + 25 * waited / 1000
}

fn after_periods(glicko: Glicko2Rating, periods: f64) -> Glicko2Rating {
    let variance = glicko.deviation.powi(2) + periods * (glicko.volatility * SCALE).powi(2);
    Glicko2Rating { deviation: variance.sqrt().min(FIRST.deviation), ..glicko }
}

fn rate(own: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)], tau: f64) -> Glicko2Rating {
    glicko2_rating_period(&own, results, &Glicko2Config { tau, ..Glicko2Config::new() })
}
