//! Finds every place where a piece can lock, by flooding all of its positions at once.
//!
//! A position is the bottom-left corner of the box round the piece, so two facings with the same
//! cells name a place the same way. The engine's `Route::all` is this module's slow twin.

/// Repeats its body for each number, as a constant, which a loop would not promise.
macro_rules! each {
    ($name:ident in [$($value:literal),*] $body:block) => {
        $({ const $name: usize = $value; $body })*
    };
}

/// Makes its body a function of its own for this set of instructions. The compiler then shrinks it
/// before inlining it, where one flood inlined whole would take it minutes.
macro_rules! apart {
    ($simd:expr, $body:expr) => {
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            move || $body,
        )
    };
}

mod bitboard;
mod falling;
mod flood;
mod lanes;
mod perft;
mod table;
mod tries;

use fearless_simd::{Level, Simd, dispatch};
use fourfall_engine::{Kind, Ms, Rules, Spin};

pub use self::{
    bitboard::{Bitboard, Placement, about_centre, garbage_among, height},
    perft::perft,
};
use self::{
    falling::Fall,
    flood::{ANY, Flood},
    lanes::{Low, Tall},
    table::{Table, Turning},
};

/// By kind.
static MODERN: [Table; 7] = include!(concat!(env!("OUT_DIR"), "/modern.rs"));

/// Up to this height, everything that matters is in the lowest 16 rows.
const LOW: u32 = 13;

/// Finds places under one set of rules.
pub struct Finder {
    tables: [Table; 7],
    moves_as_in_modern: bool,
    fall: Option<Fall>,
}

impl Finder {
    /// For pieces that do not fall by themselves.
    pub fn new(rules: &Rules) -> Self {
        let tables = Kind::ALL.map(|kind| Table::of(rules, kind));
        Self { moves_as_in_modern: tables == MODERN, tables, fall: None }
    }

    /// For pieces that fall as they do at `level`, and hands that need `gap` ms between keys.
    pub fn falling(rules: &Rules, level: u32, gap: Ms) -> Self {
        Self { fall: Some(Fall::of(rules, level, gap)), ..Self::new(rules) }
    }

    /// Whether pieces fall fast enough to put some places out of reach.
    pub(crate) fn is_hurried(&self) -> bool {
        self.fall.is_some_and(Fall::is_fast)
    }

    pub fn places(&self, kind: Kind, board: &Bitboard, half_turns: bool) -> Places {
        match self.fall.filter(|fall| fall.matters(board)) {
            Some(fall) => {
                let table = &self.tables[kind as usize];
                dispatch!(Level::new(), simd => fall.places(simd, table, kind, board, half_turns))
            }
            None => self.places_at_leisure(kind, board, half_turns),
        }
    }

    /// The same as if pieces did not fall.
    pub(crate) fn places_at_leisure(
        &self,
        kind: Kind,
        board: &Bitboard,
        half_turns: bool,
    ) -> Places {
        if self.moves_as_in_modern {
            return Places::modern(kind, board, half_turns);
        }
        Places::by_table(&self.tables[kind as usize], kind, board, half_turns)
    }
}

/// Where one piece can lock: the columns of each facing, for each kind of spin.
pub struct Places {
    kind: Kind,
    plain: [[u32; 10]; 4],
    spins: Option<[[[u32; 10]; 4]; 2]>,
}

impl Places {
    fn by_table(table: &Table, kind: Kind, board: &Bitboard, half_turns: bool) -> Self {
        dispatch!(Level::new(), simd => {
            Flood::<Tall<_>, ANY>::new(simd, table, board, board.height()).places(kind, half_turns)
        })
    }

    fn modern(kind: Kind, board: &Bitboard, half_turns: bool) -> Self {
        let (table, height) = (&MODERN[kind as usize], board.height());
        each!(KIND in [0, 1, 2, 3, 4, 5, 6] {
            if kind as usize == KIND && height <= LOW {
                return dispatch!(Level::new(), simd => {
                    Flood::<Low<_>, KIND>::new(simd, table, board, height).places(kind, half_turns)
                });
            }
        });
        Self::by_table(table, kind, board, half_turns)
    }

    /// How many different sets of cells a Modern piece can lock in, with no half turn.
    #[inline(always)]
    fn count<S: Simd>(simd: S, kind: Kind, board: &Bitboard) -> u32 {
        let (table, height) = (&MODERN[kind as usize], board.height());
        each!(KIND in [0, 1, 2, 3, 4, 5, 6] {
            if kind as usize == KIND && height <= LOW {
                return apart!(simd, Flood::<Low<S>, KIND>::new(simd, table, board, height).count());
            }
        });
        Self::by_table(table, kind, board, false).without_spins().len()
    }

    fn len(&self) -> u32 {
        self.plain.as_flattened().iter().map(|rows| rows.count_ones()).sum()
    }

    /// Calls `visit` for each place, once for each spin that it can be reached with.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        let spins =
            self.spins.iter().flat_map(|[mini, full]| [(Spin::Mini, mini), (Spin::Full, full)]);
        for (spin, facings) in [(Spin::None, &self.plain)].into_iter().chain(spins) {
            // One loop for all 40 columns, since the end of each loop is a branch that is misjudged.
            let mut facings = *facings;
            let columns = facings.as_flattened_mut();
            let mut left = (0..40).fold(0, |left, at| left | u64::from(columns[at] != 0) << at);
            while left != 0 {
                let at = left.trailing_zeros() as u8;
                let rows = &mut columns[usize::from(at)];
                let y = rows.trailing_zeros() as u8;
                *rows &= *rows - 1;
                left ^= u64::from(*rows == 0) << at;
                visit(Placement { kind: self.kind, facing: at / 10, x: at % 10, y, spin });
            }
        }
    }

    /// Each set of cells once, whatever its spin.
    pub(crate) fn without_spins(mut self) -> Self {
        for facings in self.spins.take().into_iter().flatten() {
            for (plain, spun) in
                self.plain.as_flattened_mut().iter_mut().zip(facings.as_flattened())
            {
                *plain |= spun;
            }
        }
        self
    }
}
