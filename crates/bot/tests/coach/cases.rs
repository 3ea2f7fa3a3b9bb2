//! Games played as people play, which a search alone misjudges.

use fourfall_bot::{Choice, Decision, Good, Reason, Review, Verdict};
use fourfall_engine::{Button, Game, Input, Kind, Mode, Replay, Setup, Spin};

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

/// Each stage has the order of its pieces, and a picture of them in the well as it finds it. A T
/// that ends a stage is spun.
fn built(mode: Mode, stages: &[(&str, &str)]) -> Replay {
    let kind = |letter| Kind::ALL.into_iter().find(|kind| kind.letter() == letter).unwrap();
    let mut setup = Setup::new(mode, 1);
    setup.queue = stages.iter().flat_map(|(order, _)| order.chars()).map(kind).collect();
    let (mut game, mut replay) = (Game::new(&setup), Replay::new(setup));
    game.advance(0);
    for (order, picture) in stages {
        for letter in order.chars() {
            let rows = (0..).zip(picture.split_ascii_whitespace().rev());
            let all =
                rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (x, y, it)));
            let mut cells: Vec<_> =
                all.filter(|it| it.2 == letter).map(|(x, y, _)| (x, y)).collect();
            cells.sort_unstable();
            let spin = if letter == 'T' && order.ends_with('T') { Spin::Full } else { Spin::None };
            let (kind, cells) = (kind(letter), cells.try_into().unwrap());
            games::place(&mut game, &mut replay, Choice { hold: false, cells, kind, spin });
            games::wait_for_piece(&mut game);
        }
    }
    replay
}

#[test]
fn set_ups_that_it_has_never_heard_of_have_no_mistake_even_before_their_last_spin() {
    let two_doubles = [
        ("ILOSZJT", "...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO"),
        ("LJOISZT", ".........I .........I ...ZZ..OOI STTTZZJOOI SST...JJJL .S.....LLL"),
    ];
    let triple_and_double = [
        ("ZOTILJS", ".........J .SS......J SSL....TJJ LLL.ZZTTOO IIII.ZZTOO"),
        (
            "OJLISZT",
            ".......S.. .......SS. IIII..JJS. LLL...JOO. L..TZZJOO. ...TTZZ... ...T...... ..........",
        ),
        ("OT", "OO........ OO........ .......... ...TTT.... ....T....."),
    ];
    for (stages, lines) in [(&two_doubles[..], 4), (&triple_and_double, 5)] {
        for mode in [Mode::Ultra, Mode::Versus] {
            let mut replay = built(mode, stages);
            assert_eq!(replay.play().tally().lines, lines);
            assert_eq!(games::review(&replay, 8000).mistakes().len(), 0, "{mode:?}, {stages:?}");
            replay.inputs.pop();
            assert_eq!(games::review(&replay, 8000).mistakes().len(), 0, "{mode:?}, {stages:?}");
        }
    }
}

#[test]
fn near_the_end_of_a_sprint_the_better_piece_ends_the_run() {
    let replay = Replay::read(include_str!("cases/sprint-ending.json")).unwrap();
    let verdict = Decision::all(&replay)[107].judge(Decision::NODES);
    assert_eq!(verdict.mistake.unwrap().reason, Reason::MissedFinish);
}

#[test]
fn an_i_in_the_shaft_that_needs_it_is_a_style_and_no_mistake() {
    let board = ["GG........", "GG..G...G.", "GG.GGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."];
    let inputs = r#"[[0, "ccw"], [0, "left"], [0, "left"], [0, "drop"]]"#;
    let fields = format!(r#""queue": "ILSJTO", "board": {board:?}, "inputs": {inputs}"#);
    let review = review(&format!(r#"{{"fourfall": 1, "mode": "sprint", {fields}}}"#));
    assert!(review.verdicts[0].better.is_none(), "{review:?}");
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
    let review = games::review(&games::level_game(0, Mode::Marathon, 1, 120), 8000);
    let (mistakes, accuracy) = (review.mistakes().len(), review.accuracy());
    assert!(mistakes >= 8 && accuracy < 45, "{mistakes} mistakes, {accuracy}%");
}

#[test]
fn stacking_cleanly_for_a_larger_clear_is_no_mistake() {
    let mut board = vec!["GG.GGGGGGG"; 14];
    board[..3].copy_from_slice(&["G.....GG..", "GGG..GGGG.", "GGG.GGGGG."]);
    board[3..6].fill("GGGGGGGGG.");
    let inputs = r#"[[0, "cw"], [0, "left"], [0, "drop"]]"#;
    let verdict = first_verdict("TIZZSJ", &board, inputs);
    assert!(verdict.mistake.is_none(), "{verdict:?}");
}

#[test]
fn a_clear_that_covers_a_hole_is_no_mistake_if_the_next_piece_opens_it() {
    let mut board = vec!["GGGGGGG.GG"; 17];
    board[..3].copy_from_slice(&["G....GG...", "GGG.GGG...", "GGGGGGG..."]);
    let inputs = r#"[[0, "cw"], [0, "right"], [0, "right"], [0, "right"], [0, "drop"]]"#;
    let verdict = first_verdict("JSLZTJ", &board, inputs);
    assert!(verdict.rows == 2 && verdict.mistake.is_none(), "{verdict:?}");
}

#[test]
fn a_piece_that_blocks_the_next_one_is_told_to_keep_the_middle_low() {
    let mut board = vec!["GG.GGGGGGG"; 19];
    board[0] = "...GGGGGG.";
    let mistake = first_verdict("OLJTSZ", &board, r#"[[0, "drop"]]"#).mistake.unwrap();
    assert_eq!((mistake.reason, mistake.is_fatal), (Reason::BlockedEntry, true));
}

#[test]
fn a_burial_is_still_costly_as_a_second_try() {
    let mut tries = 0;
    for seed in 100..200 {
        let (replay, index) = games::game_with_a_blunder(seed, 30, 500);
        let mut decision = Decision::all(&replay).remove(index);
        if decision.judge(2000).mistake.is_some() {
            decision.set_stakes(decision.stakes());
            assert!(decision.judge(2000).cost >= Verdict::COSTLY, "seed {seed}");
            tries += 1;
        }
    }
    assert!(tries >= 80, "{tries}");
}

#[test]
fn a_piece_that_another_program_calls_a_spin_is_judged_all_the_same() {
    let fields = r#""mode": "versus", "queue": "SIOLJT", "inputs": [[0, "drop"]]"#;
    let replay = Replay::read(&format!(r#"{{"fourfall": 1, {fields}}}"#)).unwrap();
    let mut decision = Decision::all(&replay).remove(0);
    let cost = decision.judge(2000).cost;
    decision.played.spin = Spin::Full;
    assert!(cost > 0 && decision.judge(2000).cost == cost);
}

#[test]
fn a_tuck_an_escape_and_a_long_combo_are_praised() {
    let goods = |queue: &str, board: &[&str], inputs: String| {
        let fields = format!(r#""queue": "{queue}", "board": {board:?}, "inputs": [{inputs}]"#);
        let review = review(&format!(r#"{{"fourfall": 1, "mode": "sprint", {fields}}}"#));
        review.good_moves().into_iter().map(|(_, good)| good).collect::<Vec<_>>()
    };
    let tuck = r#"[0, "+soft"], [900, "left"], [900, "left"], [900, "drop"]"#;
    let overhang = ["GGGG......", "GG....GGG.", "GG....GGG."];
    assert_eq!(goods("OIIIII", &overhang, tuck.into()), [Good::Tuck]);

    let mut shaft = vec!["GGGG..GGGG"; 16];
    shaft.push("GGGGGGGGG.");
    let drops = |count| vec![r#"[0, "drop"]"#; count].join(",");
    assert_eq!(goods(&"O".repeat(12), &shaft[6..], drops(5)), [Good::Combo(5)]);
    let board = vec!["GGG....GGG"; 16];
    assert!(goods(&"I".repeat(20), &board, drops(12)).contains(&Good::Escape));
}
