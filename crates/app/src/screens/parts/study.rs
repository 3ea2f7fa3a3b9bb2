//! A game's study as rows: where the time went, and the thing to work on.

use fourfall_engine::Ms;

use crate::{
    profile::{Digest, Table},
    shell::{Context, Control},
    study::{Finding, Habit, Study, Trend},
    view::{Beat, Style, Timeline, Tone},
    words::{self, format},
};

const MOST_BEATS: usize = 120;
const MOST_SPLITS: usize = 5;

/// In a long game, each bar is the slowest of several pieces. That of the piece `shown` stands out.
pub fn timeline<Action>(study: &Study, shown: Option<usize>) -> Control<Action> {
    let share = study.notes.len().div_ceil(MOST_BEATS).max(1);
    let groups = study.notes.chunks(share);
    let slowest = groups.filter_map(|notes| notes.iter().max_by_key(|it| it.thinking + it.moving));
    // One very long pause must not flatten all the rest.
    let mean = (study.thinking() + study.moving()) / study.notes.len().max(1) as Ms;
    let longest = study.notes.iter().map(|note| note.thinking + note.moving).max().unwrap_or(0);
    let top = i64::from(longest).min(8 * i64::from(mean)).max(1);
    let height = |ms: Ms| (100 * i64::from(ms) / top).min(100) as u8;
    let beats = slowest.enumerate().map(|(index, note)| Beat {
        moving: height(note.moving),
        whole: height(note.moving + note.thinking),
        tone: match study.is_pause(note) {
            _ if shown.is_some_and(|shown| shown / share == index) => Tone::Accent,
            true => Tone::Bad,
            false => Tone::Plain,
        },
    });
    let timeline = Timeline {
        beats: beats.collect(),
        thinking: words::time_thinking(format::seconds(study.thinking())),
        moving: words::time_moving(format::seconds(study.moving())),
    };
    Control::new(Style::Timeline(timeline), words::where_the_time_went())
}

/// How long each part of a race took, and by how much that differs from another game. Both are
/// given as the time at each 10 lines.
pub fn splits<Action>(own: &[Ms], other: &[Ms]) -> Vec<Control<Action>> {
    let share = own.len().div_ceil(MOST_SPLITS).max(1);
    let split = |from: usize| {
        let to = (from + share).min(own.len());
        let part = |times: &[Ms]| {
            let start = from.checked_sub(1).map_or(Some(&0), |last| times.get(last))?;
            Some(times.get(to - 1)?.saturating_sub(*start))
        };
        let time = part(own).unwrap_or(0);
        let row = Control::new(Style::Split, words::line_count(10 * to));
        let row = row.value(format::tenths((time.unsigned_abs() + 50) / 100));
        match part(other).map(|other| time.saturating_sub(other)) {
            Some(-49..50) => row.note(format::tenths(0)),
            Some(gap @ ..0) => row.note(format::short_gap(gap)).tone(Tone::Good),
            Some(gap) => row.note(format::short_gap(gap)).tone(Tone::Bad),
            None => row,
        }
    };
    (0..own.len()).step_by(share).map(split).collect()
}

/// With how the habit is going in the player's own games of this `table`, if one is given.
pub fn advice<Action>(
    study: &Study,
    focus: Option<&Finding>,
    table: Option<Table>,
    context: &Context,
) -> Control<Action> {
    let row = match focus {
        Some(it) => Control::new(Style::Advice, it.habit.heading()).value(study.evidence(it)),
        None => Control::new(Style::Advice, words::nothing_to_work_on()).value(study.no_focus()),
    };
    match table.and_then(|table| context.records().of(table)) {
        Some(digest) => with_trend(row, focus.map(|focus| focus.habit), digest),
        None => row,
    }
}

/// A habit that has been mended is no longer named, so a row that names none has the usual one's.
pub fn with_trend<Action>(
    row: Control<Action>,
    named: Option<Habit>,
    digest: &Digest,
) -> Control<Action> {
    let habit = named.or_else(|| digest.usual_habit());
    let Some(trend) = habit.and_then(|habit| Trend::of(habit, &digest.rates(habit))) else {
        return row;
    };
    let tone = if trend.is_improving() == Some(true) { Tone::Good } else { Tone::Plain };
    row.note(trend.sentence()).tone(tone)
}
