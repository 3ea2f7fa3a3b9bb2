//! The rows of a result that are closely packed: figures, splits, and where the time went.

use fourfall_app::{Beat, Row, Timeline, Tone, palette::DARK};
use fourfall_engine::Kind;
use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::{rgb, rows, span};

pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const PAIR_COLUMN: usize = 13;

/// Half a line if that will hold it, so that the next may follow it.
pub fn fact(row: &Row, width: u16) -> Line<'static> {
    let (label, value) = (span(&row.label, DARK.dim), span(&row.value, DARK.text));
    let half = width / 2 - 1;
    let fits = label.width() + value.width() < half.into();
    let mut line = rows::spread(label, value, if fits { half } else { width });
    line.push_span("  ");
    line
}

pub fn pair(row: &Row, other: &str, width: u16) -> Line<'static> {
    let mut line = Line::from(span(&row.label, DARK.dim));
    let mut end = usize::from(width) - PAIR_COLUMN;
    for value in [&row.value, other] {
        let value = rows::fitted(span(value, DARK.text), PAIR_COLUMN - 1);
        line.push_span(" ".repeat(end.saturating_sub(line.width() + value.width())));
        line.push_span(if row.label.is_empty() { value.bold() } else { value });
        end += PAIR_COLUMN;
    }
    line
}

pub fn split(row: &Row) -> Line<'static> {
    let gap = span(&format!(" {} ", row.note), DARK.tone(row.tone));
    Line::from_iter([span(&row.value, DARK.text), gap, Span::raw(" ")])
}

pub fn timeline(label: &str, timeline: &Timeline, width: u16, height: u32) -> Vec<Line<'static>> {
    let Timeline { beats, thinking, moving } = timeline;
    let legend = [span(thinking, DARK.piece(Kind::J)), Span::raw("  "), span(moving, DARK.dim)];
    let mut title = Line::from_iter(legend);
    let gap = usize::from(width).checked_sub(title.width() + span(label, DARK.text).width() + 1);
    if let Some(gap) = gap {
        title.spans.insert(0, span(&format!("{label} {}", " ".repeat(gap)), DARK.text));
    }
    // When there are too many, each column shows the piece chosen, or the slowest of its share.
    let columns = beats.len().min(width.into());
    let share = |column: usize| {
        &beats[column * beats.len() / columns..(column + 1) * beats.len() / columns]
    };
    let stands_out = |beat: &&Beat| (beat.tone == Tone::Accent, beat.whole);
    let beats: Vec<&Beat> =
        (0..columns).filter_map(|column| share(column).iter().max_by_key(stands_out)).collect();
    let wide = (usize::from(width) / columns.max(1)).min(3);
    let line = |row| beats.iter().flat_map(|beat| vec![part_of(beat, row, height); wide]).collect();
    [title].into_iter().chain((0..height).rev().map(line)).collect()
}

/// The character of a bar in this row from the bottom. One character has only two colours, so where
/// a bar both changes colour and ends, the greater part has it.
fn part_of(beat: &Beat, row: u32, height: u32) -> Span<'static> {
    let eighths = |per_cent: u8, least| {
        (u32::from(per_cent) * height * 8 / 100).max(least).saturating_sub(8 * row).min(8) as usize
    };
    let (moving, whole) = (eighths(beat.moving, 0), eighths(beat.whole, 1));
    let thought = if beat.tone == Tone::Plain { DARK.piece(Kind::J) } else { DARK.tone(beat.tone) };
    match (moving, whole) {
        (1..8, 8) => span(EIGHTHS[moving], DARK.garbage).bg(rgb(thought)),
        _ if 2 * moving > whole && beat.tone == Tone::Plain => span(EIGHTHS[whole], DARK.garbage),
        _ => span(EIGHTHS[whole], thought),
    }
}
