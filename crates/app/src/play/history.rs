//! Practice: the game as it stood at the start of each piece, for undo and redo.

use fourfall_engine::{Game, Input, Ms, Setup};

use super::run::Run;

#[derive(Debug)]
pub struct History {
    snapshots: Vec<Snapshot>,
    at: usize,
    /// As far as the last snapshot.
    inputs: Vec<(Ms, Input)>,
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub game: Game,
    pub run: Run,
    /// How many inputs led to it.
    inputs: usize,
}

impl History {
    pub fn new(setup: &Setup) -> Self {
        let (mut game, mut run) = (Game::new(setup), Run::default());
        for (at, event) in game.advance(0).collect::<Vec<_>>() {
            run.follow(at, &event, &game);
        }
        Self { snapshots: vec![Snapshot { game, run, inputs: 0 }], at: 0, inputs: Vec::new() }
    }

    /// A piece has locked. Whatever had been undone is gone.
    pub fn note(&mut self, game: &Game, run: &Run, inputs: &[(Ms, Input)]) {
        self.forget_undone();
        self.inputs.extend(&inputs[self.inputs.len()..]);
        self.snapshots.push(Snapshot {
            game: game.clone(),
            run: run.clone(),
            inputs: inputs.len(),
        });
        self.at += 1;
    }

    pub fn forget_undone(&mut self) {
        self.snapshots.truncate(self.at + 1);
        self.inputs.truncate(self.snapshots[self.at].inputs);
    }

    /// The game and its inputs a piece back (-1) or on (1), or else at the start of this piece.
    pub fn step(&mut self, by: isize) -> (Snapshot, &[(Ms, Input)]) {
        self.at = self.at.saturating_add_signed(by).min(self.snapshots.len() - 1);
        let snapshot = &self.snapshots[self.at];
        (snapshot.clone(), &self.inputs[..snapshot.inputs])
    }
}
