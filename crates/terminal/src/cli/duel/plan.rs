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
        let (inputs, mut end) = hands.finish(&mut game);
        while let (None, Some(change)) = (game.piece(), game.next_change()) {
            end = change;
            game.advance(end);
        }
        Some(Self { played, inputs, end, loses: game.outcome() == Some(Outcome::Lost) })
    }
}

#[cfg(test)]
mod tests {
    use fourfall_bot::Placement;
    use fourfall_engine::{Kind, Replay};

    use super::*;

    #[test]
    fn it_ends_as_the_next_piece_appears_though_margin_time_begins_first() {
        let text = r#"{"fourfall": 2, "mode": "versus", "rules": {"like": "modern", "wait": 2000, "fall": 5000}}"#;
        let mut setup = Replay::read(text).unwrap().setup;
        setup.queue = vec![Kind::I; 9];
        // Each piece is dropped after 20 s, so the sixth is in play from 110 s.
        let mut game = Game::new(&setup);
        game.advance(119_000);
        let flat = Placement { kind: Kind::I, facing: 0, x: 3, y: 5, spin: Spin::None };
        assert_eq!(Plan::new(&game, Move::of(flat)).unwrap().end, 119_000 + PACE + 2000);
    }
}
