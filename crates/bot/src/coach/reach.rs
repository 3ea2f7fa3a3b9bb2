//! What this player could do with a piece, as it falls. The coach advises nothing else.

use std::cell::OnceCell;

use fourfall_engine::{Block, Button, Kind, Route, Rules, Spin, Step, Well};

use super::{Skill, cells::Cells, skill::is_under_roof};
use crate::{Aim, Bitboard, Choice, Placement, Position, search::search_among};

/// Over a stack this low, a piece that takes so many µs over a row can be dropped anywhere.
const LOW: u32 = 12;
const SLOW_ROW: u32 = 300_000;
/// A kick down so many rows has to be learnt.
const DEEP_KICK: i8 = 2;

pub struct Reach<'a> {
    position: &'a Position,
    skill: Skill,
    drops_anywhere: bool,
    /// By kind. The engine is slow to find them, and often need not be asked.
    routes: [OnceCell<Vec<Route>>; 7],
}

impl<'a> Reach<'a> {
    pub fn new(position: &'a Position, skill: Skill) -> Self {
        let is_slow = |level| position.rules().microseconds_per_row(level) >= SLOW_ROW;
        let drops_anywhere =
            Bitboard(position.columns).height() <= LOW && position.falling.is_none_or(is_slow);
        Self { position, skill, drops_anywhere, routes: Default::default() }
    }

    pub fn has(&self, placement: Placement) -> bool {
        let is_drop = placement.spin == Spin::None
            && (Cells::of(placement) & Cells::holes(&Bitboard(self.position.columns))).is_empty();
        let leads_there = |route: &Route| {
            route.spin == placement.spin && route.piece.cells() == placement.cells()
        };
        let routes = &self.routes[placement.kind as usize];
        is_drop && self.drops_anywhere
            || routes.get_or_init(|| self.routes(placement.kind)).iter().any(leads_there)
    }

    /// From where the piece appears.
    fn routes(&self, kind: Kind) -> Vec<Route> {
        let (rules, well) = (self.position.rules(), self.position.well());
        let mut routes = self.all_routes(kind, &rules, &well).unwrap_or_default();
        routes.retain(|route| route.steps.array_windows().all(|&[a, b]| self.can(a, b, &well)));
        routes
    }

    fn all_routes(&self, kind: Kind, rules: &Rules, well: &Well) -> Option<Vec<Route>> {
        Some(match self.position.falling {
            Some(level) => Route::all_at(rules, level, well, kind, self.position.gap),
            None => Route::all(rules, well, rules.enter(kind, well)?),
        })
    }

    /// Anyone can slide a piece that has landed under a roof, or turn it where it lies. Nobody is
    /// asked to catch a gap in mid-air.
    fn can(&self, Step { piece: from, .. }: Step, step: Step, well: &Well) -> bool {
        let is_turn = matches!(step.button, Button::Cw | Button::Ccw | Button::Flip);
        match step.piece.kind() {
            _ if step.button.finesse_cost() == 0 || !is_under_roof(step.piece, well) => true,
            _ if well.landing(from) != from => false,
            _ if !is_turn => true,
            _ if step.button == Button::Flip => self.skill.twists,
            _ if from.bottom() - step.piece.bottom() < DEEP_KICK => true,
            Kind::T => self.skill.spins,
            _ => self.skill.twists,
        }
    }
}

impl Position {
    /// The best placement that a player of this skill can reach.
    pub(crate) fn hint(&self, aim: Aim, skill: Skill, nodes: u32) -> Option<Choice> {
        let reach = Reach::new(self, skill);
        let outlook = search_among(self, &aim.weights(), nodes, &|placement| reach.has(placement));
        outlook.placements.first().map(|&(best, hold)| Choice::of(best, hold))
    }

    /// It has lost its colours.
    pub(crate) fn well(&self) -> Well {
        let mut well = Well::EMPTY;
        for (x, column) in (0..).zip(self.columns) {
            (0..32)
                .for_each(|y| well.set((x, y), (column >> y & 1 == 1).then_some(Block::Garbage)));
        }
        well
    }
}
