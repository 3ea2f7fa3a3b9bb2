//! A game as one small well of a crowd.

use std::rc::Rc;

use fourfall_engine::{Game, Outcome, Well};

use crate::view::Rival;

pub fn of(game: &Game, name: String, note: String) -> Rival {
    let waiting = game.meter().take(Well::VISIBLE as usize).map(|attack| attack.rows);
    Rival {
        name,
        note,
        well: game.well().clone(),
        piece: game.piece(),
        meter: waiting.fold(0, u8::saturating_add).min(Well::VISIBLE as u8),
        is_out: game.outcome() == Some(Outcome::Lost),
        is_chosen: false,
    }
}

/// A front end does not look again at a crowd that is the same `Rc`.
pub fn refresh(crowd: &mut Rc<[Rival]>, wells: Vec<Rival>) {
    if **crowd != *wells {
        *crowd = wells.into();
    }
}
