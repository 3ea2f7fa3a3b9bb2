//! The flood for a piece that falls between one key and the next.
//!
//! It is a model: it knows no held or wall keys, and lets a piece rest for as long as it likes.
//! Whoever plays or advises a placement checks it with the engine's `Route` first.

use fearless_simd::Simd;
use fourfall_engine::{Kind, Ms, Rules, Well};

use super::{
    Bitboard, Places, Table,
    flood::{ANY, Flood, OPEN_SKY, any_new},
    lanes::{Lanes, Tall},
};

#[derive(Clone, Copy, Debug)]
pub struct Fall {
    /// The time for a row and for a key, in µs.
    row: u64,
    key: u64,
    /// Otherwise a piece locks when its fall is blocked.
    rests: bool,
}

/// Enough to turn a piece and take it to a wall.
const KEYS_TO_ANYWHERE: u64 = 7;
const ALL_THE_WAY: u64 = Well::VISIBLE as u64;

impl Fall {
    /// For hands that need `gap` ms between keys.
    pub fn of(rules: &Rules, level: u32, gap: Ms) -> Self {
        let (row, key) = (rules.microseconds_per_row(level).into(), 1000 * gap.max(0) as u64);
        Self { row, key, rests: rules.as_changes().rest.is_some() }
    }

    /// Whether it falls a row or more for each key.
    pub const fn is_fast(self) -> bool {
        self.row <= self.key
    }

    /// Whether it could keep a piece from some place on this board.
    pub fn matters(self, board: &Bitboard) -> bool {
        let Some(rows) = (KEYS_TO_ANYWHERE * self.key).checked_div(self.row) else { return true };
        rows > 0 && (!self.rests || rows + u64::from(board.height()) > OPEN_SKY.into())
    }

    /// The rows that it falls between the key with this number and the next.
    fn rows_after(self, key: u64) -> u64 {
        let rows_by = |key: u64| key * self.key / self.row;
        if self.row == 0 { ALL_THE_WAY } else { rows_by(key + 1) - rows_by(key) }
    }

    #[inline(always)]
    pub fn places<S: Simd>(
        self,
        simd: S,
        table: &Table,
        kind: Kind,
        board: &Bitboard,
        half_turns: bool,
    ) -> Places {
        let mut flood = Flood::<Tall<S>, ANY>::from_entry(simd, table, board);
        if self.row == 0 {
            flood.start = self.fallen(flood.start, flood.fits[0], ALL_THE_WAY);
        }
        // These are where a key can be pressed. Waiting is free, so all that is below counts too.
        flood.reached[0] = sunk(flood.start, flood.fits[0]);
        let mut seen = flood.reached;
        for key in 0.. {
            let (pressed, rows) = (flood.after_a_key(half_turns), self.rows_after(key));
            for (facing, fits) in flood.fits.into_iter().enumerate() {
                let ready = sunk(self.fallen(pressed[facing], fits, rows), fits);
                flood.reached[facing] = ready & !seen[facing];
                seen[facing] |= ready;
            }
            if any_new(flood.reached, [flood.nowhere(); 4]).is_empty() {
                break;
            }
        }
        flood.reached = seen;

        let [mut plain, mini, full] = flood.by_spin(flood.spots(), half_turns);
        for (facing, fits) in flood.fits.into_iter().enumerate() {
            let last = plain[facing] | mini[facing] | full[facing];
            plain[facing] |= sunk(last.moved((0, -1)) & fits, fits);
        }
        flood.with_spins(kind, [plain, mini, full])
    }

    /// Those that are still in play after falling for so many rows.
    #[inline(always)]
    fn fallen<S: Simd>(self, mut positions: Tall<S>, fits: Tall<S>, rows: u64) -> Tall<S> {
        let may_rest = if self.rests { !fits.moved((0, 1)) } else { Tall::none(fits.simd) };
        if rows >= ALL_THE_WAY {
            return sunk(positions, fits) & may_rest;
        }
        for _ in 0..rows {
            positions = (positions.moved((0, -1)) & fits) | (positions & may_rest);
        }
        positions
    }
}

/// With all that they would fall through, found in leaps that double.
#[inline(always)]
fn sunk<S: Simd>(mut positions: Tall<S>, mut clear: Tall<S>) -> Tall<S> {
    for leap in [1, 2, 4, 8, 16] {
        positions |= positions.moved((0, -leap)) & clear;
        clear &= clear.moved((0, -leap));
    }
    positions
}
