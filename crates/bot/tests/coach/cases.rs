//! Games played as people play, which a search alone misjudges.

use fourfall_bot::{Bot, Decision, Good, LEVELS, Reason, Review, Verdict, play};
use fourfall_engine::{Button, Input, Mode, Replay, Setup};

use crate::games;

fn review(text: &str) -> Review {
    games::review(&Replay::read(text).unwrap(), Decision::NODES)
}

#[test]
fn a_perfect_clear_has_no_mistake() {
    let review = review(include_str!("cases/perfect-clear.json"));
    assert!(review.mistakes().is_empty() && review.accuracy() >= 95, "{review:?}");
    assert_eq!(review.good_moves()[0], (9, Good::PerfectClear));
}

#[test]
fn a_set_up_whose_spins_were_made_has_no_mistake() {
    let review = review(include_str!("cases/dt-cannon.json"));
    assert!(review.verdicts.iter().all(|verdict| verdict.better.is_none()), "{review:?}");
    assert_eq!(review.good_moves(), [(14, Good::Spin(3)), (13, Good::Spin(2))]);
}

#[test]
fn near_the_end_of_a_sprint_the_better_piece_ends_the_run() {
    let replay = Replay::read(include_str!("cases/sprint-ending.json")).unwrap();
    let verdict = Decision::all(&replay)[107].judge(Decision::NODES);
    assert_eq!(verdict.mistake.unwrap().reason, Reason::MissedFinish);
}

#[test]
fn a_tuck_is_named() {
    let reason = |text| review(text).mistakes()[0].1.reason;
    assert_eq!(reason(include_str!("cases/missed-tuck.json")), Reason::MissedTuck);
    assert_eq!(reason(include_str!("cases/sealed-overhang.json")), Reason::MissedTuck);
}

#[test]
fn a_game_is_lost_by_the_piece_after_which_nothing_could_save_it() {
    let review = review(include_str!("cases/doomed.txt"));
    assert_eq!(review.lost_at(), Some(72));
    assert_eq!(review.mistakes()[0].1.reason, Reason::ToppedOut);
    assert!(review.verdicts[71].better.is_some() && review.verdicts[73].is_too_late());
    assert!(review.accuracy() < 50, "{}", review.accuracy());
}

#[test]
fn a_game_of_dropping_every_piece_was_lost_near_its_start() {
    for (seed, mode) in (0..).zip([Mode::Classic, Mode::Marathon, Mode::Sprint, Mode::Versus]) {
        let mut replay = Replay::new(Setup::new(mode, seed));
        replay.inputs = (1..30).map(|nth| (500 * nth, Input::Tap(Button::Drop))).collect();
        replay.end = 15_000;
        let review = games::review(&replay, 8000);
        assert!(matches!(review.lost_at(), Some(..4)), "{mode:?}: {review:?}");
        assert_eq!(review.lost_at(), Some(review.mistakes()[0].0));
    }
}

/// The verdict on the first piece of a game of Versus, by someone who has shown no skill.
fn first_verdict(queue: &str, board: &[&str], inputs: &str) -> Verdict {
    let fields = format!(r#""queue": "{queue}", "board": {board:?}, "inputs": {inputs}"#);
    review(&format!(r#"{{"fourfall": 1, "mode": "versus", {fields}}}"#)).verdicts.remove(0)
}

#[test]
fn nobody_is_told_to_catch_a_gap_in_mid_air() {
    let mut board = vec!["GGGGGGGG.."; 8];
    (board[2], board[3]) = ("GGGGGG....", "GGGGGG....");
    board[4..].fill("GGGGG.GG..");
    let verdict = first_verdict("OOOOOO", &board, r#"[[0, "drop"]]"#);
    let better = verdict.better.unwrap();
    assert!(better.cells.iter().all(|&(x, y)| x > 7 || y > 7), "{verdict:?}");
}

#[test]
fn a_tuck_far_below_the_piece_is_not_missed_by_a_slip() {
    let mut board = vec!["GGGGGG..GG"; 10];
    board[8..].fill("GGGG....GG");
    let mistake =
        first_verdict("OOOOOO", &board, r#"[[0, "right"], [0, "drop"]]"#).mistake.unwrap();
    assert_eq!((mistake.better.cells[0], mistake.is_slip), ((4, 0), false));
}

#[test]
fn a_beginner_is_far_below_a_perfect_clear() {
    let beginner = Bot { level: LEVELS[0], weights: LEVELS[0].aim.weights() };
    let replay = play(Setup::new(Mode::Marathon, 1), &beginner, 150, &mut |_| {});
    let review = games::review(&replay, 8000);
    let (mistakes, accuracy) = (review.mistakes().len(), review.accuracy());
    assert!(mistakes >= 8 && accuracy < 45, "{mistakes} mistakes, {accuracy}%");
}
