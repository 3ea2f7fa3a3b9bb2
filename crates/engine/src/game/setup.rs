//! How a game begins.

use alloc::vec::Vec;

use crate::{Attack, Kind, Mode, RuleSet, Streak, Well, rules::Terms};

/// Everything that decides a game, apart from its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The mode.
    pub mode: Mode,
    /// What the pieces and Dig's holes come from.
    pub seed: u32,
    /// The first level, 1 to 20.
    pub level: u8,
    /// Key timing, fixed for the whole game.
    pub handling: Handling,
    /// The well at the start. No row is full.
    pub board: Well,
    /// Pieces dealt before the seed's own.
    pub queue: Vec<Kind>,
    /// A piece already held.
    pub hold: Option<Kind>,
    /// Dig only: the garbage rows to clear.
    pub goal: u32,
    /// Practice only: the rules to play by.
    pub rules: RuleSet,
    /// For a game that begins in the middle of another: how many of the seed's pieces are gone.
    pub dealt: u32,
    /// For a game that begins in the middle of another: its combo and back-to-back.
    pub streak: Streak,
    /// Versus only: the attacks that arrive, in time order.
    pub garbage: Vec<Attack>,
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
}

impl Setup {
    /// The mode as it comes: an empty well, level 1, and its rule set's handling.
    pub fn new(mode: Mode, seed: u32) -> Self {
        let (goal, rules) = (10, RuleSet::Modern);
        Self {
            mode,
            seed,
            level: 1,
            handling: mode.terms(goal, rules).rules.rules().handling(),
            board: Well::EMPTY,
            queue: Vec::new(),
            hold: None,
            goal,
            rules,
            dealt: 0,
            streak: Streak::default(),
            garbage: Vec::new(),
        }
    }

    /// The rules that the game is played by.
    pub const fn rule_set(&self) -> RuleSet {
        self.terms().rules
    }

    pub(crate) const fn terms(&self) -> Terms {
        self.mode.terms(self.goal, self.rules)
    }
}

impl Handling {
    /// The most that any of its times can be.
    pub const LONGEST: u16 = 1000;

    pub(crate) const fn repeating(das: u16, arr: u16, soft_das: u16, soft_arr: u16) -> Self {
        Self { das, arr, soft_das, soft_arr, das_cancel: false, dcd: 0, drop_guard: 0 }
    }
}
