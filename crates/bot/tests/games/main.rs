//! Quick games on small budgets.

mod fast;

use fourfall_bot::{
    Aim, Bag, Bot, Contest, Hands, LEVELS, Position, Question, answer, play, search,
};
use fourfall_engine::{
    Block, Button, Changes, Dealing, Game, Kicks, Kind, Mode, Outcome, Replay, RuleSet, Sending,
    Setup, Spin, Spins, Well,
};
use proptest::{option::of, prelude::*, sample::select, test_runner::RngSeed};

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

fn dig(seed: u32, rows: u32, bot: &Bot) -> Game {
    let mut setup = Setup::new(Mode::Dig, seed);
    setup.goal = rows;
    play(setup, bot, 1000, &mut |_| {}).play()
}

/// A beam of one line loses each of these.
#[test]
fn it_digs_its_way_out_on_a_tiny_budget() {
    for seed in [1_783_359_989, 2_375_066_089, 3_235_945_719, 2_130_617_626] {
        let game = dig(seed, 10, &Bot::strongest(Aim::Dig, 300));
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

#[test]
fn at_its_best_it_digs_with_fewer_pieces_than_by_the_book() {
    let best = Bot::strongest(Aim::Dig, 40_000);
    let plain = Bot::by_the_book(Aim::Dig, 40_000);
    let pieces = |bot| (0..3).map(|seed| dig(seed, 50, bot).tally().pieces).sum::<u32>();
    let (best, plain) = (pieces(&best), pieces(&plain));
    assert!(best < plain, "{best} to {plain}");
}

#[test]
fn it_counts_the_bag_through_holds_and_in_a_game_that_is_carried_on() {
    let setup = Setup::new(Mode::Sprint, 7);
    let (start, mut seen) = (Position::of(&Replay::new(setup.clone()).play()), Vec::new());
    play(setup, &Bot::strongest(Aim::Sprint, 1000), 30, &mut |game| {
        let carried_on = Replay::new(game.carried_on(Setup::new(Mode::Practice, 7))).play();
        assert_eq!(Position::of(&carried_on).bag, Position::of(game).bag);
        seen.push(Position::of(game));
    });
    assert_eq!(start.bag.map(|bag| bag.kinds().len()), Some(1));
    // The first hold brings two pieces into sight.
    for pair in seen.windows(2).filter(|pair| pair[0].hold.is_some()) {
        let (bag, new) = (pair[0].bag.unwrap(), *pair[1].queue.last().unwrap());
        assert!(bag.kinds().contains(&new));
        assert_eq!(pair[1].bag, Some(bag.without(new)));
    }
    assert!(seen.iter().any(|it| it.hold.is_some() && it.bag == Some(Bag::FULL)));
    assert_eq!(Position::of(&Game::new(&Setup::new(Mode::Classic, 7))).bag, None);
}

#[test]
fn a_stronger_level_beats_a_weaker_one() {
    let [weak, strong] =
        [2, 6].map(|index| Bot { level: LEVELS[index], weights: LEVELS[index].aim.weights() });
    for seed in 0..3 {
        assert_eq!(Contest::new(seed).between([&weak, &strong], false), Some(1));
    }
}

/// `cargo xtask bench falling` plays a hundred of each.
#[test]
fn it_mostly_gets_through_retro_from_level_18_and_master() {
    let lines = [0, 1, 2, 3].map(|seed| fast::retro_from_level_18(seed).tally().lines);
    let levels = [0, 1, 2, 3].map(|seed| fast::master(seed).tally().level);
    assert!(lines.iter().filter(|&&lines| lines >= fast::RETRO_LINES).count() >= 3, "{lines:?}");
    assert!(levels.iter().filter(|&&level| level == 999).count() >= 3, "{levels:?}");
}

#[test]
fn levels_play_versus_under_every_rule_set() {
    let [weak, strong] =
        [0, 6].map(|index| Bot { level: LEVELS[index], weights: LEVELS[index].aim.weights() });
    for &rules in RuleSet::ALL {
        let contest = Contest::of(Setup::version_2(Mode::Versus, 1).under(rules));
        assert_eq!(contest.between([&weak, &strong], false), Some(1), "{rules:?}");
    }
}

#[test]
fn the_search_counts_what_the_rules_in_force_send() {
    let worth = |rules: &str| {
        let text = format!(
            r#"{{"fourfall": 2, "mode": "versus", "rules": {rules}, "queue": "I", "combo": 1,
                "back_to_back": true, "chain": 6, "board": ["G.........", "GGG....GGG"]}}"#
        );
        let mut position = Position::of(&Replay::read(&text).unwrap().play());
        (position.queue, position.can_hold) = (vec![Kind::I], false);
        search(&position, &Aim::Attack.weights(), 500, &|| false).unwrap().score
    };
    assert!(
        worth(r#""league""#) > worth(r#""modern""#),
        "a single breaks the chain, and it surges"
    );
    assert_eq!(worth(r#"{"like": "league", "attack": "modern"}"#), worth(r#""modern""#));
}

fn changes() -> impl Strategy<Value = Changes> {
    let named = (
        of(select(Dealing::ALL)),
        of(select(Kicks::ALL)),
        of(select(Spins::ALL)),
        of(select(Sending::ALL)),
    );
    let times =
        (of(select(&[0, 1, 17, 100, 5000][..])), of(100..=5000u16), of(0..3u16), of(0..3u16));
    (named, times, of(Changes::PREVIEWS), of(any::<bool>())).prop_map(
        |(named, times, previews, hold)| {
            let mut changes = Changes::default();
            (changes.dealing, changes.kicks, changes.spins, changes.attack) = named;
            (changes.fall, changes.rest, changes.wait, changes.clear_wait) = times;
            (changes.previews, changes.hold) = (previews, hold);
            changes
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn under_any_rules_each_piece_locks_where_the_hands_found_a_way_to(
        rules in select(RuleSet::ALL), changes in changes(), seed: u32, pace in 0..1000,
    ) {
        let mut setup = Setup::version_2(Mode::Custom, seed).under(rules);
        setup.changes = changes;
        let (mut game, aim) = (Game::new(&setup), Aim::of(&setup));
        for id in 0..12 {
            if game.piece().is_none() {
                game.advance(game.next_change().unwrap());
            }
            let choices = answer(&Question { id, position: Position::of(&game), aim, level: 8 }).choices;
            let wells = choices.iter().map(|choice| {
                let mut well = game.well().clone();
                choice.cells.iter().for_each(|&cell| well.set(cell, Some(Block::Piece(choice.kind))));
                well.clear_full_rows();
                well
            });
            let wells: Vec<Well> = wells.collect();
            Hands::new(&game, &choices, game.time() + pace).finish(&mut game);
            prop_assert!(wells.contains(game.well()), "piece {id}\n{}", game.well().spelt().join("\n"));
            prop_assert_eq!((game.tally().pieces, game.is_down(Button::Soft)), (id + 1, false));
        }
    }
}
