//! What is kept of each review: its figures for the records, and its worst mistakes to solve.

use std::collections::BTreeMap;

use fourfall_bot::ReasonKind;
use fourfall_engine::{Replay, Setup};

use super::Reviewing;
use crate::{
    play::{Comeback, Task},
    profile::{
        Profile, Record,
        saved::{Item, v2},
    },
};

/// By what their keys end with, which for the player's own game is its record's id.
#[derive(Debug, Default)]
pub struct Reviews(BTreeMap<String, v2::Review>);

const KEPT_FROM_A_GAME: usize = 3;

/// A second review of a game changes nothing, so that what was solved stays solved.
pub fn keep(reviewing: &Reviewing, profile: &mut Profile, date: i64) {
    if profile.saves.read(&v2::Review::key(&reviewing.id)) != Ok(None) {
        return;
    }
    let (mut kinds, mut mistakes) = (BTreeMap::new(), Vec::new());
    for (index, mistake) in reviewing.review.mistakes() {
        *kinds.entry(mistake.reason.kind().into()).or_default() += 1;
        let decision = &reviewing.decisions[index];
        if mistakes.len() < KEPT_FROM_A_GAME
            && let Some(start) = decision.start()
        {
            mistakes.push(v2::Mistake {
                link: Replay::new(start).to_link(),
                reason: mistake.reason.into(),
                cost: reviewing.review.verdicts[index].cost,
                stakes: decision.stakes().into(),
                seen: date,
                solved: false,
            });
        }
    }
    let accuracy = reviewing.review.accuracy() as u8;
    profile.save(&reviewing.id, &v2::Review { accuracy, kinds, mistakes });
}

impl Reviews {
    pub fn reload(&mut self, profile: &mut Profile) {
        let all = profile.saves.load_all(v2::Review::PREFIX, v2::Review::from_text);
        self.0 = all.into_iter().collect();
    }

    pub fn accuracy(&self, record: &Record) -> Option<u8> {
        self.0.get(&record.id).map(|review| review.accuracy)
    }

    /// The commonest kind of mistake in these games, how many it has, and how many all have.
    pub fn commonest(&self, records: &[&Record]) -> Option<(ReasonKind, u64, u64)> {
        let mut counts: BTreeMap<v2::ReasonKind, u64> = BTreeMap::new();
        let reviews = records.iter().filter_map(|record| self.0.get(&record.id));
        for (&kind, &count) in reviews.flat_map(|review| &review.kinds) {
            *counts.entry(kind).or_default() += u64::from(count);
        }
        let (&kind, &count) = counts.iter().max_by_key(|&(_, count)| count)?;
        Some((kind.into(), count, counts.values().sum()))
    }

    pub fn to_solve(&self) -> usize {
        self.unsolved().count()
    }

    /// The mistake that has waited longest, which then goes to the back of the line.
    pub fn set_next(&mut self, profile: &mut Profile, date: i64) -> Option<(Setup, Task)> {
        self.reload(profile);
        let mut waiting: Vec<_> = self.unsolved().collect();
        waiting.sort_by_key(|(.., mistake)| mistake.seen);
        let (setup, task) = waiting.into_iter().find_map(|(review, index, mistake)| {
            let (review, reason) = (review.clone(), mistake.reason.into());
            let comeback = Some(Comeback { review, index, reason, is_unaided: true });
            let task =
                Task::Retry { cost: Some(mistake.cost), stakes: mistake.stakes.into(), comeback };
            Some((Replay::read(&mistake.link).ok()?.setup, task))
        })?;
        self.note(task.comeback()?, false, profile, date);
        Some((setup, task))
    }

    /// Sends a mistake to the back of the line, or out of it.
    pub fn note(&mut self, comeback: &Comeback, is_solved: bool, profile: &mut Profile, date: i64) {
        self.reload(profile);
        if let Some(review) = self.0.get_mut(&comeback.review)
            && let Some(mistake) = review.mistakes.get_mut(comeback.index)
        {
            mistake.seen = date;
            mistake.solved |= is_solved;
            profile.save(&comeback.review, review);
        }
    }

    /// Each with its review's id, and its place there.
    fn unsolved(&self) -> impl Iterator<Item = (&String, usize, &v2::Mistake)> {
        let all = self.0.iter().flat_map(|(id, review)| {
            review.mistakes.iter().enumerate().map(move |(index, mistake)| (id, index, mistake))
        });
        all.filter(|(.., mistake)| !mistake.solved)
    }
}
