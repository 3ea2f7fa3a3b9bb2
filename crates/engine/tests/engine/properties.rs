//! What holds for any game at all.

use fourfall_engine::{
    Attack, Block, Button, Event, Game, Input, Mode, Ms, Playback, Replay, RuleSet, Setup, Well,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn any_setup() -> impl Strategy<Value = Setup> {
    let time = || select(&[0u16, 0, 1, 16, 150, 1000][..]);
    let handling = ([time(), time(), time(), time(), time(), time()], any::<bool>());
    let kind = (select(Mode::ALL), select(RuleSet::ALL), any::<u32>(), 1..=20u8);
    (kind, handling, vec(0..1023u16, 0..22), vec((0..900, 1..12u8, 0..10u8), 0..9)).prop_map(
        |((mode, rules, seed, level), (times, das_cancel), rows, attacks)| {
            let mut setup = Setup::new(mode, seed);
            let handling = &mut setup.handling;
            [
                handling.das,
                handling.arr,
                handling.soft_das,
                handling.soft_arr,
                handling.dcd,
                handling.drop_guard,
            ] = times;
            (handling.das_cancel, setup.level) = (das_cancel, level);
            for (y, row) in (0..).zip(rows) {
                // Every other row is nearly full, so that rows do clear.
                let row = if y % 2 == 0 { !(15 << (row % 7)) } else { row };
                (0..10).for_each(|x| {
                    setup.board.set((x, y), (row >> x & 1 == 1).then_some(Block::Garbage))
                });
            }
            let mut at = 0;
            let attacks = attacks.into_iter().map(|(gap, rows, hole)| {
                at += gap;
                Attack { at, rows, hole }
            });
            match mode {
                Mode::Versus => setup.garbage = attacks.collect(),
                Mode::Practice => setup.rules = rules,
                _ => {}
            }
            setup
        },
    )
}

fn any_replay() -> impl Strategy<Value = Replay> {
    let input = (select(&[0, 0, 1, 17, 50, 150, 400][..]), select(Button::ALL), 0..3usize);
    (any_setup(), vec(input, 0..250)).prop_map(|(setup, inputs)| {
        let mut replay = Replay::new(setup);
        let mut at = -300;
        for (gap, button, how) in inputs {
            at += gap;
            replay.inputs.push((at, [Input::Press, Input::Release, Input::Tap][how](button)));
        }
        replay.end = at + 3000;
        replay
    })
}

fn cells(well: &Well) -> i64 {
    well.spelt().concat().chars().filter(|&letter| letter != '.').count() as i64
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_input_overlaps_a_cell_or_loses_one(replay in any_replay()) {
        let mut game = Game::new(&replay.setup);
        let mut expected = cells(&replay.setup.board);
        for &(at, input) in &replay.inputs {
            for (_, event) in game.input(at, input) {
                match event {
                    Event::Locked { piece, before, clear, .. } => {
                        prop_assert!(before.fits(piece) && before.landing(piece) == piece);
                        expected += 4 - 10 * i64::from(clear.rows);
                    }
                    Event::GarbageRose(rows) => expected += 9 * i64::from(rows),
                    Event::WellEmptied => expected = 0,
                    _ => {}
                }
            }
            prop_assert_eq!(cells(game.well()), expected);
            prop_assert!(game.piece().is_none_or(|piece| game.well().fits(piece)));
            prop_assert!((0..Well::HEIGHT).all(|y| !game.well().is_full(y)));
        }
    }

    #[test]
    fn advancing_in_any_steps_gives_the_same_game(replay in any_replay(), steps in vec(1..90, 1..9)) {
        let (mut at_once, mut in_steps) = (Game::new(&replay.setup), Game::new(&replay.setup));
        let (mut steps, mut time) = (steps.iter().cycle(), -1000);
        for &(at, input) in &replay.inputs {
            let mut events = Vec::new();
            while time < at {
                time = at.min(time + steps.next().unwrap());
                events.extend(in_steps.advance(time));
            }
            events.extend(in_steps.input(at, input));
            prop_assert_eq!(events, at_once.input(at, input).collect::<Vec<_>>());
            prop_assert_eq!(in_steps.state(), at_once.state());
        }
    }

    #[test]
    fn a_playback_reports_what_the_game_itself_would(replay in any_replay()) {
        let (mut game, mut events) = (Game::new(&replay.setup), Vec::new());
        for &(at, input) in &replay.inputs {
            events.extend(game.input(at, input));
        }
        events.extend(game.advance(replay.end));
        prop_assert_eq!(Playback::new(&replay).play_to(Ms::MAX), events);
        prop_assert_eq!(replay.play().state(), game.state());
    }

    #[test]
    fn feeding_in_any_batches_equals_playing_whole(replay in any_replay(), size in 1..20usize) {
        let mut start = Replay::new(replay.setup.clone());
        let mut attacks = std::mem::take(&mut start.setup.garbage).into_iter().peekable();
        let (mut fed, mut events) = (Playback::new(&start), Vec::new());
        let batches = replay.inputs.chunks(size).map(|batch| (batch, batch[batch.len() - 1].0));
        for (batch, up_to) in batches.chain([(&[][..], replay.end)]) {
            while let Some(attack) = attacks.next_if(|attack| attack.at <= up_to) {
                fed.receive(attack);
            }
            prop_assert_eq!(fed.feed(batch, up_to), Ok(()));
            events.extend(fed.play_to(Ms::MAX));
        }
        prop_assert_eq!(events, Playback::new(&replay).play_to(Ms::MAX));
        prop_assert_eq!(fed.game().state(), replay.play().state());
    }

    #[test]
    fn nothing_changes_before_the_next_change_is_due(replay in any_replay()) {
        let mut game = replay.play_to(replay.end / 8);
        game.advance(game.time());
        if let Some(due) = game.next_change() {
            prop_assert_eq!(game.advance(due - 1).count(), 0);
            prop_assert_ne!(game.advance(due).count(), 0);
        }
    }

    #[test]
    fn json_and_links_lose_nothing(mut replay in any_replay(), opponent in any_replay()) {
        if replay.setup.mode == Mode::Versus {
            replay.opponent = Some(Box::new(opponent));
        }
        prop_assert_eq!(&Replay::read(&replay.to_json()).unwrap(), &replay);
        prop_assert_eq!(&Replay::read(&replay.to_link()).unwrap(), &replay);
    }

    #[test]
    fn a_link_that_is_cut_or_altered_is_refused(replay in any_replay(), place in any::<prop::sample::Index>()) {
        let mut link = replay.to_link();
        let place = 3 + place.index(link.len() - 3);
        prop_assert!(Replay::read(&link[..place]).is_err());
        link.replace_range(place..=place, if &link[place..=place] == "A" { "w" } else { "A" });
        prop_assert!(Replay::read(&link).unwrap_err().to_string().contains("altered"));
    }
}
