//! What was last in the editor.

use fourfall_engine::{Block, Kind, Setup, Well};
use serde::{Deserialize, Serialize};

use super::Item;

#[derive(Serialize, Deserialize)]
pub struct Draft {
    /// The latest last. Those before it are for undo.
    pub positions: Vec<Position>,
}

/// It is not kept as a link, which could not hold a full row.
#[derive(Serialize, Deserialize)]
pub struct Position {
    /// From the floor up, with a letter for each block and `.` for each gap.
    rows: Vec<String>,
    queue: String,
    hold: Option<char>,
}

/// A position from a replay may come with millions.
const MOST_PIECES_KEPT: usize = 200;

impl Item for Draft {
    const PREFIX: &str = "draft";
    const VERSION: u32 = 1;
}

impl Position {
    pub fn of(setup: &Setup) -> Self {
        let letter = |cell| setup.board.get(cell).map_or('.', Block::letter);
        let row = |y| (0..Well::WIDTH).map(|x| letter((x, y))).collect();
        Self {
            rows: (0..setup.board.height()).map(row).collect(),
            queue: setup.queue.iter().take(MOST_PIECES_KEPT).map(|kind| kind.letter()).collect(),
            hold: setup.hold.map(Kind::letter),
        }
    }

    /// With the mode and the seed of `setup`.
    pub fn in_place_of(&self, mut setup: Setup) -> Setup {
        setup.board = Well::EMPTY;
        for (y, row) in (0..Well::HEIGHT).zip(&self.rows) {
            for (x, letter) in (0..Well::WIDTH).zip(row.chars()) {
                setup.board.set((x, y), Block::from_letter(letter));
            }
        }
        setup.queue = self.queue.chars().filter_map(Kind::from_letter).collect();
        setup.hold = self.hold.and_then(Kind::from_letter);
        setup
    }
}
