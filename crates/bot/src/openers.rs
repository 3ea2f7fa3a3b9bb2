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
    pub const ALL: [Self; 3] = [Self::Tki, Self::DtCannon, Self::PerfectClear];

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
        let (mut cells, mut found) = ([(0, 0); 4], 0);
        for x in 0..10 {
            for (y, row) in (0..).zip(self.picture().split_ascii_whitespace().rev()) {
                if char::from(row.as_bytes()[x as usize]) == kind.letter() {
                    cells[found] = (x, y);
                    found += 1;
                }
            }
        }
        cells
    }

    /// Whether a placement that cleared `rows`, with `left` pieces to go, is part of it. Only the
    /// last piece may clear, or the picture would move, and it must be a T-spin.
    pub fn allows(self, choice: Choice, rows: u8, left: u8) -> bool {
        choice.cells == self.cells(choice.kind())
            && match self {
                Self::Tki if choice.kind() == Kind::T => left == 0 && choice.spin() == Spin::Full,
                _ => rows == 0,
            }
    }
}
