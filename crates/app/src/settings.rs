//! The player's choices. `table.rs` lists them.

pub mod handling;
mod setting;
pub mod table;

use std::collections::BTreeMap;

use fourfall_engine::{Handling, Mode, RuleSet, Setup};

pub use self::{
    setting::{AnySetting, Setting, Widget},
    table::Opponent,
};
use crate::{custom::CustomGame, input::Bindings};

/// Only what the player has changed.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub last_mode: Option<Mode>,
    /// The one that the mode Custom stands for: the last that was played.
    pub custom: CustomGame,
    /// By their saved names. Those that this version does not know are kept as they are.
    pub numbers: BTreeMap<String, u32>,
    pub keys: Bindings,
    /// The same, for the keys of commands that it does not know.
    pub unknown_keys: Vec<(String, Vec<String>)>,
}

impl Settings {
    /// These settings, with each way that the `options` can be set.
    pub fn each_choice_of(self, options: impl Iterator<Item = AnySetting>) -> Vec<Self> {
        let vary = |settings: Self, option: AnySetting| {
            option.spec().numbers().map(move |number| {
                let mut choice = settings.clone();
                choice.set_number(option, number);
                choice
            })
        };
        options.fold(vec![self], |choices, option| {
            choices.into_iter().flat_map(|settings| vary(settings, option)).collect()
        })
    }

    /// The same, but for which game Custom stands for.
    pub fn with_custom_of(&self, setup: &Setup) -> Self {
        Self { custom: CustomGame::of(setup), ..self.clone() }
    }

    pub fn get<T>(&self, setting: &'static Setting<T>) -> T {
        setting.value(self.number(setting))
    }

    pub fn set<T: PartialEq>(&mut self, setting: &'static Setting<T>, value: T) {
        if let Some(number) = setting.number_of(&value) {
            self.set_number(setting, number);
        }
    }

    /// The setting's place on its slider or in its list, which is how it is saved.
    pub fn number(&self, setting: AnySetting) -> u32 {
        let spec = setting.spec();
        self.numbers.get(spec.name).map_or(spec.default, |&number| spec.within_range(number))
    }

    pub fn set_number(&mut self, setting: AnySetting, number: u32) {
        let spec = setting.spec();
        self.numbers.insert(spec.name.into(), spec.within_range(number));
    }

    pub fn step(&mut self, setting: AnySetting, step: i32) {
        self.set_number(setting, setting.spec().stepped(self.number(setting), step));
    }

    pub fn reset(&mut self, settings: &[AnySetting]) {
        for setting in settings {
            self.numbers.remove(setting.spec().name);
        }
    }

    /// What `other` changed is changed here too, and the rest is left alone.
    pub fn merge(&mut self, other: Self) {
        self.numbers.extend(other.numbers);
        for (command, keys) in other.keys.changes() {
            self.keys.set(*command, keys.clone());
        }
    }

    /// The one chosen on the menu.
    pub fn mode(&self) -> Mode {
        self.last_mode.unwrap_or(Mode::Classic)
    }

    /// Classic and Easy Spin keep their own timing unless the player asks otherwise, and Retro and
    /// Master always do.
    pub fn handling(&self, setup: &Setup) -> Handling {
        let rules = setup.rule_set().rules();
        let is_modern = matches!(setup.rule_set(), RuleSet::Modern | RuleSet::League);
        let mut handling = rules.handling();
        if !rules.has_fixed_handling() && (is_modern || self.get(&table::HANDLING_EVERYWHERE)) {
            handling.buffer = setup.version() > 1;
            handling.das = self.get(&table::DAS);
            handling.arr = self.get(&table::ARR);
            handling.soft_das = self.get(&table::SOFT_DAS);
            handling.soft_arr = self.get(&table::SOFT_ARR);
            handling.das_cancel = self.get(&table::DAS_CANCEL);
            handling.dcd = self.get(&table::DCD);
            handling.drop_guard = self.get(&table::DROP_GUARD);
        }
        handling
    }

    /// Of the sounds or the music. It is 0 while the sound is off.
    pub fn volume(&self, of: &'static Setting<u32>) -> u32 {
        if self.get(&table::SOUND) { self.get(of) } else { 0 }
    }
}
