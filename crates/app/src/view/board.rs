//! A well, and what stands beside it.

use std::ops::RangeInclusive;

use fourfall_engine::{Cell, Game, Kind, RuleSet, Well};

use super::{Scene, Shot, Tone};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub scene: Scene,
    pub has_hold: bool,
    pub hold: Option<Kind>,
    pub can_hold: bool,
    pub next: Vec<Kind>,
    /// The rules by which those pieces will appear.
    pub rules: RuleSet,
    /// How to play, for a mode that says so, or the keys of a hint.
    pub instructions: String,
    pub callout: Vec<(String, Tone)>,
    pub banner: Option<Banner>,
    pub shots: Vec<Shot>,
    /// With two boards, the first figure's label is whose this is.
    pub left: Vec<Figure>,
    pub right: Vec<Figure>,
}

/// Large words across the well.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub title: String,
    pub note: String,
    pub tone: Tone,
    /// The game is over, so it may cover the stack.
    pub is_final: bool,
}

impl Banner {
    /// Where its title stands.
    pub const ROWS: RangeInclusive<i8> = 10..=13;

    pub(super) fn covers((_, y): Cell) -> bool {
        Self::ROWS.contains(&y)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: String,
    pub value: String,
    /// Smaller, straight after the value: ` / 40`.
    pub suffix: String,
    pub size: Size,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// What the mode is played for.
    Lead,
    Normal,
    Small,
}

impl Board {
    /// With nothing beside the well.
    pub(crate) const fn bare(scene: Scene) -> Self {
        Self {
            scene,
            has_hold: false,
            hold: None,
            can_hold: false,
            next: Vec::new(),
            rules: RuleSet::Modern,
            instructions: String::new(),
            callout: Vec::new(),
            banner: None,
            shots: Vec::new(),
            left: Vec::new(),
            right: Vec::new(),
        }
    }

    /// With a game's held piece and queue.
    pub(crate) fn of(game: &Game, scene: Scene) -> Self {
        Self {
            has_hold: game.rules_in_force().has_hold(),
            hold: game.hold(),
            can_hold: game.can_hold(),
            next: game.next().collect(),
            rules: game.rule_set(),
            ..Self::bare(scene)
        }
    }

    /// A held or coming piece, the way up that it will appear. Its cells count from (0, 0).
    pub fn shape(&self, kind: Kind) -> [Cell; 4] {
        let Some(piece) = self.rules.rules().enter(kind, &Well::EMPTY) else { return kind.shape() };
        piece.moved((-piece.left(), -piece.bottom())).cells()
    }
}

impl Figure {
    pub(crate) const fn new(size: Size, label: String, value: String) -> Self {
        Self { label, value, suffix: String::new(), size, tone: Tone::Plain }
    }
}
