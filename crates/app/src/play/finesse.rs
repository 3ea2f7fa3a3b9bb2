//! Whether a piece was placed with more presses than it needed.

use std::rc::Rc;

use fourfall_engine::{Button, Game, Input, Ms, Piece, Route, Spin, Well};

use crate::study::{Fault, Keys};

/// How the piece in play has been handled so far.
#[derive(Clone, Debug)]
pub struct Steering {
    from: Piece,
    /// As it stood once the piece had appeared.
    game: Rc<Game>,
    keys: Keys,
    /// Of those that count, each counted once.
    pace: Option<Pace>,
    fallen: u8,
    fallen_by_last_press: u8,
}

#[derive(Clone, Copy, Debug)]
struct Pace {
    first: Ms,
    last: Ms,
    gaps: Ms,
}

impl Steering {
    pub fn new(from: Piece, game: &Game) -> Self {
        let game = Rc::new(game.clone());
        Self { from, game, keys: Keys::default(), pace: None, fallen: 0, fallen_by_last_press: 0 }
    }

    pub const fn note_fall(&mut self) {
        self.fallen = self.fallen.saturating_add(1);
    }

    pub fn note_shift(&mut self) {
        self.keys.note_shift();
    }

    pub fn note_press(&mut self, at: Ms, button: Button) {
        self.keys.press(button);
        if button.finesse_cost() > 0 {
            self.fallen_by_last_press = self.fallen;
            self.pace = Some(match self.pace {
                Some(pace) => Pace { last: at, gaps: pace.gaps + 1, ..pace },
                None => Pace { first: at, last: at, gaps: 0 },
            });
        }
    }

    /// There must have been a shorter way, and one that this player could have taken in time.
    pub fn fault(self, well: &Well, locked: Piece, spin: Spin) -> Option<Fault> {
        let (pace, shortest) = (self.pace?, self.shorter_way(well, locked, spin)?);
        self.had_time(pace, locked, spin)
            .then(|| Fault { pressed: self.keys, shortest: Keys::of(&shortest) })
    }

    /// It must still have been open from as low as the piece had fallen.
    fn shorter_way(&self, well: &Well, locked: Piece, spin: Spin) -> Option<Route> {
        let rules = self.game.rules_in_force();
        let shortest = |from| Route::shortest(rules, well, from, locked.cells(), spin);
        let way = shortest(self.from).filter(|way| way.presses < self.keys.presses)?;
        let room = self.from.bottom().abs_diff(well.landing(self.from).bottom());
        let fallen = self.fallen_by_last_press.min(room) as i8;
        let is_as_short = |lower: Route| lower.presses <= way.presses;
        (fallen == 0 || shortest(self.from.moved((0, -fallen))).is_some_and(is_as_short))
            .then_some(way)
    }

    /// Whether fewer presses get there as the piece falls, starting when the player did and going
    /// at their pace.
    fn had_time(&self, Pace { first, last, gaps }: Pace, locked: Piece, spin: Spin) -> bool {
        let mut game = Game::clone(&self.game);
        for &button in Button::ALL {
            game.input(game.time(), Input::Release(button));
        }
        game.advance(first);
        let route = Route::shortest_in(&game, (last - first) / gaps.max(1), locked.cells(), spin);
        let is_same_piece = game.tally().pieces == self.game.tally().pieces;
        is_same_piece && route.is_some_and(|route| route.presses < self.keys.presses)
    }
}
