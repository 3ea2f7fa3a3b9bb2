//! Derives the placement finder's tables from the engine's rules. As constants, they let the
//! compiler turn each kick into a few fixed shifts.

use std::{env, fs, path::Path};

use fourfall_engine::{Block, Cell, Facing, Kind, Piece, RuleSet, Rules, Turn, Well};

fn main() {
    let tables =
        RuleSet::ALL.iter().map(|set| Kind::ALL.map(|kind| table(set.rules(), kind)).join(","));
    let source = format!("[[{}]]", tables.collect::<Vec<_>>().join("],["));
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("tables.rs"), source).expect("the build folder is writable");
    println!("cargo::rerun-if-changed=build.rs");
}

/// The source of one `Table`.
fn table(rules: &Rules, kind: Kind) -> String {
    let entered = rules.enter(kind, &Well::EMPTY).expect("an empty well has room");
    let mut blocked = Well::EMPTY;
    (0..Well::WIDTH).for_each(|x| blocked.set((x, entered.bottom()), Some(Block::Garbage)));
    let first = rules.enter(kind, &blocked).unwrap_or(entered);

    let poses = Facing::ALL.map(|facing| {
        (0..facing as u8).fold(entered, |piece, _| rules.turned(piece, Turn::Clockwise))
    });
    let cells =
        poses.map(|piece| piece.cells().map(|(x, y)| (x - piece.left(), y - piece.bottom())));
    let columns = cells.map(|cells| {
        let mut columns = [0; 25];
        cells.iter().for_each(|&(x, y)| columns[15 + x as usize] |= 1 << y);
        columns
    });
    let twins = cells.map(|own| cells.iter().position(|&other| other == own).unwrap_or(0));
    let kicks = poses.map(|piece| {
        let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
        format!("[{}]", turns.map(|turn| format!("&{:?}", kicks(rules, piece, turn))).join(","))
    });
    let corners = (kind == Kind::T && rules.scores_streaks()).then(|| cells.map(corners));
    format!(
        "Table {{ cells: {cells:?}, columns: {columns:?}, twins: {twins:?}, kicks: [{}], entry: {:?}, steps_down: {}, corners: {corners:?} }}",
        kicks.join(","),
        (first.left(), first.bottom()),
        first != entered,
    )
}

/// Where each try of a turn takes the piece's bottom-left corner.
fn kicks(rules: &Rules, piece: Piece, turn: Turn) -> Vec<Cell> {
    if turn == Turn::Half && !rules.has_half_turn() {
        return Vec::new();
    }
    let turned = rules.turned(piece, turn);
    let tries = [(0, 0)].iter().chain(rules.kicks(piece, turn)).map(|&kick| turned.moved(kick));
    tries.map(|tried| (tried.left() - piece.left(), tried.bottom() - piece.bottom())).collect()
}

/// The cells diagonal to a T's centre, with the two beside its point first.
fn corners(cells: [Cell; 4]) -> [Cell; 4] {
    let touches = |(x, y): Cell| {
        cells.iter().filter(|&&(cx, cy)| (cx - x).abs() + (cy - y).abs() == 1).count()
    };
    let (x, y) = cells.into_iter().find(|&cell| touches(cell) == 3).expect("a T has a centre");
    let mut corners = [(x - 1, y - 1), (x - 1, y + 1), (x + 1, y - 1), (x + 1, y + 1)];
    corners.sort_by_key(|&corner| touches(corner) != 2);
    corners
}
