//! What the bot cares about, and how much. The numbers are data, which the programs in
//! `examples` find.

use std::ops::Index;

use fourfall_engine::{Design, Goal, Kicks, Mode, RuleSet, Rules, Setup, Spins};
use serde::{Deserialize, Serialize};

/// What to play for. Each has a column of `weights.txt`, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Stay alive and score, under rules with no spins and one preview.
    Survive,
    /// Stay alive and score, under rules with spins and back-to-backs.
    Score,
    /// A clean, low stack.
    Sprint,
    /// Few pieces for each garbage row.
    Dig,
    /// Win at Versus.
    Attack,
    /// Stay alive and score quads, when pieces fall too fast to cross a high stack.
    Retro,
    /// The same, when they fall instantly and must be walked over it.
    Master,
    /// Clear a row with every piece, between walls.
    Combo,
}

/// Each has a row of `weights.txt`, in this order.
#[derive(Clone, Copy)]
pub enum Feature {
    Height,
    Above10,
    Above15,
    Holes,
    RowsWithHoles,
    Overhangs,
    Cover,
    RowChanges,
    ColumnChanges,
    Bumps,
    BumpsSquared,
    Pits,
    Climbs,
    WellDepth,
    WellAtEdge,
    WellByEdge,
    WellOnLeft,
    WellTooDeep,
    Slot0,
    Slot1,
    Slot2,
    Slot3,
    ChainKept,
    THeld,
    IHeld,
    ToUncover1,
    ToUncover2,
    ToUncover3,
    GapsToUncover,
    GarbageRow,
    Single,
    Double,
    Triple,
    Quad,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    Mini,
    RowSent,
    Combo,
    TWasted,
    Tuck,
    // The rest count only in fitted weights.
    Above6,
    PerilAbove5,
    PerilAbove14,
    Cells,
    Valley,
    Tuckable,
    Rim,
    RimHigh,
    RimEven,
    RimWait,
    QuadReady,
    SlotWait,
    TWait,
    IWait,
    OHeld,
    SOrZHeld,
    ComboKept,
    AnyHole,
    ToMend,
    RowsToMend,
    NarrowsToMend,
    GarbageLeft,
    ToUncover4,
    ToUncover5,
    RowsToUncover1,
    RowsToUncover2,
    Narrows1,
    Narrows3,
    HoledToUncover,
}

#[derive(Clone, Debug)]
pub struct Weights {
    pub aim: Aim,
    pub values: [i32; Feature::HoledToUncover as usize + 1],
    pub(crate) is_fitted: bool,
}

impl Aim {
    pub fn of(setup: &Setup) -> Self {
        let Design { goal, levels, garbage_every, walls, .. } = setup.design;
        match setup.mode {
            Mode::Sprint => Self::Sprint,
            Mode::Dig => Self::Dig,
            Mode::Versus => Self::Attack,
            Mode::Custom if walls => Self::Combo,
            Mode::Custom if garbage_every.is_some() || matches!(goal, Goal::Garbage(_)) => {
                Self::Dig
            }
            Mode::Custom if !levels && matches!(goal, Goal::Lines(_)) => Self::Sprint,
            _ => match setup.rule_set() {
                RuleSet::Retro => Self::Retro,
                RuleSet::Master => Self::Master,
                rules if rules.rules().scores_streaks() => Self::Score,
                _ => Self::Survive,
            },
        }
    }

    /// Whether spins, combos and perfect clears are worth building for.
    pub(crate) const fn counts_streaks(self) -> bool {
        matches!(self, Self::Score | Self::Attack)
    }

    /// What the coach judges by. They prize what a person can follow, such as a stack with no holes.
    pub fn weights(self) -> Weights {
        Weights::in_column(self as usize, self, false)
    }

    /// The strongest. Two aims have a fitted column as well, after all the others.
    pub fn best_weights(self) -> Weights {
        let after_the_others = Self::Combo as usize + 1;
        match self {
            Self::Dig => Weights::in_column(after_the_others, self, true),
            Self::Attack => Weights::in_column(after_the_others + 1, self, true),
            _ => self.weights(),
        }
    }
}

impl Weights {
    fn in_column(column: usize, aim: Aim, is_fitted: bool) -> Self {
        let rows = include_str!("weights.txt").lines().skip(1);
        let mut cells = rows.map(|row| row.split_whitespace().nth(2 + column)?.parse().ok());
        let values = std::array::from_fn(|_| cells.next().flatten().expect("weights.txt is whole"));
        Self { aim, values, is_fitted }
    }

    /// What it costs to seal one cell in under a flat stack. Between walls, where holes are part
    /// of the game, it is what one clear is worth.
    pub fn hole(&self) -> u32 {
        use Feature::*;
        let features = [Holes, RowsWithHoles, Cover, ColumnChanges, RowChanges, RowChanges];
        let hole: i32 = features.iter().map(|&feature| self[feature]).sum();
        if self.aim == Aim::Combo { self[Single] } else { hole }.unsigned_abs().max(1)
    }

    /// Without what counts for nothing under these rules, or unless pieces fall fast.
    pub(crate) fn under(&self, rules: &Rules, is_hurried: bool) -> Self {
        use Feature::*;
        let own = rules.as_changes();
        let spins_into_slots = own.spins != Some(Spins::None)
            && matches!(own.kicks, Some(Kicks::Srs | Kicks::SrsPlus));
        let needs: [(bool, &[Feature]); 3] = [
            (spins_into_slots, &[Slot0, Slot1, Slot2, Slot3, THeld, TWait, TWasted]),
            (rules.has_hold(), &[THeld, IHeld]),
            (is_hurried, &[Climbs, WellOnLeft, WellTooDeep]),
        ];
        let mut weights = self.clone();
        for (_, features) in needs.into_iter().filter(|&(is_met, _)| !is_met) {
            features.iter().for_each(|&feature| weights.values[feature as usize] = 0);
        }
        weights
    }
}

impl Index<Feature> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &i32 {
        &self.values[feature as usize]
    }
}
