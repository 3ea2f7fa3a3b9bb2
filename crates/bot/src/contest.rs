//! Two sides at Versus, with no screen.

use fourfall_engine::{Button, Game, Input, Match, MatchEvent, Mode, Ms, Replay, Setup};

use crate::Bot;

/// A round of Versus that cannot go on for ever.
pub struct Contest {
    round: Match,
    seed: u32,
}

impl Contest {
    /// A round that has gone on for this many pieces is a draw.
    pub const LONGEST: u32 = 3000;

    pub fn new(seed: u32) -> Self {
        let game = Replay::new(Setup::new(Mode::Versus, seed)).play();
        Self { round: Match::new(vec![game; 2]), seed }
    }

    pub fn game(&self, side: usize) -> &Game {
        &self.round.games()[side]
    }

    pub fn tap(&mut self, side: usize, at: Ms, button: Button) -> Vec<MatchEvent> {
        self.round.input(side, at, Input::Tap(button))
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
            bots[side].hands(game, (contest.seed << 14) + 2 * game.tally().pieces + side as u32)
        };
        let mut hands = [think(&self, 0), think(&self, 1)];
        while !self.is_over() {
            let side = usize::from(hands[1].due() < hands[0].due());
            let (at, locked) = (hands[side].due(), self.game(side).tally().pieces);
            self.round.advance_seat(side, at);
            if self.game(side).tally().pieces == locked
                && let Some(button) = hands[side].press(self.game(side))
            {
                self.tap(side, at, button);
            }
            if self.game(side).tally().pieces != locked && !self.is_over() {
                if hurried && locked % 12 == 11 {
                    self.round.send(side, at, 1 + (locked / 48) as u8);
                }
                hands[side] = think(&self, side);
            }
        }
        self.winner()
    }
}
