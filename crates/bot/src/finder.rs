//! Finds every place where a piece can lock, by flooding all of its positions at once.
//!
//! A position is the bottom-left corner of the box round the piece, so two facings with the same
//! cells name a place the same way. The engine's `Route::all` is this module's slow twin.

mod bitboard;
mod lanes;
mod perft;

use fourfall_engine::{Cell, Kind, RuleSet, Spin};

use self::lanes::{Lanes, Low, Tall};
pub use self::{
    bitboard::{Bitboard, Placement, about_centre, garbage_among, height},
    perft::perft,
};

/// One piece under one rule set. Each array has an entry for each facing.
pub struct Table {
    pub cells: [[Cell; 4]; 4],
    /// The same as bits, with 15 empty columns before them and enough after.
    pub columns: [[u32; 25]; 4],
    /// The first facing that has the same cells.
    twins: [usize; 4],
    /// The tries of a turn by one, two and three quarters.
    kicks: [[&'static [Cell]; 3]; 4],
    entry: Cell,
    steps_down: bool,
    /// For a piece that can spin: its corners, with the two beside its point first.
    corners: Option<[[Cell; 4]; 4]>,
}

/// By rule set, and then by kind.
pub static TABLES: [[Table; 7]; RuleSet::ALL.len()] =
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Up to this height, a piece can be anywhere above the stack, so the flood starts from all of it.
const OPEN_SKY: u32 = 14;
/// Up to this height, everything that matters is in the lowest 16 rows.
const LOW: u32 = 13;

/// Repeats its body for each number, as a constant, which a loop would not promise.
macro_rules! each {
    ($name:ident in [$($value:literal),*] $body:block) => {
        $({ const $name: usize = $value; $body })*
    };
}

/// Where one piece can lock: the columns of each facing, for each kind of spin.
pub struct Places {
    kind: Kind,
    plain: [[u32; 10]; 4],
    spins: Option<[[[u32; 10]; 4]; 2]>,
}

impl Places {
    pub fn find(rules: RuleSet, kind: Kind, board: &Bitboard, half_turns: bool) -> Self {
        let (table, height) = (&TABLES[rules as usize][kind as usize], board.height());
        each!(KIND in [0, 1, 2, 3, 4, 5, 6] {
            if kind as usize == KIND && rules == RuleSet::Modern && height <= LOW {
                return Flood::<Low, KIND>::new(table, board, height).places(kind, half_turns);
            }
        });
        Flood::<Tall, ANY>::new(table, board, height).places(kind, half_turns)
    }

    /// How many different sets of cells a Modern piece can lock in, with no half turn.
    #[inline]
    pub(crate) fn count(kind: Kind, board: &Bitboard) -> u32 {
        let (table, height) = (&TABLES[RuleSet::Modern as usize][kind as usize], board.height());
        each!(KIND in [0, 1, 2, 3, 4, 5, 6] {
            if kind as usize == KIND && height <= LOW {
                return Flood::<Low, KIND>::count(table, board, height);
            }
        });
        Flood::<Tall, ANY>::count(table, board, height)
    }

    /// Calls `visit` for each place, once for each spin that it can be reached with.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        let spins =
            self.spins.iter().flat_map(|[mini, full]| [(Spin::Mini, mini), (Spin::Full, full)]);
        for (spin, facings) in [(Spin::None, &self.plain)].into_iter().chain(spins) {
            for (facing, columns) in (0..).zip(facings) {
                for (x, mut rows) in (0..).zip(*columns) {
                    while rows != 0 {
                        visit(Placement {
                            kind: self.kind,
                            facing,
                            x,
                            y: rows.trailing_zeros() as u8,
                            spin,
                        });
                        rows &= rows - 1;
                    }
                }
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

/// A Modern piece over a low stack, which is where speed matters, has a copy of the flood with its
/// table compiled in. `KIND` says which, or is [`ANY`] for the copy that reads its table as it goes.
struct Flood<L, const KIND: usize> {
    table: &'static Table,
    empty: L,
    /// For each facing, the positions where the piece fits, and those that it has reached.
    fits: [L; 4],
    reached: [L; 4],
    /// Where it begins, unturned.
    start: L,
}

const ANY: usize = 7;

impl<L: Lanes, const KIND: usize> Flood<L, KIND> {
    #[inline(always)]
    fn known(table: &'static Table) -> &'static Table {
        TABLES[RuleSet::Modern as usize].get(KIND).unwrap_or(table)
    }

    #[inline(never)]
    fn count(table: &'static Table, board: &Bitboard, height: u32) -> u32 {
        let mut flood = Self::new(table, board, height);
        flood.fill(false, false);
        flood.resting(flood.reached).map(L::count).iter().sum()
    }

    #[inline(never)]
    fn places(mut self, kind: Kind, half_turns: bool) -> Places {
        let cornered = self.cornered();
        self.fill(half_turns, cornered.is_some());
        let columns = |positions| self.resting(positions).map(L::columns);
        let Some(cornered) = cornered else {
            return Places { kind, plain: columns(self.reached), spins: None };
        };
        let [plain, mini, full] = self.by_spin(cornered, half_turns).map(columns);
        Places { kind, plain, spins: Some([mini, full]) }
    }

    #[inline(always)]
    fn new(table: &'static Table, board: &Bitboard, height: u32) -> Self {
        let filled = L::of(board, u32::MAX);
        let table = Self::known(table);
        let (mut fits, mut reached) = ([L::default(); 4], [L::default(); 4]);
        each!(FACING in [0, 1, 2, 3] {
            let past_the_wall = |x: usize| if x as i8 + table.cells[FACING][3].0 > 9 { u32::MAX } else { 0 };
            let mut blocked = L::of(&Bitboard(std::array::from_fn(past_the_wall)), u32::MAX);
            each!(CELL in [0, 1, 2, 3] {
                blocked = blocked | filled.moved(back(table.cells[FACING][CELL]));
            });
            fits[FACING] = !blocked;
            if L::ROWS == 16 || height <= OPEN_SKY {
                each!(POWER in [0, 1, 2, 3] {
                    blocked = blocked | blocked.moved((0, -(1 << POWER)));
                });
                reached[FACING] = !blocked;
            }
        });
        if L::ROWS > 16 && height > OPEN_SKY {
            let mut entry = Bitboard::default();
            entry.0[table.entry.0 as usize] = 1 << table.entry.1;
            let entry = L::of(&entry, 0) & fits[0];
            let lower = entry.moved((0, -1)) & fits[0];
            reached[0] = if table.steps_down && !lower.is_empty() { lower } else { entry };
        }
        Self { table, empty: !filled, fits, reached, start: reached[0] }
    }

    /// Shifts, lowers and turns until nothing new is reached or, unless `wholly`, until every
    /// resting place has been.
    #[inline(always)]
    fn fill(&mut self, half_turns: bool, wholly: bool) {
        loop {
            each!(FACING in [0, 1, 2, 3] {
                each!(_STEP in [0, 1] {
                    self.reached[FACING] = self.reached[FACING] | self.stepped(FACING);
                });
            });
            if !wholly && self.is_everywhere() {
                return;
            }
            let before = self.reached;
            each!(FACING in [0, 1, 2, 3] {
                each!(QUARTERS in [1, 3, 2] {
                    if QUARTERS != 2 || half_turns {
                        let to = (FACING + QUARTERS) % 4;
                        let (early, last) = self.turn::<FACING, QUARTERS>();
                        self.reached[to] = self.reached[to] | early | last;
                    }
                });
            });
            let stepped = [self.stepped(0), self.stepped(1), self.stepped(2), self.stepped(3)];
            if (any_new(self.reached, before) | any_new(stepped, before)).is_empty() {
                return;
            }
        }
    }

    /// One step left, right or down from what has been reached.
    #[inline(always)]
    fn stepped(&self, facing: usize) -> L {
        let from = self.reached[facing];
        (from.moved((-1, 0)) | from.moved((1, 0)) | from.moved((0, -1))) & self.fits[facing]
    }

    /// Where a turn takes what has been reached, with a quarter turn's last kick kept apart. Each kick
    /// is one shift of all the positions for which no earlier one fitted.
    #[inline(always)]
    fn turn<const FACING: usize, const QUARTERS: usize>(&self) -> (L, L) {
        let kicks = Self::known(self.table).kicks[FACING][QUARTERS - 1];
        let fits = self.fits[(FACING + QUARTERS) % 4];
        let [mut early, mut last, mut done] = [L::default(); 3];
        each!(KICK in [0, 1, 2, 3, 4, 5] {
            if let Some(&kick) = kicks.get(KICK) {
                if let Some(&earlier) = kicks[..KICK].last() {
                    done = done | fits.moved(back(earlier));
                }
                early = early | last;
                last = (self.reached[FACING] & !done).moved(kick) & fits;
            }
        });
        if QUARTERS == 2 { (early | last, L::default()) } else { (early, last) }
    }

    #[inline(always)]
    fn is_everywhere(&self) -> bool {
        any_new(self.resting(self.fits), self.resting(self.reached)).is_empty()
    }

    /// Those of these positions with no room below, each under the first facing with its cells.
    #[inline(always)]
    fn resting(&self, positions: [L; 4]) -> [L; 4] {
        let mut resting = [L::default(); 4];
        each!(FACING in [0, 1, 2, 3] {
            let twin = Self::known(self.table).twins[FACING];
            resting[twin] = resting[twin] | (positions[FACING] & !self.fits[FACING].moved((0, 1)));
        });
        resting
    }

    /// The positions with three corners filled, and those with both beside the point filled.
    /// `None` unless a piece that can spin could rest in one.
    #[inline(always)]
    fn cornered(&self) -> Option<[[L; 4]; 2]> {
        let corners = Self::known(self.table).corners.as_ref()?;
        let [mut three, mut front] = [[L::default(); 4]; 2];
        each!(FACING in [0, 1, 2, 3] {
            let filled = |corner: usize| !self.empty.moved(back(corners[FACING][corner]));
            let (a, b, c, d) = (filled(0), filled(1), filled(2), filled(3));
            front[FACING] = a & b;
            three[FACING] = ((a & b & (c | d)) | (c & d & (a | b))) & self.fits[FACING];
        });
        (!any_new(self.resting(three), [L::default(); 4]).is_empty()).then_some([three, front])
    }

    /// What has been reached, by whether the last move can have been no spin, a mini or a full one.
    #[inline(always)]
    fn by_spin(&self, [three, front]: [[L; 4]; 2], half_turns: bool) -> [[L; 4]; 3] {
        let [mut plain, mut mini, mut full] = [[L::default(); 4]; 3];
        plain[0] = self.start;
        each!(FACING in [0, 1, 2, 3] {
            plain[FACING] = plain[FACING] | self.stepped(FACING);
            each!(QUARTERS in [1, 3, 2] {
                if QUARTERS != 2 || half_turns {
                    let to = (FACING + QUARTERS) % 4;
                    let (early, last) = self.turn::<FACING, QUARTERS>();
                    plain[to] = plain[to] | ((early | last) & !three[to]);
                    mini[to] = mini[to] | (early & three[to] & !front[to]);
                    full[to] = full[to] | (((early & front[to]) | last) & three[to]);
                }
            });
        });
        [plain, mini, full]
    }
}

/// Whatever is in `now` and not in `before`, under any facing.
#[inline(always)]
fn any_new<L: Lanes>(now: [L; 4], before: [L; 4]) -> L {
    (now[0] & !before[0]) | (now[1] & !before[1]) | (now[2] & !before[2]) | (now[3] & !before[3])
}

#[inline(always)]
const fn back((x, y): Cell) -> Cell {
    (-x, -y)
}
