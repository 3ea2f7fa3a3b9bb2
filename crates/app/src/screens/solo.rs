//! The list of the modes that are played alone.

use fourfall_engine::Mode;

use super::{custom, mode, parts::home, play};
use crate::{
    input::Key,
    modes::{Family, MODES, ModeSpec},
    shell::{Context, Form, Go, Screen},
    view::Hint,
    words::{self, format},
};

pub struct Solo;

#[derive(Clone)]
pub enum Action {
    Mode(Mode),
    WatchBot(Mode),
    Back,
}

/// So many are named on the door, which has one line on the narrowest phone.
const NAMED: usize = 2;

/// What is behind the door, in a few words.
pub fn contents() -> String {
    let first = format::list(modes().take(NAMED).map(|spec| (spec.name)()));
    words::solo_phrase(first, modes().skip(NAMED).count())
}

fn modes() -> impl Iterator<Item = &'static ModeSpec> {
    MODES.iter().filter(|spec| matches!(spec.family, Family::Solo | Family::Endless))
}

impl Screen for Solo {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let entry = |spec: &ModeSpec| {
            let entry = home::entry(spec, Action::Mode, context);
            entry.on_key(home::WATCH_BOT, Action::WatchBot(spec.mode))
        };
        let mut form =
            Form::sheet("solo", words::solo(), modes().map(entry).collect(), Action::Back);
        let key = Key::Keyboard(home::WATCH_BOT).label();
        form.page.hints.push(Hint::new(key, words::hint_watch_bot()));
        home::beside_a_well(form)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Mode(Mode::Custom) => custom::open(context),
            Action::Mode(mode) => mode::open(mode),
            Action::WatchBot(mode) => play::watch_bot(mode, None, context),
            Action::Back => Go::Back,
        }
    }
}
