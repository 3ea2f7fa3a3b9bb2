//! Where one line of placements has led, and what that is worth.

use fourfall_engine::{Attack, Kind, Momentum, Well};

use super::{LOST, Search, WON, weights::Feature};
use crate::{
    Aim, Bitboard, Placement, Position, Weights,
    finder::{garbage_among, height},
};

#[derive(Clone, Copy)]
pub struct Node {
    pub board: Bitboard,
    /// What the placements so far earned, and that plus the worth of the well.
    pub earned: i32,
    pub score: i32,
    /// Which node this was, to settle ties the same way everywhere.
    pub serial: u32,
    pub momentum: Momentum,
    /// The first placement on the way here, as an index into `Search::firsts`.
    pub first: u16,
    pub next: u8,
    pub hold: Option<Kind>,
    pub incoming: u8,
    pub risen: u8,
    pub garbage: u8,
    pub to_go: Option<u8>,
}

impl Node {
    pub fn root(position: &Position) -> Self {
        let &Position { hold, incoming, garbage, to_go, .. } = position;
        let (incoming, garbage) = (incoming.min(40), garbage.min(32));
        Self {
            board: Bitboard(position.columns),
            earned: 0,
            score: 0,
            serial: 0,
            momentum: position.momentum(),
            first: 0,
            next: 0,
            hold,
            incoming,
            risen: 0,
            garbage,
            to_go,
        }
    }

    #[inline(always)]
    pub(super) fn after(mut self, placement: Placement, search: &Search) -> Self {
        let Search { rules, weights, walls, .. } = search;
        let piece = placement.columns();
        let is_tuck =
            (0..10).fold(0, |above, x| above | self.board.0[x] & piece[x].wrapping_neg()) != 0;
        let full = self.board.place(placement);
        let (mut rows, mut dug, mut emptied) = (0, 0, false);
        if full != 0 {
            rows = full.count_ones() as u8;
            dug = garbage_among(full, self.garbage);
            emptied = self.board.0 == [0; 10] && self.risen == 0;
            self.board = if *walls { self.board.walled() } else { self.board };
        }
        let clear = self.momentum.lock(rules, rows, placement.spin, emptied, dug > 0);
        self.earned += weights.placement(placement.kind, clear, dug.into(), is_tuck);
        self.garbage -= dug;
        self.to_go = self
            .to_go
            .map(|to_go| to_go.saturating_sub(if weights.aim == Aim::Dig { dug } else { rows }));

        // Where garbage will have its hole is not known, so it only lifts the stack.
        let is_above = rows == 0 && placement.y + self.risen >= Well::VISIBLE as u8;
        let rising = if rows == 0 { self.incoming.min(Attack::MOST_AT_ONCE) } else { 0 };
        self.incoming = self.incoming.saturating_sub(rising + clear.attack());
        self.risen += rising;
        let [.., a, b, c, d, _, _, _] = self.board.0;
        let blocks_entry = height(a | b | c | d) + u32::from(self.risen) > Well::VISIBLE as u32;

        if weights.is_fitted {
            self.earned += weights.peril(self.board.height() + u32::from(self.risen));
        }
        self.score = self.earned + self.standing(search, weights);
        if self.to_go == Some(0) {
            self.score += WON;
        } else if is_above || blocks_entry {
            self.score += LOST;
        }
        self
    }

    /// Its worth for what is to come, whatever it took to get here.
    #[inline(always)]
    pub(super) fn standing(&self, search: &Search, weights: &Weights) -> i32 {
        let (streak, supply) = (self.momentum.streak, search.waits.supply(self.next, self.hold));
        let stack = if search.walls { self.board.between_walls() } else { self.board };
        weights[Feature::ChainKept] * i32::from(streak.back_to_back)
            + weights[Feature::ComboKept] * streak.combo.min(8) as i32
            + weights.well(stack, supply, self.garbage, self.risen + self.incoming)
    }

    pub const fn rank(&self) -> (std::cmp::Reverse<i32>, u32) {
        (std::cmp::Reverse(self.score), self.serial)
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        let hold = self.hold.map_or(7, |kind| kind as u8);
        let rest = u32::from_le_bytes([
            hold,
            u8::from(self.momentum.streak.back_to_back) | (self.momentum.chain as u8) << 1,
            self.momentum.streak.combo as u8,
            self.risen,
        ]);
        let mix = |hash: u64, word: &u32| {
            (hash.rotate_left(29) ^ u64::from(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.board.0.iter().chain([&rest, &1]).fold(1, mix)
    }
}
