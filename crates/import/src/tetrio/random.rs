//! TETR.IO's generator, and the pieces that it deals.

use std::collections::VecDeque;

use fourfall_engine::Kind::{self, I, J, L, O, S, T, Z};

use super::options::Options;

/// Park and Miller's. Its products fit a float exactly, which is what TETR.IO keeps them in.
pub struct Random(f64);

const MODULUS: f64 = 2_147_483_647.0;
const PIECES: [Kind; 7] = [Z, L, O, S, I, J, T];

impl Random {
    pub fn new(seed: f64) -> Self {
        let seed = seed % MODULUS;
        Self(if seed > 0.0 { seed } else { seed + MODULUS - 1.0 })
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        self.0 = self.0 * 16807.0 % MODULUS;
        (self.0 - 1.0) / (MODULUS - 1.0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((self.fraction() * bound as f64) as usize).min(bound - 1)
    }

    fn shuffled(&mut self, mut pieces: Vec<Kind>) -> Vec<Kind> {
        for last in (1..pieces.len()).rev() {
            pieces.swap(last, self.below(last + 1));
        }
        pieces
    }
}

#[derive(Clone, Copy)]
pub enum Dealing {
    /// Each bag has so many of every piece, and then so many more at random.
    Bags {
        sets: usize,
        extras: usize,
    },
    /// The first four bags share out an eighth bag.
    BagsWithAStart,
    /// Three each of two pieces.
    Pairs,
    /// A repeat is drawn again, once.
    SeldomTwice,
    AtRandom,
}

impl Dealing {
    pub const NAMED: &[(&str, Self)] = &[
        ("7-bag", Self::Bags { sets: 1, extras: 0 }),
        ("7bag", Self::Bags { sets: 1, extras: 0 }),
        ("14-bag", Self::Bags { sets: 2, extras: 0 }),
        ("7+1-bag", Self::Bags { sets: 1, extras: 1 }),
        ("7+2-bag", Self::Bags { sets: 1, extras: 2 }),
        ("7+x-bag", Self::BagsWithAStart),
        ("pairs", Self::Pairs),
        ("classic", Self::SeldomTwice),
        ("total mayhem", Self::AtRandom),
    ];
}

/// A game's pieces, without end.
pub struct Dealer {
    dealing: Dealing,
    random: Random,
    queue: VecDeque<Kind>,
    bags: usize,
    /// What is left of the eighth bag.
    extras: Vec<Kind>,
    last: Option<Kind>,
}

impl Dealer {
    pub fn new(options: &Options) -> Self {
        let (dealing, random) = (options.dealing, Random::new(options.seed));
        let (queue, extras) = Default::default();
        let mut dealer = Self { dealing, random, queue, bags: 0, extras, last: None };
        dealer.refill();
        if options.starts_flat {
            let first_flat = dealer.queue.iter().position(|kind| ![S, Z, O].contains(kind));
            dealer.queue.rotate_left(first_flat.unwrap_or(0));
        }
        dealer
    }

    pub fn deal(&mut self) -> Kind {
        loop {
            match self.queue.pop_front() {
                Some(kind) => return *self.last.insert(kind),
                None => self.refill(),
            }
        }
    }

    fn refill(&mut self) {
        let random = &mut self.random;
        let bag = match self.dealing {
            Dealing::Bags { sets, extras } => {
                let mut bag = PIECES.repeat(sets);
                bag.extend((0..extras).map(|_| PIECES[random.below(7)]));
                random.shuffled(bag)
            }
            Dealing::BagsWithAStart => {
                if self.bags == 0 {
                    self.extras = random.shuffled(PIECES.into());
                }
                let extras = [3, 2, 1, 1].get(self.bags).copied().unwrap_or(0);
                random.shuffled(PIECES.into_iter().chain(self.extras.drain(..extras)).collect())
            }
            Dealing::Pairs => {
                let order = random.shuffled(PIECES.into());
                random.shuffled([[order[0]; 3], [order[1]; 3]].concat())
            }
            Dealing::SeldomTwice => {
                let first = PIECES.get(random.below(8)).filter(|&&kind| Some(kind) != self.last);
                vec![first.copied().unwrap_or_else(|| PIECES[random.below(7)])]
            }
            Dealing::AtRandom => vec![PIECES[random.below(7)]],
        };
        self.bags += 1;
        self.queue = bag.into();
    }
}

impl Iterator for Dealer {
    type Item = Kind;

    fn next(&mut self) -> Option<Kind> {
        Some(self.deal())
    }
}
