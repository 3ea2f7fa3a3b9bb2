//! What a person could do with a piece, as it falls. The coach advises nothing else.

use fourfall_engine::{Block, Ms, Route, Well};

use crate::{Placement, Position, Weights, search::search_among};

/// The time between a quick player's keys.
pub const HUMAN_GAP: Ms = 80;

impl Position {
    /// The best placement that the engine finds a way to, and whether it holds first.
    pub(crate) fn best_in_reach(&self, weights: &Weights, nodes: u32) -> Option<(Placement, bool)> {
        let routes = self.routes();
        let is_in_reach = |placement: Placement| {
            let cells = placement.cells();
            routes.iter().any(|route| route.spin == placement.spin && route.piece.cells() == cells)
        };
        search_among(self, weights, nodes, &is_in_reach).placements.first().copied()
    }

    /// Those of the piece in play and of the one from hold, from where each appears.
    fn routes(&self) -> Vec<Route> {
        let (rules, well) = (self.rules(), self.well());
        let from_hold = self.hold.or(self.queue.get(1).copied()).filter(|_| self.can_hold);
        let routes = |kind| match self.falling {
            Some(level) => Some(Route::all_at(&rules, level, &well, kind, self.gap)),
            None => Some(Route::all(&rules, &well, rules.enter(kind, &well)?)),
        };
        self.queue
            .first()
            .copied()
            .into_iter()
            .chain(from_hold)
            .filter_map(routes)
            .flatten()
            .collect()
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
