//! Writing everything out.

use serde_json::value::RawValue;

use super::{File, VERSION};
use crate::profile::{archive::Archive, contents::FOR_THE_ARCHIVE};

pub struct Export {
    items: Vec<(String, Box<RawValue>)>,
    bytes: usize,
    /// The kinds of item that are still to be read, and the last key read of the first.
    kinds: &'static [&'static str],
    after: Option<String>,
    /// How many files it has given.
    pub parts: u32,
    pub items_read: usize,
}

const SLICE: usize = 200;
/// A file is closed at this size, so that with one more item it can still be opened.
const FULL: usize = 96 << 20;

impl Export {
    pub fn new(from_the_desk: impl Iterator<Item = (String, String)>) -> Self {
        let (items, kinds) = (Vec::new(), &FOR_THE_ARCHIVE);
        let mut export = Self { items, bytes: 0, kinds, after: None, parts: 0, items_read: 0 };
        from_the_desk.for_each(|(key, text)| export.add(key, &text));
        export
    }

    pub const fn is_done(&self) -> bool {
        self.kinds.is_empty()
    }

    pub async fn take_slice(&mut self, archive: &Archive) {
        let Some(kind) = self.kinds.first() else { return };
        let entries = archive.range(kind, self.after.take(), SLICE).await;
        if entries.is_empty() {
            self.kinds = &self.kinds[1..];
        }
        for (key, text) in entries {
            self.after = Some(key.clone());
            self.add(key, &text);
            if self.bytes >= FULL {
                break;
            }
        }
    }

    /// The text of a file, once one is full or there is no more.
    pub fn take_file(&mut self) -> Option<String> {
        (self.bytes >= FULL || self.is_done()).then(|| {
            let file = File { fourfall_data: VERSION, items: std::mem::take(&mut self.items) };
            (self.bytes, self.parts) = (0, self.parts + 1);
            serde_json::to_string(&file).expect("saved items are plain data")
        })
    }

    fn add(&mut self, key: String, text: &str) {
        if let Ok(item) = RawValue::from_string(text.trim_start_matches('\u{feff}').into()) {
            self.bytes += key.len() + text.len();
            self.items_read += 1;
            self.items.push((key, item));
        }
    }
}
