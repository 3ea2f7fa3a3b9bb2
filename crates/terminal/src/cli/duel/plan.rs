//! A bot's move, as the inputs that carry it out.

use fourfall_bot::{Choice, Hands};
use fourfall_engine::{Game, Input, Ms, Outcome, Spin};
use fourfall_formats::tbp::Move;

/// The game's own time before each piece is dropped, however long the bots think.
const PACE: Ms = 400;

pub struct Plan {
    pub played: Move,
    pub inputs: Vec<(Ms, Input)>,
    /// When the next piece appears.
    pub end: Ms,
    pub loses: bool,
}

impl Plan {
    /// `None` if the move is not legal.
    pub fn new(game: &Game, played: Move) -> Option<Self> {
        let wanted = played.placement()?;
        let choice = Choice::of(wanted, game.piece()?.kind() != wanted.kind);
        // A bot's idea of a spin may differ from ours, and the place is still legal.
        let hands = [Spin::Full, Spin::Mini, Spin::None]
            .into_iter()
            .filter(|&spin| spin <= wanted.spin)
            .find_map(|spin| Hands::at_once(game, Choice { spin, ..choice }, game.time() + PACE))?;
        let mut game = game.clone();
        let (inputs, locked) = hands.finish(&mut game);
        let end = game.next_change().filter(|_| game.piece().is_none()).unwrap_or(locked);
        game.advance(end);
        Some(Self { played, inputs, end, loses: game.outcome() == Some(Outcome::Lost) })
    }
}
