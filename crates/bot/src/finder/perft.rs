//! Counts sequences of placements: the usual check of a finder's rightness and speed.

use fearless_simd::{Level, Simd, dispatch};
use fourfall_engine::Kind;

use crate::{Bitboard, Places};

/// The last pieces of a queue are counted with no word of progress, in about a millisecond.
const COUNTED_AT_ONCE: usize = 4;

/// Modern kicks, no half turn and no hold, with the same cells counted once. `progress` hears the
/// count so far, and about what share of the whole that is, from 0 to 1.
pub fn perft(board: &Bitboard, queue: &[Kind], progress: &mut dyn FnMut(u64, f64)) -> u64 {
    let (mut sum, mut done) = (0, 0.0);
    count_in_parts(board, queue, 1.0, &mut |count, share| {
        (sum, done) = (sum + count, done + share);
        progress(sum, done);
    });
    sum
}

/// Each placement of a piece is taken to be an equal part of its board's `share`.
fn count_in_parts(board: &Bitboard, queue: &[Kind], share: f64, counted: &mut dyn FnMut(u64, f64)) {
    if queue.len() <= COUNTED_AT_ONCE {
        return counted(count(board, queue), share);
    }
    match count(board, &queue[..1]) {
        0 => counted(0, share),
        places => each_board(board, queue[0], |board| {
            count_in_parts(board, &queue[1..], share / places as f64, counted);
        }),
    }
}

fn count(board: &Bitboard, queue: &[Kind]) -> u64 {
    match queue {
        [] => 1,
        [only] => Places::modern(*only, board, false).without_spins().len().into(),
        [first, last] => dispatch!(Level::new(), simd => count_pairs(simd, board, [*first, *last])),
        [first, rest @ ..] => {
            let mut sum = 0;
            each_board(board, *first, |board| sum += count(board, rest));
            sum
        }
    }
}

/// Nearly all the time goes here.
#[inline(always)]
fn count_pairs<S: Simd>(simd: S, board: &Bitboard, [first, last]: [Kind; 2]) -> u64 {
    let mut sum = 0;
    each_board(
        board,
        first,
        #[inline(always)]
        |board| sum += Places::count(simd, last, board),
    );
    sum.into()
}

#[inline(always)]
fn each_board(board: &Bitboard, kind: Kind, mut visit: impl FnMut(&Bitboard)) {
    Places::modern(kind, board, false).without_spins().for_each(
        #[inline(always)]
        |placement| {
            let mut after = *board;
            after.place(placement);
            visit(&after);
        },
    );
}
