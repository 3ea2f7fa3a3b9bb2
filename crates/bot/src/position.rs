//! What the bot knows, which is what the player can see.

use fourfall_engine::{Block, Game, Goal, Kind, RuleSet, Well};
use serde::{Deserialize, Serialize};

use crate::Board;

/// Plain data, to pass to a worker. Rule sets and kinds are their places in the engine's lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub rules: u8,
    pub columns: [u32; 10],
    /// The piece in play, and then the previews.
    pub queue: Vec<u8>,
    pub hold: Option<u8>,
    pub can_hold: bool,
    pub combo: u32,
    pub back_to_back: bool,
    /// Rows in the meter.
    pub incoming: u8,
    /// Garbage rows at the bottom of the well.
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
        Self {
            rules: game.rule_set() as u8,
            columns: Board::of(well).0,
            queue: in_play.into_iter().chain(game.next()).map(|kind| kind as u8).collect(),
            hold: game.hold().map(|kind| kind as u8),
            can_hold: game.can_hold(),
            combo: game.streak().combo,
            back_to_back: game.streak().back_to_back,
            incoming: game.meter().fold(0, |rows, attack| attack.rows.saturating_add(rows)),
            garbage: (0..Well::VISIBLE).take_while(is_garbage).count() as u8,
            to_go: to_go.and_then(|rows| rows.try_into().ok()),
        }
    }

    pub(crate) fn rule_set(&self) -> RuleSet {
        RuleSet::ALL[usize::from(self.rules)]
    }

    pub(crate) fn kinds(&self) -> Vec<Kind> {
        self.queue.iter().map(|&kind| Kind::ALL[usize::from(kind)]).collect()
    }

    pub(crate) fn held(&self) -> Option<Kind> {
        self.hold.map(|kind| Kind::ALL[usize::from(kind)])
    }
}
