//! How one well of a crowd looks.

use fourfall_app::{
    Rival, Tone,
    palette::{self, Colour, Palette},
    words,
};
use fourfall_engine::{Block, Cell, Well};
use web_sys::CanvasRenderingContext2d;

use crate::{
    browser::canvas::{Area, Fill},
    tiling::Tiling,
};

/// In device pixels. A smaller cell is one plain colour.
const SMALLEST_DETAILED: i32 = 7;

type Blocks = [[Option<Block>; Well::WIDTH as usize]; Well::VISIBLE as usize + 1];

#[derive(Clone, Copy)]
pub struct Tile<'a> {
    tiling: Tiling,
    corner: (i32, i32),
    rival: &'a Rival,
    palette: &'static Palette,
}

impl<'a> Tile<'a> {
    pub fn new(tiling: Tiling, index: usize, rival: &'a Rival, palette: &'static Palette) -> Self {
        Self { tiling, corner: tiling.corner(index), rival, palette }
    }

    pub fn has_the_frame_of(&self, old: &Rival) -> bool {
        let Rival { name, note, .. } = self.rival;
        let state = |rival: &Rival| (rival.is_out, rival.is_chosen, rival.walls);
        let has_same_words = self.tiling.line == 0 || (name, note) == (&old.name, &old.note);
        has_same_words && state(self.rival) == state(old)
    }

    /// The tile with its well empty, in the order of painting.
    pub fn frame(&self, fills: &mut Vec<Fill>) {
        let &Palette { page, accent, line, .. } = self.palette;
        let (whole, inside) = (Area::new(self.corner, self.tiling.size()), self.inside());
        let stroke = (self.tiling.cell / 6).max(1);
        if self.rival.is_chosen {
            fills.push(Fill::solid(whole, accent));
        }
        let ring = if self.rival.is_chosen { stroke } else { 0 };
        fills.push(Fill::solid(whole.grown(-ring), page));
        if self.has_walls() {
            let walls = Area { top: inside.top, ..inside.grown(stroke) };
            let colour = self.rival.walls.map_or(line, |tone| self.palette.tone(tone));
            fills.push(self.fill(walls, colour));
        }
        fills.push(self.fill(inside, self.empty()));
    }

    /// What differs from `old`, or from an empty well. No two of the fills overlap.
    pub fn changes(&self, old: Option<&Rival>, fills: &mut Vec<Fill>) {
        let rival = self.rival;
        if old.map_or(0, |old| old.meter) != rival.meter {
            self.meter(fills);
        }
        if old.is_some_and(|old| old.piece == rival.piece && old.well == rival.well) {
            return;
        }
        let (before, after) = (old.map(blocks).unwrap_or_default(), blocks(rival));
        for (y, x) in (0..Well::VISIBLE).flat_map(|y| (0..Well::WIDTH).map(move |x| (y, x))) {
            let look = self.look(&after, (x, y));
            if look != self.look(&before, (x, y)) {
                self.cell((x, y), look, fills);
            }
        }
    }

    /// A cell's block, and whether its top edge catches the light, as each garbage row's does.
    fn look(&self, blocks: &Blocks, (x, y): Cell) -> (Option<Block>, bool) {
        let [block, above] = [y, y + 1].map(|y| blocks[y as usize][x as usize]);
        let is_edge = block.is_some_and(|block| Some(block) != above || block == Block::Garbage);
        (block, self.tiling.cell >= SMALLEST_DETAILED && is_edge)
    }

    fn cell(&self, (x, y): Cell, (block, is_lit): (Option<Block>, bool), fills: &mut Vec<Fill>) {
        let (size, inside) = (self.tiling.cell, self.inside());
        let corner = (inside.left + size * i32::from(x), inside.bottom - size * i32::from(y + 1));
        let mut body = Area::new(corner, (size, size));
        let colour = block.map_or(self.empty(), |block| self.palette.block(block));
        if is_lit {
            let edge = Area::new(corner, (size, (size / 8).max(1)));
            fills.push(self.fill(edge, palette::mix(colour, palette::WHITE, 28)));
            body.top = edge.bottom;
        }
        fills.push(self.fill(body, colour));
    }

    /// Up the left wall, outside it.
    fn meter(&self, fills: &mut Vec<Fill>) {
        let (size, inside) = (self.tiling.cell, self.inside());
        let right = inside.left - size / 4;
        let whole = Area { left: right - (size / 2).max(1), right, ..inside };
        let level = (whole.bottom - size * i32::from(self.rival.meter)).max(whole.top);
        fills.push(Fill::solid(Area { bottom: level, ..whole }, self.palette.page));
        fills.push(self.fill(Area { top: level, ..whole }, self.palette.tone(Tone::Bad)));
    }

    /// The note gives way first, and then the end of the name.
    pub fn write_name(&self, context: &CanvasRenderingContext2d) {
        let (Rival { name, note, is_out, .. }, line) = (self.rival, self.tiling.line);
        if line == 0 {
            return;
        }
        let whole = Area::new(self.corner, self.tiling.size());
        context.set_font(&format!("{}px system-ui, sans-serif", line * 7 / 10));
        context.set_text_align("center");
        context.set_text_baseline("middle");
        let colour = if *is_out { self.palette.dim } else { self.palette.text };
        context.set_fill_style_str(&format!("#{colour:06x}"));

        let [left, _, width, _] = whole.measures();
        let room = width - f64::from(self.tiling.margin());
        let fits = |text: &String| context.measure_text(text).is_ok_and(|it| it.width() <= room);
        let shortened = name.char_indices().rev().map(|(end, _)| format!("{}…", &name[..end]));
        let noted = (!note.is_empty()).then(|| words::side_by_side(name, note));
        let mut texts = noted.into_iter().chain([name.clone()]).chain(shortened);
        let middle = f64::from(self.inside().bottom + (self.tiling.margin() + line) / 2);
        // Accents can be piled to any height, and must not reach another tile.
        context.save();
        context.begin_path();
        context.rect(left, middle - f64::from(line) / 2.0, width, f64::from(line));
        context.clip();
        _ = context.fill_text(&texts.find(fits).unwrap_or_default(), left + width / 2.0, middle);
        context.restore();
    }

    const fn has_walls(&self) -> bool {
        self.tiling.cell > 2
    }

    /// With no room for walls, it is the well's own colour that sets it off from the page.
    const fn empty(&self) -> Colour {
        if self.has_walls() { self.palette.well } else { self.palette.line }
    }

    /// The well, within its walls.
    fn inside(&self) -> Area {
        let (margin, cell) = (self.tiling.margin(), self.tiling.cell);
        let size = (cell * i32::from(Well::WIDTH), cell * i32::from(Well::VISIBLE));
        Area::new((self.corner.0 + margin, self.corner.1 + margin), size)
    }

    fn fill(&self, area: Area, colour: Colour) -> Fill {
        let fade = if self.rival.is_out { Rival::FADE } else { 0 };
        Fill::solid(area, palette::mix(colour, self.palette.page, fade))
    }
}

/// With the piece in play.
fn blocks(rival: &Rival) -> Blocks {
    let mut well = rival.well.clone();
    rival.piece.inspect(|&piece| well.add(piece));
    std::array::from_fn(|y| std::array::from_fn(|x| well.get((x as i8, y as i8))))
}
