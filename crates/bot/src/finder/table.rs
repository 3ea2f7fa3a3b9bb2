//! How one piece appears, turns and spins under some rules, in the form that a flood reads.
//! `build.rs` uses this file too, to make Modern's tables constants.

use fourfall_engine::{Block, Cell, Facing, Kicks, Kind, Piece, RuleSet, Rules, Spins, Turn, Well};

/// Each array has an entry for each facing. Cells count from the piece's bottom-left corner.
#[derive(Debug, PartialEq)]
pub struct Table {
    pub cells: [[Cell; 4]; 4],
    /// The first facing that has the same cells under Modern rules.
    pub twins: [usize; 4],
    /// By one, two and three quarters, if the rules have that turn.
    pub turns: [[Option<Turning>; 3]; 4],
    pub entry: Cell,
    pub steps_down: bool,
    /// For a piece that spins by its corners: those, with the two beside its point first.
    pub corners: Option<[[Cell; 4]; 4]>,
    pub last_kick_is_a_full_spin: bool,
    pub spins_when_wedged: bool,
}

#[derive(Debug, PartialEq)]
pub struct Turning {
    /// Where the turn takes the corner, before any kick.
    pub by: Cell,
    pub kicks: &'static [Cell],
    /// Where Master's middle-column rule applies: the turned piece's cells, read like a page.
    pub reading: Option<[Cell; 4]>,
}

impl Table {
    pub fn of(rules: &Rules, kind: Kind) -> Self {
        let (kicks, spins) = (rules.as_changes().kicks, rules.as_changes().spins);
        let poses = poses(rules, kind);
        let cells = poses.map(shape);
        let modern = self::poses(RuleSet::Modern.rules(), kind).map(shape);
        let twin = |own| modern.iter().position(|&other| other == own);
        let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];

        let mut blocked = Well::EMPTY;
        (0..Well::WIDTH).for_each(|x| blocked.set((x, poses[0].bottom()), Some(Block::Garbage)));
        let first = rules.enter(kind, &blocked).unwrap_or(poses[0]);
        Self {
            cells,
            twins: cells.map(|own| twin(own).expect("all rules have the same shapes")),
            turns: poses.map(|piece| turns.map(|turn| Turning::of(rules, piece, turn))),
            entry: (first.left(), first.bottom()),
            steps_down: first != poses[0],
            corners: (kind == Kind::T && spins != Some(Spins::None)).then(|| cells.map(corners)),
            last_kick_is_a_full_spin: matches!(kicks, Some(Kicks::Srs | Kicks::SrsPlus)),
            spins_when_wedged: spins == Some(Spins::All),
        }
    }
}

impl Turning {
    fn of(rules: &Rules, piece: Piece, turn: Turn) -> Option<Self> {
        if turn == Turn::Half && !rules.has_half_turn() {
            return None;
        }
        let turned = rules.turned(piece, turn).moved((-piece.left(), -piece.bottom()));
        let minds_the_middle = rules.as_changes().kicks == Some(Kicks::Master)
            && matches!(piece.kind(), Kind::J | Kind::L | Kind::T)
            && shape(piece)[3].0 == 2;
        let mut reading = turned.cells();
        reading.sort_unstable_by_key(|&(x, y)| (-y, x));
        Some(Self {
            by: (turned.left(), turned.bottom()),
            kicks: rules.kicks(piece, turn),
            reading: minds_the_middle.then_some(reading),
        })
    }
}

/// As it appears in an empty well, and then clockwise.
fn poses(rules: &Rules, kind: Kind) -> [Piece; 4] {
    let entered = rules.enter(kind, &Well::EMPTY).expect("an empty well has room");
    Facing::ALL.map(|facing| {
        (0..facing as u8).fold(entered, |piece, _| rules.turned(piece, Turn::Clockwise))
    })
}

fn shape(piece: Piece) -> [Cell; 4] {
    piece.moved((-piece.left(), -piece.bottom())).cells()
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
