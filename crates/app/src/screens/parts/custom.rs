//! A custom game in words.

use fourfall_engine::{Changes, Goal, RuleSet};

use crate::{
    custom::{CustomGame, READY_MADE, shown_name},
    profile::{Shelved, Table},
    shell::Context,
    words::{self, format},
};

/// Its goal and hazards, and its rules if they are not Modern's.
pub fn phrase(game: &CustomGame) -> String {
    if let Some(ready) = READY_MADE.iter().find(|ready| ready.game() == *game) {
        return (ready.phrase)();
    }
    let design = &game.design;
    let rules = match (game.rules, game.real_changes() == Changes::default()) {
        (RuleSet::Modern, true) => None,
        (rules, true) => Some(words::under_rules(format::rules(rules))),
        (rules, false) => Some(words::under_changed_rules(format::rules(rules))),
    };
    let others = [
        design.garbage_every.map(|every| words::with_garbage(duration(every.into()))),
        design.walls.then(words::with_walls),
        design.fade.map(|_| words::with_fading()),
        rules,
    ];
    others.into_iter().flatten().fold(goal(design.goal), words::side_by_side)
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Lines(lines) => words::line_count(lines),
        Goal::Garbage(rows) => words::garbage_row_count(rows),
        Goal::Time(time) => duration(time.unsigned_abs()),
        _ => words::no_goal(),
    }
}

/// In the largest unit that says it exactly.
pub fn duration(ms: u32) -> String {
    match ms {
        60_000.. if ms.is_multiple_of(60_000) => words::in_minutes(ms / 60_000),
        1000.. if ms.is_multiple_of(1000) => words::in_seconds(ms / 1000),
        _ => words::in_ms(format::number(ms)),
    }
}

/// That of a game with these rules: a ready-made one, a saved one, or else the last played.
pub fn table_name(table: Table, context: &Context) -> String {
    let saved = context.profile.shelf().iter().map(|Shelved { game, .. }| game.clone());
    let games: Vec<CustomGame> = READY_MADE.iter().map(|ready| ready.game()).chain(saved).collect();
    if let Some(game) = games.iter().find(|game| Table::of(&game.setup(0)) == table) {
        return game.name();
    }
    let last_played = context.records().of(table).and_then(|digest| digest.latest.first());
    let name = shown_name(last_played.map_or("", |record| &record.name));
    if games.iter().any(|game| game.name() == name) { words::with_other_rules(name) } else { name }
}
