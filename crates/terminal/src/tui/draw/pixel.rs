//! Wells and pieces are drawn in pixels that are one character wide and half a character high.

use fourfall_app::{
    Preferences, Skin,
    palette::{self, Colour, DARK},
};
use fourfall_engine::Block;

use super::Colours;

#[derive(Clone, Copy, PartialEq)]
pub struct Pixel {
    pub colour: Colour,
    /// What is written on it, and in which colour.
    pub mark: (char, Colour),
    /// What stands for it when there is no colour.
    pub letter: char,
}

/// How blocks are drawn, at `scale` pixels to a cell.
#[derive(Clone, Copy)]
pub struct Brush {
    pub scale: i32,
    pub preferences: Preferences,
    /// Whether there are enough colours for shades.
    pub is_subtle: bool,
}

/// From so many pixels to a cell, a skin's facets are pixels. Below it, they are characters.
const FINE: i32 = 4;

impl Pixel {
    pub const fn blank(colour: Colour) -> Self {
        Self { colour, mark: (' ', DARK.text), letter: ' ' }
    }

    pub const fn solid(colour: Colour, letter: char) -> Self {
        Self { colour, mark: ('█', colour), letter }
    }

    /// The character for this and the pixel below it, with its ink and its paper.
    pub fn over(self, lower: Self, colours: &Colours) -> (char, Colour, Colour) {
        match colours {
            Colours::None => (self.letter, DARK.text, DARK.page),
            _ if self.colour == lower.colour => (self.mark.0, self.mark.1, self.colour),
            _ => ('▀', self.colour, lower.colour),
        }
    }
}

impl Brush {
    /// The pixel of a block that is `x` across it and `y` down it. It `is_top` if there is none of
    /// its kind just above.
    pub fn pixel(self, block: Block, colour: Colour, is_top: bool, (x, y): (i32, i32)) -> Pixel {
        let (Preferences { palette, skin, patterns, .. }, last) =
            (self.preferences, self.scale - 1);
        let plain = Pixel::solid(colour, block.letter());
        let marked = |mark, ink| Pixel { mark: (mark, ink), ..plain };
        let shade =
            |towards, by| if self.is_subtle { palette::mix(colour, towards, by) } else { towards };
        // At an odd scale, every other row begins half-way down a character, where no line fits.
        let (is_first_line, is_last_line) = match self.scale % 2 {
            0 => (y == 0, y == last - 1),
            _ => (false, false),
        };
        match skin {
            _ if patterns => marked(block.letter(), palette.well),
            Skin::Bevelled | Skin::Retro if self.scale >= FINE && self.is_subtle => {
                self.facet(block, colour, (x, y))
            }
            Skin::Retro if x == 0 => marked('[', shade(palette.well, 75)),
            Skin::Retro if x == last => marked(']', shade(palette.well, 75)),
            Skin::Bevelled if x == last => marked('▗', shade(palette.well, 35)),
            Skin::Bevelled if x == 0 && self.is_subtle => marked('▘', shade(palette::WHITE, 40)),
            Skin::Flat if block == Block::Garbage && is_last_line => {
                marked('▁', shade(palette.well, 70))
            }
            Skin::Flat if block == Block::Garbage && y == last && self.scale % 2 == 1 => {
                Pixel::solid(shade(palette.well, 30), block.letter())
            }
            Skin::Flat if is_top && is_first_line && self.is_subtle => {
                marked('▔', shade(palette::WHITE, 35))
            }
            _ => plain,
        }
    }

    /// The outermost pixels show the very edges of a block.
    fn facet(self, block: Block, colour: Colour, (x, y): (i32, i32)) -> Pixel {
        let [x, y] = [x, y].map(|pixel| (15 * pixel / (self.scale - 1)) as u8);
        let mut facets = self.preferences.skin.facets(block, false).iter();
        let facet = facets.find(|facet| {
            let [left, top, width, height] = facet.area;
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        });
        Pixel::solid(facet.map_or(colour, |facet| facet.colour(colour)), block.letter())
    }
}
