//! The rules that Dig, Versus and custom games add: garbage.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Events, Game};
use crate::{Attack, Block, Clear, Event, Goal, Loss, Well, ms};

/// The columns that walls leave open.
const BETWEEN_WALLS: Range<i8> = 3..7;
/// A combo between walls needs three cells to start from.
const COMBO_STARTER: [(i8, i8); 3] = [(3, 0), (4, 0), (3, 1)];

impl Game {
    /// Versus: adds an attack, as if it had been last in the setup's `garbage`. For the replay to
    /// come out the same, it must arrive later than the game's time.
    pub fn receive(&mut self, attack: Attack) {
        self.meter.add(attack);
    }

    /// Versus: the other side has lost, so this one has won, unless it is over already.
    pub fn outlast(&mut self) -> Events<'_> {
        if self.outcome().is_none() {
            self.win();
        }
        self.events.drain(..)
    }

    /// Versus: an attack first cancels waiting rows, oldest first. The rest is sent.
    pub(super) fn cancel_garbage(&mut self, clear: Clear) -> [u8; 4] {
        if self.script.is_some() {
            return clear.attacks();
        }
        let now = self.time();
        clear.attacks().map(|mut left| {
            while left > 0 && self.meter.take_row(now).is_some() {
                left -= 1;
            }
            left
        })
    }

    /// What a game starts with: Dig's rows, and any walls.
    pub(super) fn lay_garbage(&mut self) {
        if self.terms.walls && self.well == Well::EMPTY {
            COMBO_STARTER.into_iter().for_each(|cell| self.well.set(cell, Some(Block::Garbage)));
        }
        self.mend_walls();
        self.top_up_garbage();
    }

    /// A custom game's timer: a row joins the meter, unless enough to fill the well are waiting.
    pub(super) fn garbage_comes(&mut self) {
        if self.meter.left().count() < Well::HEIGHT as usize {
            let (at, mut hole) = (self.time(), self.holes.deal());
            if self.terms.walls {
                hole = BETWEEN_WALLS.start as u8 + hole % BETWEEN_WALLS.len() as u8;
            }
            self.meter.add(Attack { at, rows: 1, hole });
        }
        self.garbage_due = self.terms.garbage_every.map(|every| self.now + ms(every.into()));
    }

    /// After a lock: Dig's rows and, if nothing was cleared, the ones that have waited in the meter.
    pub(super) fn raise_garbage(&mut self, clear: Clear) {
        self.mend_walls();
        if clear.rows == 0 || self.well.garbage_rows() < 3 {
            self.top_up_garbage();
        }
        if clear.rows == 0 {
            let waited = self.time() - Attack::WAIT;
            let holes = (0..Attack::MOST_AT_ONCE).map_while(|_| self.meter.take_row(waited));
            let holes: Vec<u8> = holes.collect();
            self.raise(&holes);
        }
    }

    /// Dig: the well is topped up to 10 garbage rows, or to as many as are left to clear.
    fn top_up_garbage(&mut self) {
        let Goal::Garbage(goal) = self.terms.goal else { return };
        let wanted = goal.saturating_sub(self.tally.dug).min(10);
        let holes: Vec<u8> =
            (self.well.garbage_rows()..wanted).map(|_| self.holes.deal()).collect();
        self.raise(&holes);
    }

    /// Walls reach the top of the visible rows, but never fill a row.
    fn mend_walls(&mut self) {
        for y in (0..Well::VISIBLE).filter(|_| self.terms.walls) {
            let is_open = BETWEEN_WALLS.into_iter().any(|x| self.well.get((x, y)).is_none());
            for x in (0..Well::WIDTH).filter(|x| is_open && !BETWEEN_WALLS.contains(x)) {
                self.well.set((x, y), self.well.get((x, y)).or(Some(Block::Garbage)));
            }
        }
    }

    /// Garbage rises from below. A cell pushed above the top row loses the game.
    pub(super) fn raise(&mut self, holes: &[u8]) {
        if holes.is_empty() {
            return;
        }
        self.report(Event::GarbageRose(holes.len() as u8));
        if !holes.iter().all(|&hole| self.well.raise(hole)) {
            self.lose(Loss::PushedOut);
        }
    }
}
