//! What the bot cares about, and how much. The numbers are data, which `examples/tune.rs` finds.

use std::ops::Index;

use fourfall_engine::{Mode, RuleSet, Setup};
use serde::{Deserialize, Serialize};

/// What to play for. Each has a column of `weights.txt`, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Stay alive and score, under rules with no spins and one preview.
    Survive,
    /// Stay alive and score, under Modern rules.
    Score,
    /// A clean, low stack.
    Sprint,
    /// Few pieces for each garbage row.
    Dig,
    /// Win at Versus.
    Attack,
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
    WellDepth,
    WellAtEdge,
    WellByEdge,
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
}

#[derive(Clone, Debug)]
pub struct Weights {
    pub aim: Aim,
    pub values: [i32; Feature::Tuck as usize + 1],
}

impl Aim {
    pub fn of(setup: &Setup) -> Self {
        match setup.mode {
            Mode::Sprint => Self::Sprint,
            Mode::Dig => Self::Dig,
            Mode::Versus => Self::Attack,
            _ if setup.rule_set() == RuleSet::Modern => Self::Score,
            _ => Self::Survive,
        }
    }

    pub fn weights(self) -> Weights {
        let rows = include_str!("weights.txt").lines().skip(1);
        let mut column =
            rows.map(|row| row.split_whitespace().nth(2 + self as usize)?.parse().ok());
        Weights {
            aim: self,
            values: std::array::from_fn(|_| column.next().flatten().expect("weights.txt is whole")),
        }
    }

    pub(crate) const fn spins(self) -> bool {
        matches!(self, Self::Score | Self::Attack)
    }
}

impl Index<Feature> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &i32 {
        &self.values[feature as usize]
    }
}
