//! A piece outside the well: held or coming.

use fourfall_app::{Preferences, palette::DARK};
use fourfall_engine::{Block, Cell, Kind};
use ratatui::{style::Stylize, text::Line};

use super::{
    Colours,
    pixel::{Brush, Pixel},
    text::{rgb, span},
};

/// The pixels to a cell of the pieces beside a well of this scale.
pub const fn scale_beside(well: u16) -> u16 {
    match well {
        ..4 => 2,
        4 | 5 => 4,
        _ => 6,
    }
}

/// In the middle of a box of four cells by two, which is `scale` lines. One that cannot be used is
/// grey, and has a small letter.
pub fn lines(
    (kind, cells): (Kind, [Cell; 4]),
    is_usable: bool,
    scale: u16,
    preferences: Preferences,
    colours: &Colours,
) -> Vec<Line<'static>> {
    let (scale, block) = (i32::from(scale), Block::Piece(kind));
    let brush = Brush { scale, preferences, is_subtle: colours.are_many() };
    let colour = preferences.palette.block(if is_usable { block } else { Block::Garbage });
    let width = cells.iter().map(|&(x, _)| i32::from(x) + 1).max().unwrap_or(0);
    let pixel = |x: i32, y: i32| {
        let x = x - (4 - width) * scale / 2;
        let (column, row) = (x.div_euclid(scale) as i8, (1 - y / scale) as i8);
        let is_top = !cells.contains(&(column, row + 1));
        match cells.contains(&(column, row)) {
            true => brush.pixel(block, colour, is_top, (x % scale, y % scale)),
            false => Pixel::blank(DARK.page),
        }
    };
    let character = |x, line| {
        let (mark, ink, paper) = pixel(x, 2 * line).over(pixel(x, 2 * line + 1), colours);
        let mark = if is_usable { mark } else { mark.to_ascii_lowercase() };
        span(mark.encode_utf8(&mut [0; 4]), ink).bg(rgb(paper))
    };
    (0..scale).map(|line| (0..4 * scale).map(|x| character(x, line)).collect()).collect()
}
