//! Tries every way to place a few pieces, to say whether a drill can still be done, and how.

use std::collections::HashSet;

use fourfall_engine::{Kind, Momentum, Rules, Streak};
use serde::{Deserialize, Serialize};

use crate::{
    Bitboard, Choice, Drill, Finder, Lock, Placement, Position, Puzzle, Ruling,
    finder::garbage_among,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Solution {
    /// The first placement comes first.
    Found(Vec<Choice>),
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// How many positions to look at for one answer, which is about a second's work.
pub const PATIENCE: u32 = 1_500_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    board: Bitboard,
    /// The piece in play, as an index into the queue.
    next: usize,
    hold: Option<Kind>,
    /// Pieces that may yet be placed, and garbage rows at the bottom of the well.
    left: u8,
    garbage: u8,
    /// Rows in the meter, and the streak that adds to what cancels them. They are followed only
    /// where they matter, or the same well would be looked at again and again.
    incoming: u8,
    combo: u8,
    back_to_back: bool,
}

struct Solver<'a> {
    drill: Drill,
    rules: Rules,
    finder: Finder,
    queue: &'a [Kind],
    dead_ends: HashSet<State>,
    budget: u32,
}

/// Looks at up to `budget` positions, with hold, tucks and every spin that a player has.
pub fn solve(position: &Position, Puzzle { drill, pieces }: Puzzle, budget: u32) -> Solution {
    let (rules, queue) = (position.rules(), &position.queue);
    let finder = Finder::new(&rules);
    let mut solver = Solver { drill, rules, finder, queue, dead_ends: HashSet::new(), budget };
    let &Position { columns, hold, garbage, can_hold, .. } = position;
    let (incoming, combo, back_to_back) = match drill {
        Drill::Cancel => (position.incoming, position.combo as u8, position.back_to_back),
        _ => Default::default(),
    };
    let board = Bitboard(columns);
    let start =
        State { board, next: 0, hold, left: pieces, garbage, incoming, combo, back_to_back };
    match solver.line_from(start, can_hold) {
        Some(line) => Solution::Found(line.into_iter().rev().collect()),
        None if solver.budget == 0 => Solution::Unknown,
        None => Solution::Impossible,
    }
}

impl Solver<'_> {
    /// The last placement comes first.
    fn line_from(&mut self, state: State, can_hold: bool) -> Option<Vec<Choice>> {
        if self.budget == 0 || !self.has_hope(&state) || !self.dead_ends.insert(state) {
            return None;
        }
        self.budget -= 1;
        let mut steps = Vec::new();
        for (kind, hold, before) in self.pieces(state, can_hold) {
            self.finder.places(kind, &state.board, true).for_each(|placement| {
                if let Some((after, is_met)) = self.after(before, placement) {
                    steps.push((placement, hold, after, is_met));
                }
            });
        }
        // Tidy placements are the likeliest to work, and the easiest to learn from.
        steps.sort_by_cached_key(|(placement, _, after, _)| (after.board.holes(), placement.y));
        if let Some(&(placement, hold, ..)) = steps.iter().find(|&&(.., is_met)| is_met) {
            return Some(vec![Choice::of(placement, hold)]);
        }
        steps.into_iter().find_map(|(placement, hold, after, _)| {
            let mut line = self.line_from(after, true)?;
            line.push(Choice::of(placement, hold));
            Some(line)
        })
    }

    /// The piece in play and the one from hold, each with what is left once it is taken.
    fn pieces(&self, state: State, can_hold: bool) -> Vec<(Kind, bool, State)> {
        let at = |ahead| self.queue.get(state.next + ahead).copied();
        let after = State { next: state.next + 1, left: state.left - 1, ..state };
        let swapped = match state.hold {
            Some(held) => (Some(held), State { hold: at(0), ..after }),
            None => (at(1), State { hold: at(0), next: after.next + 1, ..after }),
        };
        let may_swap = can_hold && self.rules.has_hold();
        let ways = [(at(0), false, after), (swapped.0.filter(|_| may_swap), true, swapped.1)];
        ways.into_iter().filter_map(|(kind, hold, after)| Some((kind?, hold, after))).collect()
    }

    /// The state after a placement and whether that does the drill, unless it is of no use.
    fn after(&self, mut state: State, placement: Placement) -> Option<(State, bool)> {
        let before = state.board;
        let full = state.board.place(placement);
        state.garbage -= garbage_among(full, state.garbage);
        let (rows, emptied) = (full.count_ones() as u8, state.board == Bitboard::default());
        let streak = Streak { combo: state.combo.into(), back_to_back: state.back_to_back };
        let mut momentum = Momentum::new(streak, 0);
        let clear = momentum.lock(&self.rules, rows, placement.spin, emptied, false);
        if state.incoming > 0 {
            state.incoming = state.incoming.saturating_sub(clear.attack());
            (state.combo, state.back_to_back) = (clear.combo as u8, momentum.streak.back_to_back);
        }
        let lock = Lock {
            played: Choice::of(placement, false),
            clear,
            before: &before,
            after: &state.board,
            garbage: state.garbage,
            incoming: state.incoming,
            left: state.left,
            missed_outline: false,
            wasted_keys: false,
        };
        match self.drill.rule(&lock) {
            Ruling::Met => Some((state, true)),
            Ruling::GoesOn => self.has_hope(&state).then_some((state, false)),
            Ruling::Refused(_) => None,
        }
    }

    /// A quick test that only ever rules out what cannot be done.
    fn has_hope(&self, &State { board, next, hold, left, garbage, .. }: &State) -> bool {
        let cells = |columns: &[u32]| columns.iter().map(|column| column.count_ones()).sum::<u32>();
        let to_place = 4 * u32::from(left);
        let has = |wanted| {
            let in_reach = self.queue.iter().skip(next).take(usize::from(left) + 1);
            in_reach.chain(&hold).any(|&kind| kind == wanted)
        };
        left > 0
            && match self.drill {
                Drill::TSpin => has(Kind::T),
                Drill::Dig => {
                    let rows = !u32::MAX.unbounded_shl(garbage.into());
                    cells(&board.0.map(|column| rows & !column)) <= to_place
                }
                Drill::Opener(opening) if !opening.is_emptying(left - 1) => true,
                Drill::PerfectClear | Drill::Opener(_) => {
                    // No piece crosses between two columns that fill every row between them.
                    let rows = (cells(&board.0) + to_place) / 10;
                    let all = !u32::MAX.unbounded_shl(rows);
                    let is_cut_unevenly = |x: usize| {
                        board.0[x - 1] | board.0[x] == all
                            && !(x as u32 * rows - cells(&board.0[..x])).is_multiple_of(4)
                    };
                    board.height() <= rows && !(1..10).any(is_cut_unevenly)
                }
                Drill::Quad => has(Kind::I),
                Drill::Clean | Drill::Flat | Drill::Combo | Drill::Cancel | Drill::Finesse => true,
            }
    }
}
