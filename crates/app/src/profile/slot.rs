//! A game in progress, as the desk has it. It keeps one id from its start into the records.

use fourfall_engine::{Mode, Replay};

use super::saved::{Unreadable, v2};

#[derive(Clone, Debug)]
pub struct Slot {
    pub id: String,
    pub mode: Mode,
    pub game: v2::Game,
}

impl Slot {
    pub fn new(id: &str, game: v2::Game) -> Result<Self, Unreadable> {
        let mode = Mode::from_word(&game.mode).ok_or(Unreadable::Newer)?;
        Ok(Self { id: id.into(), mode, game })
    }

    pub fn replay(&self) -> Result<Replay, Unreadable> {
        Replay::read(&self.game.link).map_err(Unreadable::Replay)
    }

    /// When it was saved. Version 1 has only the date at the start of its id.
    pub fn date(&self) -> i64 {
        self.game.saved.or_else(|| self.id.split('-').next()?.parse().ok()).unwrap_or(0)
    }

    /// Version 1 gave a game a new id at each start, so one of its games is known by its play.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let leads =
            |early: &Self, late: &Self| late.replay().is_ok_and(|late| early.leads_to(&late));
        let is_version_1 = self.game.saved.is_none() || other.game.saved.is_none();
        self.id == other.id || (is_version_1 && (leads(self, other) || leads(other, self)))
    }

    /// Of two saves of one game.
    pub fn is_later_than(&self, other: &Self) -> bool {
        match (self.game.saved, other.game.saved) {
            (Some(own), Some(others)) => own > others,
            _ => self.game.pieces > other.game.pieces,
        }
    }

    /// Whether a replay is of this game. A seed that was drawn at random belongs to one game.
    pub fn leads_to(&self, later: &Replay) -> bool {
        self.replay().is_ok_and(|own| {
            (own.setup.mode, own.setup.seed) == (later.setup.mode, later.setup.seed)
                && (!self.game.keeps_seed || self.is_played_in(later))
        })
    }

    /// Whether a replay on the same seed begins with this game's play.
    pub fn is_played_in(&self, later: &Replay) -> bool {
        self.replay().is_ok_and(|own| {
            let (setup, other) = (&own.setup, &later.setup);
            let is_same_play = (&setup.board, &setup.queue) == (&other.board, &other.queue)
                && !own.inputs.is_empty()
                && later.inputs.starts_with(&own.inputs);
            is_same_play || own == *later
        })
    }
}
