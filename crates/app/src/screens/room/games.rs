//! What a room can play, and such a game in words.

use fourfall_engine::{Changes, Goal, Mode, Outcome, RuleSet, Setup};

use crate::{
    custom::{CustomGame, READY_MADE},
    modes::{self, Family, MODES},
    play::Side,
    screens::parts::{custom, results},
    settings::Settings,
    shell::Context,
    words::{self, format},
};

/// Versus, and then a race of each solo mode and custom game.
pub fn all(context: &Context) -> Vec<Setup> {
    let solo = MODES.iter().filter(|spec| spec.family == Family::Solo && spec.mode != Mode::Custom);
    let ready = READY_MADE.iter().map(|ready| ready.game().setup(0));
    let saved = context.profile.shelf().iter().map(|shelved| shelved.game.setup(0));
    let standard = [modes::of(Mode::Versus)].into_iter().chain(solo);
    standard.map(|spec| spec.setup(&Settings::default(), 0)).chain(ready).chain(saved).collect()
}

/// Versus under each set of rules that it can have, with their names.
pub fn kinds_of_versus(context: &Context) -> Vec<(String, Setup)> {
    let under = |rules| Setup::version_2(Mode::Versus, 0).under(rules);
    let mut kinds =
        Vec::from([RuleSet::Modern, RuleSet::League].map(|it| (format::rules(it), under(it))));
    for game in context.profile.shelf().iter().map(|shelved| &shelved.game) {
        let mut setup = under(game.rules);
        (setup.changes, setup.level) = (game.real_changes(), game.level);
        if kinds.iter().all(|(_, other)| *other != setup) {
            kinds.push((game.name(), setup));
        }
    }
    kinds
}

pub fn name(setup: &Setup) -> String {
    match setup.mode {
        Mode::Versus if setup.changes != Changes::default() => words::side_by_side(
            words::mode_versus(),
            words::under_changed_rules(format::rules(setup.rule_set())),
        ),
        Mode::Versus => results::under_rules(words::mode_versus(), setup),
        _ => words::race_of(results::setup_name(setup)),
    }
}

pub fn phrase(setup: &Setup) -> String {
    match setup.mode {
        Mode::Versus => words::last_one_in_wins(),
        Mode::Custom => custom::phrase(&CustomGame::of(setup)),
        mode => words::side_by_side(words::on_the_same_pieces(), (modes::of(mode).phrase)()),
    }
}

/// How far it has got in a race, by what the race is decided on.
pub fn progress(side: Side) -> String {
    let tally = side.game.tally();
    match (side.game.goal(), side.game.outcome()) {
        (Goal::Lines(_) | Goal::Garbage(_) | Goal::Level(_), Some(Outcome::Won)) => {
            format::exact_time(side.time())
        }
        (Goal::Lines(_), _) => words::line_count(tally.lines),
        (Goal::Garbage(_), _) => words::row_count(tally.dug),
        (Goal::Level(_), _) => words::level_number(tally.level),
        _ => format::number(tally.score),
    }
}
