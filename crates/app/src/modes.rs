//! What each mode shows, records and offers. Its rules are the engine's.

pub mod custom;

use fourfall_engine::{Mode, RuleSet, Setup};

use crate::{
    settings::{
        AnySetting, Setting, Settings,
        table::{
            DIG_GOAL, DIG_GOALS, FIRST_LEVEL, FIRST_TO, MASTER_LEVEL, OPPONENT, PRACTICE_RULES,
            RETRO_LEVEL, RULES,
        },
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
    /// The option that chooses its rule set, if it has none of its own. Its row comes last.
    pub rules: Option<&'static Setting<RuleSet>>,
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
    /// Under the large one, where a short queue leaves room.
    pub under_lead: &'static [Readout],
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
    /// Then the level, and then the time.
    Grade,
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
    /// The time, and whether a round has gone on into margin time.
    TimeAndMargin,
    /// Against the best game, at each 10 lines.
    Pace,
    /// Of the lines, those cleared four at once.
    QuadShare,
    /// Pieces since the last I.
    Drought,
    Grade,
    /// The points that it takes.
    NextGrade,
    /// The level, out of the hundred that it is climbing to.
    Section,
}

/// What each mode below has, unless it says otherwise.
const CLASSIC: ModeSpec = ModeSpec {
    mode: Mode::Classic,
    name: words::mode_classic,
    phrase: words::mode_classic_phrase,
    sentence: words::mode_classic_sentence,
    options: &[],
    apply_options: |_, _| {},
    rules: None,
    has_daily_race: false,
    family: Family::Solo,
    counts_down: false,
    restarts_at_once: false,
    measure: Measure::Score,
    goals: &[],
    lead: Readout::Score,
    readouts: &[Readout::Level, Readout::Lines, Readout::Time],
    under_lead: &[],
    instructions: None,
};

const MODERN: ModeSpec = ModeSpec { rules: Some(&RULES), ..CLASSIC };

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
        ..MODERN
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
        ..MODERN
    },
    ModeSpec {
        mode: Mode::Ultra,
        name: words::mode_ultra,
        phrase: words::mode_ultra_phrase,
        sentence: words::mode_ultra_sentence,
        counts_down: true,
        restarts_at_once: true,
        readouts: &[Readout::Lines, Readout::ExactTime],
        ..MODERN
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
        ..MODERN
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
        ..MODERN
    },
    ModeSpec {
        mode: Mode::Retro,
        name: words::mode_retro,
        phrase: words::mode_retro_phrase,
        sentence: words::mode_retro_sentence,
        options: &[&RETRO_LEVEL],
        apply_options: |settings, setup| setup.level = settings.get(&RETRO_LEVEL),
        counts_down: true,
        under_lead: &[Readout::QuadShare, Readout::Drought],
        ..CLASSIC
    },
    ModeSpec {
        mode: Mode::Master,
        name: words::mode_master,
        phrase: words::mode_master_phrase,
        sentence: words::mode_master_sentence,
        options: &[&MASTER_LEVEL],
        apply_options: |settings, setup| setup.level = settings.get(&MASTER_LEVEL),
        counts_down: true,
        measure: Measure::Grade,
        lead: Readout::Grade,
        readouts: &[Readout::Section, Readout::Time],
        under_lead: &[Readout::Score, Readout::NextGrade],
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
        readouts: &[Readout::TimeAndMargin],
        ..MODERN
    },
    ModeSpec {
        mode: Mode::Practice,
        name: words::mode_practice,
        phrase: words::mode_practice_phrase,
        sentence: words::mode_practice_sentence,
        rules: Some(&PRACTICE_RULES),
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
    /// In the order of their rows.
    pub fn each_option(&self) -> impl Iterator<Item = AnySetting> + use<> {
        self.options.iter().copied().chain(self.rules.map(|rules| rules as AnySetting))
    }

    /// A game of it, with the player's options and handling.
    pub fn setup(&self, settings: &Settings, seed: u32) -> Setup {
        self.with_options(Setup::version_2(self.mode, seed), settings)
    }

    fn with_options(&self, mut setup: Setup, settings: &Settings) -> Setup {
        if let Some(rules) = self.rules {
            setup = setup.under(settings.get(rules));
        }
        (self.apply_options)(settings, &mut setup);
        setup.handling = settings.handling(&setup);
        setup
    }

    /// Its seed is the number of the day and it takes no options, so everyone has the same game.
    pub fn daily_race(&self, now: Now) -> Setup {
        Setup::version_2(self.mode, now.day())
    }

    /// Whether the menu of its version could have made this setup, with some handling.
    pub fn offers(&self, setup: &Setup) -> bool {
        let plain = if setup.version() == 1 { Setup::new } else { Setup::version_2 };
        let makes_it = |settings: &Settings| {
            let mut offered = self.with_options(plain(self.mode, setup.seed), settings);
            offered.handling = setup.handling;
            offered == *setup
        };
        Settings::default()
            .with_custom_of(setup)
            .each_choice_of(self.each_option())
            .iter()
            .any(makes_it)
    }

    /// Whether such a game goes in the records. A grade is earned from level 0.
    pub fn records(&self, setup: &Setup) -> bool {
        self.family != Family::Practice && (self.measure != Measure::Grade || setup.level == 0)
    }

    /// The rule set that the player chose, unless it is the usual one.
    pub fn chosen_rules(&self, rules: RuleSet) -> Option<RuleSet> {
        (self.rules.is_some() && rules != RuleSet::Modern).then_some(rules)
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
