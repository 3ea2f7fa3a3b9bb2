//! A game as one small well of a crowd.

use std::rc::Rc;

use fourfall_engine::{Game, Outcome};

use crate::view::{Rival, Tone, danger};

pub fn of(game: &Game, name: String, note: String) -> Rival {
    let (ready, waiting) = danger::meter(game);
    Rival {
        name,
        note,
        well: game.well().clone(),
        piece: game.piece(),
        meter: waiting,
        walls: match danger::is_in_danger(game) {
            _ if waiting > ready && game.outcome().is_none() => Some(Tone::Accent),
            is_in_danger => is_in_danger.then_some(Tone::Bad),
        },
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
