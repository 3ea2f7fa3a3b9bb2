//! The archive's indexes. Beside its items it has keys that find them in order, each of which ends
//! with an item's id, and a digest of each table.

use fourfall_engine::Mode;

use crate::profile::{
    Record, Table,
    saved::{Item, v2},
};

/// Every commit changes this item, so it guards them all.
pub const TOTALS: &str = v2::Totals::PREFIX;
pub const DIGESTS: &str = v2::Digest::PREFIX;
/// The mistake that has been due for longest comes first.
pub const UNSOLVED: &str = "unsolved/";

/// Of a table, or of all games. The newest come first.
pub fn history(table: Option<Table>) -> String {
    match table {
        Some(table) => format!("history/{}/", name(table)),
        None => "history/all/".into(),
    }
}

pub fn by_seed(mode: Mode, seed: u32) -> String {
    format!("seed/{}-{seed}/", mode.word())
}

pub fn of_record(record: &Record) -> [String; 3] {
    let Record { id, table, seed, date, .. } = record;
    let age = u64::MAX - date.unsigned_abs();
    [
        format!("{}{age:016x}/{id}", history(None)),
        format!("{}{age:016x}/{id}", history(Some(*table))),
        format!("{}{id}", by_seed(table.mode, *seed)),
    ]
}

pub fn digest(table: Table) -> String {
    format!("{DIGESTS}{}", name(table))
}

fn name(Table { mode, goal, is_league }: Table) -> String {
    format!("{}-{goal}{}", mode.word(), if is_league { "-league" } else { "" })
}

/// `index` is the mistake's place in its review.
pub fn unsolved(due: i64, index: usize, review: &str) -> String {
    format!("{UNSOLVED}{:016x}/{index}/{review}", due.unsigned_abs())
}

pub fn id_in(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or_default()
}

pub fn index_in_unsolved(key: &str) -> Option<usize> {
    key.rsplit('/').nth(1)?.parse().ok()
}
