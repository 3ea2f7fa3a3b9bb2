//! Rule 1: the well.

use alloc::{string::String, vec::Vec};

use crate::{Cell, Kind, Piece};

/// The locked cells: 10 columns by 20 visible rows, with 20 more rows above.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    rows: [Row; Well::HEIGHT as usize],
}

pub(crate) type Row = [Option<Block>; Well::WIDTH as usize];

const EMPTY_ROW: Row = [None; _];

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// Part of a piece that locked.
    Piece(Kind),
    /// Part of a row that rose from below.
    Garbage,
}

impl Block {
    /// How a board spells it: the piece's letter, or `G`.
    pub const fn letter(self) -> char {
        match self {
            Self::Piece(kind) => kind.letter(),
            Self::Garbage => 'G',
        }
    }

    /// The block with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'G' | 'g' => Some(Self::Garbage),
            _ => Kind::from_letter(letter).map(Self::Piece),
        }
    }
}

impl Well {
    /// Columns.
    pub const WIDTH: i8 = 10;
    /// Rows that the player sees.
    pub const VISIBLE: i8 = 20;
    /// Rows in all.
    pub const HEIGHT: i8 = 40;
    /// A well with nothing in it.
    pub const EMPTY: Self = Self { rows: [EMPTY_ROW; _] };

    /// What is in a cell. Everything outside the well counts as garbage.
    pub fn get(&self, (x, y): Cell) -> Option<Block> {
        let cell = self.rows.get(y as usize).and_then(|row| row.get(x as usize));
        cell.copied().unwrap_or(Some(Block::Garbage))
    }

    /// Fills or empties a cell. Outside the well it does nothing.
    pub fn set(&mut self, (x, y): Cell, block: Option<Block>) {
        if let Some(cell) = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *cell = block;
        }
    }

    /// Whether all of a piece's cells are empty.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.unsorted_cells().iter().all(|&cell| self.get(cell).is_none())
    }

    /// Where a piece lands if it goes straight down.
    pub fn landing(&self, piece: Piece) -> Piece {
        self.slide(piece, (0, -1))
    }

    /// Adds a piece's cells, and leaves any rows that it fills in place.
    pub fn add(&mut self, piece: Piece) {
        for cell in piece.unsorted_cells() {
            self.set(cell, Some(Block::Piece(piece.kind())));
        }
    }

    /// Whether a row has no empty cell.
    pub fn is_full(&self, y: i8) -> bool {
        (0..Self::WIDTH).all(|x| self.get((x, y)).is_some())
    }

    /// Takes out the full rows, moves the rows above them down, and says how many went.
    pub fn clear_full_rows(&mut self) -> u8 {
        let mut cleared = 0;
        for y in (0..self.rows.len()).rev() {
            if !self.rows[y].contains(&None) {
                self.rows.copy_within(y + 1.., y);
                self.rows[Self::HEIGHT as usize - 1] = EMPTY_ROW;
                cleared += 1;
            }
        }
        cleared
    }

    /// The number of rows up to and including the highest that has anything in it.
    pub fn height(&self) -> i8 {
        self.rows.iter().rposition(|row| *row != EMPTY_ROW).map_or(0, |y| y as i8 + 1)
    }

    /// The rows as a replay spells them, from the highest that has anything down to the floor.
    pub fn spelt(&self) -> Vec<String> {
        let spell = |row: &Row| row.iter().map(|cell| cell.map_or('.', Block::letter)).collect();
        self.rows[..self.height() as usize].iter().rev().map(spell).collect()
    }

    /// As far as a piece goes by repeating one step.
    pub(crate) fn slide(&self, mut piece: Piece, step: Cell) -> Piece {
        while self.fits(piece.moved(step)) {
            piece = piece.moved(step);
        }
        piece
    }

    /// Pushes in a garbage row from below. False if that pushed a cell out of the top.
    pub(crate) fn raise(&mut self, hole: u8) -> bool {
        let had_room = self.height() < Self::HEIGHT;
        self.rows.copy_within(..Self::HEIGHT as usize - 1, 1);
        self.rows[0] = [Some(Block::Garbage); _];
        self.set((hole as i8, 0), None);
        had_room
    }

    pub(crate) fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.contains(&Some(Block::Garbage))).count() as u32
    }
}
