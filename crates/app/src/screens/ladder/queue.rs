//! Looking for a rated match, which goes on behind any other screen.

use super::{call_or_sign_up, figures, trouble_in_words};
use crate::{
    screens::parts::home,
    shell::{Context, Control, Form, Go, Screen},
    view::Style,
    words,
};

pub struct Queue;

#[derive(Clone)]
pub enum Action {
    Join,
    Stop,
    Home,
    Back,
}

pub fn open(context: &mut Context) -> Go {
    join(context);
    Go::to(Queue)
}

/// In place of the room that the player has left.
pub fn open_alone(context: &mut Context) -> Go {
    join(context);
    Go::only(Queue)
}

/// One who has been paired has no need of it.
pub fn join(context: &mut Context) {
    if context.online.ladder.offer.is_none() {
        call_or_sign_up(context);
        context.online.ladder.queue(true);
    }
}

impl Screen for Queue {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let ladder = &context.online.ladder;
        let is_queued = ladder.in_queue(context.now.clock).is_some();
        let title = if is_queued { words::looking_for_opponent() } else { words::not_looking() };
        let trouble = ladder.trouble.map(|trouble| trouble_in_words(trouble, context));
        let mut rows = vec![Control::new(Style::Title, title)];
        rows.extend(ladder.you.as_ref().map(figures::player_row));
        rows.push(Control::new(Style::Text, trouble.unwrap_or_else(words::rated_match_note)));
        if is_queued {
            rows.push(Control::does(Style::Primary, words::play_meanwhile(), Action::Home));
            rows.push(Control::does(Style::Button, words::stop_looking(), Action::Stop));
        } else {
            rows.push(Control::does(Style::Primary, words::find_opponent(), Action::Join));
        }
        home::beside_a_well(Form::sheet("queue", words::rated_match(), rows, Action::Back))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Join => join(context),
            Action::Stop => {
                context.online.ladder.queue(false);
                return Go::Back;
            }
            Action::Home => return Go::Home,
            Action::Back => return Go::Back,
        }
        Go::ToRow(None)
    }
}
