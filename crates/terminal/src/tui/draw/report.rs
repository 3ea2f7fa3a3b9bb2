//! The rows of a result that are closely packed: figures and splits.

use fourfall_app::{Row, palette::DARK};
use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::text::{fitted, span, spread};

const PAIR_COLUMN: usize = 13;

/// Half a line if that will hold it, so that the next may follow it.
pub fn fact(row: &Row, width: u16) -> Line<'static> {
    let (label, value) = (span(&row.label, DARK.dim), span(&row.value, DARK.text));
    let half = width / 2 - 1;
    let fits = label.width() + value.width() < half.into();
    let mut line = spread(label, value, if fits { half } else { width });
    line.push_span("  ");
    line
}

pub fn pair(row: &Row, other: &str, width: u16) -> Line<'static> {
    let mut line = Line::from(span(&row.label, DARK.dim));
    let mut end = usize::from(width) - PAIR_COLUMN;
    for value in [&row.value, other] {
        let value = fitted(span(value, DARK.text), PAIR_COLUMN - 1);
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
