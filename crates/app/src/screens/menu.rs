//! The first screen: the modes, with the last one chosen ready to play.

use fourfall_engine::Mode;

use super::{settings, well_of};
use crate::{
    App, Board, Layout, Page, Row, Scene, Style,
    action::{Action, Dial, Place},
    bindings::Command,
    coach::Lesson,
    records::Table,
    settings::Setting,
    text,
};

/// Each mode, in a few words and in a sentence.
pub const MODES: &[(Mode, &str, &str)] = &[
    (Mode::Classic, "last as long as you can", "Faster every 20 lines. Last as long as you can."),
    (
        Mode::EasySpin,
        "keep it moving and it waits",
        "No kicks, but a piece that you keep moving waits.",
    ),
    (Mode::Marathon, "150 lines", "Score all you can in 150 lines. Faster every 10."),
    (Mode::Sprint, "40 lines, against the clock", "Clear 40 lines as fast as you can."),
    (Mode::Ultra, "two minutes", "Score all you can in two minutes."),
    (Mode::Dig, "clear the garbage", "Dig through the garbage as fast as you can."),
    (Mode::Zen, "no hurry, no end", "Nothing falls until you drop it, and you cannot lose."),
    (Mode::Versus, "beat the bot", "Clear rows to send garbage. Outlast the bot."),
    (Mode::Practice, "undo and hints", "Nothing falls. Undo any piece, or ask for a hint."),
];

const PICTURE: &str =
    "I......... I......... IOO....SS. IOOZZ.SSL. JLLTZZLLL. JJLTTSSOO. JZLTSSJOO.";

pub fn page(app: &App) -> Page {
    let mut rows = Vec::new();
    for &(mode, phrase, sentence) in MODES {
        rows.push(if mode == app.settings.mode() {
            card(app, mode, sentence)
        } else {
            Row::does(Style::Item, text::mode_name(mode), Action::Choose(mode)).value(phrase)
        });
        if mode == Mode::Versus && mode == app.settings.mode() {
            rows.push(settings::row(app, Setting::FirstTo));
        }
    }
    let drills = Row::does(Style::Item, "Drills", Action::Coach(Lesson::Drills));
    rows.push(drills.value("puzzles, openers, your mistakes"));
    let watch =
        Row::does(Style::Item, "Watch the bot", Action::WatchBot).key("KeyB").dial(Dial::Mode);
    rows.push(watch.value(["play ", text::mode_name(app.settings.mode())].concat()));
    if let Some(session) = app.session.as_ref().filter(|session| session.is_paused()) {
        let mode = text::mode_name(session.setup().mode);
        rows.push(Row::does(Style::Item, "Back to your paused game", Action::Continue).value(mode));
    }
    let places = [
        ("Records", Place::Records),
        ("Replays", Place::Replays),
        ("Settings", Place::Settings),
        ("Help", Place::Help),
        ("About", Place::About),
    ];
    rows.extend(places.map(|(label, place)| Row::does(Style::Nav, label, Action::Open(place))));
    if app.device.terminal {
        rows.push(Row::does(Style::Nav, "Quit", Action::Quit));
    }

    let mut hints = app.button_hints(app.chosen_setup(0).rule_set().rules(), &|_| false);
    hints.iter_mut().for_each(|hint| hint.button = None);
    hints.push(app.hint(Command::Pause));
    let boards = vec![Board::bare(Scene { faded: true, ..Scene::still(well_of(PICTURE)) })];
    Page { screen: "menu", layout: Layout::Beside, boards, rows, hints, ..Page::default() }
}

fn card(app: &App, mode: Mode, sentence: &str) -> Row {
    let option = match mode {
        Mode::Marathon => Some(Setting::FirstLevel),
        Mode::Sprint if app.chosen_seed.is_none() => Some(Setting::Daily),
        Mode::Dig => Some(Setting::DigGoal),
        Mode::Versus => Some(Setting::Opponent),
        _ => None,
    };
    let table = Table::of(&app.chosen_setup(0));
    let games = app
        .records
        .in_table(table)
        .filter(|it| app.fixed_seed().is_none_or(|seed| seed == it.seed));
    let best = games.filter_map(|record| record.merit()).max();
    let note = match (app.chosen_seed, app.fixed_seed()) {
        (Some(seed), _) => format!("{sentence} Seed {seed}."),
        (None, Some(_)) => "40 lines, with the same pieces for everyone today.".into(),
        (None, None) => match app.records.suggested_level().filter(|_| mode == Mode::Versus) {
            Some(level) => format!("By your last rounds, try level {level}."),
            None => sentence.into(),
        },
    };
    let style = Style::Card(option.map(|setting| settings::value_of(app, setting)));
    let row = Row::does(style, text::mode_name(mode), Action::Play).note(note);
    let row =
        row.value(best.map(|merit| format!("Best {}", table.spell(merit))).unwrap_or_default());
    Row { dial: option.map(Dial::Setting), ..row }
}
