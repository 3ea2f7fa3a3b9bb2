//! The timing of held keys, and a well to try it in.

use fourfall_engine::{Kind, RuleSet, Well};

use crate::{
    input::{Code, Command},
    play::{Games, Session},
    screens::parts::{
        board, hints, live, position,
        setting::{self, Change},
    },
    settings::table::HANDLING,
    shell::{Context, Control, Form, Go, Screen},
    time::Wake,
    view::{Hint, Scene, Style},
    words,
};

#[derive(Default)]
pub struct HandlingScreen {
    /// The game in which it is being tried.
    trial: Option<Session>,
}

#[derive(Clone)]
pub enum Action {
    Try,
    StopTrying,
    Change(Change),
    Reset,
    Back,
}

impl Screen for HandlingScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut rows = vec![match self.trial {
            Some(_) => Control::does(Style::Primary, words::stop_trying(), Action::StopTrying)
                .shortcut(Code::Enter),
            None => Control::does(Style::Primary, words::try_it(), Action::Try),
        }];
        rows.extend(HANDLING.iter().map(|&one| setting::row(one, Action::Change, context)));
        rows.push(Control::does(Style::Item, words::back_to_defaults(), Action::Reset));
        rows.extend(setting::why_taps(context));
        if context.games.current.as_ref().is_some_and(Session::is_paused) {
            rows.push(Control::new(Style::Text, words::applies_from_next_game()));
        }
        let mut form = Form::sheet("handling", words::handling(), rows, Action::Back);
        let rules = RuleSet::Modern.rules();
        let Some(trial) = &self.trial else {
            let piece = rules.enter(Kind::T, &Well::EMPTY);
            return position::beside(
                Scene { piece, faded: true, ..Scene::still(Well::EMPTY) },
                form,
            );
        };
        form.page.live = true;
        form.page.hints = hints::of_buttons(rules, context);
        form.page.hints.push(Hint::new(words::key_escape(), words::hint_stop()));
        form.controls.pop();
        form.controls.push(Control::does(Style::Nav, words::done(), Action::StopTrying));
        form.escape = Some(Action::StopTrying);
        form.commands.push((Command::Pause, Action::StopTrying));
        position::beside(board::scene(trial.own(), context), form)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let is_trying = match action {
            Action::Try => true,
            Action::StopTrying => false,
            Action::Change(change) => {
                change.make(context);
                self.trial.is_some()
            }
            Action::Reset => {
                context.profile.change_settings(|settings| settings.reset(HANDLING));
                self.trial.is_some()
            }
            Action::Back => return Go::Back,
        };
        // A game's handling is fixed, so trying a new value takes a new game.
        self.trial = is_trying.then(|| live::start_trial(context));
        Go::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(trial) = &mut self.trial {
            live::play_trial(trial, context);
        }
    }

    fn next_wake(&self, context: &Context) -> Wake {
        let wake = |trial: &Session| trial.next_wake(context.now.clock, context.is_calm());
        self.trial.as_ref().map_or(Wake::Never, wake)
    }

    fn pause(&mut self) {
        self.trial = None;
    }

    fn session<'a>(&'a self, _: &'a Games) -> Option<&'a Session> {
        self.trial.as_ref()
    }

    fn session_mut<'a>(&'a mut self, _: &'a mut Games) -> Option<&'a mut Session> {
        self.trial.as_mut()
    }
}
