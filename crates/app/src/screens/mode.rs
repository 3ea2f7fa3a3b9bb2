//! One mode before its game: its card, a row for each of its options, and the bot to watch.

use fourfall_engine::{Mode, RuleSet};
use fourfall_protocol::Board;

use super::{
    help::Help,
    ladder::{boards, ranked},
    parts::{
        home,
        setting::{self, Change},
    },
    play,
};
use crate::{
    modes::{self, ModeSpec},
    settings::{
        AnySetting,
        table::{OPPONENT, STRONGEST},
    },
    shell::{Context, Control, Form, Go, Place, Screen},
    view::Style,
    words::{self, format},
};

pub struct ModeScreen {
    spec: &'static ModeSpec,
    /// Until it has first been shown.
    is_new: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play,
    Change(Change),
    TurnRanked,
    Board(Board),
    WatchBot,
    Help(RuleSet),
    Back,
}

pub fn open(mode: Mode) -> Go {
    Go::to(ModeScreen { spec: modes::of(mode), is_new: true })
}

impl Screen for ModeScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut rows = vec![card(self.spec, context)];
        rows.extend(self.spec.options.iter().map(|&option| option_row(option, context)));
        let setup = self.spec.setup(context.settings(), 0);
        let (rules, name) = (setup.rule_set(), format::rules(setup.rule_set()));
        let rules_row = self.spec.rules.map(|option| option_row(option, context));
        rows.extend(rules_row.map(|row| row.note(words::rules_note(rules.word()))));
        let board = ranked::board_of(self.spec, context);
        rows.extend(board.map(|board| ranked::switch(board, Action::TurnRanked, context)));
        let watch = Control::does(Style::Button, words::watch_bot(), Action::WatchBot);
        rows.push(watch.shortcut(home::WATCH_BOT));
        rows.extend(
            board.map(|it| Control::does(Style::Button, words::leaderboard(), Action::Board(it))),
        );
        if Help::about(rules).is_some() {
            rows.push(Control::does(
                Style::Button,
                words::how_it_works(&name),
                Action::Help(rules),
            ));
        }
        if setting::lacks_releases(&setup, context) {
            let warning = [words::needs_releases(name), words::where_releases_are()];
            rows.push(Control::new(Style::Text, format::sentences(warning)));
        }
        home::beside_a_well(Form::sheet("mode", String::new(), rows, Action::Back))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let Context { games, profile, .. } = context;
        match action {
            Action::Play => {
                games.lineup.choose(self.spec.mode, None, profile);
                play::start(games.lineup.chosen(profile.settings()), context)
            }
            Action::TurnRanked => {
                ranked::turn(!ranked::is_on(context), context);
                Go::Stay
            }
            Action::Board(board) => boards::open(Some(board)),
            Action::WatchBot => play::watch_bot(self.spec.mode, None, context),
            Action::Change(Change::Step(option, step)) if home::is_opponent(option) => {
                step_opponent(step, context);
                Go::Stay
            }
            Action::Change(change) => {
                change.make(context);
                Go::Stay
            }
            Action::Help(rules) => Help::about(rules).map_or(Go::Stay, Go::to),
            Action::Back => Go::Back,
        }
    }

    fn update(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_new) && ranked::board_of(self.spec, context).is_some() {
            ranked::get_ready(context);
        }
    }

    fn place(&self, _: &Context) -> Place {
        Place::showing("mode", self.spec.mode.word())
    }
}

/// Left and right change the first option from here, so that Enter still plays.
fn card(spec: &ModeSpec, context: &Context) -> Control<Action> {
    let card = Control::does(Style::Card(String::new()), (spec.name)(), Action::Play)
        .value(home::best_and_mean(spec, context).unwrap_or_default())
        .note(home::suggestion(spec, context).unwrap_or_else(spec.sentence));
    match spec.each_option().next() {
        Some(option) => card.on_step(move |step| Action::Change(Change::Step(option, step))),
        None => card,
    }
}

fn option_row(option: AnySetting, context: &Context) -> Control<Action> {
    let row = setting::row(option, Action::Change, context).value(home::choice(option, context));
    match (home::is_opponent(option), context.games.lineup.seats_two) {
        (true, true) => row.note(words::bot_or_two_people(STRONGEST)),
        (true, false) => row.note(words::bot_at_levels(STRONGEST)),
        (false, _) => row,
    }
}

/// One that this device cannot have is passed over.
fn step_opponent(step: i32, Context { games, profile, .. }: &mut Context) {
    profile.change_settings(|settings| {
        settings.set(&OPPONENT, games.lineup.opponent(settings));
        settings.step(&OPPONENT, step);
        if games.lineup.opponent(settings) != settings.get(&OPPONENT) {
            settings.step(&OPPONENT, step);
        }
    });
}
