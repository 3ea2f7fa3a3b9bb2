//! Records, in words.

use fourfall_engine::Ms;

use crate::{
    modes::{self, Measure},
    profile::{Loaded, Record, Table},
    screens::watch::Watch,
    shell::{Context, Control, Go},
    view::Style,
    words::{self, format},
};

pub fn table_name(table: Table) -> String {
    let mode = modes::of(table.mode);
    match mode.goals {
        [] => (mode.name)(),
        _ => words::mode_with_goal((mode.name)(), table.goal.to_string()),
    }
}

/// A merit, or the gap between two, in the mode's own unit.
pub fn merit(table: Table, merit: i64) -> String {
    let size = merit.unsigned_abs();
    match table.measure() {
        Measure::Score => format::number(size),
        Measure::Time => format::exact_time(size as Ms),
        Measure::Lines => words::line_count(size),
        Measure::BotLevel => words::level_beaten(size),
    }
}

pub fn result(record: &Record) -> String {
    match (record.bot, record.merit()) {
        (Some(level), Some(_)) => words::beat_level(level),
        (Some(level), None) => words::lost_to_level(level),
        _ if record.table.measure() == Measure::BotLevel => words::two_people(),
        (None, Some(own)) => merit(record.table, own),
        (None, None) => words::unfinished(),
    }
}

/// `action` is given the record's id.
pub fn row<Action>(
    label: String,
    record: &Record,
    action: fn(String) -> Action,
    context: &Context,
) -> Control<Action> {
    let details = words::game_details(record.pieces, format::ago(record.date, context.now));
    Control::does(Style::Item, label, action(record.id.clone())).value(details)
}

pub fn watch(id: &str, context: &mut Context) -> Go {
    match context.profile.replay(id) {
        Loaded::Found(replay) => {
            return Go::to(Watch::new(replay, context.now.clock).between(players(id, context)));
        }
        Loaded::Missing => context.tell(words::replay_removed()),
        Loaded::Unreadable => context.tell(words::replay_unreadable()),
    }
    Go::Stay
}

/// Who played a record's game, if it was of Versus.
fn players(id: &str, context: &Context) -> [String; 2] {
    match context.records().all().iter().any(|record| record.id == id && record.bot.is_some()) {
        true => [words::you(), words::bot()],
        false => [words::left_player(), words::right_player()],
    }
}
