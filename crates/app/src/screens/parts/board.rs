//! A game as a board: its scene, and the figures that its mode puts beside it.

use fourfall_engine::Goal;

use super::results;
use crate::{
    modes::{self, Measure, Readout},
    play::Side,
    profile::Record,
    settings::table::GHOST,
    shell::Context,
    view::{Board, Figure, Scene, Size, Tone},
    words::{self, format},
};

pub fn scene(side: Side, context: &Context) -> Scene {
    let mut scene = side.scene(context.is_calm());
    scene.ghost = scene.ghost.filter(|_| context.settings().get(&GHOST));
    scene
}

/// `best` is the game to measure this one against.
pub fn of(side: Side, best: Option<&Record>, context: &Context) -> Board {
    let mode = modes::of_setup(side.setup);
    let lead = figure(mode.lead, side, best).map(|lead| Figure { size: Size::Lead, ..lead });
    let best_figure = best.filter(|_| mode.measure != Measure::BotLevel).and_then(|best| {
        Some(Figure::new(Size::Small, words::best(), results::merit(best.table, best.merit()?)))
    });
    Board {
        instructions: mode.instructions.map(|words| words()).unwrap_or_default(),
        callout: side.run.animations.callout(side.game),
        left: mode.readouts.iter().filter_map(|&readout| figure(readout, side, best)).collect(),
        right: lead.into_iter().chain(best_figure).chain(rates(side)).collect(),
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
        (Readout::Pace, _) => pace(side, best?)?,
    })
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
    vec![
        rate(words::pps(), stats.pieces_per_second()),
        rate(words::kpp(), stats.keys_per_piece()),
        rate(words::apm(), stats.attack_per_minute()),
        Figure::new(Size::Small, words::faults(), format::number(stats.faults)),
    ]
}
