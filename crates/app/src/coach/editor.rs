//! A position being set up by hand: its well, its queue and its held piece.

use std::mem;

use fourfall_engine::{Block, Cell, Kind, Mode, Setup, Well};

use crate::{
    cycle::cycle,
    input::Direction,
    profile::{
        Profile,
        saved::{
            Item,
            draft::{Draft, Position},
        },
    },
};

#[derive(Debug)]
pub struct Editor {
    setup: Setup,
    /// What undo and redo lead to, the nearest last.
    earlier: Vec<Setup>,
    later: Vec<Setup>,
    is_saved: bool,
    /// A piece's colour, or else garbage.
    pub brush: Option<Kind>,
    pub cursor: Cell,
    stroke: Option<Stroke>,
}

/// All that is painted between a press and its release, which is one step to undo.
#[derive(Clone, Copy, Debug)]
struct Stroke {
    /// It may be outside the well.
    end: Cell,
    /// One that begins on a cell of the brush's colour erases.
    block: Option<Block>,
    has_painted: bool,
}

/// As many as fit on a line.
const LONGEST_QUEUE: usize = 28;
const MOST_UNDOS: usize = 200;
/// The draft is written at every change, so it is kept small.
const MOST_UNDOS_SAVED: usize = 20;

impl Editor {
    pub fn new(setup: Setup) -> Self {
        let (earlier, later) = (Vec::new(), Vec::new());
        Self { setup, earlier, later, is_saved: true, brush: None, cursor: (0, 0), stroke: None }
    }

    /// As it was last left, or else empty.
    pub fn from_draft(profile: &mut Profile, seed: u32) -> Self {
        let mut editor = Self::new(Setup::version_2(Mode::Practice, seed));
        editor.put_draft_behind(profile);
        if let Some(latest) = editor.earlier.pop() {
            editor.setup = latest;
        }
        editor
    }

    /// Editing another position then does not lose the draft: undo reaches back to it.
    pub fn put_draft_behind(&mut self, profile: &mut Profile) {
        let draft = profile.desk.load(&Draft::key(""), Draft::from_text);
        let positions = draft.iter().flat_map(|draft| &draft.positions);
        let blank = Setup::version_2(Mode::Practice, self.setup.seed);
        self.earlier = positions.map(|position| position.in_place_of(blank.clone())).collect();
    }

    /// If anything has changed.
    pub fn save_draft(&mut self, profile: &mut Profile) {
        if !mem::replace(&mut self.is_saved, true) {
            let recent = &self.earlier[self.earlier.len().saturating_sub(MOST_UNDOS_SAVED)..];
            let positions = recent.iter().chain([&self.setup]).map(Position::of).collect();
            profile.save("", &Draft { positions });
        }
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A quick drag is reported only here and there, so it is joined up to where it last was.
    pub fn paint(&mut self, to: Cell, begins: bool) {
        if begins {
            let is_erasing = is_visible(to) && self.setup.board.get(to) == Some(self.block());
            let block = (!is_erasing).then_some(self.block());
            self.stroke = Some(Stroke { end: to, block, has_painted: false });
        }
        let Some(mut stroke) = self.stroke else { return };
        for cell in line(stroke.end, to).filter(|&cell| is_visible(cell)) {
            self.cursor = cell;
            if self.setup.board.get(cell) != stroke.block {
                if !mem::replace(&mut stroke.has_painted, true) {
                    self.remember(self.setup.clone());
                }
                self.setup.board.set(cell, stroke.block);
                self.is_saved = false;
            }
        }
        self.stroke = Some(Stroke { end: to, ..stroke });
    }

    /// All of the cursor's row but its own cell.
    pub fn fill_row(&mut self) {
        let ((hole, y), block) = (self.cursor, self.block());
        self.change(|setup| {
            for x in 0..Well::WIDTH {
                setup.board.set((x, y), (x != hole).then_some(block));
            }
        });
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let (x, y) = &mut self.cursor;
        match direction {
            Direction::Left => *x = (*x - 1).max(0),
            Direction::Right => *x = (*x + 1).min(Well::WIDTH - 1),
            Direction::Down => *y = (*y - 1).max(0),
            Direction::Up => *y = (*y + 1).min(Well::VISIBLE - 1),
        }
    }

    pub fn add_to_queue(&mut self, kind: Kind) {
        if self.setup.queue.len() < LONGEST_QUEUE {
            self.change(|setup| setup.queue.push(kind));
        }
    }

    pub fn shorten_queue(&mut self) {
        self.change(|setup| _ = setup.queue.pop());
    }

    pub fn empty_well(&mut self) {
        self.change(|setup| setup.board = Well::EMPTY);
    }

    pub fn step_brush(&mut self, step: i32) {
        self.brush = stepped(self.brush, step);
    }

    pub fn step_hold(&mut self, step: i32) {
        self.change(|setup| setup.hold = stepped(setup.hold, step));
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            let left = self.replace(earlier);
            self.later.push(left);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.later.pop() {
            let left = self.replace(later);
            self.earlier.push(left);
        }
    }

    /// What changes nothing is no step to undo.
    fn change(&mut self, edit: impl FnOnce(&mut Setup)) {
        let mut edited = self.setup.clone();
        edit(&mut edited);
        if edited != self.setup {
            let left = self.replace(edited);
            self.remember(left);
        }
    }

    fn replace(&mut self, setup: Setup) -> Setup {
        (self.stroke, self.is_saved) = (None, false);
        mem::replace(&mut self.setup, setup)
    }

    fn remember(&mut self, setup: Setup) {
        self.later.clear();
        self.earlier.push(setup);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
    }

    fn block(&self) -> Block {
        self.brush.map_or(Block::Garbage, Block::Piece)
    }
}

fn is_visible((x, y): Cell) -> bool {
    (0..Well::WIDTH).contains(&x) && (0..Well::VISIBLE).contains(&y)
}

/// The cells nearest to a straight line, with both its ends.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    (0..=steps).map(move |step| {
        let part = f32::from(step) / f32::from(steps);
        let along = |from: i8, to: i8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * part).round() as i8
        };
        (along(from.0, to.0), along(from.1, to.1))
    })
}

/// Round the seven kinds, and none.
fn stepped(kind: Option<Kind>, step: i32) -> Option<Kind> {
    Kind::ALL.get(cycle(kind.map_or(7, |kind| kind as usize), step, 8)).copied()
}
