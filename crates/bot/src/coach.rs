//! The coach: compares each placement of a game with the best that the bot finds.

mod reach;
mod reader;
mod reasons;
mod review;

use fourfall_engine::{Game, Mode, Ms, Replay, Setup, Well};
use serde::{Deserialize, Serialize};

pub use self::{
    reach::HUMAN_GAP,
    reasons::{Reason, ReasonKind},
    review::Review,
};
use crate::{Aim, Choice, Placement, Position, search::search_among};

/// One piece of a game: what the player could see, and what they did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// The game as the piece appeared, and when that was. Judging needs neither.
    #[serde(skip)]
    moment: Option<Moment>,
    #[serde(skip)]
    pub time: Ms,
    pub position: Position,
    pub aim: Aim,
    pub played: Choice,
}

/// A copy of a game shares its queue, where a [`Setup`] would have one of its own.
#[derive(Clone, Debug)]
struct Moment(Game);

impl Moment {
    fn in_practice(&self) -> Setup {
        let mut practice = Setup::version_2(Mode::Practice, self.0.seed()).under(self.0.rule_set());
        practice.changes = self.0.changes();
        self.0.carried_on(practice)
    }
}

impl PartialEq for Moment {
    fn eq(&self, other: &Self) -> bool {
        self.in_practice() == other.in_practice()
    }
}

/// What a decision had that its position in Practice has not, so that another try is judged alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stakes {
    pub aim: Aim,
    pub incoming: u8,
    pub to_go: Option<u8>,
    /// The level at which pieces fell, if they did.
    pub falling: Option<u32>,
}

impl Stakes {
    pub const fn put_on(self, position: &mut Position) {
        (position.incoming, position.to_go) = (self.incoming, self.to_go);
        (position.falling, position.gap) = (self.falling, HUMAN_GAP);
        if matches!(self.aim, Aim::Combo) {
            (position.walls, position.garbage) = (true, 0);
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// How much worse the placement was than the best, in the units of the bot's weights.
    pub cost: u32,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    pub better: Choice,
    pub reason: Reason,
    /// It was one column or one turn from the better placement.
    pub is_slip: bool,
    /// How the bot would go on after the better placement, with the pieces that could be seen.
    pub line: Vec<Choice>,
}

/// A cost below this may be no more than style, or the search's own noise.
const CLEARLY_WORSE: u32 = 600;
/// Burying cells is hardly a style, so it needs less proof.
const WORSE: u32 = 60;
/// The most pieces in the line that follows a mistake.
const LINE: usize = 4;

impl Decision {
    /// The budget of each of a piece's three searches.
    pub const NODES: u32 = 30_000;

    pub fn all(replay: &Replay) -> Vec<Self> {
        reader::decisions(replay).collect()
    }

    /// `None` for a game of more than [`Review::MOST_PIECES`], which is played no further.
    pub fn all_to_review(replay: &Replay) -> Option<Vec<Self>> {
        let mut decisions = reader::decisions(replay);
        let within_limit = decisions.by_ref().take(Review::MOST_PIECES as usize).collect();
        decisions.next().is_none().then_some(within_limit)
    }

    /// The same position as a game of Practice. A decision that was sent to a worker has none.
    pub fn start(&self) -> Option<Setup> {
        self.moment.as_ref().map(Moment::in_practice)
    }

    pub const fn stakes(&self) -> Stakes {
        let Position { incoming, to_go, falling, .. } = self.position;
        Stakes { aim: self.aim, incoming, to_go, falling }
    }

    pub const fn set_stakes(&mut self, stakes: Stakes) {
        self.aim = stakes.aim;
        stakes.put_on(&mut self.position);
    }

    /// The well before the piece. In a worker, it has lost its colours.
    pub fn well(&self) -> Well {
        match &self.moment {
            Some(Moment(game)) => game.well().clone(),
            None => self.position.well(),
        }
    }

    pub fn judge(&self, nodes: u32) -> Verdict {
        self.compare(nodes).unwrap_or(Verdict { cost: 0, mistake: None })
    }

    /// `None` if the placement was the best, or is one that the bot cannot see.
    fn compare(&self, nodes: u32) -> Option<Verdict> {
        let weights = self.aim.weights();
        let among = |allowed: &dyn Fn(Placement) -> bool| {
            let outlook = search_among(&self.position, &weights, nodes, allowed);
            Some((*outlook.placements.first()?, outlook.score))
        };
        let is = |placement: Placement, choice: Choice| {
            placement.cells() == choice.cells && placement.spin == choice.spin
        };
        let (best, hold) = self.position.best_in_reach(&weights, nodes)?;
        let better = Choice::of(best, hold);
        if is(best, self.played) {
            return None;
        }
        // Each gets a beam to itself, so that neither is favoured by the first search's luck.
        let ((played, _), played_score) = among(&|placement| is(placement, self.played))?;
        let (_, best_score) = among(&|placement| is(placement, better))?;
        let cost = (best_score - played_score).max(0) as u32;

        let reason = Reason::between(&self.position, played, best);
        let holes = |placement| self.position.stack_after(placement).0.holes();
        let buries = |reason| holes(played) >= holes(best) + 2 || reason == Reason::CoveredWell;
        let beside = |a: u8, b: u8, most| a.abs_diff(b) <= most;
        let is_one_turn = (played.facing + best.facing) % 2 == 1;
        let is_slip = played.kind == best.kind
            && beside(played.x, best.x, 1)
            && (played.facing == best.facing || is_one_turn);
        let mistake = reason
            .filter(|&reason| cost >= if buries(reason) { WORSE } else { CLEARLY_WORSE })
            .map(|reason| Mistake { better, reason, is_slip, line: self.line_after(best, nodes) });
        Some(Verdict { cost, mistake })
    }

    fn line_after(&self, first: Placement, nodes: u32) -> Vec<Choice> {
        let (weights, mut position) = (self.aim.weights(), self.position.after(first));
        let next = || {
            let now = position.take().filter(|position| !position.queue.is_empty())?;
            let (best, hold) = now.best_in_reach(&weights, nodes)?;
            position = now.after(best);
            Some(Choice::of(best, hold))
        };
        std::iter::from_fn(next).take(LINE).collect()
    }
}
