//! Which of two games of the same kind is ahead, by what its records are ranked by.

use fourfall_engine::{Goal, Outcome};

use super::Side;
use crate::modes::{self, Measure};

/// The first thing in which two games differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// Whether it is the first game that leads.
    pub is_own: bool,
    pub by: u64,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Ms,
    Points,
    Lines,
    Combo,
    Grades,
    Levels,
}

impl Lead {
    /// `None` if they are even.
    pub fn between(own: Side, other: Side) -> Option<Self> {
        let mut pairs = marks(own).into_iter().zip(marks(other));
        let ((unit, own), (_, other)) = pairs.find(|(own, other)| own != other)?;
        Some(Self { is_own: own > other, by: own.abs_diff(other), unit })
    }
}

/// What counts in a game, most important first, with higher better.
fn marks(side @ Side { setup, game, run, .. }: Side) -> Vec<(Unit, i64)> {
    let (tally, time) = (game.tally(), i64::from(side.time()));
    let quickness = (Unit::Ms, if game.outcome() == Some(Outcome::Won) { -time } else { 0 });
    match (modes::of_setup(setup).measure, game.goal()) {
        (Measure::Time, Goal::Lines(goal)) => {
            vec![(Unit::Lines, tally.lines.min(goal).into()), quickness]
        }
        (Measure::Time, _) => vec![(Unit::Lines, tally.dug.into()), quickness],
        (Measure::Score | Measure::BotLevel, _) => {
            vec![(Unit::Points, tally.score.try_into().unwrap_or(i64::MAX))]
        }
        (Measure::Lines, _) => vec![(Unit::Lines, run.stats.lines.into())],
        (Measure::Survival, _) => vec![(Unit::Ms, time)],
        (Measure::Combo, _) => vec![(Unit::Combo, run.stats.longest_combo.into())],
        (Measure::Grade, _) => {
            let rank = game.grade().map_or(0, |grade| grade.rank().into());
            vec![(Unit::Grades, rank), (Unit::Levels, tally.level.into()), (Unit::Ms, -time)]
        }
    }
}
