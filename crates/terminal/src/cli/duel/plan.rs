//! A bot's move, as the buttons that carry it out.

use fourfall_engine::{Button, Game, Input, Ms, Outcome, Route, Spin};
use fourfall_formats::tbp::Move;

/// The game's own time for each piece, however long the bots think.
const PACE: Ms = 400;

pub struct Plan {
    pub played: Move,
    /// The last is the drop.
    pub taps: Vec<(Ms, Button)>,
}

impl Plan {
    /// `None` if the move is not legal.
    pub fn new(game: &Game, played: Move) -> Option<Self> {
        let (wanted, now, mut game) = (played.placement()?, game.time(), game.clone());
        let mut taps = Vec::new();
        if game.piece()?.kind() != wanted.kind {
            game.input(now, Input::Tap(Button::Hold));
            taps.push((now, Button::Hold));
        }
        let piece = game.piece().filter(|piece| piece.kind() == wanted.kind)?;
        // A bot's idea of a spin may differ from ours, and the place is still legal.
        let route = [Spin::Full, Spin::Mini, Spin::None]
            .into_iter()
            .filter(|&spin| spin <= wanted.spin)
            .find_map(|spin| {
                Route::shortest(game.rules_in_force(), game.well(), piece, wanted.cells(), spin)
            })?;
        taps.extend(route.steps.iter().map(|step| (now, step.button)));
        taps.push((now + PACE, Button::Drop));
        Some(Self { played, taps })
    }

    pub fn loses(&self, game: &Game) -> bool {
        let mut game = game.clone();
        for &(at, button) in &self.taps {
            game.input(at, Input::Tap(button));
        }
        game.outcome() == Some(Outcome::Lost)
    }
}
