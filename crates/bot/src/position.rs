//! What the bot knows, which is what the player can see.

use fourfall_engine::{
    Block, Changes, Dealing, Game, Goal, Kind, Mode, Momentum, Ms, RuleSet, Rules, Setup, Streak,
    Well,
};
use serde::{Deserialize, Serialize};

use crate::{Bag, Bitboard, Finder, Hands, Placement, finder::garbage_among};

/// Enough for any drill.
const FORESEEN: usize = 16;

/// Plain data, to pass to a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub rule_set: RuleSet,
    pub changes: Changes,
    /// The level at which pieces fall, or `None` if they do not.
    pub falling: Option<u32>,
    /// The least time between the keys of whoever is to play it.
    pub gap: Ms,
    pub columns: [u32; 10],
    /// Whether all but the middle four columns are filled again after a clear.
    pub walls: bool,
    /// The piece in play, and then the previews.
    pub queue: Vec<Kind>,
    /// What the pieces after those come from, if it is known to be a bag.
    pub bag: Option<Bag>,
    pub hold: Option<Kind>,
    pub can_hold: bool,
    pub combo: u32,
    pub back_to_back: bool,
    pub chain: u32,
    /// Rows in the meter.
    pub incoming: u8,
    /// Garbage rows at the bottom of the well. Walls do not count.
    pub garbage: u8,
    /// The rows, or in Dig the garbage rows, that would end the game.
    pub to_go: Option<u8>,
}

impl Position {
    pub fn of(game: &Game) -> Self {
        let (well, tally) = (game.well(), game.tally());
        let is_garbage =
            |&y: &i8| (0..Well::WIDTH).any(|x| well.get((x, y)) == Some(Block::Garbage));
        let to_go = match game.goal() {
            Goal::Lines(goal) => goal.checked_sub(tally.lines),
            Goal::Garbage(goal) => goal.checked_sub(tally.dug),
            _ => None,
        };
        let in_play = game.piece().map(|piece| piece.kind());
        let queue: Vec<Kind> = in_play.into_iter().chain(game.next()).collect();
        Self {
            rule_set: game.rule_set(),
            changes: game.changes(),
            falling: game.falls().then_some(tally.level),
            gap: Hands::least_gap(game.rules_in_force()),
            columns: Bitboard::of(well).0,
            walls: game.has_walls(),
            bag: bag_after(&queue, game),
            queue,
            hold: game.hold(),
            can_hold: game.can_hold(),
            combo: game.streak().combo,
            back_to_back: game.streak().back_to_back,
            chain: game.momentum().chain,
            incoming: game.meter().fold(0, |rows, attack| attack.rows.saturating_add(rows)),
            garbage: if game.has_walls() {
                0
            } else {
                (0..Well::VISIBLE).take_while(is_garbage).count() as u8
            },
            to_go: to_go.and_then(|rows| rows.try_into().ok()),
        }
    }

    /// The same, looking past the previews to the end of the game's own queue.
    pub fn foreseen(game: &Game) -> Self {
        let (mut position, own) = (Self::of(game), game.carried_on(Setup::new(Mode::Practice, 0)));
        let hidden = own.queue.iter().take(FORESEEN).skip(position.queue.len());
        position.queue.extend(hidden);
        position
    }

    /// A piece comes into sight.
    pub fn deal(&mut self, kind: Kind) {
        self.queue.push(kind);
        self.bag = self.bag.map(|bag| bag.without(kind));
    }

    pub fn rules(&self) -> Rules {
        self.rule_set.rules().with(self.changes)
    }

    pub(crate) fn finder(&self) -> Finder {
        match self.falling {
            Some(level) => Finder::falling(&self.rules(), level, self.gap),
            None => Finder::new(&self.rules()),
        }
    }

    pub(crate) const fn momentum(&self) -> Momentum {
        Momentum::new(Streak { combo: self.combo, back_to_back: self.back_to_back }, self.chain)
    }

    /// Hold is implied by which piece is placed, and the first hold uses two pieces of the queue.
    /// `None` if the piece is not one that can be played.
    pub fn after(&self, placement: Placement) -> Option<Self> {
        let (wanted, mut queue) = (Some(placement.kind), self.queue.iter().copied());
        let (mut placed, mut hold) = (queue.next(), self.hold);
        if placed != wanted {
            placed = std::mem::replace(&mut hold, placed).or_else(|| queue.next());
        }
        let mut board = Bitboard(self.columns);
        let full = board.place(placement);
        let dug = garbage_among(full, self.garbage);
        let (rules, mut momentum) = (self.rules(), self.momentum());
        momentum.lock(&rules, full.count_ones() as u8, placement.spin, false, dug > 0);
        let streak = momentum.streak;
        (placed == wanted).then(|| Self {
            columns: if self.walls { board.walled() } else { board }.0,
            queue: queue.collect(),
            hold,
            can_hold: rules.has_hold(),
            combo: streak.combo,
            back_to_back: streak.back_to_back,
            chain: momentum.chain,
            garbage: self.garbage - dug,
            ..*self
        })
    }
}

/// `None` while a setup's own queue goes on past what is seen. With fewer than five previews, the
/// bag may still have pieces that have gone.
fn bag_after(seen: &[Kind], game: &Game) -> Option<Bag> {
    let rest = game.carried_on(Setup::new(Mode::Practice, 0));
    let dealt = rest.dealt as usize + seen.len().checked_sub(rest.queue.len())?;
    let gone = seen.iter().rev().take(dealt % 7);
    let has_bags = game.rules_in_force().as_changes().dealing == Some(Dealing::Bags);
    has_bags.then(|| gone.fold(Bag::FULL, |bag, &kind| bag.without(kind)))
}
