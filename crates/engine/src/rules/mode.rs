//! The modes: which rules each plays by, how its level rises and how it ends.

use super::Levels;
use crate::{Design, Ms, RuleSet, Setup};

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Classic rules, until lost.
    Classic,
    /// Easy Spin rules, until lost.
    EasySpin,
    /// 150 lines, faster every 10.
    Marathon,
    /// 40 lines, or from version 2 any number, against the clock.
    Sprint,
    /// Two minutes, for score.
    Ultra,
    /// Clear the garbage, against the clock.
    Dig,
    /// No falling and no end.
    Zen,
    /// Clears send garbage to the other side.
    Versus,
    /// No falling and no end, under any rules.
    Practice,
    /// Retro rules, until lost.
    Retro,
    /// Master rules, to level 999.
    Master,
    /// Any rules, on the terms of a [`Design`].
    Custom,
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing in this well: play goes on until it is lost.
    Survive,
    /// Clearing so many rows.
    Lines(u32),
    /// Lasting so long.
    Time(Ms),
    /// Clearing so many garbage rows.
    Garbage(u32),
    /// Nothing, and nothing loses it: a lost well is emptied.
    Endless,
    /// Reaching this level.
    Level(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub rules: RuleSet,
    pub goal: Goal,
    pub lines_per_level: Option<u32>,
    pub falling: bool,
    /// Upward kicks can keep a piece aloft for ever, which an opponent should not have to sit out.
    pub longest_in_play: Option<Ms>,
    /// Version 1 pays again for rows that a piece drops through after it is kicked up.
    pub pays_rows_again: bool,
    /// Whether a long game speeds up, and its attacks grow.
    pub margin: bool,
    pub garbage_every: Option<u16>,
    pub walls: bool,
}

impl Mode {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::EasySpin,
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Dig,
        Self::Zen,
        Self::Versus,
        Self::Practice,
        Self::Retro,
        Self::Master,
        Self::Custom,
    ];

    /// Its name in a replay, a link or a command.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::EasySpin => "easy-spin",
            Self::Marathon => "marathon",
            Self::Sprint => "sprint",
            Self::Ultra => "ultra",
            Self::Dig => "dig",
            Self::Zen => "zen",
            Self::Versus => "versus",
            Self::Practice => "practice",
            Self::Retro => "retro",
            Self::Master => "master",
            Self::Custom => "custom",
        }
    }

    /// The mode with this name, in any letter case and with any spaces around it.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.word().eq_ignore_ascii_case(word.trim()))
    }

    /// The rules that it is always played by, or `None` if they are the setup's to choose.
    pub const fn rule_set(self) -> Option<RuleSet> {
        match self {
            Self::Classic => Some(RuleSet::Classic),
            Self::EasySpin => Some(RuleSet::EasySpin),
            Self::Retro => Some(RuleSet::Retro),
            Self::Master => Some(RuleSet::Master),
            _ => None,
        }
    }

    /// The first version of the replay format that has it.
    pub(crate) const fn since(self) -> u8 {
        match self {
            Self::Retro | Self::Master | Self::Custom => 2,
            _ => 1,
        }
    }
}

impl Terms {
    pub fn of(setup: &Setup) -> Self {
        let own = Self::of_mode(setup);
        match setup.imported_in_force() {
            Some(_) => Self { falling: false, margin: false, garbage_every: None, ..own },
            None => own,
        }
    }

    fn of_mode(setup: &Setup) -> Self {
        let is_first_version = setup.version() == 1;
        let plain = Self {
            rules: setup.rule_set(),
            goal: Goal::Survive,
            lines_per_level: None,
            falling: true,
            longest_in_play: None,
            pays_rows_again: is_first_version,
            margin: false,
            garbage_every: None,
            walls: false,
        };
        let brisk = Self { longest_in_play: (!is_first_version).then_some(30_000), ..plain };
        match setup.mode {
            Mode::Classic => Self { lines_per_level: Some(20), ..plain },
            Mode::EasySpin => plain,
            Mode::Marathon => Self { goal: Goal::Lines(150), lines_per_level: Some(10), ..brisk },
            Mode::Sprint if is_first_version => Self { goal: Goal::Lines(40), ..brisk },
            Mode::Sprint => Self { goal: Goal::Lines(setup.goal), ..brisk },
            Mode::Ultra => Self { goal: Goal::Time(120_000), ..brisk },
            Mode::Dig => Self { goal: Goal::Garbage(setup.goal), ..brisk },
            Mode::Zen | Mode::Practice => Self { goal: Goal::Endless, falling: false, ..plain },
            Mode::Versus => {
                Self { longest_in_play: Some(20_000), margin: !is_first_version, ..plain }
            }
            Mode::Retro => Self { lines_per_level: Some(10), ..plain },
            Mode::Master => {
                Self { goal: Goal::Level(Levels::MASTERS_LAST), lines_per_level: Some(1), ..plain }
            }
            Mode::Custom => brisk.designed(&setup.design),
        }
    }

    fn designed(self, design: &Design) -> Self {
        Self {
            goal: match design.goal {
                Goal::Lines(_) | Goal::Time(_) | Goal::Garbage(_) => design.goal,
                Goal::Survive | Goal::Endless | Goal::Level(_) => Goal::Survive,
            },
            lines_per_level: design.levels.then_some(10),
            falling: design.falling,
            longest_in_play: self.longest_in_play.filter(|_| design.falling),
            garbage_every: design.garbage_every.map(|ms| ms.max(*Design::GARBAGE_EVERY.start())),
            walls: design.walls,
            ..self
        }
    }
}
