//! Jstris's generator, and the pieces that it deals.

use std::collections::VecDeque;

use fourfall_engine::Kind::{self, I, J, L, O, S, T, Z};

const PIECES: [Kind; 7] = [I, O, T, L, J, S, Z];

#[derive(Clone, Copy)]
pub enum Dealing {
    /// Each bag has so many of every piece.
    Bags {
        sets: usize,
    },
    AtRandom,
}

/// What a game may begin with. The skew pieces are the S and the Z.
pub enum Start {
    Any,
    NoSkew,
    NotTwoSkews,
}

/// A game's pieces, without end.
#[derive(Clone)]
pub struct Dealer {
    random: Alea,
    dealing: Dealing,
    bag: Vec<Kind>,
    first: VecDeque<Kind>,
}

impl Dealer {
    pub fn new(seed: &str, dealing: Dealing, start: Start) -> Self {
        let (bag, first) = Default::default();
        let mut dealer = Self { random: Alea::new(seed), dealing, bag, first };
        let mut first = [(); 3].map(|()| dealer.draw());
        match (start, first.map(|kind| matches!(kind, S | Z))) {
            (Start::NoSkew | Start::NotTwoSkews, [true, true, _]) => first.swap(0, 2),
            (Start::NoSkew, [true, false, _]) => first.swap(0, 1),
            _ => {}
        }
        Self { first: first.into(), ..dealer }
    }

    pub fn deal(&mut self) -> Kind {
        self.first.pop_front().unwrap_or_else(|| self.draw())
    }

    fn draw(&mut self) -> Kind {
        let Dealing::Bags { sets } = self.dealing else { return PIECES[self.random.below(7)] };
        if self.bag.is_empty() {
            self.bag = PIECES.iter().flat_map(|&kind| vec![kind; sets]).collect();
        }
        self.bag.remove(self.random.below(self.bag.len()))
    }
}

impl Iterator for Dealer {
    type Item = Kind;

    fn next(&mut self) -> Option<Kind> {
        Some(self.deal())
    }
}

/// Johannes Baagøe's generator: multiply-with-carry on fractions, from a hash of the seed.
#[derive(Clone)]
struct Alea {
    state: [f64; 3],
    carry: f64,
}

const WORD: f64 = 4_294_967_296.0;

impl Alea {
    fn new(seed: &str) -> Self {
        let mut hash = 4_022_871_197.0;
        let mut fraction_of = |text: &str| {
            hash = text.encode_utf16().fold(hash, stirred);
            whole_word(hash) / WORD
        };
        let state = [(); 3].map(|()| fraction_of(" "));
        Self { state: state.map(|own| (own - fraction_of(seed)).rem_euclid(1.0)), carry: 1.0 }
    }

    fn below(&mut self, bound: usize) -> usize {
        let [oldest, middle, newest] = self.state;
        let product = 2_091_639.0 * oldest + self.carry / WORD;
        (self.state, self.carry) = ([middle, newest, product.fract()], product.trunc());
        (product.fract() * bound as f64) as usize
    }
}

fn stirred(hash: f64, unit: u16) -> f64 {
    let scaled = 0.025_196_032_824_169_38 * (hash + f64::from(unit));
    let mixed = scaled.fract() * scaled.trunc();
    mixed.trunc() + mixed.fract() * WORD
}

fn whole_word(number: f64) -> f64 {
    number.trunc() % WORD
}
