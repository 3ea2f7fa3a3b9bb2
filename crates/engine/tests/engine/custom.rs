//! Changed rules, and custom games.

use fourfall_engine::{Changes, Game, Goal, Kind, Mode, Outcome, Replay, RuleSet, Setup, Spin};
use serde_json::{Value, json};

use crate::{check, corner, play, replay, second, spun};

fn ruled(rules: Value, queue: &str, board: &str, script: &str) -> Game {
    play(second("custom", json!({"rules": rules, "queue": queue})), board, script)
}

fn designed(custom: Value, queue: &str, board: &str, script: &str) -> Game {
    play(second("custom", json!({"custom": custom, "queue": queue})), board, script)
}

#[test]
fn dealing_previews_and_hold_can_be_changed() {
    let next = |rules| ruled(rules, "", "", "").next().map(Kind::letter).collect::<String>();
    assert_eq!(next(json!({"dealing": "random"})), "IOLZO");
    assert_eq!(next(json!({"like": "classic", "dealing": "bags", "previews": 2})), "JT");
    assert_eq!(next(json!({"previews": 0})), "");
    assert_eq!(ruled(json!({"hold": false}), "T", "", "hold").hold(), None);
    assert_eq!(
        ruled(json!({"like": "retro", "hold": true}), "T", "", "hold").hold(),
        Some(Kind::T)
    );
}

#[test]
fn kicks_spins_and_attack_can_be_changed() {
    let at_a_wall = |rules| ruled(rules, "T", "", "cw wall-left cw").piece().unwrap().facing();
    assert_ne!(at_a_wall(json!({"kicks": "none"})), at_a_wall(json!({"kicks": "master"})));

    let slot = "LLLL......
                LLLXXXLLLL
                LLLLXLLLLL";
    let t_spin = |rules| {
        let (clear, _) = spun(second("custom", json!({"rules": rules, "queue": "T"})), slot);
        (clear.spin, clear.attack())
    };
    assert_eq!(t_spin(json!({"spins": "none"})), (Spin::None, 1));
    assert_eq!(t_spin(json!({"attack": "none"})), (Spin::Full, 0));
    assert_eq!(t_spin(json!({"like": "classic", "spins": "t"})), (Spin::Full, 4));
}

#[test]
fn falling_rest_and_waits_can_be_changed() {
    let due = |rules, board, script| ruled(rules, "I", board, script).next_change().unwrap();
    assert_eq!(due(json!({"fall": 70}), "", ""), 70);
    assert_eq!(corner(&ruled(json!({"fall": 0}), "I", "", "")), (3, 0));
    assert_eq!(due(json!({"fall": 0, "rest": 900}), "", ""), 900);
    assert_eq!(due(json!({"wait": 200, "clear_wait": 50}), "", "drop"), 200);
    assert_eq!(due(json!({"wait": 200, "clear_wait": 50}), "GGG....GGG", "drop"), 250);
    assert_eq!(due(json!({"like": "retro", "fall": 0}), "", ""), 500, "it gets a rest");
}

#[test]
fn numbers_out_of_range_count_as_the_nearest_within_it() {
    let with = |previews, rest| {
        let mut changes = Changes::default();
        (changes.previews, changes.rest) = (Some(previews), Some(rest));
        RuleSet::Modern.rules().with(changes)
    };
    assert_eq!(with(256, 0), with(5, 100));
}

#[test]
fn version_1_has_no_changes() {
    let mut setup = Setup::new(Mode::Practice, 0);
    setup.changes.previews = Some(0);
    assert_eq!(
        Replay::read(&Replay::new(setup.clone()).to_json()).unwrap().play().next().count(),
        5
    );
    assert_eq!(Game::new(&setup).next().count(), 5);
}

#[test]
fn the_goal_is_lines_time_garbage_or_none() {
    let won = Some(Outcome::Won);
    assert_eq!(designed(json!({"lines": 1}), "I", "GGG....GGG", "drop").outcome(), won);
    assert_eq!(designed(json!({"time": 1000}), "", "", "1000").outcome(), won);
    let dig = designed(json!({"dig": 3}), "", "", "");
    assert_eq!((dig.goal(), dig.well().height()), (Goal::Garbage(3), 3));
    assert_eq!(designed(json!({}), "", "", "").goal(), Goal::Survive);
}

#[test]
fn the_level_may_rise_and_pieces_need_not_fall() {
    let level = |custom| {
        designed(custom, "OOOOO", &"GGGG..GGGG ".repeat(10), &"drop ".repeat(5)).tally().level
    };
    assert_eq!([level(json!({})), level(json!({"levels": true}))], [1, 2]);
    assert_eq!(designed(json!({"falling": false}), "", "", "").next_change(), None);
}

#[test]
fn a_timers_garbage_waits_in_the_meter_and_can_be_cancelled() {
    let timed = |board, script| {
        designed(json!({"garbage_every": 1000, "falling": false}), "OO", board, script)
    };
    assert_eq!(timed("", "2999").meter().count(), 2);
    assert_eq!(timed("", "3000 drop").well().height(), 2 + 2, "the third has not waited");
    assert_eq!(timed("L......... LLLL..LLLL LLLL..LLLL", "3000 drop").meter().count(), 2);
    assert_eq!(timed("", "600000").meter().count(), 40);
}

#[test]
fn walls_leave_four_columns_and_are_mended() {
    let walled = |script| designed(json!({"walls": true}), "I", "", script);
    let walls = "GGG....GGG ".repeat(18);
    let start = format!("{walls} GGGG...GGG GGGGG..GGG");
    check(&walled(""), &start);
    check(&walled("drop"), &start);
    assert_eq!(walled("drop").tally().lines, 1);
}

#[test]
fn a_timers_holes_are_between_the_walls() {
    let game =
        designed(json!({"walls": true, "garbage_every": 500, "falling": false}), "", "", "20000");
    assert!(game.meter().count() == 40 && game.meter().all(|row| (3..7).contains(&row.hole)));
}

#[test]
fn a_name_and_a_fade_change_nothing_in_play() {
    let fields = second("custom", json!({"custom": {"name": "  Dusk ", "fade": 300}}));
    let replay = replay(fields, "", "drop 900");
    assert_eq!((replay.setup.design.name.as_str(), replay.setup.design.fade), ("Dusk", Some(300)));
    assert_eq!(replay.play().state(), designed(json!({}), "", "", "drop 900").state());
}
