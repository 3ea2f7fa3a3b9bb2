//! Other players' wells, as many as there is room for.

use fourfall_app::{
    Board, Page, Rival, Tone,
    palette::{self, Colour, DARK, Palette},
    words,
};
use fourfall_engine::{Block, Well};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Stylize,
    text::Line,
};

use super::{
    Colours, centred,
    text::{self, ink, lines, rgb, span, wrapped},
};

/// For saying how many more there are.
const MARGIN: u16 = 5;

/// One well, with its walls and its name.
pub const SMALLEST: Size = Size::new(size_of_one(1).width - 1, size_of_one(1).height);

/// How the wells stand: so many across and down, at so many characters to a cell's width.
#[derive(Clone, Copy)]
pub struct Grid {
    across: u16,
    down: u16,
    scale: u16,
    leaves_some_out: bool,
}

impl Grid {
    /// The larger size if all of them fit so, and otherwise the smaller.
    pub fn new(room: Size, wells: usize) -> Self {
        let wells = wells.max(1) as u16;
        let at = |scale, margin: u16| {
            let each = size_of_one(scale);
            let across = ((room.width - margin) / each.width).clamp(1, wells);
            let down = (room.height / each.height).clamp(1, wells.div_ceil(across));
            let across = across.min(wells.div_ceil(down));
            Self { across, down, scale, leaves_some_out: across * down < wells }
        };
        let whole = [at(2, 0), at(1, 0)].into_iter().find(|grid| !grid.leaves_some_out);
        whole.unwrap_or_else(|| at(1, MARGIN))
    }

    pub const fn size(self) -> Size {
        let each = size_of_one(self.scale);
        let margin = if self.leaves_some_out { MARGIN } else { 0 };
        Size::new(self.across * each.width + margin, self.down * each.height)
    }
}

/// With its walls, a gap before it and its name below.
const fn size_of_one(scale: u16) -> Size {
    Size::new(1 + Well::WIDTH as u16 * scale + 2, Well::VISIBLE as u16 * scale / 2 + 1)
}

pub fn draw(buffer: &mut Buffer, room: Rect, grid: Grid, page: &Page, colours: &Colours) {
    let (place, each) = (centred(room, grid.size()), size_of_one(grid.scale));
    let shown = shown(&page.crowd, usize::from(grid.across * grid.down));
    for (index, rival) in (0..).zip(&shown) {
        let (x, y) = (index % grid.across * each.width, index / grid.across * each.height);
        let own = Rect::new(place.x + x + 1, place.y + y, each.width - 1, each.height);
        draw_well(buffer, own, rival, page.preferences.palette, colours);
        draw_name(buffer, own, rival);
    }
    if grid.leaves_some_out {
        let more = words::more_wells(page.crowd.len() - shown.len());
        let margin = Rect::new(place.right() + 1 - MARGIN, place.y + 1, MARGIN - 1, 4);
        lines(buffer, margin, &wrapped(&more, margin.width, ink(DARK.dim)));
    }
}

/// A board as one of a crowd.
pub fn draw_one(buffer: &mut Buffer, place: Rect, board: &Board, page: &Page, colours: &Colours) {
    let rival = Rival {
        name: board.left.first().map(|whose| whose.label.clone()).unwrap_or_default(),
        note: String::new(),
        well: board.scene.well.clone(),
        piece: board.scene.piece,
        meter: board.scene.meter.1,
        walls: board.scene.walls,
        is_out: false,
        is_chosen: false,
    };
    draw_well(buffer, place, &rival, page.preferences.palette, colours);
    draw_name(buffer, place, &rival);
}

/// The chosen one, then those still in, and all in their own order, so that few move.
fn shown(crowd: &[Rival], most: usize) -> Vec<&Rival> {
    let mut places: Vec<usize> = (0..crowd.len()).collect();
    places.sort_by_key(|&place| (!crowd[place].is_chosen, crowd[place].is_out));
    places.truncate(most);
    places.sort_unstable();
    places.into_iter().map(|place| &crowd[place]).collect()
}

fn draw_well(buffer: &mut Buffer, place: Rect, rival: &Rival, theme: &Palette, colours: &Colours) {
    let scale = (place.width - 2) / Well::WIDTH as u16;
    let block_at = |cell| {
        let piece = rival.piece.filter(|piece| piece.cells().contains(&cell));
        piece.map(|piece| Block::Piece(piece.kind())).or_else(|| rival.well.get(cell))
    };
    let colour_of = |block| match rival.is_out {
        true if colours.are_many() => palette::mix(theme.block(block), theme.well, Rival::FADE),
        true => theme.garbage,
        false => theme.block(block),
    };
    for position in (Rect { height: place.height - 1, ..place }).positions() {
        let (x, y) = (position.x - place.x, 2 * (position.y - place.y));
        let rows = [y, y + 1].map(|y| Well::VISIBLE - 1 - (y / scale) as i8);
        let (mark, ink, paper) = match x {
            0 if (rows[1] as u8) < rival.meter => ('▐', theme.tone(Tone::Bad), theme.page),
            _ if x == 0 || x == place.width - 1 => match *rival {
                Rival { is_chosen: true, .. } => ('┃', theme.accent, theme.page),
                Rival { walls: Some(tone), .. } => ('‖', theme.tone(tone), theme.page),
                _ => ('│', theme.line, theme.page),
            },
            _ => {
                let column = ((x - 1) / scale) as i8;
                halves(rows.map(|row| block_at((column, row)).map(colour_of)), theme.well, colours)
            }
        };
        if let Some(cell) = buffer.cell_mut(position) {
            cell.set_char(mark).set_fg(rgb(ink)).set_bg(rgb(paper));
        }
    }
}

/// A character for an upper and a lower block, with its ink and its paper.
fn halves(blocks: [Option<Colour>; 2], empty: Colour, colours: &Colours) -> (char, Colour, Colour) {
    match blocks {
        [None, None] => (' ', empty, empty),
        [Some(upper), None] => ('▀', upper, empty),
        [None, Some(lower)] => ('▄', lower, empty),
        [Some(upper), Some(lower)] if upper == lower || matches!(colours, Colours::None) => {
            ('█', upper, upper)
        }
        [Some(upper), Some(lower)] => ('▀', upper, lower),
    }
}

/// The name is under the well, and any note is over its top row.
fn draw_name(buffer: &mut Buffer, place: Rect, rival: &Rival) {
    let fitted = |text: &str, colour, width: u16| text::fitted(span(text, colour), width.into());
    let name = match (rival.is_chosen, rival.is_out) {
        (true, _) => fitted(&rival.name, DARK.accent, place.width).bold().reversed(),
        (false, true) => fitted(&rival.name, DARK.dim, place.width),
        (false, false) => fitted(&rival.name, DARK.text, place.width),
    };
    let note = fitted(&rival.note, DARK.dim, place.width - 2).bg(rgb(DARK.well));
    lines(buffer, Rect { y: place.bottom() - 1, ..place }, &[Line::from(name).centered()]);
    lines(buffer, place, &[Line::from(note).centered()]);
}
