//! Putting things in the archive. Filing something twice changes nothing, and each batch goes in
//! whole with its indexes or not at all, so it may be cut short or repeated at any point.

use super::{Archive, Result, keys};
use crate::{
    profile::{
        Changes, Digest, Entries, Record, StorageError,
        saved::{self, Item, v1, v2},
    },
    words,
};

/// Something for the archive, with its id.
#[derive(Clone, Debug)]
pub enum Paper {
    Record(Record),
    Replay(String, v1::Link),
    Review(String, v2::Review),
    /// A game that has ended with no record, so that no import brings it back.
    Ended(String),
    Damaged(v2::Damaged),
}

pub struct Filed {
    pub new_games: usize,
    pub totals: v2::Totals,
    /// Those that changed.
    pub digests: Vec<Digest>,
}

impl Paper {
    pub fn key(&self) -> String {
        match self {
            Self::Record(record) => v2::Record::key(&record.id),
            Self::Replay(id, _) => v1::Link::key(id),
            Self::Review(id, _) => v2::Review::key(id),
            Self::Ended(id) => v2::Ended::key(id),
            Self::Damaged(damaged) => damaged.own_key(),
        }
    }
}

pub async fn file(archive: &Archive, papers: &[Paper]) -> Result<Filed> {
    loop {
        let mut batch = Batch::read(archive, papers).await?;
        let guard = (keys::TOTALS.into(), batch.found.get(keys::TOTALS).cloned());
        for paper in papers {
            batch.add(paper)?;
        }
        let (changes, filed) = batch.finish();
        if changes.is_empty() || archive.commit(guard, changes).await? {
            return Ok(filed);
        }
    }
}

/// The same, in memory if the archive will not have them.
pub async fn file_somewhere(archive: &Archive, papers: &[Paper]) -> Option<Filed> {
    match file(archive, papers).await {
        Ok(filed) => Some(filed),
        Err(cause) => {
            archive.give_up(cause);
            file(archive, papers).await.ok()
        }
    }
}

struct Batch {
    /// As the archive has them, or this batch has left them.
    found: Entries,
    changes: Changes,
    totals: v2::Totals,
    digests: Vec<Digest>,
    new_games: usize,
}

impl Batch {
    /// The totals are read first, so that a commit guarded by them knows that nothing has changed.
    async fn read(archive: &Archive, papers: &[Paper]) -> Result<Self> {
        let mut wanted = vec![keys::TOTALS.into()];
        for paper in papers {
            wanted.push(paper.key());
            if let Paper::Review(id, _) = paper {
                wanted.push(v2::Record::key(id));
            }
        }
        let mut found = archive.get(wanted).await;
        found.extend(archive.range(keys::DIGESTS, None, usize::from(u8::MAX)).await);
        let totals = parse(&found, keys::TOTALS)?.unwrap_or_default();
        Ok(Self { found, changes: Changes::new(), totals, digests: Vec::new(), new_games: 0 })
    }

    fn add(&mut self, paper: &Paper) -> Result<()> {
        let key = paper.key();
        match paper {
            Paper::Review(id, review) => self.add_review(id, review)?,
            _ if self.found.contains_key(&key) => {}
            Paper::Record(record) => {
                self.digest_of(record)?.add(record.clone());
                self.new_games += 1;
                self.changes
                    .extend(keys::of_record(record).map(|index| (index, Some(String::new()))));
                self.put(key, v2::Record::from(record).to_text());
            }
            Paper::Replay(_, link) => self.put(key, link.to_text()),
            Paper::Ended(_) => self.put(key, v2::Ended {}.to_text()),
            Paper::Damaged(damaged) => self.put(key, damaged.to_text()),
        }
        Ok(())
    }

    /// The first review of a game stands, and takes in any progress on the same mistakes.
    fn add_review(&mut self, id: &str, new: &v2::Review) -> Result<()> {
        let old: Option<v2::Review> = parse(&self.found, &v2::Review::key(id))?;
        let mut merged = old.clone().unwrap_or(new.clone());
        for mistake in &mut merged.mistakes {
            if let Some(same) = new.mistakes.iter().find(|other| other.link == mistake.link) {
                if same.seen > mistake.seen {
                    (mistake.seen, mistake.streak) = (same.seen, same.streak);
                    mistake.rests_until = same.rests_until;
                }
                mistake.solved |= same.solved;
            }
        }
        if old.as_ref() == Some(&merged) {
            return Ok(());
        }
        for (key, rest) in old.iter().flat_map(|old| unsolved(id, old)) {
            let rests = &mut self.totals.rests;
            if let Some(index) = rests.iter().position(|&other| Some(other) == rest) {
                rests.swap_remove(index);
            }
            self.totals.to_solve = self.totals.to_solve.saturating_sub(1);
            self.changes.insert(key, None);
        }
        for (key, rest) in unsolved(id, &merged) {
            self.totals.rests.extend(rest);
            self.totals.to_solve += 1;
            self.changes.insert(key, Some(String::new()));
        }
        let record =
            self.found.get(&v2::Record::key(id)).and_then(|text| saved::record(id, text).ok());
        if let (None, Some(record)) = (old, record) {
            self.digest_of(&record)?.add_review(record.date, &merged);
        }
        self.put(v2::Review::key(id), merged.to_text());
        Ok(())
    }

    fn digest_of(&mut self, record: &Record) -> Result<&mut Digest> {
        if let Some(index) = self.digests.iter().position(|digest| digest.table == record.table) {
            return Ok(&mut self.digests[index]);
        }
        let digest = match self.found.get(&keys::digest(record.table)) {
            Some(text) => saved::digest(text).map_err(|_| unreadable())?,
            None => Digest::new(record.table),
        };
        Ok(self.digests.push_mut(Digest { table: record.table, ..digest }))
    }

    fn put(&mut self, key: String, text: String) {
        self.found.insert(key.clone(), text.clone());
        self.changes.insert(key, Some(text));
    }

    fn finish(mut self) -> (Changes, Filed) {
        if !self.changes.is_empty() {
            self.totals.revision += 1;
            self.changes.insert(keys::TOTALS.into(), Some(self.totals.to_text()));
        }
        for digest in &self.digests {
            self.changes
                .insert(keys::digest(digest.table), Some(v2::Digest::from(digest).to_text()));
        }
        (
            self.changes,
            Filed { new_games: self.new_games, totals: self.totals, digests: self.digests },
        )
    }
}

/// The key of each, and the end of its rest.
fn unsolved(id: &str, review: &v2::Review) -> Vec<(String, Option<i64>)> {
    let unsolved = review.mistakes.iter().enumerate().filter(|(_, mistake)| !mistake.solved);
    unsolved
        .map(|(index, mistake)| (keys::unsolved(mistake.due(), index, id), mistake.rests_until))
        .collect()
}

/// What cannot be read is a newer version's, and must not be written over.
fn parse<T: Item>(entries: &Entries, key: &str) -> Result<Option<T>> {
    entries.get(key).map(|text| T::from_text(text).map_err(|_| unreadable())).transpose()
}

fn unreadable() -> StorageError {
    StorageError::Failed(words::why_archive_is_newer())
}
