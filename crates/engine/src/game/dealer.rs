//! How a seed becomes pieces and garbage holes. Replays depend on this: it can never change.

use alloc::sync::Arc;
use core::iter;

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::{Dealing, Kind, Setup, Well};

const PIECE_STREAM: u64 = 1;
const HOLE_STREAM: u64 = 2;
const ATTACK_STREAM: u64 = 3;

/// The setup's own queue, and then the seed's pieces.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    /// Shared, so that copying a game is cheap however long its queue.
    queue: Arc<[Kind]>,
    taken_from_queue: u32,
    seeded: Seeded,
}

/// The seed's pieces, from some point on.
#[derive(Clone, Copy, Debug)]
struct Seeded {
    dealing: Dealing,
    seed: u32,
    taken: u64,
    /// The last four, latest first.
    history: [Kind; 4],
}

impl Dealer {
    pub fn new(setup: &Setup, dealing: Dealing) -> Self {
        let mut seeded = Seeded { dealing, seed: setup.seed, taken: 0, history: [Kind::Z; 4] };
        if dealing.has_memory() {
            (0..setup.dealt).for_each(|_| _ = seeded.deal());
        }
        seeded.taken = setup.dealt.into();
        Self { queue: setup.queue.as_slice().into(), taken_from_queue: 0, seeded }
    }

    pub fn deal(&mut self) -> Kind {
        let Some(&kind) = self.queue().first() else { return self.seeded.deal() };
        self.taken_from_queue += 1;
        kind
    }

    /// All the pieces to come, without end.
    pub fn coming(&self) -> impl Iterator<Item = Kind> {
        let mut seeded = self.seeded;
        self.queue().iter().copied().chain(iter::repeat_with(move || seeded.deal()))
    }

    /// What is left of the setup's own queue.
    pub fn queue(&self) -> &[Kind] {
        &self.queue[self.taken_from_queue as usize..]
    }

    pub const fn seed(&self) -> u32 {
        self.seeded.seed
    }

    pub const fn taken_from_seed(&self) -> u64 {
        self.seeded.taken
    }
}

impl Dealing {
    /// Whether a piece depends on those before it, so that skipping pieces means dealing them.
    pub(crate) const fn has_memory(self) -> bool {
        matches!(self, Self::Retro | Self::Master)
    }
}

impl Seeded {
    fn deal(&mut self) -> Kind {
        let kind = match self.dealing {
            Dealing::Random => any_piece(&mut self.draws_from(self.taken)),
            Dealing::Bags => bag(self.draws_from(self.taken / 7 * 6))[(self.taken % 7) as usize],
            Dealing::Retro => self.avoiding_the_last(self.draws_from(self.taken * 2)),
            Dealing::Master => self.avoiding_the_last_four(self.draws_from(self.taken * 4)),
        };
        self.taken += 1;
        self.history.rotate_right(1);
        self.history[0] = kind;
        kind
    }

    /// Each piece or bag has a fixed number of draws, so the generator can jump straight to any.
    fn draws_from(&self, nth: u64) -> Pcg32 {
        let mut random = Pcg32::new(self.seed.into(), PIECE_STREAM);
        random.advance(nth);
        random
    }

    fn avoiding_the_last(&self, mut random: Pcg32) -> Kind {
        let last = (self.taken > 0).then_some(self.history[0]);
        let first_draw = Kind::ALL.get(usize::from(below(8, &mut random))).copied();
        first_draw.filter(|&kind| Some(kind) != last).unwrap_or_else(|| any_piece(&mut random))
    }

    fn avoiding_the_last_four(&self, mut random: Pcg32) -> Kind {
        if self.taken == 0 {
            return [Kind::I, Kind::T, Kind::J, Kind::L][usize::from(below(4, &mut random))];
        }
        let draws = [(); 4].map(|()| any_piece(&mut random));
        draws.into_iter().find(|kind| !self.history.contains(kind)).unwrap_or(draws[3])
    }
}

fn any_piece(random: &mut Pcg32) -> Kind {
    Kind::ALL[usize::from(below(7, random))]
}

fn bag(mut random: Pcg32) -> [Kind; 7] {
    let mut bag = Kind::ALL;
    for last in (1..7).rev() {
        bag.swap(last.into(), below(last + 1, &mut random).into());
    }
    bag
}

/// The holes of Dig's and a timer's garbage rows: never in the same column twice running.
#[derive(Clone, Debug)]
pub(crate) struct Holes {
    random: Pcg32,
    last: Option<u8>,
}

impl Holes {
    pub fn new(setup: &Setup) -> Self {
        let board = &setup.board;
        let in_floor_row = (0..Well::WIDTH).find(|&x| board.get((x, 0)).is_none());
        let last = in_floor_row.filter(|_| board.height() > 0).map(|x| x as u8);
        Self { random: Pcg32::new(setup.seed.into(), HOLE_STREAM), last }
    }

    pub fn deal(&mut self) -> u8 {
        let hole = match self.last {
            None => below(10, &mut self.random),
            Some(last) => (last + 1 + below(9, &mut self.random)) % 10,
        };
        *self.last.insert(hole)
    }
}

/// The hole of the `nth` attack that a game receives, from 0. Equal seeds get equal holes.
pub(crate) fn attack_hole(seed: u32, nth: u64) -> u8 {
    let mut random = Pcg32::new(seed.into(), ATTACK_STREAM);
    random.advance(nth);
    (random.next_u32() % 10) as u8
}

/// One draw, scaled to `0..bound`. Its bias is under one part in 400 million.
fn below(bound: u8, random: &mut Pcg32) -> u8 {
    ((u64::from(random.next_u32()) * u64::from(bound)) >> 32) as u8
}
