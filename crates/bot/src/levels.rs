//! The bot at each strength. Weak levels are slower, see less, and slip as a person does.

use fourfall_engine::{Game, Ms, Setup, Spin};
use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{Aim, Bitboard, Choice, Placement, Position, Weights, finder::height, search};

#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// The time that it takes over each piece.
    pub pace: Ms,
    pub nodes: u32,
    /// How many pieces it looks at, counting the one in play.
    sees: usize,
    holds: bool,
    /// Out of 1,000 pieces, how many land a column from where it meant.
    slips: u32,
    /// What it plays for in Versus. Only the stronger levels know about T-spins.
    pub aim: Aim,
}

const fn level(pace: Ms, nodes: u32, sees: usize, holds: bool, slips: u32, aim: Aim) -> Level {
    Level { pace, nodes, sees, holds, slips, aim }
}

/// Each that is out of reach costs the hands a whole search for keys.
const MOST_CHOICES: usize = 8;

/// Level 1 first.
pub const LEVELS: [Level; 10] = [
    level(2800, 100, 1, false, 160, Aim::Sprint),
    level(2000, 100, 1, false, 80, Aim::Sprint),
    level(1500, 200, 2, false, 45, Aim::Survive),
    level(1150, 400, 2, true, 40, Aim::Survive),
    level(900, 600, 3, true, 20, Aim::Survive),
    level(750, 600, 3, true, 14, Aim::Attack),
    level(620, 1500, 4, true, 8, Aim::Attack),
    level(500, 5000, 6, true, 4, Aim::Attack),
    level(400, 25_000, 6, true, 0, Aim::Attack),
    level(280, 200_000, 6, true, 0, Aim::Attack),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The answer carries this back. It also decides whether the piece slips.
    pub id: u32,
    pub position: Position,
    pub aim: Aim,
    /// An index into [`LEVELS`].
    pub level: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub id: u32,
    /// The best first, and then some to fall back on if it is out of reach. There are none if
    /// the piece has nowhere to go.
    pub choices: Vec<Choice>,
    pub nodes: u32,
}

impl Question {
    /// What the bot of this `level` asks about the piece in play.
    pub fn about(id: u32, game: &Game, setup: &Setup, level: u8) -> Self {
        // The weaker levels attack less well.
        let aim = match Aim::of(setup) {
            Aim::Attack => LEVELS[usize::from(level)].aim,
            aim => aim,
        };
        Self { id, position: Position::of(game), aim, level }
    }
}

pub fn answer(question: &Question) -> Answer {
    LEVELS[usize::from(question.level)].answer(
        question.id,
        question.position.clone(),
        &question.aim.weights(),
    )
}

impl Level {
    pub(crate) fn answer(&self, id: u32, mut position: Position, weights: &Weights) -> Answer {
        position.queue.truncate(self.sees);
        position.can_hold &= self.holds;
        let outlook =
            search(&position, weights, self.nodes, &|| false).expect("it is never stopped");
        let luck = Pcg32::new(id.into(), 0).next_u32();
        let slip = outlook.placements.first().filter(|_| luck % 1000 < self.slips);
        let slip = slip.and_then(|&(best, hold)| {
            Some((slipped(best, &Bitboard(position.columns), luck >> 31 == 0)?, hold))
        });
        let ranked = slip.into_iter().chain(outlook.placements).take(MOST_CHOICES);
        let choices = ranked.map(|(placement, hold)| Choice::of(placement, hold)).collect();
        Answer { id, choices, nodes: outlook.nodes }
    }
}

/// The same piece, dropped one column to the side.
fn slipped(meant: Placement, board: &Bitboard, leftwards: bool) -> Option<Placement> {
    let x = if leftwards { meant.x.checked_sub(1)? } else { meant.x + 1 };
    let on_floor = Placement { x, y: 0, spin: Spin::None, ..meant };
    let mut y = 0;
    for (column, row) in on_floor.cells() {
        y = y.max(height(*board.0.get(column as usize)?) as i8 - row);
    }
    // High up, there may be no way there.
    (y < 15).then_some(Placement { y: y as u8, ..on_floor })
}
