//! What is in the well at one instant.

use fourfall_engine::{Block, Cell, Kind, Piece, Well};

use super::{
    Patch,
    palette::{Colour, Palette, Tone},
};

/// A well, ready to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub well: Well,
    /// Cells of the well that are fading from sight, and how far each has, from 0 to 100.
    pub dimmed: Vec<(Cell, u8)>,
    pub piece: Option<Piece>,
    /// How far the piece has dimmed as it rests, from 0 to 100.
    pub rested: u8,
    pub ghost: Option<Piece>,
    /// Placements to outline: what was played, or what would be better.
    pub marks: Vec<([Cell; 4], Look)>,
    /// The cells that a remark is about, whether filled or empty.
    pub shaded: Vec<Cell>,
    /// What is moving behind the stack, and over it. Neither hides the piece or an outline.
    pub behind: Vec<Patch>,
    pub over: Vec<Patch>,
    /// What the walls are lit in, if they are.
    pub walls: Option<Tone>,
    /// Where the next piece will appear, once the stack is near it.
    pub entry: Option<[Cell; 4]>,
    /// How far down the whole well is knocked, in hundredths of a cell.
    pub shake: u8,
    /// Garbage rows that are ready to rise, and all that wait.
    pub meter: (u8, u8),
    /// It is not being played, and should stand back.
    pub faded: bool,
}

/// What an outline stands for. Each differs in more than its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// Where a piece of this kind would be.
    Piece(Kind),
    Played,
    Better,
    Hint,
    /// It only points at some cells.
    Plain,
}

impl Look {
    pub const fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::Piece(kind) => palette.piece(kind),
            Self::Played => palette.tone(Tone::Bad),
            Self::Better => palette.tone(Tone::Good),
            Self::Hint | Self::Plain => palette.text,
        }
    }
}

impl Scene {
    /// The visible rows, and the two above in which pieces appear.
    pub const ROWS: i8 = Well::VISIBLE + 2;

    /// The ghost, and then the marks.
    pub fn outlines(&self) -> impl Iterator<Item = ([Cell; 4], Look)> {
        let ghost = self.ghost.map(|ghost| (ghost.cells(), Look::Piece(ghost.kind())));
        ghost.into_iter().chain(self.marks.iter().copied())
    }

    pub const fn still(well: Well) -> Self {
        Self {
            well,
            dimmed: Vec::new(),
            piece: None,
            rested: 0,
            ghost: None,
            marks: Vec::new(),
            shaded: Vec::new(),
            behind: Vec::new(),
            over: Vec::new(),
            walls: None,
            entry: None,
            shake: 0,
            meter: (0, 0),
            faded: false,
        }
    }

    /// From rows with spaces between them, the top one first.
    pub(crate) fn of_picture(picture: &str) -> Self {
        let mut well = Well::EMPTY;
        for (y, row) in (0..).zip(picture.rsplit(' ')) {
            for (x, letter) in (0..).zip(row.chars()) {
                well.set((x, y), Block::from_letter(letter));
            }
        }
        Self::still(well)
    }
}
