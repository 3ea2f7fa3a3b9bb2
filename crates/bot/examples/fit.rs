//! Fits the `digger` or the `duelist` column of `weights.txt`, in place:
//!
//!     cargo run --release -p fourfall-bot --example fit -- digger TRIALS NODES
//!
//! A trial takes some wells from one beam, gives them all the same pieces and garbage, and searches
//! on from each. Least squares then finds the weights that best foretell how they differed. The
//! searches end in the old weights, so each run sees further than the last: repeat it a few times.
//! What a placement earns is the goal, and is set by hand. No game's seed is used.

#[path = "weights/table.rs"]
mod table;

use std::{env, iter};

use fourfall_bot::{Aim, Bag, Bitboard, Position, Weights, rivals, search, worth};
use fourfall_engine::{Game, Kind, Mode, Setup, Well};
use rand_core::Rng;
use rand_pcg::Pcg32;

/// The piece in play and the previews.
const SEEN: usize = 6;
/// How many wells a trial takes, from a beam of about 30.
const RIVALS: usize = 8;
const BEAM_NODES: u32 = 8000;
const LONGEST_GAME: usize = 300;
/// How much worse losing is than the worst of the wells that lived.
const LOSS: f64 = 1600.0;
/// A trial whose wells turn out this far apart counts half, so that a few wild ones cannot rule.
const WILD: f64 = 700.0;
/// As if so many wells had borne out each old weight, which steadies those of rare features.
const TRUST: f64 = 30.0;

fn main() -> table::Result<()> {
    let usage = "usage: fit digger|duelist TRIALS NODES";
    let [_, name, trials, nodes] = &env::args().collect::<Vec<_>>()[..] else {
        return Err(usage.into());
    };
    let aim = match name.as_str() {
        "digger" => Aim::Dig,
        "duelist" => Aim::Attack,
        _ => return Err(usage.into()),
    };
    let (old, mut weights) = (table::read(name)?, aim.best_weights());
    weights.values = std::array::from_fn(|row| old[row] as i32);
    let mut random = Pcg32::new(old.iter().sum::<f64>().to_bits(), 0);
    let (trials, nodes, mut fit) = (trials.parse()?, nodes.parse()?, Fit::near(&old));
    while fit.trials < trials {
        play(&weights, nodes, &mut random, &mut fit);
    }
    table::write(name, &fit.solve())
}

/// One game, with a trial at every other piece.
fn play(weights: &Weights, nodes: u32, random: &mut Pcg32, fit: &mut Fit) -> Option<()> {
    let mut pieces: Vec<Kind> = Vec::new();
    while pieces.len() < LONGEST_GAME + 3 * SEEN {
        pieces.extend(shuffled(Kind::ALL.to_vec(), random));
    }
    let start = Position::of(&Game::new(&Setup::new(Mode::Versus, 0)));
    let (mut position, mut dealt) = (Position { falling: None, ..start }, 0);
    (position.queue, position.bag) = (Vec::new(), Some(Bag::FULL));
    for piece in 0..LONGEST_GAME {
        dealt += deal(&mut position, &pieces[dealt..]);
        add_garbage(&mut position, weights.aim, 1, random)?;
        if piece % 2 == 0 && position.hold.is_some() {
            fit.add(&trial(&position, &pieces[dealt..], weights, nodes, random));
        }
        let outlook = search(&position, weights, nodes, &|| false)?;
        position = position.after(outlook.placements.first()?.0)?;
    }
    Some(())
}

/// Each well's features and how it turned out. There are none if too few lines or wells live.
fn trial(
    position: &Position,
    coming: &[Kind],
    weights: &Weights,
    nodes: u32,
    random: &mut Pcg32,
) -> Vec<(Vec<i32>, f64)> {
    let beam = rivals(position, weights, BEAM_NODES, 1 + random.next_u32() % SEEN as u32);
    let mut chosen = shuffled(beam, random);
    chosen.truncate(RIVALS);
    let luck = Pcg32::new(random.next_u64(), 0);
    let turn_out = |mut position: Position| {
        deal(&mut position, coming);
        add_garbage(&mut position, weights.aim, SEEN, &mut luck.clone())?;
        worth(&position, weights, nodes).map(f64::from)
    };
    let worths: Vec<_> = chosen.iter().map(|rival| turn_out(rival.position.clone())).collect();
    let Some(worst) = worths.iter().flatten().copied().reduce(f64::min) else { return Vec::new() };
    let worths = worths.iter().map(|worth| worth.unwrap_or(worst - LOSS));
    chosen.into_iter().map(|rival| rival.features).zip(worths).collect()
}

/// Fills the queue, and gives how many pieces that took.
fn deal(position: &mut Position, coming: &[Kind]) -> usize {
    let wanted = SEEN - position.queue.len();
    coming[..wanted].iter().for_each(|&kind| position.deal(kind));
    wanted
}

/// What would rise over so many `pieces`. `None` if that fills the well.
fn add_garbage(position: &mut Position, aim: Aim, pieces: usize, random: &mut Pcg32) -> Option<()> {
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let raise = |columns: &mut [u32; 10], hole: usize| {
        *columns = std::array::from_fn(|x| columns[x] << 1 | u32::from(x != hole));
    };
    if aim == Aim::Dig {
        for _ in position.garbage..10 {
            let last = position.columns.iter().position(|column| column & 1 == 0)?;
            raise(&mut position.columns, (last + 1 + below(9)) % 10);
        }
        position.garbage = 10;
    } else {
        // About what is left of a good bot's attack after cancelling.
        for _ in 0..pieces {
            let (rows, hole) = (if below(9) == 0 { 1 + below(6) } else { 0 }, below(10));
            (0..rows).for_each(|_| raise(&mut position.columns, hole));
        }
    }
    (Bitboard(position.columns).height() <= Well::VISIBLE as u32).then_some(())
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Pcg32) -> Vec<T> {
    items.sort_by_cached_key(|_| random.next_u32());
    items
}

/// The normal equations, each with its right-hand side last.
struct Fit {
    equations: Vec<Vec<f64>>,
    /// A weight of 0 is a feature that this aim does without.
    is_used: Vec<bool>,
    trials: u32,
}

impl Fit {
    fn near(old: &[f64]) -> Self {
        let equation = |(row, weight): (usize, &f64)| {
            let own = (0..old.len()).map(|column| if column == row { TRUST } else { 0.0 });
            own.chain([TRUST * weight]).collect()
        };
        let is_used = old.iter().map(|&weight| weight != 0.0).collect();
        Self { equations: old.iter().enumerate().map(equation).collect(), is_used, trials: 0 }
    }

    /// Only how the wells of one trial differ counts, since a search only ever compares them.
    fn add(&mut self, trial: &[(Vec<i32>, f64)]) {
        let terms = |(features, worth): &(Vec<i32>, f64)| -> Vec<f64> {
            let used = iter::zip(features, &self.is_used).map(|(&it, &is)| it * i32::from(is));
            used.map(f64::from).chain([*worth]).collect()
        };
        let wells: Vec<_> = trial.iter().map(terms).collect();
        let mean = |term| wells.iter().map(|well| &well[term]).sum::<f64>() / wells.len() as f64;
        let means: Vec<f64> = (0..=self.is_used.len()).map(mean).collect();
        let gaps =
            |well: &Vec<f64>| iter::zip(well, &means).map(|(own, mean)| own - mean).collect();
        let gaps: Vec<Vec<f64>> = wells.iter().map(gaps).collect();
        let wildness = gaps.iter().map(|gaps| (gaps[self.is_used.len()] / WILD).powi(2));
        let share = 1.0 / (1.0 + wildness.sum::<f64>() / RIVALS as f64);
        for gaps in &gaps {
            for (equation, gap) in self.equations.iter_mut().zip(gaps) {
                iter::zip(equation, gaps).for_each(|(sum, other)| *sum += share * gap * other);
            }
        }
        self.trials += 1;
    }

    /// By Gauss and Jordan's elimination.
    fn solve(mut self) -> Vec<f64> {
        for row in 0..self.equations.len() {
            let own = &self.equations[row];
            let pivot: Vec<f64> = own.iter().map(|term| term / own[row]).collect();
            for equation in &mut self.equations {
                let times = equation[row];
                iter::zip(equation, &pivot).for_each(|(term, pivot)| *term -= times * pivot);
            }
            self.equations[row] = pivot;
        }
        self.equations.iter().filter_map(|equation| equation.last().copied()).collect()
    }
}
