//! Why one placement is worse than another, as a fact about the two wells that they leave.

use std::{array, ops::Range};

use fourfall_engine::{Kind, Well};

use super::{
    cells::{Cells, below, slot},
    effect::Effect,
    excuses::Excuses,
    good::DANGER,
};
use crate::{Aim, Bitboard, Finder, Position, Reason, finder::height};

/// From this row up, counting the meter, height is a fault and not a style.
const HIGH: u32 = 13;
/// So many more steps up and down make a stack rougher.
const ROUGHER: u32 = 6;
/// The columns that pieces appear in.
const ENTRY: Range<usize> = 3..7;
/// Height beside the walls is out of the way.
const MIDDLE: Range<usize> = 2..8;
/// A hole under more blocks than this is not the next to be dug out.
const MOST_LOAD: u32 = 2;

/// A reason, and the cells that it is about.
pub type Fact = (Reason, Cells);

pub struct Pair<'a> {
    pub position: &'a Position,
    pub aim: Aim,
    pub finder: &'a Finder,
    pub played: Effect,
    pub better: Effect,
    pub excuses: Excuses,
}

impl Pair<'_> {
    /// The first that is true, if any is.
    pub fn fact(&self) -> Option<Fact> {
        let facts = [
            Self::missed_spin,
            Self::broke_combo,
            Self::spoilt_slot,
            Self::covered_well,
            Self::covered_garbage,
            Self::blocked_entry,
            Self::missed_tuck,
            Self::sealed_overhang,
            Self::missed_dig,
            Self::left_holes,
            Self::missed_quad,
            Self::missed_clear,
            Self::buried_hole,
            Self::needs_is,
            Self::stacked_higher,
            Self::rough_stack,
        ];
        facts.iter().find_map(|fact| fact(self).filter(|fact| !self.excuses.cover(fact.0)))
    }

    /// The first that is true, of those that can be why a game is lost.
    pub fn fatal_fact(&self) -> Option<Fact> {
        let facts = [
            Self::missed_spin,
            Self::covered_well,
            Self::covered_garbage,
            Self::missed_quad,
            Self::missed_clear,
            Self::blocked_entry,
        ];
        facts.iter().find_map(|fact| fact(self))
    }

    const fn before(&self) -> Bitboard {
        Bitboard(self.position.columns)
    }

    fn extra_holes(&self) -> u32 {
        self.played.holes.count().saturating_sub(self.better.holes.count())
    }

    /// The cells that only the piece played covers, unless they are a slot that it builds.
    pub fn covered(&self) -> Cells {
        let is_slot = self.aim.counts_streaks() && self.played.roofs_a_slot(self.finder);
        match self.extra_holes() == 0 || is_slot {
            true => Cells::default(),
            false => self.played.covered - self.better.covered,
        }
    }

    fn is_high(&self) -> bool {
        self.played.stack.height() + u32::from(self.position.incoming) >= HIGH
    }

    /// A spin that is only put off, with the T and its slot both kept, is not missed.
    fn missed_spin(&self) -> Option<Fact> {
        let Self { played, better, .. } = self;
        let can_wait = self.position.incoming == 0 || !self.is_high();
        let is_put_off = || {
            can_wait
                && played.placement.kind != Kind::T
                && slot(self.finder, &played.stack).is_some()
        };
        let is_worth_it = better.rows() >= 2 || played.placement.kind == Kind::T;
        (self.aim.counts_streaks() && better.is_t_spin() && !played.is_t_spin() && is_worth_it)
            .then(|| (Reason::MissedSpin(better.rows()), Cells::of(better.placement)))
            .filter(|_| !is_put_off())
    }

    fn broke_combo(&self) -> Option<Fact> {
        let Self { position, played, better, .. } = self;
        (position.walls && position.combo > 0 && better.rows() > 0 && played.rows() == 0)
            .then(|| (Reason::BrokeCombo, Cells::of(better.placement)))
    }

    fn spoilt_slot(&self) -> Option<Fact> {
        let (spin, rows) = slot(self.finder, &self.before())?;
        let keeps = |effect: &Effect| {
            effect.is_t_spin() || slot(self.finder, &effect.stack).is_some_and(|slot| slot.1 >= 2)
        };
        (self.aim.counts_streaks() && rows >= 2 && keeps(&self.better) && !keeps(&self.played))
            .then(|| (Reason::SpoiltSlot(rows), Cells::of(spin)))
    }

    fn covered_garbage(&self) -> Option<Fact> {
        let top = u32::from(self.position.garbage.checked_sub(1)?);
        let x = self.position.columns.iter().position(|&column| height(column) <= top)?;
        let hole = self.covered() & Cells::column(x, 0, top + 1);
        (!hole.is_empty()).then_some((Reason::CoveredGarbage, hole))
    }

    /// The well is an open column that is all that two or more rows lack. Where garbage is sent
    /// to be dug, a shaft in it is called garbage.
    fn covered_well(&self) -> Option<Fact> {
        if matches!(self.aim, Aim::Attack | Aim::Dig) && self.covered_garbage().is_some() {
            return None;
        }
        let columns = self.position.columns;
        (0..10).find_map(|well| {
            let others = (0..10).filter(|&x| x != well).fold(u32::MAX, |full, x| full & columns[x]);
            let floor = height(columns[well]);
            let ready = others.unbounded_shr(floor).trailing_ones();
            let cells = self.covered() & Cells::column(well, floor, floor + ready);
            (cells.count() >= 2).then_some((Reason::CoveredWell, cells))
        })
    }

    /// On a high stack, the rows that it would have cleared matter more than the tuck.
    fn missed_tuck(&self) -> Option<Fact> {
        let left = self.better.filled & self.played.holes;
        let is_the_cause = self.covered().count() <= left.count() || !self.sealed().is_empty();
        let is_spin = self.aim.counts_streaks() && self.better.is_t_spin();
        (!left.is_empty() && self.extra_holes() > 0 && is_the_cause && !is_spin)
            .then(|| self.missed_clear().filter(|_| self.is_high()))
            .map(|clear| clear.unwrap_or((Reason::MissedTuck, left)))
    }

    /// The holes that could be reached from the side, and that only the piece played shuts in.
    fn sealed(&self) -> Cells {
        let sealed = |effect: &Effect| Cells::sealed(&effect.stack).before_clearing(effect.full);
        let open = Cells::holes(&self.before()) - Cells::sealed(&self.before());
        open & (sealed(&self.played) - sealed(&self.better))
    }

    fn sealed_overhang(&self) -> Option<Fact> {
        let sealed = self.sealed();
        (sealed.count() > self.covered().count()).then_some((Reason::SealedOverhang, sealed))
    }

    /// A piece that did clear rows is at fault for what it left on the hole.
    fn missed_dig(&self) -> Option<Fact> {
        let Self { played, better, .. } = self;
        let opened = (Cells::holes(&self.before()) & played.holes) - better.holes - better.filled;
        let [own, other] = [played, better].map(|effect| Cells::of(effect.placement).0);
        let buried = Cells(array::from_fn(|x| {
            if own[x] != 0 && other[x] == 0 { opened.0[x] & below(height(own[x])) } else { 0 }
        }));
        let fact = match played.rows() > 0 && !buried.is_empty() {
            true => (Reason::BuriedHole, buried),
            false => (Reason::MissedDig, opened),
        };
        (better.rows() < 4 && self.extra_holes() > 0 && opened.count() > self.covered().count())
            .then_some(fact)
    }

    fn left_holes(&self) -> Option<Fact> {
        (!self.covered().is_empty())
            .then(|| (Reason::LeftHoles(self.extra_holes()), self.played.holes - self.better.holes))
    }

    /// One that is only put off, with the I still in hand, is not missed unless it was needed. Nor
    /// is any in Sprint, where a row is a row.
    fn missed_quad(&self) -> Option<Fact> {
        let Self { played, better, .. } = self;
        let is_missed =
            played.placement.kind == Kind::I && self.aim != Aim::Sprint || self.is_high();
        (better.rows() == 4 && played.rows() < 4 && !played.is_t_spin() && is_missed)
            .then(|| (Reason::MissedQuad, Cells::of(better.placement)))
    }

    /// The next hole to dig out is the highest that is sealed, unless it lies deep in garbage.
    fn buried_hole(&self) -> Option<Fact> {
        let sealed = Cells::sealed(&self.before());
        let is_near = |row: &u32| row + 2 >= self.position.garbage.into();
        let row = Bitboard(sealed.0).height().checked_sub(1).filter(is_near)?;
        let holes = Cells(sealed.0.map(|column| column & !below(row)));
        let load = |effect: &Effect| {
            let left = (holes & effect.holes).after_clearing(effect.full);
            let above = left.0.map(|hole| hole.wrapping_neg());
            (Cells(above) & Cells(effect.stack.0)).count()
        };
        let piece = Cells::of(self.played.placement).after_clearing(self.played.full);
        let is_under = |effect: Cells| (0..10).any(|x| holes.0[x] != 0 && effect.0[x] != 0);
        let is_only_one = is_under(piece) && !is_under(Cells::of(self.better.placement));
        let is_next = |x: usize| height(self.position.columns[x]) <= row + 1 + MOST_LOAD;
        let is_shallow = (0..10).any(|x| holes.0[x] != 0 && is_next(x));
        (is_only_one && is_shallow && load(&self.played) >= load(&self.better) + 2)
            .then_some((Reason::BuriedHole, holes))
    }

    fn missed_clear(&self) -> Option<Fact> {
        let Self { played, better, .. } = self;
        let would_cancel = self.position.incoming > 0 && better.rows() >= 2;
        let is_due = self.is_high() || self.aim == Aim::Dig || would_cancel;
        (better.rows() > 0 && played.rows() == 0 && is_due)
            .then(|| (Reason::MissedClear(better.rows()), Cells::of(better.placement)))
    }

    fn needs_is(&self) -> Option<Fact> {
        let shafts = |effect: &Effect| Cells::shafts(&effect.stack).before_clearing(effect.full);
        let (own, before) = (shafts(&self.played), Cells::shafts(&self.before()));
        (own.width() > shafts(&self.better).width().max(before.width()).max(1))
            .then(|| (Reason::NeedsIs(own.width()), own))
    }

    fn stacked_higher(&self) -> Option<Fact> {
        let Self { played, better, .. } = self;
        let rows = played.stack.height().saturating_sub(better.stack.height());
        let top = Cells::of(played.placement) & Cells::above(MIDDLE, self.before().height());
        let is_too_high = played.stack.height() + u32::from(self.position.incoming) >= DANGER;
        (rows >= 2 && is_too_high && !top.is_empty() && better.covered.is_empty())
            .then_some((Reason::StackedHigher(rows), top))
    }

    fn blocked_entry(&self) -> Option<Fact> {
        let Self { played, better, .. } = self;
        let room = (Well::VISIBLE as u32 - 1).saturating_sub(self.position.incoming.into());
        let in_the_way = |effect: &Effect| {
            Cells::of(effect.placement) & Cells::above(ENTRY, room + effect.rows())
        };
        Some((Reason::BlockedEntry, in_the_way(played)))
            .filter(|(_, cells)| !cells.is_empty() && in_the_way(better).is_empty())
    }

    /// A stack that is built for T-spins is jagged by design.
    fn rough_stack(&self) -> Option<Fact> {
        let is_rougher = |other: &Bitboard, by| steps(&self.played.stack) >= steps(other) + by;
        (self.aim != Aim::Attack
            && is_rougher(&self.better.stack, ROUGHER)
            && is_rougher(&self.before(), ROUGHER / 2))
        .then(|| (Reason::RoughStack, Cells::of(self.played.placement)))
    }
}

/// The rows up and down from one column to the next, across the lowest, which is the well.
fn steps(board: &Bitboard) -> u32 {
    let mut heights = board.heights().to_vec();
    let well = (0..10).min_by_key(|&x| heights[x]).unwrap_or(0);
    heights.remove(well);
    heights.array_windows().map(|[left, right]| left.abs_diff(*right)).sum()
}
