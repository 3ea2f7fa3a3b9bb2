//! Two sides at Versus, with no screen.

use fourfall_engine::{Game, Input, Match, MatchEvent, Mode, Ms, Replay, Setup};

use crate::Bot;

/// A round of Versus that cannot go on for ever.
pub struct Contest {
    round: Match,
    seed: u32,
}

impl Contest {
    /// A round that has gone on for this many pieces is a draw.
    pub const LONGEST: u32 = 3000;

    /// Of version 1, under Modern rules.
    pub fn new(seed: u32) -> Self {
        Self::of(Setup::new(Mode::Versus, seed))
    }

    pub fn of(setup: Setup) -> Self {
        let (seed, game) = (setup.seed, Replay::new(setup).play());
        Self { round: Match::new(vec![game; 2]), seed }
    }

    pub fn game(&self, side: usize) -> &Game {
        &self.round.games()[side]
    }

    pub fn input(&mut self, side: usize, at: Ms, input: Input) -> Vec<MatchEvent> {
        self.round.input(side, at, input)
    }

    pub fn advance(&mut self, side: usize, until: Ms) -> Vec<MatchEvent> {
        self.round.advance_seat(side, until)
    }

    pub fn is_over(&self) -> bool {
        self.round.is_over()
            || self.round.games().iter().any(|game| game.tally().pieces >= Self::LONGEST)
    }

    /// The side that is left standing, if just one is.
    pub fn winner(&self) -> Option<usize> {
        self.round.winner()
    }

    /// Plays it out between two bots, each at its own pace, and gives the winner. Equal bots
    /// can last for thousands of pieces, so when `hurried` both also get more and more garbage.
    pub fn between(mut self, bots: [&Bot; 2], hurried: bool) -> Option<usize> {
        let think = |contest: &Self, side: usize| {
            let game = contest.game(side);
            let id = (contest.seed << 14) + 2 * game.tally().pieces + side as u32;
            game.piece().map(|_| bots[side].hands(game, id))
        };
        let mut hands = [think(&self, 0), think(&self, 1)];
        while !self.is_over() {
            // A side with no hands is waiting for its next piece.
            let due = |side: usize| match &hands[side] {
                Some(hands) => hands.due(),
                None => self.game(side).next_change().unwrap_or(Ms::MAX),
            };
            let side = usize::from(due(1) < due(0));
            let (at, locked) = (due(side), self.game(side).tally().pieces);
            self.advance(side, at);
            let hands = &mut hands[side];
            if let Some(input) = hands.as_mut().and_then(|hands| hands.press(self.game(side))) {
                self.input(side, at, input);
            }
            if self.game(side).tally().pieces != locked && !self.is_over() {
                if hurried && locked % 12 == 11 {
                    self.round.send(side, at, 1 + (locked / 48) as u8);
                }
                *hands = None;
            }
            if hands.is_none() {
                *hands = think(&self, side);
            }
        }
        self.winner()
    }
}
