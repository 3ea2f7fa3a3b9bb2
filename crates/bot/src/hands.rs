//! Carries out a choice on the player's own buttons, with the piece falling as it really does.

use std::collections::VecDeque;

use fourfall_engine::{Button, Game, Input, Ms, Route, Rules};

use crate::Choice;

/// The hands for one piece.
#[derive(Clone, Debug)]
pub struct Hands {
    /// What is left of the way to the chosen place.
    inputs: VecDeque<(Ms, Input)>,
    /// How many pieces had locked before this one.
    locked: u32,
    /// When to press next, once it is over that place.
    drop_at: Ms,
}

/// The least time between shifts and turns, in rules where the speed of the fingers is the game.
const TAPPING_GAP: Ms = 67;
/// Keys are never further apart than this.
const LONGEST_GAP: Ms = 110;
/// A piece that takes so many µs over a row can be led by the hand, for a watcher to follow.
const SLOW_ROW: u32 = 300_000;
/// Soft drop is let go so many rows up, or it might still be down as the next piece appears.
const LAST_ROWS: i8 = 2;

impl Hands {
    /// Takes the first of `choices` that is within reach, or else leaves the piece where it is.
    /// It is dropped at `drop_at`, or as soon after as it can be.
    pub fn new(game: &Game, choices: &[Choice], drop_at: Ms) -> Self {
        let (now, rules) = (game.time(), game.rules_in_force());
        let least = Self::least_gap(rules);
        let gap = ((drop_at - now) / 7).clamp(least, LONGEST_GAP);
        let start = if game.well().height() > 16 { now } else { now.max(drop_at - 6 * gap) };
        let is_slow = !game.falls() || rules.microseconds_per_row(game.tally().level) >= SLOW_ROW;
        let unhurried = |choice| is_slow.then(|| way_to(choice, game, start, gap)).flatten();
        let inputs = choices
            .iter()
            .find_map(|&choice| unhurried(choice).or_else(|| way_to(choice, game, now, least)));
        Self::along(inputs.unwrap_or_default(), game, drop_at)
    }

    /// With no time between keys. `None` if the choice is out of reach even so.
    pub fn at_once(game: &Game, choice: Choice, drop_at: Ms) -> Option<Self> {
        Some(Self::along(way_to(choice, game, game.time(), 0)?, game, drop_at))
    }

    fn along(inputs: Vec<(Ms, Input)>, game: &Game, drop_at: Ms) -> Self {
        let last = inputs.last().map_or(game.time(), |&(at, _)| at);
        let drop_at = drop_at.max(last + Self::least_gap(game.rules_in_force()));
        Self { inputs: inputs.into(), locked: game.tally().pieces, drop_at }
    }

    /// The bot's quickest keys under these rules.
    pub const fn least_gap(rules: &Rules) -> Ms {
        if rules.has_fixed_handling() { TAPPING_GAP } else { 0 }
    }

    /// Carries out a choice without delay, and gives the inputs that it took.
    pub fn place(game: &mut Game, choice: Choice) -> Vec<(Ms, Input)> {
        Self::new(game, &[choice], game.time()).finish(game).0
    }

    /// Plays until the piece has locked. Gives the inputs, and the time that the game was taken to.
    pub fn finish(mut self, game: &mut Game) -> (Vec<(Ms, Input)>, Ms) {
        let (mut inputs, mut now) = (Vec::new(), game.time());
        while self.has_piece(game) {
            // The piece may lock by itself first.
            now = game.next_change().map_or(self.due(), |change| change.min(self.due()));
            game.advance(now);
            if let Some(input) = self.press(game) {
                inputs.push((now, input));
                game.input(now, input);
            }
        }
        (inputs, now)
    }

    /// When to call [`Self::press`] next.
    pub fn due(&self) -> Ms {
        self.inputs.front().map_or(self.drop_at, |&(at, _)| at)
    }

    /// The input to give now, if any. Each call that is due either uses up an input or takes time.
    pub fn press(&mut self, game: &Game) -> Option<Input> {
        if !self.has_piece(game) || game.time() < self.due() {
            return None;
        }
        match self.inputs.pop_front() {
            Some((_, input)) => Some(input),
            None => self.drop(game),
        }
    }

    /// Whether a key that it was holding on its way has been let go, as a pause does.
    pub fn is_put_off(&self, game: &Game) -> bool {
        matches!(self.inputs.front(), Some(&(_, Input::Release(button))) if !game.is_down(button))
    }

    fn has_piece(&self, game: &Game) -> bool {
        game.piece().is_some() && game.tally().pieces == self.locked
    }

    /// With no hard drop, it holds soft drop for most of the way, and taps it for the rest.
    fn drop(&mut self, game: &Game) -> Option<Input> {
        let (piece, rules) = (game.piece()?, game.rules_in_force());
        let is_near = piece.bottom() - game.well().landing(piece).bottom() <= LAST_ROWS;
        let (input, wait) = match (is_near, game.is_down(Button::Soft)) {
            _ if rules.has(Button::Drop) => (Some(Input::Tap(Button::Drop)), 1),
            (false, false) => (Some(Input::Press(Button::Soft)), 1),
            (false, true) => (None, game.next_change().map_or(1, |at| at - game.time())),
            (true, true) => (Some(Input::Release(Button::Soft)), TAPPING_GAP),
            (true, false) => (Some(Input::Tap(Button::Soft)), TAPPING_GAP),
        };
        self.drop_at = game.time() + wait.max(1);
        input
    }
}

/// The inputs that bring the piece over its place, from `start` on and `gap` ms apart.
fn way_to(choice: Choice, game: &Game, start: Ms, gap: Ms) -> Option<Vec<(Ms, Input)>> {
    let (locked, mut game, mut inputs) = (game.tally().pieces, game.clone(), Vec::new());
    // A game that was resumed may have a key down still.
    for button in [Button::Left, Button::Right, Button::Soft] {
        if game.is_down(button) {
            inputs.push((game.time(), Input::Release(button)));
            game.input(game.time(), Input::Release(button));
        }
    }
    game.advance(start);
    if choice.hold {
        inputs.push((start, Input::Tap(Button::Hold)));
        game.input(start, Input::Tap(Button::Hold));
        game.advance(start + gap);
    }
    if game.tally().pieces != locked || game.piece()?.kind() != choice.kind {
        return None;
    }
    inputs.extend(Route::shortest_in(&game, gap, choice.cells, choice.spin)?.inputs);
    Some(inputs)
}
