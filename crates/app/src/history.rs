//! Practice: the game as it stood at the start of each piece, for undo and redo.

use fourfall_engine::{Input, Ms};

use crate::run::Run;

#[derive(Debug)]
pub struct History {
    /// Each with the inputs that led to it from the one before.
    moments: Vec<(Run, Vec<(Ms, Input)>)>,
    at: usize,
    /// How many inputs there were at that moment.
    inputs: usize,
}

impl History {
    pub fn new(run: &Run) -> Self {
        let mut first = run.clone();
        first.step(0, None);
        Self { moments: vec![(first, Vec::new())], at: 0, inputs: 0 }
    }

    /// A piece has locked. Whatever had been undone is gone.
    pub fn note(&mut self, run: &Run, inputs: &[(Ms, Input)]) {
        self.forget_undone();
        self.at += 1;
        self.moments.push((run.clone(), inputs[self.inputs..].into()));
        self.inputs = inputs.len();
    }

    pub fn forget_undone(&mut self) {
        self.moments.truncate(self.at + 1);
    }

    /// The game and its inputs a piece back (-1) or on (1), or else at the start of this piece.
    pub fn step(&mut self, by: isize) -> (Run, Vec<(Ms, Input)>) {
        self.at = self.at.saturating_add_signed(by).min(self.moments.len() - 1);
        let inputs: Vec<_> =
            self.moments[..=self.at].iter().flat_map(|(_, inputs)| inputs).copied().collect();
        self.inputs = inputs.len();
        (self.moments[self.at].0.clone(), inputs)
    }
}
