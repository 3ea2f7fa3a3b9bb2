//! A position being set up by hand: its well, its queue and its held piece.

use fourfall_engine::{Block, Cell, Kind, Setup, Well};

use crate::{App, round, screens::Screen};

#[derive(Debug)]
pub struct Editor {
    pub setup: Setup,
    /// A piece's colour, or else garbage.
    pub brush: Option<Kind>,
    pub cursor: Cell,
    /// Whether the keys move the cursor, and not the selection.
    pub is_painting: bool,
    /// Whether the stroke under way began on a cell of the brush's colour.
    is_erasing: bool,
}

/// As many as fit on a line.
const LONGEST_QUEUE: usize = 28;

impl Editor {
    pub const fn new(setup: Setup) -> Self {
        Self { setup, brush: None, cursor: (0, 0), is_painting: false, is_erasing: false }
    }

    pub fn paint(&mut self, cell @ (x, y): Cell, begins: bool) {
        if (0..Well::WIDTH).contains(&x) && (0..Well::VISIBLE).contains(&y) {
            let block = self.paint_on_brush();
            if begins {
                self.is_erasing = self.setup.board.get(cell) == block;
            }
            self.setup.board.set(cell, block.filter(|_| !self.is_erasing));
            self.cursor = cell;
        }
    }

    fn paint_on_brush(&self) -> Option<Block> {
        Some(self.brush.map_or(Block::Garbage, Block::Piece))
    }

    pub fn queue(&mut self, kind: Option<Kind>) {
        match kind {
            Some(kind) if self.setup.queue.len() < LONGEST_QUEUE => self.setup.queue.push(kind),
            Some(_) => {}
            None => _ = self.setup.queue.pop(),
        }
    }

    pub fn empty(&mut self) {
        self.setup.board = Well::EMPTY;
    }

    pub fn step_brush(&mut self, step: i32) {
        self.brush = stepped(self.brush, step);
    }

    pub fn step_hold(&mut self, step: i32) {
        self.setup.hold = stepped(self.setup.hold, step);
    }

    /// Says whether the key was of any use.
    fn press(&mut self, name: &str) -> bool {
        let (x, y) = self.cursor;
        let way = ["Arrow", "PadStick", "Pad"].iter().find_map(|device| name.strip_prefix(device));
        match way.unwrap_or(name) {
            "Left" => self.cursor.0 = (x - 1).max(0),
            "Right" => self.cursor.0 = (x + 1).min(Well::WIDTH - 1),
            "Down" => self.cursor.1 = (y - 1).max(0),
            "Up" => self.cursor.1 = (y + 1).min(Well::VISIBLE - 1),
            "Space" | "A" => self.paint(self.cursor, true),
            "KeyC" | "Y" => self.step_brush(1),
            "KeyR" | "X" => {
                let block = self.paint_on_brush();
                for column in 0..Well::WIDTH {
                    self.setup.board.set((column, y), block.filter(|_| column != x));
                }
            }
            "Enter" | "Escape" | "B" => self.is_painting = false,
            _ => return false,
        }
        true
    }
}

/// Round the seven kinds, and none.
fn stepped(kind: Option<Kind>, step: i32) -> Option<Kind> {
    Kind::ALL.get(round(kind.map_or(7, |kind| kind as usize), step, 8)).copied()
}

impl App {
    pub(super) fn edit(&mut self, change: &dyn Fn(&mut Editor)) {
        if let Screen::Editor(editor) = &mut self.screen {
            change(editor);
        }
    }

    #[inline(never)]
    pub(crate) fn paint(&mut self, cell: Cell, begins: bool) {
        self.edit(&|editor| editor.paint(cell, begins));
    }

    #[inline(never)]
    pub(crate) fn paint_with_key(&mut self, name: &str) -> bool {
        match &mut self.screen {
            Screen::Editor(editor) => editor.is_painting && editor.press(name),
            _ => false,
        }
    }
}
