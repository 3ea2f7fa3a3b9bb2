//! How a seed becomes pieces and garbage holes. Replays depend on this: it can never change.

use alloc::sync::Arc;

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::{Kind, Setup, Well, rules::Dealing};

const PIECE_STREAM: u64 = 1;
const HOLE_STREAM: u64 = 2;
const ATTACK_STREAM: u64 = 3;

/// The setup's own queue, and then the seed's pieces.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    dealing: Dealing,
    seed: u32,
    /// Shared, so that copying a game is cheap however long its queue.
    queue: Arc<[Kind]>,
    taken_from_queue: u32,
    taken_from_seed: u64,
}

impl Dealer {
    pub fn new(setup: &Setup) -> Self {
        Self {
            dealing: setup.rule_set().rules().dealing,
            seed: setup.seed,
            queue: setup.queue.as_slice().into(),
            taken_from_queue: 0,
            taken_from_seed: setup.dealt.into(),
        }
    }

    pub fn deal(&mut self) -> Kind {
        let kind = self.peek(0);
        if self.queue().is_empty() {
            self.taken_from_seed += 1;
        } else {
            self.taken_from_queue += 1;
        }
        kind
    }

    pub fn peek(&self, ahead: u8) -> Kind {
        let queue = self.queue();
        queue.get(usize::from(ahead)).copied().unwrap_or_else(|| {
            self.seed_piece(self.taken_from_seed + u64::from(ahead) - queue.len() as u64)
        })
    }

    /// What is left of the setup's own queue.
    pub fn queue(&self) -> &[Kind] {
        &self.queue[self.taken_from_queue as usize..]
    }

    pub const fn seed(&self) -> u32 {
        self.seed
    }

    pub const fn taken_from_seed(&self) -> u64 {
        self.taken_from_seed
    }

    /// Each piece or bag uses a fixed number of draws, so the generator can jump straight to any.
    fn seed_piece(&self, index: u64) -> Kind {
        let mut random = Pcg32::new(self.seed.into(), PIECE_STREAM);
        match self.dealing {
            Dealing::Random => {
                random.advance(index);
                Kind::ALL[usize::from(below(7, &mut random))]
            }
            Dealing::Bags => {
                random.advance(index / 7 * 6);
                let mut bag = Kind::ALL;
                for last in (1..7).rev() {
                    bag.swap(last.into(), below(last + 1, &mut random).into());
                }
                bag[(index % 7) as usize]
            }
        }
    }
}

/// The holes of Dig's garbage rows: never in the same column twice running.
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
