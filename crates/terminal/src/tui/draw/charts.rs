//! Bars and points, as lines of text.

use fourfall_app::{Bar, Tone, palette::DARK};
use ratatui::text::Line;

use super::{report, span};

pub fn bars(bars: &[Bar], width: u16, height: u32) -> impl Iterator<Item = Line<'static>> {
    // When there are too many, each column shows the tallest of its share.
    let share = bars.len().div_ceil(width.into()).max(1);
    let bars: Vec<&Bar> = bars
        .chunks(share)
        .filter_map(|bars| bars.iter().max_by_key(|bar| (bar.tone == Tone::Accent, bar.height)))
        .collect();
    let gap = if bars.len() * 2 <= width.into() { " " } else { "" };
    (0..height).rev().map(move |row| {
        let column = |bar: &&Bar| {
            let eighths =
                (u32::from(bar.height) * height * 8 / 100).max(1).saturating_sub(8 * row).min(8);
            let colour = if bar.tone == Tone::Plain { DARK.garbage } else { DARK.tone(bar.tone) };
            span(&format!("{}{gap}", report::EIGHTHS[eighths as usize]), colour)
        };
        bars.iter().map(column).collect()
    })
}

/// The latest points that there is room for, each at one of two heights in its character.
pub fn trend(points: &[Bar], width: u16, height: u32) -> impl Iterator<Item = Line<'static>> {
    let points = &points[points.len().saturating_sub(width.into())..];
    let gap = " ".repeat((usize::from(width) / points.len().max(1)).clamp(1, 4) - 1);
    (0..height).rev().map(move |row| {
        let column = |point: &Bar| {
            let half = (u32::from(point.height) * (2 * height - 1) + 50) / 100;
            let mark = if half / 2 == row { ["▄", "▀"][half as usize % 2] } else { " " };
            let colour = if point.tone == Tone::Plain { DARK.dim } else { DARK.tone(point.tone) };
            span(&format!("{mark}{gap}"), colour)
        };
        points.iter().map(column).collect()
    })
}
