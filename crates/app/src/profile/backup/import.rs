//! Taking a file in. It is checked whole before anything changes, and importing it again changes
//! nothing.

use std::collections::{BTreeMap, VecDeque};

use serde_json::value::RawValue;

use super::{File, VERSION};
use crate::profile::{
    Progress, Record, Shelved, Shelving, Slot, StorageError,
    archive::{
        Archive,
        filing::{self, Paper},
        reading,
    },
    contents::Contents,
    saved::{Unreadable, v1},
};

pub struct Import {
    items: usize,
    unchecked: VecDeque<(String, Box<RawValue>)>,
    /// By the id of their game, so that a record, its replay and its review go in together.
    unfiled: BTreeMap<String, Vec<Paper>>,
    groups: usize,
    /// These are for the desk, and are left for the profile to take at the end.
    pub settings: Option<v1::Settings>,
    pub draft: Option<String>,
    pub progress: Option<Progress>,
    pub slots: Vec<Slot>,
    pub custom_games: Vec<Shelved>,
    pub outcome: Option<Result<Imported, ImportError>>,
    new_games: usize,
}

#[derive(Debug, Default)]
pub struct Imported {
    pub games: usize,
    pub paused_games: usize,
    pub custom_games: Shelving,
    pub has_settings: bool,
    /// Those that had not been passed here.
    pub lessons: usize,
    /// Why the archive would take no more, and how many of the file's games it had not come to.
    pub stopped: Option<(StorageError, usize)>,
}

#[derive(Debug)]
pub enum ImportError {
    Damaged(serde_json::Error),
    Newer,
    /// With the item's number, from 1.
    Item(usize, Unreadable),
}

/// Each is less than a frame's work.
const ITEMS_CHECKED: usize = 200;
const GAMES_FILED: usize = 100;

impl Import {
    pub fn new(text: &str) -> Result<Self, ImportError> {
        let file: File<Option<&RawValue>> =
            serde_json::from_str(text).map_err(ImportError::Damaged)?;
        if file.fourfall_data > VERSION {
            return Err(ImportError::Newer);
        }
        let unchecked: VecDeque<_> = serde_json::from_str(file.items.map_or("", RawValue::get))
            .map_err(ImportError::Damaged)?;
        Ok(Self {
            items: unchecked.len(),
            unchecked,
            unfiled: BTreeMap::new(),
            groups: 0,
            settings: None,
            draft: None,
            progress: None,
            slots: Vec::new(),
            custom_games: Vec::new(),
            outcome: None,
            new_games: 0,
        })
    }

    /// Checking is counted as the first fifth.
    pub fn percent(&self) -> usize {
        let share =
            |left: usize, all: usize, of: usize| ((all - left) * of).checked_div(all).unwrap_or(0);
        let filed =
            if self.unchecked.is_empty() { share(self.unfiled.len(), self.groups, 80) } else { 0 };
        share(self.unchecked.len(), self.items, 20) + filed
    }

    pub async fn take_slice(&mut self, archive: &Archive) {
        if !self.unchecked.is_empty() {
            self.outcome = self.check_slice().err().map(Err);
            // Waiting for any answer lets the front end draw.
            archive.get(Vec::new()).await;
        } else if self.unfiled.is_empty() {
            self.finish(None, archive).await;
        } else if let Err(cause) = self.file_slice(archive).await {
            let is_record = |paper: &&Paper| matches!(paper, Paper::Record(_));
            let left = self.unfiled.values().flatten().filter(is_record).count();
            self.finish(Some((cause, left)), archive).await;
        }
    }

    fn check_slice(&mut self) -> Result<(), ImportError> {
        for _ in 0..ITEMS_CHECKED {
            let Some((key, text)) = self.unchecked.pop_front() else { break };
            let refusal = |why| ImportError::Item(self.items - self.unchecked.len(), why);
            match Contents::of(&key, text.get()).map_err(refusal)? {
                Contents::Settings(settings) => self.settings = Some(settings),
                Contents::Draft => self.draft = Some(text.get().into()),
                Contents::Progress(progress) => self.progress = Some(progress),
                Contents::Custom(game) => self.custom_games.push(game),
                Contents::Game(slot) => {
                    slot.replay().map_err(refusal)?;
                    self.slots.push(slot);
                }
                Contents::Papers(papers) => {
                    let id = key.split_once('-').map_or(&*key, |(_, id)| id);
                    self.unfiled.entry(id.into()).or_default().extend(papers);
                }
            }
        }
        self.groups = self.unfiled.len();
        Ok(())
    }

    async fn file_slice(&mut self, archive: &Archive) -> Result<(), StorageError> {
        let ids: Vec<&str> = self.unfiled.keys().take(GAMES_FILED).map(String::as_str).collect();
        let kept = reading::records(archive, &ids).await;
        let groups = self.unfiled.values().take(GAMES_FILED);
        // Records go first, since a review is added to its record's digest.
        let (mut papers, others): (Vec<_>, Vec<_>) = groups
            .flat_map(|group| apart_from(&kept, group))
            .partition(|paper| matches!(paper, Paper::Record(_)));
        papers.extend(others);
        let filed = filing::file(archive, &papers).await?;
        // What only memory holds has not been imported.
        archive.failure().map_or(Ok(()), Err)?;
        self.new_games += filed.new_games;
        (0..GAMES_FILED).for_each(|_| _ = self.unfiled.pop_first());
        Ok(())
    }

    async fn finish(&mut self, stopped: Option<(StorageError, usize)>, archive: &Archive) {
        for slot in std::mem::take(&mut self.slots) {
            if !reading::has_ended(archive, &slot).await {
                self.slots.push(slot);
            }
        }
        self.outcome = Some(Ok(Imported { games: self.new_games, stopped, ..Imported::default() }));
    }
}

/// A paused game may have been taken to two devices, and finished on each. Both endings are kept.
fn apart_from(kept: &[Record], group: &[Paper]) -> Vec<Paper> {
    let other_ending = group.iter().find_map(|paper| match paper {
        Paper::Record(new) if kept.iter().any(|old| old.id == new.id && old.date != new.date) => {
            Some(format!("{}-{}", new.id, new.date.unsigned_abs()))
        }
        _ => None,
    });
    let mut papers = group.to_vec();
    for paper in &mut papers {
        if let Paper::Record(Record { id, .. }) | Paper::Replay(id, _) | Paper::Review(id, _) =
            paper
            && let Some(own_id) = &other_ending
        {
            id.clone_from(own_id);
        }
    }
    papers
}
