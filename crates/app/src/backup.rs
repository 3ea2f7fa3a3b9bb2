//! Text from outside: a replay, the page's address, or all of a player's data in one file.

use fourfall_engine::{Mode, Replay};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    App, Effect,
    coach::{REVIEW, Summary, Task},
    fumen,
    records::{self, RECORD, REPLAY, Record, Records},
    screens::Screen,
    session::{PLAYING, Session},
    settings::Settings,
    store, text,
};

/// The largest file that is opened. A replay's own limit is lower.
pub const MOST_FILE_BYTES: usize = 128 << 20;

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Export<'a> {
    fourfall_data: u32,
    #[serde(borrow)]
    items: Option<&'a RawValue>,
}

impl App {
    #[inline(never)]
    pub(crate) fn open(&mut self, text: &str) {
        let text = text.trim_start_matches('\u{feff}');
        let outcome = if text.contains("\"fourfall_data\"") {
            self.import(text).map_err(|why| format!("Nothing was imported: {why}."))
        } else if text.contains("115@") && !text.trim_start().starts_with('{') {
            let opened = fumen::read(text).map(|pages| self.go_to(Screen::Fumen(pages, 0)));
            opened.map_err(|why| format!("That fumen cannot be opened: {why}."))
        } else {
            // A game of Practice that has not begun is a position to play, not one to watch.
            let opened = Replay::read(text).map(|replay| match replay.setup.mode {
                Mode::Practice if replay.inputs.is_empty() => {
                    self.practise(replay.setup, Task::Free)
                }
                _ => self.watch(replay),
            });
            opened
                .map(|()| self.notice = None)
                .map_err(|why| format!("That replay cannot be opened: {why}."))
        };
        if let Err(problem) = outcome {
            self.tell(problem);
        }
    }

    /// `#r=…` opens a replay, and `#mode=sprint&seed=7` the menu with that game chosen.
    pub(crate) fn follow(&mut self, address: &str) {
        if address.starts_with("#r=") {
            return self.open(address);
        }
        let field = |name: &str| {
            let mut fields = address.trim_start_matches('#').split('&');
            fields.find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
        };
        let (mode, seed) = (field("mode").map(Mode::from_word), field("seed").map(str::parse));
        match (mode, seed.transpose()) {
            (None, Ok(None)) => {}
            (Some(None), _) => {
                self.tell("The link names a mode that Fourfall does not have.".into())
            }
            (_, Err(_)) => {
                self.tell("The link's seed must be a whole number from 0 to 4294967295.".into())
            }
            (mode, Ok(seed)) => {
                self.pause();
                self.choose(mode.flatten().unwrap_or(self.settings.mode()));
                self.chosen_seed = seed;
                self.go_straight_to(Screen::Menu);
            }
        }
    }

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
    fn import(&mut self, text: &str) -> Result<(), String> {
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
