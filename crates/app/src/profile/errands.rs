//! The profile's dealings with its clerk: what to do next, and what to make of each answer.

use fourfall_engine::Replay;

use super::{
    Listing, Problem, Profile, Progress, Slot, Unsolved,
    backup::{Export, Import, ImportError, Imported},
    clerk::{Done, Errand},
    contents::Contents,
    saved::{Item, Unreadable, draft::Draft, v1, v2},
};

/// What the screens hear of the archive.
pub enum News {
    /// `None` if it has none.
    Replay(Option<Result<Box<Replay>, Unreadable>>),
    Listing(Listing),
    Mistake(Option<Unsolved>),
    /// Some games in progress have come or gone.
    Slots,
    Importing {
        percent: usize,
    },
    Imported(Result<Imported, ImportError>),
    Exporting {
        items: usize,
    },
    Exported {
        text: String,
        part: u32,
        is_last: bool,
        is_whole: bool,
    },
}

/// So many items from the desk go to the archive together.
const BATCH: usize = 40;

impl Profile {
    /// Gets on with the errands, as far as the next thing to tell or the next wait.
    pub fn poll(&mut self) -> Option<News> {
        loop {
            if self.clerk.is_free() {
                let errand = self.next_filing().or_else(|| self.clerk.waiting.pop_front())?;
                self.clerk.start(errand);
            }
            let done = self.clerk.poll()?;
            if let Some(news) = self.take(done) {
                return Some(news);
            }
        }
    }

    pub fn import(&mut self, text: &str) -> Result<(), ImportError> {
        self.ask(Errand::Import(Box::new(Import::new(text)?)));
        Ok(())
    }

    /// Whatever is on its way to the archive gets there first.
    pub fn export(&mut self) {
        self.reload();
        let small = [v1::Settings::key(""), Draft::key(""), Progress::key("")].into_iter();
        let keys = small.chain(self.slots.iter().map(|slot| v2::Slot::key(&slot.id)));
        let keys = keys.chain(self.shelf.iter().map(|own| v2::Custom::key(&own.id)));
        let items = keys.filter_map(|key| self.desk.read(&key).map(|text| (key, text)));
        let readable = items.filter(|(key, text)| Contents::of(key, text).is_ok());
        let others = self.desk.untouchable().map(|item| (item.own_key(), item.to_text()));
        self.ask(Errand::Export(Export::new(readable.chain(others))));
    }

    fn next_filing(&mut self) -> Option<Errand> {
        let (mut items, mut papers) = (Vec::new(), Vec::new());
        while items.len() < BATCH
            && let Some(key) = self.unfiled.pop_front()
        {
            let with_text = |text: &str| Ok((Contents::of(&key, text)?, text.to_owned()));
            if let Some((Contents::Papers(inside), text)) = self.desk.load(&key, with_text) {
                papers.extend(inside);
                items.push((key, text));
            }
        }
        (!items.is_empty()).then_some(Errand::File(items, papers))
    }

    fn take(&mut self, done: Done) -> Option<News> {
        match done {
            Done::Filed(items, filed) => {
                filed
                    .into_iter()
                    .for_each(|filed| self.records.update(filed.totals, filed.digests));
                self.clear_from_desk(&items);
                self.read_digests();
            }
            Done::Digests(None) => {}
            Done::Digests(Some((totals, digests))) => {
                self.records.replace(totals, digests);
                if let Some(cause) = self.clerk.archive.failure() {
                    self.desk.problems.report(Problem::NoArchive(cause));
                }
            }
            Done::Ended(ids) => return self.drop_slots(&ids),
            Done::Replay(record, replay) => {
                self.records.last_fetched = record;
                return Some(News::Replay(replay));
            }
            Done::Listing(listing) => return Some(News::Listing(listing)),
            Done::Mistake(mistake) => return Some(News::Mistake(mistake)),
            Done::Import(import) => return Some(self.go_on_importing(import)),
            Done::Export(export) => return Some(self.go_on_exporting(export)),
        }
        None
    }

    /// Only once the archive itself has them, and only if they have not changed since.
    fn clear_from_desk(&mut self, items: &[(String, String)]) {
        let failure = self.clerk.archive.failure();
        for (key, text) in items {
            match failure.clone() {
                Some(cause) if self.desk.is_unsaved(key) => {
                    self.desk.problems.report(Problem::RecordNotSaved(cause));
                }
                Some(cause) => self.desk.problems.report(Problem::NoArchive(cause)),
                None if self.desk.read(key).as_ref() == Some(text) => {
                    self.desk.remove(key);
                    self.desk.release(key);
                }
                None => {}
            }
        }
    }

    /// These were left behind by a write that failed, or by an older version.
    fn drop_slots(&mut self, ended: &[String]) -> Option<News> {
        self.reload_slots();
        for slot in self.slots.extract_if(.., |slot| ended.contains(&slot.id)) {
            self.desk.remove(&v2::Slot::key(&slot.id));
        }
        (!ended.is_empty()).then_some(News::Slots)
    }

    fn go_on_importing(&mut self, mut import: Box<Import>) -> News {
        let Some(mut outcome) = import.outcome.take() else {
            let percent = import.percent();
            self.ask(Errand::Import(import));
            return News::Importing { percent };
        };
        if let Ok(imported) = &mut outcome {
            if let Some(saved) = import.settings {
                self.change_settings(|settings| settings.merge(saved.into()));
                imported.has_settings = !self.desk.is_unsaved(&v1::Settings::key(""));
            }
            if let (Some(text), None) = (import.draft, self.desk.read(&Draft::key(""))) {
                _ = self.desk.write(&Draft::key(""), text);
            }
            if let Some(other) = import.progress {
                let before = self.progress.lessons_passed();
                self.change_progress(|progress| progress.merge(other));
                imported.lessons = self.progress.lessons_passed().saturating_sub(before);
            }
            imported.custom_games = self.shelve_imported(&import.custom_games);
            self.reload_slots();
            imported.paused_games =
                import.slots.into_iter().filter(|slot| self.adopt(slot)).count();
            // The file may hold the ends of games that are paused here.
            self.ask(Errand::FindEnded(self.slots.clone()));
            self.read_digests();
        }
        News::Imported(outcome)
    }

    /// Takes in a game in progress, unless it is further on here. Says whether it is new, and kept.
    fn adopt(&mut self, slot: &Slot) -> bool {
        let twin = self.slots.iter().find(|own| own.is_same_game(slot));
        let id = twin.map_or(&slot.id, |twin| &twin.id).clone();
        let (key, is_new) = (v2::Slot::key(&id), twin.is_none());
        // With no twin, whatever has its key is its ending, on the way to the archive.
        let is_wanted =
            twin.map_or(self.desk.read(&key).is_none(), |twin| slot.is_later_than(twin));
        if !is_wanted || self.desk.is_claimed_here(&key) || !self.desk.claim(&key) {
            return false;
        }
        self.save_game(Slot { id, ..slot.clone() });
        self.desk.release(&key);
        is_new && !self.desk.is_unsaved(&key)
    }

    fn go_on_exporting(&mut self, mut export: Export) -> News {
        let news = match export.take_file() {
            Some(text) => {
                let is_whole = !self.clerk.archive.is_blind();
                News::Exported { text, part: export.parts, is_last: export.is_done(), is_whole }
            }
            None => News::Exporting { items: export.items_read },
        };
        if !export.is_done() {
            self.ask(Errand::Export(export));
        }
        news
    }
}
