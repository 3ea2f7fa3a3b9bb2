//! The ways to get better: lessons, Practice, the drills, mistakes to solve, and positions of one's own.

use fourfall_engine::Mode;

use super::{
    drills::Drills,
    editor::EditorScreen,
    lessons::{self, Lessons},
    mode,
    parts::home,
    play,
};
use crate::{
    coach::mistakes,
    modes::{Family, MODES},
    profile::{Errand, News, Unsolved},
    shell::{Context, Control, Form, Go, Screen},
    view::{Effect, Style},
    words,
};

pub struct Learn;

#[derive(Clone)]
pub enum Action {
    Lessons,
    Mode(Mode),
    Drills,
    NextMistake,
    Edit,
    Paste,
    Back,
}

/// Starts the mistake that the archive has given, or says that there is none.
pub fn set_mistake(mistake: Option<Unsolved>, context: &mut Context) -> Option<Go> {
    let next = mistake.and_then(mistakes::set);
    if next.is_none() {
        context.tell(match days_to_next(context) {
            Some(days) => words::none_due(days),
            None => words::none_to_solve(),
        });
    }
    Some(play::practise(next?, context))
}

/// Until a mistake that is resting comes back, rounded up.
fn days_to_next(context: &Context) -> Option<u64> {
    let date = context.now.date;
    Some(context.records().rests(date).min()?.abs_diff(date).div_ceil(86_400_000))
}

impl Screen for Learn {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let door = |label, action, note| Control::does(Style::Door(None), label, action).note(note);
        let modes = MODES.iter().filter(|spec| spec.family == Family::Practice);
        let mut rows = vec![door(words::lessons(), Action::Lessons, lessons::standing(context))];
        rows.extend(modes.map(|spec| home::entry(spec, Action::Mode, context)));
        let waiting = match (context.records().to_solve(context.now.date), days_to_next(context)) {
            (0, Some(days)) => words::next_is_due(days),
            (count, _) => words::mistakes_to_solve(count),
        };
        rows.extend([
            door(words::drills(), Action::Drills, words::drills_phrase()),
            door(words::your_mistakes(), Action::NextMistake, waiting),
            door(words::set_up_position(), Action::Edit, words::set_up_position_phrase()),
            door(words::paste_fumen_or_link(), Action::Paste, words::paste_fumen_or_link_phrase()),
        ]);
        home::beside_a_well(Form::sheet("learn", words::learn(), rows, Action::Back))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Mode(mode) => return mode::open(mode),
            Action::Lessons => return Go::to(Lessons),
            Action::Drills => return Go::to(Drills::default()),
            Action::NextMistake => context.profile.ask(Errand::NextMistake(context.now.date)),
            Action::Edit => return Go::to(EditorScreen::with_draft(context)),
            Action::Paste => context.effects.push(Effect::AskForText),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn read(&mut self, news: News, context: &mut Context) -> Go {
        let News::Mistake(mistake) = news else { return Go::Stay };
        set_mistake(mistake, context).unwrap_or(Go::Stay)
    }
}
