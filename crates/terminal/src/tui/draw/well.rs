//! A board's well: its scene, its banner and its attacks.

use fourfall_app::{
    Banner, Board, Ink, Look, Page, Patch, Scene, Shot, Tone,
    palette::{self, DARK, Palette},
    patch::{CELL, Point},
};
use fourfall_engine::{Block, Cell, Well};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Stylize,
    text::Line,
};

use super::{
    Colours,
    pixel::{Brush, Pixel},
    text::{ink, lines, rgb, span, wrapped},
};

const ROWS: i32 = Scene::ROWS as i32;
const COLUMNS: i32 = Well::WIDTH as i32;
/// With too few colours for shades, a patch is shown only if it is so opaque.
const STRONG: u8 = 30;

/// With its walls and floor, at `scale` pixels to a cell.
pub const fn size(scale: u16) -> Size {
    Size::new(COLUMNS as u16 * scale + 2, ROWS as u16 * scale / 2 + 1)
}

pub fn draw(buffer: &mut Buffer, place: Rect, board: &Board, page: &Page, colours: &Colours) {
    let (scene, preferences) = (&board.scene, page.preferences);
    let scale = i32::from(place.width - 2) / COLUMNS;
    let brush = Brush { scale, preferences, is_subtle: colours.are_many() };
    let painter = Painter { scene, scale, palette: preferences.palette, brush };
    // Letters cannot move by half a line.
    let knock = i32::from(scene.shake > 5 && !matches!(colours, Colours::None));
    for position in place.positions() {
        let (x, y) =
            (i32::from(position.x - place.x) - 1, 2 * i32::from(position.y - place.y) - knock);
        let (mark, ink, paper) = painter.pixel(x, y).over(painter.pixel(x, y + 1), colours);
        if let Some(cell) = buffer.cell_mut(position) {
            cell.set_char(mark).set_fg(rgb(ink)).set_bg(rgb(paper));
        }
    }
    if let Some(banner) = &board.banner {
        draw_banner(buffer, place, banner);
    }
    if let Some(seconds) = page.countdown {
        let count = Line::from(span(&format!("  {seconds}  "), DARK.accent).bold().reversed());
        lines(buffer, Rect { y: place.y + place.height / 2, ..place }, &[count.centered()]);
    }
}

/// They fly over whatever is beside the well, and so are drawn after it.
pub fn draw_shots(buffer: &mut Buffer, place: Rect, board: &Board) {
    let scale = i32::from(place.width - 2) / COLUMNS;
    for &Shot { rows, tone, at: (x, y), .. } in &board.shots {
        let number = Line::from(span(&format!("+{rows}"), DARK.tone(tone)).bold().reversed());
        let column = i32::from(place.x) + x * scale / CELL - i32::from(x < 0);
        let line = i32::from(place.bottom()) - 2 - y * scale / CELL / 2;
        lines(buffer, Rect::new(column.max(0) as u16, line.max(0) as u16, 4, 1), &[number]);
    }
}

fn draw_banner(buffer: &mut Buffer, place: Rect, Banner { title, note, tone, is_final }: &Banner) {
    let inside = Rect { x: place.x + 1, width: place.width - 2, ..place };
    let mut text = wrapped(title, inside.width, ink(DARK.tone(*tone)).bold());
    text.extend(wrapped(note, inside.width, ink(DARK.text)).into_iter().filter(|_| *is_final));
    let top = place.height * (ROWS - i32::from(*Banner::ROWS.end())) as u16 / ROWS as u16;
    let room = Rect { y: place.y + top, height: text.len() as u16, ..inside };
    for position in room.positions().filter(|_| *is_final) {
        if let Some(cell) = buffer.cell_mut(position) {
            cell.set_char(' ').set_bg(rgb(DARK.well));
        }
    }
    lines(buffer, room, &text.into_iter().map(Line::centered).collect::<Vec<_>>());
}

struct Painter<'a> {
    scene: &'a Scene,
    scale: i32,
    palette: &'a Palette,
    brush: Brush,
}

impl Painter<'_> {
    /// x counts from the inside of the left wall, and y down from the top.
    fn pixel(&self, x: i32, y: i32) -> Pixel {
        let (scale, page) = (self.scale, Pixel::blank(self.palette.page));
        let is_wall = x < 0 || x >= COLUMNS * scale;
        let wall = self.scene.walls.map_or(self.palette.line, |tone| self.palette.tone(tone));
        if y < 0 || y > ROWS * scale || (is_wall && y < 2 * scale) {
            return page;
        }
        if y == ROWS * scale {
            return Pixel::solid(wall, if is_wall { '+' } else { '-' });
        }
        if !is_wall {
            return self.inside(x, y);
        }
        // The left wall is the garbage meter, so a wall that is lit is only a line.
        let (row, (ready, waiting)) = ((ROWS - 1 - y / scale) as u8, self.scene.meter);
        match (x, self.scene.walls) {
            (..0, _) if row < ready => Pixel::solid(self.palette.tone(Tone::Bad), '#'),
            (..0, _) if row < waiting => Pixel::solid(self.palette.accent, '!'),
            (_, None) => Pixel::solid(wall, '|'),
            (_, Some(_)) => Pixel { mark: ('┃', wall), letter: '‖', colour: self.palette.line },
        }
    }

    fn inside(&self, x: i32, y: i32) -> Pixel {
        let (scene, scale) = (self.scene, self.scale);
        let (cell, within) =
            (((x / scale) as i8, (ROWS - 1 - y / scale) as i8), (x % scale, y % scale));
        let has_dot = within.0 == scale - 1 && within.1 < 2;
        let mut pixel = match self.locked(cell, within) {
            Some(block) => block,
            None => self.with_patches(&scene.behind, self.background(cell, has_dot), (x, y)),
        };
        pixel = self.with_patches(&scene.over, pixel, (x, y));
        if scene.entry.is_some_and(|cells| cells.contains(&cell)) && within.0 == scale / 2 {
            pixel = Pixel { mark: ('×', self.palette.tone(Tone::Bad)), letter: '×', ..pixel };
        }
        let block = self.piece(cell, within).or_else(|| scene.well.get(cell).map(|_| pixel));
        let is_pointed_at =
            scene.marks.iter().any(|(cells, look)| *look == Look::Plain && cells.contains(&cell));
        match (block, self.outline(cell, pixel, within.0)) {
            (Some(block), Some(Pixel { letter, .. })) if is_pointed_at => {
                Pixel { mark: (letter, self.palette.well), letter, ..block }
            }
            (block, None) if scene.shaded.contains(&cell) => {
                Pixel { mark: ('▒', self.palette.accent), letter: '*', ..block.unwrap_or(pixel) }
            }
            (block, outline) => block.or(outline).unwrap_or(pixel),
        }
    }

    fn background(&self, (_, y): Cell, has_dot: bool) -> Pixel {
        let mut pixel =
            Pixel::blank(if y < Well::VISIBLE { self.palette.well } else { self.palette.page });
        if self.brush.preferences.grid && has_dot && y < Well::VISIBLE {
            (pixel.mark, pixel.letter) = (('·', self.palette.line), '.');
        }
        pixel
    }

    /// A spark is a character of its own.
    fn with_patches(&self, patches: &[Patch], mut pixel: Pixel, (x, y): (i32, i32)) -> Pixel {
        let middle = |pixels| (CELL * pixels + CELL / 2) / self.scale;
        let point: Point = (middle(x), ROWS * CELL - middle(y));
        let is_in_this_character = |(across, up): Point| {
            let down = (ROWS * CELL - up) * self.scale / CELL;
            (across * self.scale / CELL, down / 2) == (x, y / 2)
        };
        for patch in patches {
            let colour = patch.ink.colour(self.palette);
            let mixed = |under| palette::mix(under, colour, patch.opacity.into());
            pixel = match patch.is_spark() {
                true if is_in_this_character(patch.middle()) && patch.opacity >= STRONG => {
                    Pixel { mark: ('•', colour), ..pixel }
                }
                false if !patch.at_least(CELL / self.scale).covers(point) => pixel,
                false if patch.opacity == 100 => Pixel::blank(colour),
                false if self.brush.is_subtle => {
                    let mark = (pixel.mark.0, mixed(pixel.mark.1));
                    Pixel { colour: mixed(pixel.colour), mark, ..pixel }
                }
                false if patch.opacity >= STRONG && patch.ink != Ink::Well => {
                    Pixel::solid(colour, '=')
                }
                _ => pixel,
            };
        }
        pixel
    }

    fn piece(&self, (x, y): Cell, within: (i32, i32)) -> Option<Pixel> {
        let piece = self.scene.piece.filter(|piece| piece.cells().contains(&(x, y)))?;
        let (is_top, dimmed) = (!piece.cells().contains(&(x, y + 1)), self.scene.rested);
        Some(self.block(Block::Piece(piece.kind()), is_top, dimmed, within))
    }

    fn locked(&self, (x, y): Cell, within: (i32, i32)) -> Option<Pixel> {
        let block = self.scene.well.get((x, y))?;
        let is_top = self.scene.well.get((x, y + 1)) != Some(block);
        let dimmed = self.scene.dimmed.iter().find(|(cell, _)| *cell == (x, y));
        Some(self.block(block, is_top, dimmed.map_or(0, |&(_, gone)| gone), within))
    }

    fn block(&self, block: Block, is_top: bool, dimmed: u8, within: (i32, i32)) -> Pixel {
        let dimmed = if self.scene.faded { dimmed.max(45) } else { dimmed };
        let dimmed = if self.brush.is_subtle { dimmed.into() } else { 0 };
        let colour = palette::mix(self.palette.block(block), self.palette.well, dimmed);
        self.brush.pixel(block, colour, is_top, within)
    }

    fn outline(&self, cell: Cell, background: Pixel, column: i32) -> Option<Pixel> {
        let (_, look) = self.scene.outlines().filter(|(cells, _)| cells.contains(&cell)).last()?;
        let colour = look.colour(self.palette);
        let letter = match look {
            Look::Played => 'x',
            Look::Better | Look::Hint => '+',
            _ if column == 0 => '[',
            _ if column == self.scale - 1 => ']',
            _ => ' ',
        };
        Some(match self.brush.is_subtle {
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
}
