//! What the coach says of one piece, as plain data.

use fourfall_engine::Cell;
use serde::{Deserialize, Serialize};

use crate::{Choice, Good};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Verdict {
    /// How much worse the placement was than the advice, in hundredths of a hole.
    pub cost: u32,
    /// A costly piece has one, even if no plain reason makes it a mistake.
    pub better: Option<Choice>,
    pub mistake: Option<Mistake>,
    pub good: Option<Good>,
    /// It was part of a set-up that paid off, or was sound.
    pub is_planned: bool,
    /// After it there was no way to live. If it cost nothing, there was none before it either.
    pub tops_out: bool,
    /// It was the last piece of a game that was lost.
    pub ends_in_loss: bool,
    /// Of the stack before it, with the meter.
    pub height: u32,
    /// The rows that it cleared.
    pub rows: u32,
}

impl Verdict {
    /// What it costs to seal one cell in.
    pub const HOLE: u32 = 100;
    /// A piece that costs less may be no more than style, or the search's own noise.
    pub const COSTLY: u32 = 3 * Self::HOLE / 4;
    /// What it costs to top out. Nothing else costs as much.
    pub const MOST: u32 = 10 * Self::HOLE;

    /// Nothing could have saved the game by then.
    pub const fn is_too_late(&self) -> bool {
        self.tops_out && self.cost == 0
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    pub better: Choice,
    pub reason: Reason,
    /// What the reason is about, where they are in the well before the piece.
    pub cells: Vec<Cell>,
    /// It was one column or one turn from the better placement.
    pub is_slip: bool,
    /// It left no way to live.
    pub is_fatal: bool,
    /// How the bot would go on after the better placement, with the pieces that could be seen.
    pub line: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    ToppedOut,
    /// It is in the way of the pieces that are to appear.
    BlockedEntry,
    /// The better placement ends the run.
    MissedFinish,
    /// In so many pieces.
    MissedPerfectClear(u32),
    /// Of so many rows.
    MissedSpin(u32),
    /// A T-spin of so many rows was ready, and is no longer.
    SpoiltSlot(u32),
    MissedQuad,
    CoveredWell,
    /// The better placement goes in under an overhang.
    MissedTuck,
    SealedOverhang,
    /// So many more than the better placement.
    LeftHoles(u32),
    CoveredGarbage,
    /// It added to what lies on the next hole to dig out.
    BuriedHole,
    /// The better placement clears what lies on a hole.
    MissedDig,
    /// Of so many rows, with the stack high.
    MissedClear(u32),
    NeedsIs(u32),
    /// By so many rows more than the better placement.
    StackedHigher(u32),
    RoughStack,
    /// Only between walls, where the combo is the game.
    BrokeCombo,
}

/// A [`Reason`] without its number, for counting mistakes of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReasonKind {
    ToppedOut,
    BlockedEntry,
    MissedFinish,
    MissedPerfectClear,
    MissedSpin,
    SpoiltSlot,
    MissedQuad,
    CoveredWell,
    MissedTuck,
    SealedOverhang,
    LeftHoles,
    CoveredGarbage,
    BuriedHole,
    MissedDig,
    MissedClear,
    NeedsIs,
    StackedHigher,
    RoughStack,
    BrokeCombo,
}

/// The part of the game that a mistake is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Principle {
    Holes,
    Flat,
    Quads,
    Spins,
    Digging,
    Survival,
    Finishing,
    Combos,
}

impl Reason {
    pub const fn kind(self) -> ReasonKind {
        match self {
            Self::ToppedOut => ReasonKind::ToppedOut,
            Self::BlockedEntry => ReasonKind::BlockedEntry,
            Self::MissedFinish => ReasonKind::MissedFinish,
            Self::MissedPerfectClear(_) => ReasonKind::MissedPerfectClear,
            Self::MissedSpin(_) => ReasonKind::MissedSpin,
            Self::SpoiltSlot(_) => ReasonKind::SpoiltSlot,
            Self::MissedQuad => ReasonKind::MissedQuad,
            Self::CoveredWell => ReasonKind::CoveredWell,
            Self::MissedTuck => ReasonKind::MissedTuck,
            Self::SealedOverhang => ReasonKind::SealedOverhang,
            Self::LeftHoles(_) => ReasonKind::LeftHoles,
            Self::CoveredGarbage => ReasonKind::CoveredGarbage,
            Self::BuriedHole => ReasonKind::BuriedHole,
            Self::MissedDig => ReasonKind::MissedDig,
            Self::MissedClear(_) => ReasonKind::MissedClear,
            Self::NeedsIs(_) => ReasonKind::NeedsIs,
            Self::StackedHigher(_) => ReasonKind::StackedHigher,
            Self::RoughStack => ReasonKind::RoughStack,
            Self::BrokeCombo => ReasonKind::BrokeCombo,
        }
    }
}

impl ReasonKind {
    pub const fn principle(self) -> Principle {
        match self {
            Self::LeftHoles | Self::MissedTuck | Self::SealedOverhang => Principle::Holes,
            Self::NeedsIs | Self::StackedHigher | Self::RoughStack => Principle::Flat,
            Self::MissedQuad | Self::CoveredWell => Principle::Quads,
            Self::MissedSpin | Self::SpoiltSlot => Principle::Spins,
            Self::CoveredGarbage | Self::BuriedHole | Self::MissedDig => Principle::Digging,
            Self::ToppedOut | Self::BlockedEntry | Self::MissedClear => Principle::Survival,
            Self::MissedFinish | Self::MissedPerfectClear => Principle::Finishing,
            Self::BrokeCombo => Principle::Combos,
        }
    }
}
