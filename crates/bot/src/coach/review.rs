//! A whole game's verdicts, summed up.

use std::cmp::Reverse;

use super::good::DANGER;
use crate::{Good, Mistake, Verdict};

/// A game whose mean piece weighs this much has an accuracy of 50.
const HALF: u64 = Verdict::HOLE as u64 / 5;
/// A stack no higher than this is in no trouble.
const SAFE: u32 = 10;
/// So many costly pieces with no clear among them are a collapse.
const COLLAPSE: usize = 6;
/// A smaller mistake is not blamed for a loss that it did not force.
const GRAVE: u32 = 2 * Verdict::HOLE;

#[derive(Debug)]
pub struct Review {
    /// One for each piece.
    pub verdicts: Vec<Verdict>,
}

impl Review {
    /// The longest game that is reviewed. It takes some minutes.
    pub const MOST_PIECES: u32 = 10_000;

    /// From 0 to 100. Pieces that came too late to matter do not count.
    pub fn accuracy(&self) -> u64 {
        let counted = self.verdicts.iter().filter(|verdict| !verdict.is_too_late());
        let weight: u64 = counted.clone().map(|verdict| u64::from(weight(verdict))).sum();
        let half = HALF * counted.count() as u64;
        (100 * half).checked_div(half + weight).unwrap_or(100)
    }

    /// Each with its piece's index. The one that lost the game is first, and then the costliest.
    pub fn mistakes(&self) -> Vec<(usize, &Mistake)> {
        let mut mistakes: Vec<_> = self
            .verdicts
            .iter()
            .enumerate()
            .filter_map(|(index, verdict)| Some((index, verdict.mistake.as_ref()?)))
            .collect();
        let lost_at = self.lost_at();
        mistakes.sort_unstable_by_key(|&(index, _)| {
            (Some(index) != lost_at, Reverse(self.verdicts[index].cost), index)
        });
        mistakes
    }

    /// Best first, each with its piece's index.
    pub fn good_moves(&self) -> Vec<(usize, Good)> {
        let verdicts = self.verdicts.iter().enumerate();
        let mut moves: Vec<_> =
            verdicts.filter_map(|(index, verdict)| Some((index, verdict.good?))).collect();
        moves.sort_unstable_by_key(|&(index, good)| (Reverse(good), index));
        moves
    }

    /// The index of the mistake that lost the game, if it was lost and one was to blame.
    pub fn lost_at(&self) -> Option<usize> {
        self.verdicts.last().filter(|last| last.ends_in_loss)?;
        self.start_of_collapse().or_else(|| self.last_chance()).or_else(|| self.turning_point())
    }

    /// A stack that went from safety to the top in one run of bad pieces was lost at the first.
    fn start_of_collapse(&self) -> Option<usize> {
        let verdicts = &self.verdicts;
        let is_bad = |verdict: &Verdict| verdict.better.is_some() || verdict.tops_out;
        let is_respite = |[a, b]: &[Verdict; 2]| b.rows > 0 || !is_bad(a) && !is_bad(b);
        let start = verdicts.array_windows().rposition(is_respite).map_or(0, |index| index + 2);
        let first = (start..verdicts.len()).find(|&index| verdicts[index].mistake.is_some())?;
        let bad = verdicts[first..].iter().filter(|verdict| verdict.better.is_some()).count();
        (verdicts[first].height <= SAFE && bad >= COLLAPSE).then_some(first)
    }

    /// The piece before which there was a way to live, and after which there never was again.
    fn last_chance(&self) -> Option<usize> {
        let index = self.verdicts.iter().rposition(|verdict| !verdict.is_too_late())?;
        self.verdicts[index].tops_out.then_some(index)
    }

    /// Garbage dealt the last blow, so it is the worst mistake since the stack was last safe.
    fn turning_point(&self) -> Option<usize> {
        let safe = self.verdicts.iter().rposition(|verdict| verdict.height <= SAFE).unwrap_or(0);
        let since = self.verdicts.iter().enumerate().skip(safe);
        let grave = since.filter(|(_, verdict)| is_grave(verdict));
        grave.min_by_key(|(_, verdict)| Reverse(verdict.cost)).map(|(index, _)| index)
    }
}

/// With room to spare, it takes twice the harm.
fn is_grave(verdict: &Verdict) -> bool {
    let least = if verdict.height >= DANGER { GRAVE } else { 2 * GRAVE };
    verdict.mistake.is_some() && verdict.cost >= least
}

/// A plain mistake weighs twice its cost, up to a limit, so that no one piece is the game.
fn weight(verdict: &Verdict) -> u32 {
    if verdict.mistake.is_some() { 2 * verdict.cost.min(GRAVE) } else { verdict.cost }
}
