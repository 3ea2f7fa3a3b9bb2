//! Past the previews, down some of the ways in which the bag could go on.
//!
//! Only a line's first piece is placed now. The rest will be placed with more pieces in sight, so a
//! first placement is worth the best that each future makes of it, and not its one best line.

use fourfall_engine::Kind;
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{Node, Search, WON, Waits};
use crate::Bag;

/// The pieces in each future.
pub const LENGTH: u32 = 4;
/// What one future can hold against a first placement, since it may not be the one that comes.
const MOST_REGRET: i32 = 2000;

/// How many futures a budget is best spread over. A few would be mostly luck.
pub fn affordable(budget: u32) -> u32 {
    if budget < 40_000 { 0 } else { (budget / 16_000).clamp(6, 12) }
}

impl Search<'_> {
    /// Ranks the `lines` again, by how little their first placements lose to the best of each
    /// future. The same lines always meet the same futures.
    pub(super) fn try_futures(&mut self, lines: &mut [Node], bag: Option<Bag>) {
        let (seen, mut random) = (self.queue.len(), Pcg32::new(lines[0].hash(), 0));
        let mut regrets = vec![0; self.firsts.len()];
        for number in 0..self.futures {
            self.queue.truncate(seen);
            self.imagine(number, bag, &mut random);
            let ends = self.play_out(lines);
            let (Some(best), Some(worst)) = (ends.first(), ends.last()) else { continue };
            for (first, regret) in (0..).zip(&mut regrets) {
                let own = ends.iter().find(|end| end.first == first).unwrap_or(worst);
                *regret += (best.score - own.score).min(MOST_REGRET);
            }
        }
        lines.sort_by_key(|line| regrets[usize::from(line.first)]);
    }

    /// Adds a future to the queue. Each piece that could come next begins its share of them.
    fn imagine(&mut self, number: u32, mut bag: Option<Bag>, random: &mut Pcg32) {
        for piece in 0..LENGTH {
            let kinds: Vec<Kind> = bag.unwrap_or(Bag::FULL).kinds();
            let draw = if piece == 0 { number } else { random.next_u32() };
            let kind = kinds[(draw % kinds.len() as u32) as usize];
            self.queue.push(kind);
            bag = bag.map(|bag| bag.without(kind));
        }
        self.waits = Waits::of(&self.queue, bag);
    }

    fn play_out(&mut self, lines: &[Node]) -> Vec<Node> {
        let mut layer = lines.to_vec();
        for _ in 0..LENGTH {
            if layer.first().is_some_and(|best| best.score < WON / 2) {
                self.advance(&mut layer);
            }
        }
        layer
    }
}
