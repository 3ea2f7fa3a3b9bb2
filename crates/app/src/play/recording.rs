//! What a player's key becomes in a game's recording.

use fourfall_engine::{Game, Input};

pub fn as_recorded(input: Input, game: &Game) -> Vec<Input> {
    let button = input.button();
    match input {
        // A second key for the same turn turns again.
        Input::Press(_) if game.is_down(button) && !button.repeats() => {
            vec![Input::Release(button), input]
        }
        _ if game.rules_in_force().heeds_holding(button) => vec![input],
        // A tap takes half the room in a link.
        Input::Press(_) | Input::Tap(_) => vec![Input::Tap(button)],
        Input::Release(_) => Vec::new(),
    }
}
