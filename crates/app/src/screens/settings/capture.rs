//! Waiting for a key to bind.

use crate::{
    input::{Chord, Code, Command, Key},
    shell::{Context, Control, Form, Go, Screen, Stroke},
    view::{Hint, Style},
    words::{self, format},
};

pub struct Capture(pub Command);

#[derive(Clone)]
pub enum Action {
    Clear,
    Back,
}

impl Screen for Capture {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut rows = vec![
            Control::new(Style::Title, self.0.label()).note(keys_of(self.0, context)),
            Control::new(Style::Text, words::capture_advice()),
        ];
        // Every key is being listened for, so this is for a mouse or finger alone.
        if !context.device.terminal {
            rows.push(Control::does(Style::Button, words::take_all_away(), Action::Clear));
        }
        let mut form = Form::sheet("capture", words::controls(), rows, Action::Back);
        form.page.live = true;
        form.page.hints = vec![Hint::new(words::key_escape(), words::hint_cancel())];
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Clear => {
                context.profile.change_settings(|settings| settings.keys.set(self.0, Vec::new()));
                Go::Stay
            }
            Action::Back => Go::Back,
        }
    }

    /// A modifier may be the start of a chord, so it is bound when it comes up.
    fn take_key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Go> {
        let chord = match stroke {
            Stroke::Down { chord, repeat: false } if !chord.key.is_modifier() => chord.clone(),
            Stroke::Up(key) if key.is_modifier() => Chord::plain(key.clone()),
            _ => return Some(Go::Stay),
        };
        if chord != Chord::plain(Key::Keyboard(Code::Escape)) {
            context.profile.change_settings(|settings| settings.keys.toggle(self.0, &chord));
        }
        Some(Go::Back)
    }
}

/// A terminal has no gamepads.
pub fn keys_of(command: Command, context: &Context) -> String {
    let keys = context.settings().keys.keys(command).iter();
    let usable = keys.filter(|chord| !(context.device.terminal && chord.key.is_on_a_pad()));
    let labels = format::list(usable.map(Chord::label));
    if labels.is_empty() { words::no_key() } else { labels }
}
