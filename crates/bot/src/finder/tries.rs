//! A turn under way. Each try is one shift of all the positions for which no earlier one fitted.

use fourfall_engine::Cell;

use super::{Table, flood::back, lanes::Lanes};

pub struct Tries<L> {
    /// Where the piece fits once it has turned.
    fits: L,
    waiting: L,
    /// Where the latest try led, and where those before it did.
    last: L,
    early: L,
}

impl<L: Lanes> Tries<L> {
    #[inline(always)]
    pub fn new(simd: L::Simd, waiting: L, fits: L) -> Self {
        Self { fits, waiting, last: L::none(simd), early: L::none(simd) }
    }

    #[inline(always)]
    pub fn attempt(&mut self, (x, y): Cell, (dx, dy): Cell) {
        let by = (x + dx, y + dy);
        let has_room = self.fits.moved(back(by));
        self.early = self.early | self.last;
        self.last = (self.waiting & has_room).moved(by);
        self.give_up(has_room);
    }

    /// These positions get no more tries.
    #[inline(always)]
    pub fn give_up(&mut self, positions: L) {
        self.waiting = self.waiting & !positions;
    }

    /// Where the turn led, with a last kick that makes a full spin kept apart.
    #[inline(always)]
    pub fn outcome(self, table: &Table, quarters: usize) -> (L, L) {
        let Self { early, last, .. } = self;
        let last_counts = quarters != 2 && table.last_kick_is_a_full_spin;
        if last_counts { (early, last) } else { (early | last, last & !last) }
    }
}
