//! The figures beside the well.

use serde_json::json;

use crate::Player;

#[test]
fn a_charged_key_is_no_finesse_fault_and_wandering_is_one() {
    let mut player = Player::new();
    player.start(json!({"mode": "sprint", "queue": "OOOOOO"}));
    player.keys("+ArrowLeft 400 Space 300 Space 300 Space 300 Space 300 Space -ArrowLeft");
    assert_eq!(player.figure("Faults").unwrap(), "0");
    assert_eq!(player.keys("ArrowLeft ArrowRight ArrowDown Space").figure("Faults").unwrap(), "1");
}

#[test]
fn a_spin_is_judged_too() {
    let faults = |keys| {
        let mut player = Player::new();
        player.start(json!({"mode": "sprint", "queue": "T", "board": ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"]}));
        assert_eq!(player.keys(keys).app.page().boards[0].callout[0].0, "T-spin double");
        player.figure("Faults").unwrap()
    };
    assert_eq!(faults("KeyX +ArrowDown 480 -ArrowDown KeyX Space"), "0");
    assert_eq!(faults("KeyZ KeyZ KeyZ +ArrowDown 480 -ArrowDown KeyX Space"), "1");
}

#[test]
fn a_piece_whose_shortest_way_was_closed_by_falling_is_excused() {
    let faults = |level| {
        let mut player = Player::new();
        player.start(
            json!({"mode": "marathon", "level": level, "queue": "T", "board": ["GG........"]}),
        );
        // Once it is on the floor, only kicks can lift it on to the step.
        let keys = "50 KeyS KeyZ KeyX KeyZ KeyZ KeyS KeyX KeyX KeyS Space";
        assert_eq!(
            player.keys(keys).state()["board"],
            json!([".T........", "TTT.......", "GG........"])
        );
        player.figure("Faults").unwrap()
    };
    assert_eq!((faults(1), faults(20)), ("1".into(), "0".into()));
}

#[test]
fn rates_are_counted_to_the_last_piece() {
    let mut player = Player::new();
    player.start(json!({"mode": "sprint", "queue": "OI", "board": vec!["GGGGGGGGG."; 4]}));
    player.keys("400 Space 400 KeyX KeyF Space 123");
    let figures = ["Time", "PPS", "KPP", "APM"].map(|label| player.figure(label).unwrap());
    assert_eq!(figures, ["0:00.923", "2.50", "2.00", "300.00"]);
}

#[test]
fn a_sprint_shows_its_pace_against_the_best_at_each_ten_lines() {
    let mut player = Player::new();
    player.start(json!({"mode": "sprint"})).stack(200, 100);
    assert_eq!(
        player.start(json!({"mode": "sprint"})).keys("750").stack(20, 100).figure("Pace"),
        None
    );
    assert_eq!(player.stack(20, 100).figure("Pace").unwrap(), "+0.750");
}

#[test]
fn a_shorter_way_that_was_too_slow_for_the_falling_is_no_fault() {
    let faults = |level| {
        let (mut player, board) = (Player::new(), vec!["GG........"; 12]);
        // The first piece hangs, so it is the second that is judged.
        player.start_2(json!({"mode": "retro", "level": level, "queue": "OOO", "board": board}));
        player.lower().keys("ArrowLeft 10 ArrowLeft 10 ArrowLeft 10 ArrowLeft").lower();
        assert_eq!(player.state()["board"][0], "OO........");
        player.keys("Escape").click("End the game").row("Finesse faults").1.value
    };
    assert_eq!((faults(0), faults(19)), ("1".into(), "0".into()));
}

#[test]
fn a_key_that_the_rules_lack_counts_for_nothing() {
    let mut player = Player::new();
    player.start(json!({"mode": "classic"})).keys("KeyA Space Escape").click("End the game");
    let facts = ["Keys a piece", "Finesse faults"].map(|label| player.row(label).1.value);
    assert_eq!(facts, ["1.00", "0"]);
}
