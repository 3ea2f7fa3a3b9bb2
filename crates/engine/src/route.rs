//! The shortest keys from one place to another: the one search behind finesse, hints and the
//! bot's key presses.

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::{
    Button, Cell, Game, Input, Kind, Ms, Piece, Rules, Spin, Well,
    game::{Moment, Trial},
};

/// A way to bring a piece to where it locks. After the last step it goes straight down.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// What to press, in order.
    pub steps: Vec<Step>,
    /// Its finesse: the presses of left, right and the turn keys.
    pub presses: u32,
    /// Where the piece locks.
    pub piece: Piece,
    /// What it scores as there.
    pub spin: Spin,
    /// The steps as timed inputs, for a game with no key down.
    pub inputs: Vec<(Ms, Input)>,
}

/// One press on a [`Route`], and where it leaves the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// [`Button::WallLeft`], [`Button::WallRight`] and [`Button::Floor`] stand for holding a key
    /// until the piece stops.
    pub button: Button,
    /// The piece afterwards.
    pub piece: Piece,
}

/// In order of preference, among routes with the same presses.
const MOVES: [Button; 7] = [
    Button::WallLeft,
    Button::WallRight,
    Button::Cw,
    Button::Ccw,
    Button::Left,
    Button::Right,
    Button::Flip,
];
const LOWERINGS: [Button; 2] = [Button::Floor, Button::Soft];

impl Route {
    /// The fewest presses that bring `from` to these sorted cells, scoring at least `spin`, if it
    /// does not fall by itself. The piece is lowered on the way, at no cost, only if the place
    /// cannot be reached otherwise.
    pub fn shortest(
        rules: &Rules,
        well: &Well,
        from: Piece,
        to: [Cell; 4],
        spin: Spin,
    ) -> Option<Self> {
        Self::first(Trial::at_leisure(rules, well, from)?, to, spin)
    }

    /// A route to every place where `from` can lock, and to each spin that it can score there, if
    /// it does not fall by itself.
    pub fn all(rules: &Rules, well: &Well, from: Piece) -> Vec<Self> {
        Trial::at_leisure(rules, well, from).map(Self::each).unwrap_or_default()
    }

    /// As [`Self::shortest`], for the piece in play as it falls, rests and locks in `game`. The
    /// first press is at once, and each other `gap` ms after the one before.
    pub fn shortest_in(game: &Game, gap: Ms, to: [Cell; 4], spin: Spin) -> Option<Self> {
        Self::first(Trial::of(game, gap)?, to, spin)
    }

    /// As [`Self::all`], on the terms of [`Self::shortest_in`]. Each of them can be played, but a
    /// place that takes exact timing may be missed.
    pub fn all_in(game: &Game, gap: Ms) -> Vec<Self> {
        Trial::of(game, gap).map(Self::each).unwrap_or_default()
    }

    /// As [`Self::all_in`], for a piece of this `kind` that appears in a game at `level`.
    pub fn all_at(rules: &Rules, level: u32, well: &Well, kind: Kind, gap: Ms) -> Vec<Self> {
        Trial::on_appearing(rules, level, well, kind, gap).map(Self::each).unwrap_or_default()
    }

    fn first((mut trial, start): (Trial, Moment), to: [Cell; 4], spin: Spin) -> Option<Self> {
        let arrives = |node: &Node| node.landed.cells() == to && node.spin >= spin;
        [&[][..], &LOWERINGS].into_iter().find_map(|lowerings| {
            let mut search = Search::new(&mut trial, start, lowerings);
            while let Some(index) = search.visit_next() {
                if arrives(&search.nodes[index]) {
                    return Some(search.route(index));
                }
            }
            None
        })
    }

    fn each((mut trial, start): (Trial, Moment)) -> Vec<Self> {
        let mut routes: Vec<Self> = Vec::new();
        for lowerings in [&[][..], &LOWERINGS] {
            let mut search = Search::new(&mut trial, start, lowerings);
            while let Some(index) = search.visit_next() {
                let Node { landed, spin, .. } = search.nodes[index];
                if !routes
                    .iter()
                    .any(|route| route.spin == spin && route.piece.cells() == landed.cells())
                {
                    routes.push(search.route(index));
                }
            }
        }
        routes
    }
}

/// Dijkstra's search, with a queue for each number of presses.
struct Search<'a> {
    trial: &'a mut Trial,
    lowerings: &'a [Button],
    nodes: Vec<Node>,
    /// Nodes to visit: those with the presses being visited now, one more, and two more.
    queues: [VecDeque<usize>; 3],
    /// The fewest presses yet found to each state.
    fewest: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Node {
    moment: Moment,
    /// Where it would lock if it went straight down, and what that would score as.
    landed: Piece,
    spin: Spin,
    presses: u8,
    came_by: Option<(usize, Button)>,
}

impl<'a> Search<'a> {
    fn new(trial: &'a mut Trial, start: Moment, lowerings: &'a [Button]) -> Self {
        let fewest = vec![u8::MAX; 3 * 4 * Well::WIDTH as usize * Well::HEIGHT as usize];
        let (nodes, queues) = Default::default();
        let mut search = Self { trial, lowerings, nodes, queues, fewest };
        search.add(start, 0, None);
        search
    }

    /// Visits the nearest node that is new, and gives its index.
    fn visit_next(&mut self) -> Option<usize> {
        while self.queues.iter().any(|queue| !queue.is_empty()) {
            let Some(index) = self.queues[0].pop_front() else {
                self.queues.rotate_left(1);
                continue;
            };
            let node = self.nodes[index];
            if self.fewest[slot(node.moment.piece(), node.spin)] < node.presses {
                continue;
            }
            for &button in MOVES.iter().chain(self.lowerings) {
                if let Some(moment) = self.trial.after(node.moment, button) {
                    self.add(moment, node.presses, Some((index, button)));
                }
            }
            return Some(index);
        }
        None
    }

    fn add(&mut self, moment: Moment, so_far: u8, came_by: Option<(usize, Button)>) {
        let (piece, well) = (moment.piece(), self.trial.well());
        let rests = !well.fits(piece.moved((0, -1)));
        let spin = if rests { moment.spin() } else { Spin::None };
        let cost = came_by.map_or(0, |(_, button)| button.finesse_cost() as u8);
        let (presses, fewest) = (so_far.saturating_add(cost), &mut self.fewest[slot(piece, spin)]);
        if presses < *fewest {
            *fewest = presses;
            self.queues[usize::from(cost)].push_back(self.nodes.len());
            self.nodes.push(Node { moment, landed: well.landing(piece), spin, presses, came_by });
        }
    }

    fn route(&mut self, index: usize) -> Route {
        let end = self.nodes[index];
        let (mut steps, mut inputs, mut node) = (Vec::new(), Vec::new(), end);
        while let Some((parent, button)) = node.came_by {
            steps.push(Step { button, piece: node.moment.piece() });
            node = self.nodes[parent];
            self.trial.after(node.moment, button);
            inputs.extend(self.trial.inputs().iter().rev());
        }
        steps.reverse();
        inputs.reverse();
        Route { steps, presses: end.presses.into(), piece: end.landed, spin: end.spin, inputs }
    }
}

/// A number for each state of a piece that fits.
fn slot(piece: Piece, spin: Spin) -> usize {
    let pose = spin as usize * 4 + piece.facing() as usize;
    (pose * Well::HEIGHT as usize + piece.bottom() as usize) * Well::WIDTH as usize
        + piece.left() as usize
}

impl Button {
    /// What a press counts for in finesse: a half turn is two, and drops and hold are free.
    pub const fn finesse_cost(self) -> u32 {
        match self {
            Self::Soft | Self::Floor | Self::Drop | Self::Hold => 0,
            Self::Flip => 2,
            _ => 1,
        }
    }
}
