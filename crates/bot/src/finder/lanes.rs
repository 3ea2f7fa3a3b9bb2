//! A set of places in the well, as a vector: a lane for each column and a bit for each row.

use std::ops::{BitAnd, BitOr, Not};

use fourfall_engine::Cell;
use wide::{bytemuck::cast, u16x16, u32x16};

use crate::Bitboard;

/// Most stacks are low enough for 16 rows, which is half the work of 32.
pub type Low = u16x16;
pub type Tall = u32x16;

pub trait Lanes:
    Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const ROWS: i8;

    /// The lanes beyond the tenth are filled with `wall`.
    fn of(board: &Bitboard, wall: u32) -> Self;
    fn columns(self) -> [u32; 10];
    /// What leaves an edge is lost, and nothing comes in.
    fn moved(self, by: Cell) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
}

macro_rules! lanes {
    ($vector:ident, $lane:ident, $sideways:ident) => {
        impl Lanes for $vector {
            const ROWS: i8 = $lane::BITS as i8;

            #[inline(always)]
            fn of(board: &Bitboard, wall: u32) -> Self {
                let mut lanes = [wall as $lane; 16];
                for x in 0..10 {
                    lanes[x] = board.0[x] as $lane;
                }
                Self::from_array(lanes)
            }

            #[inline(always)]
            fn columns(self) -> [u32; 10] {
                let lanes = self.to_array();
                std::array::from_fn(|x| lanes[x].into())
            }

            #[inline(always)]
            fn moved(self, (dx, dy): Cell) -> Self {
                let sideways = $sideways(self, dx);
                if dy < 0 { sideways >> -dy as u32 } else { sideways << dy as u32 }
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                let words: [u64; $lane::BITS as usize / 4] = cast(self);
                words.into_iter().fold(0, |any, word| any | word) == 0
            }

            #[inline(always)]
            fn count(self) -> u32 {
                let words: [u64; $lane::BITS as usize / 4] = cast(self);
                let used = (10 * $lane::BITS as usize).div_ceil(64);
                words[..used].iter().map(|word| word.count_ones()).sum()
            }
        }
    };
}

lanes!(u16x16, u16, by_shuffle);
lanes!(u32x16, u32, by_load);

/// For a `dx` that is known when compiling, which leaves one shuffle of this.
#[inline(always)]
fn by_shuffle(lanes: Low, dx: i8) -> Low {
    #[inline]
    fn by<const DX: i8>(lanes: Low) -> Low {
        let old = lanes.to_array();
        let lane = |x: i8| old.get((x - DX) as usize).copied().unwrap_or(0);
        // Written out, since a loop becomes a trip through memory.
        #[rustfmt::skip]
        let moved = [
            lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7),
            lane(8), lane(9), lane(10), lane(11), lane(12), lane(13), lane(14), lane(15),
        ];
        Low::from_array(moved)
    }
    match dx {
        0 => lanes,
        -1 => by::<-1>(lanes),
        1 => by::<1>(lanes),
        -2 => by::<-2>(lanes),
        2 => by::<2>(lanes),
        -3 => by::<-3>(lanes),
        3 => by::<3>(lanes),
        -4 => by::<-4>(lanes),
        4 => by::<4>(lanes),
        _ => unreachable!("no kick goes further"),
    }
}

/// For any `dx`: a load from between two blocks of zeros.
#[inline]
fn by_load(lanes: Tall, dx: i8) -> Tall {
    if dx == 0 {
        return lanes;
    }
    let padded = [[0; 16], lanes.to_array(), [0; 16]];
    let moved = padded.as_flattened()[(16 - dx) as usize..].first_chunk();
    Tall::from_array(moved.copied().unwrap_or_default())
}
