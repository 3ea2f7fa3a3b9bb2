//! Well-known ways to begin a game, as a picture of each bag.

use fourfall_engine::{Cell, Kind, Spin, Well};
use serde::{Deserialize, Serialize};

use super::{Foul, Lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opener {
    Tki,
    DtCannon,
    PerfectClear,
}

/// An opener, as it is to be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub opener: Opener,
    pub is_mirrored: bool,
    /// Whether it goes on past its first bag.
    pub is_whole: bool,
}

/// A picture is of the well as the stage finds it, and has only the stage's own pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Build(&'static str),
    /// Its T comes last, and is spun.
    Spin(&'static str),
    /// So many pieces, placed in any way, empty the well.
    Empty(u8),
}

const TKI: &[Stage] = &[
    Stage::Spin(
        "...JJJ....
         L..ZZJS...
         LTTTZZSSOO
         LLTIIIISOO",
    ),
    Stage::Spin(
        ".........I
         .........I
         ...ZZ..OOI
         STTTZZJOOI
         SST...JJJL
         .S.....LLL",
    ),
];

const DT_CANNON: &[Stage] = &[
    Stage::Build(
        "....T.....
         ...TTTI...
         ....SSIZZ.
         OO.SSLIJZZ
         OO.LLLIJJJ",
    ),
    Stage::Spin(
        "..LL....SS
         ...LZZ.SSI
         JJ.L.ZZOOI
         J......OOI
         JTTT.....I
         ..T.......
         ..........",
    ),
    Stage::Spin(
        "..T.......
         .TT.......
         ..T.......",
    ),
];

const PERFECT_CLEAR: &[Stage] = &[
    Stage::Build(
        "ILLL....SS
         ILOO...SST
         IJOO..ZZTT
         IJJJ...ZZT",
    ),
    Stage::Empty(3),
];

impl Opening {
    pub fn pieces(self) -> u8 {
        self.stages().iter().map(|stage| stage.pieces()).sum()
    }

    /// The stage of a piece that has `left` more to follow it, and how many of those are the stage's.
    pub fn stage(self, mut left: u8) -> (Stage, u8) {
        let stages = self.stages();
        for &stage in stages[1..].iter().rev() {
            match left.checked_sub(stage.pieces()) {
                Some(earlier) => left = earlier,
                None => return (stage, left),
            }
        }
        (stages[0], left)
    }

    /// Where a piece of that stage goes, sorted as the engine's cells are.
    pub fn cells(self, left: u8, kind: Kind) -> Option<[Cell; 4]> {
        let (Stage::Build(picture) | Stage::Spin(picture)) = self.stage(left).0 else {
            return None;
        };
        let letter = if self.is_mirrored { mirrored(kind) } else { kind }.letter();
        let column = |x| if self.is_mirrored { Well::WIDTH - 1 - x } else { x };
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(picture.split_ascii_whitespace().rev()) {
            let own = (0..).zip(row.chars()).filter(|&(_, other)| other == letter);
            cells.extend(own.map(|(x, _)| (column(x), y)));
        }
        cells.sort_unstable();
        cells.try_into().ok()
    }

    pub(super) fn is_emptying(self, left: u8) -> bool {
        matches!(self.stage(left).0, Stage::Empty(_))
    }

    /// Only a stage's last piece may clear, or its picture would move.
    pub(super) fn foul(self, &Lock { played, clear, left, .. }: &Lock) -> Option<Foul> {
        match self.stage(left) {
            (Stage::Empty(_), _) => None,
            _ if self.cells(left, played.kind) != Some(played.cells) => Some(Foul::NotThere),
            (Stage::Spin(_), to_come) if played.kind == Kind::T => {
                (to_come > 0 || played.spin != Spin::Full).then_some(Foul::NoSpin)
            }
            _ => (clear.rows > 0).then_some(Foul::NotThere),
        }
    }

    fn stages(self) -> &'static [Stage] {
        let stages = match self.opener {
            Opener::Tki => TKI,
            Opener::DtCannon => DT_CANNON,
            Opener::PerfectClear => PERFECT_CLEAR,
        };
        if self.is_whole { stages } else { &stages[..1] }
    }
}

impl Stage {
    fn pieces(self) -> u8 {
        match self {
            Self::Build(picture) | Self::Spin(picture) => {
                (picture.bytes().filter(u8::is_ascii_uppercase).count() / 4) as u8
            }
            Self::Empty(pieces) => pieces,
        }
    }
}

const fn mirrored(kind: Kind) -> Kind {
    match kind {
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        Kind::I | Kind::O | Kind::T => kind,
    }
}
