//! What the coach says of the piece that is showing.

use fourfall_bot::{Choice, Verdict};

use crate::{
    coach::{Reviewing, Topic},
    view::reasons,
    words::{self, format},
};

pub fn of(reviewing: &Reviewing) -> String {
    let (study, shown) = (&reviewing.study, reviewing.shown());
    if let Some(step) = reviewing.line_shown.checked_sub(1) {
        let line = reviewing.line();
        let (piece, way) = piece_and_way(line[step]);
        return words::line_goes_here(step + 1, line.len(), piece, way);
    }
    match (reviewing.topic, reviewing.habit_shown()) {
        (Topic::Time, _) => study.time_of(shown),
        (Topic::Finesse, _) => study.keys_of(shown),
        (Topic::Focus, Some(habit)) => {
            format::sentences([study.instance(habit, shown)].into_iter().chain(better(reviewing)))
        }
        (Topic::Focus | Topic::Moves, _) => verdict(reviewing),
    }
}

fn verdict(reviewing: &Reviewing) -> String {
    let Some(verdict) = reviewing.review.verdicts.get(reviewing.shown()) else {
        return words::not_judged();
    };
    let mut sentences = Vec::from_iter(turning_point(reviewing));
    match &verdict.mistake {
        Some(mistake) => {
            let cost = sentences.is_empty().then(|| reasons::cost(verdict.cost));
            sentences.push(reasons::sentence(mistake));
            sentences.extend(cost.filter(|_| verdict.cost < Verdict::MOST));
            sentences.extend(better(reviewing));
            sentences.push(reasons::lesson(mistake.reason));
        }
        None => {
            sentences.push(reasons::remark(verdict));
            sentences.extend(better(reviewing));
        }
    }
    format::sentences(sentences)
}

fn turning_point(reviewing: &Reviewing) -> Option<String> {
    let shown = reviewing.turning_point().filter(|&index| index == reviewing.shown())?;
    Some(match reviewing.duel.as_ref().and_then(|duel| duel.turn) {
        _ if reviewing.review.lost_at() == Some(shown) => reasons::lost_here(),
        Some((_, true)) => words::turned_against(),
        _ => words::turned_for(),
    })
}

fn better(reviewing: &Reviewing) -> Option<String> {
    let (piece, way) = piece_and_way(reviewing.better()?);
    Some(words::better_is(piece, way))
}

fn piece_and_way(choice: Choice) -> (String, &'static str) {
    (choice.kind.letter().to_string(), if choice.hold { "held" } else { "plain" })
}
