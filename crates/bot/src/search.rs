//! A beam search over the previews and hold. Its budget is in nodes and its sums are whole
//! numbers, so it chooses the same on every machine.

mod guess;
mod judge;
mod weights;

use fourfall_engine::{Attack, Kind, Momentum, Rules, Well};

use self::weights::Feature;
pub use self::weights::{Aim, Weights};
use crate::{
    Bitboard, Finder, Placement, Position,
    finder::{garbage_among, height},
};

/// The beam is never wider than this many nodes allow, which bounds its memory.
pub const MOST_NODES: u32 = 16_000_000;
const WIDEST: u32 = 50_000;
/// About how many placements a piece has.
const BRANCHES: u32 = 26;
/// Longer queues, which the bot protocol allows, would thin the beam for little gain.
const LONGEST_QUEUE: usize = 12;
/// A search of no more pieces than this may guess at one more.
const SHALLOW: u32 = 2;

#[derive(Clone, Debug)]
pub struct Outlook {
    /// The best first, and then others to fall back on. Each says whether it holds first.
    pub placements: Vec<(Placement, bool)>,
    /// The worth of the best line, as far as the search went.
    pub score: i32,
    /// Its worth after its first placement alone.
    pub(crate) at_once: i32,
    /// How many pieces that line places.
    pub(crate) pieces: u32,
    /// How many placements were judged.
    pub nodes: u32,
}

impl Outlook {
    pub(crate) const fn is_won(&self) -> bool {
        self.score > WON / 2
    }

    pub(crate) const fn is_lost(&self) -> bool {
        self.score < LOST / 2
    }
}

#[derive(Clone, Copy)]
struct Node {
    board: Bitboard,
    /// What the placements so far earned, and that plus the worth of the well.
    earned: i32,
    score: i32,
    /// Which node this was, to settle ties the same way everywhere.
    serial: u32,
    momentum: Momentum,
    /// The first placement on the way here, as an index into `Search::firsts`.
    first: u16,
    next: u8,
    hold: Option<Kind>,
    incoming: u8,
    risen: u8,
    garbage: u8,
    to_go: Option<u8>,
}

struct Search<'a> {
    weights: Weights,
    rules: Rules,
    finder: Finder,
    walls: bool,
    allowed: Option<Filter<'a>>,
    queue: Vec<Kind>,
    firsts: Vec<(Placement, bool, i32)>,
    nodes: u32,
    width: usize,
    /// The next layer so far, and the score that a node must beat to join it.
    children: Vec<Node>,
    bar: i32,
    /// The hash and score of states in that layer, so that most reached twice are kept once.
    seen: Vec<(u32, i32)>,
}

const LOST: i32 = -100_000_000;
const WON: i32 = 100_000_000;

/// Judges about `budget` placements. `None` if `is_stopped` said so on the way.
pub fn search(
    position: &Position,
    weights: &Weights,
    budget: u32,
    is_stopped: &dyn Fn() -> bool,
) -> Option<Outlook> {
    run(position, weights, budget, None, &[], is_stopped)
}

/// The same among only some first placements, and always to its full depth, so that two such
/// searches' scores can be compared.
pub(crate) fn search_among(
    position: &Position,
    weights: &Weights,
    budget: u32,
    allowed: Filter,
) -> Outlook {
    run(position, weights, budget, Some(allowed), &[], &|| false).expect("it is never stopped")
}

/// The same for the first placement of a `line`. The rest of it stays in the beam however bad it
/// looks on the way, so that a player's idea is judged by where it led.
pub(crate) fn search_along(
    position: &Position,
    weights: &Weights,
    budget: u32,
    line: &[Placement],
) -> Outlook {
    let is_first = |placement| line.first().is_some_and(|first| first.is_same(placement));
    run(position, weights, budget, Some(&is_first), line, &|| false).expect("it is never stopped")
}

type Filter<'a> = &'a dyn Fn(Placement) -> bool;

fn run(
    position: &Position,
    weights: &Weights,
    budget: u32,
    allowed: Option<Filter>,
    line: &[Placement],
    is_stopped: &dyn Fn() -> bool,
) -> Option<Outlook> {
    let mut queue = position.queue.clone();
    queue.truncate(LONGEST_QUEUE);
    let (rules, finder) = (position.rules(), position.finder());
    let has_hold = rules.has_hold() && (position.can_hold || position.hold.is_some());
    let pieces = (queue.len() + usize::from(has_hold && position.hold.is_some())) as u32;
    // The last piece would have no choice of hold, which in play it will have.
    let depth = pieces - u32::from(has_hold && pieces > 3);
    let per_node = BRANCHES * (1 + u32::from(has_hold)) * depth.saturating_sub(1).max(1);
    let width = (budget / per_node).clamp(1, WIDEST) as usize;

    let (firsts, children, seen) = (Vec::new(), Vec::with_capacity(2 * width + 1), Vec::new());
    let mut search = Search {
        weights: weights.under(&rules, finder.is_hurried()),
        rules,
        finder,
        walls: position.walls,
        allowed,
        queue,
        firsts,
        nodes: 0,
        width,
        children,
        bar: 0,
        seen,
    };
    let mut layer = vec![Node::root(position)];
    let (mut on_line, mut pieces) = (Some(layer[0]), 0);
    for ply in 0..depth {
        search.begin_layer();
        for (index, node) in layer.iter().enumerate() {
            if index % 64 == 63 && is_stopped() {
                return None;
            }
            search.expand(node, ply == 0, if ply == 0 { position.can_hold } else { has_hold });
        }
        search.keep_best();
        on_line = on_line.and_then(|node| search.follow(&node, *line.get(ply as usize)?));
        search.children.extend(on_line.filter(|_| ply > 0 && !search.firsts.is_empty()));
        search.children.sort_unstable_by_key(Node::rank);
        let Some(&best) = search.children.first() else { break };
        std::mem::swap(&mut layer, &mut search.children);
        pieces += 1;
        // Looking further changes nothing once the game is decided or the beam agrees.
        let agrees = allowed.is_none() && layer.iter().all(|node| node.first == best.first);
        if best.score.abs() > WON / 2 || agrees {
            break;
        }
    }
    let is_short_sighted = search.finder.is_hurried() || rules.as_changes().previews == Some(0);
    if is_short_sighted && depth <= SHALLOW && !search.firsts.is_empty() {
        search.guess(&mut layer, budget);
    }
    let best = search.firsts.get_mut(usize::from(layer[0].first));
    let at_once = best.map_or(0, |(.., score)| std::mem::replace(score, i32::MAX));
    search.firsts.sort_by_key(|&(.., score)| std::cmp::Reverse(score));
    let placements = search.firsts.iter().map(|&(placement, hold, _)| (placement, hold)).collect();
    Some(Outlook { placements, score: layer[0].score, at_once, pieces, nodes: search.nodes })
}

impl Search<'_> {
    fn begin_layer(&mut self) {
        self.children.clear();
        self.bar = i32::MIN;
        self.seen.clear();
        self.seen.resize((8 * self.width).next_power_of_two().max(256), (0, 0));
    }

    fn expand(&mut self, node: &Node, is_first: bool, may_hold: bool) {
        if node.score < LOST / 2 {
            return;
        }
        let [in_play, swapped] = self.pieces(node);
        if let Some((kind, after)) = in_play {
            self.place_all(kind, &after, is_first.then_some(false));
        }
        if let Some((kind, after)) = swapped.filter(|_| may_hold) {
            self.place_all(kind, &after, is_first.then_some(true));
        }
    }

    /// The piece in play and a different one from hold, each with what is left once it is taken.
    #[inline]
    fn pieces(&self, node: &Node) -> [Option<(Kind, Node)>; 2] {
        let at = |ahead| self.queue.get(usize::from(node.next + ahead)).copied();
        let (current, after) = (at(0), Node { next: node.next + 1, ..*node });
        let swapped = match node.hold {
            Some(held) => Some((held, Node { hold: current, ..after })),
            None => at(1).map(|next| (next, Node { hold: current, next: after.next + 1, ..after })),
        };
        [current.map(|kind| (kind, after)), swapped.filter(|&(kind, _)| Some(kind) != current)]
    }

    /// `None` if the game is lost already, or the piece could not yet be seen.
    fn follow(&self, node: &Node, placement: Placement) -> Option<Node> {
        let mut pieces = self.pieces(node).into_iter().flatten();
        let (_, parent) = pieces.find(|&(kind, _)| kind == placement.kind)?;
        (node.score > LOST / 2).then(|| parent.after(placement, self))
    }

    /// `first` says, for the piece in play, whether it came from hold.
    fn place_all(&mut self, kind: Kind, parent: &Node, first: Option<bool>) {
        // A player may have used a half turn or quicker hands, so a filter is offered every place.
        let allowed = self.allowed.filter(|_| first.is_some());
        let places = match allowed {
            Some(_) => self.finder.places_at_leisure(kind, &parent.board, true),
            None => self.finder.places(kind, &parent.board, false),
        };
        places.for_each(|placement| {
            if allowed.is_some_and(|allowed| !allowed(placement)) {
                return;
            }
            let mut child = parent.after(placement, self);
            self.nodes += 1;
            if let Some(held) = first {
                child.first = self.firsts.len() as u16;
                self.firsts.push((placement, held, child.score));
            }
            if child.score > self.bar {
                self.admit(Node { serial: self.nodes, ..child });
            }
        });
    }

    fn admit(&mut self, node: Node) {
        let hash = node.hash();
        let slot = (hash >> 32) as usize & (self.seen.len() - 1);
        if self.seen[slot].0 == hash as u32 && self.seen[slot].1 >= node.score {
            return;
        }
        self.seen[slot] = (hash as u32, node.score);
        self.children.push(node);
        if self.children.len() > 2 * self.width {
            self.keep_best();
        }
    }

    fn keep_best(&mut self) {
        if self.children.len() > self.width {
            self.bar = self.children.select_nth_unstable_by_key(self.width, Node::rank).1.score;
            self.children.truncate(self.width);
        }
    }
}

impl Node {
    fn root(position: &Position) -> Self {
        let &Position { hold, incoming, garbage, to_go, .. } = position;
        let (incoming, garbage) = (incoming.min(40), garbage.min(32));
        Self {
            board: Bitboard(position.columns),
            earned: 0,
            score: 0,
            serial: 0,
            momentum: position.momentum(),
            first: 0,
            next: 0,
            hold,
            incoming,
            risen: 0,
            garbage,
            to_go,
        }
    }

    #[inline]
    fn after(mut self, placement: Placement, search: &Search) -> Self {
        let Search { rules, weights, walls, .. } = search;
        let piece = placement.columns();
        let is_tuck =
            (0..10).fold(0, |above, x| above | self.board.0[x] & piece[x].wrapping_neg()) != 0;
        let full = self.board.place(placement);
        let (mut rows, mut dug, mut emptied) = (0, 0, false);
        if full != 0 {
            rows = full.count_ones() as u8;
            dug = garbage_among(full, self.garbage);
            emptied = self.board.0 == [0; 10] && self.risen == 0;
            self.board = if *walls { self.board.walled() } else { self.board };
        }
        let clear = self.momentum.lock(rules, rows, placement.spin, emptied, dug > 0);
        self.earned += weights.placement(placement.kind, clear, dug.into(), is_tuck);
        self.garbage -= dug;
        self.to_go = self
            .to_go
            .map(|to_go| to_go.saturating_sub(if weights.aim == Aim::Dig { dug } else { rows }));

        // Where garbage will have its hole is not known, so it only lifts the stack.
        let is_above = rows == 0 && placement.y + self.risen >= Well::VISIBLE as u8;
        let rising = if rows == 0 { self.incoming.min(Attack::MOST_AT_ONCE) } else { 0 };
        self.incoming = self.incoming.saturating_sub(rising + clear.attack());
        self.risen += rising;
        let [.., a, b, c, d, _, _, _] = self.board.0;
        let blocks_entry = height(a | b | c | d) + u32::from(self.risen) > Well::VISIBLE as u32;

        let chain = weights[Feature::ChainKept] * i32::from(self.momentum.streak.back_to_back);
        let stack = if *walls { self.board.between_walls() } else { self.board };
        self.score = self.earned
            + chain
            + weights.well(stack, self.hold, self.garbage, self.risen + self.incoming);
        if self.to_go == Some(0) {
            self.score += WON;
        } else if is_above || blocks_entry {
            self.score += LOST;
        }
        self
    }

    const fn rank(&self) -> (std::cmp::Reverse<i32>, u32) {
        (std::cmp::Reverse(self.score), self.serial)
    }

    fn hash(&self) -> u64 {
        let hold = self.hold.map_or(7, |kind| kind as u8);
        let rest = u32::from_le_bytes([
            hold,
            u8::from(self.momentum.streak.back_to_back) | (self.momentum.chain as u8) << 1,
            self.momentum.streak.combo as u8,
            self.risen,
        ]);
        let mix = |hash: u64, word: &u32| {
            (hash.rotate_left(29) ^ u64::from(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.board.0.iter().chain([&rest, &1]).fold(1, mix)
    }
}
