//! How a block looks, apart from its colour.

use fourfall_engine::Block;

use super::palette::{self, Colour};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skin {
    /// Cells have no outline, so they read as one shape, whose top edges catch a little light.
    Flat,
    Bevelled,
    /// A dark gap round each cell, and a glint in its corner.
    Retro,
}

/// A part of a block that is lighter or darker than the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facet {
    /// Left, top, width and height, in sixteenths of a cell.
    pub area: [u8; 4],
    /// The percentage of white or, below 0, of black.
    pub light: i8,
}

const fn facet(area: [u8; 4], light: i8) -> Facet {
    Facet { area, light }
}

const TOP_EDGE: Facet = facet([0, 0, 16, 2], 28);
/// Between garbage rows, so that they can be counted.
const SEAM: Facet = facet([0, 15, 16, 1], -60);
const BEVEL: [Facet; 4] = [
    facet([0, 2, 2, 14], 22),
    facet([14, 2, 2, 12], -22),
    facet([0, 0, 16, 2], 42),
    facet([2, 14, 14, 2], -38),
];
const GLINT: [Facet; 5] = [
    facet([14, 0, 2, 14], -85),
    facet([0, 14, 16, 2], -85),
    facet([0, 0, 2, 2], 85),
    facet([2, 2, 4, 2], 85),
    facet([2, 4, 2, 2], 85),
];

impl Skin {
    /// In the order of their setting.
    pub const ALL: [Self; 3] = [Self::Flat, Self::Bevelled, Self::Retro];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Bevelled => "bevelled",
            Self::Retro => "retro",
        }
    }

    /// No two overlap. A block `is_top` if there is none of its kind just above it.
    pub const fn facets(self, block: Block, is_top: bool) -> &'static [Facet] {
        match (self, block, is_top) {
            (Self::Flat, Block::Garbage, true) => &[TOP_EDGE, SEAM],
            (Self::Flat, Block::Garbage, false) => &[SEAM],
            (Self::Flat, _, true) => &[TOP_EDGE],
            (Self::Flat, _, false) => &[],
            (Self::Bevelled, ..) => &BEVEL,
            (Self::Retro, Block::Garbage, _) => GLINT.split_at(2).0,
            (Self::Retro, ..) => &GLINT,
        }
    }
}

impl Facet {
    /// On a block of this colour.
    pub fn colour(self, block: Colour) -> Colour {
        let towards = if self.light > 0 { palette::WHITE } else { 0 };
        palette::mix(block, towards, self.light.unsigned_abs().into())
    }
}
