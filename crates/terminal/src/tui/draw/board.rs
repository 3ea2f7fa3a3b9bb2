//! A well, with its hold, queue and figures.

use fourfall_app::{Board, Figure, Layout, Page, Size as FigureSize, palette::DARK, words};
use fourfall_engine::{Block, Cell, Kind};
use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect, Size},
    style::Stylize,
    text::{Line, Span},
};

use super::{Colours, ink, lines, rgb, rows, span, well, wrapped};

const SIDE: u16 = 12;
const SLIM_SIDE: u16 = 8;

pub const fn size(scale: u16) -> Size {
    let well = well::size(scale);
    Size::new(well.width + 2 * (SIDE + 1), well.height)
}

pub fn draw(buffer: &mut Buffer, place: Rect, board: &Board, page: &Page, colours: &Colours) {
    let well = Rect { x: place.x + SIDE + 1, width: place.width - 2 * (SIDE + 1), ..place };
    well::draw(buffer, well, &board.scene, page, colours);
    // A panel is wider than the well, and would cut what is beside it in half.
    if board.scene.faded {
        return;
    }
    let above = (well.width - 2) / 10;
    let side = |x| Rect::new(x, place.y + above, SIDE, place.height - above);
    let height = usize::from(place.height - above);

    let mut left = hold(board, page, colours);
    let mut lower: Vec<Line> = board.left.iter().flat_map(figure).collect();
    let mut right = queue(board, page, colours);

    // In the smallest window, the small figures do not fit under the queue, and go to the left.
    let (small, large): (Vec<_>, Vec<_>) =
        board.right.iter().partition(|figure| figure.size == FigureSize::Small);
    right.extend(large.into_iter().flat_map(figure));
    let small_side = if right.len() + small.len() < height { &mut right } else { &mut lower };
    small_side.push(Line::default());
    small_side.extend(small.into_iter().flat_map(figure));
    let top = height.saturating_sub(lower.len() + 1);
    for (text, tone) in &board.callout {
        left.extend(wrapped(text, SIDE, ink(DARK.tone(*tone)).bold()));
    }
    left.resize(top, Line::default());
    left.extend(lower);
    let left: Vec<Line> = left.into_iter().map(|line| line.alignment(Alignment::Right)).collect();
    lines(buffer, side(place.x), &left);
    lines(buffer, side(well.right() + 1), &right);

    let is_alone = page.boards.len() == 1 && page.crowd.is_empty();
    let room = if is_alone { buffer.area.width - place.right() } else { 0 };
    let beyond = Rect { width: room.saturating_sub(2).min(28), ..side(place.right() + 1) };
    if page.layout == Layout::Arena {
        lines(buffer, beyond, &wrapped(&board.instructions, beyond.width, ink(DARK.text)));
    }
}

pub const fn slim_size(scale: u16) -> Size {
    let well = well::size(scale);
    Size::new(well.width + 1 + SLIM_SIDE, well.height)
}

/// With no figures, and its hold over its queue, to leave room for rows.
pub fn draw_slim(buffer: &mut Buffer, place: Rect, board: &Board, page: &Page, colours: &Colours) {
    let well = Rect { width: place.width - 1 - SLIM_SIDE, ..place };
    well::draw(buffer, well, &board.scene, page, colours);
    let above = (well.width - 2) / 10;
    let side = Rect::new(well.right() + 1, place.y + above, SLIM_SIDE, place.height - above);
    let mut pieces = hold(board, page, colours);
    pieces.extend(board.has_hold.then(Line::default));
    pieces.extend(queue(board, page, colours));
    lines(buffer, side, &pieces);
}

/// One of two, with no room for its figures. Whose it is goes on its floor.
pub fn draw_named_well(
    buffer: &mut Buffer,
    place: Rect,
    board: &Board,
    page: &Page,
    colours: &Colours,
) {
    well::draw(buffer, place, &board.scene, page, colours);
    if let Some(whose) = board.left.first() {
        let has_wins = page.layout == Layout::Arena && !matches!(&*whose.value, "" | "0");
        let wins = if has_wins { format!("· {} ", whose.value) } else { String::new() };
        let (name, wins) = (span(&format!(" {} ", whose.label), DARK.text), span(&wins, DARK.text));
        let name = rows::fitted(name, usize::from(place.width).saturating_sub(wins.width()));
        let name = Line::from_iter([name, wins.bold()].map(|it| it.bg(rgb(DARK.page))));
        lines(buffer, Rect { y: place.bottom() - 1, height: 1, ..place }, &[name.centered()]);
    }
}

fn hold(board: &Board, page: &Page, colours: &Colours) -> Vec<Line<'static>> {
    let [top, bottom] = picture(board.hold, board.can_hold, board, page, colours);
    if board.has_hold { vec![label(&words::held_piece()), top, bottom] } else { Vec::new() }
}

fn queue(board: &Board, page: &Page, colours: &Colours) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for &kind in &board.next {
        lines.push(if lines.is_empty() { label(&words::next_pieces()) } else { Line::default() });
        lines.extend(picture(Some(kind), true, board, page, colours));
    }
    lines
}

fn label(text: &str) -> Line<'static> {
    rows::fitted(span(&text.to_uppercase(), DARK.dim), SIDE.into()).into()
}

fn figure(figure: &Figure) -> Vec<Line<'static>> {
    let colour = DARK.tone(figure.tone);
    if figure.size == FigureSize::Small {
        let (label, value) = (span(&figure.label, DARK.dim), span(&figure.value, colour));
        return rows::beside_or_below(label, rows::fitted(value, SIDE.into()), SIDE);
    }
    let value =
        Line::from_iter([span(&figure.value, colour).bold(), span(&figure.suffix, DARK.dim)]);
    vec![Line::default(), label(&figure.label), value]
}

fn picture(
    kind: Option<Kind>,
    is_usable: bool,
    board: &Board,
    page: &Page,
    colours: &Colours,
) -> [Line<'static>; 2] {
    let Some(kind) = kind else { return Default::default() };
    let palette = page.preferences.palette;
    let colour = palette.block(if is_usable { Block::Piece(kind) } else { Block::Garbage });
    let letter = if is_usable { kind.letter() } else { kind.letter().to_ascii_lowercase() };
    let block = match matches!(colours, Colours::None) || page.preferences.patterns {
        true => span(&format!("{letter}{letter}"), palette.well),
        false => span("██", colour),
    };
    shape(board.shape(kind), &block.bg(rgb(colour)))
}

/// Two lines of eight characters, with the piece in the middle.
pub fn shape(cells: [Cell; 4], block: &Span<'static>) -> [Line<'static>; 2] {
    let width = cells.iter().map(|&(x, _)| x + 1).max().unwrap_or(0);
    [1, 0].map(|y| {
        let margin = Span::raw(" ".repeat(4 - width as usize));
        let row = (0..width).map(|x| match cells.contains(&(x, y)) {
            true => block.clone(),
            false => Span::raw("  "),
        });
        [margin.clone()].into_iter().chain(row).chain([margin]).collect()
    })
}
