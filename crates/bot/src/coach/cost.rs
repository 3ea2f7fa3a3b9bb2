//! What a placement cost, in hundredths of a hole, so that it means the same in every mode.

use super::plan::Plan;
use crate::{Aim, Outlook, Principle, Reason, Verdict, Weights};

/// In a race, what each piece more to the finish costs.
const PIECE: u32 = Verdict::HOLE;
/// What it costs to need luck to live.
const GAMBLE: u32 = 2 * Verdict::HOLE;
/// The most that is charged for harm that only the search can see, or that may be a style.
const UNSEEN: u32 = 3 * Verdict::HOLE / 2;
/// What the search makes of a set-up that the player saw further into counts for this much less.
const PLANNED: u32 = 5;

/// Between the outlooks after the placement played and after the advice.
pub struct Gap<'a> {
    pub aim: Aim,
    pub own: &'a Outlook,
    pub other: &'a Outlook,
    pub reason: Option<Reason>,
    pub burial: Burial,
}

/// Whether the piece covered two or more cells that the advice does not, and for how long.
#[derive(Clone, Copy, PartialEq)]
pub enum Burial {
    None,
    Brief,
    Lasting,
}

impl Gap<'_> {
    /// With it comes whether it would have been costly, but for a plan.
    pub fn cost(
        &self,
        weights: &Weights,
        plan: impl Fn() -> Option<Plan>,
        is_opening: bool,
    ) -> (u32, bool) {
        let size = self.size(weights);
        let plan = if size > 0 { plan() } else { None };
        let plan = plan.filter(|&plan| self.is_excused_by(plan, is_opening));
        let cost = match plan {
            Some(plan) if plan == Plan::PerfectClear || is_opening => 0,
            Some(_) => (size / PLANNED).min(Verdict::COSTLY / 2),
            None => self.as_far_as_is_plain(size),
        };
        (cost, plan.is_some() && size >= Verdict::COSTLY)
    }

    fn size(&self, weights: &Weights) -> u32 {
        let Self { own, other, .. } = self;
        let in_holes = |better: i32, worse: i32| {
            let gap = i64::from(better) - i64::from(worse);
            (gap * i64::from(Verdict::HOLE) / i64::from(weights.hole())) as i32
        };
        if other.is_won() && matches!(self.aim, Aim::Sprint | Aim::Dig) {
            PIECE * (own.pieces + u32::from(!own.is_won())).saturating_sub(other.pieces)
        } else if own.is_lost() {
            GAMBLE
        } else if other.is_won() {
            0
        } else {
            self.of_harm(in_holes(other.at_once, own.at_once), in_holes(other.score, own.score))
        }
    }

    /// The mean of the harm that shows at once and of what is left after the best play. The bot
    /// mends what a person would not, and sees riches that they would not, so neither will do alone.
    fn of_harm(&self, at_once: i32, in_the_end: i32) -> u32 {
        let is_proved = self.proof().is_some_and(|proof| in_the_end >= proof);
        let [at_once, in_the_end] = [at_once, in_the_end].map(|harm| harm.max(0) as u32);
        let most = at_once.saturating_add(UNSEEN).min(in_the_end.saturating_add(in_the_end / 2));
        let least = if is_proved { Verdict::COSTLY + at_once / 4 } else { 0 };
        at_once.midpoint(in_the_end).min(most).max(least)
    }

    /// How much harm left after the best play proves a piece costly. The plainer the fault, the
    /// less it takes.
    fn proof(&self) -> Option<i32> {
        use Reason::*;
        match (self.reason?, self.burial) {
            (_, Burial::Lasting) => Some(-50),
            (_, Burial::Brief) | (LeftHoles(2..), _) => Some(5),
            (LeftHoles(_) | CoveredGarbage | MissedTuck | SealedOverhang | SpoiltSlot(_), _) => {
                Some(45)
            }
            _ => None,
        }
    }

    /// A gap that no fact explains is as likely to be a different style as a fault.
    fn as_far_as_is_plain(&self, size: u32) -> u32 {
        match self.reason.map(|reason| (reason, reason.kind().principle())) {
            None => (size / 2).min(UNSEEN),
            Some((Reason::MissedPerfectClear(3..), _) | (_, Principle::Flat)) => size.min(UNSEEN),
            _ => size.min(Verdict::MOST - Verdict::HOLE),
        }
    }

    /// A set-up accounts for the shape of a stack, but not for a chance that was thrown away.
    fn is_excused_by(&self, plan: Plan, is_opening: bool) -> bool {
        match self.reason {
            Some(Reason::MissedFinish) => false,
            Some(Reason::MissedPerfectClear(..=2) | Reason::MissedSpin(2..)) => {
                plan == Plan::PerfectClear || is_opening
            }
            _ => true,
        }
    }
}
