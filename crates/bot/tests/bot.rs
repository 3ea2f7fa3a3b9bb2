//! The finder against its slow twin, and quick games on small budgets.

use std::collections::BTreeSet;

use fourfall_bot::{Aim, Bitboard, Bot, Contest, LEVELS, Places, Position, perft, play, search};
use fourfall_engine::{
    Block, Game, Kind, Mode, Outcome, Replay, Route, RuleSet, Setup, Spin, Well,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

#[test]
fn perft_gives_the_published_counts() {
    let counts: [(&str, &[u64]); 3] = [
        ("IOLJSZT", &[17, 153, 5266, 188_374, 3_497_187, 67_002_200]),
        ("TIOLJSZ", &[34, 600, 5578, 201_082, 7_451_934]),
        ("TTTTT", &[34, 0, 0, 1_559_914, 58_926_428]),
    ];
    for (letters, counts) in counts {
        let queue: Vec<Kind> = letters.chars().filter_map(Kind::from_letter).collect();
        // A 0 stands for a count that is not published.
        for (depth, &count) in (1..).zip(counts).filter(|&(_, &count)| count > 0) {
            assert_eq!(
                perft(&Bitboard::default(), &queue[..depth], &mut |_, _| {}),
                count,
                "{letters} to {depth}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_finder_agrees_with_a_flood_over_the_engines_own_moves(
        // Modern comes twice as often, since it has two copies of the flood.
        rules in select([RuleSet::ALL, &[RuleSet::Modern]].concat()),
        kind in select(&[Kind::I, Kind::O, Kind::T, Kind::T, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L][..]),
        rows in vec((0..1023u16, 0..1023u16), 0..23),
    ) {
        let mut well = Well::EMPTY;
        for (y, (one, other)) in (0..).zip(rows) {
            let row = if y % 3 == 0 { one } else { one & other };
            (0..10).for_each(|x| well.set((x, y), (row >> x & 1 == 1).then_some(Block::Garbage)));
        }
        let routes = rules.rules().enter(kind, &well).map(|piece| Route::all(rules.rules(), &well, piece));
        let slow: BTreeSet<_> = routes.into_iter().flatten().map(|route| (route.piece.cells(), route.spin)).collect();
        let mut fast = BTreeSet::new();
        Places::find(rules, kind, &Bitboard::of(&well), true).for_each(|place| assert!(fast.insert((place.cells(), place.spin))));
        prop_assert_eq!(fast, slow, "\n{}", well.spelt().join("\n"));
    }
}

#[test]
fn it_takes_a_t_spin_double_from_hold() {
    let text = r#"{"fourfall": 1, "mode": "versus", "queue": "SZSZOO", "hold": "T",
        "board": ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"]}"#;
    let mut position = Position::of(&Replay::read(text).unwrap().play());
    position.queue.truncate(1);
    let (best, holds) =
        search(&position, &Aim::Attack.weights(), 500, &|| false).unwrap().placements[0];
    assert_eq!(
        (best.cells(), best.spin, holds),
        ([(3, 1), (4, 0), (4, 1), (5, 1)], Spin::Full, true)
    );
}

#[test]
fn it_plays_every_mode_and_each_game_is_an_ordinary_replay() {
    for &mode in Mode::ALL {
        let setup = Setup::new(mode, 1);
        let mut last = Game::new(&setup);
        let replay =
            play(setup.clone(), &Bot::strongest(Aim::of(&setup), 3000), 450, &mut |game| {
                last = game.clone()
            });
        let has_goal = matches!(mode, Mode::Marathon | Mode::Sprint | Mode::Ultra | Mode::Dig);
        assert_eq!(last.outcome(), has_goal.then_some(Outcome::Won), "{mode:?}");
        assert_eq!(
            Replay::read(&replay.to_json()).unwrap().play().state(),
            last.state(),
            "{mode:?}"
        );
    }
}

#[test]
fn a_stronger_level_beats_a_weaker_one() {
    let [weak, strong] =
        [2, 6].map(|index| Bot { level: LEVELS[index], weights: LEVELS[index].aim.weights() });
    for seed in 0..3 {
        assert_eq!(Contest::new(seed).between([&weak, &strong], false), Some(1));
    }
}
