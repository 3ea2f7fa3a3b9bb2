//! The three rule sets. They share one mechanism, so they are three values of one type.

mod mode;
mod piece;
mod scoring;
mod well;

use serde::{Deserialize, Serialize};

pub(crate) use mode::Terms;
pub use mode::{Goal, Mode};
pub use piece::{Cell, Facing, Kind, Piece, Turn};
pub use scoring::{Clear, Spin, Streak, Tally};
pub use well::{Block, Well};

use crate::{Handling, Time, ms};

/// Everything in which the rule sets differ.
#[derive(Debug)]
pub struct Rules {
    pub(crate) dealing: Dealing,
    pub(crate) previews: u8,
    pub(crate) hold: bool,
    pub(crate) entry: Entry,
    turning: Turning,
    kicks: Kicks,
    pub(crate) half_turn: bool,
    speed: Speed,
    pub(crate) rest: Time,
    pub(crate) restarts: Restarts,
    pub(crate) scoring: Scoring,
    pub(crate) wait_after_clear: Time,
    handling: Handling,
}

static CLASSIC: Rules = Rules {
    dealing: Dealing::Random,
    previews: 1,
    hold: true,
    entry: Entry::Inside,
    turning: Turning::AboutPivotCell,
    kicks: Kicks::Always(&[(0, -1), (1, 0), (-1, 0), (0, 2)]),
    half_turn: false,
    speed: Speed::ByLevel,
    rest: ms(400),
    restarts: Restarts::UntilRestedInAll(ms(4000)),
    scoring: Scoring::ByRows([40, 100, 300, 1200]),
    wait_after_clear: ms(400),
    handling: Handling::repeating(150, 50, 150, 50),
};

static EASY_SPIN: Rules = Rules {
    dealing: Dealing::Random,
    previews: 1,
    hold: false,
    entry: Entry::Above,
    turning: Turning::TightBox,
    kicks: Kicks::Always(&[]),
    half_turn: false,
    speed: Speed::Fixed(ms(500)),
    rest: ms(500),
    restarts: Restarts::AlwaysAndTheFall,
    scoring: Scoring::ByRows([1, 4, 9, 16]),
    wait_after_clear: 0,
    handling: Handling::repeating(150, 50, 150, 50),
};

static MODERN: Rules = Rules {
    dealing: Dealing::Bags,
    previews: 5,
    hold: true,
    entry: Entry::AboveThenLower,
    turning: Turning::SquareBox,
    kicks: Kicks::Srs,
    half_turn: true,
    speed: Speed::ByLevel,
    rest: ms(500),
    restarts: Restarts::Times(15),
    scoring: Scoring::Modern,
    wait_after_clear: 0,
    handling: Handling::repeating(167, 33, 0, 25),
};

/// The name of a set of [`Rules`]. It is serialised as its [word](Self::word).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    /// Random pieces, four kicks and coyote time.
    Classic,
    /// No kicks, and a piece that is being moved stays where it is.
    EasySpin,
    /// Bags, SRS, T-spins and combos.
    Modern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dealing {
    Random,
    Bags,
}

/// Where a piece appears.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// With its top cells in the top visible row.
    Inside,
    /// With its bottom cells just above the visible rows.
    Above,
    /// The same, then one row lower if there is room.
    AboveThenLower,
}

#[derive(Debug, PartialEq, Eq)]
enum Turning {
    /// As the square box, except that the I turns about its second cell.
    AboutPivotCell,
    /// The smallest box around the piece keeps its top-left corner.
    TightBox,
    /// About the middle of the piece's square box.
    SquareBox,
}

#[derive(Debug)]
enum Kicks {
    Always(&'static [Cell]),
    Srs,
}

#[derive(Debug)]
enum Speed {
    ByLevel,
    Fixed(Time),
}

/// When a move restarts the rest.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Restarts {
    UntilRestedInAll(Time),
    AlwaysAndTheFall,
    /// So many times after touching down, afresh at each new lowest row.
    Times(u8),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    ByRows([u32; 4]),
    Modern,
}

/// (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, in µs, for levels 1 to 20.
const TIME_PER_ROW: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

impl RuleSet {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Classic, Self::EasySpin, Self::Modern];

    /// Its name in a replay.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::EasySpin => "easy-spin",
            Self::Modern => "modern",
        }
    }

    /// The rules themselves.
    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::EasySpin => &EASY_SPIN,
            Self::Modern => &MODERN,
        }
    }
}

impl Rules {
    /// The key timing that these rules come with.
    pub const fn handling(&self) -> Handling {
        self.handling
    }

    /// Whether a piece can be held.
    pub const fn has_hold(&self) -> bool {
        self.hold
    }

    /// Whether there is a half turn.
    pub const fn has_half_turn(&self) -> bool {
        self.half_turn
    }

    /// Whether T-spins, back-to-back, combos and an empty well score.
    pub const fn scores_streaks(&self) -> bool {
        matches!(self.scoring, Scoring::Modern)
    }

    /// Rule 2: a new piece, unturned and centred, one column to the left if its width is odd.
    /// `None` if it overlaps a filled cell.
    pub fn enter(&self, kind: Kind, well: &Well) -> Option<Piece> {
        let pivot = match (kind, &self.turning) {
            (Kind::I, Turning::AboutPivotCell) => (2, 0),
            _ => kind.middle(),
        };
        let piece = Piece::new(kind, pivot);
        let row = match self.entry {
            Entry::Inside => Well::VISIBLE - 1 - piece.top(),
            Entry::Above | Entry::AboveThenLower => Well::VISIBLE,
        };
        let piece = piece.moved(((Well::WIDTH - 1 - piece.right()) / 2, row));
        let lower = piece.moved((0, -1));
        let steps_down = self.entry == Entry::AboveThenLower && well.fits(lower);
        well.fits(piece).then_some(if steps_down { lower } else { piece })
    }

    /// Rule 5: the turned piece or, if that does not fit, the first kick that does. It comes with
    /// the [`Spin`] that it would score if it locked there.
    pub fn turn(&self, piece: Piece, turn: Turn, well: &Well) -> Option<(Piece, Spin)> {
        if turn == Turn::Half && !self.half_turn {
            return None;
        }
        let turned = self.turned(piece, turn);
        let kicks = self.kicks(piece, turn);
        let kick = [(0, 0)].iter().chain(kicks).find(|&&kick| well.fits(turned.moved(kick)))?;
        let by_last_kick = turn != Turn::Half && Some(kick) == kicks.last();
        Some((turned.moved(*kick), self.spin(turned.moved(*kick), by_last_kick, well)))
    }

    /// A piece turned with no kick, whether or not it fits.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Piece {
        let turned = piece.turned_about_pivot(turn);
        match self.turning {
            Turning::AboutPivotCell | Turning::SquareBox => turned,
            Turning::TightBox => {
                turned.moved((piece.left() - turned.left(), piece.top() - turned.top()))
            }
        }
    }

    /// The offsets that are tried, in order, when `piece` does not fit once [turned](Self::turned).
    pub fn kicks(&self, piece: Piece, turn: Turn) -> &'static [Cell] {
        match self.kicks {
            Kicks::Always(kicks) => kicks,
            Kicks::Srs => srs(piece.kind(), piece.facing(), piece.facing().turned(turn)),
        }
    }

    pub(crate) fn time_per_row(&self, level: u32) -> Time {
        match self.speed {
            Speed::ByLevel => TIME_PER_ROW[level.clamp(1, 20) as usize - 1].into(),
            Speed::Fixed(time) => time,
        }
    }
}

/// Modern's kicks: the Super Rotation System, with half turns.
const fn srs(kind: Kind, from: Facing, to: Facing) -> &'static [Cell] {
    use Facing::{East, North, South, West};
    match (kind, from, to) {
        (Kind::I, North, East) | (Kind::I, West, South) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Kind::I, East, North) | (Kind::I, South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Kind::I, East, South) | (Kind::I, North, West) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Kind::I, South, East) | (Kind::I, West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (Kind::I, North, _) => &[(0, 1)],
        (Kind::I, South, _) => &[(0, -1)],
        (Kind::I, East, _) => &[(1, 0)],
        (Kind::I, West, _) => &[(-1, 0)],

        (_, North | South, East) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, East, North | South) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, North | South, West) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        (_, West, North | South) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (_, North, _) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (_, South, _) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (_, East, _) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (_, West, _) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    }
}
