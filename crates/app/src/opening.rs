//! Text from outside: a file, a paste, or the page's address.

use fourfall_engine::{Mode, Replay};

use crate::{App, coach::Task, fumen, screens::Screen};

/// The largest file that is opened. A replay's own limit is lower.
pub const MOST_FILE_BYTES: usize = 128 << 20;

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
}
