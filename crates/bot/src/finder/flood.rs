//! All the positions of one piece at once, shifted, lowered and turned until nothing is new.

use fourfall_engine::{Cell, Kind};

use super::{Bitboard, MODERN, Places, Table, lanes::Lanes, tries::Tries};

/// Up to this height, a piece can be anywhere above the stack, so the flood starts from all of it.
pub const OPEN_SKY: u32 = 14;

/// A Modern piece over a low stack, which is where speed matters, has a copy of the flood with its
/// table compiled in. `KIND` says which, or is [`ANY`] for the copy that reads its table as it goes.
pub struct Flood<'a, L: Lanes, const KIND: usize> {
    simd: L::Simd,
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
#[derive(Clone, Copy)]
pub struct Spots<L> {
    /// Three of a T's corners are filled.
    cornered: [L; 4],
    /// So are both of those beside its point.
    pointed: [L; 4],
    wedged: [L; 4],
}

impl<'a, L: Lanes, const KIND: usize> Flood<'a, L, KIND> {
    #[inline(always)]
    fn known(table: &'a Table) -> &'a Table {
        MODERN.get(KIND).unwrap_or(table)
    }

    #[inline(always)]
    pub fn nowhere(&self) -> L {
        L::none(self.simd)
    }

    #[inline(always)]
    pub fn count(mut self) -> u32 {
        self.fill(false, false);
        L::count(self.resting(self.reached))
    }

    #[inline(always)]
    pub fn places(mut self, kind: Kind, half_turns: bool) -> Places {
        // Of Modern's pieces only a T spins, and the others' copies need no code for it.
        if const { KIND != ANY && KIND != Kind::T as usize } {
            self.fill(half_turns, false);
            return Places { kind, plain: self.columns(self.reached), spins: None };
        }
        let spots = self.spots();
        let may_spin = self.could_rest_in(spots);
        self.fill(half_turns, may_spin);
        if may_spin {
            self.with_spins(kind, self.by_spin(spots, half_turns))
        } else {
            Places { kind, plain: self.columns(self.reached), spins: None }
        }
    }

    #[inline(always)]
    pub fn with_spins(&self, kind: Kind, [plain, mini, full]: [[L; 4]; 3]) -> Places {
        let spins = Some([self.columns(mini), self.columns(full)]);
        Places { kind, plain: self.columns(plain), spins }
    }

    /// Starts from where the piece appears, however low the stack is.
    #[inline(always)]
    pub fn from_entry(simd: L::Simd, table: &'a Table, board: &Bitboard) -> Self {
        Self::new(simd, table, board, u32::MAX)
    }

    #[inline(always)]
    pub fn new(simd: L::Simd, table: &'a Table, board: &Bitboard, height: u32) -> Self {
        let filled = L::of(simd, board, u32::MAX);
        let (table, nowhere) = (Self::known(table), L::none(simd));
        let (mut fits, mut reached) = ([nowhere; 4], [nowhere; 4]);
        each!(FACING in [0, 1, 2, 3] {
            let past_the_wall = |x: usize| if x as i8 + table.cells[FACING][3].0 > 9 { u32::MAX } else { 0 };
            let mut blocked = L::of(simd, &Bitboard(std::array::from_fn(past_the_wall)), u32::MAX);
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
            let entry = L::of(simd, &entry, 0) & fits[0];
            let lower = entry.moved((0, -1)) & fits[0];
            reached[0] = if table.steps_down && !lower.is_empty() { lower } else { entry };
        }
        Self { simd, table, empty: !filled, fits, reached, start: reached[0] }
    }

    /// Shifts, lowers and turns until nothing new is reached or, unless `wholly`, until every
    /// resting place has been.
    #[inline(always)]
    fn fill(&mut self, half_turns: bool, wholly: bool) {
        self.slide();
        while wholly || !self.is_everywhere() {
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
            self.slide();
            if any_new(self.reached, before).is_empty() {
                return;
            }
        }
    }

    /// Two steps, which is as far as most tucks go.
    #[inline(always)]
    fn slide(&mut self) {
        each!(FACING in [0, 1, 2, 3] {
            each!(_STEP in [0, 1] {
                self.reached[FACING] = self.reached[FACING] | self.stepped(FACING);
            });
        });
    }

    /// One step left, right or down from what has been reached.
    #[inline(always)]
    fn stepped(&self, facing: usize) -> L {
        step(self.simd, self.reached[facing], self.fits[facing])
    }

    /// Where one shift or turn takes what has been reached.
    #[inline(always)]
    pub fn after_a_key(&self, half_turns: bool) -> [L; 4] {
        let mut moved = [self.nowhere(); 4];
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
        if const { KIND == ANY } {
            self.any_turn(FACING, QUARTERS)
        } else {
            self.modern_turn::<FACING, QUARTERS>()
        }
    }

    #[inline(always)]
    fn modern_turn<const FACING: usize, const QUARTERS: usize>(&self) -> (L, L) {
        let (simd, from, fits) =
            (self.simd, self.reached[FACING], self.fits[(FACING + QUARTERS) % 4]);
        apart!(simd, {
            let mut tries = Tries::new(simd, from, fits);
            let table = &MODERN[KIND];
            if let Some(turning) = &table.turns[FACING][QUARTERS - 1] {
                assert!(turning.kicks.len() <= 5, "Modern has five kicks at most");
                tries.attempt(turning.by, (0, 0));
                each!(KICK in [0, 1, 2, 3, 4] {
                    if let Some(&kick) = turning.kicks.get(KICK) {
                        tries.attempt(turning.by, kick);
                    }
                });
            }
            tries.outcome(table, QUARTERS)
        })
    }

    #[inline(always)]
    fn any_turn(&self, facing: usize, quarters: usize) -> (L, L) {
        apart!(self.simd, {
            let fits = self.fits[(facing + quarters) % 4];
            let mut tries = Tries::new(self.simd, self.reached[facing], fits);
            if let Some(turning) = &self.table.turns[facing][quarters - 1] {
                tries.attempt(turning.by, (0, 0));
                if let Some(reading) = turning.reading {
                    tries.give_up(self.blocked_in_the_middle(reading));
                }
                for &kick in turning.kicks {
                    tries.attempt(turning.by, kick);
                }
            }
            tries.outcome(self.table, quarters)
        })
    }

    /// Master's rule: the positions where the first filled one of these cells is in the middle column.
    #[inline(always)]
    fn blocked_in_the_middle(&self, reading: [Cell; 4]) -> L {
        let mut blocked = self.nowhere();
        for cell in reading.into_iter().rev() {
            let filled = self.filled(cell);
            blocked = if cell.0 == 1 { blocked | filled } else { blocked & !filled };
        }
        blocked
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
        let mut resting = [self.nowhere(); 4];
        each!(FACING in [0, 1, 2, 3] {
            let twin = Self::known(self.table).twins[FACING];
            resting[twin] = resting[twin] | (positions[FACING] & !self.fits[FACING].moved((0, 1)));
        });
        resting
    }

    /// The same, as a board's columns.
    #[inline(always)]
    fn columns(&self, positions: [L; 4]) -> [[u32; 10]; 4] {
        let [a, b, c, d] = self.resting(positions);
        [a.columns(), b.columns(), c.columns(), d.columns()]
    }

    #[inline(always)]
    pub fn spots(&self) -> Spots<L> {
        let (table, none) = (Self::known(self.table), [self.nowhere(); 4]);
        let mut spots = Spots { cornered: none, pointed: none, wedged: none };
        each!(FACING in [0, 1, 2, 3] {
            let fits = self.fits[FACING];
            if let Some(corners) = &table.corners {
                let [a, b, c, d] = corners[FACING];
                let (a, b, c, d) = (self.filled(a), self.filled(b), self.filled(c), self.filled(d));
                spots.cornered[FACING] = ((a & b & (c | d)) | (c & d & (a | b))) & fits;
                spots.pointed[FACING] = spots.cornered[FACING] & a & b;
            }
            if table.spins_when_wedged {
                let beside = fits.moved((-1, 0)) | fits.moved((1, 0));
                spots.wedged[FACING] = fits & !(beside | fits.moved((0, -1)) | fits.moved((0, 1)));
            }
        });
        spots
    }

    #[inline(always)]
    fn could_rest_in(&self, Spots { cornered, wedged, .. }: Spots<L>) -> bool {
        let ([a, b, c, d], [e, f, g, h]) = (self.resting(cornered), self.resting(wedged));
        !(a | b | c | d | e | f | g | h).is_empty()
    }

    /// One move on from what has been reached, by whether it was no spin, a mini or a full one.
    #[inline(always)]
    pub fn by_spin(
        &self,
        Spots { cornered, pointed, wedged }: Spots<L>,
        half_turns: bool,
    ) -> [[L; 4]; 3] {
        let [mut plain, mut mini, mut full] = [[self.nowhere(); 4]; 3];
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

#[inline(always)]
fn step<L: Lanes>(simd: L::Simd, from: L, fits: L) -> L {
    apart!(simd, (from.moved((-1, 0)) | from.moved((1, 0)) | from.moved((0, -1))) & fits)
}

/// Whatever is in `now` and not in `before`, under any facing.
#[inline(always)]
pub fn any_new<L: Lanes>(now: [L; 4], before: [L; 4]) -> L {
    (now[0] & !before[0]) | (now[1] & !before[1]) | (now[2] & !before[2]) | (now[3] & !before[3])
}

#[inline(always)]
pub const fn back((x, y): Cell) -> Cell {
    (-x, -y)
}
