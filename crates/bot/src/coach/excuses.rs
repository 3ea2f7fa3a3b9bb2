//! What makes a true fact about a placement unfair to hold against it: the piece after it.

use fourfall_engine::{Kind, Well};

use super::{cells::Cells, effect::Effect, good::DANGER};
use crate::{Aim, Bitboard, Decision, Finder, Placement, Position, Reason};

/// A player stacks for an I that is among so many next pieces.
const NEAR: usize = 3;

#[derive(Clone, Copy)]
pub struct Excuses {
    /// The better placement was only left for later.
    is_put_off: bool,
    /// The piece stacks cleanly, and the next, or an I that is near, can clear as many rows.
    is_loading: bool,
    /// The piece clears rows, and the next can clear those that it left on a hole.
    is_mended: bool,
    /// It covers one cell, and the player filled that with the next piece.
    is_tucked: bool,
}

impl Excuses {
    /// `next` is what the player went on to place.
    pub fn of(
        Decision { position, aim, .. }: &Decision,
        [played, better]: [&Effect; 2],
        next: Option<Placement>,
        finder: &Finder,
    ) -> Self {
        let after = position.after(played.placement);
        let can_clear = |kinds: fn(&Position) -> Vec<Kind>, is_enough: &dyn Fn(&Effect) -> bool| {
            after
                .as_ref()
                .is_some_and(|after| clears(after, &kinds(after), finder).iter().any(is_enough))
        };
        let is_as_large = |clear: &Effect| clear.rows() >= better.rows();
        let is_as_tidy = |clear: &Effect| clear.holes.count() <= better.holes.count();
        let is_clean = played.full == 0 && played.covered.is_empty();
        // In Dig, a piece that clears nothing is wasted.
        let can_wait = *aim != Aim::Dig && !is_hurried(position, played);
        let covered = played.covered.after_clearing(played.full);
        Self {
            is_put_off: is_put_off(position, [played, better], next),
            is_loading: is_clean
                && can_wait
                && better.full != 0
                && can_clear(in_reach, &is_as_large),
            is_mended: played.full != 0 && can_clear(in_hand, &is_as_tidy),
            is_tucked: covered.count() == 1
                && next.is_some_and(|next| (covered - Cells::of(next)).is_empty()),
        }
    }

    pub const fn cover(self, reason: Reason) -> bool {
        use Reason::*;
        match reason {
            MissedSpin(_) | MissedQuad => self.is_put_off,
            MissedTuck => self.is_put_off || self.is_mended,
            MissedDig => self.is_put_off || self.is_loading || self.is_mended,
            MissedClear(_) => self.is_put_off || self.is_loading,
            BuriedHole => self.is_loading || self.is_mended,
            StackedHigher(_) | RoughStack => self.is_loading,
            LeftHoles(1) => self.is_mended || self.is_tucked,
            CoveredWell | CoveredGarbage | LeftHoles(_) => self.is_mended,
            _ => false,
        }
    }
}

/// Whether the player, in no hurry, made the better placement next, or kept its piece and its place.
fn is_put_off(
    position: &Position,
    [played, better]: [&Effect; 2],
    next: Option<Placement>,
) -> bool {
    let comes_next = next.is_some_and(|next| next.is_same(better.placement));
    let held = position.after(played.placement).and_then(|after| after.hold);
    let (own, other) = (Cells::of(played.placement), Cells::of(better.placement));
    let is_beside = (own | other).width() == own.width() + other.width();
    let is_kept =
        held == Some(better.placement.kind) && is_beside && played.stack.height() < DANGER;
    played.full == 0 && position.incoming == 0 && (comes_next || is_kept)
}

/// Whether the garbage on the meter would lift the stack to the top.
fn is_hurried(position: &Position, played: &Effect) -> bool {
    let incoming = u32::from(position.incoming);
    incoming > 0 && played.stack.height() + incoming >= Well::VISIBLE as u32 - 1
}

/// The piece in play, and the one that a hold would bring.
fn in_hand(position: &Position) -> Vec<Kind> {
    let other = position.hold.as_ref().or(position.queue.get(1)).filter(|_| position.can_hold);
    position.queue.first().into_iter().chain(other).copied().collect()
}

/// With no garbage coming, an I is worth a short wait.
fn in_reach(position: &Position) -> Vec<Kind> {
    let near = position.queue.iter().take(NEAR).find(|&&kind| kind == Kind::I);
    in_hand(position).into_iter().chain(near.copied().filter(|_| position.incoming == 0)).collect()
}

/// Every way to clear rows with one of these pieces.
fn clears(position: &Position, kinds: &[Kind], finder: &Finder) -> Vec<Effect> {
    let mut clears = Vec::new();
    for &kind in kinds {
        finder.places(kind, &Bitboard(position.columns), false).for_each(|placement| {
            clears.extend(Some(Effect::of(placement, position)).filter(|it| it.full != 0));
        });
    }
    clears
}
