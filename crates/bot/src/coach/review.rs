//! A whole game's verdicts, summed up.

use std::cmp::Reverse;

use crate::{Mistake, Verdict};

/// A piece that costs this much has an accuracy of 0.
const WORST: u32 = 1500;

#[derive(Debug)]
pub struct Review {
    /// One for each piece.
    pub verdicts: Vec<Verdict>,
}

impl Review {
    /// The longest game that is reviewed. It takes some minutes.
    pub const MOST_PIECES: u32 = 10_000;

    /// From 0 to 100.
    pub fn accuracy(&self) -> u64 {
        let avoided = |verdict: &Verdict| u64::from(WORST.saturating_sub(verdict.cost));
        let avoided: u64 = self.verdicts.iter().map(avoided).sum();
        (100 * avoided).checked_div(u64::from(WORST) * self.verdicts.len() as u64).unwrap_or(100)
    }

    /// Worst first, each with its piece's index.
    pub fn mistakes(&self) -> Vec<(usize, &Mistake)> {
        let mut mistakes: Vec<_> = self
            .verdicts
            .iter()
            .enumerate()
            .filter_map(|(index, verdict)| Some((index, verdict.mistake.as_ref()?)))
            .collect();
        mistakes.sort_unstable_by_key(|&(index, _)| (Reverse(self.verdicts[index].cost), index));
        mistakes
    }
}
