//! All that an animation draws: rectangles of colour, in hundredths of a cell.

use fourfall_engine::{Cell, Kind, Well};

use super::palette::{Colour, Palette, Tone};

/// Across from the left wall, and up from the floor.
pub type Point = (i32, i32);

pub const CELL: i32 = 100;
pub const WELL_WIDTH: i32 = CELL * Well::WIDTH as i32;
pub const WELL_HEIGHT: i32 = CELL * Well::VISIBLE as i32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    /// The lower left one.
    pub corner: Point,
    pub size: (i32, i32),
    pub ink: Ink,
    /// From 0 to 100.
    pub opacity: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Piece(Kind),
    Tone(Tone),
    /// That of the empty well.
    Well,
}

impl Ink {
    pub const fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::Piece(kind) => palette.piece(kind),
            Self::Tone(tone) => palette.tone(tone),
            Self::Well => palette.well,
        }
    }
}

impl Patch {
    pub(super) fn new(corner: Point, size: (i32, i32), ink: Ink, opacity: i32) -> Self {
        Self { corner, size, ink, opacity: opacity.clamp(0, 100) as u8 }
    }

    pub(super) fn cell(cell: Cell, ink: Ink, opacity: i32) -> Self {
        Self::new(corner_of(cell), (CELL, CELL), ink, opacity)
    }

    /// From wall to wall.
    pub(super) fn band(bottom: i32, height: i32, ink: Ink, opacity: i32) -> Self {
        let (top, bottom) = ((bottom + height).min(WELL_HEIGHT), bottom.max(0));
        Self::new((0, bottom), (WELL_WIDTH, (top - bottom).max(0)), ink, opacity)
    }

    pub(super) fn square((x, y): Point, side: i32, ink: Ink, opacity: i32) -> Self {
        Self::new((x - side / 2, y - side / 2), (side, side), ink, opacity)
    }

    /// Thickened if it is a bright line that would otherwise fall between two pixels.
    pub fn at_least(mut self, pixel: i32) -> Self {
        if self.size.0 > 0 && self.size.1 > 0 && self.opacity > 50 {
            self.size = (self.size.0.max(pixel), self.size.1.max(pixel));
        }
        self
    }

    pub fn covers(&self, (x, y): Point) -> bool {
        let ((left, bottom), (width, height)) = (self.corner, self.size);
        (left..left + width).contains(&x) && (bottom..bottom + height).contains(&y)
    }

    pub const fn middle(&self) -> Point {
        (self.corner.0 + self.size.0 / 2, self.corner.1 + self.size.1 / 2)
    }

    /// Whether it is a mere point of light.
    pub const fn is_spark(&self) -> bool {
        self.size.0 < CELL / 2 && self.size.1 < CELL / 2
    }
}

pub(super) fn corner_of((x, y): Cell) -> Point {
    (CELL * i32::from(x), CELL * i32::from(y))
}
