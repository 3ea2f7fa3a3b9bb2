//! A position being set up by hand: its well, its queue and its held piece.

use fourfall_engine::{Block, Cell, Kind, Setup, Well};

use crate::{cycle::cycle, input::Direction};

#[derive(Debug)]
pub struct Editor {
    pub setup: Setup,
    /// A piece's colour, or else garbage.
    pub brush: Option<Kind>,
    pub cursor: Cell,
    /// Whether the stroke under way began on a cell of the brush's colour.
    is_erasing: bool,
}

/// As many as fit on a line.
const LONGEST_QUEUE: usize = 28;

impl Editor {
    pub const fn new(setup: Setup) -> Self {
        Self { setup, brush: None, cursor: (0, 0), is_erasing: false }
    }

    pub fn paint(&mut self, cell @ (x, y): Cell, begins: bool) {
        if (0..Well::WIDTH).contains(&x) && (0..Well::VISIBLE).contains(&y) {
            if begins {
                self.is_erasing = self.setup.board.get(cell) == Some(self.block());
            }
            self.setup.board.set(cell, (!self.is_erasing).then_some(self.block()));
            self.cursor = cell;
        }
    }

    /// All of the cursor's row but its own cell.
    pub fn fill_row(&mut self) {
        let (hole, y) = self.cursor;
        for x in 0..Well::WIDTH {
            self.setup.board.set((x, y), (x != hole).then_some(self.block()));
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let (x, y) = &mut self.cursor;
        match direction {
            Direction::Left => *x = (*x - 1).max(0),
            Direction::Right => *x = (*x + 1).min(Well::WIDTH - 1),
            Direction::Down => *y = (*y - 1).max(0),
            Direction::Up => *y = (*y + 1).min(Well::VISIBLE - 1),
        }
    }

    pub fn add_to_queue(&mut self, kind: Kind) {
        if self.setup.queue.len() < LONGEST_QUEUE {
            self.setup.queue.push(kind);
        }
    }

    pub fn shorten_queue(&mut self) {
        self.setup.queue.pop();
    }

    pub fn empty_well(&mut self) {
        self.setup.board = Well::EMPTY;
    }

    pub fn step_brush(&mut self, step: i32) {
        self.brush = stepped(self.brush, step);
    }

    pub fn step_hold(&mut self, step: i32) {
        self.setup.hold = stepped(self.setup.hold, step);
    }

    fn block(&self) -> Block {
        self.brush.map_or(Block::Garbage, Block::Piece)
    }
}

/// Round the seven kinds, and none.
fn stepped(kind: Option<Kind>, step: i32) -> Option<Kind> {
    Kind::ALL.get(cycle(kind.map_or(7, |kind| kind as usize), step, 8)).copied()
}
