//! The one renderer: a [`Page`] as characters.

mod board;
mod charts;
mod colours;
mod crowd;
mod members;
mod pixel;
mod preview;
mod report;
mod rows;
#[cfg(test)]
mod tests;
mod well;

use fourfall_app::{
    Board, Layout, Page, Style as RowStyle,
    palette::{Colour, DARK},
    words,
};
use fourfall_engine::Kind;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Rect, Size},
    style::{Color, Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Widget},
};
use textwrap::{Options, WordSeparator};

pub use self::colours::Colours;
use super::prompt::Prompt;

const SMALLEST: Size = Size::new(80, 24);
const ROWS_WIDTH: u16 = 52;
const BENCH_ROWS_WIDTH: u16 = 45;
const REPORT_ROWS_WIDTH: u16 = 55;
const WORDS_WIDTH: u16 = 16;
const MOST_NOTICE_LINES: usize = 12;

pub const fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn page(buffer: &mut Buffer, page: &Page, prompt: Option<&Prompt>, colours: &Colours) {
    let area = buffer.area;
    buffer.set_style(area, ink(DARK.text).bg(rgb(DARK.page)));
    if !fits(area.as_size()) {
        let (needs, has) = (SMALLEST, area);
        let text = words::window_too_small(needs.width, needs.height, has.width, has.height);
        return lines(buffer, area, &wrapped(&text, area.width, ink(DARK.text)));
    }

    let body = Rect { height: area.height - 1, ..area };
    let below_header =
        |rect: Rect| rect.intersection(Rect { y: 2, height: body.height - 2, ..body });
    match (page.layout, page.boards.first()) {
        (Layout::Sheet, _) | (_, None) => {
            rows::draw(
                buffer,
                below_header(body.centered_horizontally(Constraint::Length(68))),
                page,
            );
        }
        (Layout::Beside, Some(board)) => {
            let (well, beside) = split(body, ROWS_WIDTH, colours, well::size);
            well::draw(buffer, well, board, page, colours);
            rows::draw(buffer, below_header(beside), page);
        }
        (Layout::Report, Some(_)) => wells_and_result(buffer, body, page, colours),
        (Layout::Review, Some(board)) if page.boards.len() > 1 => {
            review_of_two(buffer, body, board, page, colours);
        }
        (Layout::Bench | Layout::Review, Some(board)) => {
            let (place, beside) = split(body, BENCH_ROWS_WIDTH, colours, board::slim_size);
            board::draw_slim(buffer, place, board, page, colours);
            rows::draw(buffer, below_header(beside), page);
        }
        (Layout::Arena, Some(board)) if !page.crowd.is_empty() => {
            board_and_crowd(buffer, body, board, page, colours);
            panel(buffer, body, page);
        }
        (Layout::Theatre, Some(board)) if !page.crowd.is_empty() => {
            board_and_crowd(buffer, body, board, page, colours);
        }
        (Layout::Theatre, Some(_)) if page.boards.len() > 1 => {
            let (place, beside) = split(body, 29, colours, |scale| {
                side_by_side(well::size(scale), well::size(scale))
            });
            let width = (place.width - 2) / 2;
            for (board, x) in page.boards.iter().zip([place.x, place.right() - width]) {
                board::draw_named_well(buffer, Rect { x, width, ..place }, board, page, colours);
            }
            rows::draw(buffer, below_header(beside), page);
        }
        (Layout::Arena, Some(board)) if page.boards.len() > 1 => {
            let both = |scale| side_by_side(board::size(scale), well::size(scale));
            let scale = scale(body.as_size(), colours, both);
            let (place, width) = (centred(body, both(scale)), well::size(scale).width);
            board::draw(
                buffer,
                Rect { width: place.width - 2 - width, ..place },
                board,
                page,
                colours,
            );
            let other = Rect { x: place.right() - width, width, ..place };
            board::draw_named_well(buffer, other, &page.boards[1], page, colours);
            panel(buffer, body, page);
        }
        (Layout::Theatre, Some(board)) => {
            let (place, beside) = split(body, 29, colours, board::size);
            board::draw(buffer, place, board, page, colours);
            rows::draw(buffer, below_header(beside), page);
        }
        (Layout::Arena, Some(board)) => {
            // Where a lesson's words or a hint may come, their room is kept for them.
            let spare = if page.is_unhurried { 2 * WORDS_WIDTH } else { 0 };
            let room = Size::new(body.width - spare, body.height);
            let size = board::size(scale(room, colours, board::size));
            board::draw(buffer, centred(body, size), board, page, colours);
            panel(buffer, body, page);
        }
    }
    header(buffer, page);
    if page.layout == Layout::Theatre && !page.crowd.is_empty() {
        lines(buffer, Rect { y: body.height, ..area }, &[rows::in_one_line(page, area.width)]);
    } else {
        hints(buffer, page);
    }
    let caption =
        (page.preferences.captions && page.live && page.is_unhurried).then_some(&page.speech);
    match (prompt, page.notice.as_ref().or(caption)) {
        (Some(prompt @ Prompt { typed, .. }), _) => {
            let end: String =
                typed.chars().skip(typed.chars().count().saturating_sub(150)).collect();
            notice(buffer, &format!("{}\n> {end}_", prompt.question()));
        }
        (None, Some(text)) if page.live => last_lines(buffer, text),
        (None, Some(text)) => notice(buffer, text),
        (None, None) => {}
    }
}

/// The second well is shown if the window is wide enough for it.
fn wells_and_result(buffer: &mut Buffer, body: Rect, page: &Page, colours: &Colours) {
    let both = |scale| side_by_side(well::size(scale), well::size(scale));
    let are_two = page.boards.len() > 1 && both(2).width + 3 + REPORT_ROWS_WIDTH <= body.width;
    let (place, beside) =
        split(body, REPORT_ROWS_WIDTH, colours, if are_two { both } else { well::size });
    let width = if are_two { (place.width - 2) / 2 } else { place.width };
    // With no room for two, the player's own is drawn last, and over the other.
    for (board, x) in page.boards.iter().zip([place.x, place.right() - width]).rev() {
        match page.boards.len() {
            1 => well::draw(buffer, place, board, page, colours),
            _ => board::draw_named_well(buffer, Rect { x, width, ..place }, board, page, colours),
        }
    }
    let y = place.y.max(1);
    rows::draw(buffer, Rect { y, height: body.height - y, ..beside }, page);
}

/// The opponent's well is small, and stands between the board and the rows.
fn review_of_two(buffer: &mut Buffer, body: Rect, board: &Board, page: &Page, colours: &Colours) {
    let small = crowd::SMALLEST;
    let width = (body.width - board::slim_size(2).width - 3).min(BENCH_ROWS_WIDTH + small.width);
    let (place, beside) = split(body, width, colours, board::slim_size);
    board::draw_slim(buffer, place, board, page, colours);
    let other =
        Rect::new(place.right() + 1, place.bottom() - small.height, small.width, small.height);
    crowd::draw_one(buffer, other, &page.boards[1], page, colours);
    let (x, y) = (other.right() + 1, beside.y.max(2));
    rows::draw(buffer, Rect::new(x, y, beside.right() - x, beside.bottom() - y), page);
}

/// The board takes at most three fifths of the width, and the crowd has the rest.
fn board_and_crowd(buffer: &mut Buffer, body: Rect, board: &Board, page: &Page, colours: &Colours) {
    let own = board::size(scale(Size::new(body.width * 3 / 5, body.height), colours, board::size));
    let room = Size::new(body.width - own.width, body.height - 1);
    let grid = crowd::Grid::new(room, page.crowd.len());
    let both = centred(body, Size::new(own.width + grid.size().width, own.height));
    board::draw(buffer, Rect { width: own.width, ..both }, board, page, colours);
    let beside = Rect::new(both.x + own.width, 1, grid.size().width, room.height);
    crowd::draw(buffer, beside, grid, page, colours);
}

/// The most characters to a cell at which something fits. Odd ones need half blocks in colour.
fn scale(room: Size, colours: &Colours, size: impl Fn(u16) -> Size) -> u16 {
    let fits = |&scale: &u16| size(scale).width <= room.width && size(scale).height <= room.height;
    (2..=8).rev().filter(|scale| scale % 2 == 0 || colours.are_many()).find(fits).unwrap_or(2)
}

/// Room for a well or board, and for rows of this width to its right.
fn split(body: Rect, rows: u16, colours: &Colours, size: fn(u16) -> Size) -> (Rect, Rect) {
    let size = size(scale(Size::new(body.width - rows - 3, body.height), colours, size));
    let both = centred(body, Size::new(size.width + 3 + rows, size.height));
    let beside = Rect::new(both.right() - rows, both.y + 2, rows, both.height - 2);
    (Rect { width: size.width, ..both }, beside)
}

const fn side_by_side(left: Size, right: Size) -> Size {
    Size::new(left.width + 2 + right.width, left.height)
}

fn centred(within: Rect, size: Size) -> Rect {
    within.centered(Constraint::Length(size.width), Constraint::Length(size.height))
}

fn header(buffer: &mut Buffer, page: &Page) {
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
    nav.spans.insert(0, rows::fitted(words, room));
    // In Versus, the other side's pieces appear at the right.
    let width = (nav.width() as u16).min(buffer.area.width);
    let right = if page.layout == Layout::Arena && page.boards.len() > 1 {
        (buffer.area.width / 2 + 16).max(buffer.area.width / 2 - 6 + width).min(buffer.area.width)
    } else {
        buffer.area.width
    };
    lines(buffer, Rect::new(right.saturating_sub(width), 0, width, 1), &[nav]);
}

/// On the last line or, when a game's do not fit there, down its left side.
fn hints(buffer: &mut Buffer, page: &Page) {
    let area = buffer.area;
    let each = page.hints.iter().map(|hint| {
        let keys = span(&hint.keys, if hint.label.is_empty() { DARK.dim } else { DARK.text });
        let label = span(format!(" {}", hint.label).trim_end(), DARK.dim);
        Line::from_iter([if hint.lit { keys.reversed() } else { keys }, label, Span::raw("  ")])
    });
    let each: Vec<Line> = each.collect();
    if page.layout == Layout::Arena
        && page.boards.len() == 1
        && page.crowd.is_empty()
        && each.iter().map(Line::width).sum::<usize>() > area.width.into()
    {
        let top = area.height.saturating_sub(each.len() as u16 + 1);
        return lines(buffer, Rect::new(1, top, 15, area.height - top), &each);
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
fn panel(buffer: &mut Buffer, body: Rect, page: &Page) {
    let height = rows::height(page, 34);
    if height > 0 && !page.is_ending {
        let inside = frame(buffer, centred(body, Size::new(36, height + 2)), DARK.line);
        rows::draw(buffer, inside, page);
    }
}

/// A notice during play, where a box would hide the lowest rows of the well.
fn last_lines(buffer: &mut Buffer, text: &str) {
    let area = buffer.area;
    let text = wrapped(&text.replace('\n', " "), area.width, ink(DARK.text));
    let height = text.len().min(MOST_NOTICE_LINES) as u16;
    let place = Rect { y: area.height - height, height, ..area };
    Clear.render(place, buffer);
    buffer.set_style(place, ink(DARK.text).bg(rgb(DARK.page)));
    lines(buffer, place, &text);
}

fn notice(buffer: &mut Buffer, text: &str) {
    let text = wrapped(text, 66, ink(DARK.text));
    let (area, height) = (buffer.area, text.len().min(MOST_NOTICE_LINES) as u16 + 2);
    let place = Rect { y: area.height - height - 1, height, ..area }
        .centered_horizontally(Constraint::Length(70));
    let inside = frame(buffer, place, DARK.dim);
    lines(buffer, inside.inner(Margin::new(1, 0)), &text);
}

fn frame(buffer: &mut Buffer, place: Rect, border: Colour) -> Rect {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(ink(border));
    Clear.render(place, buffer);
    block.style(ink(DARK.text).bg(rgb(DARK.panel))).render(place, buffer);
    place.inner(Margin::new(1, 1))
}

/// A line that is too long is seen to be cut.
fn lines(buffer: &mut Buffer, place: Rect, lines: &[Line]) {
    for (line, row) in lines.iter().zip(place.intersection(buffer.area).rows()) {
        line.render(row, buffer);
        if line.width() > row.width.into()
            && Span::raw(line.to_string().trim_end()).width() > row.width.into()
        {
            buffer.set_span(row.right() - 1, row.y, &span("…", DARK.dim), 1);
        }
    }
}

fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let breaks = match words::spoken().has_spaces() {
        true => WordSeparator::AsciiSpace,
        false => WordSeparator::UnicodeBreakProperties,
    };
    let lines = textwrap::wrap(text, Options::new(width.max(1).into()).word_separator(breaks));
    lines.iter().map(|line| Line::from(span(line, DARK.text).style(style))).collect()
}

/// All text comes through here, so none from a file can reach the terminal as an escape code.
fn span(text: &str, colour: Colour) -> Span<'static> {
    Span::styled(text.replace(char::is_control, "?"), ink(colour))
}

const fn ink(colour: Colour) -> Style {
    Style::new().fg(rgb(colour))
}

const fn rgb(colour: Colour) -> Color {
    Color::from_u32(colour)
}
