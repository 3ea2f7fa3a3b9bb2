//! Zen and Practice in words, for a screen reader. Columns and rows count from 1.

use fourfall_bot::Bitboard;
use fourfall_engine::{Button, Event, Game, Kind, Piece, Well};

use super::feats;
use crate::words::{self, format};

/// What has just happened, and where the piece is now. `None` if there is nothing to say.
/// `advice` follows the first piece.
pub fn of_events(game: &Game, events: &[&Event], advice: String) -> Option<String> {
    let news = events.iter().filter_map(|event| news(game, event));
    let Some(piece) = game.piece() else { return Some(format::sentences(news)) };
    let any = |test: fn(&Event) -> bool| events.iter().copied().any(test);
    if any(|event| matches!(event, Event::Appeared(_))) {
        let next = game.next().next().map(|kind| words::say_next(letter(kind)));
        let advice = (game.tally().pieces == 0).then_some(advice);
        Some(format::sentences(news.chain([pose(piece)]).chain(next).chain(advice)))
    } else if any(|event| matches!(event, Event::Turned)) {
        Some(pose(piece))
    } else if any(|event| matches!(event, Event::Shifted)) {
        let (width, left, right) = span(piece.cells().map(|(x, _)| x));
        Some(words::say_columns(width, left, right))
    } else if any(|event| matches!(event, Event::SoftDropped)) {
        let (height, bottom, top) = span(piece.cells().map(|(_, y)| y));
        Some(words::say_rows(height, bottom, top))
    } else {
        any(|event| matches!(event, Event::Pressed(button) if *button != Button::Drop))
            .then(words::say_blocked)
    }
}

/// The stack, the queue and the held piece.
pub fn heights(game: &Game) -> String {
    let heights = format::list(Bitboard::of(game.well()).heights().map(format::number));
    let queue: Vec<String> = game.next().map(letter).collect();
    let said = [words::say_heights(heights, holes(game.well())), words::say_next(queue.join(" "))];
    format::sentences(said.into_iter().chain(holding(game)))
}

/// Where the piece would land, and what that would clear or cover.
pub fn landing(piece: Piece, before: &Well) -> String {
    let (ghost, mut after) = (before.landing(piece), before.clone());
    after.add(ghost);
    let cleared = after.clear_full_rows();
    let (height, bottom, top) = span(ghost.cells().map(|(_, y)| y));
    let new_holes = holes(&after).saturating_sub(holes(before));
    format::sentences([pose(ghost), words::say_landing(height, bottom, top, cleared, new_holes)])
}

fn news(game: &Game, event: &Event) -> Option<String> {
    match event {
        Event::Locked { piece, clear, .. } => {
            let feats = feats::of(piece.kind(), *clear, game.rules_in_force());
            let said = feats.into_iter().map(|(name, _)| words::say_feat(name));
            Some(format::sentences([words::say_placed(clear.rows)].into_iter().chain(said)))
        }
        Event::WellEmptied => Some(words::say_emptied()),
        Event::Held => holding(game),
        _ => None,
    }
}

fn holding(game: &Game) -> Option<String> {
    game.hold().map(|kind| words::say_holding(letter(kind)))
}

/// Such as "T pointing right, columns 5 to 6."
fn pose(piece: Piece) -> String {
    let (width, left, right) = span(piece.cells().map(|(x, _)| x));
    let facing = match piece.kind() {
        Kind::O => "none",
        Kind::I | Kind::S | Kind::Z if width > 2 => "flat",
        Kind::I | Kind::S | Kind::Z => "upright",
        Kind::T | Kind::J | Kind::L => pointing(piece, width > 2),
    };
    words::say_pose(letter(piece.kind()), facing, width, left, right)
}

/// The side of its bar that its fourth cell is on. Rule sets differ in which way is the first.
fn pointing(piece: Piece, is_flat: bool) -> &'static str {
    let cells = piece.cells().into_iter();
    match is_flat {
        true if cells.clone().filter(|&(_, y)| y == piece.bottom()).count() == 3 => "up",
        true => "down",
        false if cells.filter(|&(x, _)| x == piece.left()).count() == 3 => "right",
        false => "left",
    }
}

/// How many places these cover, the first and the last.
fn span(places: [i8; 4]) -> (i8, i8, i8) {
    let least = places.into_iter().fold(i8::MAX, i8::min);
    let most = places.into_iter().fold(i8::MIN, i8::max);
    (most - least + 1, least + 1, most + 1)
}

fn letter(kind: Kind) -> String {
    kind.letter().into()
}

fn holes(well: &Well) -> u32 {
    Bitboard::of(well).holes()
}
