//! Bars, points and where the time went, as lines of text.

use fourfall_app::{
    Bar, Beat, Timeline, Tone,
    palette::{Colour, DARK, Palette},
};
use fourfall_engine::Kind;
use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::text::{rgb, span};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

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
            let colour = if bar.tone == Tone::Plain { DARK.garbage } else { DARK.tone(bar.tone) };
            span(&format!("{}{gap}", EIGHTHS[eighths(bar.height, 1, row, height)]), colour)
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

pub fn timeline(
    label: &str,
    timeline: &Timeline,
    palette: &Palette,
    width: u16,
    height: u32,
) -> Vec<Line<'static>> {
    let blue = palette.piece(Kind::J);
    let Timeline { beats, thinking, moving } = timeline;
    let legend = [span(thinking, blue), Span::raw("  "), span(moving, DARK.dim)];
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
    let line =
        |row| beats.iter().flat_map(|beat| vec![part_of(beat, blue, row, height); wide]).collect();
    [title].into_iter().chain((0..height).rev().map(line)).collect()
}

/// The character of a bar in this row from the bottom. One character has only two colours, so where
/// a bar both changes colour and ends, the greater part has it.
fn part_of(beat: &Beat, blue: Colour, row: u32, height: u32) -> Span<'static> {
    let (moving, whole) =
        (eighths(beat.moving, 0, row, height), eighths(beat.whole, 1, row, height));
    let thought = if beat.tone == Tone::Plain { blue } else { DARK.tone(beat.tone) };
    match (moving, whole) {
        (1..8, 8) => span(EIGHTHS[moving], DARK.garbage).bg(rgb(thought)),
        _ if 2 * moving > whole && beat.tone == Tone::Plain => span(EIGHTHS[whole], DARK.garbage),
        _ => span(EIGHTHS[whole], thought),
    }
}

/// How much of this row from the bottom a bar fills, whose whole is at `least` so many eighths.
fn eighths(percent: u8, least: u32, row: u32, height: u32) -> usize {
    (u32::from(percent) * height * 8 / 100).max(least).saturating_sub(8 * row).min(8) as usize
}
