//! What each mode shows, records and offers. Its rules are the engine's.

pub mod custom;

use fourfall_engine::{Mode, Setup};

use crate::{
    settings::{
        AnySetting, Settings,
        table::{DIG_GOAL, DIG_GOALS, FIRST_LEVEL, FIRST_TO, OPPONENT},
    },
    time::Now,
    words::{self, Words},
};

pub struct ModeSpec {
    pub mode: Mode,
    pub name: Words,
    /// Its goal: in a few words for home and the lists, and in a sentence for its own screen.
    pub phrase: Words,
    pub sentence: Words,
    /// Each is a row of its own screen.
    pub options: &'static [AnySetting],
    pub apply_options: fn(&Settings, &mut Setup),
    /// Whether home has a door to it on the day's seed.
    pub has_daily_race: bool,
    pub family: Family,
    pub counts_down: bool,
    /// Whether its games are short, and so are given up with no question.
    pub restarts_at_once: bool,
    pub measure: Measure,
    /// Each has a table of records. With none, the mode has one table.
    pub goals: &'static [u32],
    /// The large figure to the right of the well, and those to the left.
    pub lead: Readout,
    pub readouts: &'static [Readout],
    /// Beside the well, for the whole game.
    pub instructions: Option<Words>,
}

/// It also says which of home's doors a mode is behind: Versus, Learn for Practice, or else Solo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Solo,
    /// Against an opponent, in rounds.
    Versus,
    /// Nothing falls, and only the player ends it.
    Endless,
    /// The same, with undo and the coach, and with no records.
    Practice,
}

/// What a mode's games are ranked by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Score,
    /// To reach the goal.
    Time,
    Lines,
    /// The time until the game was lost.
    Survival,
    /// The longest.
    Combo,
    /// Of the bot that was beaten.
    BotLevel,
}

/// A figure beside the well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readout {
    Score,
    Level,
    /// The same, in a custom game whose level rises.
    RisingLevel,
    /// Or garbage rows, if those are the goal.
    Lines,
    Pieces,
    Attack,
    Combo,
    LongestCombo,
    Time,
    /// To the ms.
    ExactTime,
    /// Against the best game, at each 10 lines.
    Pace,
}

/// What each mode below has, unless it says otherwise.
const CLASSIC: ModeSpec = ModeSpec {
    mode: Mode::Classic,
    name: words::mode_classic,
    phrase: words::mode_classic_phrase,
    sentence: words::mode_classic_sentence,
    options: &[],
    apply_options: |_, _| {},
    has_daily_race: false,
    family: Family::Solo,
    counts_down: false,
    restarts_at_once: false,
    measure: Measure::Score,
    goals: &[],
    lead: Readout::Score,
    readouts: &[Readout::Level, Readout::Lines, Readout::Time],
    instructions: None,
};

/// In the order that they are listed.
pub const MODES: &[ModeSpec] = &[
    CLASSIC,
    ModeSpec {
        mode: Mode::EasySpin,
        name: words::mode_easy_spin,
        phrase: words::mode_easy_spin_phrase,
        sentence: words::mode_easy_spin_sentence,
        readouts: &[Readout::Lines, Readout::Time],
        instructions: Some(words::mode_easy_spin_instructions),
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Marathon,
        name: words::mode_marathon,
        phrase: words::mode_marathon_phrase,
        sentence: words::mode_marathon_sentence,
        options: &[&FIRST_LEVEL],
        apply_options: |settings, setup| setup.level = settings.get(&FIRST_LEVEL),
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Sprint,
        name: words::mode_sprint,
        phrase: words::mode_sprint_phrase,
        sentence: words::mode_sprint_sentence,
        has_daily_race: true,
        counts_down: true,
        restarts_at_once: true,
        measure: Measure::Time,
        lead: Readout::ExactTime,
        readouts: &[Readout::Pieces, Readout::Lines, Readout::Pace],
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Ultra,
        name: words::mode_ultra,
        phrase: words::mode_ultra_phrase,
        sentence: words::mode_ultra_sentence,
        counts_down: true,
        restarts_at_once: true,
        readouts: &[Readout::Lines, Readout::ExactTime],
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Dig,
        name: words::mode_dig,
        phrase: words::mode_dig_phrase,
        sentence: words::mode_dig_sentence,
        options: &[&DIG_GOAL],
        apply_options: |settings, setup| setup.goal = settings.get(&DIG_GOAL),
        counts_down: true,
        restarts_at_once: true,
        measure: Measure::Time,
        goals: &DIG_GOALS,
        lead: Readout::ExactTime,
        readouts: &[Readout::Pieces, Readout::Lines],
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Zen,
        name: words::mode_zen,
        phrase: words::mode_zen_phrase,
        sentence: words::mode_zen_sentence,
        family: Family::Endless,
        measure: Measure::Lines,
        lead: Readout::Lines,
        readouts: &[Readout::Pieces, Readout::Time],
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Retro,
        name: words::mode_retro,
        phrase: words::mode_retro_phrase,
        sentence: words::mode_retro_sentence,
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Master,
        name: words::mode_master,
        phrase: words::mode_master_phrase,
        sentence: words::mode_master_sentence,
        ..CLASSIC
    },
    custom::FOR_SCORE,
    ModeSpec {
        mode: Mode::Versus,
        name: words::mode_versus,
        phrase: words::mode_versus_phrase,
        sentence: words::mode_versus_sentence,
        options: &[&OPPONENT, &FIRST_TO],
        family: Family::Versus,
        counts_down: true,
        measure: Measure::BotLevel,
        lead: Readout::Attack,
        readouts: &[Readout::Time],
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Practice,
        name: words::mode_practice,
        phrase: words::mode_practice_phrase,
        sentence: words::mode_practice_sentence,
        family: Family::Practice,
        lead: Readout::Lines,
        readouts: &[Readout::Pieces, Readout::Time],
        ..CLASSIC
    },
];

pub fn of(mode: Mode) -> &'static ModeSpec {
    MODES.iter().find(|spec| spec.mode == mode).expect("every mode is in the table")
}

/// What a custom game shows and records depends on its design.
pub fn of_setup(setup: &Setup) -> &'static ModeSpec {
    if setup.mode == Mode::Custom { custom::spec(&setup.design) } else { of(setup.mode) }
}

impl ModeSpec {
    /// A game of it, with the player's options and handling.
    pub fn setup(&self, settings: &Settings, seed: u32) -> Setup {
        let mut setup = Setup::new(self.mode, seed);
        (self.apply_options)(settings, &mut setup);
        setup.handling = settings.handling(setup.rule_set());
        setup
    }

    /// Its seed is the number of the day and it takes no options, so everyone has the same game.
    pub fn daily_race(&self, now: Now) -> Setup {
        Setup::new(self.mode, now.day())
    }

    /// Whether the menu could have made this setup, with some handling, and its games are recorded.
    pub fn offers(&self, setup: &Setup) -> bool {
        let with = |settings: &Settings| {
            let mut offered = self.setup(settings, setup.seed);
            offered.handling = setup.handling;
            offered == *setup
        };
        let mut choices = self.options.iter().flat_map(|&option| Settings::each_choice_of(option));
        self.family != Family::Practice
            && (with(&Settings::default().with_custom_of(setup))
                || choices.any(|choice| with(&choice)))
    }

    /// Whether its clock changes with every frame.
    pub fn shows_ms(&self) -> bool {
        self.lead == Readout::ExactTime || self.readouts.contains(&Readout::ExactTime)
    }
}

#[test]
fn every_mode_of_the_engine_is_in_the_table_once() {
    for &mode in Mode::ALL {
        assert_eq!(MODES.iter().filter(|spec| spec.mode == mode).count(), 1, "{mode:?}");
    }
}
