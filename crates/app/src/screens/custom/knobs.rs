//! Each thing that can be chosen in a custom game: its words, and the values that it steps through.

use fourfall_engine::{Changes, Dealing, Goal, Kicks, RuleSet, Sending, Spins};

use crate::{
    custom::CustomGame,
    cycle::cycle_through,
    screens::parts::custom::{self, duration},
    words::{self, Words, format},
};

pub struct Knob {
    pub label: Words,
    pub note: Option<Words>,
    pub value: fn(&CustomGame) -> Value,
    /// Down (-1) or up (1).
    pub step: fn(&mut CustomGame, i32),
    /// Takes back its change to the rule set, if it makes one.
    pub reset: fn(&mut Changes),
}

#[derive(PartialEq)]
pub enum Value {
    Switch(bool),
    Choice(String),
    /// It does not apply, as the others stand.
    Absent,
}

pub const GROUPS: &[(Words, &[Knob])] = &[
    (words::knobs_game, &[LIKE, GOAL, GOAL_SIZE, LEVEL, LEVELS]),
    (words::knobs_hazards, &[GARBAGE, WALLS, FADE]),
    (words::knobs_pieces, &[DEALING, PREVIEWS, HOLD, KICKS, SPINS, ATTACK]),
    (words::knobs_timing, &[FALLING, FALL, REST, WAIT, CLEAR_WAIT]),
];

const LINE_GOALS: &[u32] = &[1, 5, 10, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000];
const SECONDS_GOALS: &[u32] = &[10, 20, 30, 60, 90, 120, 180, 300, 600, 900, 1800, 3600];
const GARBAGE_TIMES: &[u16] = &[500, 1000, 1500, 2000, 3000, 4000, 5000, 8000, 10_000, 20_000];
const FADE_TIMES: &[u16] = &[0, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 60_000];
const FALL_TIMES: &[u16] = &[0, 8, 17, 33, 50, 100, 150, 250, 500, 750, 1000, 2000, 5000];
const REST_TIMES: &[u16] = &[100, 200, 300, 400, 500, 750, 1000, 2000, 5000];
const WAIT_TIMES: &[u16] = &[0, 50, 100, 200, 300, 400, 500, 750, 1000, 2000];

const LIKE: Knob = Knob {
    label: words::knob_like,
    note: Some(words::knob_like_note),
    value: |game| Value::Choice(format::rules(game.rules)),
    step: |game, step| {
        game.rules = cycle_through(RuleSet::ALL, game.rules, step);
        game.level = *game.rules.rules().first_levels().start();
    },
    reset: |_| {},
};

const GOAL: Knob = Knob {
    label: words::knob_goal,
    note: None,
    value: |game| {
        Value::Choice(match game.design.goal {
            Goal::Lines(_) => words::lines(),
            Goal::Time(_) => words::time(),
            Goal::Garbage(_) => words::goal_garbage(),
            _ => words::choice_none(),
        })
    },
    step: |game, step| {
        let goals = [Goal::Survive, Goal::Lines(40), Goal::Time(120_000), Goal::Garbage(10)];
        let kind = std::mem::discriminant(&game.design.goal);
        let same_kind = goals.into_iter().find(|goal| std::mem::discriminant(goal) == kind);
        game.design.goal = cycle_through(&goals, same_kind.unwrap_or(Goal::Survive), step);
    },
    ..LIKE
};

const GOAL_SIZE: Knob = Knob {
    label: words::knob_goal_size,
    value: |game| match game.design.goal {
        Goal::Survive => Value::Absent,
        goal => Value::Choice(custom::goal(goal)),
    },
    step: |game, step| match &mut game.design.goal {
        Goal::Lines(rows) | Goal::Garbage(rows) => *rows = next(LINE_GOALS.to_vec(), *rows, step),
        Goal::Time(ms) => {
            *ms = next(SECONDS_GOALS.iter().map(|&s| s as i32 * 1000).collect(), *ms, step);
        }
        _ => {}
    },
    ..GOAL
};

const LEVEL: Knob = Knob {
    label: words::setting_first_level,
    value: |game| Value::Choice(format::number(game.setup(0).first_level())),
    step: |game, step| {
        game.level = next(game.rules.rules().first_levels().collect(), game.level, step);
    },
    ..GOAL
};

const LEVELS: Knob = Knob {
    label: words::knob_levels,
    value: |game| Value::Switch(game.design.levels),
    step: |game, _| game.design.levels ^= true,
    ..GOAL
};

const GARBAGE: Knob = Knob {
    label: words::knob_garbage,
    note: Some(words::knob_garbage_note),
    value: |game| {
        let every = |ms: u16| words::every_so_long(duration(ms.into()));
        Value::Choice(game.design.garbage_every.map_or_else(words::choice_never, every))
    },
    step: |CustomGame { design, .. }, step| {
        design.garbage_every = next_or(None, GARBAGE_TIMES, design.garbage_every, step);
    },
    ..GOAL
};

const WALLS: Knob = Knob {
    label: words::knob_walls,
    note: Some(words::knob_walls_note),
    value: |game| Value::Switch(game.design.walls),
    step: |game, _| game.design.walls ^= true,
    ..GOAL
};

const FADE: Knob = Knob {
    label: words::knob_fade,
    note: Some(words::knob_fade_note),
    value: |game| {
        Value::Choice(match game.design.fade {
            None => words::choice_never(),
            Some(0) => words::choice_at_once(),
            Some(ms) => words::after_so_long(duration(ms.into())),
        })
    },
    step: |game, step| game.design.fade = next_or(None, FADE_TIMES, game.design.fade, step),
    ..GOAL
};

const FALLING: Knob = Knob {
    label: words::knob_falling,
    value: |game| Value::Switch(game.design.falling),
    step: |game, _| game.design.falling ^= true,
    ..GOAL
};

/// A knob for one field of [`Changes`]. `$show` and `$next` are given what is in force, and `$next`
/// also what the rule set has, and the step.
macro_rules! change {
    ($field:ident, $label:expr, $note:expr, $show:expr, $next:expr) => {
        Knob {
            label: $label,
            note: $note,
            value: |game| $show(in_force(game).$field, game),
            step: |game, step| {
                let usual = game.usual().$field;
                let new = $next(game.changes.$field.or(usual), usual, step);
                game.changes.$field = new.filter(|_| new != usual);
            },
            reset: |changes| changes.$field = None,
        }
    };
}

const DEALING: Knob = change!(
    dealing,
    words::knob_dealing,
    None,
    |dealing, _| Value::Choice(match dealing {
        Some(Dealing::Bags) => words::dealing_bags(),
        Some(Dealing::Retro) => words::dealing_retro(),
        Some(Dealing::Master) => words::dealing_master(),
        _ => words::dealing_random(),
    }),
    among(Dealing::ALL)
);

const PREVIEWS: Knob = change!(
    previews,
    words::knob_previews,
    None,
    |previews: Option<u16>, _| Value::Choice(format::number(previews.unwrap_or(0))),
    among(&Changes::PREVIEWS.collect::<Vec<_>>())
);

const HOLD: Knob = change!(
    hold,
    words::command_hold,
    None,
    |hold, _| Value::Switch(hold == Some(true)),
    among(&[false, true])
);

const KICKS: Knob = change!(
    kicks,
    words::knob_kicks,
    Some(words::knob_kicks_note),
    |kicks, _| Value::Choice(match kicks {
        Some(Kicks::Classic) => format::rules(RuleSet::Classic),
        Some(Kicks::Srs) => words::kicks_srs(),
        Some(Kicks::SrsPlus) => words::kicks_srs_plus(),
        Some(Kicks::Master) => format::rules(RuleSet::Master),
        _ => words::choice_none(),
    }),
    among(Kicks::ALL)
);

const SPINS: Knob = change!(
    spins,
    words::knob_spins,
    Some(words::knob_spins_note),
    |spins, _| Value::Choice(match spins {
        Some(Spins::T) => words::spins_t(),
        Some(Spins::All) => words::spins_all(),
        _ => words::choice_none(),
    }),
    among(Spins::ALL)
);

const ATTACK: Knob = change!(
    attack,
    words::attack,
    Some(words::knob_attack_note),
    |attack, _| Value::Choice(match attack {
        Some(Sending::Modern) => format::rules(RuleSet::Modern),
        Some(Sending::League) => format::rules(RuleSet::League),
        _ => words::choice_none(),
    }),
    among(Sending::ALL)
);

const FALL: Knob = change!(
    fall,
    words::knob_fall,
    None,
    |fall: Option<u16>, game: &CustomGame| match fall {
        _ if !game.design.falling => Value::Absent,
        None => Value::Choice(words::fall_by_level()),
        Some(0) => Value::Choice(words::fall_instant()),
        Some(ms) => Value::Choice(words::fall_a_row(duration(ms.into()))),
    },
    |fall, usual, step| next_or(usual, FALL_TIMES, fall, step)
);

const REST: Knob = change!(
    rest,
    words::knob_rest,
    Some(words::knob_rest_note),
    |rest, game: &CustomGame| match game.design.falling {
        true => time_or(words::choice_none, rest),
        false => Value::Absent,
    },
    |rest, usual, step| next_or(usual, REST_TIMES, rest, step)
);

const WAIT: Knob = change!(
    wait,
    words::knob_wait,
    None,
    |wait, _| time_or(words::wait_by_height, wait),
    |wait, usual, step| next_or(usual, WAIT_TIMES, wait, step)
);

const CLEAR_WAIT: Knob = change!(
    clear_wait,
    words::knob_clear_wait,
    None,
    |wait, _| time_or(words::choice_none, wait),
    |wait, usual, step| next_or(usual, WAIT_TIMES, wait, step)
);

fn in_force(game: &CustomGame) -> Changes {
    game.rules.rules().with(game.changes).as_changes()
}

fn time_or(otherwise: Words, ms: Option<u16>) -> Value {
    Value::Choice(ms.map_or_else(otherwise, |ms| duration(ms.into())))
}

fn among<T: Copy + PartialEq>(all: &[T]) -> impl Fn(Option<T>, Option<T>, i32) -> Option<T> {
    move |own, _, step| Some(cycle_through(all, own?, step))
}

/// The next above or below, going round at the ends. A link may have given one between them.
fn next<T: Copy + Ord>(all: Vec<T>, own: T, step: i32) -> T {
    let all = all.into_iter();
    let next = match step {
        1.. => all.clone().filter(|&other| other > own).min().or(all.min()),
        _ => all.clone().filter(|&other| other < own).max().or(all.max()),
    };
    next.unwrap_or(own)
}

/// The same, among some times and one more choice.
fn next_or(other: Option<u16>, times: &[u16], own: Option<u16>, step: i32) -> Option<u16> {
    next(times.iter().copied().map(Some).chain([other]).collect(), own, step)
}
