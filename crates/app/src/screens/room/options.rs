//! The host's choices: what the room plays, to how many wins, and whether anyone can find it.

use fourfall_engine::{Mode, Setup};
use fourfall_protocol::{Options, Order};

use super::games;
use crate::{
    cycle::cycle,
    modes,
    online::Visit,
    screens::parts::results,
    settings::{AnySetting, Settings},
    shell::{Context, Control, Form, Go, Screen},
    view::Style,
    words,
};

/// It has its own copy, so that quick steps do not wait for the server.
pub struct OptionsScreen(Options);

#[derive(Clone)]
pub enum Action {
    Game(i32),
    VersusRules(i32),
    /// One of a race's own options.
    Step(AnySetting, i32),
    FirstTo(i32),
    List,
    Back,
}

pub fn open(context: &Context) -> Go {
    context.online.room().map_or(Go::Stay, |room| Go::to(OptionsScreen(room.options.clone())))
}

impl Screen for OptionsScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let rows = match context.online.visit.as_ref().is_some_and(Visit::is_host) {
            true => self.rows(context),
            false => vec![Control::new(Style::Text, words::only_host_changes())],
        };
        Form::sheet("room-options", words::room_options(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let Options { game, first_to, is_listed } = &mut self.0;
        match action {
            Action::Game(step) => {
                let is_same =
                    |it: &Setup| it.mode == game.mode && (it.mode != Mode::Custom || it == &**game);
                **game = next_after(games::all(context), is_same, step);
            }
            Action::VersusRules(step) => {
                **game =
                    next_after(games::kinds_of_versus(context), |(_, it)| it == &**game, step).1;
            }
            Action::Step(option, step) => {
                let mut choices = choices_of(game);
                choices.step(option, step);
                **game = modes::of(game.mode).setup(&choices, 0);
            }
            Action::FirstTo(step) => {
                *first_to =
                    cycle(usize::from(*first_to), step - 1, Options::MOST_WINS.into()) as u8 + 1;
            }
            Action::List => *is_listed = !*is_listed,
            Action::Back => return Go::Back,
        }
        context.online.order(Order::Set(self.0.clone()));
        Go::Stay
    }
}

impl OptionsScreen {
    fn rows(&self, context: &Context) -> Vec<Control<Action>> {
        let Options { game, first_to, is_listed } = &self.0;
        let choice = |label, value| Control::new(Style::Choice, label).value(value);
        let name = match game.mode {
            Mode::Versus => words::mode_versus(),
            Mode::Custom => words::race_of(results::setup_name(game)),
            mode => words::race_of((modes::of(mode).name)()),
        };
        let mut rows =
            vec![choice(words::room_game(), name).note(games::phrase(game)).on_step(Action::Game)];
        if game.mode == Mode::Versus {
            let kind = games::kinds_of_versus(context).into_iter().find(|(_, it)| it == &**game);
            let rules = kind.map_or_else(words::custom_unnamed, |(name, _)| name);
            let row = choice(words::setting_rules(), rules).note(words::versus_rules_note());
            rows.push(row.on_step(Action::VersusRules));
        } else {
            let choices = choices_of(game);
            rows.extend(modes::of(game.mode).each_option().map(|option| {
                choice((option.spec().label)(), option.show(choices.number(option)))
                    .on_step(move |step| Action::Step(option, step))
            }));
        }
        rows.push(
            choice(words::setting_first_to(), words::win_count(*first_to)).on_step(Action::FirstTo),
        );
        let listed = Control::switch(words::list_room(), *is_listed, Action::List);
        rows.push(listed.note(words::list_room_note()));
        rows
    }
}

fn next_after<T>(mut all: Vec<T>, is_current: impl Fn(&T) -> bool, step: i32) -> T {
    let index = all.iter().position(is_current).map_or(0, |index| cycle(index, step, all.len()));
    all.swap_remove(index)
}

/// The options that make this race. They are the room's, and the host's own stay as they are.
fn choices_of(game: &Setup) -> Settings {
    let spec = modes::of(game.mode);
    let all = Settings::default().each_choice_of(spec.each_option());
    all.into_iter().find(|choices| spec.setup(choices, 0) == *game).unwrap_or_default()
}
