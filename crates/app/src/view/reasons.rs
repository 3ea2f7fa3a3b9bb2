//! The coach's reasons, in words.

use fourfall_bot::{Good, Mistake, Principle, Reason, ReasonKind, Verdict};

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
        Reason::ToppedOut => words::reason_topped_out(),
        Reason::BlockedEntry => words::reason_blocked_entry(),
        Reason::MissedFinish => words::reason_missed_finish(),
        Reason::MissedPerfectClear(pieces) => words::reason_missed_perfect_clear(pieces),
        Reason::SpoiltSlot(rows) => words::reason_spoilt_slot(rows),
        Reason::MissedTuck => words::reason_missed_tuck(),
        Reason::SealedOverhang => words::reason_sealed_overhang(),
        Reason::BuriedHole => words::reason_buried_hole(),
        Reason::MissedDig => words::reason_missed_dig(),
        Reason::MissedClear(rows) => words::reason_missed_clear(rows),
        Reason::RoughStack => words::reason_rough_stack(),
    }
}

pub fn sentence(mistake: &Mistake) -> String {
    let headline = headline(mistake.reason);
    match mistake.reason {
        Reason::ToppedOut => words::mistake(headline),
        _ if mistake.is_fatal => words::fatal_mistake(headline),
        _ if mistake.is_slip => words::mistake_by_slip(headline),
        _ => words::mistake(headline),
    }
}

/// The rule of thumb that a mistake broke.
pub fn lesson(reason: Reason) -> String {
    match reason {
        Reason::MissedPerfectClear(_) => words::rule_perfect_clear(),
        Reason::MissedTuck | Reason::SealedOverhang => words::rule_tuck(),
        Reason::NeedsIs(_) => words::rule_shafts(),
        Reason::MissedDig => words::rule_uncover(),
        Reason::ToppedOut => words::rule_look_ahead(),
        Reason::BlockedEntry => words::rule_entry(),
        _ => principle(reason.kind().principle()),
    }
}

pub fn principle(principle: Principle) -> String {
    match principle {
        Principle::Holes => words::principle_holes(),
        Principle::Flat => words::principle_flat(),
        Principle::Quads => words::principle_quads(),
        Principle::Spins => words::principle_spins(),
        Principle::Digging => words::principle_digging(),
        Principle::Survival => words::principle_survival(),
        Principle::Finishing => words::principle_finishing(),
        Principle::Combos => words::principle_combos(),
    }
}

pub fn praise(good: Good) -> String {
    match good {
        Good::PerfectClear => words::praise_perfect_clear(),
        Good::Escape => words::praise_escape(),
        Good::Spin(rows) => words::praise_spin(rows),
        Good::Combo(count) => words::praise_combo(count),
        Good::Tuck => words::praise_tuck(),
    }
}

pub fn cost(cost: u32) -> String {
    match (cost + 5) / 10 {
        _ if cost >= Verdict::MOST => words::cost_of_the_game(),
        10 => words::cost_of_a_hole(),
        tenths => words::cost_in_holes(words::format::tenths(tenths)),
    }
}

/// Of a piece that is no mistake.
pub fn remark(verdict: &Verdict) -> String {
    match verdict.good {
        Some(good) => praise(good),
        None if verdict.is_too_late() => words::piece_too_late(),
        None if verdict.better.is_some() => words::piece_costly(),
        None if verdict.is_planned => words::piece_planned(),
        None => words::nothing_wrong(),
    }
}

pub fn lost_here() -> String {
    words::lost_here()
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
        ReasonKind::ToppedOut => words::habit_topped_out(),
        ReasonKind::BlockedEntry => words::habit_blocked_entry(),
        ReasonKind::MissedFinish => words::habit_missed_finish(),
        ReasonKind::MissedPerfectClear => words::habit_missed_perfect_clear(),
        ReasonKind::SpoiltSlot => words::habit_spoilt_slot(),
        ReasonKind::MissedTuck => words::habit_missed_tuck(),
        ReasonKind::SealedOverhang => words::habit_sealed_overhang(),
        ReasonKind::BuriedHole => words::habit_buried_hole(),
        ReasonKind::MissedDig => words::habit_missed_dig(),
        ReasonKind::MissedClear => words::habit_missed_clear(),
        ReasonKind::RoughStack => words::habit_rough_stack(),
    }
}
