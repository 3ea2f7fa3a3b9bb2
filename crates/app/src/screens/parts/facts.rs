//! The figures of a game that has ended, alone or with a column for each side.

use fourfall_engine::Goal;

use super::board;
use crate::{
    modes::{self, Family, Measure, Readout},
    play::Side,
    shell::Control,
    view::{Hint, Layout, Page, Style},
    words::{self, format},
};

/// The result takes the screen, and the keys that played give way to those that work it.
pub fn report(page: &mut Page) {
    page.layout = Layout::Report;
    for board in &mut page.boards {
        board::bring_to_rest(board);
        board.scene.faded = false;
    }
    page.hints = vec![
        Hint::new("← →", words::hint_choose()),
        Hint::new(words::key_enter(), words::hint_select()),
    ];
}

pub fn columns<Action>(
    sides: [Side; 2],
    [own_name, other_name]: [String; 2],
) -> Vec<Control<Action>> {
    let [own, other] = sides.map(|side| match modes::of(side.setup.mode).family {
        Family::Versus => of_a_round(side),
        _ => of(side),
    });
    let pair = |label, own, other| Control::new(Style::Pair(other), label).value(own);
    let pairs =
        own.into_iter().zip(other).map(|((label, own), (_, other))| pair(label, own, other));
    [pair(String::new(), own_name, other_name)].into_iter().chain(pairs).collect()
}

fn of_a_round(Side { game, run, .. }: Side) -> Vec<(String, String)> {
    let stats = &run.stats;
    vec![
        (words::attack(), format::number(stats.attack)),
        (words::attack_a_minute(), format::hundredths(stats.attack_per_minute())),
        (words::pieces_a_second(), format::hundredths(stats.pieces_per_second())),
        (words::quads_and_spins(), format::number(stats.clears[3] + stats.t_spins)),
        (words::dug(), format::number(game.tally().dug)),
    ]
}

/// Each with its label.
pub fn of(side @ Side { setup, game, run, .. }: Side) -> Vec<(String, String)> {
    let (tally, stats) = (game.tally(), &run.stats);
    let mut facts = vec![
        (words::time(), format::exact_time(side.time())),
        match game.goal() {
            Goal::Garbage(_) => (words::dug(), format::number(tally.dug)),
            _ if tally.level > 1 && modes::of(setup.mode).family != Family::Versus => {
                (words::lines(), words::lines_at_level(tally.lines, tally.level))
            }
            _ => (words::lines(), format::number(stats.lines)),
        },
        (words::pieces(), format::number(stats.pieces)),
        (words::pieces_a_second(), format::hundredths(stats.pieces_per_second())),
        (words::keys_a_piece(), format::hundredths(stats.keys_per_piece())),
        (words::finesse_faults(), format::number(stats.faults)),
    ];
    let own = modes::of(setup.mode).under_lead.iter().filter_map(|readout| match readout {
        Readout::Score => Some((words::score(), format::number(tally.score))),
        Readout::QuadShare => Some((words::lines_by_quads(), words::percent(stats.quad_share()))),
        Readout::Drought => {
            Some((words::longest_drought(), words::piece_count(stats.longest_drought)))
        }
        _ => None,
    });
    facts.splice(2..2, own);
    if game.rules_in_force().scores_streaks() && modes::of_setup(setup).measure != Measure::Time {
        facts.push((words::attack_a_minute(), format::hundredths(stats.attack_per_minute())));
    }
    facts
}
