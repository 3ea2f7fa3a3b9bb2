//! Holds the coach's advice to the engine: each placement is played with real inputs, and each
//! reason is worked out again, cell by cell, from the wells that they leave.

use fourfall_bot::{Aim, Choice, Decision, HUMAN_GAP, Hands, Position, Reason, ReasonKind, search};
use fourfall_engine::{Block, Button, Clear, Event, Game, Input, Replay, Route, Spin, Well};

use crate::games::place;

/// Every rule set, with pieces that fall slowly, fast and at once.
const GAMES: [&str; 12] = [
    r#""fourfall": 1, "mode": "marathon""#,
    r#""fourfall": 1, "mode": "sprint""#,
    r#""fourfall": 1, "mode": "classic""#,
    r#""fourfall": 2, "mode": "master", "level": 500"#,
    r#""fourfall": 1, "mode": "versus""#,
    r#""fourfall": 1, "mode": "easy-spin""#,
    r#""fourfall": 2, "mode": "versus", "rules": "league""#,
    r#""fourfall": 2, "mode": "marathon", "level": 14"#,
    r#""fourfall": 2, "mode": "retro", "level": 19"#,
    r#""fourfall": 1, "mode": "dig""#,
    r#""fourfall": 2, "mode": "custom", "rules": {"like": "modern", "previews": 0, "hold": false, "spins": "none"}"#,
    r#""fourfall": 2, "mode": "custom", "rules": {"like": "retro", "kicks": "srs", "hold": true, "fall": 0}"#,
];

/// Checks every mistake of a careless game, and gives their kinds.
pub fn check_game(seed: u32, nodes: u32) -> Vec<ReasonKind> {
    let (mut kinds, (replay, moments)) = (Vec::new(), careless_game(seed));
    for (decision, moment) in Decision::all(&replay).into_iter().zip(moments) {
        let Some(mistake) = decision.judge(nodes).mistake else { continue };
        let mut game = Game::new(&decision.start().unwrap());
        game.advance(0);
        assert_eq!(game.rules_in_force(), moment.rules_in_force());
        assert!(is_in_reach(mistake.better, moment), "{mistake:?} in {decision:?}");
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

/// A piece may appear up to a ms before the first key can be pressed, so these hands are that much
/// quicker than the coach's.
fn is_in_reach(choice: Choice, mut game: Game) -> bool {
    if choice.hold {
        game.input(game.time(), Input::Tap(Button::Hold));
    }
    Route::shortest_in(&game, HUMAN_GAP - 1, choice.cells, choice.spin).is_some()
}

/// Every third piece or so is one of the bot's lesser ideas. With it comes the game as each appeared.
fn careless_game(seed: u32) -> (Replay, Vec<Game>) {
    let fields = GAMES[seed as usize % GAMES.len()];
    let setup = Replay::read(&format!(r#"{{{fields}, "seed": {seed}}}"#)).unwrap().setup;
    let (mut game, weights) = (Game::new(&setup), Aim::of(&setup).weights());
    let (mut replay, mut moments) = (Replay::new(setup), Vec::new());
    game.advance(0);
    while game.tally().pieces < 60 && game.outcome().is_none() && game.well().height() < 14 {
        let ideas = search(&Position::of(&game), &weights, 1500, &|| false).unwrap().placements;
        let luck = (seed + 1 + game.tally().pieces).wrapping_mul(0x9e37_79b9) as usize >> 16;
        let (placement, hold) =
            ideas[if luck.is_multiple_of(4) { luck / 4 % ideas.len().min(12) } else { 0 }];
        moments.push(game.clone());
        place(&mut game, &mut replay, Choice::of(placement, hold));
        wait_for_piece(&mut game);
    }
    (replay, moments)
}

fn wait_for_piece(game: &mut Game) {
    if let (None, Some(appears)) = (game.piece(), game.next_change()) {
        game.advance(appears);
    }
}

struct Outcome {
    choice: Choice,
    clear: Clear,
    well: Well,
}

fn after(game: &mut Game, choice: Choice) -> Outcome {
    let mut locks = Vec::new();
    for (at, input) in Hands::place(&mut game.clone(), choice) {
        for (_, event) in game.input(at, input) {
            if let Event::Locked { piece, clear, .. } = event {
                locks.push((piece, clear));
            }
        }
    }
    let [(piece, clear)] = locks[..] else { panic!("{choice:?} locked {locks:?}") };
    assert_eq!((piece.kind(), piece.cells()), (choice.kind, choice.cells));
    assert!(clear.spin >= choice.spin);
    wait_for_piece(game);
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
        Reason::BrokeCombo => played.clear.combo == 0 && better.clear.combo > 1,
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
