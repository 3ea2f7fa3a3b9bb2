//! The timing of held keys, and a well to try it in.

use fourfall_engine::{Kind, RuleSet, Well};

use super::timings;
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
    /// By its place among them.
    Preset(usize),
    /// In ms for a row.
    SoftDrop(u16),
    SoftDropFactor(u32),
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
        rows.extend(timings::rows(context));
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
        let (mut is_trying, profile) = (self.trial.is_some(), &mut context.profile);
        match action {
            Action::Try => is_trying = true,
            Action::StopTrying => is_trying = false,
            Action::Change(change) => change.make(context),
            Action::Preset(place) => profile.change_settings(|it| it.set_preset(place)),
            Action::SoftDrop(ms) => profile.change_settings(|it| it.set_soft_drop(ms)),
            Action::SoftDropFactor(factor) => {
                profile.change_settings(|it| it.set_soft_drop_factor(factor));
            }
            Action::Reset => profile.change_settings(|it| it.reset(HANDLING)),
            Action::Back => return Go::Back,
        }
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
        let wake = |trial: &Session| trial.next_wake(context.now.clock, context.motion());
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
