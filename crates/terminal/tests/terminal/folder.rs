//! The games in a folder of saved data.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::Path,
};

use fourfall_engine::{Game, Replay};
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};

pub fn paused(home: &Path) -> Vec<Game> {
    on_desk(home, "\"Playing\"").values().map(|item| game_in(item)).collect()
}

/// In the archive, or on their way to it.
pub fn finished(home: &Path) -> Vec<Game> {
    let mut items = on_desk(home, "\"Recorded\"");
    let turn = File::create(home.join("data/archive.lock")).unwrap();
    turn.lock().unwrap();
    if let Ok(archive) = Database::open(home.join("data/archive.redb")) {
        let table = TableDefinition::<&str, &str>::new("items");
        let table = archive.begin_read().unwrap().open_table(table).unwrap();
        for (key, item) in table.range("replay-".."replay.").unwrap().flatten() {
            items.insert(key.value().replace("replay-", ""), item.value().into());
        }
    }
    items.values().map(|item| game_in(item)).collect()
}

/// By id.
fn on_desk(home: &Path, state: &str) -> BTreeMap<String, String> {
    let item = |file: fs::DirEntry| {
        let name = file.file_name().into_string().ok()?;
        let id = name.strip_prefix("playing-")?.strip_suffix(".json")?;
        Some((id.into(), fs::read_to_string(file.path()).ok().filter(|item| item.contains(state))?))
    };
    fs::read_dir(home.join("data")).into_iter().flatten().flatten().filter_map(item).collect()
}

fn game_in(item: &str) -> Game {
    Replay::read(item.split('"').find(|part| part.starts_with("#r=")).unwrap()).unwrap().play()
}
