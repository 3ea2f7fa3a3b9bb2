//! A well, with its hold, queue and figures.

use fourfall_app::{
    Banner, Board, Figure, Layout, Page, Shot, Size, Tone,
    patch::{CELL, WELL_HEIGHT, WELL_WIDTH},
    words,
};

use super::{drawing, piece, tone_class};
use crate::node::{Node, el};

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
    let canvas = match page.live || page.is_ending {
        true => canvas.set("role", "application").set("tabindex", "-1"),
        false => canvas.set("role", "img"),
    };
    let well = el("div", "well")
        .class_if(board.scene.faded, "faded")
        .class_if(board.scene.walls.is_some(), "alight")
        .class_if(true, tone_class(board.scene.walls.unwrap_or(Tone::Plain)))
        .child(canvas)
        .child(meter(board.scene.meter))
        .child(shots(&board.shots));
    let well = board.banner.iter().map(banner).fold(well, Node::child);
    let node = el("div", "board").child(well.part("p", "count", &countdown));
    match (page.layout, page.boards.len(), index) {
        (Layout::Beside, ..) | (Layout::Report, 1, _) => return node,
        (Layout::Report, ..) | (Layout::Review, _, 1..) => {
            return node.part("p", "label whose", board.left.first().map_or("", |it| &it.label));
        }
        _ => {}
    }

    let preview = |kind| piece::picture(kind, board.shape(kind), page.preferences);
    let mut left = el("div", "side left");
    if board.has_hold {
        let held = board.hold.map_or_else(piece::empty_box, preview);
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

/// They are drawn as if the well's top were at 0, and may reach beyond its walls.
fn shots(shots: &[Shot]) -> Node {
    let shot = |&Shot { rows, tone, from, at, opacity }: &Shot| {
        let [(from_x, from_y), (x, y)] = [from, at].map(|(x, y)| (x, WELL_HEIGHT - y));
        let line = el("path", "").set("d", &format!("M{from_x} {from_y}L{x} {y}"));
        let number = el("text", "").set("x", &x.to_string()).set("y", &(y + CELL / 3).to_string());
        let group = el("g", tone_class(tone)).set("opacity", &format!("{opacity}%"));
        group.child(line).child(number.text(&format!("+{rows}")))
    };
    let all = drawing("shots", &format!("0 0 {WELL_WIDTH} {WELL_HEIGHT}"));
    shots.iter().map(shot).fold(all, Node::child)
}

fn banner(Banner { title, note, tone, is_final }: &Banner) -> Node {
    el("div", "banner")
        .class_if(*is_final, "final")
        .part("b", tone_class(*tone), title)
        .part("p", "", note)
}

fn figures(mut side: Node, figures: &[Figure]) -> Node {
    let separator = words::thousands_separator();
    for figure in figures {
        let class = match figure.size {
            Size::Lead => "figure lead",
            Size::Normal => "figure",
            Size::Small => "figure small",
        };
        // A long number may go on to another line, between its thousands.
        let is_a_time = figure.value.contains(':');
        let groups = figure.value.split_inclusive(|sign| !is_a_time && separator.contains(sign));
        let number = groups.fold(el("b", ""), |number, group| number.part("i", "", group));
        let value = el("p", tone_class(figure.tone)).child(number).part("span", "", &figure.suffix);
        let length = figure.value.chars().count();
        let node = el("div", class).class_if(length > 6, "long").class_if(length > 8, "longer");
        side = side.child(node.part("h2", "label", &figure.label).child(value));
    }
    side
}
