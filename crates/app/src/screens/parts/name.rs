//! The name that the player goes by online, as a row that changes it.

use fourfall_protocol::{Name, ToServer};

use crate::{
    online::names,
    shell::{Context, Control},
    view::{Effect, Style},
    words,
};

pub fn row<Action>(action: Action, context: &Context) -> Control<Action> {
    Control::does(Style::Item, words::your_name(), action)
        .value(context.profile.visitor().name.clone())
}

pub fn ask(context: &mut Context) {
    let (name, longest) = (context.profile.visitor().name.clone(), Name::LONGEST);
    let question = words::ask_for_your_name(longest);
    context.effects.push(Effect::AskForName { question, name, longest });
}

pub fn take(typed: &str, context: &mut Context) {
    match Name::new(typed) {
        Ok(name) => {
            context.profile.change_visitor(|visitor| visitor.name = name.as_str().into());
            context.online.say(ToServer::Rename(name));
        }
        Err(why) => context.tell(names::why_refused(why)),
    }
}
