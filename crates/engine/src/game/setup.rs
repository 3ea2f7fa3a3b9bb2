//! How a game begins.

use alloc::vec::Vec;

use crate::{Attack, Changes, Design, Imported, Kind, Mode, RuleSet, Streak, Well};

/// Everything that decides a game, apart from its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The version that was asked for. A mode or rule set that it lacks raises it.
    pub(crate) version: u8,
    /// The mode.
    pub mode: Mode,
    /// What the pieces and Dig's holes come from.
    pub seed: u32,
    /// The first level, within the rules' [`first_levels`](crate::Rules::first_levels): 1 to 20,
    /// or for Retro 0 to 19. For Master it counts hundreds.
    pub level: u8,
    /// Key timing, fixed for the whole game.
    pub handling: Handling,
    /// The well at the start. No row is full.
    pub board: Well,
    /// Pieces dealt before the seed's own.
    pub queue: Vec<Kind>,
    /// A piece already held.
    pub hold: Option<Kind>,
    /// Dig's garbage rows to clear, and from version 2 Sprint's lines.
    pub goal: u32,
    /// The rules to play by, in Practice and from version 2 in any mode with
    /// [none of its own](Mode::rule_set).
    pub rules: RuleSet,
    /// From version 2, in those same modes: what differs from `rules`.
    pub changes: Changes,
    /// Custom only: its goal and hazards.
    pub design: Design,
    /// For a game that begins in the middle of another: how many of the seed's pieces are gone.
    pub dealt: u32,
    /// For a game that begins in the middle of another: its combo and back-to-back.
    pub streak: Streak,
    /// The same, from version 2: its back-to-backs in a row.
    pub chain: u32,
    /// In Versus, and from version 2 in Practice: the attacks that arrive, in time order.
    pub garbage: Vec<Attack>,
    /// From version 2: for a game that was played in another program, what happened there.
    pub imported: Option<Imported>,
}

/// How held keys repeat. Times are whole ms, from 0 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// The delay before left or right repeats.
    pub das: u16,
    /// The time between their repeats. At 0 the piece goes as far as it can.
    pub arr: u16,
    /// The delay before soft drop repeats.
    pub soft_das: u16,
    /// The time between its repeats. At 0 the piece goes as far as it can.
    pub soft_arr: u16,
    /// When the later of left and right is released, the other charges anew.
    pub das_cancel: bool,
    /// A charged sideways key pauses this long after a piece appears or turns.
    pub dcd: u16,
    /// Hard drop is ignored this long after any lock.
    pub drop_guard: u16,
    /// From version 2: a hold and the last turn pressed in a wait act as the piece appears.
    pub buffer: bool,
}

impl Setup {
    /// The mode as it comes: an empty well, and its rule set's first level and handling. It is of
    /// the oldest [version](Self::version) that has the mode.
    pub fn new(mode: Mode, seed: u32) -> Self {
        Self::of_version(mode.since(), mode, seed)
    }

    /// The same, of version 2.
    pub fn version_2(mode: Mode, seed: u32) -> Self {
        Self::of_version(2, mode, seed)
    }

    pub(crate) fn of_version(version: u8, mode: Mode, seed: u32) -> Self {
        let rules = mode.rule_set().unwrap_or(RuleSet::Modern).rules();
        Self {
            version,
            mode,
            seed,
            level: *rules.first_levels().start(),
            handling: rules.handling(),
            board: Well::EMPTY,
            queue: Vec::new(),
            hold: None,
            goal: if mode == Mode::Sprint && version > 1 { 40 } else { 10 },
            rules: RuleSet::Modern,
            changes: Changes::default(),
            design: Design::default(),
            dealt: 0,
            streak: Streak::default(),
            chain: 0,
            garbage: Vec::new(),
            imported: None,
        }
    }

    /// The same setup under other `rules`, with their first level and handling.
    #[must_use]
    pub fn under(mut self, rules: RuleSet) -> Self {
        self.rules = rules;
        let rules = self.rule_set().rules();
        let (version, level) = (self.version(), *rules.first_levels().start());
        Self { version, level, handling: rules.handling(), ..self }
    }

    /// The version of the rules and of the replay format. A version never changes how it plays.
    pub const fn version(&self) -> u8 {
        let is_practice = matches!(self.mode, Mode::Practice);
        let needed = if is_practice { self.rules.since() } else { self.mode.since() };
        if needed > self.version { needed } else { self.version }
    }

    /// The rule set that the game is played by, but for any [`changes`](Self::changes).
    pub const fn rule_set(&self) -> RuleSet {
        match self.mode.rule_set() {
            Some(own) => own,
            None if self.chooses_rules() => self.rules,
            None => RuleSet::Modern,
        }
    }

    /// The level that the game starts at, as it is shown.
    pub const fn first_level(&self) -> u32 {
        self.rule_set().rules().levels.first(self.level)
    }

    /// Whether `rules` counts, in this mode and version.
    pub(crate) const fn chooses_rules(&self) -> bool {
        self.mode.rule_set().is_none()
            && (self.version() > 1 || matches!(self.mode, Mode::Practice))
    }

    /// Without what its version or its mode does not have.
    pub(crate) fn changes_in_force(&self) -> Changes {
        let counts = self.version() > 1 && self.chooses_rules();
        if counts { self.changes } else { Changes::default() }
    }

    pub(crate) fn imported_in_force(&self) -> Option<&Imported> {
        self.imported.as_ref().filter(|_| self.version() > 1)
    }

    /// Without what its version does not have.
    pub(crate) const fn handling_in_force(&self) -> Handling {
        Handling { buffer: self.handling.buffer && self.version() > 1, ..self.handling }
    }
}

impl Handling {
    /// The most that any of its times can be.
    pub const LONGEST: u16 = 1000;

    pub(crate) const fn repeating(das: u16, arr: u16, soft_das: u16, soft_arr: u16) -> Self {
        Self {
            das,
            arr,
            soft_das,
            soft_arr,
            das_cancel: false,
            dcd: 0,
            drop_guard: 0,
            buffer: false,
        }
    }
}
