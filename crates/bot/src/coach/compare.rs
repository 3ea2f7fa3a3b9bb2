//! Weighs the placement that was played against the one that the coach would advise.

use fourfall_engine::Well;

use super::{
    cells::{Cells, below},
    effect::Effect,
    good::DANGER,
    plan::{Plan, perfect_clear},
    reach::Reach,
    reasons::{Fact, Pair},
};
use crate::{
    Aim, Bitboard, Choice, Decision, Finder, Good, Mistake, Outlook, Placement, Position,
    Principle, Reason, Verdict, Weights,
    search::{search_along, search_among},
};

/// The most pieces in the line that follows a mistake.
const LINE: usize = 4;
/// What the search makes of a set-up that the player saw further into counts for this much less.
const PLANNED: u32 = 5;
/// Harm that the best play nearly undoes costs at most so many times what is left of it.
const MOST_MENDED: u32 = 6;
/// In a race, what each piece more to the finish costs.
const PIECE: u32 = Verdict::HOLE;
/// What it costs to need luck to live.
const GAMBLE: u32 = 2 * Verdict::HOLE;

impl Decision {
    pub fn judge(&self, nodes: u32) -> Verdict {
        let ends_in_loss = self.hindsight.lost_in == Some(0);
        let plain = Verdict { ends_in_loss, height: self.height(), ..Verdict::default() };
        let Some(played) = self.played.placement() else { return plain };
        let comparison = Comparison {
            decision: self,
            nodes,
            weights: self.aim.weights(),
            finder: Finder::new(&self.position.rules()),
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

    fn is_race(&self) -> bool {
        matches!(self.aim, Aim::Sprint | Aim::Dig)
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
        let first = [advice.placement];
        let other = Some(along(&first)).filter(|other| !other.is_lost());
        let other = other.as_ref().unwrap_or(&advice.outlook);
        let fact = match verdict.tops_out {
            true => Some((Reason::ToppedOut, self.cells_in_the_way())),
            false => self.fact(&advice, &own, other),
        };
        let reason = fact.map(|(reason, _)| reason);
        let gap = self.gap(&own, other, reason);
        let plan = if gap > 0 { self.plan() } else { None };
        let plan = plan.filter(|&plan| self.excuses(plan, reason));
        verdict.is_planned = plan.is_some() && gap >= Verdict::COSTLY;
        verdict.cost = match plan {
            Some(plan) if plan == Plan::PerfectClear || hindsight.is_opening => 0,
            Some(_) => (gap / PLANNED).min(Verdict::COSTLY / 2),
            None => gap.min(most_cost(reason)),
        };
        if verdict.cost >= Verdict::COSTLY {
            verdict.better = Some(Choice::of(advice.placement, advice.hold));
            verdict.mistake = fact.map(|fact| self.mistake(advice, fact));
        }
    }

    fn plan(&self) -> Option<Plan> {
        Plan::behind(self.decision, &self.line, &self.finder)
    }

    /// A set-up accounts for the shape of a stack, but not for a chance that was thrown away.
    fn excuses(&self, plan: Plan, reason: Option<Reason>) -> bool {
        match reason {
            Some(Reason::ToppedOut | Reason::MissedFinish) => false,
            Some(Reason::MissedPerfectClear(..=2) | Reason::MissedSpin(2..)) => {
                plan == Plan::PerfectClear || self.decision.hindsight.is_opening
            }
            _ => true,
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

    /// How much worse the player's own outlook is than the other.
    fn gap(&self, own: &Outlook, other: &Outlook, reason: Option<Reason>) -> u32 {
        let later = (own.pieces + u32::from(!own.is_won())).saturating_sub(other.pieces);
        if reason == Some(Reason::ToppedOut) {
            Verdict::MOST
        } else if other.is_won() && self.decision.is_race() {
            PIECE * later
        } else if own.is_lost() {
            GAMBLE
        } else if other.is_won() {
            0
        } else {
            // The bot mends harm that a person would not, and sees riches that they would not.
            let in_the_end = self.in_holes(other.score, own.score);
            let at_once = self.in_holes(other.at_once, own.at_once);
            let least = if in_the_end >= proof_of(reason) { Verdict::COSTLY } else { 0 };
            in_the_end.midpoint(at_once).min(in_the_end.saturating_mul(MOST_MENDED)).max(least)
        }
    }

    fn in_holes(&self, better: i32, worse: i32) -> u32 {
        let gap = (i64::from(better) - i64::from(worse)).max(0);
        (gap * i64::from(Verdict::HOLE) / i64::from(self.weights.hole())) as u32
    }

    fn fact(&self, advice: &Advice, own: &Outlook, other: &Outlook) -> Option<Fact> {
        let Decision { position, aim, .. } = self.decision;
        let (played, better) = (self.played, Effect::of(advice.placement, position));
        let still_empties = || {
            played.empties()
                || position.after(played.placement).as_ref().and_then(perfect_clear).is_some()
        };
        if other.is_won() && other.pieces == 1 && own.pieces > 1 {
            Some((Reason::MissedFinish, Cells::of(better.placement)))
        } else if let Some(rest) = advice.solution.as_ref().filter(|_| !still_empties()) {
            Some((Reason::MissedPerfectClear(1 + rest.len() as u32), Cells::of(better.placement)))
        } else {
            Pair { position, aim: *aim, finder: &self.finder, played, better }.fact()
        }
    }

    /// Those of the piece that end up in the well's top rows, or else all of it.
    fn cells_in_the_way(&self) -> Cells {
        let piece = Cells::of(self.played.placement);
        let room =
            (Well::VISIBLE as u32 - 2).saturating_sub(self.decision.position.incoming.into());
        Some(Cells(piece.0.map(|column| column & !below(room))))
            .filter(|cells| !cells.is_empty())
            .unwrap_or(piece)
    }

    fn mistake(&self, advice: Advice, (reason, cells): Fact) -> Mistake {
        let Advice { placement: better, hold, solution, .. } = advice;
        Mistake {
            better: Choice::of(better, hold),
            reason,
            cells: cells.list(),
            is_slip: is_slip(&self.played, &Effect::of(better, &self.decision.position)),
            line: match reason {
                Reason::MissedFinish => Vec::new(),
                _ => solution.unwrap_or_else(|| self.decision.line_after(better, self.nodes / 4)),
            },
        }
    }
}

/// How much harm must be left after the best play, to prove a piece costly whatever else is so. The
/// plainer the fault, the less it needs.
const fn proof_of(reason: Option<Reason>) -> u32 {
    use Reason::*;
    match reason {
        Some(LeftHoles(2..) | CoveredWell) => 5,
        Some(LeftHoles(_) | CoveredGarbage | MissedTuck | SealedOverhang | SpoiltSlot(_)) => 45,
        _ => u32::MAX,
    }
}

/// The most that a piece can cost. A gap counts only as far as something in plain sight accounts for
/// it.
fn most_cost(reason: Option<Reason>) -> u32 {
    match reason.map(|reason| (reason, reason.kind().principle())) {
        Some((Reason::ToppedOut, _)) => Verdict::MOST,
        None | Some((Reason::MissedPerfectClear(3..), _) | (_, Principle::Flat)) => {
            3 * Verdict::HOLE / 2
        }
        _ => Verdict::MOST - Verdict::HOLE,
    }
}

/// The same piece, with one key too many or too few.
fn is_slip(played: &Effect, better: &Effect) -> bool {
    let (a, b) = (played.placement, better.placement);
    let is_shifted = a.facing == b.facing && a.x.abs_diff(b.x) == 1;
    let is_turned = (a.facing + b.facing) % 2 == 1 && a.x.abs_diff(b.x) <= 1;
    let is_near = better.filled.is_empty() || a.y.abs_diff(b.y) <= 1;
    a.kind == b.kind && (is_shifted || is_turned) && is_near
}
