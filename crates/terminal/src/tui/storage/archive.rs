//! The archive: one redb file, worked by a thread of its own so that no key waits for the disk.

use std::{
    fs::{self, File},
    io,
    ops::Bound::Excluded,
    path::Path,
    sync::mpsc::Receiver,
    time::Duration,
};

use fourfall_app::{Answer, Entries, Query};
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};

const ITEMS: TableDefinition<&str, &str> = TableDefinition::new("items");
/// One program at a time can have the file, so it is let go when the queries stop for this long.
const LINGER: Duration = Duration::from_millis(50);

/// Answers queries until there can be no more.
pub fn serve(folder: &Path, queries: &Receiver<Query>, reply: impl Fn(io::Result<Answer>)) {
    while let Ok(first) = queries.recv() {
        let is_unmade = !folder.join("archive.redb").exists();
        if is_unmade && !matches!(first, Query::Commit { .. }) {
            reply(Ok(Answer::Found(Entries::new())));
            continue;
        }
        match open(folder) {
            Ok((turn, database)) => {
                let rest = std::iter::from_fn(|| queries.recv_timeout(LINGER).ok());
                for query in [first].into_iter().chain(rest) {
                    reply(answer(&database, query).map_err(as_io));
                }
                drop((database, turn));
            }
            Err(error) => reply(Err(as_io(error))),
        }
    }
}

/// Waits its turn, which lasts as long as the file that it gives.
fn open(folder: &Path) -> Result<(File, Database), redb::Error> {
    fs::create_dir_all(folder)?;
    let turn = File::create(folder.join("archive.lock"))?;
    turn.lock()?;
    let path = folder.join("archive.redb");
    // It gets its name only once it is whole.
    if !path.exists() {
        let new = folder.join("archive.new");
        File::create(&new)?;
        let database = Database::create(&new)?;
        let transaction = database.begin_write()?;
        transaction.open_table(ITEMS)?;
        transaction.commit()?;
        drop(database);
        fs::rename(new, &path)?;
    }
    Ok((turn, Database::open(path)?))
}

fn answer(database: &Database, query: Query) -> Result<Answer, redb::Error> {
    let mut found = Entries::new();
    match query {
        Query::Get(keys) => {
            let items = database.begin_read()?.open_table(ITEMS)?;
            for key in keys {
                if let Some(text) = items.get(&*key)? {
                    found.insert(key, text.value().into());
                }
            }
        }
        Query::Range { after, before, limit } => {
            let items = database.begin_read()?.open_table(ITEMS)?;
            for entry in items.range((Excluded(&*after), Excluded(&*before)))?.take(limit) {
                let (key, text) = entry?;
                found.insert(key.value().into(), text.value().into());
            }
        }
        Query::Commit { guard: (guard, expected), changes } => {
            let mut transaction = database.begin_write()?;
            // Or opening it after a kill would have to read all of it.
            transaction.set_quick_repair(true);
            let mut items = transaction.open_table(ITEMS)?;
            if items.get(&*guard)?.map(|text| text.value().to_owned()) != expected {
                return Ok(Answer::Overtaken);
            }
            for (key, change) in changes {
                match change {
                    Some(text) => items.insert(&*key, &*text)?,
                    None => items.remove(&*key)?,
                };
            }
            drop(items);
            transaction.commit()?;
            return Ok(Answer::Committed);
        }
    }
    Ok(Answer::Found(found))
}

fn as_io(error: redb::Error) -> io::Error {
    match error {
        redb::Error::Io(error) => error,
        other => io::Error::new(io::ErrorKind::InvalidData, other.to_string()),
    }
}
