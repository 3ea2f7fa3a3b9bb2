//! Settings, and the screens that open from it: handling and controls.

use fourfall_engine::{Button, Kind, RuleSet, Well};

use super::sheet;
use crate::{
    App, Board, Hint, Layout, Page, Row, Scene, Style, Tone,
    action::{Action, Dial, Place},
    bindings::{Command, key_label},
    session::Session,
    settings::{Setting, Values},
    text,
    versus::PERSON,
};

pub fn page(app: &App) -> Page {
    let handling = app.settings.handling(RuleSet::Modern);
    let mut rows = vec![
        Row::does(Style::Item, "Handling", Action::Open(Place::Handling))
            .value(format!("DAS {} ms, ARR {} ms", handling.das, handling.arr)),
        Row::does(Style::Item, "Controls", Action::Open(Place::Controls))
            .value("which key does what"),
    ];
    rows.extend(why_taps(app));
    let mut group = |heading, settings: &[Setting]| {
        rows.push(Row::new(Style::Heading, heading));
        rows.extend(settings.iter().map(|&setting| row(app, setting)));
    };
    group("Play", &[Setting::Countdown, Setting::Ghost]);
    group("Look", &[Setting::Theme, Setting::Patterns, Setting::Grid, Setting::Calm]);
    if app.device.terminal {
        group("Screen reader", &[Setting::Captions]);
    } else {
        group("Sound", &[Setting::Sound, Setting::Volume, Setting::Tune]);
        group("Touch screen", &[Setting::Gestures, Setting::LeftHanded]);
    }
    rows.extend([
        Row::new(Style::Heading, "Your data"),
        Row::does(Style::Item, "Export", Action::Export).value("settings, records and replays"),
        Row::does(Style::Item, "Import", Action::PickFile).value("adds games, applies settings"),
    ]);
    sheet("settings", "Settings", rows)
}

pub fn handling(app: &App, trial: Option<&Session>) -> Page {
    let label = if trial.is_some() { "Stop trying" } else { "Try it" };
    let mut rows = vec![Row {
        key: trial.and(Some("Enter")),
        ..Row::does(Style::Primary, label, Action::Try)
    }];
    rows.extend(Setting::HANDLING.map(|setting| row(app, setting)));
    rows.push(Row::does(Style::Item, "Back to the defaults", Action::ResetHandling));
    rows.extend(why_taps(app));
    if app.session.as_ref().is_some_and(Session::is_paused) {
        rows.push(Row::new(Style::Text, "Changes apply from your next game."));
    }
    let mut page = Page { layout: Layout::Beside, ..sheet("handling", "Handling", rows) };
    let rules = RuleSet::Modern.rules();
    let scene = match trial {
        Some(trial) => {
            (page.live, page.escape) = (true, Some(Action::Try));
            page.hints = app.button_hints(rules, &|_| false);
            page.hints.push(Hint::new("Esc", "stop"));
            page.rows.pop();
            page.rows.push(Row::does(Style::Nav, "Done", Action::Try));
            app.board(trial.setup(), trial.run(), None).scene
        }
        None => Scene {
            piece: rules.enter(Kind::T, &Well::EMPTY),
            faded: true,
            ..Scene::still(Well::EMPTY)
        },
    };
    Page { boards: vec![Board::bare(scene)], ..page }
}

pub fn controls(app: &App) -> Page {
    let mut rows: Vec<Row> = Command::all().map(|command| binding(app, command)).collect();
    for command in Command::all_for_two().filter(|_| !app.device.terminal) {
        if let Command::ForTwo(side, Button::Left) = command {
            rows.push(Row::new(
                Style::Heading,
                ["Two people: on the left", "Two people: on the right"][side],
            ));
        }
        rows.push(binding(app, command));
    }
    rows.push(Row::does(Style::Item, "Back to the defaults", Action::ResetKeys));
    let mut page = sheet("controls", "Controls", rows);
    page.hints.push(Hint::new("Backspace", "clear"));
    page
}

pub fn capture(app: &App, command: Command) -> Page {
    let advice = "Press a key or gamepad button to add it, or one of these to take it away.";
    let mut rows = vec![
        Row::new(Style::Title, command.label()).note(keys_of(app, command)),
        Row::new(Style::Text, advice),
    ];
    // Every key is being listened for, so this is for a mouse or finger alone.
    rows.extend(
        (!app.device.terminal)
            .then(|| Row::does(Style::Button, "Take them all away", Action::ClearKeys(command))),
    );
    Page {
        live: true,
        hints: vec![Hint::new("Esc", "cancel")],
        ..sheet("capture", "Controls", rows)
    }
}

fn why_taps(app: &App) -> Option<Row> {
    let why = "This terminal does not report key releases, so each press is a tap: use the wall and \
        floor keys. kitty, foot, Ghostty, Alacritty, iTerm2 and Windows Terminal do, outside tmux.";
    app.device.taps_only.then(|| Row::new(Style::Text, why))
}

fn binding(app: &App, command: Command) -> Row {
    let keys = &app.settings.keys;
    let mut problems = Vec::new();
    for key in keys.keys(command) {
        for other in keys.sharing(key, command).into_iter().filter(|&other| other != command) {
            let winner = keys.winner(key, command).map_or("", Command::label);
            problems.push(format!(
                "{} is also on {}, and {winner} wins.",
                key_label(key),
                other.label()
            ));
        }
    }
    let tone = if problems.is_empty() { Tone::Plain } else { Tone::Bad };
    let row = Row::does(Style::Item, command.label(), Action::Capture(command));
    row.value(keys_of(app, command)).note(problems.join(" ")).tone(tone)
}

fn keys_of(app: &App, command: Command) -> String {
    let keys = app.settings.keys.keys(command).into_iter();
    let labels: Vec<String> = keys
        .filter(|key| !(app.device.terminal && key.starts_with("Pad")))
        .map(key_label)
        .collect();
    if labels.is_empty() { "no key".into() } else { labels.join(", ") }
}

pub fn row(app: &App, setting: Setting) -> Row {
    let (spec, value) = (setting.spec(), app.settings.get(setting));
    let (style, action) = match spec.values {
        Values::Switch => (Style::Switch(value != 0), Some(Action::Turn(Dial::Setting(setting)))),
        Values::Named(_) | Values::Level => {
            (Style::Choice, Some(Action::Turn(Dial::Setting(setting))))
        }
        Values::Time(most) => (Style::Slider { value, most: most.max(value) }, None),
        Values::Percent => (Style::Slider { value, most: 100 }, None),
    };
    let row = Row { action, ..Row::new(style, spec.label) };
    row.value(value_of(app, setting)).note(note(app, setting)).dial(Dial::Setting(setting))
}

pub fn value_of(app: &App, setting: Setting) -> String {
    let value = app.settings.get(setting);
    match setting.spec().values {
        Values::Switch => if value == 0 { "Off" } else { "On" }.into(),
        Values::Named(_) if setting == Setting::Opponent => match app.new_match().opponent {
            PERSON => "Two people".into(),
            level => format!("Level {level}"),
        },
        Values::Named(names) => names[value as usize].into(),
        Values::Level => format!("Level {value}"),
        Values::Time(_) => text::ms_and_frames(value),
        Values::Percent => format!("{value}%"),
    }
}

fn note(app: &App, setting: Setting) -> &'static str {
    match setting {
        Setting::Das => "The delay before a held left or right repeats.",
        Setting::Arr => "The time between repeats. At 0 it goes to the wall.",
        Setting::SoftDas => "The delay before a held soft drop repeats.",
        Setting::SoftArr => "The time for each row. At 0 it goes to the floor.",
        Setting::Dcd => "A charged key pauses after a piece appears or turns.",
        Setting::DropGuard => "Drop is ignored this long after a piece locks.",
        Setting::DasCancel => "Releasing one direction makes the other charge anew.",
        Setting::Captions => "In Zen and Practice, the last line describes each move.",
        Setting::Countdown => "Before Sprint, Ultra, Dig and Versus.",
        Setting::Calm if app.device.calm => {
            "Your system asks for this, so nothing shakes or flashes."
        }
        Setting::Gestures => {
            "Gestures: drag to move, tap to turn, flick down to drop and up to hold."
        }
        _ => "",
    }
}
