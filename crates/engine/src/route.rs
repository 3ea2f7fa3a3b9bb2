//! The shortest keys from one place to another: the one search behind finesse, hints and the
//! bot's key presses.

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::{Button, Cell, Piece, Rules, Spin, Turn, Well};

/// A way to bring a piece to where it locks. A hard drop follows the last step.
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
    /// The fewest presses that bring `from` to these sorted cells, scoring at least `spin`. The
    /// piece is lowered on the way, at no cost, only if the place cannot be reached otherwise.
    pub fn shortest(
        rules: &Rules,
        well: &Well,
        from: Piece,
        to: [Cell; 4],
        spin: Spin,
    ) -> Option<Self> {
        let arrives = |node: &Node| node.landed.cells() == to && node.spin >= spin;
        [&[][..], &LOWERINGS].into_iter().find_map(|lowerings| {
            let mut search = Search::new(rules, well, from, lowerings);
            while let Some(index) = search.visit_next() {
                if arrives(&search.nodes[index]) {
                    return Some(search.route(index));
                }
            }
            None
        })
    }

    /// A route to every place where `from` can lock, and to each spin that it can score there.
    pub fn all(rules: &Rules, well: &Well, from: Piece) -> Vec<Self> {
        let mut routes: Vec<Self> = Vec::new();
        for lowerings in [&[][..], &LOWERINGS] {
            let mut search = Search::new(rules, well, from, lowerings);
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
    rules: &'a Rules,
    well: &'a Well,
    lowerings: &'a [Button],
    nodes: Vec<Node>,
    /// Nodes to visit: those with the presses being visited now, one more, and two more.
    queues: [VecDeque<usize>; 3],
    visited: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Node {
    piece: Piece,
    /// Where a hard drop would lock it, and what that would score as.
    landed: Piece,
    spin: Spin,
    presses: u32,
    came_by: Option<(usize, Button)>,
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, well: &'a Well, from: Piece, lowerings: &'a [Button]) -> Self {
        let visited = vec![false; 3 * 4 * Well::WIDTH as usize * Well::HEIGHT as usize];
        let (nodes, queues) = Default::default();
        let mut search = Self { rules, well, lowerings, nodes, queues, visited };
        if well.fits(from) {
            search.add(from, Spin::None, 0, None);
        }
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
            if core::mem::replace(&mut self.visited[slot(node.piece, node.spin)], true) {
                continue;
            }
            for &button in MOVES.iter().chain(self.lowerings) {
                if let Some((piece, spin)) = self.after(button, node.piece) {
                    self.add(piece, spin, node.presses, Some((index, button)));
                }
            }
            return Some(index);
        }
        None
    }

    fn after(&self, button: Button, piece: Piece) -> Option<(Piece, Spin)> {
        let moved = match button {
            Button::Cw => return self.rules.turn(piece, Turn::Clockwise, self.well),
            Button::Ccw => return self.rules.turn(piece, Turn::Anticlockwise, self.well),
            Button::Flip => return self.rules.turn(piece, Turn::Half, self.well),
            Button::Left => piece.moved((-1, 0)),
            Button::Right => piece.moved((1, 0)),
            Button::Soft => piece.moved((0, -1)),
            Button::WallLeft => self.well.slide(piece, (-1, 0)),
            Button::WallRight => self.well.slide(piece, (1, 0)),
            Button::Floor => self.well.landing(piece),
            Button::Drop | Button::Hold => return None,
        };
        (moved != piece && self.well.fits(moved)).then_some((moved, Spin::None))
    }

    fn add(&mut self, piece: Piece, spin: Spin, so_far: u32, came_by: Option<(usize, Button)>) {
        let rests = !self.well.fits(piece.moved((0, -1)));
        let spin = if rests { spin } else { Spin::None };
        if !self.visited[slot(piece, spin)] {
            let cost = came_by.map_or(0, |(_, button)| button.finesse_cost());
            let landed = self.well.landing(piece);
            self.queues[cost as usize].push_back(self.nodes.len());
            self.nodes.push(Node { piece, landed, spin, presses: so_far + cost, came_by });
        }
    }

    fn route(&self, index: usize) -> Route {
        let end = self.nodes[index];
        let (mut steps, mut node) = (Vec::new(), end);
        while let Some((parent, button)) = node.came_by {
            steps.push(Step { button, piece: node.piece });
            node = self.nodes[parent];
        }
        steps.reverse();
        Route { steps, presses: end.presses, piece: end.landed, spin: end.spin }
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
