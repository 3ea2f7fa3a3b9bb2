//! The coach, on a quick sample. `cargo xtask bench coach` has the full run.

mod cases;
mod drills;
mod games;
mod truth;

use fourfall_bot::{Aim, Bot, Decision, Reason, ReasonKind, play};
use fourfall_engine::{Button, Input, Mode, Replay, Setup};

use self::games::{bot_game, game_with_a_blunder, review};

#[test]
fn a_placement_that_buries_cells_is_the_top_mistake() {
    let is_missed = |&seed: &u32| {
        let (replay, index) = game_with_a_blunder(seed, 20, 8000);
        review(&replay, 8000).mistakes().first().is_none_or(|top| top.0 != index)
    };
    // Now and then the bot makes a T-spin of it, which cannot be told from a plan.
    let missed: Vec<u32> = (0..10).filter(is_missed).collect();
    assert!(missed.len() <= 1, "seeds {missed:?}");
}

#[test]
fn the_bots_own_games_have_next_to_no_mistakes() {
    let mistakes: usize =
        (0..5).map(|seed| review(&bot_game(seed, 20, 8000), 8000).mistakes().len()).sum();
    assert!(mistakes <= 2, "{mistakes} in 100 pieces");
}

#[test]
fn every_better_placement_and_line_can_be_played_and_every_reason_is_true() {
    // The last few are games of Dig, since covering garbage is the rarest mistake.
    let mut kinds: Vec<ReasonKind> =
        (0..24).chain([33, 45, 57, 69]).flat_map(|seed| truth::check_game(seed, 1500)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    assert!(kinds.len() >= 11, "the sample has only {kinds:?}");
}

#[test]
fn the_reason_names_what_happened() {
    let first_reason = |queue, board, inputs| {
        let text = format!(
            r#"{{"fourfall":1,"mode":"marathon","queue":"{queue}","board":{board},"inputs":{inputs}}}"#
        );
        review(&Replay::read(&text).unwrap(), 8000).mistakes()[0].1.reason
    };
    let (slot, well) = (
        r#"["GGGG......","GGG...GGGG","GGGG.GGGGG"]"#,
        r#"["GGGGGGGGG.","GGGGGGGGG.","GGGGGGGGG."]"#,
    );
    assert_eq!(first_reason("TSSZZOO", slot, r#"[[0,"drop"]]"#), Reason::MissedSpin(2));
    assert_eq!(
        first_reason("OJLSZTO", well, r#"[[0,"wall-right"],[0,"drop"]]"#),
        Reason::CoveredWell
    );
}

#[test]
fn between_walls_the_bot_keeps_a_combo_and_the_coach_minds_a_broken_one() {
    let mut setup = Setup::new(Mode::Custom, 3);
    setup.design.walls = true;
    let mut replay = play(setup.clone(), &Bot::strongest(Aim::of(&setup), 8000), 10, &mut |_| {});
    assert!(replay.play().streak().combo >= 8, "{:?}", replay.play().streak());
    assert!(review(&replay, 8000).mistakes().is_empty());

    replay
        .inputs
        .extend([Button::Cw, Button::Drop, Button::Drop].map(|it| (replay.end, Input::Tap(it))));
    let review = review(&replay, 8000);
    assert!(review.mistakes().iter().any(|(_, mistake)| mistake.reason == Reason::BrokeCombo));
}

#[test]
fn it_does_not_advise_a_quad_that_the_piece_falls_too_fast_for() {
    let reasons = |level| {
        let board = [r#"".GGGGGGGGG""#; 9].join(",");
        let text = format!(
            r#"{{"fourfall": 2, "mode": "retro", "level": {level}, "queue": "IO", "board": [{board}], "end": 20000}}"#
        );
        let verdict = Decision::all(&Replay::read(&text).unwrap())[0].judge(8000);
        verdict.mistake.map(|mistake| mistake.reason)
    };
    assert_eq!(reasons(9), Some(Reason::MissedQuad));
    assert_ne!(reasons(19), Some(Reason::MissedQuad));
}
