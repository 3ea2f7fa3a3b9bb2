//! A custom game: all that a player designs, and nothing that differs from one play to the next.

mod ready;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use fourfall_engine::{Changes, Design, Mode, Replay, RuleSet, Setup};

pub use self::ready::READY_MADE;
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct CustomGame {
    /// The rule set that it is like.
    pub rules: RuleSet,
    pub changes: Changes,
    /// The first, as a [`Setup`] counts it.
    pub level: u8,
    pub design: Design,
}

impl Default for CustomGame {
    fn default() -> Self {
        Self::of(&Setup::version_2(Mode::Custom, 0))
    }
}

impl CustomGame {
    pub fn of(setup: &Setup) -> Self {
        let &Setup { rules, changes, level, .. } = setup;
        Self { rules, changes, level, design: setup.design.clone() }
    }

    /// The one that a replay stands for, if it is of a custom game and has no play or position.
    pub fn in_replay(replay: &Replay) -> Option<Self> {
        let game = Self::of(&replay.setup);
        let mut bare = game.setup(replay.setup.seed);
        bare.handling = replay.setup.handling;
        (Replay::new(bare) == *replay).then_some(game)
    }

    pub fn setup(&self, seed: u32) -> Setup {
        let mut setup = Setup::version_2(Mode::Custom, seed).under(self.rules);
        (setup.changes, setup.level, setup.design) =
            (self.changes, self.level, self.design.clone());
        setup
    }

    /// It is shared and saved as the link of a game that has not begun.
    pub fn to_link(&self) -> String {
        Replay::new(self.setup(0)).to_link()
    }

    pub fn from_link(link: &str) -> Option<Self> {
        Self::in_replay(&Replay::read(link).ok()?)
    }

    pub fn name(&self) -> String {
        shown_name(&self.design.name)
    }

    /// What its rule set has, for each thing that can be changed.
    pub fn usual(&self) -> Changes {
        self.rules.rules().as_changes()
    }

    /// Without the changes that only say what its rule set has anyway.
    pub fn real_changes(&self) -> Changes {
        let (mut changes, usual) = (self.changes, self.usual());
        macro_rules! keep_if_unusual {
            ($($field:ident)*) => {$(changes.$field.take_if(|own| Some(*own) == usual.$field);)*};
        }
        keep_if_unusual!(dealing previews hold kicks spins attack fall rest wait clear_wait);
        changes
    }

    /// The same for the same rules, whatever their name. Records are kept under it, so it is of a
    /// link, whose form never changes.
    pub fn checksum(&self) -> u32 {
        let mut rules = Self { changes: self.real_changes(), ..self.clone() };
        rules.design.name.clear();
        Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(rules.to_link().as_bytes())
    }
}

/// A custom game need not have been given one.
pub fn shown_name(name: &str) -> String {
    if name.is_empty() { words::custom_unnamed() } else { name.into() }
}
