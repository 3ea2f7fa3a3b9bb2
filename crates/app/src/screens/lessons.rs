//! The list of lessons.

use super::play;
use crate::{
    coach::Stop,
    shell::{Context, Control, Form, Go, Screen},
    view::{Style, Tone},
    words,
};

pub struct Lessons;

#[derive(Clone)]
pub enum Action {
    Start(Stop),
    Back,
}

pub fn start(stop: Stop, context: &mut Context) -> Go {
    play::practise(stop.game(), context)
}

/// Such as "Lesson 4: Digging out".
pub fn title(stop: Stop) -> String {
    words::lesson_title(stop.number(), (stop.lesson().name)())
}

/// How the course stands, in a line.
pub fn standing(context: &Context) -> String {
    Stop::due(context.profile.progress()).map_or_else(words::all_lessons_passed, title)
}

impl Screen for Lessons {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let progress = context.profile.progress();
        let entry = |start: Stop| {
            let label = words::numbered_lesson(start.number(), (start.lesson().name)());
            let row = Control::does(Style::Item, label, Action::Start(start));
            match progress.has_passed(start.lesson().id) {
                true => row.value(words::passed()).tone(Tone::Good),
                false => row,
            }
        };
        let due = Stop::due(progress)
            .map(|due| Control::does(Style::Primary, title(due), Action::Start(due)));
        let rows = due.into_iter().chain(Stop::starts().map(entry)).collect();
        Form::sheet("lessons", words::lessons(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Start(stop) => start(stop, context),
            Action::Back => Go::Back,
        }
    }
}
