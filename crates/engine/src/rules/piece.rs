//! The seven pieces, and their geometry.

use serde::{Deserialize, Serialize};

use super::drawings::Drawings;

/// A place in the well, or an offset, as `(x, y)`. x runs right and y runs up, both from 0.
pub type Cell = (i8, i8);

/// A piece somewhere in or above the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    kind: Kind,
    facing: Facing,
    cells: [Cell; 4],
    /// What it turns about, in half cells, since the middle of an even box is between cells.
    pivot: Cell,
}

/// One of the seven shapes. It is serialised as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named after its shape")]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// How far a piece is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// Unturned.
    North,
    /// One turn clockwise.
    East,
    /// Two turns.
    South,
    /// One turn anticlockwise.
    West,
}

/// A way to turn. Its number is how many quarters clockwise it comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn clockwise.
    Clockwise = 1,
    /// A half turn.
    Half = 2,
    /// A quarter turn anticlockwise.
    Anticlockwise = 3,
}

impl Kind {
    /// All seven, in the order that the dealer numbers them.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The kind with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// Its cells when unturned, with its left and bottom edges at 0.
    pub const fn shape(self) -> [Cell; 4] {
        match self {
            Self::I => [(0, 0), (1, 0), (2, 0), (3, 0)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(0, 0), (1, 0), (2, 0), (1, 1)],
            Self::S => [(0, 0), (1, 0), (1, 1), (2, 1)],
            Self::Z => [(2, 0), (1, 0), (1, 1), (0, 1)],
            Self::J => [(0, 0), (1, 0), (2, 0), (0, 1)],
            Self::L => [(0, 0), (1, 0), (2, 0), (2, 1)],
        }
    }

    /// The middle of its square box, in half cells.
    pub(crate) const fn middle(self) -> Cell {
        match self {
            Self::I => (3, -1),
            Self::O => (1, 1),
            _ => (2, 0),
        }
    }
}

impl Facing {
    /// All four, clockwise from unturned.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

impl Piece {
    pub(crate) const fn new(kind: Kind, pivot: Cell) -> Self {
        Self { kind, facing: Facing::North, cells: kind.shape(), pivot }
    }

    pub(crate) const fn drawn(kind: Kind, drawings: &Drawings) -> Self {
        Self { kind, facing: Facing::North, cells: drawings[kind as usize][0], pivot: (0, 0) }
    }

    /// Its shape.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// How far it is turned.
    pub const fn facing(self) -> Facing {
        self.facing
    }

    /// The cells that it covers, sorted by x and then y.
    pub fn cells(self) -> [Cell; 4] {
        let mut cells = self.cells;
        cells.sort_unstable();
        cells
    }

    /// Its leftmost column.
    pub fn left(self) -> i8 {
        self.cells.iter().fold(i8::MAX, |left, &(x, _)| left.min(x))
    }

    /// Its lowest row.
    pub fn bottom(self) -> i8 {
        self.cells.iter().fold(i8::MAX, |bottom, &(_, y)| bottom.min(y))
    }

    pub(crate) fn width(self) -> i8 {
        self.cells.iter().fold(i8::MIN, |right, &(x, _)| right.max(x)) + 1 - self.left()
    }

    pub(crate) fn top(self) -> i8 {
        self.cells.iter().fold(i8::MIN, |top, &(_, y)| top.max(y))
    }

    /// The same piece somewhere else, whether or not it fits there.
    #[must_use]
    pub fn moved(self, (dx, dy): Cell) -> Self {
        Self {
            cells: self.cells.map(|(x, y)| (x + dx, y + dy)),
            pivot: (self.pivot.0 + 2 * dx, self.pivot.1 + 2 * dy),
            ..self
        }
    }

    pub(crate) fn turned_about_pivot(mut self, turn: Turn) -> Self {
        let (px, py) = self.pivot;
        for _ in 0..turn as u8 {
            self.cells = self.cells.map(|(x, y)| (y + (px - py) / 2, (px + py) / 2 - x));
        }
        Self { facing: self.facing.turned(turn), ..self }
    }

    pub(crate) fn turned_as_drawn(self, turn: Turn, drawings: &Drawings) -> Self {
        let (facing, (x, y)) = (self.facing.turned(turn), self.middle());
        let offsets = drawings[self.kind as usize][facing as usize];
        Self { facing, cells: offsets.map(|(dx, dy)| (x + dx, y + dy)), ..self }
    }

    /// The cell in the middle of a drawn piece's box.
    pub(crate) const fn middle(self) -> Cell {
        (self.pivot.0 / 2, self.pivot.1 / 2)
    }

    /// For a T, the four cells diagonal to its centre: first the two beside its point.
    pub(crate) fn corners(self) -> Option<[Cell; 4]> {
        if self.kind != Kind::T {
            return None;
        }
        // The ends of its bar balance, so its cells add up to four centres and the step to its point.
        let (sum_x, sum_y) = self
            .cells
            .iter()
            .fold((0, 0), |(sum_x, sum_y), &(x, y)| (sum_x + i16::from(x), sum_y + i16::from(y)));
        let (x, y) = ((sum_x + 1).div_euclid(4), (sum_y + 1).div_euclid(4));
        let (dx, dy) = (sum_x - 4 * x, sum_y - 4 * y);
        let corner = |ahead: i16, aside: i16| {
            ((x + ahead * dx + aside * dy) as i8, (y + ahead * dy + aside * dx) as i8)
        };
        Some([corner(1, 1), corner(1, -1), corner(-1, 1), corner(-1, -1)])
    }

    pub(crate) const fn unsorted_cells(self) -> [Cell; 4] {
        self.cells
    }
}
