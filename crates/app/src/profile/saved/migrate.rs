//! From version 1 to version 2. The English here is version 1's own, and is never shown.

use std::collections::BTreeMap;

use fourfall_engine::{Mode, Replay};

use super::{
    Unreadable, v1,
    v2::{self, Reason, ReasonKind},
};

pub fn game(old: v1::Game) -> Result<v2::Game, Unreadable> {
    let v1::Game { link, ranked, keeps_seed, earlier_lines, versus, task } = old;
    let task = match task.as_deref().map(serde_json::from_str).transpose()? {
        None | Some(v1::Task::Free) => v2::Task::Free,
        Some(v1::Task::Finesse) => v2::Task::Finesse,
        Some(v1::Task::Drill(challenge)) => v2::Task::Drill(challenge),
        Some(v1::Task::Retry { cost, stakes, puzzle }) => v2::Task::Retry {
            cost: cost.map(|old| self::cost(old, stakes)),
            stakes: self::stakes(stakes),
            comeback: puzzle.map(comeback).transpose()?,
        },
    };
    let replay = Replay::read(&link).map_err(Unreadable::Replay)?;
    // Version 1 kept only Zen's lines. Its pieces are those dealt, less the one in play and the one held.
    let in_hand = 1 + u32::from(replay.setup.hold.is_some());
    let is_zen = replay.setup.mode == Mode::Zen;
    let earlier = v2::Earlier {
        lines: earlier_lines,
        pieces: if is_zen { replay.setup.dealt.saturating_sub(in_hand) } else { 0 },
        ..v2::Earlier::default()
    };
    Ok(v2::Game {
        link,
        mode: replay.setup.mode.word().into(),
        pieces: earlier.pieces.saturating_add(replay.play().tally().pieces),
        name: String::new(),
        saved: None,
        is_open: true,
        ranked,
        keeps_seed,
        known_seed: keeps_seed,
        earlier,
        versus,
        task,
        ghost: None,
    })
}

/// Version 1 did not note known seeds, so its games stay where they were ranked.
pub fn record(old: v1::Record) -> v2::Record {
    let v1::Record { mode, goal, seed, date, won, time, score, lines, pieces, splits, bot } = old;
    let (known_seed, other_won) = (false, false);
    v2::Record {
        mode,
        goal,
        name: String::new(),
        longest_combo: 0,
        seed,
        known_seed,
        date,
        won,
        other_won,
        time,
        score,
        lines,
        pieces,
        splits,
        bot,
        rules: None,
        grade: None,
        round: None,
        focus: None,
        habits: Vec::new(),
    }
}

pub fn review(old: v1::Review) -> Result<v2::Review, Unreadable> {
    let mut kinds = BTreeMap::new();
    for (name, count) in old.kinds {
        kinds.insert(kind(&name)?, count);
    }
    Ok(v2::Review {
        accuracy: old.accuracy,
        kinds,
        mistakes: old.puzzles.into_iter().map(mistake).collect::<Result<_, _>>()?,
    })
}

fn comeback(old: v1::Puzzle) -> Result<v2::Comeback, Unreadable> {
    let v1::Puzzle { review, index, is_unaided, .. } = old;
    Ok(v2::Comeback { review, index, reason: reason(&old.reason)?, is_unaided, streak: 0 })
}

fn mistake(old: v1::Mistake) -> Result<v2::Mistake, Unreadable> {
    let v1::Mistake { link, cost, stakes, seen, solved, .. } = old;
    Ok(v2::Mistake {
        link,
        reason: reason(&old.reason)?,
        cost: self::cost(cost, stakes),
        stakes: self::stakes(stakes),
        seen,
        solved,
        streak: 0,
        rests_until: None,
    })
}

/// Version 1 counted in the bot's own units, of which a hole cost about so many.
fn cost(old: u32, stakes: v1::Stakes) -> u32 {
    let hole = match stakes.aim {
        v1::Aim::Survive | v1::Aim::Sprint => 800,
        v1::Aim::Score => 500,
        v1::Aim::Dig | v1::Aim::Attack => 400,
    };
    (old.saturating_mul(100) / hole).clamp(1, 900)
}

/// Version 1 did not keep the level, so a second try is judged as if pieces did not fall.
const fn stakes(v1::Stakes { aim, incoming, to_go, .. }: v1::Stakes) -> v2::Stakes {
    let aim = match aim {
        v1::Aim::Survive => v2::Aim::Survive,
        v1::Aim::Score => v2::Aim::Score,
        v1::Aim::Sprint => v2::Aim::Sprint,
        v1::Aim::Dig => v2::Aim::Dig,
        v1::Aim::Attack => v2::Aim::Attack,
    };
    v2::Stakes { aim, incoming, to_go, falling: None, skill: None }
}

fn reason(english: &str) -> Result<Reason, Unreadable> {
    let number = |word: &str| word.parse().map_err(|_| Unreadable::Damaged);
    let (kind, count) = match english.split(' ').collect::<Vec<_>>()[..] {
        ["Missed", "a", "T-spin", "single"] => (ReasonKind::MissedSpin, 1),
        ["Missed", "a", "T-spin", "double"] => (ReasonKind::MissedSpin, 2),
        ["Missed", "a", "T-spin", "triple"] => (ReasonKind::MissedSpin, 3),
        ["Missed", "clearing", "four", "rows"] => (ReasonKind::MissedQuad, 0),
        ["Covered", "the", "well"] => (ReasonKind::CoveredWell, 0),
        ["Covered", "the", "next", "garbage", "hole"] => (ReasonKind::CoveredGarbage, 0),
        ["Left", "an", "extra", "hole"] => (ReasonKind::LeftHoles, 1),
        ["Left", holes, "extra", "holes"] => (ReasonKind::LeftHoles, number(holes)?),
        ["Left", "a", "stack", "that", "needs", pieces, "I", "pieces"] => {
            (ReasonKind::NeedsIs, number(pieces)?)
        }
        ["Stacked", rows, "rows", "higher", "than", "needed"] => {
            (ReasonKind::StackedHigher, number(rows)?)
        }
        _ => return Err(Unreadable::Damaged),
    };
    Ok(Reason { kind, count })
}

fn kind(english: &str) -> Result<ReasonKind, Unreadable> {
    Ok(match english {
        "Missing a T-spin" => ReasonKind::MissedSpin,
        "Missing a quad" => ReasonKind::MissedQuad,
        "Covering the well" => ReasonKind::CoveredWell,
        "Leaving holes" => ReasonKind::LeftHoles,
        "Covering garbage" => ReasonKind::CoveredGarbage,
        "Needing two I pieces" => ReasonKind::NeedsIs,
        "Stacking too high" => ReasonKind::StackedHigher,
        _ => return Err(Unreadable::Damaged),
    })
}

#[test]
fn each_reason_that_version_1_wrote_is_read() {
    use ReasonKind::*;
    let cases = [
        ("Missed a T-spin single", "Missing a T-spin", MissedSpin, 1),
        ("Missed a T-spin double", "Missing a T-spin", MissedSpin, 2),
        ("Missed a T-spin triple", "Missing a T-spin", MissedSpin, 3),
        ("Missed clearing four rows", "Missing a quad", MissedQuad, 0),
        ("Covered the well", "Covering the well", CoveredWell, 0),
        ("Left an extra hole", "Leaving holes", LeftHoles, 1),
        ("Left 20 extra holes", "Leaving holes", LeftHoles, 20),
        ("Covered the next garbage hole", "Covering garbage", CoveredGarbage, 0),
        ("Left a stack that needs 2 I pieces", "Needing two I pieces", NeedsIs, 2),
        ("Stacked 3 rows higher than needed", "Stacking too high", StackedHigher, 3),
    ];
    for (headline, name, wanted, count) in cases {
        assert_eq!(reason(headline), Ok(Reason { kind: wanted, count }));
        assert_eq!(kind(name), Ok(wanted));
    }
}
