//! The rows that only a room has: someone in it, and the invitation to it.

use fourfall_app::{
    Qr, Row, Tone,
    palette::{DARK, Palette, WHITE},
};
use fourfall_engine::Kind;
use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::text::{ink, rgb, span, spread, wrapped};

/// A piece, and the gap after it.
const ICON_WIDTH: u16 = 5;
/// The light border that a camera needs, in the code's own squares.
const QR_MARGIN: usize = 2;

/// One line, unless the note needs its own.
pub fn member(row: &Row, kind: Kind, palette: &Palette, width: u16) -> Vec<Line<'static>> {
    let width = width - ICON_WIDTH;
    let colour = if row.tone == Tone::Plain { DARK.dim } else { DARK.tone(row.tone) };
    let mut lines = vec![spread(span(&row.label, DARK.text), span(&row.value, colour), width)];
    let (note, gap) = (span(&format!(" · {}", row.note), DARK.dim), lines[0].spans[1].width());
    if note.width() >= gap && !row.note.is_empty() {
        lines.extend(wrapped(&row.note, width, ink(DARK.dim)));
    } else if !row.note.is_empty() {
        let rest = Span::raw(" ".repeat(gap - note.width()));
        lines[0].spans.splice(1..2, [note, rest]);
    }
    let has = |cell| kind.shape().contains(&cell);
    let icon: String = (0..ICON_WIDTH as i8).map(|x| halves(has((x, 1)), has((x, 0)))).collect();
    lines[0].spans.insert(0, span(&icon, palette.piece(kind)));
    lines[1..]
        .iter_mut()
        .for_each(|line| line.spans.insert(0, " ".repeat(ICON_WIDTH.into()).into()));
    lines
}

/// The link is never cut short, since it may have to be copied by eye.
pub fn invitation(row: &Row, width: u16) -> Vec<Line<'static>> {
    let letters: Vec<char> = row.value.chars().collect();
    let part = |part: &[char]| span(&String::from_iter(part), DARK.accent).into();
    let mut lines = vec![span(&row.label, DARK.text).bold().into()];
    lines.extend(letters.chunks(width.into()).map(part));
    if !row.note.is_empty() {
        lines.extend(wrapped(&row.note, width, ink(DARK.dim)));
    }
    lines
}

/// The light squares are the ink, so that it is the right way round in a terminal with no colour.
pub fn qr_code(qr: &Qr) -> Vec<Line<'static>> {
    let across = qr.rows.len() + 2 * QR_MARGIN;
    let is_dark = |x: usize, y: usize| {
        qr.rows.get(y.checked_sub(QR_MARGIN)?)?.get(x.checked_sub(QR_MARGIN)?).copied()
    };
    let is_light = |x, y| is_dark(x, y) != Some(true);
    let line = |y| {
        let text: String =
            (0..across).map(|x| halves(is_light(x, y), is_light(x, y + 1))).collect();
        span(&text, WHITE).bg(rgb(0)).into()
    };
    (0..across).step_by(2).map(line).collect()
}

const fn halves(upper: bool, lower: bool) -> char {
    [' ', '▄', '▀', '█'][2 * upper as usize + lower as usize]
}
