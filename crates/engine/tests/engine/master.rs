//! Master, rule by rule.

use fourfall_engine::{
    Button, Event, Facing, Game, Grade, Input, Kind, Mode, Ms, Outcome, Playback, Setup, Turn,
};
use serde_json::json;

use crate::{corner, play, replay, second, states};

/// The first whole ms by which so many frames have passed.
fn frames(count: u32) -> Ms {
    (count * 16_667).div_ceil(1000) as Ms
}

fn master(level: u32, queue: &str, board: &str, script: &str) -> Game {
    play(second("master", json!({"level": level, "queue": queue})), board, script)
}

/// Waits for the next O, and for `delay` ms more, and locks it with its left edge in `column`.
fn place(game: &mut Game, column: i8, delay: Ms) {
    let at = if game.piece().is_some() { game.time() } else { game.next_change().unwrap() };
    game.advance(at + delay);
    let way = if column < 4 { Button::Left } else { Button::Right };
    for _ in 0..column.abs_diff(4) {
        game.input(game.time(), Input::Tap(way));
    }
    while game.piece().is_some() {
        game.input(game.time(), Input::Tap(Button::Soft));
    }
}

/// Plays Os, five to each two lines, and looks at the game after each. `delay` is for the early ones.
fn with_os(hundreds: u8, delay: Ms, mut look: impl FnMut(&Game)) -> Game {
    let mut setup = Setup::new(Mode::Master, 0);
    (setup.level, setup.queue) = (hundreds, vec![Kind::O; 1000]);
    let mut game = Game::new(&setup);
    for column in [0, 8, 2, 6, 4].into_iter().cycle() {
        let delay = if game.tally().level < 290 { delay } else { 0 };
        place(&mut game, column, delay);
        look(&game);
        if game.outcome().is_some() {
            break;
        }
    }
    game
}

#[test]
fn pieces_appear_and_turn_as_drawn() {
    let drawn = |kind, count| states("master", kind, (3, 20), 3, count);
    assert_eq!(drawn("T", 4), ["... .X. ... .X.", "XXX XX. .X. .XX", ".X. .X. XXX .X."]);
    assert_eq!(drawn("J", 4), ["... .X. ... .XX", "XXX .X. X.. .X.", "..X XX. XXX .X."]);
    assert_eq!(drawn("L", 4), ["... XX. ... .X.", "XXX .X. ..X .X.", "X.. .X. XXX .XX"]);
    assert_eq!(drawn("S", 2), ["... X..", ".XX XX.", "XX. .X."]);
    assert_eq!(drawn("Z", 2), ["... ..X", "XX. .XX", ".XX .X."]);
    assert_eq!(drawn("O", 1), ["...", ".XX", ".XX"]);
    assert_eq!(
        states("master", "I", (3, 20), 4, 2),
        [".... ..X.", "XXXX ..X.", ".... ..X.", ".... ..X."]
    );
}

#[test]
fn it_has_one_preview_no_hold_leaps_or_half_turn_and_a_ghost_only_below_level_100() {
    let game = master(0, "TI", "", "hold drop flip wall-left wall-right floor");
    assert_eq!((game.state(), game.next().count()), (master(0, "TI", "", "").state(), 1));
    assert!(game.ghost().is_some() && master(100, "T", "", "").ghost().is_none());
}

/// Turns a new piece clockwise in a box with this in it, and says how far it was kicked.
fn kick(kind: &str, turns_before: usize, in_its_box: [&str; 3]) -> Option<i8> {
    let rules = Setup::new(Mode::Master, 0).rule_set().rules();
    let piece = master(0, kind, "", &"cw ".repeat(turns_before)).piece().unwrap();
    let board = in_its_box.map(|row| format!("...{row}.... ")).concat() + &".......... ".repeat(18);
    let well = replay(second("master", json!({})), &board, "").setup.board;
    assert!(well.fits(piece));
    let unkicked = rules.turned(piece, Turn::Clockwise);
    rules.turn(piece, Turn::Clockwise, &well).map(|(piece, _)| piece.left() - unkicked.left())
}

#[test]
fn a_turn_is_kicked_right_and_then_left_except_for_the_i() {
    assert_eq!(kick("S", 0, ["G..", "...", "..."]), Some(1));
    assert_eq!(kick("S", 0, ["GG.", "...", "..."]), Some(-1));
    assert_eq!(corner(&master(0, "T", "", "ccw left left left left ccw")), (0, 18), "off a wall");
    assert_eq!(corner(&master(0, "I", "", "cw left left left left left cw")), (0, 17));
}

#[test]
fn a_wide_j_l_or_t_is_not_kicked_off_something_that_is_first_met_in_the_middle_column() {
    assert_eq!(kick("T", 0, [".G.", "...", "..."]), None);
    assert_eq!(kick("L", 0, [".G.", "...", "..."]), None);
    assert_eq!(kick("J", 0, ["...", "...", ".G."]), None);
    assert_eq!(kick("J", 2, ["...", ".G.", "..."]), None);
    // Here the first is to the left or right, and the middle is blocked only further down.
    assert_eq!(kick("L", 0, ["G..", "...", ".G."]), Some(1));
    assert_eq!(kick("J", 2, ["..G", ".G.", "..."]), Some(-1));
    assert_eq!(kick("Z", 0, ["..G", "...", "..."]), Some(1), "any other piece is kicked");
}

#[test]
fn a_turn_key_that_is_down_turns_a_piece_as_it_appears_if_it_fits_with_no_kick() {
    let facing = |board: &str, script| master(0, "T", board, script).piece().unwrap().facing();
    assert_eq!(facing("", "-50 +cw 0"), Facing::East);
    assert_eq!(facing("", "-50 +ccw 0"), Facing::West);
    assert_eq!(facing("", "-50 cw 0"), Facing::North);
    let below = ".......... ".repeat(19);
    assert_eq!(facing(&format!("....G..... .......... {below}"), "-50 +cw 0"), Facing::North);
    let in_the_way = format!(".....G.... {below}");
    assert_eq!(facing(&in_the_way, "-50 +cw 0"), Facing::East, "which can save the game");
    assert_eq!(master(0, "T", &in_the_way, "").outcome(), Some(Outcome::Lost));
}

#[test]
fn a_held_key_shifts_after_15_frames_and_then_every_frame_and_charges_in_the_wait() {
    let shifts = |script| -> Vec<Ms> {
        let replay = replay(second("master", json!({"queue": "O"})), "", script);
        let events = Playback::new(&replay).play_to(Ms::MAX).into_iter();
        events.filter(|(_, event)| *event == Event::Shifted).map(|(at, _)| at).collect()
    };
    assert_eq!(shifts("+left 900"), [0, frames(15), frames(16), frames(17)]);
    assert_eq!(corner(&master(0, "O", "", &format!("-1000 +left {}", frames(4)))), (0, 18));
}

#[test]
fn a_piece_locks_after_30_frames_of_rest_which_only_falling_restarts() {
    let due = |board, script| master(500, "O", board, script).next_change();
    assert_eq!(due("", "400 left cw"), Some(frames(30)));
    assert_eq!(due(".....G....", "400 left"), Some(400 + frames(30)));
    let into_a_gap = master(500, "I", "GGGGG.GGGG GGGGG.GGGG", "400 cw");
    assert_eq!((corner(&into_a_gap), into_a_gap.next_change()), ((5, 0), Some(frames(30))));
}

#[test]
fn soft_drop_is_a_row_a_frame_and_locks_at_once_on_the_ground() {
    let replay = replay(second("master", json!({"queue": "O"})), "", "+soft 400");
    assert_eq!(corner(&replay.play_to(frames(5))), (4, 12));
    assert_eq!([frames(17) - 1, frames(17)].map(|at| replay.play_to(at).tally().pieces), [0, 1]);
    assert_eq!(master(500, "O", "", "soft").tally().pieces, 1);
}

#[test]
fn the_wait_is_30_frames_or_71_after_a_clear() {
    assert_eq!(master(500, "I", "", "soft").next_change(), Some(frames(30)));
    assert_eq!(master(500, "I", "GGG....GGG", "soft").next_change(), Some(frames(71)));
}

#[test]
fn pieces_and_lines_raise_the_level_but_only_a_clear_passes_a_99_or_reaches_999() {
    let (mut level, mut lines, mut stops) = (0, 0, 0);
    let game = with_os(0, 0, |game| {
        let tally = game.tally();
        let is_stopped = level % 100 == 99 || level == 998;
        stops += u32::from(is_stopped);
        level += u32::from(tally.pieces > 1 && !is_stopped) + tally.lines - lines;
        lines = tally.lines;
        assert_eq!(tally.level, level.min(999));
    });
    assert!(stops > 5);
    assert_eq!((game.outcome(), game.tally().level), (Some(Outcome::Won), 999));
    assert_eq!(master(900, "", "", "").tally().level, 900);
}

#[test]
fn points_are_by_level_rows_dropped_lines_combo_and_an_empty_well() {
    let score =
        |level, queue, board, script: &str| master(level, queue, board, script).tally().score;
    assert_eq!(score(500, "I", "GGG....GGG G.GGGGGGGG", "soft"), 126);
    assert_eq!(score(500, "I", "GGG....GGG", "soft"), 126 * 4);
    assert_eq!(score(0, "I", "GGG....GGG G.GGGGGGGG", "+soft 900"), 1 + 18);

    // A double has a combo of 3, a second one 5, and one after a piece that clears nothing 3.
    let board = format!("{} G.GGGGGGGG", "GGGG..GGGG ".repeat(4));
    let first = 126 * 2 * 3;
    assert_eq!(score(500, "OO", &board, "soft"), first);
    assert_eq!(score(500, "OO", &board, "soft 1200 soft"), first + 127 * 2 * 5);
    let broken = score(500, "OIO", &board, "soft 1200 right right right soft 1750 soft");
    assert_eq!(broken, first + 127 * 2 * 3);
}

#[test]
fn each_level_falls_at_its_own_speed() {
    let table = "0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128
        170:144 200:4 220:32 230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768
        360:1024 400:1280 420:1024 450:768 500:5120";
    let numbers = |entry: &str| entry.split(':').map(|number| number.parse().unwrap()).collect();
    let table: Vec<Vec<u32>> = table.split_whitespace().map(numbers).collect();
    let mut seen = vec![false; table.len()];
    with_os(0, 0, |game| {
        let (mut game, Some(appears)) = (game.clone(), game.next_change()) else { return };
        game.advance(appears);
        let row = table.iter().rposition(|entry| entry[0] <= game.tally().level).unwrap();
        seen[row] = true;
        if table[row][1] == 5120 {
            return assert!(game.falls_instantly() && corner(&game).1 <= 2);
        }
        // It takes 10 rows from a soft drop, which starts the timer at a whole ms.
        game.input(appears, Input::Tap(Button::Soft));
        let due = appears + (10 * (16_667 * 256 / table[row][1])).div_ceil(1000) as Ms;
        let rows = [due - 1, due].map(|at| {
            17 - {
                game.advance(at);
                corner(&game).1
            }
        });
        assert_eq!(rows, [9, 10], "level {}", game.tally().level);
    });
    assert!(!seen.contains(&false));
}

#[test]
fn with_instant_falling_a_piece_is_on_the_stack_as_it_appears_and_after_every_move() {
    let board = "GG..GGGGGG
                 GG..GGGGGG";
    assert_eq!(corner(&master(500, "O", board, "")), (4, 2));
    assert_eq!(corner(&master(500, "O", board, "left left left left")), (2, 0));
    assert_eq!(corner(&master(500, "O", board, "-1000 +left 100")), (2, 0), "even when charged");
}

#[test]
fn grades_go_by_points() {
    let table = "9:0 8:400 7:800 6:1400 5:2000 4:3500 3:5500 2:8000 1:12000 S1:16000 S2:22000
        S3:30000 S4:40000 S5:52000 S6:66000 S7:82000 S8:100000 S9:120000";
    let table = table.split_whitespace().map(|entry| entry.split_once(':').unwrap());
    let table: Vec<(Grade, u64)> = table
        .map(|(word, points)| (Grade::from_word(word).unwrap(), points.parse().unwrap()))
        .collect();
    for pair in table.windows(2) {
        assert!(pair[0].0 < pair[1].0);
        assert_eq!(pair[0].0.next_at(), Some(pair[1].1));
    }
    with_os(0, 400, |game| {
        let earned = table.iter().rfind(|&&(_, points)| points <= game.tally().score).unwrap().0;
        assert!(game.grade() == Some(earned) || game.outcome().is_some());
    });
    assert_eq!(play(second("retro", json!({})), "", "").grade(), None);
}

#[test]
fn gm_needs_every_checkpoint_in_time() {
    let grade = |hundreds, delay| with_os(hundreds, delay, |_| {}).grade().unwrap().word();
    assert_eq!(grade(0, 0), "GM");
    assert_eq!(grade(0, 650), "S9", "too late at level 300");
    assert_eq!(grade(3, 0), "S9", "never reached level 300");
}
