//! What holds for any game at all.

use fourfall_engine::{
    Attack, Block, Button, Changes, Dealing, Design, Event, Game, Goal, Input, Kicks, Mode, Ms,
    Outcome, Playback, Replay, Route, RuleSet, Sending, Setup, Spins, Well,
};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

fn any_changes() -> impl Strategy<Value = Changes> {
    let one_of = |numbers: &'static [u16]| option::of(select(numbers));
    let choices = (
        option::of(select(Dealing::ALL)),
        option::of(select(Kicks::ALL)),
        option::of(select(Spins::ALL)),
        option::of(select(Sending::ALL)),
    );
    let numbers = [
        one_of(&[0, 1, 5]),
        one_of(&[0, 0, 1, 16, 17, 300, 5000]),
        one_of(&[100, 700, 5000]),
        one_of(&[0, 0, 1, 2000]),
        one_of(&[0, 1, 2000]),
    ];
    (choices, numbers, any::<Option<bool>>()).prop_map(|(choices, numbers, hold)| {
        let mut changes = Changes::default();
        (changes.dealing, changes.kicks, changes.spins, changes.attack) = choices;
        [changes.previews, changes.fall, changes.rest, changes.wait, changes.clear_wait] = numbers;
        changes.hold = hold;
        changes
    })
}

fn any_design() -> impl Strategy<Value = Design> {
    let goal = select(&[Goal::Survive, Goal::Lines(3), Goal::Time(9000), Goal::Garbage(12)][..]);
    let name = select(&["", "Mine", "<b>\"4\" \\ 四</b>"][..]);
    let times = (option::of(500..3000u16), option::of(0..=60_000u16));
    (goal, name, times, any::<[bool; 3]>()).prop_map(|(goal, name, times, flags)| {
        let mut design = Design::default();
        (design.goal, design.name) = (goal, name.into());
        (design.garbage_every, design.fade) = times;
        [design.levels, design.falling, design.walls] = flags;
        design
    })
}

/// Any mode of either version, under any rules that it can have. Half of them are custom.
fn any_terms() -> impl Strategy<Value = Setup> {
    let mode = prop_oneof![select(Mode::ALL), Just(Mode::Custom)];
    let rules = (select(RuleSet::ALL), option::of(any_changes()), any_design());
    (mode, rules, any::<(u32, u8, [bool; 2])>()).prop_map(
        |(mode, (rules, changes, design), (seed, level, [is_newer, buffer]))| {
            let mut setup = if is_newer { Setup::version_2 } else { Setup::new }(mode, seed);
            if mode == Mode::Practice || (setup.version() > 1 && mode.rule_set().is_none()) {
                setup = setup.under(rules);
                setup.changes = changes.filter(|_| setup.version() > 1).unwrap_or_default();
            }
            if mode == Mode::Custom {
                setup.design = design;
            }
            let levels = setup.rule_set().rules().first_levels();
            setup.level = levels.start() + level % levels.len() as u8;
            setup.handling.buffer = buffer && setup.version() > 1;
            setup
        },
    )
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let time = || select(&[0u16, 0, 1, 16, 150, 1000][..]);
    let handling = ([time(), time(), time(), time(), time(), time()], any::<bool>());
    (any_terms(), handling, vec(0..1023u16, 0..22), vec((0..900, 1..12u8, 0..10u8), 0..9)).prop_map(
        |(mut setup, (times, das_cancel), rows, attacks)| {
            let handling = &mut setup.handling;
            [
                handling.das,
                handling.arr,
                handling.soft_das,
                handling.soft_arr,
                handling.dcd,
                handling.drop_guard,
            ] = times;
            handling.das_cancel = das_cancel;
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
            if setup.mode == Mode::Versus {
                setup.garbage = attacks.collect();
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
            // Walls are mended with cells from nowhere.
            prop_assert!(replay.setup.design.walls || cells(game.well()) == expected);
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
    fn nothing_changes_before_the_next_change_is_due(replay in any_replay()) {
        let mut game = replay.play_to(replay.end / 8);
        game.advance(game.time());
        if let Some(due) = game.next_change() {
            prop_assert_eq!(game.advance(due - 1).count(), 0);
            // A timer's garbage joins the meter with no event.
            let has_timer = replay.setup.design.garbage_every.is_some();
            prop_assert!(game.advance(due).count() > 0 || has_timer);
        }
    }

    #[test]
    fn a_game_that_is_left_alone_ends_unless_nothing_falls(setup in any_setup()) {
        let mut game = Game::new(&setup);
        game.advance(3_600_000);
        let falls = game.goal() != Goal::Endless && setup.design.falling;
        prop_assert!(game.outcome().is_some() || !falls);
    }

    #[test]
    fn under_any_rules_the_first_piece_can_be_moved_and_locked(setup in any_terms()) {
        let mut game = Game::new(&setup);
        game.advance(0);
        let column = game.piece().unwrap().left();
        let can_move = setup.design.walls || Route::all_in(&game, 15).iter().any(|route| route.piece.left() < column - 1);
        prop_assert!(can_move);
        for button in [Button::Soft; 21].into_iter().chain([Button::Drop]) {
            if game.tally().pieces == 0 {
                game.input(0, Input::Tap(button));
            }
        }
        prop_assert_eq!(game.tally().pieces, 1);
        prop_assert_ne!(game.outcome(), Some(Outcome::Lost));
    }

    #[test]
    fn every_route_that_is_found_can_be_played(mut setup in any_setup(), gap in select(&[0, 30, 120][..]), start in 0..400) {
        setup.handling.drop_guard = 0;
        let mut game = Game::new(&setup);
        game.advance(start);
        for route in Route::all_in(&game, gap) {
            let mut played = game.clone();
            let mut events: Vec<Event> = Vec::new();
            let inputs = route.inputs.iter().copied();
            let last = route.inputs.last().map_or(start, |&(at, _)| at);
            let ending = [Button::Soft; 41].into_iter().chain([Button::Drop]);
            for (at, input) in inputs.chain(ending.map(|button| (last, Input::Tap(button)))) {
                events.extend(played.input(at, input).map(|(_, event)| event));
            }
            let lock = events.into_iter().find_map(|event| match event {
                Event::Locked { piece, clear, .. } => Some((piece, clear.spin)),
                _ => None,
            });
            prop_assert_eq!(lock, Some((route.piece, route.spin)), "{:?}", route.inputs);
        }
    }

    #[test]
    fn a_game_that_is_carried_on_has_the_same_pieces_to_come(replay in any_replay()) {
        let game = replay.play_to(replay.end / 4);
        let mut carried = Game::new(&game.carried_on(replay.setup.clone()));
        if game.piece().is_some() {
            carried.advance(0);
        }
        prop_assert!(game.next().eq(carried.next()));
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
