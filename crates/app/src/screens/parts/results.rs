//! Records, in words.

use fourfall_engine::{Mode, Ms, Replay, RuleSet, Setup};

use super::{custom, origin};
use crate::{
    custom::shown_name,
    modes::{self, Measure},
    profile::{Grading, Record, Round, Table, saved::Unreadable},
    screens::watch::Watch,
    shell::{Context, Control, Go},
    view::Style,
    words::{self, format},
};

pub fn table_name(table: Table, context: &Context) -> String {
    match table.mode {
        _ if table == Table::ROOMS => words::rounds_in_rooms(),
        Mode::Custom => custom::table_name(table, context),
        _ => game_name(table, ""),
    }
}

/// Of one game. A custom game has the name that it was played under.
fn game_name(table: Table, custom_name: &str) -> String {
    let name = if table.mode == Mode::Custom { shown_name(custom_name) } else { mode_name(table) };
    with_rules(name, table.is_league.then_some(RuleSet::League))
}

/// The same, of a game in the records.
fn record_name(record: &Record) -> String {
    match record.round.as_ref().map(|round| round.mode) {
        Some(Mode::Custom) => shown_name(&record.name),
        Some(mode) => (modes::of(mode).name)(),
        None => game_name(record.table, &record.name),
    }
}

/// The same, with whichever rule set was chosen for it, or the program that it was played in.
pub fn setup_name(setup: &Setup) -> String {
    let table = Table { is_league: false, ..Table::of(setup) };
    let name = game_name(table, &setup.design.name);
    match origin::label(setup) {
        Some(origin) => words::side_by_side(name, origin),
        None => under_rules(name, setup),
    }
}

pub fn under_rules(name: String, setup: &Setup) -> String {
    with_rules(name, modes::of(setup.mode).chosen_rules(setup.rule_set()))
}

fn with_rules(words: String, rules: Option<RuleSet>) -> String {
    rules.map(format::rules).into_iter().fold(words, words::side_by_side)
}

fn mode_name(table: Table) -> String {
    let mode = modes::of(table.mode);
    match mode.goals {
        [] => (mode.name)(),
        _ => words::mode_with_goal((mode.name)(), table.goal.to_string()),
    }
}

/// A merit, or the gap between two that are not grades, in the mode's own unit.
pub fn merit(table: Table, merit: i64) -> String {
    let size = merit.unsigned_abs();
    match table.measure() {
        Measure::Score => format::number(size),
        Measure::Combo => words::callout_combo(size),
        Measure::Time | Measure::Survival => format::exact_time(size as Ms),
        Measure::Lines => words::line_count(size),
        Measure::Grade => {
            let Grading { grade, level, .. } = Grading::of_merit(merit);
            words::grade_at_level(grade.word(), level)
        }
        Measure::BotLevel => words::level_beaten(size),
    }
}

/// What a custom game's records are ranked by.
pub fn measure(measure: Measure) -> String {
    match measure {
        Measure::Time => words::ranked_by_time(),
        Measure::Survival => words::ranked_by_survival(),
        Measure::Combo => words::ranked_by_combo(),
        Measure::Lines => words::ranked_by_lines(),
        _ => words::ranked_by_score(),
    }
}

pub fn result(record: &Record) -> String {
    if let Some(Round { place, players, met, .. }) = &record.round {
        let others = names(met.clone(), usize::from(*players).saturating_sub(1));
        return words::place_among(words::place_of(format::place(*place), *players), others);
    }
    match (record.bot, record.merit()) {
        (Some(level), Some(_)) => words::beat_level(level),
        (Some(level), None) => words::lost_to_level(level),
        _ if record.table.measure() == Measure::BotLevel => match (record.won, record.other_won) {
            (true, _) => words::left_won(),
            (_, true) => words::right_won(),
            _ => words::two_people(),
        },
        (None, Some(own)) if record.table.measure() == Measure::Grade => {
            let Grading { grade, level, time } = Grading::of_merit(own);
            words::grade_level_and_time(grade.word(), level, format::time(time))
        }
        (None, Some(own)) => merit(record.table, own),
        (None, None) => words::unfinished(),
    }
}

/// Some names, out of so many people: "Ann, Bo and 3 more".
pub fn names(names: Vec<String>, people: usize) -> String {
    match people.saturating_sub(names.len()) {
        0 => format::list(names),
        more => words::names_and_more(format::list(names), more),
    }
}

/// The result, with what it was a game of.
pub fn named_result(record: &Record) -> String {
    words::side_by_side(record_name(record), result(record))
}

/// `action` is given the record's id.
pub fn row<Action>(
    label: String,
    record: &Record,
    action: fn(String) -> Action,
    context: &Context,
) -> Control<Action> {
    let details = words::game_details(record.pieces, format::ago(record.date, context.now));
    // A table that is League's alone says so itself.
    let label = with_rules(label, record.rules.filter(|_| !record.table.is_league));
    let label = if record.known_seed { words::marked_known_seed(label) } else { label };
    Control::does(Style::Item, label, action(record.id.clone())).value(details)
}

/// What the archive had for a record.
pub fn watch(replay: Option<Result<Box<Replay>, Unreadable>>, context: &mut Context) -> Go {
    match replay {
        Some(Ok(replay)) => {
            return Go::to(Watch::new(*replay, context.now.clock).between(players(context)));
        }
        Some(Err(_)) => context.tell(words::replay_unreadable()),
        None => context.tell(words::replay_missing()),
    }
    Go::Stay
}

/// Who played the game that was fetched, if it was of Versus.
fn players(context: &Context) -> [String; 2] {
    match context.records().last_fetched().and_then(|record| record.bot) {
        Some(_) => [words::you(), words::bot()],
        None => [words::left_player(), words::right_player()],
    }
}
