//! All of a player's data in one file: export and import.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Profile, Record,
    saved::{self, Item, Unreadable, v1, v2},
};
use crate::settings::Settings;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Export<Items> {
    fourfall_data: u32,
    items: Items,
}

pub struct Imported {
    pub games: usize,
    pub has_settings: bool,
}

pub enum ImportError {
    Damaged(serde_json::Error),
    Newer,
    /// With the item's number, from 1.
    Item(usize, Unreadable),
}

pub fn export(profile: &mut Profile) -> String {
    let readable = |key: String, profile: &Profile| {
        let text = profile.saves.read(&key).ok()??;
        check(&key, &text).ok()?;
        Some((key, RawValue::from_string(text.trim_start_matches('\u{feff}').into()).ok()?))
    };
    let keys = profile.saves.keys("");
    let items: Vec<_> = keys.into_iter().filter_map(|key| readable(key, profile)).collect();
    let export = Export { fourfall_data: VERSION, items };
    serde_json::to_string(&export).expect("saved types are plain data")
}

/// The file is checked whole before anything changes.
pub fn import(profile: &mut Profile, text: &str) -> Result<Imported, ImportError> {
    let export: Export<Option<&RawValue>> =
        serde_json::from_str(text).map_err(ImportError::Damaged)?;
    if export.fourfall_data > VERSION {
        return Err(ImportError::Newer);
    }
    let items: Vec<(String, &RawValue)> =
        serde_json::from_str(export.items.map_or("", RawValue::get))
            .map_err(ImportError::Damaged)?;
    for (number, (key, item)) in (1..).zip(&items) {
        check(key, item.get()).map_err(|why| ImportError::Item(number, why))?;
    }

    // Summaries go in before replays, so that the best games are known if space runs short.
    let (replays, others): (Vec<_>, Vec<_>) =
        items.iter().partition(|(key, _)| key.starts_with(v1::Link::PREFIX));
    let mut imported = Imported { games: 0, has_settings: false };
    for batch in [others, replays] {
        for (key, item) in batch {
            if let (v1::Settings::PREFIX, Ok(saved)) = (&**key, v1::Settings::from_text(item.get()))
            {
                profile.change_settings(|settings| settings.merge(Settings::from(saved)));
                imported.has_settings = true;
            } else if profile.saves.read(key) == Ok(None) && !has_finished(profile, key, item.get())
            {
                imported.games += usize::from(key.starts_with(v1::Record::PREFIX));
                profile.save_text(key, item.get());
            }
        }
        profile.reload_records();
    }
    Ok(imported)
}

/// Whether this is a game in progress that has been played to its end since it was exported.
fn has_finished(profile: &Profile, key: &str, text: &str) -> bool {
    key.starts_with(v2::Game::PREFIX)
        && saved::game(text).is_ok_and(|(game, replay)| {
            let is_its_end = |record: &Record| {
                (record.seed, record.table.mode) == (replay.setup.seed, replay.setup.mode)
                    && record.time >= replay.end
            };
            !game.keeps_seed && profile.records.all().iter().any(is_its_end)
        })
}

/// Whether this is something that Fourfall saves. A key becomes a file's name, so it is held to
/// a few safe characters.
fn check(key: &str, text: &str) -> Result<(), Unreadable> {
    let is_safe =
        key.len() <= 64 && key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    match key.split_inclusive('-').next().filter(|_| is_safe) {
        Some(v1::Settings::PREFIX) => v1::Settings::from_text(text).map(drop),
        Some(v1::Record::PREFIX) => saved::record(text).map(drop),
        Some(v1::Link::PREFIX) => saved::replay(text).map(drop),
        Some(v2::Review::PREFIX) => v2::Review::from_text(text).map(drop),
        Some(v2::Game::PREFIX) => saved::game(text).map(drop),
        _ => Err(Unreadable::Foreign),
    }
}
