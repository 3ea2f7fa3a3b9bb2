//! What makes a true fact about a placement unfair to hold against it: the piece after it.

use fourfall_engine::Well;

use super::{cells::Cells, effect::Effect, good::DANGER};
use crate::{Aim, Bitboard, Decision, Finder, Placement, Position, Reason};

#[derive(Clone, Copy)]
pub struct Excuses {
    /// The better placement was only left for later.
    is_put_off: bool,
    /// The piece stacks cleanly, and the next can clear as many rows as the better one does.
    is_loading: bool,
    /// The piece clears rows, and the next can clear those that it left on a hole.
    is_mended: bool,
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
        let clears = after.as_ref().map_or_else(Vec::new, |after| clears(after, finder));
        let is_clean = played.full == 0 && played.covered.is_empty();
        // In Dig, a piece that clears nothing is wasted.
        let can_wait = *aim != Aim::Dig && !is_hurried(position, played);
        let is_as_large = |clear: &Effect| clear.rows() >= better.rows();
        let is_as_tidy = |clear: &Effect| clear.holes.count() <= better.holes.count();
        Self {
            is_put_off: is_put_off(position, [played, better], next),
            is_loading: is_clean && can_wait && better.full != 0 && clears.iter().any(is_as_large),
            is_mended: played.full != 0 && clears.iter().any(is_as_tidy),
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

/// Every way to clear rows with the piece in play or a hold.
fn clears(position: &Position, finder: &Finder) -> Vec<Effect> {
    let (board, mut clears) = (Bitboard(position.columns), Vec::new());
    let in_hand = if position.can_hold { 2 } else { 1 };
    let pieces = position.queue.first().into_iter().chain(&position.hold);
    for &kind in pieces.chain(position.queue.get(1)).take(in_hand) {
        finder.places(kind, &board, false).for_each(|placement| {
            clears.extend(Some(Effect::of(placement, position)).filter(|it| it.full != 0));
        });
    }
    clears
}
