//! Counts sequences of placements: the usual check of a finder's rightness and speed.

use fourfall_engine::{Kind, RuleSet};

use crate::{Bitboard, Places};

/// Modern kicks, no half turn and no hold, with the same cells counted once. `progress` hears
/// what share of the first piece's placements is done, as so many out of so many.
pub fn perft(board: &Bitboard, queue: &[Kind], progress: &mut dyn FnMut(u32, u32)) -> u64 {
    let [first, rest @ ..] = queue else { return 1 };
    let (mut sum, mut done, of) = (0, 0, Places::count(*first, board));
    each_board(board, *first, |board| {
        sum += count(board, rest);
        done += 1;
        progress(done, of);
    });
    sum
}

fn count(board: &Bitboard, queue: &[Kind]) -> u64 {
    let mut sum = 0;
    match queue {
        [] => sum = 1,
        [last] => sum = Places::count(*last, board).into(),
        [first, rest @ ..] => each_board(board, *first, |board| sum += count(board, rest)),
    }
    sum
}

#[inline(always)]
fn each_board(board: &Bitboard, kind: Kind, mut visit: impl FnMut(&Bitboard)) {
    Places::find(RuleSet::Modern, kind, board, false).without_spins().for_each(|placement| {
        let mut after = *board;
        after.place(placement);
        visit(&after);
    });
}
