//! The keys in force, as the player has bound them.

use fourfall_engine::{Button, Rules};

use crate::{input::Command, shell::Context, view::Hint, words};

/// The label of a keyboard key that does this.
pub fn key(command: Command, context: &Context) -> String {
    let key = context.settings().keys.main_key(command);
    key.map_or_else(|| "–".into(), |key| context.keycaps.label(key))
}

pub fn of(command: Command, context: &Context) -> Hint {
    let hint = Hint::new(key(command, context), words::spoken().within_a_sentence(command.label()));
    Hint { command: Some(command.name()), ..hint }
}

/// For each button that these rules have.
pub fn of_buttons(rules: &Rules, context: &Context) -> Vec<Hint> {
    let is_shown = |&button: &Button| match button {
        Button::WallLeft | Button::WallRight | Button::Floor if !context.device.taps_only => false,
        _ => rules.has(button),
    };
    let hint = |button| Hint { button: Some(button), ..of(Command::Button(button), context) };
    Button::ALL.iter().copied().filter(is_shown).map(hint).collect()
}
