//! A [`Scene`], drawn in pixels that are one character wide and half a character high.

use fourfall_app::{
    Look, Page, Preferences, Scene, Tone, Trail, Wipe,
    palette::{self, Colour, DARK, Palette},
};
use fourfall_engine::{Cell, Well};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Stylize,
    text::Line,
};

use super::{Colours, lines, rgb, span};

/// The visible rows, and the two above in which pieces appear.
const ROWS: i32 = Well::VISIBLE as i32 + 2;
const COLUMNS: i32 = Well::WIDTH as i32;

#[derive(Clone, Copy, PartialEq)]
struct Pixel {
    colour: Colour,
    /// What is written on it, and in which colour.
    mark: (char, Colour),
    /// What stands for it when there is no colour.
    letter: char,
}

impl Pixel {
    const fn blank(colour: Colour) -> Self {
        Self { colour, mark: (' ', DARK.text), letter: ' ' }
    }

    const fn solid(colour: Colour, letter: char) -> Self {
        Self { colour, mark: ('█', colour), letter }
    }
}

/// With its walls and floor, at `scale` pixels to a cell.
pub const fn size(scale: u16) -> Size {
    Size::new(COLUMNS as u16 * scale + 2, ROWS as u16 * scale / 2 + 1)
}

pub fn draw(buffer: &mut Buffer, place: Rect, scene: &Scene, page: &Page, colours: &Colours) {
    let scale = i32::from(place.width - 2) / COLUMNS;
    let Preferences { palette, grid, patterns, .. } = page.preferences;
    let painter = Painter { scene, scale, palette, grid, patterns, subtle: colours.are_many() };
    let knock = i32::from(scene.shake > 5);
    for position in place.positions() {
        let (x, y) =
            (i32::from(position.x - place.x) - 1, 2 * i32::from(position.y - place.y) - knock);
        let (upper, lower) = (painter.pixel(x, y), painter.pixel(x, y + 1));
        let ((mark, ink), paper) = match colours {
            Colours::None => ((upper.letter, DARK.text), DARK.page),
            _ if upper.colour == lower.colour => (upper.mark, upper.colour),
            _ => (('▀', upper.colour), lower.colour),
        };
        if let Some(cell) = buffer.cell_mut(position) {
            cell.set_char(mark).set_fg(rgb(ink)).set_bg(rgb(paper));
        }
    }
    if let Some(seconds) = page.countdown {
        let count = Line::from(span(&format!("  {seconds}  "), DARK.accent).bold().reversed());
        lines(buffer, Rect { y: place.y + place.height / 2, ..place }, &[count.centered()]);
    }
}

struct Painter<'a> {
    scene: &'a Scene,
    scale: i32,
    palette: &'a Palette,
    grid: bool,
    patterns: bool,
    /// Whether there are enough colours for shades.
    subtle: bool,
}

impl Painter<'_> {
    /// x counts from the inside of the left wall, and y down from the top.
    fn pixel(&self, x: i32, y: i32) -> Pixel {
        let (scale, page) = (self.scale, Pixel::blank(self.palette.page));
        let is_wall = x < 0 || x >= COLUMNS * scale;
        if y < 0 || y > ROWS * scale || (is_wall && y < 2 * scale) {
            return page;
        }
        if y == ROWS * scale {
            return Pixel::solid(self.palette.line, if is_wall { '+' } else { '-' });
        }
        if is_wall {
            // The left wall is the garbage meter.
            let (row, (ready, waiting)) = ((ROWS - 1 - y / scale) as u8, self.scene.meter);
            return match x {
                ..0 if row < ready => Pixel::solid(self.palette.tone(Tone::Bad), '#'),
                ..0 if row < waiting => Pixel::solid(self.palette.accent, '!'),
                _ => Pixel::solid(self.palette.line, '|'),
            };
        }
        let cell = ((x / scale) as i8, (ROWS - 1 - y / scale) as i8);
        // At an odd scale, every other row begins half-way down a character, where no light fits.
        let is_top = y % scale == 0 && scale % 2 == 0;
        let background = self.background(cell, x % scale == scale - 1 && y % scale < 2);
        let pixel = self.piece(cell, is_top).or_else(|| self.locked(cell, is_top));
        let is_pointed_at = self
            .scene
            .marks
            .iter()
            .any(|(cells, look)| *look == Look::Plain && cells.contains(&cell));
        let pixel = match (pixel, self.ghost(cell, background, x % scale)) {
            (Some(block), Some(Pixel { letter, .. })) if is_pointed_at => {
                Pixel { mark: (letter, self.palette.well), letter, ..block }
            }
            (block, None) if self.scene.shaded.contains(&cell) => Pixel {
                mark: ('▒', self.palette.accent),
                letter: '*',
                ..block.unwrap_or(background)
            },
            (block, outline) => block.or(outline).unwrap_or(background),
        };
        match &self.scene.wipe {
            Some(wipe) if wipe.rows.contains(&cell.1) => self.wiped(wipe, x, pixel, background),
            _ => pixel,
        }
    }

    fn background(&self, (x, y): Cell, has_dot: bool) -> Pixel {
        let mut pixel =
            Pixel::blank(if y < Well::VISIBLE { self.palette.well } else { self.palette.page });
        if self.grid && has_dot && y < Well::VISIBLE {
            (pixel.mark, pixel.letter) = (('·', self.palette.line), '.');
        }
        if let Some(Trail { piece, rows, progress }) =
            self.scene.trail.as_ref().filter(|_| self.subtle)
        {
            let length = (*rows).min(6) as i8;
            if let Some(step) = (1..=length).find(|step| piece.cells().contains(&(x, y - step))) {
                // In three stages, so that a drop writes a few frames and not ten.
                let strength = (3 - u32::from(*progress) / 34) * 8 * (length + 1 - step) as u32
                    / length as u32;
                pixel.colour =
                    palette::mix(pixel.colour, self.palette.piece(piece.kind()), strength);
            }
        }
        pixel
    }

    fn piece(&self, (x, y): Cell, is_top: bool) -> Option<Pixel> {
        let piece = self.scene.piece.filter(|piece| piece.cells().contains(&(x, y)))?;
        let is_lit = is_top && !piece.cells().contains(&(x, y + 1));
        let dimmed = u32::from(self.scene.rested) * 2 / 5;
        Some(self.block(self.palette.piece(piece.kind()), piece.kind().letter(), is_lit, dimmed))
    }

    fn locked(&self, (x, y): Cell, is_top: bool) -> Option<Pixel> {
        let block = self.scene.well.get((x, y))?;
        let is_lit = is_top && self.scene.well.get((x, y + 1)) != Some(block);
        let dimmed = self.scene.dimmed.iter().find(|(cell, _)| *cell == (x, y));
        let dimmed = dimmed.map_or(0, |&(_, gone)| gone.into());
        Some(self.block(self.palette.block(block), block.letter(), is_lit, dimmed))
    }

    fn block(&self, colour: Colour, letter: char, is_lit: bool, dimmed: u32) -> Pixel {
        let dimmed = if self.scene.faded { dimmed.max(45) } else { dimmed };
        let colour =
            if self.subtle { palette::mix(colour, self.palette.well, dimmed) } else { colour };
        match is_lit && self.subtle {
            _ if self.patterns => Pixel { colour, mark: (letter, self.palette.well), letter },
            true => Pixel {
                mark: ('▔', palette::mix(colour, palette::WHITE, 35)),
                ..Pixel::solid(colour, letter)
            },
            false => Pixel::solid(colour, letter),
        }
    }

    fn ghost(&self, cell: Cell, background: Pixel, column: i32) -> Option<Pixel> {
        let (_, look) = self.scene.outlines().filter(|(cells, _)| cells.contains(&cell)).last()?;
        let colour = look.colour(self.palette);
        let letter = match look {
            Look::Played => 'x',
            Look::Better | Look::Hint => '+',
            _ if column == 0 => '[',
            _ if column == self.scale - 1 => ']',
            _ => ' ',
        };
        Some(match self.subtle {
            true => Pixel {
                colour: palette::mix(background.colour, colour, 16),
                mark: match look {
                    Look::Piece(_) => ('░', palette::mix(background.colour, colour, 55)),
                    _ => (letter, colour),
                },
                letter,
            },
            false => Pixel { mark: (letter, colour), letter, ..background },
        })
    }

    fn wiped(&self, wipe: &Wipe, x: i32, pixel: Pixel, background: Pixel) -> Pixel {
        let half = COLUMNS * self.scale / 2;
        let from_middle = if x < half { half - 1 - x } else { x - half };
        match (from_middle < wipe.gone(half), wipe.flash()) {
            (true, _) if wipe.waiting => background,
            (true, _) | (_, 0) => pixel,
            (false, flash) => Pixel::solid(palette::mix(pixel.colour, palette::WHITE, flash), '='),
        }
    }
}
