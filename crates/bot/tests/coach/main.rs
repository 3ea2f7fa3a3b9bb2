//! The coach, on a quick sample. `cargo xtask bench coach` has the full run.

mod drills;
mod games;
mod truth;

use fourfall_bot::{Reason, ReasonKind};
use fourfall_engine::Replay;

use self::games::{bot_game, game_with_a_blunder, review};

#[test]
fn a_placement_that_buries_cells_is_the_top_mistake() {
    for seed in 0..5 {
        let (replay, index) = game_with_a_blunder(seed, 20, 8000);
        assert_eq!(review(&replay, 8000).mistakes()[0].0, index, "seed {seed}");
    }
}

#[test]
fn the_bots_own_games_have_next_to_no_mistakes() {
    let mistakes: usize =
        (0..5).map(|seed| review(&bot_game(seed, 20, 8000), 8000).mistakes().len()).sum();
    assert!(mistakes <= 2, "{mistakes} in 100 pieces");
}

#[test]
fn every_better_placement_and_line_can_be_played_and_every_reason_is_true() {
    let mut kinds: Vec<ReasonKind> =
        (0..24).flat_map(|seed| truth::check_game(seed, 1500)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds.len(), 7, "the sample has only {kinds:?}");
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
