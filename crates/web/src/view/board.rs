//! A well, with its hold, queue and figures.

use std::fmt::Write;

use fourfall_app::{Board, Figure, Layout, Page, Size, palette, words};
use fourfall_engine::{Block, Cell, Kind};

use super::{drawing, tone_class};
use crate::node::{Node, el};

/// 4 by 2 cells, each 10 units wide.
const PIECE_BOX: &str = "0 0 40 20";

/// The wells, which are as large as the room that the rest of the page leaves them.
pub fn stage(page: &Page) -> Node {
    // Where a hint may come at any time, its room is kept for it.
    let is_instructed =
        page.is_unhurried || page.boards.iter().any(|board| !board.instructions.is_empty());
    let stage = el("div", "stage").class_if(is_instructed, "instructed");
    let boards = page.boards.iter().enumerate();
    let stage = boards.fold(stage, |stage, (index, one)| stage.child(board(one, index, page)));
    if page.crowd.is_empty() { stage } else { stage.child(crowd()) }
}

fn crowd() -> Node {
    let canvas = el("canvas", "").set("role", "img").set("aria-label", &words::the_other_wells());
    // An element that is not a `div` is never patched into a board, nor its canvas into a well's.
    el("figure", "crowd").child(canvas)
}

fn board(board: &Board, index: usize, page: &Page) -> Node {
    let countdown = page.countdown.map(|seconds| seconds.to_string()).unwrap_or_default();
    let canvas = el("canvas", "").set("aria-label", &words::the_well());
    // While it is being played it has the focus, and a screen reader hands it the keys.
    let canvas = match page.live {
        true => canvas.set("role", "application").set("tabindex", "-1"),
        false => canvas.set("role", "img"),
    };
    let well = el("div", "well")
        .class_if(board.scene.faded, "faded")
        .child(canvas)
        .child(meter(board.scene.meter));
    let node = el("div", "board").child(well.part("p", "count", &countdown));
    match (page.layout, page.boards.len(), index) {
        (Layout::Beside, ..) | (Layout::Report, 1, _) => return node,
        (Layout::Report, ..) | (Layout::Review, _, 1..) => {
            return node.part("p", "label whose", board.left.first().map_or("", |it| &it.label));
        }
        _ => {}
    }

    let preview = |kind| picture(kind, board.shape(kind), page.preferences.patterns);
    let mut left = el("div", "side left");
    if board.has_hold {
        let held = board.hold.map_or_else(|| drawing("piece", PIECE_BOX), preview);
        let hold = el("div", "pieces").class_if(!board.can_hold, "used").child(held);
        left = left.part("h2", "label", &words::held_piece()).child(hold);
    }
    let politeness = if page.is_unhurried { "polite" } else { "off" };
    let mut callout = el("div", "callout").set("aria-live", politeness);
    for (line, tone) in &board.callout {
        callout = callout.part("p", tone_class(*tone), line);
    }
    let instructions = el("p", "instructions").set("aria-live", politeness);
    left = left.child(instructions.text(&board.instructions)).child(callout);

    let mut next = el("div", "pieces");
    for &kind in &board.next {
        next = next.child(preview(kind));
    }
    let mut right = el("div", "side right");
    if !board.next.is_empty() {
        right = right.part("h2", "label", &words::next_pieces()).child(next);
    }
    node.child(figures(left, &board.left)).child(figures(right, &board.right))
}

/// Garbage that is on its way, up the left wall. What can rise at the next lock is red.
fn meter((ready, all): (u8, u8)) -> Node {
    let bar =
        |class, rows: u8| el("path", class).set("d", &format!("M0 20h1v-{}H0z", u32::from(rows)));
    drawing("meter", "0 0 1 20")
        .set("preserveAspectRatio", "none")
        .child(bar("accent", all))
        .child(bar("bad", ready))
}

fn figures(mut side: Node, figures: &[Figure]) -> Node {
    for figure in figures {
        let class = match figure.size {
            Size::Lead => "figure lead",
            Size::Normal => "figure",
            Size::Small => "figure small",
        };
        // A long number may go on to another line, between its thousands.
        let groups = figure.value.split_inclusive(',');
        let number = groups.fold(el("b", ""), |number, group| number.part("i", "", group));
        let value = el("p", tone_class(figure.tone)).child(number).part("span", "", &figure.suffix);
        let length = figure.value.chars().count();
        let node = el("div", class).class_if(length > 6, "long").class_if(length > 8, "longer");
        side = side.child(node.part("h2", "label", &figure.label).child(value));
    }
    side
}

/// A piece in the middle of its box.
pub fn picture(kind: Kind, cells: [Cell; 4], patterns: bool) -> Node {
    let (right, top) =
        cells.iter().fold((0, 0), |(right, top), &(x, y)| (x.max(right), y.max(top)));
    let [mut body, mut light, mut pattern] = [const { String::new() }; 3];
    for (x, y) in cells {
        let (left, up) = (i32::from(15 - 5 * right + 10 * x), i32::from(5 + 5 * top - 10 * y));
        _ = write!(body, "M{left} {up}h10v10h-10z");
        for rectangle in palette::pattern(Block::Piece(kind)).iter().filter(|_| patterns) {
            let [dx, dy, width, height] = rectangle.map(i32::from);
            _ = write!(pattern, "M{} {}h{width}v{height}h-{width}z", left + dx, up + dy);
        }
        if !cells.contains(&(x, y + 1)) {
            _ = write!(light, "M{left} {up}h10v1.3h-10z");
        }
    }
    let path = |class, path: &str| el("path", class).set("d", path);
    let node = drawing("piece", PIECE_BOX).class_if(true, kind.letter().encode_utf8(&mut [0; 4]));
    node.child(path("", &body)).child(path("light", &light)).child(path("pattern", &pattern))
}
