//! Colouring, wrapping, fitting and drawing text.

use fourfall_app::{
    palette::{Colour, DARK},
    words,
};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    text::{Line, Span},
    widgets::Widget,
};
use textwrap::{Options, WordSeparator};

/// A line that is too long is seen to be cut.
pub fn lines(buffer: &mut Buffer, place: Rect, lines: &[Line]) {
    let place = place.intersection(buffer.area);
    for (line, row) in lines.iter().zip(place.rows()).filter(|_| !place.is_empty()) {
        make_way(buffer, row);
        line.render(row, buffer);
        let is_wide = |width| width > usize::from(row.width);
        if is_wide(line.width()) && is_wide(Span::raw(line.to_string().trim_end()).width()) {
            let last = Rect { x: row.right() - 1, width: 1, ..row };
            make_way(buffer, last);
            span("…", DARK.dim).render(last, buffer);
        }
    }
}

/// A wide character just left of a place would hide whatever is drawn at its edge.
pub fn make_way(buffer: &mut Buffer, place: Rect) {
    for y in (place.top()..place.bottom()).filter(|_| place.x > 0) {
        let before = buffer.cell_mut((place.x - 1, y));
        if let Some(wide) = before.filter(|cell| Span::raw(cell.symbol()).width() > 1) {
            wide.set_char(' ');
        }
    }
}

pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let breaks = match words::spoken().has_spaces() {
        true => WordSeparator::AsciiSpace,
        false => WordSeparator::UnicodeBreakProperties,
    };
    let lines = textwrap::wrap(text, Options::new(width.max(1).into()).word_separator(breaks));
    lines.iter().map(|line| Line::from(span(line, DARK.text).style(style))).collect()
}

/// All text comes through here, so none from a file can reach the terminal as an escape code.
pub fn span(text: &str, colour: Colour) -> Span<'static> {
    Span::styled(text.replace(char::is_control, "?"), ink(colour))
}

pub const fn ink(colour: Colour) -> Style {
    Style::new().fg(rgb(colour))
}

pub const fn rgb(colour: Colour) -> Color {
    Color::from_u32(colour)
}

/// If they do not both fit, as a player's name for a game may not, the longer is cut short.
pub fn spread(mut left: Span<'static>, mut right: Span<'static>, width: u16) -> Line<'static> {
    let least_gap = usize::from(!right.content.is_empty());
    let too_many = (left.width() + least_gap + right.width()).saturating_sub(width.into());
    shorten(if left.width() > right.width() { &mut left } else { &mut right }, too_many);
    let gap = usize::from(width).saturating_sub(left.width() + right.width()).max(1);
    Line::from_iter([left, Span::raw(" ".repeat(gap)), right])
}

pub fn fitted(mut span: Span<'static>, width: usize) -> Span<'static> {
    let too_many = span.width().saturating_sub(width);
    shorten(&mut span, too_many);
    span
}

fn shorten(span: &mut Span, by: usize) {
    let room = span.width().saturating_sub(by);
    if by > 0 {
        while span.width() >= room && span.content.to_mut().pop().is_some() {}
        span.content.to_mut().push('…');
    }
}

pub fn beside_or_below(
    left: Span<'static>,
    right: Span<'static>,
    width: u16,
) -> Vec<Line<'static>> {
    if left.width() + right.width() + usize::from(right.width() > 0) <= width.into() {
        return vec![spread(left, right, width)];
    }
    let each = [left, right].into_iter().filter(|part| part.width() > 0);
    each.flat_map(|part| wrapped(&part.content, width, part.style)).collect()
}
