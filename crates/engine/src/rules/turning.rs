//! Where a piece appears, how it turns and is kicked, and which turns are spins.

use serde::{Deserialize, Serialize};

use super::drawings::Drawings;
use crate::{Cell, Facing, Kind, Piece, Rules, Spin, Turn, Well};

/// Where a piece appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// With its top cells in the top visible row.
    Inside,
    /// The same, but right of the middle if its width is odd, where the others are left of it.
    InsideLeaningRight,
    /// With its bottom cells just above the visible rows.
    Above,
    /// The same, then one row lower if there is room.
    AboveThenLower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turning {
    /// As the square box, except that the I turns about its second cell.
    AboutPivotCell,
    /// The smallest box around the piece keeps its top-left corner.
    TightBox,
    /// About the middle of the piece's square box.
    SquareBox,
    /// From one drawing to the next.
    AsDrawn(&'static Drawings),
}

/// What is tried when a turned piece does not fit. It is serialised as its word in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kicks {
    /// Nothing.
    None,
    /// Down, right, left, and up by two.
    Classic,
    /// The Super Rotation System, with half turns.
    Srs,
    /// The same, but the I is kicked alike to the left and to the right.
    SrsPlus,
    /// Right and then left, but not the I, and not off something in the middle column.
    Master,
}

/// Which pieces can spin. It is serialised as its word in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Spins {
    /// None.
    None,
    /// The T, by its corners.
    T,
    /// The same, and any other piece that is wedged makes a mini.
    All,
}

impl Kicks {
    /// All of them.
    pub const ALL: &[Self] = &[Self::None, Self::Classic, Self::Srs, Self::SrsPlus, Self::Master];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Classic => "classic",
            Self::Srs => "srs",
            Self::SrsPlus => "srs-plus",
            Self::Master => "master",
        }
    }
}

impl Spins {
    /// All of them.
    pub const ALL: &[Self] = &[Self::None, Self::T, Self::All];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::T => "t",
            Self::All => "all",
        }
    }
}

impl Rules {
    /// Rule 2: a new piece, unturned and in the middle. `None` if it overlaps a filled cell.
    pub fn enter(&self, kind: Kind, well: &Well) -> Option<Piece> {
        let piece = self.unturned(kind);
        let lower = piece.moved((0, -1));
        let steps_down = self.entry == Entry::AboveThenLower && well.fits(lower);
        well.fits(piece).then_some(if steps_down { lower } else { piece })
    }

    /// A new piece, whether or not it fits.
    pub(crate) fn unturned(&self, kind: Kind) -> Piece {
        let piece = match (self.turning, kind) {
            (Turning::AsDrawn(drawings), _) => Piece::drawn(kind, drawings),
            (Turning::AboutPivotCell, Kind::I) => Piece::new(kind, (2, 0)),
            _ => Piece::new(kind, kind.middle()),
        };
        let spare = Well::WIDTH - piece.width();
        let (column, up) = match self.entry {
            Entry::Inside => (spare / 2, Well::VISIBLE - 1 - piece.top()),
            Entry::InsideLeaningRight => (spare - spare / 2, Well::VISIBLE - 1 - piece.top()),
            Entry::Above | Entry::AboveThenLower => (spare / 2, Well::VISIBLE - piece.bottom()),
        };
        piece.moved((column - piece.left(), up))
    }

    /// Rule 5: the turned piece or, if that does not fit, the first kick that does. It comes with
    /// the [`Spin`] that it would score if it locked there.
    pub fn turn(&self, piece: Piece, turn: Turn, well: &Well) -> Option<(Piece, Spin)> {
        if turn == Turn::Half && !self.half_turn {
            return None;
        }
        let turned = self.turned(piece, turn);
        let is_stuck = self.kicks == Kicks::Master && is_blocked_in_the_middle(piece, turned, well);
        let kicks = if is_stuck { &[] } else { self.kicks(piece, turn) };
        let tries = [(0, 0)].iter().chain(kicks).map(|&kick| turned.moved(kick));
        let (number, kicked) = tries.enumerate().find(|&(_, tried)| well.fits(tried))?;
        let is_srs = matches!(self.kicks, Kicks::Srs | Kicks::SrsPlus);
        let by_last_srs_kick = is_srs && turn != Turn::Half && number == kicks.len();
        Some((kicked, self.spin(kicked, by_last_srs_kick, well)))
    }

    /// A piece turned with no kick, whether or not it fits.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Piece {
        match self.turning {
            Turning::AboutPivotCell | Turning::SquareBox => piece.turned_about_pivot(turn),
            Turning::TightBox => {
                let turned = piece.turned_about_pivot(turn);
                turned.moved((piece.left() - turned.left(), piece.top() - turned.top()))
            }
            Turning::AsDrawn(drawings) => piece.turned_as_drawn(turn, drawings),
        }
    }

    /// The offsets that are tried, in order, when `piece` does not fit once [turned](Self::turned).
    pub fn kicks(&self, piece: Piece, turn: Turn) -> &'static [Cell] {
        let (from, to) = (piece.facing(), piece.facing().turned(turn));
        match (self.kicks, piece.kind()) {
            (Kicks::None, _) | (Kicks::Master, Kind::I) => &[],
            (Kicks::Classic, _) => &[(0, -1), (1, 0), (-1, 0), (0, 2)],
            (Kicks::Master, _) => &[(1, 0), (-1, 0)],
            (Kicks::Srs, Kind::I) => srs_for_i(from, to),
            (Kicks::SrsPlus, Kind::I) => srs_plus_for_i(from, to),
            (Kicks::Srs | Kicks::SrsPlus, _) => srs(from, to),
        }
    }

    /// What a piece that has just turned would score as.
    fn spin(&self, piece: Piece, by_last_srs_kick: bool, well: &Well) -> Spin {
        match self.spins {
            Spins::None => Spin::None,
            Spins::T => t_spin(piece, by_last_srs_kick, well),
            Spins::All => t_spin(piece, by_last_srs_kick, well).max(wedged_spin(piece, well)),
        }
    }
}

fn t_spin(piece: Piece, by_last_srs_kick: bool, well: &Well) -> Spin {
    let Some(corners) = piece.corners() else { return Spin::None };
    let filled = corners.map(|corner| well.get(corner).is_some());
    let beside_its_point = filled[0] && filled[1];
    match filled.iter().filter(|&&filled| filled).count() {
        ..3 => Spin::None,
        _ if beside_its_point || by_last_srs_kick => Spin::Full,
        _ => Spin::Mini,
    }
}

fn wedged_spin(piece: Piece, well: &Well) -> Spin {
    let steps = [(0, 1), (0, -1), (-1, 0), (1, 0)];
    let can_move = steps.into_iter().any(|step| well.fits(piece.moved(step)));
    if can_move { Spin::None } else { Spin::Mini }
}

/// Whether a J, L or T that is three wide first meets something in its middle column, reading
/// the turned piece like a page.
fn is_blocked_in_the_middle(piece: Piece, turned: Piece, well: &Well) -> bool {
    let blocked = turned.cells().into_iter().filter(|&cell| well.get(cell).is_some());
    let first = blocked.min_by_key(|&(x, y)| (-y, x));
    matches!(piece.kind(), Kind::J | Kind::L | Kind::T)
        && piece.width() == 3
        && first.is_some_and(|(x, _)| x == piece.left() + 1)
}

const fn srs(from: Facing, to: Facing) -> &'static [Cell] {
    use Facing::{East, North, South, West};
    match (from, to) {
        (North | South, East) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (East, North | South) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (North | South, West) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        (West, North | South) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (North, _) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (South, _) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (East, _) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (West, _) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    }
}

const fn srs_for_i(from: Facing, to: Facing) -> &'static [Cell] {
    use Facing::{East, North, South, West};
    match (from, to) {
        (North, East) | (West, South) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (East, North) | (South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (East, South) | (North, West) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (South, East) | (West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (North, _) => &[(0, 1)],
        (South, _) => &[(0, -1)],
        (East, _) => &[(1, 0)],
        (West, _) => &[(-1, 0)],
    }
}

const fn srs_plus_for_i(from: Facing, to: Facing) -> &'static [Cell] {
    use Facing::{East, North, South, West};
    match (from, to) {
        (North, East) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (East, North) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (East, South) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (South, East) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        (North, West) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        (West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (West, South) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
        (South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        _ => srs_for_i(from, to),
    }
}
