//! How to play, in pictures: the basics, or one rule set.

mod pictures;

use fourfall_engine::RuleSet;

use self::pictures::Picture;
use super::parts::hints;
use crate::{
    cycle::cycle,
    input::Command,
    shell::{Context, Control, Form, Go, Place, Screen},
    view::{Layout, Page, Style},
    words,
};

pub struct Help {
    rules: RuleSet,
    pictures: &'static [Picture],
    shown: usize,
}

#[derive(Clone)]
pub enum Action {
    Step(i32),
    Back,
}

impl Default for Help {
    fn default() -> Self {
        Self { rules: RuleSet::Modern, pictures: pictures::BASICS, shown: 0 }
    }
}

impl Help {
    /// What sets these rules apart, if that needs explaining.
    pub const fn about(rules: RuleSet) -> Option<Self> {
        let pictures = match rules {
            RuleSet::League => pictures::LEAGUE,
            RuleSet::Retro => pictures::RETRO,
            RuleSet::Master => pictures::MASTER,
            _ => return None,
        };
        Some(Self { rules, pictures, shown: 0 })
    }

    /// From what its [`Place`] holds.
    pub fn again(word: &str) -> Self {
        let rules = RuleSet::ALL.iter().find(|rules| rules.word() == word);
        rules.and_then(|&rules| Self::about(rules)).unwrap_or_default()
    }
}

impl Screen for Help {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let picture = &self.pictures[self.shown];
        let key = |button| match context.device.touch {
            true => String::new(),
            false => words::key_in_brackets(hints::key(Command::Button(button), context)),
        };
        let place = words::place_of(self.shown + 1, self.pictures.len());
        let rows = vec![
            Control::new(Style::Title, (picture.topic)()).note((picture.caption)(&key)),
            match self.shown + 1 == self.pictures.len() {
                true => Control::does(Style::Primary, words::done(), Action::Back),
                false => Control::does(Style::Primary, words::next_one(), Action::Step(1)),
            },
            Control::new(Style::Choice, words::picture()).value(place).on_step(Action::Step),
            Control::does(Style::Nav, words::back(), Action::Back),
        ];
        let (title, boards) = (words::help(), vec![picture.board(self.rules)]);
        let page = Page { name: "help", layout: Layout::Theatre, title, boards, ..Page::default() };
        Form { escape: Some(Action::Back), sideways: Some(Action::Step), ..Form::new(page, rows) }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Step(step) => self.shown = cycle(self.shown, step, self.pictures.len()),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn place(&self, _: &Context) -> Place {
        Place::showing("help", if self.rules == RuleSet::Modern { "" } else { self.rules.word() })
    }
}
