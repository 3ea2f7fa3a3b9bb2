//! All of a player's data in one file: export and import.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    App, Effect,
    coach::{REVIEW, Summary},
    records::{self, RECORD, REPLAY, Record, Records},
    session::{PLAYING, Session},
    settings::Settings,
    store, text,
};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Export<'a> {
    fourfall_data: u32,
    #[serde(borrow)]
    items: Option<&'a RawValue>,
}

impl App {
    #[inline(never)]
    pub(crate) fn export(&mut self) {
        let mut items = Vec::new();
        for key in self.store.keys("") {
            if let Ok(Some(text)) = self.store.read(&key)
                && check(&key, &text).is_ok()
            {
                items.push(format!("[\"{key}\",{}]", text.trim_start_matches('\u{feff}')));
            }
        }
        let text =
            format!("{{\"fourfall_data\":{VERSION},\"items\":[\n{}\n]}}\n", items.join(",\n"));
        let name = format!("fourfall-data-{}.json", text::stamp(self.now));
        self.effects.push(Effect::SaveFile { name, text });
    }

    /// The file is checked whole before anything changes.
    pub(crate) fn import(&mut self, text: &str) -> Result<(), String> {
        let damaged = |error| format!("the file is cut short or damaged ({error})");
        let export: Export = serde_json::from_str(text).map_err(damaged)?;
        if export.fourfall_data > VERSION {
            return Err("the file was made by a newer Fourfall".into());
        }
        let items: Vec<(String, &RawValue)> =
            serde_json::from_str(export.items.map_or("", RawValue::get)).map_err(damaged)?;
        for (index, (key, item)) in items.iter().enumerate() {
            check(key, item.get())
                .map_err(|why| format!("item {} cannot be read, as {why}", index + 1))?;
        }

        // Summaries go in before replays, so that the best games are known if space runs short.
        let (mut games, mut settings) = (0, None);
        for replays in [false, true] {
            for (key, item) in items.iter().filter(|(key, _)| key.starts_with(REPLAY) == replays) {
                if key == Settings::KEY {
                    settings = store::parse::<Settings>(item.get()).ok();
                } else if self.store.read(key) == Ok(None) && !self.has_finished(key, item.get()) {
                    games += u64::from(key.starts_with(RECORD));
                    self.records.save_making_room(&mut self.store, key, item.get().into());
                }
            }
            self.records = Records::load(&mut self.store);
        }
        if let Some(settings) = &settings {
            self.change_settings(&|it| it.merge(settings.clone()));
        }
        let and_settings = if settings.is_some() { ", and settings" } else { "" };
        self.tell(format!("Imported {}{and_settings}.", text::count(games, "new game")));
        Ok(())
    }

    /// Whether this is a game in progress that has been played to its end since it was exported.
    fn has_finished(&self, key: &str, text: &str) -> bool {
        let is_recorded = |game: Session| {
            let (setup, time) = (game.setup(), game.run().game.time());
            let is_it =
                |it: &Record| (it.seed, it.mode.as_str()) == (setup.seed, setup.mode.word());
            !game.keeps_seed && self.records.all().iter().any(|it| is_it(it) && it.time >= time)
        };
        key.starts_with(PLAYING) && Session::parse(text).is_ok_and(is_recorded)
    }
}

/// Whether this is something that Fourfall saves. A key becomes a file's name, so it is held to
/// a few safe characters.
fn check(key: &str, text: &str) -> Result<(), String> {
    let is_safe =
        key.len() <= 64 && key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    match key.split_inclusive('-').next().filter(|_| is_safe) {
        Some(Settings::KEY) => store::parse::<Settings>(text).map(drop),
        Some(RECORD) => store::parse::<Record>(text).map(drop),
        Some(REPLAY) => records::parse_replay(text).map(drop),
        Some(REVIEW) => Summary::parse(text).map(drop),
        Some(PLAYING) => Session::parse(text).map(drop),
        _ => Err("its name is not one that Fourfall saves".into()),
    }
}
