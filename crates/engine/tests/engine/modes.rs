//! Dealing, and what each mode adds to the rules.

use fourfall_engine::{
    Button, Event, Game, Input, Kind, Mode, Momentum, Outcome, RuleSet, Setup, Spin, Streak,
};
use serde_json::json;

use crate::{check, play, replay};

fn dealt(mode: Mode, seed: u32, from: u32, count: u32) -> String {
    let first = |gone| {
        let mut setup = Setup::new(mode, seed);
        setup.dealt = gone;
        Game::new(&setup).next().next().unwrap()
    };
    (from..from + count).map(first).map(Kind::letter).collect()
}

fn holes(game: &Game) -> Vec<usize> {
    let rows = game.well().spelt();
    rows.iter().filter(|row| row.contains('G')).map(|row| row.find('.').unwrap()).collect()
}

/// These are the vectors in `docs/formats.md`. They can never change.
#[test]
fn a_seed_always_gives_the_same_pieces_and_holes() {
    assert_eq!(dealt(Mode::Classic, 0, 0, 14), "IIOLZOOOTLIOJZ");
    assert_eq!(dealt(Mode::Classic, 7, 0, 14), "SISLTTTZLJOJII");
    assert_eq!(dealt(Mode::Sprint, 0, 0, 14), "ZJTSOLIZTISJLO");
    assert_eq!(dealt(Mode::Sprint, 7, 0, 14), "ZJOLTISLOIJZST");
    assert_eq!(dealt(Mode::Sprint, u32::MAX, 700, 7), "LSZITOJ");
    assert_eq!(holes(&Game::new(&Setup::new(Mode::Dig, 7))), [5, 7, 3, 9, 3, 0, 8, 5, 7, 2]);
}

#[test]
fn every_bag_has_all_seven() {
    for bag in 0..200 {
        let pieces = dealt(Mode::Marathon, 99, bag * 7, 7);
        assert!("IOTSZJL".chars().all(|kind| pieces.contains(kind)), "{pieces}");
    }
}

#[test]
fn the_queue_comes_before_the_seeds_pieces() {
    let game = play(json!({"mode": "sprint", "seed": 7, "queue": "OOO", "dealt": 2}), "", "");
    let next: String = game.next().map(Kind::letter).collect();
    assert_eq!(next, format!("OO{}", dealt(Mode::Sprint, 7, 2, 3)));
}

#[test]
fn a_game_carried_on_has_the_same_well_and_pieces() {
    let replay =
        replay(json!({"mode": "zen", "seed": 3, "queue": "TT"}), "", "drop hold drop drop");
    let game = replay.play();
    let mut again = Game::new(&game.carried_on(replay.setup));
    again.advance(0);
    assert_eq!(
        (again.well(), again.piece(), again.hold()),
        (game.well(), game.piece(), game.hold())
    );
    assert!(again.next().eq(game.next()));
}

#[test]
fn no_dig_hole_is_in_its_neighbours_column() {
    for seed in 0..100 {
        let holes = holes(&Game::new(&Setup::new(Mode::Dig, seed)));
        assert_eq!(holes.len(), 10);
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]), "{holes:?}");
    }
}

#[test]
fn dig_is_topped_up_after_a_lock_that_clears_nothing_or_leaves_fewer_than_three() {
    let rows = |goal, script| {
        let board = "GGGGGGGGG. ".repeat(10);
        holes(&play(json!({"mode": "dig", "goal": goal, "queue": "IIO"}), &board, script)).len()
    };
    assert_eq!(rows(100, "cw wall-right drop"), 6);
    assert_eq!(rows(100, "cw wall-right drop drop"), 10);
    assert_eq!(rows(100, "cw wall-right drop cw wall-right drop"), 10);
    assert_eq!(rows(12, "cw wall-right drop drop"), 8, "never more than are left to clear");
}

#[test]
fn dig_is_won_when_its_garbage_is_gone() {
    let game = play(json!({"mode": "dig", "goal": 1, "queue": "I"}), "GGG....GGG", "70 drop 900");
    assert_eq!((game.outcome(), game.time()), (Some(Outcome::Won), 70));
}

#[test]
fn in_zen_nothing_falls_or_locks_by_itself() {
    let game = play(json!({"mode": "zen", "queue": "T"}), "", "60000");
    assert_eq!(game.piece().unwrap().bottom(), 19);
    assert_eq!(play(json!({"mode": "zen"}), "", "floor 60000").tally().pieces, 0);
}

#[test]
fn in_zen_a_lost_well_is_emptied() {
    let game = play(json!({"mode": "zen", "queue": "O".repeat(13)}), "", &"drop ".repeat(12));
    assert_eq!(game.outcome(), None);
    check(&game, "....OO.... ....OO....");
}

#[test]
fn practice_plays_by_the_rules_it_is_given() {
    let game =
        play(json!({"mode": "practice", "rules": "classic", "queue": "I"}), "GGG....GGG", "drop");
    assert_eq!(game.tally().score, 40);
}

#[test]
fn garbage_rises_after_half_a_second_eight_rows_at_most() {
    let versus = json!({"mode": "versus", "queue": "OO", "garbage": [[0, 2, 0], [0, 7, 9]]});
    assert_eq!(holes(&play(versus.clone(), "", "499 drop")), [0; 0]);
    let game = play(versus, "", "500 drop");
    assert_eq!(holes(&game), [0, 0, 9, 9, 9, 9, 9, 9]);
    assert_eq!(game.meter().map(|attack| attack.rows).collect::<Vec<_>>(), [1]);
}

#[test]
fn an_attack_cancels_the_oldest_rows_and_the_rest_is_sent() {
    let after_four_rows = |garbage| {
        let fields = json!({"mode": "versus", "queue": "I", "garbage": garbage});
        let mut game = play(fields, &"GGGGGGGGG. ".repeat(5), "cw wall-right 100");
        let sent = game.input(100, Input::Tap(Button::Drop)).find_map(|(_, event)| match event {
            Event::Locked { sent, .. } => Some(sent),
            _ => None,
        });
        (sent.unwrap(), game.meter().map(|attack| (attack.rows, attack.hole)).collect::<Vec<_>>())
    };
    assert_eq!(after_four_rows(json!([[0, 1, 0], [101, 5, 1]])), (3, vec![]));
    assert_eq!(after_four_rows(json!([[0, 3, 0], [100, 5, 1]])), (0, vec![(4, 1)]));
}

#[test]
fn attacks_follow_the_table() {
    let modern = RuleSet::Modern.rules();
    let alone = |rows, spin| Momentum::default().lock(modern, rows, spin, false, false).attack();
    assert_eq!([1, 2, 3, 4].map(|rows| alone(rows, Spin::None)), [0, 1, 2, 4]);
    assert_eq!([0, 1, 2, 3].map(|rows| alone(rows, Spin::Full)), [0, 2, 4, 6]);
    assert_eq!([1, 2].map(|rows| alone(rows, Spin::Mini)), [0, 1]);

    let mut streak = Momentum::default();
    let singles = [(); 13].map(|()| streak.lock(modern, 1, Spin::None, false, false).attack());
    assert_eq!(singles, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    let difficult = Streak { combo: 0, back_to_back: true };
    assert_eq!(
        [false, true].map(|emptied| Momentum::new(difficult, 0)
            .lock(modern, 4, Spin::None, emptied, false)
            .attack()),
        [5, 10]
    );
}

#[test]
fn a_cell_pushed_out_of_the_top_loses() {
    let fields = json!({"mode": "versus", "queue": "O", "garbage": [[0, 1, 5]]});
    assert_eq!(play(fields, &"G......... ".repeat(40), "500 drop").outcome(), Some(Outcome::Lost));
}

#[test]
fn in_versus_a_piece_is_dropped_after_twenty_seconds() {
    let script = "18900 floor 19300 left 19700 right 20000";
    let replay = replay(json!({"mode": "versus", "queue": "T"}), "", script);
    assert_eq!(replay.play_to(19_999).tally().pieces, 0);
    assert_eq!(replay.play_to(20_000).tally().pieces, 1);
}
