//! The custom games that the player has saved. Each is an item of its own, and is read again before
//! it is changed, so that two copies of Fourfall do not undo each other's work.

use super::{
    Problem, Profile,
    saved::{Item, v2},
};
use crate::custom::CustomGame;

#[derive(Clone, Debug)]
pub struct Shelved {
    pub id: String,
    pub game: CustomGame,
    /// When it last changed, in ms since 1970.
    pub date: i64,
}

pub const MOST_SHELVED: usize = 50;

/// What came of the custom games in an import.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shelving {
    pub added: usize,
    pub without_room: usize,
}

impl Profile {
    /// The first that was made comes first.
    pub fn shelf(&self) -> &[Shelved] {
        &self.shelf
    }

    pub fn shelved(&self, id: &str) -> Option<&CustomGame> {
        self.shelf.iter().find(|own| own.id == id).map(|own| &own.game)
    }

    /// False if it is new and there is no room.
    pub fn shelve(&mut self, new: &Shelved) -> bool {
        self.reload_shelf();
        let has_room = self.shelved(&new.id).is_some() || self.shelf.len() < MOST_SHELVED;
        if has_room {
            let text = v2::Custom { link: new.game.to_link(), date: new.date }.to_text();
            if let Err(cause) = self.desk.write(&v2::Custom::key(&new.id), text) {
                self.desk.problems.report(Problem::SettingsNotSaved(cause));
            }
            self.reload_shelf();
        }
        has_room
    }

    pub fn unshelve(&mut self, id: &str) {
        self.desk.remove(&v2::Custom::key(id));
        self.reload_shelf();
    }

    /// It is the one that the mode Custom then stands for.
    pub fn choose_custom(&mut self, game: &CustomGame) {
        self.save("", &v2::Chosen { link: game.to_link() });
        self.settings.custom = game.clone();
    }

    pub fn reload_shelf(&mut self) {
        let keys = self.desk.keys(v2::Custom::PREFIX);
        let load = |key: &String| {
            let id = &key[v2::Custom::PREFIX.len()..];
            self.desk.load(key, |text| (id, v2::Custom::from_text(text)?).try_into())
        };
        self.shelf = keys.iter().filter_map(load).collect();
    }

    pub(super) fn chosen_custom(&mut self) -> CustomGame {
        let chosen = self.desk.load(&v2::Chosen::key(""), v2::Chosen::from_text);
        chosen.and_then(|chosen| CustomGame::from_link(&chosen.link)).unwrap_or_default()
    }

    /// Takes in each game of an import, unless it is here already, or has changed here since.
    pub(super) fn shelve_imported(&mut self, games: &[Shelved]) -> Shelving {
        self.reload_shelf();
        let mut shelving = Shelving::default();
        for new in games {
            match self.shelf.iter().find(|own| own.id == new.id).map(|own| own.date) {
                Some(date) if date < new.date => _ = self.shelve(new),
                Some(_) => {}
                None if self.shelf.iter().any(|own| own.game == new.game) => {}
                None if self.shelve(new) => shelving.added += 1,
                None => shelving.without_room += 1,
            }
        }
        shelving
    }
}
