//! The rules that Dig and Versus add: garbage.

use alloc::vec::Vec;

use super::{Events, Game};
use crate::{Attack, Clear, Event, Goal, Loss};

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
    pub(super) fn cancel_garbage(&mut self, clear: Clear) -> u8 {
        let (mut left, now) = (clear.attack(), self.time());
        while left > 0 && self.meter.take_row(now).is_some() {
            left -= 1;
        }
        left
    }

    /// After a lock: Dig's rows and, if nothing was cleared, the ones that have waited in the meter.
    pub(super) fn raise_garbage(&mut self, clear: Clear) {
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
    pub(super) fn top_up_garbage(&mut self) {
        let Goal::Garbage(goal) = self.terms.goal else { return };
        let wanted = goal.saturating_sub(self.tally.dug).min(10);
        let holes: Vec<u8> =
            (self.well.garbage_rows()..wanted).map(|_| self.holes.deal()).collect();
        self.raise(&holes);
    }

    /// Garbage rises from below. A cell pushed above the top row loses the game.
    fn raise(&mut self, holes: &[u8]) {
        if holes.is_empty() {
            return;
        }
        self.report(Event::GarbageRose(holes.len() as u8));
        if !holes.iter().all(|&hole| self.well.raise(hole)) {
            self.lose(Loss::PushedOut);
        }
    }
}
