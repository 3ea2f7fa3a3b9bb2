//! Where a game came in its match.

use core::cmp::Reverse;

use crate::{Game, Ms, Outcome};

/// Where a seat finished. Those who lose in the same ms share a place, so a draw is a shared first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// One more than the number who did better: after two share second, the next is fourth.
    pub rank: u32,
    /// Whether another seat has the same place.
    pub shared: bool,
}

/// How well a game has done, worst first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Lost(Ms),
    Playing,
    Won(Reverse<Ms>),
}

impl Place {
    /// The place of one of `games`, once it has ended.
    pub(super) fn among(games: &[Game], game: &Game) -> Option<Self> {
        game.outcome()?;
        let own = Standing::of(game);
        let better = games.iter().filter(|other| Standing::of(other) > own).count();
        let level = games.iter().filter(|other| Standing::of(other) == own).count();
        Some(Self { rank: better as u32 + 1, shared: level > 1 })
    }
}

impl Standing {
    fn of(game: &Game) -> Self {
        match game.outcome() {
            Some(Outcome::Lost) => Self::Lost(game.time_rounded_up()),
            None => Self::Playing,
            Some(Outcome::Won) => Self::Won(Reverse(game.time_rounded_up())),
        }
    }
}
