//! The first screen: the modes, with the last one chosen ready to play.

use fourfall_engine::Mode;

use super::{
    LINKS, Open, drills,
    parts::{
        hints, results,
        setting::{self, Change},
    },
    play,
};
use crate::{
    cycle::cycle_through,
    input::{Code, Command},
    modes::{self, Family, MODES, ModeSpec},
    profile::Table,
    settings::{AnySetting, table::OPPONENT},
    shell::{Context, Control, Form, Go, Screen},
    view::{Board, Effect, Layout, Page, Scene, Style},
    words,
};

pub struct Menu;

#[derive(Clone)]
pub enum Action {
    Choose(Mode),
    Change(Change),
    StepOpponent(i32),
    Play,
    Drills,
    WatchBot,
    /// From the row for watching the bot.
    StepMode(i32),
    BackToGame,
    Open(Open),
    Quit,
}

const PICTURE: &str =
    "I......... I......... IOO....SS. IOOZZ.SSL. JLLTZZLLL. JJLTTSSOO. JZLTSSJOO.";

impl Screen for Menu {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let chosen = modes::of(context.settings().mode());
        let mut rows = mode_rows(context);
        rows.push(
            Control::does(Style::Item, words::drills(), Action::Drills)
                .value(words::drills_phrase()),
        );
        rows.push(
            Control::does(Style::Item, words::watch_bot(), Action::WatchBot)
                .value(words::watch_bot_phrase((chosen.name)()))
                .shortcut(Code::KeyB)
                .on_step(Action::StepMode),
        );
        if let Some(session) = context.games.current.as_ref().filter(|session| session.is_paused())
        {
            let back = Control::does(Style::Item, words::back_to_game(), Action::BackToGame);
            rows.push(back.value((session.mode().name)()));
        }
        rows.extend(
            LINKS
                .iter()
                .map(|&(label, open)| Control::does(Style::Nav, label(), Action::Open(open))),
        );
        if context.device.terminal {
            rows.push(Control::does(Style::Nav, words::quit(), Action::Quit));
        }

        let rules = chosen.setup(context.settings(), 0).rule_set().rules();
        let mut hints = hints::of_buttons(rules, context);
        hints.iter_mut().for_each(|hint| hint.button = None);
        hints.push(hints::of(Command::Pause, context));
        let boards = vec![Board::bare(Scene { faded: true, ..Scene::of_picture(PICTURE) })];
        let layout = Layout::Beside;
        Form::new(
            Page { name: "menu", layout, is_home: true, boards, hints, ..Page::default() },
            rows,
        )
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let Context { games, profile, now, .. } = context;
        match action {
            // A mode may bring rows of its own, so the selected row is found afresh.
            Action::Choose(mode) => {
                games.choose(mode, profile);
                Go::ToRow(None)
            }
            Action::StepMode(step) => {
                let all: Vec<Mode> = MODES.iter().map(|spec| spec.mode).collect();
                games.choose(cycle_through(&all, profile.settings().mode(), step), profile);
                Go::ToRow(Some(mode_rows(context).len() + 1))
            }
            Action::Change(change) => {
                change.make(context);
                Go::Stay
            }
            Action::StepOpponent(step) => {
                // One that this device cannot have is passed over.
                profile.change_settings(|settings| {
                    settings.step(&OPPONENT, step);
                    if games.opponent(settings) != settings.get(&OPPONENT) {
                        settings.step(&OPPONENT, step);
                    }
                });
                Go::Stay
            }
            Action::Play => {
                games.start_chosen(profile, *now);
                play::show()
            }
            Action::WatchBot => {
                games.watch_bot(profile, *now);
                play::show()
            }
            Action::BackToGame => play::show(),
            Action::Drills => Go::To(drills::open(context)),
            Action::Open(open) => open(context),
            Action::Quit => {
                context.effects.push(Effect::Quit);
                Go::Stay
            }
        }
    }
}

fn mode_rows(context: &Context) -> Vec<Control<Action>> {
    let mut rows = Vec::new();
    for spec in MODES {
        if spec.mode == context.settings().mode() {
            rows.push(card(spec, context));
            let below = spec.options.iter().skip(1);
            rows.extend(below.map(|&option| setting::row(option, Action::Change, context)));
        } else {
            let row = Control::does(Style::Item, (spec.name)(), Action::Choose(spec.mode));
            rows.push(row.value((spec.phrase)()).on_select(Action::Choose(spec.mode)));
        }
    }
    rows
}

fn card(spec: &ModeSpec, context: &Context) -> Control<Action> {
    let (settings, records, games) = (context.settings(), context.records(), &context.games);
    let (table, fixed_seed) =
        (Table::of(&spec.setup(settings, 0)), games.fixed_seed(settings, context.now));
    let rivals =
        records.in_table(table).filter(|record| fixed_seed.is_none_or(|seed| seed == record.seed));
    let best = rivals.filter_map(|record| record.merit()).max();
    let suggested = records.suggested_level().filter(|_| spec.family == Family::Versus);
    let note = match (games.chosen_seed, fixed_seed, suggested) {
        (Some(seed), ..) => words::with_seed((spec.sentence)(), seed.to_string()),
        (None, Some(_), _) => words::daily_sentence(),
        (None, None, Some(level)) => words::suggested_level(level),
        (None, None, None) => (spec.sentence)(),
    };
    // A link's seed takes the place of the day's.
    let is_overridden = spec.has_daily_race && games.chosen_seed.is_some();
    let option: Option<AnySetting> = spec.options.first().copied().filter(|_| !is_overridden);
    let shown = option.map(|option| match spec.family {
        Family::Versus => games.opponent(settings).label(),
        _ => option.show(settings.number(option)),
    });
    let card = Control::does(Style::Card(shown), (spec.name)(), Action::Play)
        .value(best.map(|merit| words::best_is(results::merit(table, merit))).unwrap_or_default())
        .note(note);
    match option {
        Some(_) if spec.family == Family::Versus => card.on_step(Action::StepOpponent),
        Some(option) => card.on_step(move |step| Action::Change(Change::Step(option, step))),
        None => card,
    }
}
