//! Holds the coach's advice to the engine: each placement is played with real inputs, and each
//! reason is worked out again, cell by cell, from the wells that they leave.

use fourfall_bot::{Choice, Decision, HUMAN_GAP, Hands, Mistake, Reason, ReasonKind};
use fourfall_engine::{Block, Button, Cell, Clear, Event, Game, Input, Kind, Route, Spin, Well};

use crate::games::{careless_game, wait_for_piece};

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
    let (replay, moments) = careless_game(GAMES[seed as usize % GAMES.len()], seed, 60);
    let mut kinds = Vec::new();
    for (decision, moment) in Decision::all(&replay).into_iter().zip(moments) {
        let Some(mistake) = decision.judge(nodes).mistake else { continue };
        let mut game = Game::new(&decision.start().unwrap());
        game.advance(0);
        assert_eq!(game.rules_in_force(), moment.rules_in_force());
        assert!(is_in_reach(mistake.better, moment), "{mistake:?} in {decision:?}");
        let before = game.clone();
        let (played, better) =
            (after(&mut game.clone(), decision.played), after(&mut game, mistake.better));
        let is_true = is_true(&mistake, &before, decision.position.to_go, [&played, &better]);
        assert!(is_true, "{mistake:?}, for {:?} in {:?}", decision.played, decision.position);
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

fn is_true(
    mistake: &Mistake,
    game: &Game,
    to_go: Option<u8>,
    [played, better]: [&Outcome; 2],
) -> bool {
    let (before, cells) = (game.well(), &mistake.cells);
    let covers = |outcome: &Outcome, x| outcome.choice.cells.iter().any(|cell| cell.0 == x);
    let is_over = |outcome: &Outcome, &(x, y): &Cell| {
        outcome.choice.cells.iter().any(|cell| cell.0 == x && cell.1 > y)
    };
    let is_open = |&(x, y): &Cell| y >= height(before, x);
    let is_hole = |cell: &Cell| !is_open(cell) && before.get(*cell).is_none();
    let lacks_only = |x, y| (0..10).all(|other| before.get((other, y)).is_none() == (other == x));
    let only_played_covers = |cell: &Cell| is_open(cell) && is_over(played, cell);
    let is_true = match mistake.reason {
        Reason::MissedSpin(rows) => {
            (better.clear.spin, u32::from(better.clear.rows)) == (Spin::Full, rows)
                && (played.clear.spin != Spin::Full || played.clear.rows == 0)
        }
        Reason::SpoiltSlot(rows) => {
            let spin = |well| best_spin(game, well);
            spin(before) == rows && spin(&played.well) < 2
        }
        Reason::MissedQuad => better.clear.rows == 4 && played.clear.rows < 4,
        Reason::LeftHoles(more) => holes(&played.well) == holes(&better.well) + more,
        Reason::CoveredWell => {
            cells.len() > 1
                && cells.iter().all(|it| only_played_covers(it) && lacks_only(it.0, it.1))
        }
        Reason::CoveredGarbage => {
            let is_garbage = |y| (0..10).any(|x| before.get((x, y)) == Some(Block::Garbage));
            cells.iter().all(|cell| only_played_covers(cell) && is_garbage(cell.1))
        }
        Reason::MissedTuck => {
            cells.iter().all(|it| is_hole(it) && better.choice.cells.contains(it))
        }
        Reason::SealedOverhang => cells.iter().all(|it| is_hole(it) && !is_sealed(before, *it)),
        Reason::BuriedHole => {
            cells.iter().all(|cell| is_hole(cell) && !covers(better, cell.0))
                && cells.iter().any(|cell| is_over(played, cell))
        }
        Reason::MissedClear(rows) => (played.clear.rows, u32::from(better.clear.rows)) == (0, rows),
        Reason::MissedDig => {
            cells.iter().all(is_hole)
                && better.clear.rows > 0
                && holes(&better.well) < holes(&played.well)
        }
        Reason::NeedsIs(count) => shafts(&played.well) == count && shafts(&better.well) < count,
        Reason::StackedHigher(rows) => played.well.height() == better.well.height() + rows as i8,
        Reason::RoughStack => steps(&played.well) > steps(&better.well),
        Reason::BrokeCombo => played.clear.combo == 0 && better.clear.combo > 1,
        Reason::MissedPerfectClear(pieces) => {
            let filled = (0..10).map(|x| height(&better.well, x) as u32).sum::<u32>();
            (filled - holes(&better.well) + 4 * (pieces - 1)).is_multiple_of(10)
                && mistake.line.len() as u32 == pieces - 1
        }
        Reason::MissedFinish => to_go.is_some_and(|rows| better.clear.rows >= rows),
        // These games stop short of the top. `cases.rs` has some that do not.
        Reason::ToppedOut | Reason::BlockedEntry => false,
    };
    is_true && !cells.is_empty()
}

/// The most rows that a T-spin clears.
fn best_spin(game: &Game, well: &Well) -> u32 {
    let rules = game.rules_in_force();
    let rows = |route: &Route| {
        let is_filled = |cell| well.get(cell).is_some() || route.piece.cells().contains(&cell);
        (0..20).filter(|&y| (0..10).all(|x| is_filled((x, y)))).count() as u32
    };
    let routes = Route::all(rules, well, rules.enter(Kind::T, well).unwrap());
    routes.iter().filter(|route| route.spin == Spin::Full).map(rows).max().unwrap_or(0)
}

fn is_sealed(well: &Well, hole: Cell) -> bool {
    let (mut seen, mut edge) = (Vec::new(), vec![hole]);
    while let Some((x, y)) = edge.pop() {
        if (0..10).contains(&x) && well.get((x, y)).is_none() && !seen.contains(&(x, y)) {
            if y >= height(well, x) {
                return false;
            }
            seen.push((x, y));
            edge.extend([(x - 1, y), (x + 1, y), (x, y + 1)]);
        }
    }
    true
}

fn steps(well: &Well) -> u32 {
    let lowest = (0..10).min_by_key(|&x| height(well, x)).unwrap();
    let heights: Vec<i8> = (0..10).filter(|&x| x != lowest).map(|x| height(well, x)).collect();
    heights.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum()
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
