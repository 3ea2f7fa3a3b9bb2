//! The coach: compares each placement of a game with the best that the bot finds.

mod cells;
mod compare;
mod cost;
mod effect;
mod excuses;
mod good;
mod hindsight;
mod plan;
mod reach;
mod reader;
mod reasons;
mod review;
mod skill;
mod verdict;

use fourfall_engine::{Game, Kind, Mode, Ms, Replay, Setup, Well};
use serde::{Deserialize, Serialize};

use self::hindsight::Hindsight;
pub use self::{
    good::Good,
    review::Review,
    skill::{HUMAN_GAP, Skill},
    verdict::{Mistake, Principle, Reason, ReasonKind, Verdict},
};
use crate::{Aim, Choice, Position};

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
    pub skill: Skill,
    hindsight: Hindsight,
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
    pub skill: Skill,
}

impl Stakes {
    pub const fn put_on(self, position: &mut Position) {
        (position.incoming, position.to_go) = (self.incoming, self.to_go);
        (position.falling, position.gap) = (self.falling, self.skill.gap);
        if matches!(self.aim, Aim::Combo) {
            (position.walls, position.garbage) = (true, 0);
        }
    }
}

impl Decision {
    /// The budget of each of a piece's three searches.
    pub const NODES: u32 = 30_000;

    pub fn all(replay: &Replay) -> Vec<Self> {
        reader::decisions(replay, usize::MAX)
    }

    /// `None` for a game of more than [`Review::MOST_PIECES`], which is played no further.
    pub fn all_to_review(replay: &Replay) -> Option<Vec<Self>> {
        let most = Review::MOST_PIECES as usize;
        Some(reader::decisions(replay, most + 1)).filter(|decisions| decisions.len() <= most)
    }

    /// The piece that appeared, before any hold.
    pub fn in_play(&self) -> Option<Kind> {
        self.position.queue.first().copied()
    }

    /// The previews.
    pub fn next(&self) -> &[Kind] {
        self.position.queue.get(1..).unwrap_or_default()
    }

    /// The same position as a game of Practice. A decision that was sent to a worker has none.
    pub fn start(&self) -> Option<Setup> {
        self.moment.as_ref().map(Moment::in_practice)
    }

    pub const fn stakes(&self) -> Stakes {
        let Position { incoming, to_go, falling, .. } = self.position;
        Stakes { aim: self.aim, incoming, to_go, falling, skill: self.skill }
    }

    /// Makes it another try at a decision with these stakes.
    pub fn set_stakes(&mut self, stakes: Stakes) {
        (self.aim, self.skill, self.hindsight) = (stakes.aim, stakes.skill, Hindsight::of_a_try());
        stakes.put_on(&mut self.position);
    }

    /// The well before the piece. In a worker, it has lost its colours.
    pub fn well(&self) -> Well {
        match &self.moment {
            Some(Moment(game)) => game.well().clone(),
            None => self.position.well(),
        }
    }
}
