//! A [`Scene`] as filled rectangles. The well's floor and walls are the style sheet's.

use fourfall_app::{
    Look, Patch, Preferences, Scene, Skin, Tone,
    palette::{self, Colour, Palette},
    patch::CELL,
};
use fourfall_engine::{Block, Cell, Kind, Well};

use super::fills::{Area, Fill};

/// In the order of painting. `cell` is a cell's size in device pixels.
pub fn of(scene: &Scene, cell: i32, preferences: Preferences) -> Vec<Fill> {
    let Preferences { palette, skin, patterns, grid, .. } = preferences;
    let shake = cell * i32::from(scene.shake) / 100;
    let mut picture =
        Picture { fills: Vec::new(), ink: 0, cell, shake, palette, skin, patterns, grid };
    picture.scene(scene);
    picture.fills
}

struct Picture {
    fills: Vec<Fill>,
    ink: u32,
    cell: i32,
    /// How far everything is shaken down.
    shake: i32,
    palette: &'static Palette,
    skin: Skin,
    patterns: bool,
    grid: bool,
}

impl Picture {
    fn scene(&mut self, scene: &Scene) {
        self.background();
        scene.behind.iter().for_each(|patch| self.patch(patch));
        self.stack(&scene.well);
        for &(cell @ (_, y), gone) in &scene.dimmed {
            let behind = if y < Well::VISIBLE { self.palette.well } else { self.palette.page };
            self.ink(behind, gone.into());
            self.fill(cell, [0, 0, self.cell, self.cell]);
        }
        scene.over.iter().for_each(|patch| self.patch(patch));
        scene.entry.into_iter().flatten().for_each(|cell| self.cross(cell));
        scene.shaded.iter().for_each(|&cell| self.shade(cell));
        for (cells, look) in scene.outlines() {
            self.outline(cells, look);
        }
        if let Some(piece) = scene.piece {
            let dimmed = palette::mix(
                self.palette.piece(piece.kind()),
                self.palette.well,
                scene.rested.into(),
            );
            self.shape(Block::Piece(piece.kind()), &piece.cells(), dimmed, &|cell| {
                piece.cells().contains(&cell)
            });
        }
    }

    fn background(&mut self) {
        let (width, depth) =
            (self.cell * i32::from(Well::WIDTH), self.cell * i32::from(Well::VISIBLE));
        self.ink(self.palette.page, 100);
        self.fill((0, Scene::ROWS - 1), [0, -self.shake, width, 3 * self.cell]);
        self.ink(self.palette.well, 100);
        self.fill((0, Well::VISIBLE - 1), [0, 0, width, depth]);
        if self.grid {
            let line = self.cell / 40 + 1;
            self.ink(self.palette.line, 28);
            (0..Well::VISIBLE).for_each(|y| self.fill((0, y), [0, 0, width, line]));
            (1..Well::WIDTH).for_each(|x| self.fill((x, Well::VISIBLE - 1), [0, 0, line, depth]));
        }
    }

    fn stack(&mut self, well: &Well) {
        for block in Kind::ALL.map(Block::Piece).into_iter().chain([Block::Garbage]) {
            let is_block = |cell| well.get(cell) == Some(block);
            let rows = 0..well.height().min(Scene::ROWS);
            let cells: Vec<Cell> = rows
                .flat_map(|y| (0..Well::WIDTH).map(move |x| (x, y)))
                .filter(|&cell| is_block(cell))
                .collect();
            if !cells.is_empty() {
                self.shape(block, &cells, self.palette.block(block), &is_block);
            }
        }
    }

    /// Blocks of one kind. Each change of ink costs more than a stroke, so like parts go together.
    fn shape(
        &mut self,
        block: Block,
        cells: &[Cell],
        colour: Colour,
        is_part: &dyn Fn(Cell) -> bool,
    ) {
        self.ink(colour, 100);
        for &cell in cells {
            self.fill(cell, [0, 0, self.cell, self.cell]);
        }
        for is_top in [false, true] {
            for facet in self.skin.facets(block, is_top) {
                self.ink(facet.colour(colour), 100);
                let rectangle = self.sixteenths(facet.area);
                for &cell in cells.iter().filter(|&&(x, y)| is_part((x, y + 1)) != is_top) {
                    self.fill(cell, rectangle);
                }
            }
        }
        if self.patterns {
            self.ink(self.palette.well, 75);
            for rectangle in palette::pattern(block) {
                let rectangle = rectangle.map(|tenths| (i32::from(tenths) * self.cell + 5) / 10);
                cells.iter().for_each(|&cell| self.fill(cell, rectangle));
            }
        }
    }

    /// In stripes, so that it needs no colour, and shows on a block too.
    fn shade(&mut self, cell: Cell) {
        let size = self.cell;
        self.ink(self.palette.accent, 20);
        self.fill(cell, [0, 0, size, size]);
        self.ink(self.palette.accent, 60);
        for stripe in [1, 3, 5, 7] {
            self.fill(cell, [0, stripe * size / 8, size, (size / 16).max(1)]);
        }
    }

    /// What was played is dashed, and advice has a plus in each cell.
    fn outline(&mut self, cells: [Cell; 4], look: Look) {
        let (size, colour) = (self.cell, look.colour(self.palette));
        self.ink(colour, 12);
        for cell in cells {
            self.fill(cell, [0, 0, size, size]);
        }
        self.ink(colour, 100);
        let (arm, half) = (size / 6, (size / 24).max(1));
        for cell in cells.into_iter().filter(|_| matches!(look, Look::Better | Look::Hint)) {
            self.fill(cell, [size / 2 - arm, size / 2 - half, 2 * arm, 2 * half]);
            self.fill(cell, [size / 2 - half, size / 2 - arm, 2 * half, 2 * arm]);
        }
        // Of the eight strips and corners round each cell, the outline is those that face out.
        let (line, gap) = ((size / 15).max(1), if look == Look::Played { size / 4 } else { 0 });
        let span = |towards: i8| {
            [(0, line), (gap, size - 2 * gap), (size - line, line)][(towards + 1) as usize]
        };
        for (x, y) in cells {
            for (dx, dy) in (0..9).map(|around| (around % 3 - 1, around / 3 - 1)) {
                if !cells.contains(&(x + dx, y - dy)) {
                    self.fill((x, y), [span(dx).0, span(dy).0, span(dx).1, span(dy).1]);
                }
            }
        }
    }

    fn cross(&mut self, cell: Cell) {
        self.ink(self.palette.tone(Tone::Bad), 100);
        for along in 4..11 {
            self.fill(cell, self.sixteenths([along, along, 2, 2]));
            self.fill(cell, self.sixteenths([along, 14 - along, 2, 2]));
        }
    }

    fn patch(&mut self, &Patch { corner: (x, y), size: (width, height), ink, opacity }: &Patch) {
        let pixels = |hundredths| hundredths * self.cell / CELL;
        let (left, right, bottom, top) =
            (pixels(x), pixels(x + width), pixels(y), pixels(y + height));
        self.ink(ink.colour(self.palette), opacity.into());
        self.fill((0, -1), [left, -top, right - left, top - bottom]);
    }

    /// A part of a cell in device pixels, and never less than one.
    fn sixteenths(&self, [left, top, width, height]: [u8; 4]) -> [i32; 4] {
        let pixels = |sixteenths| (i32::from(sixteenths) * self.cell + 8) / 16;
        let span = |start, length| {
            let end = pixels(start + length).max(1);
            (pixels(start).min(end - 1), end)
        };
        let ((left, right), (top, bottom)) = (span(left, width), span(top, height));
        [left, top, right - left, bottom - top]
    }

    const fn ink(&mut self, colour: Colour, percent: u32) {
        self.ink = (colour << 8) | (percent * 255 / 100);
    }

    /// Fills a rectangle, given in device pixels from a cell's top-left corner.
    fn fill(&mut self, (x, y): Cell, [left, top, width, height]: [i32; 4]) {
        let left = self.cell * i32::from(x) + left;
        let top = self.cell * i32::from(Scene::ROWS - 1 - y) + top + self.shake;
        let area = Area { left, top, right: left + width, bottom: top + height };
        self.fills.push(Fill { area, ink: self.ink });
    }
}
