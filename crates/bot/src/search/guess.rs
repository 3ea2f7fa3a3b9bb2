//! One piece beyond the previews, for a bot that sees too few of them to be safe.

use fourfall_engine::Kind;

use super::{BRANCHES, Node, Search, WON};

/// The most lines that are looked at again.
const MOST_LINES: u32 = 32;
/// What it costs to have no safe place for one kind of piece.
const STRANDED: i32 = -20_000;

impl Search<'_> {
    /// Keeps as many of the best `lines` as the budget allows, and ranks them by how they would
    /// fare with each kind of piece.
    pub(super) fn guess(&mut self, lines: &mut Vec<Node>, budget: u32) {
        let kinds = Kind::ALL.len() as i32;
        lines.truncate((budget / (kinds as u32 * BRANCHES)).clamp(1, MOST_LINES) as usize);
        for line in lines.iter_mut().filter(|line| line.score.abs() < WON / 2) {
            let scores = Kind::ALL.map(|kind| self.best_score(line, kind));
            line.score = scores.iter().sum::<i32>() / kinds;
        }
        lines.sort_unstable_by_key(Node::rank);
    }

    /// A win or a loss that is only possible counts for far less than a sure one.
    fn best_score(&mut self, line: &Node, kind: Kind) -> i32 {
        let mut best = line.score + STRANDED;
        self.finder.places(kind, &line.board, false).for_each(|placement| {
            self.nodes += 1;
            best = best.max(line.after(placement, self).score);
        });
        best.min(line.score - STRANDED)
    }
}
