//! A beam search over the previews and hold. Its budget is in nodes and its sums are whole
//! numbers, so it chooses the same on every machine.

mod finer;
mod futures;
mod guess;
mod judge;
mod node;
mod rivals;
mod supply;
mod weights;

use fearless_simd::{Level, dispatch};
use fourfall_engine::{Kind, Rules};

use self::{node::Node, supply::Waits};
pub use self::{
    rivals::{Rival, rivals, worth},
    weights::{Aim, Weights},
};
use crate::{Finder, Placement, Places, Position};

/// The beam is never wider than this many nodes allow, which bounds its memory.
pub const MOST_NODES: u32 = 16_000_000;
const WIDEST: u32 = 50_000;
/// A beam of fewer lines than this is little better than taking what looks best at once.
const NARROW: u32 = 4;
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

struct Search<'a> {
    weights: Weights,
    rules: Rules,
    finder: Finder,
    walls: bool,
    allowed: Option<Filter<'a>>,
    queue: Vec<Kind>,
    waits: Waits,
    /// How many pieces a line can place.
    depth: u32,
    has_hold: bool,
    /// How many ways it tries in which the queue could go on.
    futures: u32,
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
    let mut search = Search::new(position, weights, budget, allowed);
    let (depth, has_hold) = (search.depth, search.has_hold);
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
        if best.score.abs() > WON / 2 || allowed.is_none() && agree(&layer) {
            break;
        }
    }
    let is_short_sighted =
        search.finder.is_hurried() || search.rules.as_changes().previews == Some(0);
    if is_short_sighted && depth <= SHALLOW && !search.firsts.is_empty() {
        search.guess(&mut layer, budget);
    } else if search.futures > 0 && layer[0].score.abs() < WON / 2 && !agree(&layer) {
        search.try_futures(&mut layer, position.bag);
    }
    let best = search.firsts.get_mut(usize::from(layer[0].first));
    let at_once = best.map_or(0, |(.., score)| std::mem::replace(score, i32::MAX));
    search.firsts.sort_by_key(|&(.., score)| std::cmp::Reverse(score));
    let placements = search.firsts.iter().map(|&(placement, hold, _)| (placement, hold)).collect();
    Some(Outlook { placements, score: layer[0].score, at_once, pieces, nodes: search.nodes })
}

/// Looking further changes nothing once all lines begin alike.
fn agree(lines: &[Node]) -> bool {
    lines.iter().all(|line| line.first == lines[0].first)
}

impl<'a> Search<'a> {
    fn new(
        position: &Position,
        weights: &Weights,
        budget: u32,
        allowed: Option<Filter<'a>>,
    ) -> Self {
        let mut queue = position.queue.clone();
        queue.truncate(LONGEST_QUEUE);
        let (rules, finder) = (position.rules(), position.finder());
        let has_hold = rules.has_hold() && (position.can_hold || position.hold.is_some());
        let pieces = (queue.len() + usize::from(has_hold && position.hold.is_some())) as u32;
        // The last piece would have no choice of hold, which in play it will have.
        let mut depth = pieces - u32::from(has_hold && pieces > 3);
        let branches = BRANCHES * (1 + u32::from(has_hold));
        // The levels are meant to have limits. At its best, it would sooner be shallow than narrow.
        if weights.is_fitted {
            depth = depth.min((1 + budget / (NARROW * branches)).max(2));
        }
        // In Dig, a wider beam soon stops helping.
        let sees_far = weights.is_fitted && weights.aim == Aim::Dig && allowed.is_none();
        let futures = if sees_far { futures::affordable(budget) } else { 0 };
        let layers = depth.saturating_sub(1).max(1) + futures * futures::LENGTH;
        let width = (budget / (branches * layers)).clamp(1, WIDEST) as usize;
        Self {
            weights: weights.under(&rules, finder.is_hurried()),
            waits: Waits::of(&queue, position.bag),
            rules,
            finder,
            walls: position.walls,
            allowed,
            queue,
            depth,
            has_hold,
            futures,
            firsts: Vec::new(),
            nodes: 0,
            width,
            children: Vec::with_capacity(2 * width + 1),
            bar: 0,
            seen: Vec::new(),
        }
    }

    /// Takes these lines on by a piece, and keeps the best, in order.
    fn advance(&mut self, lines: &mut Vec<Node>) {
        self.begin_layer();
        lines.iter().for_each(|line| self.expand(line, false, self.has_hold));
        self.keep_best();
        self.children.sort_unstable_by_key(Node::rank);
        std::mem::swap(lines, &mut self.children);
    }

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
        let places = match self.allowed.and(first) {
            Some(_) => self.finder.places_at_leisure(kind, &parent.board, true),
            None => self.finder.places(kind, &parent.board, false),
        };
        dispatch!(Level::new(), _ => self.judge_all(&places, parent, first));
    }

    /// Most of the time goes here, so it is compiled for each set of instructions, with all that
    /// it inlines.
    #[inline(always)]
    fn judge_all(&mut self, places: &Places, parent: &Node, first: Option<bool>) {
        let allowed = self.allowed.filter(|_| first.is_some());
        places.for_each(
            #[inline(always)]
            |placement| {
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
            },
        );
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
