//! All the positions of one piece at once, shifted, lowered and turned until nothing is new.

use fourfall_engine::{Cell, Kind};

use super::{Bitboard, MODERN, Places, Table, Turning, lanes::Lanes};

/// Up to this height, a piece can be anywhere above the stack, so the flood starts from all of it.
pub const OPEN_SKY: u32 = 14;

/// A Modern piece over a low stack, which is where speed matters, has a copy of the flood with its
/// table compiled in. `KIND` says which, or is [`ANY`] for the copy that reads its table as it goes.
pub struct Flood<'a, L, const KIND: usize> {
    table: &'a Table,
    empty: L,
    /// For each facing, the positions where the piece fits, and those that it has reached.
    pub fits: [L; 4],
    pub reached: [L; 4],
    /// Where it begins, unturned.
    pub start: L,
}

pub const ANY: usize = 7;

/// For each facing, the positions where a turn may be a spin.
#[derive(Clone, Copy, Default)]
pub struct Spots<L> {
    /// Three of a T's corners are filled.
    cornered: [L; 4],
    /// So are both of those beside its point.
    pointed: [L; 4],
    wedged: [L; 4],
}

/// A turn under way. Each try is one shift of all the positions for which no earlier one fitted.
struct Tries<L> {
    fits: L,
    waiting: L,
    early: L,
    last: L,
}

impl<L: Lanes> Tries<L> {
    #[inline(always)]
    fn attempt(&mut self, (x, y): Cell, (dx, dy): Cell) {
        let by = (x + dx, y + dy);
        self.early = self.early | self.last;
        self.last = self.waiting.moved(by) & self.fits;
        self.waiting = self.waiting & !self.fits.moved(back(by));
    }
}

impl<'a, L: Lanes, const KIND: usize> Flood<'a, L, KIND> {
    #[inline(always)]
    fn known(table: &'a Table) -> &'a Table {
        MODERN.get(KIND).unwrap_or(table)
    }

    #[inline(never)]
    pub fn count(table: &'a Table, board: &Bitboard, height: u32) -> u32 {
        let mut flood = Self::new(table, board, height);
        flood.fill(false, false);
        flood.resting(flood.reached).map(L::count).iter().sum()
    }

    #[inline(never)]
    pub fn places(mut self, kind: Kind, half_turns: bool) -> Places {
        let spots = self.spots();
        self.fill(half_turns, spots.is_some());
        let columns = |positions| self.columns(positions);
        let Some(spots) = spots else {
            return Places { kind, plain: columns(self.reached), spins: None };
        };
        let [plain, mini, full] = self.by_spin(spots, half_turns).map(columns);
        Places { kind, plain, spins: Some([mini, full]) }
    }

    /// Starts from where the piece appears, however low the stack is.
    pub fn from_entry(table: &'a Table, board: &Bitboard) -> Self {
        Self::new(table, board, u32::MAX)
    }

    #[inline(always)]
    pub fn new(table: &'a Table, board: &Bitboard, height: u32) -> Self {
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

    /// Where one shift or turn takes what has been reached.
    pub fn after_a_key(&self, half_turns: bool) -> [L; 4] {
        let mut moved = [L::default(); 4];
        each!(FACING in [0, 1, 2, 3] {
            let from = self.reached[FACING];
            moved[FACING] = moved[FACING] | ((from.moved((-1, 0)) | from.moved((1, 0))) & self.fits[FACING]);
            each!(QUARTERS in [1, 3, 2] {
                if QUARTERS != 2 || half_turns {
                    let to = (FACING + QUARTERS) % 4;
                    let (early, last) = self.turn::<FACING, QUARTERS>();
                    moved[to] = moved[to] | early | last;
                }
            });
        });
        moved
    }

    /// Where a turn takes what has been reached, with a last kick that makes a full spin kept apart.
    #[inline(always)]
    fn turn<const FACING: usize, const QUARTERS: usize>(&self) -> (L, L) {
        if KIND == ANY {
            self.any_turn(FACING, QUARTERS)
        } else {
            self.modern_turn::<FACING, QUARTERS>()
        }
    }

    #[inline(always)]
    fn modern_turn<const FACING: usize, const QUARTERS: usize>(&self) -> (L, L) {
        let Some(turning) = &Self::known(self.table).turns[FACING][QUARTERS - 1] else {
            return Default::default();
        };
        assert!(turning.kicks.len() <= 5, "Modern has five kicks at most");
        let mut tries = self.unkicked(turning, FACING, QUARTERS);
        each!(KICK in [0, 1, 2, 3, 4] {
            if let Some(&kick) = turning.kicks.get(KICK) {
                tries.attempt(turning.by, kick);
            }
        });
        self.outcome(&tries, QUARTERS)
    }

    fn any_turn(&self, facing: usize, quarters: usize) -> (L, L) {
        let Some(turning) = &self.table.turns[facing][quarters - 1] else {
            return Default::default();
        };
        let mut tries = self.unkicked(turning, facing, quarters);
        if let Some(reading) = turning.reading {
            tries.waiting = tries.waiting & !self.blocked_in_the_middle(reading);
        }
        turning.kicks.iter().for_each(|&kick| tries.attempt(turning.by, kick));
        self.outcome(&tries, quarters)
    }

    #[inline(always)]
    fn unkicked(&self, turning: &Turning, facing: usize, quarters: usize) -> Tries<L> {
        let (fits, waiting) = (self.fits[(facing + quarters) % 4], self.reached[facing]);
        let mut tries = Tries { fits, waiting, early: L::default(), last: L::default() };
        tries.attempt(turning.by, (0, 0));
        tries
    }

    #[inline(always)]
    fn outcome(&self, &Tries { early, last, .. }: &Tries<L>, quarters: usize) -> (L, L) {
        let last_counts = quarters != 2 && Self::known(self.table).last_kick_is_a_full_spin;
        if last_counts { (early, last) } else { (early | last, L::default()) }
    }

    /// Master's rule: the positions where the first filled one of these cells is in the middle column.
    fn blocked_in_the_middle(&self, reading: [Cell; 4]) -> L {
        reading.into_iter().rev().fold(L::default(), |later, cell| {
            if cell.0 == 1 { later | self.filled(cell) } else { later & !self.filled(cell) }
        })
    }

    /// The positions from which this cell is filled, or outside the well.
    #[inline(always)]
    fn filled(&self, cell: Cell) -> L {
        !self.empty.moved(back(cell))
    }

    #[inline(always)]
    fn is_everywhere(&self) -> bool {
        any_new(self.resting(self.fits), self.resting(self.reached)).is_empty()
    }

    /// Those of these positions with no room below, each under its twin facing.
    #[inline(always)]
    fn resting(&self, positions: [L; 4]) -> [L; 4] {
        let mut resting = [L::default(); 4];
        each!(FACING in [0, 1, 2, 3] {
            let twin = Self::known(self.table).twins[FACING];
            resting[twin] = resting[twin] | (positions[FACING] & !self.fits[FACING].moved((0, 1)));
        });
        resting
    }

    /// The same, as a board's columns.
    #[inline(always)]
    pub fn columns(&self, positions: [L; 4]) -> [[u32; 10]; 4] {
        self.resting(positions).map(L::columns)
    }

    /// `None` unless the piece could rest in one.
    #[inline(always)]
    pub fn spots(&self) -> Option<Spots<L>> {
        let table = Self::known(self.table);
        if table.corners.is_none() && !table.spins_when_wedged {
            return None;
        }
        let (mut spots, mut any) = (Spots::default(), [L::default(); 4]);
        each!(FACING in [0, 1, 2, 3] {
            let fits = self.fits[FACING];
            if let Some(corners) = &table.corners {
                let filled = |corner: usize| self.filled(corners[FACING][corner]);
                let (a, b, c, d) = (filled(0), filled(1), filled(2), filled(3));
                spots.cornered[FACING] = ((a & b & (c | d)) | (c & d & (a | b))) & fits;
                spots.pointed[FACING] = spots.cornered[FACING] & a & b;
            }
            if table.spins_when_wedged {
                let beside = fits.moved((-1, 0)) | fits.moved((1, 0));
                spots.wedged[FACING] = fits & !(beside | fits.moved((0, -1)) | fits.moved((0, 1)));
            }
            any[FACING] = spots.cornered[FACING] | spots.wedged[FACING];
        });
        (!any_new(self.resting(any), [L::default(); 4]).is_empty()).then_some(spots)
    }

    /// One move on from what has been reached, by whether it was no spin, a mini or a full one.
    #[inline(always)]
    pub fn by_spin(
        &self,
        Spots { cornered, pointed, wedged }: Spots<L>,
        half_turns: bool,
    ) -> [[L; 4]; 3] {
        let [mut plain, mut mini, mut full] = [[L::default(); 4]; 3];
        plain[0] = self.start;
        each!(FACING in [0, 1, 2, 3] {
            plain[FACING] = plain[FACING] | self.stepped(FACING);
            each!(QUARTERS in [1, 3, 2] {
                if QUARTERS != 2 || half_turns {
                    let to = (FACING + QUARTERS) % 4;
                    let (early, last) = self.turn::<FACING, QUARTERS>();
                    let spins = cornered[to] | wedged[to];
                    plain[to] = plain[to] | ((early | last) & !spins);
                    mini[to] = mini[to] | (((early & !pointed[to]) | (last & !cornered[to])) & spins);
                    full[to] = full[to] | (early & pointed[to]) | (last & cornered[to]);
                }
            });
        });
        [plain, mini, full]
    }
}

/// Whatever is in `now` and not in `before`, under any facing.
#[inline(always)]
pub fn any_new<L: Lanes>(now: [L; 4], before: [L; 4]) -> L {
    (now[0] & !before[0]) | (now[1] & !before[1]) | (now[2] & !before[2]) | (now[3] & !before[3])
}

#[inline(always)]
const fn back((x, y): Cell) -> Cell {
    (-x, -y)
}
