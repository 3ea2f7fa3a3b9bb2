//! A game as a board: its scene, and the figures that its mode puts beside it.

use fourfall_engine::{Game, Goal, Grade};

use super::results;
use crate::{
    modes::{self, Measure, Readout},
    play::Side,
    profile::Record,
    settings::table::GHOST,
    shell::{Context, Form},
    view::{Board, Figure, Scene, Size, Tone},
    words::{self, Words, format},
};

/// So many pieces with no I are shown in red.
const LONG_DROUGHT: u32 = 13;

pub fn scene(side: Side, context: &Context) -> Scene {
    let mut scene = side.scene(context.motion());
    scene.ghost = scene.ghost.filter(|_| context.settings().get(&GHOST));
    scene
}

/// `best` is the game to measure this one against.
pub fn of(side: Side, best: Option<&Record>, context: &Context) -> Board {
    measured(side, best, words::best, context)
}

/// The same, against a ghost's game.
pub fn to_beat(side: Side, ghost: &Record, context: &Context) -> Board {
    measured(side, Some(ghost), words::to_beat, context)
}

/// Attacks leave to the right, so from the second well of two they are only seen to arrive.
pub fn side_by_side(mut boards: Vec<Board>) -> Vec<Board> {
    boards[1..].iter_mut().for_each(|other| other.shots.retain(|shot| shot.at.0 < 0));
    boards
}

/// A well whose time stands still is not left in the middle of a movement.
pub fn bring_to_rest(Board { scene, banner, shots, .. }: &mut Board) {
    (scene.behind, scene.over, scene.shake) = Default::default();
    scene.walls.take_if(|tone| *tone != Tone::Bad);
    (*banner, *shots) = Default::default();
}

/// While a game's end is shown, its rows wait. The banner takes the first one's label, unless it
/// `keeps_title`.
pub fn show_ending<Action>(form: &mut Form<Action>, keeps_title: bool) {
    form.page.is_ending = true;
    form.page.boards.iter_mut().for_each(|board| board.scene.faded = false);
    form.page.boards[1..].iter_mut().for_each(|other| other.banner = None);
    if let Some(banner) = form.page.boards[0].banner.as_mut().filter(|_| !keeps_title) {
        banner.title.clone_from(&form.controls[0].row().label);
    }
}

fn measured(side: Side, best: Option<&Record>, label: Words, context: &Context) -> Board {
    let mode = modes::of_setup(side.setup);
    let lead = figure(mode.lead, side, best).map(|lead| Figure { size: Size::Lead, ..lead });
    let under_lead = mode.under_lead.iter().filter_map(|&readout| figure(readout, side, best));
    let target = best.and_then(|best| best_figure(label(), best));
    let right = lead.into_iter().chain(target).chain(under_lead);
    let (animations, motion) = (&side.run.animations, context.motion());
    let mut callout = animations.callout(side.game);
    if is_in_margin_time(side) && animations.has_just_levelled(side.game) {
        callout.insert(callout.len() - 1, (words::callout_margin_time(), Tone::Bad));
    }
    Board {
        instructions: mode.instructions.map(|words| words()).unwrap_or_default(),
        callout,
        banner: animations.banner(side.game, motion),
        shots: animations.shots(side.game, side.has_opponent(), motion),
        left: mode.readouts.iter().filter_map(|&readout| figure(readout, side, best)).collect(),
        right: right.chain(rates(side)).chain(chosen_rules(side, context)).collect(),
        ..Board::of(side.game, scene(side, context))
    }
}

fn figure(readout: Readout, side: Side, best: Option<&Record>) -> Option<Figure> {
    let (game, tally) = (side.game, side.game.tally());
    let count = |label, count: u32| Figure::new(Size::Normal, label, format::number(count));
    let out_of = |label, done, goal| Figure { suffix: format!(" / {goal}"), ..count(label, done) };
    let ms = match game.goal() {
        Goal::Time(limit) => limit - game.time().max(0),
        _ => side.time(),
    };
    let time = || Figure::new(Size::Normal, words::time(), format::time(ms));
    Some(match (readout, game.goal()) {
        (Readout::Score, _) => {
            Figure::new(Size::Normal, words::score(), format::number(tally.score))
        }
        (Readout::RisingLevel, _) if !side.setup.design.levels => return None,
        (Readout::Level | Readout::RisingLevel, _) => count(words::level(), tally.level),
        (Readout::Lines, Goal::Lines(goal)) => out_of(words::lines(), tally.lines, goal),
        (Readout::Lines, Goal::Garbage(goal)) => out_of(words::dug(), tally.dug, goal),
        (Readout::Lines, _) => count(words::lines(), side.run.stats.lines),
        (Readout::Pieces, _) => count(words::pieces(), side.run.stats.pieces),
        (Readout::Attack, _) => count(words::attack(), side.run.stats.attack),
        (Readout::Combo, _) => count(words::combo(), game.streak().combo.saturating_sub(1)),
        (Readout::LongestCombo, _) => count(words::longest(), side.run.stats.longest_combo),
        (Readout::Time, _) => time(),
        (Readout::ExactTime, _) => Figure { suffix: format::thousandths(ms), ..time() },
        (Readout::TimeAndMargin, _) if is_in_margin_time(side) => margin(game, time()),
        (Readout::TimeAndMargin, _) => time(),
        (Readout::Pace, _) => pace(side, best?)?,
        (Readout::QuadShare, _) => {
            Figure::new(Size::Normal, words::quads(), words::percent(side.run.stats.quad_share()))
        }
        (Readout::Drought, _) => {
            let drought = side.run.stats.drought;
            let tone = if drought >= LONG_DROUGHT { Tone::Bad } else { Tone::Plain };
            Figure { tone, ..count(words::since_i(), drought) }
        }
        (Readout::Grade, _) => {
            Figure::new(Size::Normal, words::grade(), game.grade()?.word().into())
        }
        (Readout::NextGrade, _) => next_grade(game.grade()?)?,
        (Readout::Section, Goal::Level(last)) => {
            out_of(words::level(), tally.level, (tally.level + 1).next_multiple_of(100).min(last))
        }
        (Readout::Section, _) => return None,
    })
}

fn next_grade(grade: Grade) -> Option<Figure> {
    let label = words::next_grade_at(Grade::of_rank(grade.rank() + 1).word());
    Some(Figure::new(Size::Small, label, format::number(grade.next_at()?)))
}

/// A phone has no room for the title, which names them too.
fn chosen_rules(side: Side, context: &Context) -> Option<Figure> {
    let rules = modes::of(side.setup.mode).chosen_rules(side.setup.rule_set())?;
    context
        .device
        .touch
        .then(|| Figure::new(Size::Small, words::setting_rules(), format::rules(rules)))
}

fn best_figure(label: String, best: &Record) -> Option<Figure> {
    let value = match best.table.measure() {
        Measure::BotLevel => return None,
        Measure::Grade => best.grade?.0.word().into(),
        _ => results::merit(best.table, best.merit()?),
    };
    Some(Figure::new(Size::Small, label, value))
}

/// Nothing else raises the level in Versus.
fn is_in_margin_time(side: Side) -> bool {
    side.has_opponent() && side.game.tally().level > side.setup.first_level()
}

/// The clock turns red, and then says how much attacks have grown.
fn margin(game: &Game, clock: Figure) -> Figure {
    let suffix = match game.attack_thousandths() / 10 {
        100 => String::new(),
        hundredths => format!(" ×{}", format::hundredths(hundredths.into())),
    };
    Figure { label: words::margin(), suffix, tone: Tone::Bad, ..clock }
}

/// How far ahead of or behind the best game this one was at its last 10 lines.
fn pace(side: Side, best: &Record) -> Option<Figure> {
    let last = (side.run.stats.lines as usize / 10).min(best.lines as usize / 10).checked_sub(1)?;
    let (own, best) = (side.run.stats.splits.get(last)?, best.splits.get(last)?);
    let gap = i64::from(*own) - i64::from(*best);
    let tone = if gap <= 0 { Tone::Good } else { Tone::Bad };
    Some(Figure { tone, ..Figure::new(Size::Normal, words::pace(), format::time_gap(gap)) })
}

fn rates(side: Side) -> Vec<Figure> {
    if !side.game.rules_in_force().scores_streaks() {
        return Vec::new();
    }
    let stats = &side.run.stats;
    let rate = |label, hundredths| Figure::new(Size::Small, label, format::hundredths(hundredths));
    let mut rates = vec![
        rate(words::pps(), stats.pieces_per_second()),
        rate(words::kpp(), stats.keys_per_piece()),
        rate(words::apm(), stats.attack_per_minute()),
    ];
    if !stats.ignores_finesse {
        rates.push(Figure::new(Size::Small, words::faults(), format::number(stats.faults)));
    }
    rates
}
