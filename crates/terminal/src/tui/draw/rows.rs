//! Rows as lines of text, scrolled to keep the selected one in view.

use std::ops::Range;

use fourfall_app::{
    Layout, Page, Row, Style, Tone,
    palette::{DARK, Palette},
    words,
};
use fourfall_engine::Kind;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};

use super::{
    board, charts, members, report,
    text::{beside_or_below, fitted, ink, lines, rgb, span, spread, wrapped},
};

const CHART_HEIGHT: u32 = 4;
/// Where it has to leave room for much else.
const LOW_CHART_HEIGHT: u32 = 2;
const COMMENT_LINES: usize = 5;
/// A piece, and the gap after it.
const ICON_WIDTH: u16 = 10;

pub fn height(page: &Page, width: u16) -> u16 {
    lay_out(page, width, false).0.len() as u16
}

pub fn draw(buffer: &mut Buffer, place: Rect, page: &Page) {
    let height = usize::from(place.height);
    // A QR code is shown if there is room for it beside all the rest, or alone while it is selected.
    let has_room = |(all, selected): &(Vec<Line>, Range<usize>)| {
        let row = page.selected.and_then(|index| page.rows.get(index));
        let is_wanted = row.is_some_and(|row| matches!(row.style, Style::Invitation(_)));
        all.len() <= height || (is_wanted && selected.len() <= height)
    };
    let with_qr = Some(lay_out(page, place.width, true)).filter(has_room);
    let (all, selected) = with_qr.unwrap_or_else(|| lay_out(page, place.width, false));
    let top = (selected.end + 2).min(all.len()).saturating_sub(height).min(selected.start);
    lines(buffer, place, &all[top..]);
    if top + height < all.len() {
        buffer.set_span(place.right() - 1, place.bottom() - 1, &span("↓", DARK.dim), 1);
    }
}

/// For a page whose wells leave it no more room than that. The first rows make way for the selected.
pub fn in_one_line(page: &Page, width: u16) -> Line<'static> {
    let (width, mut all) = (usize::from(width), Line::default());
    for (index, row) in page.rows.iter().enumerate().filter(|(_, row)| row.style != Style::Nav) {
        let text = match row.style {
            Style::Choice => format!("{} ‹ {} ›", row.label, row.value),
            Style::Slider { .. } => row.value.clone(),
            _ => row.label.clone(),
        };
        let is_selected = page.selected == Some(index);
        all.push_span(button(&text, None, is_selected));
        while is_selected && all.spans.len() > 1 && all.width() > width {
            all.spans.remove(0);
        }
    }
    let mut line = Line::default();
    for own in all.spans {
        if line.width() < width {
            line.push_span(fitted(own, width - line.width()));
        }
    }
    line
}

/// Every line, and which of them are the selected row's.
fn lay_out(page: &Page, width: u16, with_qr: bool) -> (Vec<Line<'static>>, Range<usize>) {
    let (mut all, mut selected): (Vec<Line>, _) = (Vec::new(), 0..0);
    let mut last_style = None;
    for (index, row) in page.rows.iter().enumerate().filter(|(_, row)| row.style != Style::Nav) {
        let is_selected = page.selected == Some(index);
        let mut own = row_lines(row, is_selected, page, width - 4);
        if let (Style::Invitation(qr), true) = (&row.style, with_qr) {
            let code = members::qr_code(qr);
            own.extend(code.into_iter().filter(|line| line.width() <= usize::from(width - 2)));
        }
        let follows_card = matches!(last_style, Some(&Style::Card(_)));
        if follows_card || matches!(row.style, Style::Door(Some(_))) {
            all.push(Line::default());
        }
        let joins = match (last_style, &row.style) {
            (Some(Style::Primary), Style::Button) => is_packed(page),
            (Some(Style::Fact), Style::Fact) => page.layout == Layout::Report,
            (last, own @ (Style::Button | Style::Key | Style::Split)) => last == Some(own),
            _ => false,
        };
        if let Some(last) =
            all.pop_if(|last| joins && last.width() + own[0].width() <= usize::from(width))
        {
            own[0].spans.splice(..0, last.spans);
        } else {
            own.iter_mut().for_each(|line| add_margin(line, row, is_selected, width));
        }
        if is_selected {
            selected = all.len()..all.len() + own.len();
        }
        all.extend(own);
        last_style = Some(&row.style);
    }
    (all, selected)
}

const fn is_packed(page: &Page) -> bool {
    matches!(page.layout, Layout::Report | Layout::Review)
}

fn add_margin(line: &mut Line, row: &Row, is_selected: bool, width: u16) {
    match row.style {
        Style::Button | Style::Key | Style::Primary => line.spans.insert(0, Span::raw(" ")),
        _ if is_selected => {
            line.spans.insert(0, span("▌ ", DARK.accent));
            line.push_span(" ".repeat(usize::from(width).saturating_sub(line.width())));
            line.style = line.style.bg(rgb(DARK.panel));
        }
        _ => line.spans.insert(0, Span::raw("  ")),
    }
}

fn row_lines(row: &Row, is_selected: bool, page: &Page, width: u16) -> Vec<Line<'static>> {
    let palette = page.preferences.palette;
    let chart_height = if is_packed(page) { LOW_CHART_HEIGHT } else { CHART_HEIGHT };
    let name = || span(&row.label, DARK.text);
    let with = |value: &str| {
        let value = span(value, if is_selected { DARK.text } else { DARK.dim });
        // A review lists its mistakes one to a line, and has the selected one's words in full.
        match page.layout == Layout::Review && row.style == Style::Item {
            true => vec![spread(name(), value, width)],
            false => beside_or_below(name(), value, width),
        }
    };
    let dim = |text: &str| wrapped(text, width, ink(DARK.dim));
    let mut lines = match &row.style {
        Style::Title => beside_or_below(name().bold(), span(&row.value, DARK.text).bold(), width),
        Style::Heading => {
            let heading = span(&row.label.to_uppercase(), DARK.dim);
            vec![Line::default(), spread(heading, span(&row.value, DARK.dim), width)]
        }
        Style::Comment => {
            let mut lines = wrapped(&row.label, width, ink(DARK.text));
            lines.resize(lines.len().max(COMMENT_LINES), Line::default());
            lines
        }
        Style::Text => dim(&row.label),
        Style::Fact if page.layout == Layout::Report => vec![report::fact(row, width)],
        Style::Pair(other) => vec![report::pair(row, other, width)],
        Style::Split => return vec![report::split(row)],
        Style::Timeline(timeline) => {
            charts::timeline(&row.label, timeline, palette, width, chart_height)
        }
        Style::Advice => [name().bold().into()].into_iter().chain(dim(&row.value)).collect(),
        Style::Item if row.tone == Tone::Good && row.note.is_empty() => {
            vec![spread(span(&row.label, DARK.tone(row.tone)), span(&row.value, DARK.dim), width)]
        }
        Style::Fact => {
            beside_or_below(span(&row.label, DARK.dim), span(&row.value, DARK.text), width)
        }
        Style::Chart(bars) => {
            with(&row.value).into_iter().chain(charts::bars(bars, width, chart_height)).collect()
        }
        Style::Trend(points) => {
            with(&row.value).into_iter().chain(charts::trend(points, width, chart_height)).collect()
        }
        Style::Item | Style::Switch(_) | Style::Nav => with(&row.value),
        Style::Member(kind) => return members::member(row, *kind, palette, width),
        Style::Invitation(_) => return members::invitation(row, width),
        Style::Choice => with(&format!("‹ {} ›", row.value)),
        Style::Link => [name().into()].into_iter().chain(dim(&row.value)).collect(),
        Style::Button => vec![button(&row.label, row.shortcut.clone(), is_selected).into()],
        Style::Key => return vec![button(&row.label, None, is_selected).into()],
        Style::Progress { value, most } => {
            [with(&row.value), vec![slider(*value, *most, width), Line::default()]].concat()
        }
        Style::Primary => {
            vec![Line::default(), button(&row.label, row.shortcut.clone(), is_selected).into()]
        }
        Style::Slider { value, most } => {
            let bar = is_selected || row.note.is_empty();
            with(&row.value).into_iter().chain(bar.then(|| slider(*value, *most, width))).collect()
        }
        Style::Card(choices) => {
            let title = spread(name().bold(), span(choices, DARK.dim), width);
            let play = button(&words::play(), Some(words::key_enter()), is_selected);
            return [title]
                .into_iter()
                .chain(dim(&row.note))
                .chain(beside_or_below(play, span(&row.value, DARK.dim), width))
                .collect();
        }
        Style::Door(piece) => return door(row, *piece, palette, width),
    };
    // There is room for only the selected setting's explanation.
    if !row.note.is_empty() && (is_selected || !row.is_selectable || row.tone != Tone::Plain) {
        let colour = if row.tone == Tone::Plain { DARK.dim } else { DARK.tone(row.tone) };
        lines.extend(wrapped(&row.note, width, ink(colour)));
    }
    if row.style == Style::Title && !is_packed(page) {
        lines.push(Line::default());
    }
    lines
}

/// Two lines, beside its piece if it has one.
fn door(row: &Row, piece: Option<Kind>, palette: &Palette, width: u16) -> Vec<Line<'static>> {
    let width = if piece.is_some() { width - ICON_WIDTH } else { width };
    let mut lines =
        beside_or_below(span(&row.label, DARK.text).bold(), span(&row.value, DARK.dim), width);
    lines.extend(wrapped(&row.note, width, ink(DARK.dim)));
    if let Some(kind) = piece {
        let icon = board::shape(kind.shape(), &span("██", palette.piece(kind)));
        let below = std::iter::repeat(Line::raw(" ".repeat(8)));
        for (line, icon) in lines.iter_mut().zip(icon.into_iter().chain(below)) {
            line.spans.splice(..0, icon.spans.into_iter().chain([Span::raw("  ")]));
        }
    }
    lines
}

/// Reversed, and not just coloured, so that it stands out with no colour too.
pub fn button(label: &str, key: Option<String>, is_selected: bool) -> Span<'static> {
    let text = key.map_or_else(|| format!(" {label} "), |key| format!(" {label} ({key}) "));
    if is_selected { span(&text, DARK.accent).bold().reversed() } else { span(&text, DARK.dim) }
}

fn slider(value: u32, most: u32, width: u16) -> Line<'static> {
    let length = usize::from(width - 1);
    let done = (u64::from(value) * length as u64 / u64::from(most.max(1))) as usize;
    let (before, after) = ("━".repeat(done), "─".repeat(length.saturating_sub(done)));
    Line::from_iter([span(&before, DARK.dim), span("●", DARK.text), span(&after, DARK.line)])
}
