//! What is kept of each review: its figures for the records, and its worst mistakes to solve.

use std::collections::BTreeMap;

use fourfall_engine::{Replay, Setup};

use super::Reviewing;
use crate::{
    play::{Comeback, Task},
    profile::{
        Errand, Profile, Turn, Unsolved,
        saved::{Item, v2},
    },
};

const KEPT_FROM_A_GAME: usize = 3;

/// A second review of a game changes nothing, so that what was solved stays solved.
pub fn keep(reviewing: &Reviewing, profile: &mut Profile, date: i64) {
    if profile.desk.read(&v2::Review::key(&reviewing.id)).is_some() {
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
                streak: 0,
                rests_until: None,
            });
        }
    }
    let accuracy = reviewing.review.accuracy() as u8;
    profile.add_review(&reviewing.id, &v2::Review { accuracy, kinds, mistakes });
}

/// A mistake from the archive, as a game of Practice.
pub fn set(Unsolved { review, index, mistake }: Unsolved) -> Option<(Setup, Task)> {
    let (reason, streak) = (mistake.reason.into(), mistake.streak);
    let comeback = Some(Comeback { review, index, reason, is_unaided: true, streak });
    let task = Task::Retry { cost: Some(mistake.cost), stakes: mistake.stakes.into(), comeback };
    Some((Replay::read(&mistake.link).ok()?.setup, task))
}

pub fn note(comeback: &Comeback, turn: Turn, profile: &mut Profile, date: i64) {
    let (review, index) = (comeback.review.clone(), comeback.index);
    profile.ask(Errand::NoteMistake { review, index, turn, date });
}
