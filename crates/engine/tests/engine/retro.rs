//! Retro, rule by rule.

use fourfall_engine::{Button, Event, Game, Input, Kind, Mode, Ms, Playback, Setup};
use serde_json::json;

use crate::{check, corner, play, replay, second, states};

/// The first whole ms by which so many frames have passed.
fn frames(count: u32) -> Ms {
    (count * 16_639).div_ceil(1000) as Ms
}

fn retro(level: u8, queue: &str, board: &str, script: &str) -> Game {
    play(second("retro", json!({"level": level, "queue": queue})), board, script)
}

/// When each of the events that `is_wanted` happened.
fn times(queue: &str, board: &str, script: &str, is_wanted: fn(&Event) -> bool) -> Vec<Ms> {
    let events = Playback::new(&replay(second("retro", json!({"queue": queue})), board, script))
        .play_to(Ms::MAX);
    events.into_iter().filter(|(_, event)| is_wanted(event)).map(|(at, _)| at).collect()
}

fn shifts(board: &str, script: &str) -> Vec<Ms> {
    times("OO", board, script, |event| *event == Event::Shifted)
}

/// Clears so many lines, two at a time.
fn after_lines(level: u8, lines: usize) -> Game {
    let mut setup = Setup::new(Mode::Retro, 0);
    (setup.level, setup.queue) = (level, vec![Kind::O; 3 * lines]);
    let mut game = Game::new(&setup);
    for (way, count) in [
        (Button::Left, 4),
        (Button::Left, 2),
        (Button::Left, 0),
        (Button::Right, 2),
        (Button::Right, 4),
    ]
    .repeat(lines / 2)
    {
        let at = game.next_change().unwrap();
        for button in [vec![way; count], vec![Button::Soft; 19]].concat() {
            game.input(at, Input::Tap(button));
        }
    }
    assert_eq!(game.tally().lines as usize, lines);
    game
}

#[test]
fn pieces_appear_and_turn_as_drawn() {
    let drawn = |kind, count| states("retro", kind, (4, 20), 3, count);
    assert_eq!(drawn("T", 4), ["... .X. .X. .X.", "XXX XX. XXX .XX", ".X. .X. ... .X."]);
    assert_eq!(drawn("J", 4), ["... .X. X.. .XX", "XXX .X. XXX .X.", "..X XX. ... .X."]);
    assert_eq!(drawn("L", 4), ["... XX. ..X .X.", "XXX .X. XXX .X.", "X.. .X. ... .XX"]);
    assert_eq!(drawn("S", 2), ["... .X.", ".XX .XX", "XX. ..X"]);
    assert_eq!(drawn("Z", 2), ["... ..X", "XX. .XX", ".XX .X."]);
    assert_eq!(drawn("O", 1), ["...", "XX.", "XX."]);
    assert_eq!(
        states("retro", "I", (3, 21), 4, 2),
        [".... ..X.", ".... ..X.", "XXXX ..X.", ".... ..X."]
    );
}

#[test]
fn it_has_one_preview_and_no_hold_ghost_leaps_half_turn_or_kicks() {
    let game = retro(0, "TI", "", "hold drop flip wall-left wall-right floor");
    assert_eq!(game.state(), retro(0, "TI", "", "").state());
    assert_eq!((game.ghost(), game.next().count()), (None, 1));
    assert_eq!(corner(&retro(0, "I", "", "cw left left left left left cw")), (0, 18));
}

#[test]
fn the_players_handling_does_not_apply() {
    let handling = json!({"das": 0, "arr": 0, "soft_arr": 0, "buffer": true});
    let script = "-10 cw 0 +left 200 +soft 300";
    let own = play(second("retro", json!({"queue": "T", "handling": handling})), "", script);
    assert_eq!(own.state(), retro(0, "T", "", script).state());
}

#[test]
fn each_level_falls_at_its_own_speed() {
    let by_level = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2];
    for (level, wanted) in (0..).zip(by_level) {
        assert_eq!(retro(level, "T", "", "soft").next_change(), Some(frames(wanted)), "{level}");
    }
    for (lines, level, wanted) in [(228, 28, 2), (230, 29, 1), (300, 36, 1)] {
        let mut game = after_lines(19, lines);
        let at = game.next_change().unwrap();
        game.input(at, Input::Tap(Button::Soft));
        assert_eq!((game.tally().level, game.next_change()), (level, Some(at + frames(wanted))));
    }
}

#[test]
fn the_first_piece_hangs_for_96_frames_or_until_soft_drop() {
    assert_eq!(retro(19, "T", "", "left cw").next_change(), Some(frames(96)));
    assert_eq!(retro(19, "T", "", "100 soft").next_change(), Some(100 + frames(2)));
    let second_piece = retro(19, "OO", "", &format!("{} {}", "soft ".repeat(19), frames(10)));
    assert_eq!(second_piece.next_change(), Some(frames(12)));
}

#[test]
fn a_held_key_shifts_at_once_after_16_frames_and_then_every_6() {
    assert_eq!(shifts("", "+left 1000"), [0, frames(16), frames(22), frames(28)]);
    assert_eq!(shifts("", "+left 200 -left +left 500"), [0, 200, 200 + frames(16)]);
}

#[test]
fn a_blocked_shift_leaves_the_key_fully_charged() {
    // The O hangs beside a block, which ends two rows down.
    let board = format!("{}{}", "...G...... ".repeat(2), ".......... ".repeat(18));
    assert_eq!(shifts(&board, "+left 10 soft soft 150"), [10, 10 + frames(6)]);
}

#[test]
fn between_pieces_the_charge_stands_still_and_a_press_does_not_reset_it() {
    let lock = "soft ".repeat(19);
    // A key that has been held for 200 ms of its 16 frames when the piece locks.
    let held_on = shifts("", &format!("+left 200 {lock} 500"));
    assert_eq!(held_on, [0, frames(16 + 10)]);
    assert_eq!(shifts("", &format!("+left 200 {lock} 250 -left 300 +right 500")), held_on);

    let from_a_wall = format!("left left left left +left {lock} -left 100 +right 200");
    assert_eq!(shifts("", &from_a_wall)[4..], [frames(10)]);
    assert_eq!(shifts("", "-2000 +left 300"), [frames(16)], "the countdown charges nothing");
}

#[test]
fn soft_drop_is_a_row_every_2_frames_for_one_piece_and_until_a_sideways_key() {
    let steps = |script| times("OO", "", script, |event| *event == Event::SoftDropped);
    assert_eq!(steps("+soft 70"), [0, frames(2), frames(4)]);
    assert_eq!(steps("+soft 40 left 300"), [0, frames(2)]);
    assert_eq!(steps("+soft 3000").len(), 18);
    assert!(steps("-10 +soft 300").is_empty());
}

#[test]
fn a_piece_locks_when_a_fall_or_a_soft_drop_step_is_blocked() {
    let locks =
        |script: &str| times("OO", "", script, |event| matches!(event, Event::Locked { .. }));
    let landed = "soft ".repeat(18);
    assert_eq!(locks(&format!("{landed} 700 left cw 900")), [frames(48)]);
    assert_eq!(locks(&format!("{landed} 100 soft")), [100]);
    assert_eq!(locks("+soft 900"), [frames(36)]);
    check(&retro(0, "OO", "", &format!("{landed} 700 left 900")), "...OO..... ...OO.....");
}

#[test]
fn the_wait_grows_with_the_height_of_the_lock_and_a_clear_adds_18_frames() {
    // An I lies in the row of its middle.
    let wait = |row: usize, top: &str| {
        let board = format!("{top} {}", "...G...... ".repeat(row));
        retro(0, "I", &board, &"soft ".repeat(20 - row)).next_change().unwrap()
    };
    let by_row = [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18];
    for (row, wanted) in by_row.into_iter().enumerate() {
        assert_eq!(wait(row, ""), frames(wanted), "row {row}");
        assert_eq!(wait(row, "GGG....GGG"), frames(wanted + 18), "a clear in row {row}");
    }
}

#[test]
fn clears_score_by_the_level_after_them() {
    let score = |level, rows: usize| {
        let script = format!("cw {}", "soft ".repeat(19));
        retro(level, "I", &"GGGGG.GGGG ".repeat(rows), &script).tally().score
    };
    assert_eq!([1, 2, 3, 4].map(|rows| score(0, rows)), [40, 100, 300, 1200]);
    assert_eq!(score(19, 4), 24_000);
    assert_eq!(after_lines(0, 10).tally().score, 4 * 100 + 200);
}

#[test]
fn only_the_soft_drop_that_locks_a_piece_is_paid() {
    let score = |script| retro(0, "OO", "", script).tally().score;
    assert_eq!(score("+soft 900"), 18);
    assert_eq!(score("+soft 70 -soft 100 +soft 900"), 15);
    assert_eq!(score("+soft 570 left 2000"), 0);
    assert_eq!(score("+soft 570 -soft 2000"), 0);
}

#[test]
fn the_first_rise_depends_on_the_first_level_and_the_rest_take_ten_lines() {
    assert_eq!(play(second("retro", json!({})), "", "").tally().level, 0);
    for (first, lines) in
        [(0, 10), (5, 60), (9, 100), (12, 100), (15, 100), (16, 110), (18, 130), (19, 140)]
    {
        let rises = [lines - 2, lines, lines + 8, lines + 10]
            .map(|lines| after_lines(first, lines).tally().level - u32::from(first));
        assert_eq!(rises, [0, 1, 1, 2], "from level {first}");
    }
}
