//! Holds the coach's advice to the engine: each placement is played with real inputs, and each
//! reason is worked out again, cell by cell, from the wells that they leave.

use fourfall_bot::{Aim, Choice, Decision, Hands, Position, Reason, ReasonKind, search};
use fourfall_engine::{Block, Clear, Event, Game, Input, Mode, Replay, Setup, Spin, Well};

use crate::games::place;

const MODES: [Mode; 6] =
    [Mode::Marathon, Mode::Sprint, Mode::Classic, Mode::Dig, Mode::Versus, Mode::EasySpin];

/// Checks every mistake of a careless game, and gives their kinds.
pub fn check_game(seed: u32, nodes: u32) -> Vec<ReasonKind> {
    let mut kinds = Vec::new();
    for decision in Decision::all(&careless_game(seed)) {
        let Some(mistake) = decision.judge(nodes).mistake else { continue };
        let mut game = Game::new(&decision.start().unwrap());
        game.advance(0);
        let before = game.well().clone();
        let (played, better) =
            (after(&mut game.clone(), decision.played), after(&mut game, mistake.better));
        assert!(is_true(mistake.reason, &before, &played, &better), "{mistake:?} in {decision:?}");
        for &choice in &mistake.line {
            after(&mut game, choice);
        }
        kinds.push(mistake.reason.kind());
    }
    kinds
}

/// Every third piece or so is one of the bot's lesser ideas.
fn careless_game(seed: u32) -> Replay {
    let setup = Setup::new(MODES[seed as usize % MODES.len()], seed);
    let (mut game, weights) = (Game::new(&setup), Aim::of(&setup).weights());
    let mut replay = Replay::new(setup);
    game.advance(0);
    while game.tally().pieces < 60 && game.outcome().is_none() && game.well().height() < 14 {
        let ideas = search(&Position::of(&game), &weights, 1500, &|| false).unwrap().placements;
        let luck = (seed + 1 + game.tally().pieces).wrapping_mul(0x9e37_79b9) as usize >> 16;
        let (placement, hold) =
            ideas[if luck.is_multiple_of(4) { luck / 4 % ideas.len().min(12) } else { 0 }];
        place(&mut game, &mut replay, Choice::of(placement, hold));
        game.advance(game.time() + 400);
    }
    replay
}

struct Outcome {
    choice: Choice,
    clear: Clear,
    well: Well,
}

fn after(game: &mut Game, choice: Choice) -> Outcome {
    let (now, mut locks) = (game.time(), Vec::new());
    for button in Hands::place(&mut game.clone(), choice) {
        for (_, event) in game.input(now, Input::Tap(button)) {
            if let Event::Locked { piece, clear, .. } = event {
                locks.push((piece, clear));
            }
        }
    }
    let [(piece, clear)] = locks[..] else { panic!("{choice:?} locked {locks:?}") };
    assert_eq!((piece.kind(), piece.cells()), (choice.kind, choice.cells));
    assert!(clear.spin >= choice.spin);
    game.advance(now + 400);
    Outcome { choice, clear, well: game.well().clone() }
}

fn is_true(reason: Reason, before: &Well, played: &Outcome, better: &Outcome) -> bool {
    let covers = |outcome: &Outcome, x| outcome.choice.cells.iter().any(|cell| cell.0 == x);
    let only_played_covers = |x| covers(played, x) && !covers(better, x);
    let lacks_only = |x, y| (0..10).all(|other| before.get((other, y)).is_none() == (other == x));
    match reason {
        Reason::MissedSpin(rows) => {
            (better.clear.spin, u32::from(better.clear.rows)) == (Spin::Full, rows)
                && played.clear.spin != Spin::Full
        }
        Reason::MissedQuad => better.clear.rows == 4 && played.clear.rows < 4,
        Reason::LeftHoles(more) => holes(&played.well) == holes(&better.well) + more,
        Reason::CoveredWell => (0..10).any(|x| {
            let floor = height(before, x);
            only_played_covers(x) && lacks_only(x, floor) && lacks_only(x, floor + 1)
        }),
        Reason::CoveredGarbage => {
            let is_garbage = |&y: &i8| (0..10).any(|x| before.get((x, y)) == Some(Block::Garbage));
            let top = (0..20).rfind(is_garbage).unwrap();
            (0..10).any(|x| height(before, x) <= top && only_played_covers(x))
        }
        Reason::NeedsIs(count) => shafts(&played.well) == count && shafts(&better.well) < count,
        Reason::StackedHigher(rows) => played.well.height() == better.well.height() + rows as i8,
    }
}

fn height(well: &Well, x: i8) -> i8 {
    (0..Well::HEIGHT).rfind(|&y| well.get((x, y)).is_some()).map_or(0, |y| y + 1)
}

fn holes(well: &Well) -> u32 {
    let cells = (0..10).flat_map(|x| (0..height(well, x)).map(move |y| (x, y)));
    cells.filter(|&cell| well.get(cell).is_none()).count() as u32
}

fn shafts(well: &Well) -> u32 {
    let is_shaft = |&x: &i8| height(well, x - 1).min(height(well, x + 1)) >= height(well, x) + 3;
    (0..10).filter(is_shaft).count() as u32
}
