//! Which key does what.

use fourfall_engine::Button;

use super::capture::{self, Capture};
use crate::{
    input::{Bindings, Command},
    shell::{Context, Control, Form, Go, Screen},
    view::{Hint, Style},
    words,
};

pub struct Controls;

#[derive(Clone)]
pub enum Action {
    Capture(Command),
    Clear(Command),
    Reset(Command),
    ResetAll,
    Back,
}

impl Screen for Controls {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut rows: Vec<_> = Command::all().map(|command| row(command, context)).collect();
        for command in Command::all_for_two().filter(|_| !context.device.terminal) {
            if let Command::ForTwo(seat, Button::Left) = command {
                let heading = if seat == 0 { words::two_on_left() } else { words::two_on_right() };
                rows.push(Control::new(Style::Heading, heading));
            }
            rows.push(row(command, context));
        }
        rows.push(Control::does(Style::Item, words::back_to_defaults(), Action::ResetAll));
        let mut form = Form::sheet("controls", words::controls(), rows, Action::Back);
        form.page.hints.push(Hint::new(words::key_backspace(), words::hint_clear()));
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let profile = &mut context.profile;
        match action {
            Action::Capture(command) => return Go::to(Capture::new(command)),
            Action::Clear(command) => {
                profile.change_settings(|settings| settings.keys.set(command, Vec::new()));
            }
            Action::Reset(command) => {
                profile.change_settings(|settings| settings.keys.reset(command))
            }
            Action::ResetAll => {
                profile.change_settings(|settings| settings.keys = Bindings::default())
            }
            Action::Back => return Go::Back,
        }
        Go::Stay
    }
}

/// Clearing one that is already clear puts its defaults back, so that a gamepad alone can do that.
fn row(command: Command, context: &Context) -> Control<Action> {
    let is_clear = context.settings().keys.keys(command).is_empty();
    Control::does(Style::Item, command.label(), Action::Capture(command))
        .on_clear(if is_clear { Action::Reset(command) } else { Action::Clear(command) })
        .value(capture::keys_of(command, context))
}
