//! Well-known ways to place the first bag, as pictures.

use fourfall_engine::{Cell, Kind, Spin};
use serde::{Deserialize, Serialize};

use crate::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opener {
    Tki,
    DtCannon,
    PerfectClear,
}

impl Opener {
    const fn picture(self) -> &'static str {
        match self {
            Self::Tki => {
                "...JJJ....
                 L..ZZJS...
                 LTTTZZSSOO
                 LLTIIIISOO"
            }
            Self::DtCannon => {
                "....T.....
                 ...TTTI...
                 ....SSIZZ.
                 OO.SSLIJZZ
                 OO.LLLIJJJ"
            }
            Self::PerfectClear => {
                "ILLL....SS
                 ILOO...SST
                 IJOO..ZZTT
                 IJJJ...ZZT"
            }
        }
    }

    /// Where a piece goes, sorted as the engine's cells are.
    pub fn cells(self, kind: Kind) -> [Cell; 4] {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(self.picture().split_ascii_whitespace().rev()) {
            let own = (0..).zip(row.chars()).filter(|&(_, letter)| letter == kind.letter());
            cells.extend(own.map(|(x, _)| (x, y)));
        }
        cells.sort_unstable();
        cells.try_into().expect("a picture has each piece once")
    }

    /// Whether a placement that cleared `rows`, with `left` pieces to go, is part of it. Only the
    /// last piece may clear, or the picture would move, and it must be a T-spin.
    pub fn allows(self, choice: Choice, rows: u8, left: u8) -> bool {
        choice.cells == self.cells(choice.kind)
            && match self {
                Self::Tki if choice.kind == Kind::T => left == 0 && choice.spin == Spin::Full,
                _ => rows == 0,
            }
    }
}
