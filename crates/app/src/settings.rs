//! The player's choices. Each is a number, and only those that were changed are saved.

use fourfall_engine::{Handling, Mode, RuleSet};
use serde::{Deserialize, Serialize};

use crate::{
    Preferences,
    bindings::Bindings,
    palette::THEMES,
    round,
    store::{self, Loaded, Store},
    versus::STRONGEST,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    FirstLevel,
    Daily,
    DigGoal,
    Opponent,
    FirstTo,
    Difficulty,
    Das,
    Arr,
    SoftDas,
    SoftArr,
    DasCancel,
    Dcd,
    DropGuard,
    HandlingEverywhere,
    Countdown,
    Ghost,
    Grid,
    Calm,
    Theme,
    Patterns,
    Captions,
    Sound,
    Volume,
    Tune,
    Gestures,
    LeftHanded,
}

pub struct Spec {
    /// Its name in saved settings.
    name: &'static str,
    pub label: &'static str,
    pub values: Values,
    default: u32,
}

#[derive(Clone, Copy)]
pub enum Values {
    Switch,
    /// Saved by position, so a list may only ever grow at its end.
    Named(&'static [&'static str]),
    Level,
    /// Ms, with a slider that goes as far as this.
    Time(u32),
    Percent,
}

pub const DIG_GOALS: [u32; 3] = [10, 18, 100];

impl Setting {
    pub const HANDLING: [Self; 8] = [
        Self::Das,
        Self::Arr,
        Self::SoftDas,
        Self::SoftArr,
        Self::Dcd,
        Self::DropGuard,
        Self::DasCancel,
        Self::HandlingEverywhere,
    ];

    pub fn spec(self) -> Spec {
        use Values::{Level, Named, Percent, Switch, Time};
        let modern = RuleSet::Modern.rules().handling();
        let (name, label, values, default) = match self {
            Self::FirstLevel => ("first_level", "First level", Level, 1),
            Self::Daily => ("daily", "Pieces", Named(&["New pieces", "Daily race"]), 0),
            Self::DigGoal => ("dig_goal", "Rows", Named(&["10 rows", "18 rows", "100 rows"]), 0),
            Self::Opponent => ("opponent", "Opponent", Named(&[""; STRONGEST as usize + 1]), 0),
            Self::FirstTo => (
                "first_to",
                "First to",
                Named(&["1 win", "2 wins", "3 wins", "4 wins", "5 wins"]),
                1,
            ),
            Self::Difficulty => ("difficulty", "Difficulty", Named(&["Easy", "Medium", "Hard"]), 0),
            Self::Das => ("das", "DAS", Time(400), modern.das),
            Self::Arr => ("arr", "ARR", Time(100), modern.arr),
            Self::SoftDas => ("soft_das", "Soft drop DAS", Time(400), modern.soft_das),
            Self::SoftArr => ("soft_arr", "Soft drop ARR", Time(100), modern.soft_arr),
            Self::DasCancel => ("das_cancel", "DAS cancel", Switch, 0),
            Self::Dcd => ("dcd", "DCD", Time(200), 0),
            Self::DropGuard => ("drop_guard", "Drop guard", Time(200), 0),
            Self::HandlingEverywhere => {
                ("handling_everywhere", "Use in Classic and Easy Spin", Switch, 0)
            }
            Self::Countdown => ("countdown", "Countdown", Named(&["None", "1 s", "2 s", "3 s"]), 1),
            Self::Ghost => ("ghost", "Ghost", Switch, 1),
            Self::Grid => ("grid", "Grid", Switch, 1),
            Self::Calm => ("reduced_motion", "Reduced motion", Switch, 0),
            Self::Theme => ("theme", "Theme", Named(&["Dark", "Light", "High contrast"]), 0),
            Self::Patterns => ("patterns", "Patterns on the pieces", Switch, 0),
            Self::Captions => ("captions", "Moves in words", Switch, 0),
            Self::Sound => ("sound", "Sound", Switch, 1),
            Self::Volume => ("volume", "Effects volume", Percent, 60),
            Self::Tune => ("tune", "Tune volume", Percent, 0),
            Self::Gestures => ("gestures", "Touch controls", Named(&["Buttons", "Gestures"]), 0),
            Self::LeftHanded => ("left_handed", "Left-handed buttons", Switch, 0),
        };
        Spec { name, label, values, default: default.into() }
    }

    /// Lists go round, and numbers stop at their ends.
    pub fn stepped(self, value: u32, step: i32) -> u32 {
        let values = self.spec().values;
        match values {
            Values::Time(_) => value.saturating_add_signed(step),
            Values::Percent => value.saturating_add_signed(5 * step),
            _ => {
                let (least, most) = values.range();
                least + round((value - least) as usize, step, (most - least + 1) as usize) as u32
            }
        }
    }
}

impl Values {
    fn range(self) -> (u32, u32) {
        match self {
            Self::Switch => (0, 1),
            Self::Named(names) => (0, names.len() as u32 - 1),
            Self::Level => (1, 20),
            Self::Time(_) => (0, Handling::LONGEST.into()),
            Self::Percent => (0, 100),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Settings {
    /// The word for the mode last chosen.
    mode: Option<String>,
    /// Names that this version does not know are kept as they are.
    values: Vec<(String, u32)>,
    pub keys: Bindings,
}

impl Settings {
    pub const KEY: &str = "settings";

    pub fn load(store: &mut Store) -> Self {
        match store.load(Self::KEY, store::parse) {
            Loaded::Found(settings) => settings,
            Loaded::Missing | Loaded::Unreadable => Self::default(),
        }
    }

    pub fn to_saved(&self) -> String {
        store::spell(self)
    }

    pub fn get(&self, setting: Setting) -> u32 {
        let Spec { name, values, default, .. } = setting.spec();
        let (least, most) = values.range();
        self.values.iter().find(|it| it.0 == name).map_or(default, |it| it.1.max(least).min(most))
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub fn set(&mut self, setting: Setting, value: u32) {
        let Spec { name, values, .. } = setting.spec();
        self.put(name.into(), value.min(values.range().1));
    }

    pub fn mode(&self) -> Mode {
        self.mode.as_deref().and_then(Mode::from_word).unwrap_or(Mode::Classic)
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = Some(mode.word().into());
    }

    /// Classic and Easy Spin keep their own timing unless the player asks otherwise.
    pub fn handling(&self, rules: RuleSet) -> Handling {
        let mut handling = rules.rules().handling();
        if rules == RuleSet::Modern || self.is_on(Setting::HandlingEverywhere) {
            handling.das = self.get(Setting::Das) as u16;
            handling.arr = self.get(Setting::Arr) as u16;
            handling.soft_das = self.get(Setting::SoftDas) as u16;
            handling.soft_arr = self.get(Setting::SoftArr) as u16;
            handling.das_cancel = self.is_on(Setting::DasCancel);
            handling.dcd = self.get(Setting::Dcd) as u16;
            handling.drop_guard = self.get(Setting::DropGuard) as u16;
        }
        handling
    }

    pub fn reset_handling(&mut self) {
        self.values.retain(|(name, _)| Setting::HANDLING.iter().all(|it| it.spec().name != name));
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            palette: &THEMES[self.get(Setting::Theme) as usize],
            patterns: self.is_on(Setting::Patterns),
            captions: self.is_on(Setting::Captions),
            grid: self.is_on(Setting::Grid),
            gestures: self.is_on(Setting::Gestures),
            left_handed: self.is_on(Setting::LeftHanded),
        }
    }

    /// What `other` changed is changed here too, and the rest is left alone.
    pub fn merge(&mut self, other: Self) {
        for (name, value) in other.values {
            self.put(name, value);
        }
        self.keys.merge(other.keys);
    }

    fn put(&mut self, name: String, value: u32) {
        self.values.retain(|(other, _)| *other != name);
        self.values.push((name, value));
    }
}
