//! Whose a replay's wells are, and how each of them stands.

use fourfall_engine::Outcome;

use crate::{
    play::{Ghost, Lead, Viewer},
    profile::Records,
    screens::parts::{lead, rival},
    view::{Figure, Rival, Size},
    words::{self, format},
};

pub struct Cast {
    /// Of the two wells of a game of Versus. A round in a room has its own names.
    pub players: [String; 2],
    pub is_challenge: bool,
    /// The well that the player here is known to have played.
    pub own: Option<usize>,
}

impl Cast {
    pub fn of(viewer: &Viewer) -> Self {
        let players = [words::player(), words::other_player()];
        Self { players, is_challenge: Ghost::was_raced_in(viewer.replay()), own: None }
    }

    /// A result that has been sent back has a game in it that the records know.
    pub fn recognise(&mut self, viewer: &Viewer, records: &Records) {
        if let (true, None, Some(endings)) = (self.is_challenge, self.own, viewer.endings()) {
            let is_recorded = |well: &usize| {
                let ending = endings[*well];
                records.find(|record| record.is_of(ending.setup, ending.game)).is_some()
            };
            self.own = (0..endings.len()).find(is_recorded);
        }
    }

    pub fn name(&self, well: usize, viewer: &Viewer) -> String {
        let entrant = viewer.replay_of(well).entrant.as_ref();
        match entrant.filter(|entrant| !entrant.name.is_empty()) {
            Some(entrant) => entrant.name.clone(),
            None if self.is_challenge && self.own == Some(well) => words::you(),
            None if self.is_challenge && well == 0 => words::challenger(),
            None if self.is_challenge => words::ghost_player(),
            None => self.players[well.min(1)].clone(),
        }
    }

    /// One for each board, if there is more than one well.
    pub fn figures(&self, viewer: &Viewer) -> Vec<Figure> {
        let boards = viewer.boards();
        let figure = |(index, &(well, side))| {
            let name = self.name(well, viewer);
            if self.is_challenge {
                return lead::figure(name, Lead::between(side, boards[1 - index as usize].1));
            }
            let has_lost = side.game.outcome() == Some(Outcome::Lost);
            let standing = place_once_out(well, viewer).map(format::place);
            Figure::new(
                Size::Normal,
                name,
                standing.or(has_lost.then(words::has_lost)).unwrap_or_default(),
            )
        };
        (0u8..).zip(&boards).filter(|_| viewer.by_place().len() > 1).map(figure).collect()
    }

    pub fn crowd(&self, viewer: &Viewer) -> Vec<Rival> {
        let small = |well| {
            let place = place_once_out(well, viewer);
            let note = place.map(format::place).unwrap_or_default();
            let rival = rival::of(viewer.game_of(well), self.name(well, viewer), note);
            Rival { is_out: place.is_some_and(|place| place > 1), ..rival }
        };
        viewer.crowd().map(small).collect()
    }
}

pub fn place(well: usize, viewer: &Viewer) -> Option<u8> {
    viewer.replay_of(well).entrant.as_ref().map(|entrant| entrant.place)
}

fn place_once_out(well: usize, viewer: &Viewer) -> Option<u8> {
    place(well, viewer).filter(|_| viewer.time() >= viewer.end_of(well))
}
