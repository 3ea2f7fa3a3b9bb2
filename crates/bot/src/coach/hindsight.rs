//! What the player went on to do, which shows what a placement was for.

use fourfall_engine::{Clear, Outcome, Spin};
use serde::{Deserialize, Serialize};

use crate::{Choice, Placement};

/// The most pieces that are looked at after a placement, which is enough to build a tall combo.
const LONGEST: usize = 32;
/// An opening is two bags long.
const OPENING: usize = 14;

/// A piece of a game, and what came of it before the next.
pub struct Aftermath {
    pub played: Choice,
    pub clear: Clear,
    /// Rows of garbage.
    pub risen: u8,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hindsight {
    /// The next placements, where they would be if no garbage had risen.
    sequel: Vec<Choice>,
    /// The well overflowed after so many more pieces, which is fewer than [`LONGEST`].
    pub lost_in: Option<u8>,
    is_won: bool,
    /// The game began or the well was empty not long ago, and only spins have cleared rows since.
    pub is_opening: bool,
    /// No row has been cleared in the whole game.
    pub is_fresh: bool,
    /// Nothing follows a second try, so it is not taken to be mended.
    pub is_a_try: bool,
}

impl Hindsight {
    pub fn of_a_try() -> Self {
        Self { is_a_try: true, ..Self::default() }
    }

    /// For the piece with this index.
    pub fn of(game: &[Aftermath], index: usize) -> Self {
        let since_empty = game[..index].iter().rev().take_while(|piece| !piece.clear.emptied);
        let mut so_far = since_empty.enumerate();
        let is_opening = so_far.all(|(count, piece)| count + 1 < OPENING && !piece.is_skim());
        let is_fresh = is_opening && game[..index].iter().all(|piece| piece.clear.rows == 0);
        let (mut hindsight, mut risen) = (Self { is_opening, is_fresh, ..Self::default() }, 0i8);
        for (index, piece) in (0..).zip(&game[index..]).take(LONGEST) {
            let cells = piece.played.cells.map(|(x, y)| (x, y - risen));
            hindsight.sequel.extend((index > 0).then_some(Choice { cells, ..piece.played }));
            risen = risen.saturating_add_unsigned(piece.risen);
            if let Some(outcome) = piece.outcome {
                hindsight.lost_in = (outcome == Outcome::Lost).then_some(index);
                hindsight.is_won = outcome == Outcome::Won;
                break;
            }
        }
        hindsight
    }

    /// Whether the player is known to have lived through so many more pieces.
    pub fn outlives(&self, pieces: usize) -> bool {
        self.is_won || self.sequel.len() > pieces
    }

    /// The placement and those after it, until one goes into garbage that had yet to rise.
    pub fn line(&self, played: Placement) -> Vec<Placement> {
        let sequel = self.sequel.iter().map_while(|choice| choice.placement());
        std::iter::once(played).chain(sequel).collect()
    }
}

impl Aftermath {
    fn is_skim(&self) -> bool {
        self.clear.rows > 0 && self.clear.spin == Spin::None
    }
}
