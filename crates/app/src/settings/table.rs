//! Every setting, and the group of the Settings screen that shows it.

use fourfall_bot::LEVELS;
use fourfall_engine::{Handling, Ms, RuleSet};

use super::{
    Settings,
    handling::{INSTANT_FACTOR, Units},
    setting::{AnySetting, Setting, percent, switch, time},
};
use crate::{
    input::Device,
    view::{
        Motion, Preferences, Skin,
        palette::{Palette, THEMES},
    },
    words::{self, Language, Words, format},
};

pub struct Group {
    pub heading: Words,
    pub settings: &'static [AnySetting],
    pub is_for: fn(Device) -> bool,
}

pub const GROUPS: &[Group] = &[
    Group {
        heading: words::group_play,
        settings: &[&COUNTDOWN, &GHOST, &HOLE_WARNING],
        is_for: |_| true,
    },
    Group {
        heading: words::group_look,
        settings: &[&THEME, &SKIN, &PATTERNS, &GRID, &EFFECTS, &REDUCED_MOTION],
        is_for: |_| true,
    },
    Group {
        heading: words::group_screen_reader,
        settings: &[&CAPTIONS],
        is_for: |device| device.terminal,
    },
    Group {
        heading: words::group_sound,
        settings: &[&SOUND, &VOLUME, &MUSIC],
        is_for: |device| !device.terminal,
    },
    Group {
        heading: words::group_touch,
        settings: &[&GESTURES, &LEFT_HANDED],
        is_for: |device| !device.terminal,
    },
];

/// Those that the front ends obey.
pub fn preferences(settings: &Settings) -> Preferences {
    Preferences {
        language: words::spoken(),
        palette: settings.get(&THEME),
        skin: settings.get(&SKIN),
        patterns: settings.get(&PATTERNS),
        captions: settings.get(&CAPTIONS),
        grid: settings.get(&GRID),
        is_audible: settings.volume(&VOLUME) + settings.volume(&MUSIC) > 0,
        gestures: settings.get(&GESTURES),
        left_handed: settings.get(&LEFT_HANDED),
    }
}

/// These have a screen of their own.
pub const HANDLING: &[AnySetting] =
    &[&DAS, &ARR, &SOFT_DAS, &SOFT_ARR, &DCD, &DROP_GUARD, &DAS_CANCEL, &HANDLING_EVERYWHERE];

/// `None` is the system's.
pub static LANGUAGE: Setting<Option<Language>> = Setting::list(
    "language",
    words::setting_language,
    1 + Language::ALL.len(),
    |number| number.checked_sub(1).map(|index| Language::ALL[index as usize]),
    |language| {
        language
            .map_or_else(|| words::language_of_system(words::spoken().name), |it| it.name.into())
    },
)
.noted(words::setting_language_note);

pub static COUNTDOWN: Setting<Ms> = Setting::list(
    "countdown",
    words::setting_countdown,
    4,
    |seconds| 1000 * seconds as Ms,
    |ms| words::countdown_seconds(ms / 1000),
)
.by_default(1)
.noted(words::setting_countdown_note);
pub static GHOST: Setting<bool> = switch("ghost", words::setting_ghost, true);
pub static HOLE_WARNING: Setting<bool> = switch("hole_warning", words::setting_hole_warning, false)
    .noted(words::setting_hole_warning_note);

static THEME: Setting<&Palette> = Setting::list(
    "theme",
    words::setting_theme,
    THEMES.len(),
    |index| &THEMES[index as usize],
    |palette| words::theme_name(palette.name),
);
static SKIN: Setting<Skin> = Setting::list(
    "skin",
    words::setting_skin,
    Skin::ALL.len(),
    |index| Skin::ALL[index as usize],
    |skin| words::skin_name(skin.name()),
);
pub static EFFECTS: Setting<Motion> = Setting::list(
    "effects",
    words::setting_effects,
    3,
    |index| [Motion::Still, Motion::Gentle, Motion::Full][index as usize],
    |motion| match motion {
        Motion::Still => words::effects_none(),
        Motion::Gentle => words::effects_gentle(),
        Motion::Full => words::effects_full(),
    },
)
.by_default(2)
.noted(words::setting_effects_note);
static PATTERNS: Setting<bool> = switch("patterns", words::setting_patterns, false);
static GRID: Setting<bool> = switch("grid", words::setting_grid, true);
pub static REDUCED_MOTION: Setting<bool> =
    switch("reduced_motion", words::setting_reduced_motion, false);
static CAPTIONS: Setting<bool> =
    switch("captions", words::setting_captions, false).noted(words::setting_captions_note);

pub static SOUND: Setting<bool> = switch("sound", words::setting_sound, true);
pub static VOLUME: Setting<u32> = percent("volume", words::setting_volume, 60);
pub static MUSIC: Setting<u32> = percent("tune", words::setting_tune, 0);

pub static GESTURES: Setting<bool> = Setting::list(
    "gestures",
    words::setting_gestures,
    2,
    |index| index == 1,
    |gestures| if gestures { words::touch_gestures() } else { words::touch_buttons() },
)
.noted(words::setting_gestures_note);
static LEFT_HANDED: Setting<bool> = switch("left_handed", words::setting_left_handed, false);

pub(super) const MODERN: Handling = RuleSet::Modern.rules().handling();

pub static UNITS: Setting<Units> = Setting::list(
    "handling_units",
    words::setting_units,
    3,
    |index| [Units::Fourfall, Units::Tetrio, Units::Jstris][index as usize],
    |units| match units {
        Units::Fourfall => "Fourfall".into(),
        Units::Tetrio => "TETR.IO".into(),
        Units::Jstris => "Jstris".into(),
    },
)
.noted(words::setting_units_note);
/// TETR.IO's soft drop factor as it was last given. Games go by the ms that it was turned into.
pub static SDF: Setting<u32> = Setting::list(
    "sdf",
    words::setting_sdf,
    INSTANT_FACTOR as usize + 1,
    |factor| factor,
    |factor| if factor == INSTANT_FACTOR { "∞".into() } else { format!("{factor}X") },
)
.noted(words::setting_sdf_note);

pub static DAS: Setting<u16> =
    time("das", words::setting_das, MODERN.das, 400).noted(words::setting_das_note);
pub static ARR: Setting<u16> =
    time("arr", words::setting_arr, MODERN.arr, 100).noted(words::setting_arr_note);
pub static SOFT_DAS: Setting<u16> = time("soft_das", words::setting_soft_das, MODERN.soft_das, 400)
    .noted(words::setting_soft_das_note);
pub static SOFT_ARR: Setting<u16> = time("soft_arr", words::setting_soft_arr, MODERN.soft_arr, 100)
    .noted(words::setting_soft_arr_note);
pub static DCD: Setting<u16> =
    time("dcd", words::setting_dcd, 0, 200).noted(words::setting_dcd_note);
pub static DROP_GUARD: Setting<u16> =
    time("drop_guard", words::setting_drop_guard, 0, 200).noted(words::setting_drop_guard_note);
pub static DAS_CANCEL: Setting<bool> =
    switch("das_cancel", words::setting_das_cancel, false).noted(words::setting_das_cancel_note);
pub static HANDLING_EVERYWHERE: Setting<bool> =
    switch("handling_everywhere", words::setting_handling_everywhere, false);

// The rest are options of a mode, of the drills or of rooms, and are shown there.

/// It holds only on a server where this device has a player.
pub static RANKED: Setting<bool> = switch("ranked", words::setting_ranked, false);
pub static PHRASES: Setting<bool> = switch("phrases", words::setting_phrases, true);

/// It is one choice for all the Modern modes.
pub static RULES: Setting<RuleSet> = rules("rules", 2);
pub static PRACTICE_RULES: Setting<RuleSet> = rules("practice_rules", RULE_SETS.len());

const RULE_SETS: [RuleSet; 6] = [
    RuleSet::Modern,
    RuleSet::League,
    RuleSet::Classic,
    RuleSet::EasySpin,
    RuleSet::Retro,
    RuleSet::Master,
];

/// A choice among the first `count` rule sets.
const fn rules(name: &'static str, count: usize) -> Setting<RuleSet> {
    Setting::list(
        name,
        words::setting_rules,
        count,
        |index| RULE_SETS[index as usize],
        format::rules,
    )
}

pub static RETRO_LEVEL: Setting<u8> = Setting::list(
    "retro_level",
    words::setting_first_level,
    20,
    |level| level as u8,
    words::level_number,
);

/// In hundreds.
pub static MASTER_LEVEL: Setting<u8> = Setting::list(
    "master_level",
    words::setting_first_level,
    10,
    |hundreds| hundreds as u8,
    |hundreds| words::level_number(100 * u32::from(hundreds)),
)
.noted(words::setting_master_level_note);

pub static FIRST_LEVEL: Setting<u8> = Setting::list(
    "first_level",
    words::setting_first_level,
    20,
    |level| level as u8,
    words::level_number,
)
.counted_from_one();

pub const DIG_GOALS: [u32; 3] = [10, 18, 100];
pub static DIG_GOAL: Setting<u32> = Setting::list(
    "dig_goal",
    words::setting_dig_goal,
    DIG_GOALS.len(),
    |index| DIG_GOALS[index as usize],
    words::row_count,
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    /// With its level, from 1.
    Bot(u8),
    /// At the same keyboard.
    Person,
}

pub const STRONGEST: u8 = LEVELS.len() as u8;

pub static OPPONENT: Setting<Opponent> = Setting::list(
    "opponent",
    words::setting_opponent,
    LEVELS.len() + 1,
    |index| match index as u8 + 1 {
        level @ ..=STRONGEST => Opponent::Bot(level),
        _ => Opponent::Person,
    },
    Opponent::label,
);

impl Opponent {
    pub fn label(self) -> String {
        match self {
            Self::Bot(level) => words::level_number(level),
            Self::Person => words::two_people(),
        }
    }
}

pub static FIRST_TO: Setting<u8> = Setting::list(
    "first_to",
    words::setting_first_to,
    5,
    |index| index as u8 + 1,
    words::win_count,
)
.by_default(1);

pub static MIRRORED: Setting<bool> = switch("mirrored", words::setting_mirrored, false);
pub static OUTLINES: Setting<bool> = switch("outlines", words::setting_outlines, true);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub static DIFFICULTY: Setting<Difficulty> = Setting::list(
    "difficulty",
    words::setting_difficulty,
    3,
    |index| [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][index as usize],
    |difficulty| match difficulty {
        Difficulty::Easy => words::easy(),
        Difficulty::Medium => words::medium(),
        Difficulty::Hard => words::hard(),
    },
);
