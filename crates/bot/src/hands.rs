//! Carries out a choice on the player's own buttons, a key at a time.

use fourfall_engine::{Button, Game, Input, Ms, Piece, Route, Step};

use crate::Choice;

#[derive(Clone, Debug)]
pub struct Hands {
    choice: Option<Choice>,
    /// What is left of the route, last step first, and where it expects the piece to be.
    steps: Vec<Step>,
    expected: Option<Piece>,
    gap: Ms,
    due: Ms,
    drop_at: Ms,
}

/// Above this level pieces fall too fast to be led by the hand, so the keys come all at once.
const FASTEST_LEVEL_FOR_GAPS: u32 = 5;

impl Hands {
    /// The piece is dropped at `drop_at`, or as soon after as it can be. With no choice, or no
    /// way to it, that is wherever it is.
    pub fn new(game: &Game, choice: Option<Choice>, drop_at: Ms) -> Self {
        let (now, time_left) = (game.time(), (drop_at - game.time()).max(0));
        let is_high = game.well().height() > 16;
        let is_urgent = game.tally().level > FASTEST_LEVEL_FOR_GAPS;
        let gap = if is_urgent { 0 } else { (time_left / 7).min(110) };
        let due = if is_urgent || is_high { now } else { now.max(drop_at - 6 * gap) };
        Self { choice, steps: Vec::new(), expected: None, gap, due, drop_at }
    }

    /// Carries out a choice all at once, and gives the buttons that it took.
    pub fn place(game: &mut Game, choice: Choice) -> Vec<Button> {
        let (now, pieces) = (game.time(), game.tally().pieces);
        let mut hands = Self::new(game, Some(choice), now);
        let press = || {
            let button = hands.press(game).filter(|_| game.tally().pieces == pieces)?;
            game.input(now, Input::Tap(button));
            Some(button)
        };
        std::iter::from_fn(press).collect()
    }

    /// When to call [`Self::press`] next.
    pub const fn due(&self) -> Ms {
        self.due
    }

    /// The button to tap now, if any.
    pub fn press(&mut self, game: &Game) -> Option<Button> {
        let (now, piece) = (game.time(), game.piece()?);
        if let Some(choice) = &mut self.choice
            && std::mem::take(&mut choice.hold)
        {
            self.due = now + self.gap;
            return Some(Button::Hold);
        }
        // It finds its way again whenever the piece has fallen by itself.
        if self.expected.replace(piece) != Some(piece) {
            let route = self.choice.and_then(|Choice { cells, spin, .. }| {
                Route::shortest(game.rules_in_force(), game.well(), piece, cells, spin)
            });
            self.steps = route.map(|route| route.steps).unwrap_or_default();
            self.steps.reverse();
        }
        let Some(step) = self.steps.pop() else {
            self.due = self.drop_at.max(now);
            return (now >= self.drop_at).then_some(Button::Drop);
        };
        self.expected = Some(step.piece);
        self.due = now + if step.button == Button::Soft { 0 } else { self.gap };
        Some(step.button)
    }
}
