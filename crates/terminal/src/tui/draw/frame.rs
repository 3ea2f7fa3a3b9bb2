//! What is round and over a page: its header, its keys, a panel and notices.

use fourfall_app::{
    Layout, Page, Style as RowStyle,
    palette::{Colour, DARK},
};
use fourfall_engine::Kind;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Rect, Size},
    style::Stylize,
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Widget},
};

use super::{
    centred, rows,
    text::{fitted, ink, lines, make_way, rgb, span, wrapped},
};

const HINTS_WIDTH: u16 = 15;
const MOST_NOTICE_LINES: usize = 12;

pub fn header(buffer: &mut Buffer, page: &Page) {
    let name =
        Line::from_iter([span(" ▄█▀ ", DARK.piece(Kind::S)), span("Fourfall", DARK.text).bold()]);
    // A replay's or a result's well stands at the left, and reaches to where the name would be.
    if !matches!(page.layout, Layout::Theatre | Layout::Report) {
        buffer.set_line(0, 0, &name, 14);
    }
    let status =
        page.status.as_ref().map(|(text, tone)| span(&format!("{text} "), DARK.tone(*tone)));
    let mut words = span(&format!("{} ", page.title), DARK.text);
    // A game has no line to spare, so there it takes the title's place.
    match status {
        Some(status) if page.layout == Layout::Arena || !page.crowd.is_empty() => words = status,
        Some(status) => {
            lines(buffer, Rect { y: 1, ..buffer.area }, &[Line::from(status).right_aligned()])
        }
        None => {}
    }
    let rows = page.rows.iter().enumerate();
    let mut nav: Line = rows
        .filter(|(_, row)| row.style == RowStyle::Nav && !page.live)
        .map(|(index, row)| rows::button(&row.label, None, page.selected == Some(index)))
        .collect();
    let room = usize::from(buffer.area.width).saturating_sub(nav.width() + 1);
    nav.spans.insert(0, fitted(words, room));
    // In Versus, the other side's pieces appear at the right.
    let width = (nav.width() as u16).min(buffer.area.width);
    let right = if page.layout == Layout::Arena && page.boards.len() > 1 {
        (buffer.area.width / 2 + 16).max(buffer.area.width / 2 - 6 + width).min(buffer.area.width)
    } else {
        buffer.area.width
    };
    lines(buffer, Rect::new(right.saturating_sub(width), 0, width, 1), &[nav]);
}

/// On the last line or, when they do not fit there, down a `margin` at the left that is wide enough.
pub fn hints(buffer: &mut Buffer, page: &Page, margin: u16) {
    let area = buffer.area;
    let each = page.hints.iter().map(|hint| {
        let keys = span(&hint.keys, if hint.label.is_empty() { DARK.dim } else { DARK.text });
        let label = span(format!(" {}", hint.label).trim_end(), DARK.dim);
        Line::from_iter([if hint.lit { keys.reversed() } else { keys }, label, Span::raw("  ")])
    });
    let each: Vec<Line> = each.collect();
    if margin > HINTS_WIDTH && each.iter().map(Line::width).sum::<usize>() > area.width.into() {
        let top = area.height.saturating_sub(each.len() as u16 + 1);
        return lines(buffer, Rect::new(1, top, HINTS_WIDTH, area.height - top), &each);
    }
    let mut line = Line::default();
    for hint in each {
        if line.width() + hint.width() <= usize::from(area.width) + 2 {
            line.spans.extend(hint.spans);
        }
    }
    line.spans.pop();
    lines(buffer, Rect { y: area.height - 1, height: 1, ..area }, &[line.centered()]);
}

/// The pause menu, the standings or a task's end, over the well.
pub fn panel(buffer: &mut Buffer, body: Rect, page: &Page) {
    let height = rows::height(page, 34);
    if height > 0 && !page.is_ending {
        let inside = frame(buffer, centred(body, Size::new(36, height + 2)), DARK.line);
        rows::draw(buffer, inside, page);
    }
}

/// A notice during play, where a box would hide the lowest rows of the well.
pub fn last_lines(buffer: &mut Buffer, text: &str) {
    let area = buffer.area;
    let text = wrapped(&text.replace('\n', " "), area.width, ink(DARK.text));
    let height = text.len().min(MOST_NOTICE_LINES) as u16;
    let place = Rect { y: area.height - height, height, ..area };
    Clear.render(place, buffer);
    buffer.set_style(place, ink(DARK.text).bg(rgb(DARK.page)));
    lines(buffer, place, &text);
}

pub fn notice(buffer: &mut Buffer, text: &str) {
    let text = wrapped(text, 66, ink(DARK.text));
    let (area, height) = (buffer.area, text.len().min(MOST_NOTICE_LINES) as u16 + 2);
    let place = Rect { y: area.height - height - 1, height, ..area }
        .centered_horizontally(Constraint::Length(70));
    let inside = frame(buffer, place, DARK.dim);
    lines(buffer, inside.inner(Margin::new(1, 0)), &text);
}

fn frame(buffer: &mut Buffer, place: Rect, border: Colour) -> Rect {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(ink(border));
    make_way(buffer, place);
    Clear.render(place, buffer);
    block.style(ink(DARK.text).bg(rgb(DARK.panel))).render(place, buffer);
    place.inner(Margin::new(1, 1))
}
