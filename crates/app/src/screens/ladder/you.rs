//! The player on this device: their name, their other devices, and deleting them.

use fourfall_protocol::{Code, DEVICE_CODE_MINUTES, Name, Refusal, ToLadder};

use super::{call, figures, player, server, trouble_in_words};
use crate::{
    online::{Trouble, names},
    shell::{Context, Control, Form, Go, Screen},
    time::MINUTE,
    view::{Effect, Style},
    words,
};

#[derive(Default)]
pub struct You {
    /// What the player is being warned of.
    warning: Option<Warning>,
    /// Whether what is being typed is a code, and not a name.
    asks_for_code: bool,
}

#[derive(Clone, Copy)]
pub enum Warning {
    Replace,
    Delete,
}

#[derive(Clone)]
pub enum Action {
    Page(Name),
    AskForName,
    ShowCode,
    AskForCode,
    Warn(Option<Warning>),
    Delete,
    /// A key that the server does not know.
    Forget,
    Back,
}

/// With a space in its middle, and some to spare.
const LONGEST_CODE: usize = 16;

pub fn open(context: &mut Context) -> Go {
    call(context);
    Go::to(You::default())
}

pub fn own_name(context: &Context) -> Option<Name> {
    context.profile.name_at(server(context)?.as_str())
}

impl Screen for You {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let (rows, escape) = match (own_name(context), self.warning) {
            (Some(name), Some(warning)) => (warn(warning, &name), Action::Warn(None)),
            (Some(name), None) => (with_player(name, context), Action::Back),
            (None, _) => (without_player(), Action::Back),
        };
        Form::sheet("you", words::your_player(), rows, escape)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        self.asks_for_code = matches!(action, Action::AskForCode);
        match action {
            Action::Page(name) => return player::open(name),
            Action::AskForName => {
                let name = own_name(context).map(|name| name.as_str().into()).unwrap_or_default();
                let (question, longest) = (words::ask_for_your_name(Name::LONGEST), Name::LONGEST);
                context.effects.push(Effect::AskForName { question, name, longest });
            }
            Action::ShowCode => ask(ToLadder::AskForDeviceCode, context),
            Action::AskForCode => {
                let (question, name) = (words::ask_for_code(), String::new());
                context.effects.push(Effect::AskForName { question, name, longest: LONGEST_CODE });
            }
            Action::Warn(warning) => {
                self.warning = warning;
                return Go::ToRow(None);
            }
            Action::Delete => ask(ToLadder::Delete, context),
            Action::Forget => {
                server(context).inspect(|server| context.profile.forget_pass(server.as_str()));
                context.online.ladder.trouble = None;
            }
            Action::Back => return Go::Back,
        }
        self.warning.take().map_or(Go::Stay, |_| Go::ToRow(None))
    }

    fn take_name(&mut self, typed: &str, context: &mut Context) -> Go {
        if self.asks_for_code {
            match Code::read(&typed.replace([' ', '-'], "")).zip(server(context)) {
                Some((code, server)) => {
                    context.online.ladder.add_this_device(&server, code, context.now.clock)
                }
                None => context.tell(words::code_is_misshapen()),
            }
        } else {
            match Name::new(typed) {
                Ok(name) => ask(ToLadder::Rename(name), context),
                Err(why) => context.tell(names::why_refused(why)),
            }
        }
        Go::Stay
    }
}

fn ask(question: ToLadder, context: &mut Context) {
    call(context);
    context.online.ladder.ask(question);
}

fn without_player() -> Vec<Control<Action>> {
    vec![
        Control::new(Style::Title, words::no_player_yet()),
        Control::new(Style::Text, words::how_a_player_is_made()),
        Control::does(Style::Item, words::enter_code(), Action::AskForCode)
            .note(words::enter_code_note()),
    ]
}

fn with_player(name: Name, context: &Context) -> Vec<Control<Action>> {
    let (ladder, item) =
        (&context.online.ladder, |label, action| Control::does(Style::Item, label, action));
    let rating = ladder.you.as_ref().map(|you| figures::rating_in_words(you.rating));
    let title = Control::new(Style::Title, name.as_str().into()).value(rating.unwrap_or_default());
    let trouble = ladder.trouble.filter(|&it| it != Trouble::Refused(Refusal::UnknownCode));
    let about =
        trouble.map_or_else(words::player_is_a_key, |trouble| trouble_in_words(trouble, context));
    let mut rows = vec![title, Control::new(Style::Text, about)];
    let enter_code = item(words::enter_code(), Action::Warn(Some(Warning::Replace)))
        .note(words::enter_code_note());
    if trouble == Some(Trouble::Refused(Refusal::UnknownKey)) {
        rows.extend([item(words::forget_player(), Action::Forget), enter_code]);
        return rows;
    }
    let add_device = item(words::add_device(), Action::ShowCode);
    rows.extend([
        item(words::your_page(), Action::Page(name.clone())),
        item(words::your_name(), Action::AskForName).value(name.as_str().into()),
    ]);
    match ladder.device_code {
        Some((code, until)) => {
            let (mut code, minutes) =
                (code.to_string(), (until - context.now.clock + MINUTE - 1) / MINUTE);
            code.insert(code.len() / 2, ' ');
            rows.push(add_device.value(code));
            rows.push(Control::new(Style::Text, words::how_to_use_code(minutes)));
        }
        None => rows.push(add_device.note(words::add_device_note(DEVICE_CODE_MINUTES))),
    }
    rows.extend([enter_code, item(words::delete_player(), Action::Warn(Some(Warning::Delete)))]);
    rows
}

/// Enter, pressed out of habit, changes nothing.
fn warn(warning: Warning, name: &Name) -> Vec<Control<Action>> {
    let name = name.as_str();
    let (question, cost, label, action) = match warning {
        Warning::Replace => (
            words::replace_this_player(name),
            words::replacing_costs(),
            words::enter_code(),
            Action::AskForCode,
        ),
        Warning::Delete => (
            words::delete_this_player(name),
            words::deleting_costs(),
            words::delete_it_all(),
            Action::Delete,
        ),
    };
    vec![
        Control::new(Style::Title, question),
        Control::new(Style::Text, cost),
        Control::does(Style::Primary, words::keep_this_player(), Action::Warn(None)),
        Control::does(Style::Item, label, action),
    ]
}
