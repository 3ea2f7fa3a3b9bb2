//! How far the player has come in the lessons and drills.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Profile, saved::Item};

/// `progress`. It keeps lessons and drills that it does not know, which may be another version's.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The ids of the lessons that have been passed.
    lessons: BTreeSet<String>,
    drills: BTreeMap<String, Tries>,
    /// The most pieces that were right first time.
    pub best_finesse: u8,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Tries {
    all: u32,
    /// Whether each was right first time, the newest first.
    latest: Vec<bool>,
}

/// A success rate is of so many tries, so that it shows how the player does now.
const LATEST: usize = 10;

impl Item for Progress {
    const PREFIX: &str = "progress";
    const VERSION: u32 = 2;
}

impl Progress {
    pub fn has_passed(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub fn lessons_passed(&self) -> usize {
        self.lessons.len()
    }

    pub fn pass(&mut self, lesson: &str) {
        self.lessons.insert(lesson.into());
    }

    /// How many of a drill's latest tries were right first time, and how many those are.
    pub fn rate(&self, drill: &str) -> Option<(usize, usize)> {
        let latest = &self.drills.get(drill)?.latest;
        Some((latest.iter().filter(|&&was_right| was_right).count(), latest.len()))
    }

    pub fn add_try(&mut self, drill: String, was_right: bool) {
        let tries = self.drills.entry(drill).or_default();
        tries.all = tries.all.saturating_add(1);
        tries.latest.insert(0, was_right);
        tries.latest.truncate(LATEST);
    }

    /// Takes whichever is further on, so that importing twice changes nothing.
    pub(super) fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.best_finesse = self.best_finesse.max(other.best_finesse);
        for (drill, tries) in other.drills {
            if self.drills.get(&drill).is_none_or(|own| own.all < tries.all) {
                self.drills.insert(drill, tries);
            }
        }
    }
}

impl Profile {
    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Reads before it writes, so as not to undo what another copy of the game has changed.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.reload_progress();
        let mut progress = std::mem::take(&mut self.progress);
        change(&mut progress);
        self.save("", &progress);
        self.progress = progress;
    }

    pub(super) fn reload_progress(&mut self) {
        self.progress = self.desk.load(&Progress::key(""), Progress::from_text).unwrap_or_default();
    }
}
