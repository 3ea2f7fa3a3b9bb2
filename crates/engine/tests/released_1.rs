//! A program written against the first release, which uses all of its documented API.
//!
//! This file is never edited. If it stops compiling or passing, a change has broken that API:
//! add beside what was released, and deprecate what is superseded.

#![allow(deprecated)]

use std::{
    error::Error,
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
    vec::Drain,
};

use fourfall_engine::{
    Attack, Block, Button, Cell, Clear, Event, Events, Facing, Game, Goal, Handling, Input, Kind,
    Mode, Ms, Outcome, Piece, ReadError, Replay, Route, RuleSet, Rules, Setup, Spin, State, Step,
    Streak, Tally, Turn, Well,
};

const MODERN: &Rules = RuleSet::Modern.rules();

/// An I over a row that it completes.
fn one_row_setup(mode: Mode) -> Setup {
    let mut setup = Setup::new(mode, 7);
    for x in [0, 1, 2, 7, 8, 9] {
        setup.board.set((x, 0), Some(Block::Garbage));
    }
    setup.queue = vec![Kind::I];
    setup
}

#[test]
fn types_keep_their_traits() {
    fn plain<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn cloned<T: Clone>() {}
    fn compared<T: Clone + Eq>() {}
    fn copied<T: Copy + Eq>() {}
    macro_rules! all {
        ($bound:ident: $($name:ty),*) => { $(plain::<$name>(); $bound::<$name>();)* };
    }
    all!(plain: Rules);
    all!(cloned: Game);
    all!(compared: Event, ReadError, Replay, Route, Setup, State, Well);
    all!(copied: Attack, Block, Button, Clear, Facing, Goal, Handling, Input, Kind, Mode);
    all!(copied: Outcome, Piece, RuleSet, Spin, Step, Streak, Tally, Turn);

    assert_eq!(Ord::max(Spin::Mini, Spin::Full), Spin::Full);
    assert!(Spin::None < Spin::Mini);
    assert_eq!(Streak::default(), Streak { combo: 0, back_to_back: false });
    assert_eq!(Tally::default().score, 0);
    assert_eq!((Ms::MAX, Cell::default()), (i32::MAX, (0_i8, 0_i8)));
}

#[test]
fn exhaustive_enums_have_just_these_variants() {
    let kinds = Kind::ALL.map(|kind| match kind {
        Kind::I | Kind::O | Kind::T | Kind::S | Kind::Z | Kind::J | Kind::L => kind as u8,
    });
    assert_eq!(kinds, [0, 1, 2, 3, 4, 5, 6]);
    let facings = Facing::ALL.map(|facing| match facing {
        Facing::North | Facing::East | Facing::South | Facing::West => facing as u8,
    });
    assert_eq!(facings, [0, 1, 2, 3]);
    let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise].map(|turn| match turn {
        Turn::Clockwise | Turn::Half | Turn::Anticlockwise => turn as u8,
    });
    assert_eq!(turns, [1, 2, 3]);
    let spins = [Spin::None, Spin::Mini, Spin::Full].map(|spin| match spin {
        Spin::None | Spin::Mini | Spin::Full => spin as u8,
    });
    assert_eq!(spins, [0, 1, 2]);
    let outcomes = [Outcome::Won, Outcome::Lost].map(|outcome| match outcome {
        Outcome::Won | Outcome::Lost => outcome as u8,
    });
    assert_eq!(outcomes, [0, 1]);
    let blocks = [Block::Piece(Kind::T), Block::Garbage].map(|block| match block {
        Block::Piece(kind) => Some(kind),
        Block::Garbage => None,
    });
    assert_eq!(blocks, [Some(Kind::T), None]);
    let inputs = [Input::Press, Input::Release, Input::Tap].map(|input| match input(Button::Cw) {
        Input::Press(button) | Input::Release(button) | Input::Tap(button) => button,
    });
    assert_eq!(inputs, [Button::Cw; 3]);
}

#[test]
fn constants_keep_their_types_and_values() {
    const SIZES: [i8; 3] = [Well::WIDTH, Well::VISIBLE, Well::HEIGHT];
    const TIMES: [Ms; 3] = [Attack::WAIT, Replay::EARLIEST, Replay::LATEST];
    const LIMITS: [usize; 2] = [Replay::MOST_BYTES, Replay::MOST_INPUTS];
    const LONGEST: u16 = Handling::LONGEST;
    assert_eq!(SIZES, [10, 20, 40]);
    assert_eq!(TIMES, [500, -5000, 86_400_000]);
    assert_eq!(LIMITS, [16 << 20, 1_000_000]);
    assert_eq!(LONGEST, 1000);
}

#[test]
fn buttons_and_inputs_keep_their_words() {
    const ALL: &[Button] = Button::ALL;
    let buttons = [
        (Button::Left, "left"),
        (Button::Right, "right"),
        (Button::Soft, "soft"),
        (Button::Drop, "drop"),
        (Button::Cw, "cw"),
        (Button::Ccw, "ccw"),
        (Button::Flip, "flip"),
        (Button::Hold, "hold"),
        (Button::WallLeft, "wall-left"),
        (Button::WallRight, "wall-right"),
        (Button::Floor, "floor"),
    ];
    for (number, (button, word)) in buttons.into_iter().enumerate() {
        assert_eq!((ALL[number], button as usize, button.word()), (button, number, word));
        assert_eq!(button.repeats(), number < 3);
    }
    const HELD: (&str, bool) = (Input::Press(Button::Left).button().word(), Button::Left.repeats());
    assert_eq!(HELD, ("left", true));
    assert_eq!(Input::from_word(" +LEFT "), Some(Input::Press(Button::Left)));
    assert_eq!(Input::Release(Button::Soft).to_string(), "-soft");
}

#[test]
fn modes_keep_their_words_and_goals() {
    const ALL: &[Mode] = Mode::ALL;
    let modes = [
        (Mode::Classic, "classic", Goal::Survive),
        (Mode::EasySpin, "easy-spin", Goal::Survive),
        (Mode::Marathon, "marathon", Goal::Lines(150_u32)),
        (Mode::Sprint, "sprint", Goal::Lines(40)),
        (Mode::Ultra, "ultra", Goal::Time(120_000_i32)),
        (Mode::Dig, "dig", Goal::Garbage(10_u32)),
        (Mode::Zen, "zen", Goal::Endless),
        (Mode::Versus, "versus", Goal::Survive),
        (Mode::Practice, "practice", Goal::Endless),
    ];
    for (number, (mode, word, goal)) in modes.into_iter().enumerate() {
        assert!(ALL.contains(&mode));
        assert_eq!((mode as usize, mode.word(), Mode::from_word(word)), (number, word, Some(mode)));
        assert_eq!(Game::new(&Setup::new(mode, 0)).goal(), goal);
    }
    const WORDS: [&str; 3] = [Mode::Zen.word(), Outcome::Won.word(), Outcome::Lost.word()];
    assert_eq!(WORDS, ["zen", "won", "lost"]);
}

#[test]
fn rule_sets_keep_their_words_and_rules() {
    const ALL: &[RuleSet] = RuleSet::ALL;
    const fn summary(set: RuleSet) -> (&'static str, bool, bool, u16) {
        let rules: &'static Rules = set.rules();
        (set.word(), rules.has_hold(), rules.has_half_turn(), rules.handling().das)
    }
    let sets = [
        (RuleSet::Classic, ("classic", true, false, 150)),
        (RuleSet::EasySpin, ("easy-spin", false, false, 150)),
        (RuleSet::Modern, ("modern", true, true, 167)),
    ];
    for (number, (set, wanted)) in sets.into_iter().enumerate() {
        assert!(ALL.contains(&set));
        assert_eq!((set as usize, summary(set)), (number, wanted));
    }
}

#[test]
fn pieces_enter_move_and_turn() {
    const T: (char, [Cell; 4]) = (Kind::T.letter(), Kind::T.shape());
    const fn pose(piece: Piece) -> (Kind, Facing) {
        (piece.kind(), piece.facing())
    }
    assert_eq!(T, ('T', [(0, 0), (1, 0), (2, 0), (1, 1)]));
    assert_eq!(Kind::from_letter('t'), Some(Kind::T));

    let piece: Piece = MODERN.enter(Kind::T, &Well::EMPTY).unwrap();
    assert_eq!(piece.cells(), [(3, 19), (4, 19), (4, 20), (5, 19)]);
    let moved = piece.moved((-1, -2));
    assert_eq!((moved.left(), moved.bottom()), (2_i8, 17_i8));
    let (turned, spin) = MODERN.turn(piece, Turn::Clockwise, &Well::EMPTY).unwrap();
    assert_eq!((pose(turned), spin), ((Kind::T, Facing::East), Spin::None));
}

#[test]
fn a_well_is_filled_and_cleared() {
    const LETTER: char = Block::Garbage.letter();
    assert_eq!(Block::from_letter(LETTER), Some(Block::Garbage));

    let mut well: Well = one_row_setup(Mode::Zen).board;
    let piece = well.landing(MODERN.enter(Kind::I, &well).unwrap());
    assert!(well.fits(piece) && !well.is_full(0));
    well.add(piece);
    assert_eq!(well.get((3, 0)), Some(Block::Piece(Kind::I)));
    let rows: Vec<String> = well.spelt();
    assert_eq!(rows, ["GGGIIIIGGG"]);
    assert_eq!((well.height(), well.is_full(0), well.clear_full_rows()), (1_i8, true, 1_u8));
    assert_eq!(well, Well::EMPTY);
}

#[test]
fn a_setup_has_its_fields() {
    const fn rule_set(setup: &Setup) -> RuleSet {
        setup.rule_set()
    }
    let setup = Setup::new(Mode::Classic, 7);
    assert_eq!(rule_set(&setup), RuleSet::Classic);
    let Setup { mode, seed, level, goal, rules, dealt, .. } = setup;
    assert_eq!((mode, seed, level), (Mode::Classic, 7_u32, 1_u8));
    assert_eq!((goal, rules, dealt), (10_u32, RuleSet::Modern, 0_u32));
    let Setup { handling, board, queue, hold, streak, garbage, .. } = setup;
    assert_eq!((board, queue, hold), (Well::EMPTY, Vec::<Kind>::new(), None::<Kind>));
    assert_eq!((streak, garbage), (Streak::default(), Vec::<Attack>::new()));
    let Handling { das, arr, soft_das, soft_arr, das_cancel, dcd, drop_guard, .. } = handling;
    assert_eq!([das, arr, soft_das, soft_arr, dcd, drop_guard], [150_u16, 50, 150, 50, 0, 0]);
    assert!(!das_cancel);
}

#[test]
fn a_game_can_be_looked_at() {
    const fn pieces(game: &Game) -> (&Well, Option<Piece>, Option<Kind>, bool) {
        (game.well(), game.piece(), game.hold(), game.can_hold())
    }
    const fn progress(game: &Game) -> (Option<Outcome>, Tally, Streak, bool) {
        (game.outcome(), game.tally(), game.streak(), game.is_down(Button::Cw))
    }
    const fn terms(game: &Game) -> (&'static Rules, RuleSet, Goal) {
        (game.rules(), game.rule_set(), game.goal())
    }
    let setup = Setup::new(Mode::Sprint, 7);
    let mut game = Game::new(&setup);
    game.advance(10);
    assert_eq!((game.time(), game.next_change(), game.rest_used()), (10, Some(1000), None::<u8>));
    assert_eq!(pieces(&game), (&Well::EMPTY, MODERN.enter(Kind::Z, &Well::EMPTY), None, true));
    let (outcome, tally, streak, is_down) = progress(&game);
    assert_eq!((outcome, tally.level, streak, is_down), (None, 1, Streak::default(), false));
    assert_eq!(game.ghost().map(Piece::bottom), Some(0));
    assert_eq!(game.next().map(Kind::letter).collect::<String>(), "JOLTI");
    assert_eq!(game.carried_on(setup).queue, [Kind::Z]);

    let state: State = game.state();
    assert_eq!(serde_json::to_value(state).unwrap()["next"], "JOLTI");
    let (rules, set, goal) = terms(&game);
    drop(game);
    assert_eq!((rules.has_hold(), set, goal), (true, RuleSet::Modern, Goal::Lines(40)));
}

#[test]
fn a_lock_reports_what_it_did() {
    let setup = one_row_setup(Mode::Sprint);
    let mut game = Game::new(&setup);
    let events: Drain<'_, (Ms, Event)> = game.advance(0);
    assert!(matches!(events.as_slice(), [(0, Event::Appeared(piece))] if piece.kind() == Kind::I));
    drop(events);

    let events: Events<'_> = game.input(5, Input::Tap(Button::Drop));
    let [(5, Event::Pressed(Button::Drop)), (5, dropped), (5, locked), ..] = events.as_slice()
    else {
        panic!("{events:?}");
    };
    let Event::HardDropped { piece: landed, rows, .. } = dropped.clone() else { panic!() };
    let Event::Locked { piece, before, clear, points, sent, .. } = locked.clone() else { panic!() };
    drop(events);
    assert_eq!((piece, rows, before), (landed, 19_u8, Box::new(setup.board)));
    assert_eq!((points, sent, clear.attack()), (900_u64, 10_u8, 10_u8));
    let Clear { rows, spin, back_to_back, combo, emptied, .. } = clear;
    assert_eq!((rows, spin, back_to_back, combo, emptied), (1_u8, Spin::None, false, 1_u32, true));
    let Tally { score, lines, level, pieces, dug, .. } = game.tally();
    assert_eq!((score, [lines, level, pieces, dug]), (938_u64, [1_u32; 4]));
    assert_eq!(game.streak(), Streak { combo: 1_u32, back_to_back: false });
}

#[test]
fn moves_are_reported() {
    let mut game = Game::new(&Setup::new(Mode::Zen, 7));
    let mut reports =
        |button, wanted: Event| game.input(0, Input::Tap(button)).any(|(_, event)| event == wanted);
    assert!(reports(Button::Left, Event::Shifted));
    assert!(reports(Button::Cw, Event::Turned));
    assert!(reports(Button::Soft, Event::SoftDropped));
    assert!(reports(Button::Floor, Event::Landed));
    assert!(reports(Button::Hold, Event::Held));
    assert!(!reports(Button::Drop, Event::LevelRose));
    assert!((0..40).any(|_| reports(Button::Drop, Event::WellEmptied)));
}

#[test]
fn versus_receives_and_outlasts() {
    let mut game = Game::new(&Setup::new(Mode::Versus, 7));
    let attack = Attack { at: 100_i32, rows: 2_u8, hole: 3_u8 };
    game.receive(attack);
    assert!(game.advance(1000).any(|(_, event)| event == Event::Fell));
    assert_eq!(game.meter().collect::<Vec<Attack>>(), [attack]);
    let rose = (1000, Event::GarbageRose(2_u8));
    assert!(game.input(1000, Input::Tap(Button::Drop)).any(|event| event == rose));
    let events: Drain<'_, (Ms, Event)> = game.outlast();
    assert_eq!(events.as_slice(), [(1000, Event::Ended(Outcome::Won))]);
}

#[test]
fn a_replay_is_written_read_and_played() {
    const fn empty(setup: Setup) -> Replay {
        Replay::new(setup)
    }
    let mut replay = empty(one_row_setup(Mode::Versus));
    replay.opponent = Some(Box::new(replay.clone()));
    replay.inputs = vec![(5, Input::Tap(Button::Drop))];
    replay.end = 10_i32;
    let texts: [String; 2] = [replay.to_json(), replay.to_link()];
    for text in texts {
        assert_eq!(Replay::read(&text), Ok(replay.clone()));
    }
    let games: [Game; 2] = [replay.play_to(4), replay.play()];
    assert_eq!(games.map(|game| game.tally().lines), [0, 1]);
    assert_eq!(replay.setup, one_row_setup(Mode::Versus));

    let error: ReadError = Replay::read("").unwrap_err();
    let error: Box<dyn Error> = error.into();
    assert_eq!(error.to_string(), "it is empty");
}

#[test]
fn routes_are_found() {
    let from = MODERN.enter(Kind::O, &Well::EMPTY).unwrap();
    let corner = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let route: Route = Route::shortest(MODERN, &Well::EMPTY, from, corner, Spin::None).unwrap();
    let all: Vec<Route> = Route::all(MODERN, &Well::EMPTY, from);
    assert!(all.len() == 9 && all.contains(&route));

    let Route { steps, presses, piece, spin, .. } = route;
    assert_eq!((presses, piece.cells(), spin), (1_u32, corner, Spin::None));
    let steps: Vec<Step> = steps;
    let [Step { button, piece, .. }] = steps[..] else { panic!("{steps:?}") };
    assert_eq!((button, piece), (Button::WallLeft, from.moved((-4, 0))));
}
