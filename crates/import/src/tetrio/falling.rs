//! TETR.IO's piece in play, which falls by parts of a row.

use fourfall_engine::{Changes, Kicks, Kind, Piece, RuleSet, Rules, Spin, Spins, Turn, Well};

use super::options::Engine;

#[derive(Clone, Copy)]
pub struct Movement {
    pub engine: Engine,
    pub kicks: Kicks,
    pub spinning: Spinning,
    /// The frames of rest after which a piece locks.
    pub rest: f64,
    /// The moves that restart that, since the piece was last at a new low.
    pub restarts: u32,
    /// Whether there is no limit to them.
    pub is_endless: bool,
}

/// Which turns are spins. A piece is wedged if it cannot move any way.
#[derive(Clone, Copy)]
pub enum Spinning {
    None,
    /// The T, by its corners.
    T,
    /// The same, and a wedged T is at least a mini.
    TWedged,
    /// As one of those two, and any other piece that is wedged scores as this.
    All {
        wedged_t: bool,
        others: Spin,
    },
    /// Any piece, but never more than a mini.
    Minis,
    /// Any turn on the ground.
    AnyTurn,
}

impl Spinning {
    pub const NAMED: &[(&str, Self)] = &[
        ("T-spins", Self::T),
        ("T-spins+", Self::TWedged),
        ("all", Self::All { wedged_t: false, others: Spin::Full }),
        ("all+", Self::All { wedged_t: true, others: Spin::Full }),
        ("all-mini", Self::All { wedged_t: false, others: Spin::Mini }),
        ("all-mini+", Self::All { wedged_t: true, others: Spin::Mini }),
        ("mini-only", Self::Minis),
        ("stupid", Self::AnyTurn),
        ("none", Self::None),
    ];

    /// For a piece on the ground, which our own rules would score as `by_corners`.
    fn of(self, piece: Piece, by_corners: Spin, well: &Well) -> Spin {
        let is_wedged = [(0, 1), (-1, 0), (1, 0)].iter().all(|&step| !well.fits(piece.moved(step)));
        let if_wedged = |spin| if is_wedged { spin } else { Spin::None };
        match (self, piece.kind()) {
            (Self::None, _) => Spin::None,
            (Self::AnyTurn, _) => Spin::Full,
            (Self::Minis, _) => by_corners.max(if_wedged(Spin::Mini)).min(Spin::Mini),
            (Self::TWedged | Self::All { wedged_t: true, .. }, Kind::T) => {
                by_corners.max(if_wedged(Spin::Mini))
            }
            (_, Kind::T) | (Self::T | Self::TWedged, _) => by_corners,
            (Self::All { others, .. }, _) => if_wedged(others),
        }
    }
}

impl Movement {
    fn rules(&self) -> Rules {
        let mut changes = Changes::default();
        (changes.kicks, changes.spins) = (Some(self.kicks), Some(Spins::T));
        RuleSet::League.rules().with(changes)
    }

    /// So many turns are taken for stalling.
    const fn too_many_turns(&self) -> u32 {
        if self.is_endless { u32::MAX } else { self.restarts + 15 }
    }
}

#[derive(Clone, Copy)]
pub struct Falling {
    pub piece: Piece,
    /// What it would score as if it locked now.
    pub spin: Spin,
    /// In rows from the top of the well. The piece is drawn at the next whole number.
    depth: f64,
    deepest: f64,
    rested: f64,
    /// These two are since it was last at a new low.
    moves: u32,
    turns: u32,
    turns_in_all: u32,
}

impl Falling {
    /// Two rows higher than ours, and about to fall from there. It may not fit.
    pub fn new(kind: Kind) -> Self {
        let ours = RuleSet::League.rules().enter(kind, &Well::EMPTY);
        Self {
            piece: ours.expect("an empty well has room").moved((0, 2)),
            spin: Spin::None,
            depth: 17.96,
            deepest: 18.0,
            rested: 0.0,
            moves: 0,
            turns: 0,
            turns_in_all: 0,
        }
    }

    /// A small screen shows no rows above the well, so until it has fallen as far as ours appear
    /// it is shown that low, if there is room.
    pub fn as_shown(&self, well: &Well) -> Piece {
        let rows = (f64::from(Well::VISIBLE) - self.depth.ceil()).clamp(0.0, 2.0) as i8;
        let lowered = (0..=rows).map(|rows| self.piece.moved((0, -rows)));
        lowered.take_while(|&piece| well.fits(piece)).last().unwrap_or(self.piece)
    }

    /// The same piece in the lowest place at or above its own where it fits.
    pub fn lifted_clear(self, well: &Well) -> Option<Self> {
        let rows = (0..Well::VISIBLE).find(|&rows| well.fits(self.piece.moved((0, rows))))?;
        let (piece, rows) = (self.piece.moved((0, rows)), f64::from(rows));
        Some(Self { piece, depth: self.depth - rows, deepest: self.deepest - rows, ..self })
    }

    /// Says whether it moved, as the next two do.
    pub fn shift(&mut self, way: i8, well: &Well) -> bool {
        let shifted = self.piece.moved((way, 0));
        if !well.fits(shifted) {
            return false;
        }
        (self.piece, self.spin) = (shifted, Spin::None);
        self.moves = (self.moves + 1).min(31);
        true
    }

    pub fn turn(&mut self, turn: Turn, movement: &Movement, well: &Well) -> bool {
        let rules = movement.rules();
        let Some((kicked, by_corners)) = rules.turn(self.piece, turn, well) else { return false };
        let turned = rules.turned(self.piece, turn);
        if kicked != turned {
            // Unlike ours, its plain SRS has no kick for half a turn of the I.
            if (movement.kicks, kicked.kind(), turn) == (Kicks::Srs, Kind::I, Turn::Half) {
                return false;
            }
            // A kick leaves it near the top of its row, unless it is stalling.
            let is_stalling = self.turns_in_all > movement.too_many_turns();
            let from = if is_stalling { self.depth } else { self.depth.floor() + 0.1 };
            self.depth = from + f64::from(turned.bottom() - kicked.bottom());
        }
        self.piece = kicked;
        self.spin = match self.is_grounded(well) {
            true => movement.spinning.of(kicked, by_corners, well),
            false => Spin::None,
        };
        (self.moves, self.turns) = ((self.moves + 1).min(31), (self.turns + 1).min(63));
        self.turns_in_all += 1;
        true
    }

    /// By up to one row. Any part of a row needs room for the whole of it.
    fn descend(&mut self, rows: f64, movement: &Movement, well: &Well) -> bool {
        let (mut depth, nudge) = match movement.engine {
            Engine::Of2022 => ((self.depth * 1e13).floor() / 1e13 + rows, 1e-5),
            Engine::Of2024 => (((self.depth + rows) * 1e6).round() / 1e6, 1e-6),
        };
        if depth.fract() == 0.0 {
            depth += nudge;
        }
        let lowered = self.piece.moved((0, (self.depth.ceil() - depth.ceil()) as i8));
        if self.is_grounded(well) || !well.fits(lowered) {
            return false;
        }
        if depth > self.deepest || movement.is_endless {
            (self.moves, self.turns) = (0, 0);
        }
        (self.piece, self.depth, self.deepest) = (lowered, depth, self.deepest.max(depth.ceil()));
        true
    }

    pub fn go_to_the_floor(&mut self, movement: &Movement, well: &Well) {
        while self.descend(1.0, movement, well) {}
    }

    pub fn restart_rest(&mut self, movement: &Movement) {
        if !self.is_out_of_moves(movement) {
            self.rested = 0.0;
        }
    }

    /// It falls so many rows in so many frames, or rests. Says whether it must now lock.
    pub fn fall(&mut self, mut rows: f64, frames: f64, movement: &Movement, well: &Well) -> bool {
        if self.is_out_of_moves(movement) && self.is_grounded(well) {
            return true;
        }
        rows += 0.5 * frames * f64::from(self.turns.saturating_sub(movement.too_many_turns()));
        while rows > 0.0 {
            if !self.descend(rows.min(1.0), movement, well) {
                self.rested += frames;
                return self.rested > movement.rest || self.is_out_of_moves(movement);
            }
            rows -= 1.0;
        }
        false
    }

    const fn is_out_of_moves(&self, movement: &Movement) -> bool {
        !movement.is_endless && self.moves >= movement.restarts
    }

    fn is_grounded(&self, well: &Well) -> bool {
        !well.fits(self.piece.moved((0, -1)))
    }
}
