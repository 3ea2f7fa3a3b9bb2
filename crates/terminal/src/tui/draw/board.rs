//! A well, with its hold, queue and figures.

use fourfall_app::{Board, Figure, Layout, Page, Size as FigureSize, palette::DARK, words};
use fourfall_engine::Cell;
use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect, Size},
    style::Stylize,
    text::{Line, Span},
};

use super::{
    Colours, preview,
    text::{beside_or_below, fitted, ink, lines, rgb, span, wrapped},
    well,
};

/// Each side of a well, which is room for a piece and for a figure.
const fn side_width(scale: u16) -> u16 {
    let piece = 4 * preview::scale_beside(scale);
    if piece > 12 { piece } else { 12 }
}

/// The scale at which something of this height was sized.
const fn scale_of(place: Rect) -> u16 {
    (place.height - 1) / 11
}

pub const fn size(scale: u16) -> Size {
    let well = well::size(scale);
    Size::new(well.width + 2 * (side_width(scale) + 1), well.height)
}

pub fn draw(buffer: &mut Buffer, place: Rect, board: &Board, page: &Page, colours: &Colours) {
    let (scale, width) = (scale_of(place), side_width(scale_of(place)));
    let well = Rect { x: place.x + width + 1, width: place.width - 2 * (width + 1), ..place };
    well::draw(buffer, well, board, page, colours);
    // A panel is wider than the well, and would cut what is beside it in half.
    if board.scene.faded {
        return;
    }
    let side = |x| Rect::new(x, place.y + scale, width, place.height - scale);
    let (height, figure) = (usize::from(place.height - scale), |one| figure(one, width));

    let mut left = hold(board, scale, page, colours);
    let mut lower: Vec<Line> = board.left.iter().flat_map(figure).collect();
    let mut right = queue(board, scale, page, colours);

    // In the smallest window, the small figures do not fit under the queue, and go to the left.
    let (small, large): (Vec<_>, Vec<_>) =
        board.right.iter().partition(|figure| figure.size == FigureSize::Small);
    right.extend(large.into_iter().flat_map(figure));
    let small_side = if right.len() + small.len() < height { &mut right } else { &mut lower };
    small_side.push(Line::default());
    small_side.extend(small.into_iter().flat_map(figure));
    let top = height.saturating_sub(lower.len() + 1);
    for (text, tone) in &board.callout {
        left.extend(wrapped(text, width, ink(DARK.tone(*tone)).bold()));
    }
    left.resize(top, Line::default());
    left.extend(lower);
    let left: Vec<Line> = left.into_iter().map(|line| line.alignment(Alignment::Right)).collect();
    lines(buffer, side(place.x), &left);
    lines(buffer, side(well.right() + 1), &right);
    well::draw_shots(buffer, well, board);
}

pub const fn slim_size(scale: u16) -> Size {
    let well = well::size(scale);
    Size::new(well.width + 1 + 4 * preview::scale_beside(scale), well.height)
}

/// With no figures, and its hold over its queue, to leave room for rows.
pub fn draw_slim(buffer: &mut Buffer, place: Rect, board: &Board, page: &Page, colours: &Colours) {
    let scale = scale_of(place);
    let well = Rect { width: well::size(scale).width, ..place };
    well::draw(buffer, well, board, page, colours);
    let (x, y) = (well.right() + 1, place.y + scale);
    let side = Rect::new(x, y, place.right() - x, place.height - scale);
    let mut pieces = hold(board, scale, page, colours);
    pieces.extend(board.has_hold.then(Line::default));
    pieces.extend(queue(board, scale, page, colours));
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
    well::draw(buffer, place, board, page, colours);
    well::draw_shots(buffer, place, board);
    if let Some(whose) = board.left.first() {
        let has_wins = page.layout == Layout::Arena && !matches!(&*whose.value, "" | "0");
        let wins = if has_wins { format!("· {} ", whose.value) } else { String::new() };
        let (name, wins) = (span(&format!(" {} ", whose.label), DARK.text), span(&wins, DARK.text));
        let name = fitted(name, usize::from(place.width).saturating_sub(wins.width()));
        let name = Line::from_iter([name, wins.bold()].map(|it| it.bg(rgb(DARK.page))));
        lines(buffer, Rect { y: place.bottom() - 1, height: 1, ..place }, &[name.centered()]);
    }
}

fn hold(board: &Board, scale: u16, page: &Page, colours: &Colours) -> Vec<Line<'static>> {
    if !board.has_hold {
        return Vec::new();
    }
    let (mut lines, size) =
        (vec![label(&words::held_piece(), side_width(scale))], preview::scale_beside(scale));
    if let Some(kind) = board.hold {
        let piece = (kind, board.shape(kind));
        lines.extend(preview::lines(piece, board.can_hold, size, page.preferences, colours));
    }
    lines.resize(1 + usize::from(size), Line::default());
    lines
}

fn queue(board: &Board, scale: u16, page: &Page, colours: &Colours) -> Vec<Line<'static>> {
    let (mut lines, size) = (Vec::new(), preview::scale_beside(scale));
    for &kind in &board.next {
        let heading = lines.is_empty().then(|| label(&words::next_pieces(), side_width(scale)));
        lines.push(heading.unwrap_or_default());
        lines.extend(preview::lines(
            (kind, board.shape(kind)),
            true,
            size,
            page.preferences,
            colours,
        ));
    }
    lines
}

fn label(text: &str, width: u16) -> Line<'static> {
    fitted(span(&text.to_uppercase(), DARK.dim), width.into()).into()
}

fn figure(figure: &Figure, width: u16) -> Vec<Line<'static>> {
    let colour = DARK.tone(figure.tone);
    if figure.size == FigureSize::Small {
        let (label, value) = (span(&figure.label, DARK.dim), span(&figure.value, colour));
        return beside_or_below(label, fitted(value, width.into()), width);
    }
    let value =
        Line::from_iter([span(&figure.value, colour).bold(), span(&figure.suffix, DARK.dim)]);
    vec![Line::default(), label(&figure.label, width), value]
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
