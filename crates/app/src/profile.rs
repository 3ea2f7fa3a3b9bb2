//! What is kept of a player: their settings, games in progress and records.

mod archive;
pub mod backup;
mod clerk;
mod contents;
mod desk;
mod digest;
mod errands;
mod grading;
mod intervals;
mod memory;
mod passes;
mod problems;
mod progress;
mod records;
pub mod saved;
mod shelf;
mod slot;
mod storage;
mod visitor;

use std::{collections::VecDeque, rc::Rc};

use fourfall_engine::Replay;

use self::{
    archive::Archive,
    clerk::Clerk,
    contents::{Contents, FOR_THE_ARCHIVE},
    desk::Desk,
    saved::{
        Item, v1,
        v2::{self, Pass, Visitor},
    },
};
pub use self::{
    archive::reading::{Listing, Unsolved},
    clerk::Errand,
    digest::Digest,
    errands::News,
    grading::Grading,
    intervals::{Turn, rest_after},
    memory::Memory,
    problems::Problem,
    progress::Progress,
    records::{Record, Records, Round, Table},
    shelf::{MOST_SHELVED, Shelved, Shelving},
    slot::Slot,
    storage::{Answer, Changes, Entries, Query, Storage, StorageError},
};
use crate::settings::Settings;

pub struct Profile {
    storage: Rc<dyn Storage>,
    pub desk: Desk,
    settings: Settings,
    records: Records,
    /// The games in progress, the latest first.
    slots: Vec<Slot>,
    shelf: Vec<Shelved>,
    visitor: Visitor,
    progress: Progress,
    /// Each with its id.
    passes: Vec<(String, Pass)>,
    clerk: Clerk,
    /// The keys on the desk that are to be looked at for the archive, before any other errand.
    unfiled: VecDeque<String>,
}

impl Profile {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let storage: Rc<dyn Storage> = storage.into();
        let mut profile = Self {
            desk: Desk::new(storage.clone()),
            settings: Settings::default(),
            records: Records::default(),
            slots: Vec::new(),
            shelf: Vec::new(),
            visitor: Visitor::default(),
            progress: Progress::default(),
            passes: Vec::new(),
            clerk: Clerk::new(Archive::new(storage.clone())),
            unfiled: VecDeque::new(),
            storage,
        };
        profile.reload();
        profile.ask(Errand::FindEnded(profile.slots.clone()));
        profile
    }

    /// Takes in whatever another copy of the game has saved, of this version or an older one.
    pub fn reload(&mut self) {
        self.reload_settings();
        self.reload_slots();
        self.reload_shelf();
        self.reload_visitor();
        self.reload_progress();
        self.reload_passes();
        self.unfiled = FOR_THE_ARCHIVE.into_iter().flat_map(|kind| self.desk.keys(kind)).collect();
        self.read_digests();
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub const fn records(&self) -> &Records {
        &self.records
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn is_lasting(&self) -> Option<bool> {
        self.storage.is_lasting()
    }

    /// Its answer, if it has one, comes as [`News`].
    pub fn ask(&mut self, errand: Errand) {
        self.clerk.waiting.push_back(errand);
    }

    /// Reads before it writes, so as not to undo what another copy of the game has changed.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.reload_settings();
        change(&mut self.settings);
        self.save("", &v1::Settings::from(&self.settings));
    }

    /// For settings, and other small things that stay on the desk.
    pub fn save<T: Item>(&mut self, id: &str, item: &T) {
        if let Err(cause) = self.desk.write(&T::key(id), item.to_text()) {
            self.desk.problems.report(Problem::SettingsNotSaved(cause));
        }
    }

    /// The caller has claimed it.
    pub fn save_game(&mut self, slot: Slot) {
        let text = v2::Slot::Playing(slot.game.clone()).to_text();
        if let Err(cause) = self.desk.write(&v2::Slot::key(&slot.id), text) {
            self.desk.problems.report(Problem::GameNotSaved(cause));
        }
        self.slots.retain(|other| other.id != slot.id);
        self.slots.insert(self.slots.partition_point(|other| other.date() > slot.date()), slot);
    }

    /// One write both ends the game and keeps its record, so it can be neither lost nor doubled.
    pub fn end_game(&mut self, id: &str, ending: Option<(Record, Replay)>) {
        let slot = ending.map_or(v2::Slot::Unrecorded, |(record, replay)| {
            let slot = v2::Slot::Recorded { record: (&record).into(), link: replay.to_link() };
            self.records.add(record);
            slot
        });
        self.slots.retain(|slot| slot.id != id);
        self.file(v2::Slot::key(id), slot.to_text());
    }

    /// The records show it once the archive has it, since only the archive knows whether it is new.
    pub fn keep_round(&mut self, record: &Record, link: String) {
        let slot = v2::Slot::Recorded { record: record.into(), link };
        self.file(v2::Slot::key(&record.id), slot.to_text());
    }

    pub fn add_review(&mut self, id: &str, review: &v2::Review) {
        self.file(v2::Review::key(id), review.to_text());
    }

    pub fn reload_slots(&mut self) {
        self.slots.clear();
        for key in self.desk.keys(v2::Slot::PREFIX) {
            if let Some(Contents::Game(slot)) =
                self.desk.load(&key, |text| Contents::of(&key, text))
            {
                let newer = self.slots.partition_point(|other| other.date() > slot.date());
                self.slots.insert(newer, slot);
            }
        }
    }

    /// By way of the desk, which has it at once, in case the archive's turn never comes.
    fn file(&mut self, key: String, text: String) {
        if let Err(cause) = self.desk.write(&key, text) {
            self.desk.problems.report(Problem::NoDesk(cause));
        }
        self.unfiled.push_back(key);
    }

    fn reload_settings(&mut self) {
        let saved = self.desk.load(&v1::Settings::key(""), v1::Settings::from_text);
        self.settings = saved.map(Settings::from).unwrap_or_default();
        self.settings.custom = self.chosen_custom();
    }

    fn read_digests(&mut self) {
        self.clerk.waiting.retain(|errand| !matches!(errand, Errand::ReadDigests(_)));
        self.ask(Errand::ReadDigests(self.records.revision()));
    }
}
