//! What is kept of each review: its figures for the records, and its worst mistakes as puzzles.

use fourfall_bot::{ReasonKind, Stakes};
use fourfall_engine::{Game, Replay};
use serde::{Deserialize, Serialize};

use super::{Task, practice::Puzzle};
use crate::{
    App,
    records::Record,
    store::{self, Loaded, Store},
};

/// A review, as it is saved.
#[derive(Debug, Serialize, Deserialize)]
pub struct Summary {
    pub accuracy: u8,
    /// Each kind of mistake, and how many there were.
    kinds: Vec<(String, u32)>,
    puzzles: Vec<Kept>,
}

/// A mistake, as it is saved.
#[derive(Debug, Serialize, Deserialize)]
struct Kept {
    /// The position, as a game of Practice.
    link: String,
    reason: String,
    cost: u32,
    stakes: Stakes,
    /// When it was last set, in ms since 1970. The one that has waited longest comes next.
    seen: i64,
    solved: bool,
}

/// Each with what its key ends with, which for the player's own game is its record's id.
#[derive(Debug, Default)]
pub struct Reviews(Vec<(String, Summary)>);

pub const REVIEW: &str = "review-";
const PUZZLES_FROM_A_GAME: usize = 3;

impl Summary {
    #[inline(never)]
    pub fn parse(text: &str) -> Result<Self, String> {
        store::parse(text)
    }
}

impl Reviews {
    #[inline(never)]
    pub fn load(store: &mut Store) -> Self {
        let mut reviews = Self::default();
        for key in store.keys(REVIEW) {
            if let Loaded::Found(summary) = store.load(&key, Summary::parse) {
                reviews.0.push((key[REVIEW.len()..].into(), summary));
            }
        }
        reviews
    }

    pub fn of(&self, record: &Record) -> Option<&Summary> {
        self.0.iter().find(|(id, _)| *id == record.id).map(|(_, summary)| summary)
    }

    /// Each puzzle that is not yet solved, with its review's id and its place there.
    fn unsolved(&self) -> impl Iterator<Item = (&String, usize, &Kept)> {
        let all = self.0.iter().flat_map(|(id, summary)| {
            summary.puzzles.iter().enumerate().map(move |(index, kept)| (id, index, kept))
        });
        all.filter(|(.., kept)| !kept.solved)
    }

    pub fn to_solve(&self) -> usize {
        self.unsolved().count()
    }

    /// The commonest kind of mistake in these reviews, how many it has, and how many all have.
    pub fn commonest<'a>(summaries: &[&'a Summary]) -> Option<(&'a str, u64, u64)> {
        let mut kinds: Vec<(&str, u64)> = Vec::new();
        for (kind, count) in summaries.iter().flat_map(|summary| &summary.kinds) {
            match kinds.iter_mut().find(|it| it.0 == kind) {
                Some((_, sum)) => *sum += u64::from(*count),
                None => kinds.push((kind, (*count).into())),
            }
        }
        let &(kind, count) = kinds.iter().max_by_key(|it| it.1)?;
        Some((kind, count, kinds.iter().map(|it| it.1).sum()))
    }
}

impl App {
    /// A game that is not in the records is known by the checksum at the end of its link.
    pub(super) fn id_of_review(&self, replay: &Replay, game: &Game) -> String {
        let (setup, tally) = (&replay.setup, game.tally());
        let is_it = |it: &&Record| {
            (it.mode.as_str(), it.seed, it.time, it.score, it.pieces)
                == (setup.mode.word(), setup.seed, game.time(), tally.score, tally.pieces)
        };
        match self.records.all().iter().rfind(is_it) {
            Some(record) => record.id.clone(),
            None => replay.to_link().bytes().rev().take(8).map(|it| format!("{it:x}")).collect(),
        }
    }

    /// A second review of a game changes nothing, so that what was solved stays solved.
    pub(super) fn keep_review(&mut self) {
        let Some(reviewing) = &self.coach.reviewing else { return };
        let (key, accuracy) = ([REVIEW, &reviewing.id].concat(), reviewing.review.accuracy() as u8);
        let mut summary = Summary { accuracy, kinds: Vec::new(), puzzles: Vec::new() };
        for (index, mistake) in reviewing.review.mistakes() {
            match summary.kinds.iter_mut().find(|it| it.0 == name_of(mistake.reason.kind())) {
                Some((_, count)) => *count += 1,
                None => summary.kinds.push((name_of(mistake.reason.kind()).into(), 1)),
            }
            let turn = &reviewing.turns[index];
            let start = turn.start.as_ref().filter(|_| summary.puzzles.len() < PUZZLES_FROM_A_GAME);
            summary.puzzles.extend(start.map(|start| Kept {
                link: Replay::new(start.clone()).to_link(),
                reason: mistake.reason.to_string(),
                cost: reviewing.review.verdicts[index].cost,
                stakes: turn.stakes(),
                seen: self.now.date,
                solved: false,
            }));
        }
        if self.store.read(&key) == Ok(None) {
            self.records.save_making_room(&mut self.store, &key, store::spell(&summary));
        }
    }

    pub(super) fn next_mistake(&mut self) {
        let reviews = Reviews::load(&mut self.store);
        let readable = |(id, index, kept): (&String, usize, &'_ Kept)| {
            let &Kept { cost, stakes, seen, .. } = kept;
            let reason = kept.reason.clone();
            let puzzle = Puzzle { review: id.clone(), index, reason, is_unaided: true };
            Some((seen, Replay::read(&kept.link).ok()?.setup, cost, stakes, puzzle))
        };
        match reviews.unsolved().filter_map(readable).min_by_key(|it| it.0) {
            Some((_, setup, cost, stakes, puzzle)) => {
                self.note_puzzle(&puzzle, false);
                self.practise(
                    setup,
                    Task::Retry { cost: Some(cost), stakes, puzzle: Some(puzzle) },
                );
            }
            None => {
                self.open_drills();
                self.tell(
                    "There is none to solve. Review a game, and its mistakes come here.".into(),
                );
            }
        }
    }

    pub(super) fn forget_mistake(&mut self) {
        let task = self.session.as_ref().map(|session| session.advice.task.clone());
        if let Some(Task::Retry { puzzle: Some(puzzle), .. }) = task {
            self.note_puzzle(&puzzle, true);
            self.next_mistake();
        }
    }

    /// Sends a puzzle to the back of the line, or out of it.
    pub(super) fn note_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool) {
        let key = [REVIEW, &puzzle.review].concat();
        if let Loaded::Found(mut summary) = self.store.load(&key, Summary::parse)
            && let Some(kept) = summary.puzzles.get_mut(puzzle.index)
        {
            (kept.seen, kept.solved) = (self.now.date, kept.solved || is_solved);
            self.records.save_making_room(&mut self.store, &key, store::spell(&summary));
        }
        self.coach.reviews = Reviews::load(&mut self.store);
    }
}

const fn name_of(kind: ReasonKind) -> &'static str {
    match kind {
        ReasonKind::MissedSpin => "Missing a T-spin",
        ReasonKind::MissedQuad => "Missing a quad",
        ReasonKind::CoveredWell => "Covering the well",
        ReasonKind::LeftHoles => "Leaving holes",
        ReasonKind::CoveredGarbage => "Covering garbage",
        ReasonKind::NeedsIs => "Needing two I pieces",
        ReasonKind::StackedHigher => "Stacking too high",
    }
}
