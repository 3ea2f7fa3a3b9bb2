//! The coach's reasons, in words.

use fourfall_bot::{Mistake, Reason, ReasonKind};

use crate::words;

/// Such as "Left 2 extra holes", with no full stop.
pub fn headline(reason: Reason) -> String {
    match reason {
        Reason::MissedSpin(rows) => words::reason_missed_spin(rows),
        Reason::MissedQuad => words::reason_missed_quad(),
        Reason::CoveredWell => words::reason_covered_well(),
        Reason::LeftHoles(holes) => words::reason_left_holes(holes),
        Reason::CoveredGarbage => words::reason_covered_garbage(),
        Reason::NeedsIs(count) => words::reason_needs_is(count),
        Reason::StackedHigher(rows) => words::reason_stacked_higher(rows),
        Reason::BrokeCombo => words::reason_broke_combo(),
    }
}

pub fn sentence(mistake: &Mistake) -> String {
    let headline = headline(mistake.reason);
    if mistake.is_slip { words::mistake_by_slip(headline) } else { words::mistake(headline) }
}

/// What mistakes of a kind are called, whatever their numbers.
pub fn habit(kind: ReasonKind) -> String {
    match kind {
        ReasonKind::MissedSpin => words::habit_missed_spin(),
        ReasonKind::MissedQuad => words::habit_missed_quad(),
        ReasonKind::CoveredWell => words::habit_covered_well(),
        ReasonKind::LeftHoles => words::habit_left_holes(),
        ReasonKind::CoveredGarbage => words::habit_covered_garbage(),
        ReasonKind::NeedsIs => words::habit_needs_is(),
        ReasonKind::StackedHigher => words::habit_stacked_higher(),
        ReasonKind::BrokeCombo => words::habit_broke_combo(),
    }
}
