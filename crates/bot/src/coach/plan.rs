//! Whether a placement was part of a plan that paid off, or was sound. No shape is known by name.

use fourfall_engine::{Kind, Spin};

use super::{
    cells::{Cells, slot},
    effect::Effect,
};
use crate::{
    Bitboard, Choice, Decision, Drill, Finder, Placement, Position, Puzzle, Solution, solve,
};

/// A spin or a perfect clear is due within three bags.
const LONGEST_SET_UP: usize = 21;
/// A combo this long was worth building for.
pub const LONG_COMBO: u32 = 5;
/// A perfect clear that takes more rows than this came by luck.
const MOST_ROWS: u32 = 6;
/// The most pieces of a perfect clear that a player is taken to see, and the solver's budget.
const IN_SIGHT: u32 = 4;
const GLANCE: u32 = 1000;
/// A spin was built on what lies up to so many rows above it, as far as a triple's roof.
const ROOF: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    PerfectClear,
    Spin,
    Combo,
}

impl Plan {
    /// `line` is the placement and those after it.
    pub fn behind(decision: &Decision, line: &[Placement], finder: &Finder) -> Option<Self> {
        if decision.position.walls {
            None
        } else if leads_to_perfect_clear(line, &decision.position) {
            Some(Self::PerfectClear)
        } else {
            SetUp::payoff(decision, line, finder)
        }
    }
}

fn leads_to_perfect_clear(line: &[Placement], position: &Position) -> bool {
    let (mut board, mut rows) = (Bitboard(position.columns), 0);
    for &placement in line.iter().take(LONGEST_SET_UP) {
        rows += board.place(placement).count_ones();
        if rows > MOST_ROWS {
            return false;
        }
        if board.height() == 0 || rows == 0 && is_ready_to_empty(&board, position) {
            return true;
        }
    }
    false
}

/// Whether a new bag would finish a perfect clear in a third of its orders, so that only luck was
/// lacking.
fn is_ready_to_empty(board: &Bitboard, position: &Position) -> bool {
    let works = |&order: &usize| {
        let queue = (0..7).map(|nth| Kind::ALL[(order + nth * (1 + order % 6)) % 7]).collect();
        let position =
            Position { columns: board.0, queue, hold: None, can_hold: true, ..*position };
        perfect_clear(&position).is_some()
    };
    board.height() == 4 && (0..15).filter(works).nth(4).is_some()
}

/// The way to empty the well with a few of the pieces that can be seen.
pub fn perfect_clear(position: &Position) -> Option<Vec<Choice>> {
    let board = Bitboard(position.columns);
    let empty = (10 * board.height()).checked_sub(Cells(board.0).count())?;
    let cells = [empty, empty + 10].into_iter().find(|cells| cells % 4 == 0)?;
    let pieces = (1..=IN_SIGHT).contains(&(cells / 4)).then_some(cells as u8 / 4)?;
    match solve(position, Puzzle { drill: Drill::PerfectClear, pieces }, GLANCE) {
        Solution::Found(line) => Some(line),
        _ => None,
    }
}

/// A well as a line goes on, with what its first piece did to it.
#[derive(Clone, Copy)]
struct SetUp {
    board: Bitboard,
    /// What is left of that piece.
    piece: Cells,
    /// The cells that it covered, and that are not yet filled or opened.
    owed: Cells,
    /// How many more of those may be filled by plain tucks, before it is a repair and not a plan.
    spare: i32,
    spins: u32,
    /// A spin has cleared some of it, or gone in under it.
    was_used: bool,
}

impl SetUp {
    /// Rows that are skimmed on the way are a repair, and end the plan.
    fn payoff(decision: &Decision, line: &[Placement], finder: &Finder) -> Option<Plan> {
        let (&first, rest) = line.split_first()?;
        let effect = Effect::of(first, &decision.position);
        let (covered, hindsight) = (effect.covered.count(), &decision.hindsight);
        // An opener's pieces go in as they are dealt, so some are tucked under others.
        let leeway = if hindsight.is_fresh { 2 } else { 0 };
        let mut set_up = Self {
            board: effect.stack,
            piece: Cells::of(first).after_clearing(effect.full),
            owed: effect.covered.after_clearing(effect.full),
            spare: (covered.saturating_sub(1) / 2).max(leeway) as i32,
            spins: 0,
            was_used: effect.is_t_spin(),
        };
        let may_be_combo = decision.aim.counts_streaks() && covered <= leeway / 2;
        for (index, &placement) in rest.iter().enumerate() {
            if index < LONGEST_SET_UP && set_up.is_paid_by_spins(finder) {
                return Some(Plan::Spin);
            }
            if may_be_combo && set_up.is_paid_by_combo(&rest[index..]) {
                return Some(Plan::Combo);
            }
            if (1..4).contains(&set_up.place(placement)) && placement.spin == Spin::None {
                return None;
            }
        }
        (rest.len() < LONGEST_SET_UP && set_up.is_paid_by_spins(finder)).then_some(Plan::Spin)
    }

    /// By those so far, and any that are ready, whether or not the player then made them.
    fn is_paid_by_spins(mut self, finder: &Finder) -> bool {
        while !(self.was_used && self.owed.is_empty()) {
            match slot(finder, &self.board) {
                Some((spin, 2..)) => self.place(spin),
                _ => return false,
            };
        }
        self.spare >= 0
    }

    fn is_paid_by_combo(mut self, line: &[Placement]) -> bool {
        let combo = line.iter().take_while(|&&placement| self.place(placement) > 0).count();
        combo >= LONG_COMBO as usize && (self.owed & Cells::holes(&self.board)).is_empty()
    }

    /// Gives the rows cleared.
    fn place(&mut self, placement: Placement) -> u32 {
        let full = self.board.place(placement);
        let is_spin = match placement.spin {
            Spin::None => false,
            Spin::Mini => full.count_ones() >= 2,
            Spin::Full => full != 0,
        };
        if is_spin {
            let is_near = |column: &u32| column.trailing_zeros() <= full.ilog2() + ROOF;
            self.was_used |= self.piece.0.iter().any(is_near);
            self.spins += 1;
        } else {
            self.spare -= (self.owed & Cells::of(placement)).count() as i32;
        }
        self.piece = self.piece.after_clearing(full);
        self.owed = (self.owed - Cells::of(placement)).after_clearing(full);
        // A hole that only a third spin opens was dug out, and not planned.
        if is_spin && self.spins <= 2 {
            self.owed = self.owed & Cells::holes(&self.board);
        }
        full.count_ones()
    }
}
