//! Getting things from the archive. Nothing here costs more as its tables grow.

use fourfall_engine::Replay;

use super::{Archive, keys};
use crate::profile::{
    Digest, Record, Slot, Table,
    saved::{self, Item, Unreadable, v1, v2},
};

/// Some games in a row, newest first.
#[derive(Debug)]
pub struct Listing {
    pub records: Vec<Record>,
    /// What to list after, for the older ones.
    pub next: Option<String>,
}

/// A mistake to solve, with its review's id and its place there.
pub struct Unsolved {
    pub review: String,
    pub index: usize,
    pub mistake: v2::Mistake,
}

impl Listing {
    pub const LENGTH: usize = 50;
}

/// More games than anyone has played on one seed.
const SAME_SEED: usize = 1000;
/// Each custom game has one, so there may be more.
const DIGESTS_AT_ONCE: usize = 100;

/// `None` if the archive is still at the revision that is `known`.
pub async fn digests(archive: &Archive, known: Option<u64>) -> Option<(v2::Totals, Vec<Digest>)> {
    let totals: v2::Totals = item(archive, keys::TOTALS.into()).await.unwrap_or_default();
    if known == Some(totals.revision) {
        return None;
    }
    let (mut digests, mut after) = (Vec::new(), None);
    loop {
        let texts = archive.range(keys::DIGESTS, after, DIGESTS_AT_ONCE).await;
        digests.extend(texts.values().filter_map(|text| saved::digest(text).ok()));
        if texts.len() < DIGESTS_AT_ONCE {
            return Some((totals, digests));
        }
        after = texts.into_keys().next_back();
    }
}

pub async fn list(archive: &Archive, table: Option<Table>, after: Option<String>) -> Listing {
    let found = archive.range(&keys::history(table), after, Listing::LENGTH + 1).await;
    let listed: Vec<&String> = found.keys().take(Listing::LENGTH).collect();
    let next = listed.last().filter(|_| found.len() > Listing::LENGTH).map(|&key| key.clone());
    let ids: Vec<&str> = listed.into_iter().map(|key| keys::id_in(key)).collect();
    Listing { records: records(archive, &ids).await, next }
}

pub async fn records(archive: &Archive, ids: &[&str]) -> Vec<Record> {
    let texts = archive.get(ids.iter().map(|id| v2::Record::key(id)).collect()).await;
    let record = |id: &&str| saved::record(id, texts.get(&v2::Record::key(id))?).ok();
    ids.iter().filter_map(record).collect()
}

pub async fn replay(archive: &Archive, id: &str) -> Option<Result<Replay, Unreadable>> {
    archive.get(vec![v1::Link::key(id)]).await.values().next().map(|text| saved::replay(text))
}

pub async fn review(archive: &Archive, id: &str) -> Option<v2::Review> {
    item(archive, v2::Review::key(id)).await
}

/// The one that has been due for longest.
pub async fn unsolved(archive: &Archive, date: i64) -> Option<Unsolved> {
    let key = archive.range(keys::UNSOLVED, None, 1).await.into_keys().next()?;
    let (id, index) = (keys::id_in(&key), keys::index_in_unsolved(&key)?);
    let mistake = review(archive, id).await?.mistakes.into_iter().nth(index)?;
    (!mistake.is_resting(date)).then(|| Unsolved { review: id.into(), index, mistake })
}

/// Whether a game that was saved in progress has been played to its end since.
pub async fn has_ended(archive: &Archive, slot: &Slot) -> bool {
    if !archive.get(vec![v2::Record::key(&slot.id), v2::Ended::key(&slot.id)]).await.is_empty() {
        return true;
    }
    // Version 1 gave a game a new id at each start and at its end, so it is known by its play.
    let Some(so_far) = slot.replay().ok().filter(|_| slot.game.saved.is_none()) else {
        return false;
    };
    let same_seed = keys::by_seed(so_far.setup.mode, so_far.setup.seed);
    for key in archive.range(&same_seed, None, SAME_SEED).await.keys() {
        let id = keys::id_in(key);
        let whole = replay(archive, id).await.and_then(Result::ok);
        // It did not mark a seed that a script chose, so the seed alone does not name an earlier game.
        let is_later = records(archive, &[id]).await.iter().any(|it| it.date >= slot.date());
        if (is_later && !slot.game.keeps_seed) || whole.is_some_and(|it| slot.is_played_in(&it)) {
            return true;
        }
    }
    false
}

async fn item<T: Item>(archive: &Archive, key: String) -> Option<T> {
    T::from_text(archive.get(vec![key]).await.values().next()?).ok()
}
