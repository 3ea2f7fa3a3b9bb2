//! Waiting for a key to bind. Tab, Enter and Esc go on working the rows.

use crate::{
    input::{Chord, Code, Command, Key},
    shell::{Context, Control, Form, Go, Screen, Stroke},
    view::{Hint, Style},
    words::{self, format},
};

pub struct Capture {
    command: Command,
    /// It may be the start of a chord, so it is bound when it comes up with nothing after it.
    modifier: Option<Key>,
}

#[derive(Clone)]
pub enum Action {
    Toggle(Code),
    Clear,
    Reset,
    Back,
}

impl Screen for Capture {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        // In a terminal, Tab stops only at the links.
        let style = if context.device.terminal { Style::Nav } else { Style::Button };
        let button = |label, action| Control::does(style.clone(), label, action);
        let mut rows = vec![
            Control::new(Style::Title, self.command.label()).note(keys_of(self.command, context)),
            Control::new(Style::Text, words::capture_advice()),
            Control::does(Style::Primary, words::cancel(), Action::Back),
            button(words::take_all_away(), Action::Clear),
            button(words::reset_keys(), Action::Reset),
        ];
        let enter = Chord::plain(Key::Keyboard(Code::Enter));
        let has_enter = context.settings().keys.keys(self.command).contains(&enter);
        let label = if has_enter { words::take_enter_away() } else { words::add_enter() };
        rows.push(button(label, Action::Toggle(Code::Enter)));
        let mut form = Form::sheet("capture", words::controls(), rows, Action::Back);
        form.page.hints = vec![
            Hint::new(words::key_tab(), words::hint_choose()),
            Hint::new(words::key_enter(), words::hint_select()),
            Hint::new(words::key_escape(), words::hint_cancel()),
        ];
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let (command, profile) = (self.command, &mut context.profile);
        match action {
            Action::Toggle(code) => self.toggle(&Chord::plain(Key::Keyboard(code)), context),
            Action::Clear => {
                profile.change_settings(|settings| settings.keys.set(command, Vec::new()));
                Go::Stay
            }
            Action::Reset => {
                profile.change_settings(|settings| settings.keys.reset(command));
                Go::Back
            }
            Action::Back => Go::Back,
        }
    }

    /// Alt+Tab to another window and back is no choice of Alt.
    fn pause(&mut self) {
        self.modifier = None;
    }

    fn take_key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Go> {
        let chord = match stroke {
            Stroke::Down { chord, repeat, .. } => {
                if !repeat {
                    self.modifier = Some(chord.key.clone()).filter(Key::is_modifier);
                }
                if works_the_rows(&chord.key) {
                    return None;
                }
                (!repeat && self.modifier.is_none()).then(|| chord.clone())
            }
            Stroke::Up(key) => self.modifier.take_if(|down| down == key).map(Chord::plain),
        };
        Some(chord.map_or(Go::Stay, |chord| self.toggle(&chord, context)))
    }
}

impl Capture {
    pub const fn new(command: Command) -> Self {
        Self { command, modifier: None }
    }

    fn toggle(&self, key: &Chord, context: &mut Context) -> Go {
        let owner = context.settings().keys.owner(key, self.command);
        context.profile.change_settings(|settings| settings.keys.toggle(self.command, key));
        if let Some(loser) = owner.filter(|&owner| owner != self.command) {
            let key = context.keycaps.label(key);
            context.tell(words::key_moved(key, loser.label(), self.command.label()));
        }
        Go::Back
    }
}

const fn works_the_rows(key: &Key) -> bool {
    matches!(key, Key::Keyboard(Code::Tab | Code::Enter | Code::NumpadEnter | Code::Escape))
}

/// A terminal has no gamepads.
pub fn keys_of(command: Command, context: &Context) -> String {
    let keys = context.settings().keys.keys(command).iter();
    let usable = keys.filter(|chord| !(context.device.terminal && chord.key.is_on_a_pad()));
    let labels = format::list(usable.map(|chord| context.keycaps.label(chord)));
    if labels.is_empty() { words::no_key() } else { labels }
}
