//! Puzzles from a seed. Each is cut from a game in which its drill was done, and is handed out only
//! once the solver has done it from the position as the player gets it.

mod finesse;
mod openers;
mod ruling;
mod solver;

use fourfall_engine::{Game, Kind, Mode, Replay, Setup};
use serde::{Deserialize, Serialize};

pub use self::{
    finesse::finesse_outline,
    openers::{Opener, Opening, Stage},
    ruling::{Drill, Foul, Lock, Ruling},
    solver::{PATIENCE, Solution, solve},
};
use crate::{Aim, Bitboard, Bot, Decision, Hands, Position, play};

/// A drill, and the most pieces that it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub drill: Drill,
    pub pieces: u8,
}

/// Enough for the bot to spin and to dig, and quick.
const NODES: u32 = 2000;
/// A puzzle that the solver cannot settle this quickly is passed over.
const BUDGET: u32 = PATIENCE / 20;

impl Drill {
    /// The others need a well and a meter that only a lesson sets up.
    pub const fn has_puzzles(self) -> bool {
        !matches!(self, Self::Combo | Self::Cancel)
    }
}

impl Puzzle {
    /// A game of Practice in which this can be done, and cannot be done with fewer pieces.
    /// The drill must be one that [has puzzles](Drill::has_puzzles).
    pub fn setup(self, seed: u32) -> Setup {
        let seeds = (0..).map(|attempt: u32| seed.wrapping_add(attempt.wrapping_mul(0x9e37_79b9)));
        let mut candidates = seeds.flat_map(|seed| self.candidates(seed));
        candidates.find(|setup| self.suits(setup)).expect("there is no end to the seeds")
    }

    fn suits(self, setup: &Setup) -> bool {
        let position = Position::foreseen(&Replay::new(setup.clone()).play());
        let with = |pieces| solve(&position, Self { pieces, ..self }, BUDGET);
        // The others' pieces are fixed by counting cells.
        let may_be_shorter = matches!(self.drill, Drill::TSpin | Drill::Quad | Drill::Dig);
        matches!(with(self.pieces), Solution::Found(_))
            && (!may_be_shorter || with(self.pieces - 1) == Solution::Impossible)
    }

    fn candidates(self, seed: u32) -> Vec<Setup> {
        let pieces = usize::from(self.pieces);
        match self.drill {
            Drill::TSpin | Drill::Quad => {
                let kind = if self.drill == Drill::Quad { Kind::I } else { Kind::T };
                let is_built = |decisions: &&[Decision]| {
                    let last = &decisions[pieces - 1];
                    last.played.kind == kind
                        && self.is_ready(&last.position, kind)
                        && !self.is_ready(&decisions[0].position, kind)
                };
                let decisions = bot_decisions(Mode::Marathon, seed, 40);
                let runs = decisions.windows(pieces).filter(is_built);
                runs.filter_map(|decisions| decisions[0].start()).collect()
            }
            Drill::Dig => {
                let decisions = bot_decisions(Mode::Dig, seed, 60);
                let first = decisions.into_iter().rev().nth(pieces - 1);
                first.and_then(|decision| decision.start()).into_iter().collect()
            }
            Drill::PerfectClear => part_of_a_perfect_clear(seed, pieces).into_iter().collect(),
            _ => vec![with_known_queue(seed, pieces + 1)],
        }
    }

    /// Whether one piece of that kind could do it, which leaves nothing to build.
    fn is_ready(self, position: &Position, kind: Kind) -> bool {
        let only_that = Position { queue: vec![kind], hold: None, ..position.clone() };
        solve(&only_that, Self { pieces: 1, ..self }, BUDGET) != Solution::Impossible
    }
}

fn bot_decisions(mode: Mode, seed: u32, pieces: u32) -> Vec<Decision> {
    let setup = Setup::new(mode, seed);
    let bot = Bot::by_the_book(Aim::of(&setup), NODES);
    Decision::all(&play(setup, &bot, pieces, &mut |_| {}))
}

/// Four rows take ten pieces. All but the last few are placed.
fn part_of_a_perfect_clear(seed: u32, left: usize) -> Option<Setup> {
    let (setup, whole) =
        (with_known_queue(seed, 14), Puzzle { drill: Drill::PerfectClear, pieces: 10 });
    let mut game = Replay::new(setup.clone()).play();
    let Solution::Found(line) = solve(&Position::foreseen(&game), whole, BUDGET) else {
        return None;
    };
    for &choice in line.get(..line.len().checked_sub(left)?)? {
        Hands::place(&mut game, choice);
    }
    (left == 10 || Bitboard::of(game.well()) != Bitboard::default()).then(|| game.carried_on(setup))
}

/// The seed's first pieces, as a queue of the game's own, which the solver may look down.
fn with_known_queue(seed: u32, pieces: usize) -> Setup {
    let (mut setup, mut queue) = (Setup::new(Mode::Practice, seed), Vec::new());
    while queue.len() < pieces {
        queue.extend(Game::new(&setup).next().next());
        setup.dealt += 1;
    }
    setup.queue = queue;
    setup
}
