//! What is kept of a player: their settings and records, and the storage that holds them.

pub mod backup;
mod records;
pub mod saved;
mod saves;
mod storage;

use fourfall_engine::Replay;

use self::saved::{Item, v1, v2};
pub use self::{
    records::{Record, Records, Table},
    saves::{Loaded, Problem, Saves},
    storage::{Memory, Storage, StorageError},
};
use crate::settings::Settings;

pub struct Profile {
    pub saves: Saves,
    settings: Settings,
    records: Records,
}

impl Profile {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let saves = Saves::new(storage);
        let mut profile =
            Self { saves, settings: Settings::default(), records: Records::default() };
        profile.reload();
        profile
    }

    /// Takes in whatever another copy of the game has saved.
    pub fn reload(&mut self) {
        self.reload_settings();
        self.reload_records();
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub const fn records(&self) -> &Records {
        &self.records
    }

    /// Reads before it writes, so as not to undo what another copy of the game has changed.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.reload_settings();
        change(&mut self.settings);
        self.save("", &v1::Settings::from(&self.settings));
    }

    pub fn add_record(&mut self, record: Record, replay: &Replay) {
        let (id, summary) = (record.id.clone(), v1::Record::from(&record));
        self.records.add(record);
        self.save(&id, &summary);
        self.save(&id, &v1::Link(replay.to_link()));
    }

    pub fn replay(&mut self, id: &str) -> Loaded<Replay> {
        self.saves.load(&v1::Link::key(id), saved::replay)
    }

    pub fn save<T: Item>(&mut self, id: &str, item: &T) {
        self.save_text(&T::key(id), &item.to_text());
    }

    /// When space runs short, old ordinary replays go first, then their reviews and summaries, and
    /// the best games never.
    fn save_text(&mut self, key: &str, text: &str) {
        let records = &self.records;
        self.saves.save(key, text, || {
            let ordinary = records.ordinary();
            let keys = |key: fn(&str) -> String| ordinary.iter().map(move |record| key(&record.id));
            keys(v1::Link::key).chain(keys(v2::Review::key)).chain(keys(v1::Record::key)).collect()
        });
    }

    fn reload_settings(&mut self) {
        let loaded = self.saves.load(&v1::Settings::key(""), v1::Settings::from_text);
        self.settings = loaded.found().map(Settings::from).unwrap_or_default();
    }

    fn reload_records(&mut self) {
        let records = self.saves.load_all(v1::Record::PREFIX, saved::record);
        self.records = records.into_iter().map(|(id, record)| Record { id, ..record }).collect();
    }
}
