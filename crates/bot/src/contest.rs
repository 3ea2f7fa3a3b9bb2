//! Two sides at Versus, with no screen.

use fourfall_engine::{Attack, Event, Game, Input, Mode, Ms, Outcome, Setup};
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::Bot;

/// The hole of the `nth` attack that a side receives. Both sides get the same holes.
pub fn hole(seed: u32, nth: usize) -> u8 {
    let mut random = Pcg32::new(seed.into(), 3);
    random.advance(nth as u64);
    (random.next_u32() % 10) as u8
}

/// A round of Versus.
pub struct Contest {
    pub games: [Game; 2],
    seed: u32,
    received: [usize; 2],
}

impl Contest {
    /// A round that has gone on for this many pieces is a draw.
    pub const LONGEST: u32 = 3000;

    pub fn new(seed: u32) -> Self {
        let mut game = Game::new(&Setup::new(Mode::Versus, seed));
        game.advance(0);
        Self { games: [game.clone(), game], seed, received: [0; 2] }
    }

    /// Brings one side to `at`, gives it any input, and passes on what it sends.
    pub fn step(&mut self, side: usize, at: Ms, input: Option<Input>) -> Vec<Event> {
        let game = &mut self.games[side];
        let events = match input {
            Some(input) => game.input(at, input),
            None => game.advance(at),
        };
        let events: Vec<Event> = events.map(|(_, event)| event).collect();
        for event in &events {
            if let Event::Locked { sent: rows @ 1.., .. } = *event {
                self.attack(1 - side, at, rows);
            }
        }
        events
    }

    fn attack(&mut self, side: usize, now: Ms, rows: u8) {
        let hole = hole(self.seed, self.received[side]);
        self.received[side] += 1;
        self.games[side].receive(Attack { at: now + 1, rows, hole });
    }

    pub fn is_over(&self) -> bool {
        self.games
            .iter()
            .any(|game| game.outcome().is_some() || game.tally().pieces >= Self::LONGEST)
    }

    /// The side that is left standing, if just one is.
    pub fn winner(&self) -> Option<usize> {
        let [first, second] = [0, 1].map(|side| self.games[side].outcome() == Some(Outcome::Lost));
        (first != second).then_some(usize::from(first))
    }

    /// Plays it out between two bots, each at its own pace, and gives the winner. Equal bots
    /// can last for thousands of pieces, so when `hurried` both also get more and more garbage.
    pub fn between(mut self, bots: [&Bot; 2], hurried: bool) -> Option<usize> {
        let think = |contest: &Self, side: usize| {
            let game = &contest.games[side];
            bots[side].hands(game, (contest.seed << 14) + 2 * game.tally().pieces + side as u32)
        };
        let mut hands = [think(&self, 0), think(&self, 1)];
        while !self.is_over() {
            let side = usize::from(hands[1].due() < hands[0].due());
            let (at, locked) = (hands[side].due(), self.games[side].tally().pieces);
            self.step(side, at, None);
            if self.games[side].tally().pieces == locked {
                let button = hands[side].press(&self.games[side]);
                self.step(side, at, button.map(Input::Tap));
            }
            if self.games[side].tally().pieces != locked && !self.is_over() {
                if hurried && locked % 12 == 11 {
                    self.attack(side, at, 1 + (locked / 48) as u8);
                }
                hands[side] = think(&self, side);
            }
        }
        self.winner()
    }
}
