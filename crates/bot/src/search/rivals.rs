//! What `examples/fit.rs` learns from: wells that a beam must choose between, and how they turn out.

use super::{LOST, Node, Search, search_among};
use crate::{Position, Weights};

pub struct Rival {
    /// Its queue is what is left of the one that was seen.
    pub position: Position,
    /// How much of each feature it has, in the order of the weights.
    pub features: Vec<i32>,
}

/// The beam after so many `pieces`, without the lines that have lost.
pub fn rivals(position: &Position, weights: &Weights, budget: u32, pieces: u32) -> Vec<Rival> {
    let mut search = Search::new(position, weights, budget, None);
    let mut layer = vec![Node::root(position)];
    (0..pieces).for_each(|_| search.advance(&mut layer));
    layer.retain(|node| node.score > LOST / 2);
    layer.iter().map(|node| search.rival(node, position)).collect()
}

/// The best line's score at the search's full depth, or `None` if every line loses.
pub fn worth(position: &Position, weights: &Weights, budget: u32) -> Option<i32> {
    let outlook = search_among(position, weights, budget, &|_| true);
    (outlook.pieces > 0 && !outlook.is_lost()).then_some(outlook.score)
}

impl Search<'_> {
    fn rival(&self, node: &Node, root: &Position) -> Rival {
        // A standing is a weighted sum, so one more of a weight adds just its feature.
        let standing = node.standing(self, &self.weights);
        let feature = |row: usize| {
            let mut more = self.weights.clone();
            more.values[row] += 1;
            node.standing(self, &more.under(&self.rules, self.finder.is_hurried())) - standing
        };
        let position = Position {
            columns: node.board.0,
            queue: self.queue.iter().copied().skip(node.next.into()).collect(),
            hold: node.hold,
            combo: node.momentum.streak.combo,
            back_to_back: node.momentum.streak.back_to_back,
            chain: node.momentum.chain,
            garbage: node.garbage,
            ..*root
        };
        Rival { position, features: (0..self.weights.values.len()).map(feature).collect() }
    }
}
