//! Weighs the placement that was played against the one that the coach would advise.

use fourfall_engine::Well;

use super::{
    cells::Cells,
    cost::{Burial, Gap},
    effect::Effect,
    excuses::Excuses,
    good::DANGER,
    plan::{Plan, perfect_clear},
    reach::Reach,
    reasons::{Fact, Pair},
};
use crate::{
    Bitboard, Choice, Decision, Finder, Good, Mistake, Outlook, Placement, Position, Reason,
    Verdict, Weights,
    search::{search_along, search_among},
};

/// The most pieces in the line that follows a mistake.
const LINE: usize = 4;
/// Cells that are covered on purpose are open again within so many pieces.
const BRIEF: usize = 3;

impl Decision {
    pub fn judge(&self, nodes: u32) -> Verdict {
        let ends_in_loss = self.hindsight.lost_in == Some(0);
        let plain = Verdict { ends_in_loss, height: self.height(), ..Verdict::default() };
        let Some(played) = self.played.placement() else { return plain };
        let finder = Finder::new(&self.position.rules());
        let played = by_our_rules(played, &self.position, &finder);
        let comparison = Comparison {
            decision: self,
            nodes,
            weights: self.aim.weights(),
            finder,
            reach: Reach::new(&self.position, self.skill),
            played: Effect::of(played, &self.position),
            line: self.hindsight.line(played),
        };
        let mut verdict = Verdict { rows: comparison.played.rows(), ..plain };
        comparison.weigh(&mut verdict);
        if verdict.better.is_none() && !verdict.tops_out {
            verdict.good = Good::of(self, &comparison.line);
        }
        verdict
    }

    /// Of the stack, with the meter.
    pub(super) fn height(&self) -> u32 {
        let board = Bitboard(self.position.columns);
        let stack = if self.position.walls { board.between_walls() } else { board };
        stack.height() + u32::from(self.position.incoming)
    }

    fn line_after(&self, first: Placement, nodes: u32) -> Vec<Choice> {
        let mut position = self.position.after(first);
        let next = || {
            let now = position.take().filter(|now| !now.queue.is_empty())?;
            let best = now.hint(self.aim, self.skill, nodes)?;
            position = now.after(best.placement()?);
            Some(best)
        };
        std::iter::from_fn(next).take(LINE).collect()
    }
}

struct Comparison<'a> {
    decision: &'a Decision,
    nodes: u32,
    weights: Weights,
    finder: Finder,
    reach: Reach<'a>,
    played: Effect,
    /// The placement played, and those that followed it.
    line: Vec<Placement>,
}

/// What the coach would play. It does not depend on what the player did, so all tries at a piece
/// are measured from the same mark.
struct Advice {
    placement: Placement,
    hold: bool,
    outlook: Outlook,
    /// The rest of a perfect clear that it begins.
    solution: Option<Vec<Choice>>,
}

impl Comparison<'_> {
    fn weigh(&self, verdict: &mut Verdict) {
        let Decision { position, hindsight, .. } = self.decision;
        let is_fatal = self.blocks_entry(self.played.placement) && !hindsight.outlives(0);
        let tops_out = |outlook: &Outlook| {
            is_fatal || outlook.is_lost() && !hindsight.outlives(outlook.pieces as usize + 1)
        };
        verdict.tops_out = is_fatal;
        let Some(advice) = self.advice() else { return };
        if advice.placement.is_same(self.played.placement) {
            verdict.tops_out = tops_out(&advice.outlook);
            return;
        }
        // Each gets a beam to itself, so that neither is favoured by the first search's luck.
        let along = |line| search_along(position, &self.weights, self.nodes, line);
        let own = along(&self.line);
        verdict.tops_out = tops_out(&own);
        if own.placements.is_empty() || advice.outlook.is_lost() {
            return;
        }
        if verdict.tops_out {
            let fact = self.pair(&advice).fatal_fact();
            let fact = fact.unwrap_or((Reason::ToppedOut, self.cells_in_the_way()));
            let mistake = Mistake { is_fatal: true, ..self.mistake(advice, fact) };
            (verdict.cost, verdict.better) = (Verdict::MOST, Some(mistake.better));
            verdict.mistake = Some(mistake);
            return;
        }
        let first = [advice.placement];
        let other = Some(along(&first)).filter(|other| !other.is_lost());
        let other = other.as_ref().unwrap_or(&advice.outlook);
        let fact = self.fact(&advice, &own, other);
        let (reason, burial) = (fact.map(|fact| fact.0), self.burial(&advice));
        let gap = Gap { aim: self.decision.aim, own: &own, other, reason, burial };
        let plan = || Plan::behind(self.decision, &self.line, &self.finder);
        (verdict.cost, verdict.is_planned) = gap.cost(&self.weights, plan, hindsight.is_opening);
        if verdict.cost >= Verdict::COSTLY {
            verdict.better = Some(Choice::of(advice.placement, advice.hold));
            verdict.mistake = fact.map(|fact| self.mistake(advice, fact));
        }
    }

    /// A placement that covers cells is advised only if no other will do, since a player cannot
    /// learn from a hole that only the bot would have mended.
    fn advice(&self) -> Option<Advice> {
        let position = &self.decision.position;
        let among = |allowed: &dyn Fn(Placement) -> bool| {
            let allowed = |it| allowed(it) && !self.blocks_entry(it) && self.reach.has(it);
            let outlook = search_among(position, &self.weights, self.nodes, &allowed);
            let &(placement, hold) = outlook.placements.first()?;
            Some(Advice { placement, hold, outlook, solution: None })
        };
        let emptying = || {
            let line = perfect_clear(position).filter(|line| self.is_worth_solving(line))?;
            let first = line.first()?.placement()?;
            let advice = among(&|placement| placement.is_same(first))?;
            Some(Advice { solution: Some(line[1..].to_vec()), ..advice })
        };
        emptying()
            .or_else(|| among(&|placement| self.is_tidy(placement)))
            .filter(|advice| !advice.outlook.is_lost())
            .or_else(|| among(&|_| true))
    }

    /// Whether the next piece has no room to appear. The search only guesses at that.
    fn blocks_entry(&self, placement: Placement) -> bool {
        let position = &self.decision.position;
        let has_no_room = |after: Position| {
            after
                .queue
                .first()
                .is_some_and(|&next| after.rules().enter(next, &after.well()).is_none())
        };
        Effect::of(placement, position).stack.height() >= DANGER
            && position.after(placement).is_some_and(has_no_room)
    }

    /// Whether a perfect clear counts in this game, and this player can place all of it.
    fn is_worth_solving(&self, line: &[Choice]) -> bool {
        let Decision { position, aim, skill, .. } = self.decision;
        let end = line.iter().try_fold(position.clone(), |now, choice| {
            let placement = choice.placement()?;
            now.after(placement).filter(|_| Reach::new(&now, *skill).has(placement))
        });
        aim.counts_streaks() && position.incoming == 0 && end.is_some()
    }

    fn is_tidy(&self, placement: Placement) -> bool {
        let Decision { position, skill, .. } = self.decision;
        let effect = Effect::of(placement, position);
        let is_nearly_over = position.to_go.is_some_and(|rows| rows <= 4);
        effect.covered.is_empty()
            || position.walls
            || is_nearly_over
            || skill.spins && (effect.is_t_spin() || effect.roofs_a_slot(&self.finder))
    }

    fn fact(&self, advice: &Advice, own: &Outlook, other: &Outlook) -> Option<Fact> {
        let (position, played, better) = (&self.decision.position, self.played, advice.placement);
        let still_empties = || {
            played.empties()
                || position.after(played.placement).as_ref().and_then(perfect_clear).is_some()
        };
        if other.is_won() && other.pieces == 1 && own.pieces > 1 {
            Some((Reason::MissedFinish, Cells::of(better)))
        } else if let Some(rest) = advice.solution.as_ref().filter(|_| !still_empties()) {
            Some((Reason::MissedPerfectClear(1 + rest.len() as u32), Cells::of(better)))
        } else {
            // These are faults of shape, so the shape must be worse at once.
            let is_shape = |reason| matches!(reason, Reason::MissedTuck | Reason::BuriedHole);
            self.pair(advice).fact().filter(|fact| !is_shape(fact.0) || own.at_once < other.at_once)
        }
    }

    fn pair(&self, advice: &Advice) -> Pair<'_> {
        let (Decision { position, aim, .. }, played) = (self.decision, self.played);
        let better = Effect::of(advice.placement, position);
        let next = self.line.get(1).copied();
        let excuses = Excuses::of(self.decision, [&played, &better], next, &self.finder);
        Pair { position, aim: *aim, finder: &self.finder, played, better, excuses }
    }

    fn burial(&self, advice: &Advice) -> Burial {
        let covered = self.pair(advice).covered();
        let (mut board, mut left) = (self.played.stack, covered.after_clearing(self.played.full));
        for &placement in self.line.iter().skip(1).take(BRIEF) {
            left = (left - Cells::of(placement)).after_clearing(board.place(placement));
        }
        let lasts = self.line.len() > BRIEF && !(left & Cells::holes(&board)).is_empty();
        match covered.count() {
            ..2 => Burial::None,
            _ if lasts || self.decision.hindsight.is_a_try => Burial::Lasting,
            _ => Burial::Brief,
        }
    }

    /// Those of the piece that end up in the well's top rows, or else all of it.
    fn cells_in_the_way(&self) -> Cells {
        let piece = Cells::of(self.played.placement);
        let room =
            (Well::VISIBLE as u32 - 2).saturating_sub(self.decision.position.incoming.into());
        Some(piece & Cells::above(0..10, room)).filter(|cells| !cells.is_empty()).unwrap_or(piece)
    }

    fn mistake(&self, advice: Advice, (reason, cells): Fact) -> Mistake {
        let Advice { placement: better, hold, solution, .. } = advice;
        Mistake {
            better: Choice::of(better, hold),
            reason,
            cells: cells.list(),
            is_fatal: false,
            is_slip: is_slip(&self.played, &Effect::of(better, &self.decision.position)),
            line: match reason {
                Reason::MissedFinish => Vec::new(),
                _ => solution.unwrap_or_else(|| self.decision.line_after(better, self.nodes / 4)),
            },
        }
    }
}

/// Another program may call a placement a spin where the search does not.
fn by_our_rules(played: Placement, position: &Position, finder: &Finder) -> Placement {
    let mut ours = Vec::new();
    finder.places(played.kind, &Bitboard(position.columns), false).for_each(|placement| {
        ours.extend(Some(placement).filter(|it| it.cells() == played.cells()));
    });
    ours.iter().find(|it| it.is_same(played)).or(ours.first()).copied().unwrap_or(played)
}

/// The same piece, with one key too many or too few.
fn is_slip(played: &Effect, better: &Effect) -> bool {
    let (a, b) = (played.placement, better.placement);
    let is_shifted = a.facing == b.facing && a.x.abs_diff(b.x) == 1;
    let is_turned = (a.facing + b.facing) % 2 == 1 && a.x.abs_diff(b.x) <= 1;
    let is_near = better.filled.is_empty() || a.y.abs_diff(b.y) <= 1;
    a.kind == b.kind && (is_shifted || is_turned) && is_near
}
