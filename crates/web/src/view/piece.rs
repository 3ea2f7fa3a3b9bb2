//! A piece outside the well: held, coming, or as an icon.

use std::fmt::Write;

use fourfall_app::{Facet, Preferences, palette};
use fourfall_engine::{Block, Cell, Kind};

use super::drawing;
use crate::node::{Node, el};

/// 4 by 2 cells, each 80 units wide, so that a tenth and a sixteenth are both whole.
pub fn empty_box() -> Node {
    drawing("piece", "0 0 320 160")
}

/// In the middle of its box.
pub fn picture(
    kind: Kind,
    cells: [Cell; 4],
    Preferences { skin, patterns, .. }: Preferences,
) -> Node {
    let (block, mut node) = (Block::Piece(kind), empty_box());
    node = node.class_if(true, kind.letter().encode_utf8(&mut [0; 4]));
    node = node.child(path("", cells, |_| true, &[[0, 0, 1, 1]], 80));
    for is_top in [false, true] {
        for &Facet { area, light } in skin.facets(block, is_top) {
            let is_on = |&(x, y): &Cell| cells.contains(&(x, y + 1)) != is_top;
            let facet = path(if light > 0 { "light" } else { "dark" }, cells, is_on, &[area], 5);
            node = node.child(facet.set("opacity", &format!("{}%", light.abs())));
        }
    }
    if patterns {
        node = node.child(path("pattern", cells, |_| true, palette::pattern(block), 8));
    }
    node
}

/// These rectangles, measured in `unit`, on some of the cells.
fn path(
    class: &str,
    cells: [Cell; 4],
    is_on: impl Fn(&Cell) -> bool,
    rectangles: &[[u8; 4]],
    unit: i32,
) -> Node {
    let (right, top) =
        cells.iter().fold((0, 0), |(right, top), &(x, y)| (x.max(right), y.max(top)));
    let mut path = String::new();
    for (x, y) in cells.into_iter().filter(is_on) {
        let (left, up) = (40 * i32::from(3 - right + 2 * x), 40 * i32::from(1 + top - 2 * y));
        for rectangle in rectangles {
            let [dx, dy, width, height] = rectangle.map(|length| unit * i32::from(length));
            _ = write!(path, "M{} {}h{width}v{height}h-{width}z", left + dx, up + dy);
        }
    }
    el("path", class).set("d", &path)
}
