//! The coach, on a quick sample. `cargo xtask bench coach` has the full run.

mod games;

use fourfall_bot::{Board, Reason, Turn};
use fourfall_engine::{Game, Replay, Setup};

use self::games::{bot_game, game_with_a_blunder, holes, place, review};

#[test]
fn a_placement_that_buries_cells_is_the_top_mistake_and_the_advice_is_playable_and_true() {
    for seed in 0..5 {
        let (replay, index) = game_with_a_blunder(seed, 20, 8000);
        let review = review(&replay, 8000);
        let (top, mistake) = review.mistakes()[0];
        assert_eq!(top, index, "seed {seed}");

        let turn = &Turn::all(&replay)[index];
        let [played, better] = [turn.played, mistake.better].map(|choice| {
            let mut setup = Setup::new(replay.setup.mode, 0);
            setup.board = turn.well();
            let kind = |kind: u8| fourfall_engine::Kind::ALL[usize::from(kind)];
            (setup.queue, setup.hold) = (
                turn.position.queue.iter().copied().map(kind).collect(),
                turn.position.hold.map(kind),
            );
            setup.mode = if setup.mode == fourfall_engine::Mode::Dig {
                fourfall_engine::Mode::Zen
            } else {
                setup.mode
            };
            let (mut game, mut wanted) = (Game::new(&setup), setup.board.clone());
            game.advance(0);
            place(&mut game, &mut Replay::new(setup), choice);
            choice
                .cells
                .iter()
                .for_each(|&cell| wanted.set(cell, Some(fourfall_engine::Block::Garbage)));
            wanted.clear_full_rows();
            assert_eq!(Board::of(game.well()), Board::of(&wanted));
            Board::of(&wanted)
        });
        if let Reason::LeftHoles(more) = mistake.reason {
            assert_eq!(holes(&played), holes(&better) + more);
        }
    }
}

#[test]
fn the_bots_own_games_have_next_to_no_mistakes() {
    let mistakes: usize =
        (0..5).map(|seed| review(&bot_game(seed, 20, 8000), 8000).mistakes().len()).sum();
    assert!(mistakes <= 2, "{mistakes} in 100 pieces");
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
