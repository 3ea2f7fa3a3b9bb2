//! All that can be said in a room.

use fourfall_protocol::{Phrase, ToServer};

use crate::{
    online::phrase_in_words,
    screens::parts::setting::{self, Change},
    settings::table::PHRASES,
    shell::{Context, Control, Form, Go, Screen},
    view::Style,
    words,
};

pub struct Phrases;

#[derive(Clone)]
pub enum Action {
    Say(Phrase),
    Change(Change),
    Back,
}

const ALL: [Phrase; 12] = {
    use Phrase::*;
    [Hello, Ready, OneMoment, GoodLuck, Nice, Wow, Oops, Close, GoodGame, Again, Thanks, Goodbye]
};

impl Screen for Phrases {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let button =
            |phrase| Control::does(Style::Button, phrase_in_words(phrase), Action::Say(phrase));
        let mut rows = Vec::from(ALL.map(button));
        rows.push(setting::row(&PHRASES, Action::Change, context));
        Form::sheet("phrases", words::say_something(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Say(phrase) => context.online.say(ToServer::Say(phrase)),
            Action::Change(change) => {
                change.make(context);
                return Go::Stay;
            }
            Action::Back => {}
        }
        Go::Back
    }
}
