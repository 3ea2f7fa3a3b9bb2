//! A set of places in the well, as a vector: a lane for each column and a bit for each row.
//!
//! `S` is the processor's set of instructions, which `dispatch!` chooses at run time. Only what is
//! inlined into that call is compiled for it, which is why so much here is `inline(always)`.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::{prelude::*, u16x16, u32x16};
use fourfall_engine::Cell;

use crate::Bitboard;

/// Most stacks are low enough for 16 rows, which is half the work of 32.
pub type Low<S> = u16x16<S>;
pub type Tall<S> = u32x16<S>;

pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    type Simd: Simd;
    const ROWS: i8;

    /// The lanes beyond the tenth are filled with `wall`.
    fn of(simd: Self::Simd, board: &Bitboard, wall: u32) -> Self;
    fn none(simd: Self::Simd) -> Self;
    fn columns(self) -> [u32; 10];
    /// What leaves an edge is lost, and nothing comes in.
    fn moved(self, by: Cell) -> Self;
    fn is_empty(self) -> bool;
    /// In all four together.
    fn count(facings: [Self; 4]) -> u32;
}

macro_rules! lanes {
    ($vector:ident, $lane:ident, $sideways:ident) => {
        impl<S: Simd> Lanes for $vector<S> {
            type Simd = S;
            const ROWS: i8 = $lane::BITS as i8;

            #[inline(always)]
            fn of(simd: S, board: &Bitboard, wall: u32) -> Self {
                let mut lanes = [wall as $lane; 16];
                for x in 0..10 {
                    lanes[x] = board.0[x] as $lane;
                }
                Self::load_array(simd, lanes)
            }

            #[inline(always)]
            fn none(simd: S) -> Self {
                Self::splat(simd, 0)
            }

            #[inline(always)]
            fn columns(self) -> [u32; 10] {
                let lanes = self.to_array();
                std::array::from_fn(|x| lanes[x].into())
            }

            #[inline(always)]
            fn moved(self, (dx, dy): Cell) -> Self {
                apart!(self.simd, {
                    let sideways = $sideways(self, dx);
                    if dy < 0 { sideways >> -dy as u32 } else { sideways << dy as u32 }
                })
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self.simd_eq(0).all_true()
            }

            #[inline(always)]
            fn count([a, b, c, d]: [Self; 4]) -> u32 {
                (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones())
                    .reduce_sum()
                    .into()
            }
        }
    };
}

lanes!(u16x16, u16, by_shuffle);
lanes!(u32x16, u32, by_load);

/// For a `dx` that is known when compiling, which leaves one shuffle of this.
#[inline(always)]
fn by_shuffle<S: Simd>(lanes: Low<S>, dx: i8) -> Low<S> {
    let none = Low::splat(lanes.simd, 0);
    match dx {
        0 => lanes,
        -1 => lanes.slide::<1>(none),
        -2 => lanes.slide::<2>(none),
        -3 => lanes.slide::<3>(none),
        -4 => lanes.slide::<4>(none),
        1 => none.slide::<15>(lanes),
        2 => none.slide::<14>(lanes),
        3 => none.slide::<13>(lanes),
        4 => none.slide::<12>(lanes),
        _ => unreachable!("no kick goes further"),
    }
}

/// For any `dx`: a load from between two blocks of zeros.
#[inline(always)]
fn by_load<S: Simd>(lanes: Tall<S>, dx: i8) -> Tall<S> {
    if dx == 0 {
        return lanes;
    }
    let padded = [[0; 16], lanes.to_array(), [0; 16]];
    let moved = padded.as_flattened()[(16 - dx) as usize..].first_chunk();
    Tall::load_array(lanes.simd, moved.copied().unwrap_or_default())
}
