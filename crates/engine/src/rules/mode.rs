//! The modes: which rules each plays by, how its level rises and how it ends.

use crate::{Ms, RuleSet};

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
    /// 40 lines, against the clock.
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
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub rules: RuleSet,
    pub goal: Goal,
    pub lines_per_level: Option<u32>,
    pub falling: bool,
    /// Upward kicks can keep a piece aloft for ever, which an opponent should not have to sit out.
    pub longest_in_play: Option<Ms>,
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
        }
    }

    /// The mode with this name, in any letter case and with any spaces around it.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.word().eq_ignore_ascii_case(word.trim()))
    }

    /// `garbage_goal` is for Dig alone, and `practised` for Practice alone.
    pub(crate) const fn terms(self, garbage_goal: u32, practised: RuleSet) -> Terms {
        let plain = Terms {
            rules: RuleSet::Modern,
            goal: Goal::Survive,
            lines_per_level: None,
            falling: true,
            longest_in_play: None,
        };
        match self {
            Self::Classic => Terms { rules: RuleSet::Classic, lines_per_level: Some(20), ..plain },
            Self::EasySpin => Terms { rules: RuleSet::EasySpin, ..plain },
            Self::Marathon => Terms { goal: Goal::Lines(150), lines_per_level: Some(10), ..plain },
            Self::Sprint => Terms { goal: Goal::Lines(40), ..plain },
            Self::Ultra => Terms { goal: Goal::Time(120_000), ..plain },
            Self::Dig => Terms { goal: Goal::Garbage(garbage_goal), ..plain },
            Self::Zen => Terms { goal: Goal::Endless, falling: false, ..plain },
            Self::Versus => Terms { longest_in_play: Some(20_000), ..plain },
            Self::Practice => {
                Terms { rules: practised, goal: Goal::Endless, falling: false, ..plain }
            }
        }
    }
}
