//! Each puzzle and opener is proved by playing it in the engine.

use fourfall_bot::{
    Bitboard, Drill, Hands, Opener, Opening, PATIENCE, Position, Puzzle, Solution, solve,
};
use fourfall_engine::{Clear, Event, Game, Kind, Mode, Replay, Setup, Spin, Well};

/// Plays the solver's line with real inputs, and gives the last piece's clear.
fn play(game: &mut Game, puzzle: Puzzle) -> Clear {
    let solution = solve(&Position::foreseen(game), puzzle, PATIENCE);
    let Solution::Found(line) = solution else { panic!("{puzzle:?} is {solution:?}") };
    assert_eq!(line.len(), usize::from(puzzle.pieces));
    let mut last = None;
    for choice in line {
        for (at, input) in Hands::place(&mut game.clone(), choice) {
            for (_, event) in game.input(at, input) {
                if let Event::Locked { clear, .. } = event {
                    last = Some(clear);
                }
            }
        }
    }
    last.unwrap()
}

fn each_puzzle(drill: Drill, sizes: [u8; 3], check: fn(Clear, &Well)) {
    for (seed, pieces) in (0..).zip(sizes.repeat(2)) {
        let puzzle = Puzzle { drill, pieces };
        let mut game = Replay::new(puzzle.setup(seed)).play();
        check(play(&mut game, puzzle), game.well());
    }
}

#[test]
fn a_t_spin_puzzle_ends_in_a_t_spin_of_two_rows_or_more() {
    each_puzzle(Drill::TSpin, [2, 3, 4], |clear, _| {
        assert!(clear.spin == Spin::Full && clear.rows >= 2)
    });
}

#[test]
fn a_dig_puzzle_ends_with_no_garbage() {
    each_puzzle(Drill::Dig, [2, 3, 4], |_, well| assert!(!well.spelt().concat().contains('G')));
}

#[test]
fn a_perfect_clear_puzzle_ends_with_an_empty_well() {
    each_puzzle(Drill::PerfectClear, [3, 6, 10], |clear, _| assert!(clear.emptied));
}

#[test]
fn a_quad_puzzle_ends_with_a_quad() {
    each_puzzle(Drill::Quad, [3, 4, 5], |clear, _| assert_eq!(clear.rows, 4));
}

#[test]
fn a_stacking_puzzle_ends_with_no_hole() {
    each_puzzle(Drill::Flat, [7, 10, 14], |_, well| assert_eq!(Bitboard::of(well).holes(), 0));
}

#[test]
fn a_seed_always_gives_the_same_puzzle_and_another_seed_another() {
    let [one, again, other] =
        [1, 1, 2].map(|seed| Puzzle { drill: Drill::Dig, pieces: 3 }.setup(seed));
    assert!(one == again && one != other);
}

fn built(opener: Opener, seed: u32) -> (Game, Clear) {
    let first_bag = Opening { opener, is_mirrored: false, is_whole: false };
    let puzzle = Puzzle { drill: Drill::Opener(first_bag), pieces: 7 };
    let mut game = Replay::new(puzzle.setup(seed)).play();
    let clear = play(&mut game, puzzle);
    (game, clear)
}

fn carried_on(well: &Well, queue: &[Kind]) -> Game {
    let mut setup = Setup::new(Mode::Practice, 0);
    (setup.board, setup.queue) = (well.clone(), queue.into());
    Replay::new(setup).play()
}

#[test]
fn tki_makes_a_t_spin_double_with_the_first_bag() {
    for seed in 0..8 {
        let (game, clear) = built(Opener::Tki, seed);
        assert_eq!((clear.spin, clear.rows), (Spin::Full, 2));
        assert_eq!(game.well().spelt(), ["...JJJ....", "L..ZZJS..."]);
    }
}

#[test]
fn each_opener_and_its_mirror_ends_in_what_it_is_for() {
    let endings = [
        (Opener::Tki, (Spin::Full, 2, true, false)),
        (Opener::DtCannon, (Spin::Full, 3, true, false)),
    ];
    for (seed, is_mirrored) in (0..8).map(|seed| (seed, seed % 2 == 1)) {
        let last_clear = |opener| {
            let opening = Opening { opener, is_mirrored, is_whole: true };
            let puzzle = Puzzle { drill: Drill::Opener(opening), pieces: opening.pieces() };
            play(&mut Replay::new(puzzle.setup(seed)).play(), puzzle)
        };
        for (opener, ending) in endings {
            let clear = last_clear(opener);
            assert_eq!((clear.spin, clear.rows, clear.back_to_back, clear.emptied), ending);
        }
        assert!(last_clear(Opener::PerfectClear).emptied);
    }
}

/// Players know this figure as 61.19%.
#[test]
fn the_perfect_clear_opener_works_with_514_of_the_840_ways_that_the_next_bag_begins() {
    let (well, mut works) = (built(Opener::PerfectClear, 0).0.well().clone(), [0, 0]);
    for number in 0..7usize.pow(4) {
        let queue = [1, 7, 49, 343].map(|place| Kind::ALL[number / place % 7]);
        if (1..4).all(|index| !queue[..index].contains(&queue[index])) {
            let position = Position::foreseen(&carried_on(&well, &queue));
            let solution =
                solve(&position, Puzzle { drill: Drill::PerfectClear, pieces: 3 }, PATIENCE);
            works[usize::from(solution == Solution::Impossible)] += 1;
        }
    }
    assert_eq!(works, [514, 840 - 514]);
}
