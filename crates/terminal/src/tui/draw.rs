//! The one renderer: a [`Page`] as characters.

mod board;
mod charts;
mod colours;
mod crowd;
mod frame;
mod members;
mod pixel;
mod preview;
mod report;
mod rows;
#[cfg(test)]
mod tests;
mod text;
mod well;

use std::ops::RangeInclusive;

use fourfall_app::{Board, Layout, Page, palette::DARK, words};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect, Size},
};

pub use self::colours::Colours;
use self::text::{ink, lines, rgb, wrapped};
use super::prompt::Prompt;

const SMALLEST: Size = Size::new(80, 24);
const ROWS_WIDTH: u16 = 52;
const BENCH_ROWS_WIDTH: u16 = 45;
const REPORT_ROWS_WIDTH: u16 = 55;
const THEATRE_ROWS_WIDTH: u16 = 29;
const WORDS_WIDTH: u16 = 16;
/// Instructions are shown beside a board if there is so much room, and in no more than so much.
const INSTRUCTIONS_WIDTH: RangeInclusive<u16> = 12..=28;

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
    let lone_board = lay_out(buffer, body, page, colours);
    frame::header(buffer, page);
    if page.layout == Layout::Theatre && !page.crowd.is_empty() {
        lines(buffer, Rect { y: body.height, ..area }, &[rows::in_one_line(page, area.width)]);
    } else {
        frame::hints(buffer, page, lone_board.map_or(0, |place| place.x));
    }
    if page.layout == Layout::Arena {
        instructions(buffer, lone_board, page);
        frame::panel(buffer, body, page);
    }
    let caption =
        (page.preferences.captions && page.live && page.is_unhurried).then_some(&page.speech);
    match (prompt, page.notice.as_ref().or(caption)) {
        (Some(prompt @ Prompt { typed, .. }), _) => {
            let end: String =
                typed.chars().skip(typed.chars().count().saturating_sub(150)).collect();
            frame::notice(buffer, &format!("{}\n> {end}_", prompt.question()));
        }
        (None, Some(text)) if page.live => frame::last_lines(buffer, text),
        (None, Some(text)) => frame::notice(buffer, text),
        (None, None) => {}
    }
}

/// Draws the wells and the rows. A game with one well gives its board's place.
fn lay_out(buffer: &mut Buffer, body: Rect, page: &Page, colours: &Colours) -> Option<Rect> {
    let below_header =
        |rect: Rect| rect.intersection(Rect { y: 2, height: body.height - 2, ..body });
    match (page.layout, &page.boards[..]) {
        (Layout::Sheet, _) | (_, []) => {
            let middle = body.centered_horizontally(Constraint::Length(68));
            rows::draw(buffer, below_header(middle), page);
        }
        (Layout::Beside, [board, ..]) => {
            let (well, beside) = split(body, ROWS_WIDTH, colours, well::size);
            well::draw(buffer, well, board, page, colours);
            rows::draw(buffer, below_header(beside), page);
        }
        (Layout::Report, _) => wells_and_result(buffer, body, page, colours),
        (Layout::Review, [board, _, ..]) => review_of_two(buffer, body, board, page, colours),
        (Layout::Bench | Layout::Review, [board, ..]) => {
            let (place, beside) = split(body, BENCH_ROWS_WIDTH, colours, board::slim_size);
            board::draw_slim(buffer, place, board, page, colours);
            rows::draw(buffer, below_header(beside), page);
        }
        (_, [board, ..]) if !page.crowd.is_empty() => {
            board_and_crowd(buffer, body, board, page, colours);
        }
        (Layout::Theatre, [board]) => {
            let (place, beside) = split(body, THEATRE_ROWS_WIDTH, colours, board::size);
            board::draw(buffer, place, board, page, colours);
            rows::draw(buffer, below_header(beside), page);
        }
        (Layout::Theatre, _) => {
            let beside = two_wells(buffer, body, page, colours);
            rows::draw(buffer, below_header(beside), page);
        }
        (Layout::Arena, [board]) => {
            // Where a lesson's words or a hint may come, their room is kept for them.
            let spare = if page.is_unhurried { 2 * WORDS_WIDTH } else { 0 };
            let room = Size::new(body.width - spare, body.height);
            let place = centred(body, board::size(scale(room, colours, board::size)));
            board::draw(buffer, place, board, page, colours);
            return Some(place);
        }
        (Layout::Arena, _) => board_and_opponent(buffer, body, page, colours),
    }
    None
}

/// Beside the board or, where there is no room, on the last lines.
fn instructions(buffer: &mut Buffer, lone_board: Option<Rect>, page: &Page) {
    let is_shown = |board: &&Board| !board.scene.faded && !board.instructions.is_empty();
    let Some(Board { instructions, .. }) = page.boards.first().filter(is_shown) else { return };
    let beside = lone_board.map(|place| {
        let width = (buffer.area.width - place.right()).saturating_sub(2);
        let top = place.y + place.height / 11;
        Rect::new(
            place.right() + 1,
            top,
            width.min(*INSTRUCTIONS_WIDTH.end()),
            place.bottom() - top,
        )
    });
    match beside.filter(|room| INSTRUCTIONS_WIDTH.contains(&room.width)) {
        Some(room) => lines(buffer, room, &wrapped(instructions, room.width, ink(DARK.text))),
        None => frame::last_lines(buffer, instructions),
    }
}

/// Gives the room that is left for rows.
fn two_wells(buffer: &mut Buffer, body: Rect, page: &Page, colours: &Colours) -> Rect {
    let both = |scale| side_by_side(well::size(scale), well::size(scale));
    let (place, beside) = split(body, THEATRE_ROWS_WIDTH, colours, both);
    let width = (place.width - 2) / 2;
    for (board, x) in page.boards.iter().zip([place.x, place.right() - width]) {
        board::draw_named_well(buffer, Rect { x, width, ..place }, board, page, colours);
    }
    beside
}

fn board_and_opponent(buffer: &mut Buffer, body: Rect, page: &Page, colours: &Colours) {
    let both = |scale| side_by_side(board::size(scale), well::size(scale));
    let scale = scale(body.as_size(), colours, both);
    let (place, width) = (centred(body, both(scale)), well::size(scale).width);
    let own = Rect { width: place.width - 2 - width, ..place };
    board::draw(buffer, own, &page.boards[0], page, colours);
    let other = Rect { x: place.right() - width, width, ..place };
    board::draw_named_well(buffer, other, &page.boards[1], page, colours);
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
