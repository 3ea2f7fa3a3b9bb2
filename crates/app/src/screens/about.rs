//! What Fourfall is, and whom it owes.

use crate::{
    shell::{Context, Control, Form, Go, Screen},
    view::Style,
    words,
};

pub struct About;

#[derive(Clone)]
pub enum Action {
    Back,
}

impl Screen for About {
    type Action = Action;

    fn form(&self, _: &Context) -> Form<Action> {
        let link = |label, address: &str| Control::new(Style::Link, label).value(address.into());
        let rows = vec![
            Control::new(Style::Title, words::about_title(env!("CARGO_PKG_VERSION"))),
            Control::new(Style::Text, words::about_text()),
            Control::new(Style::Heading, words::credits()),
            link(words::credit_classic(), "https://github.com/Rafe/react-tetris"),
            link(words::credit_easy_spin(), "https://iameven.com"),
            Control::new(Style::Text, words::credit_modern()),
        ];
        Form::sheet("about", words::about(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Back => Go::Back,
        }
    }
}
