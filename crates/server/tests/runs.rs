//! Which runs may go on a board: a client's own half, against the referee, on a made-up clock.

use std::fs;

use fourfall_bot::{Aim, Bot};
use fourfall_engine::{Button, Input, Mode, Ms, Replay, RuleSet, Setup};
use fourfall_protocol::{
    Batch, Board, Caller, Clock, Entry, FromLadder, Greeting, Key, ToClient, ToServer, Unranked,
};
use fourfall_server::{Finished, Run};

const COUNTDOWN: u16 = 1000;

/// The bot's game, at so many ms a piece. One for points is given up after 60 pieces.
fn played(board: Board, seed: u32, pace: Ms) -> Replay {
    let setup = Setup::version_2(board.mode(), seed);
    let mut bot = Bot::strongest(Aim::of(&setup), 300);
    bot.level.pace = pace;
    let mut replay =
        fourfall_bot::play(setup, &bot, if board.is_timed() { 500 } else { 60 }, &mut |_| {});
    if !board.is_timed() {
        replay
            .inputs
            .extend((1..100).map(|drop| (replay.end + 250 * drop, Input::Tap(Button::Drop))));
        replay.end += 600_000;
    }
    replay
}

/// `reached` gives the game's time that has arrived by each ms since the countdown's end.
fn send(board: Board, replay: &Replay, reached: impl Fn(Ms) -> Ms) -> Result<Finished, Unranked> {
    let zero = Clock::from(COUNTDOWN);
    let mut run = Run::new(0, board, replay.setup.clone(), COUNTDOWN)?;
    let mut caller = Caller::new(Greeting::Back(Key([0; 16])));
    let number = caller.begin(board, replay.setup.clone(), zero);
    caller.hear(0, ToClient::Ladder(FromLadder::Seed { run: number, seed: 0 })).unwrap();
    let ending = replay.play();
    for now in (zero..).step_by(50) {
        let time = reached((now - zero) as Ms).min(ending.time());
        let inputs = &replay.inputs[..replay.inputs.partition_point(|&(at, _)| at <= time)];
        caller.report(number, inputs, time, time == ending.time() && ending.outcome().is_some());
        for message in caller.take_messages(now) {
            let ToServer::Play(batch) = message else { unreachable!() };
            if let Some(finished) = run.play(now, &batch)? {
                return Ok(finished);
            }
        }
        if now >= run.deadline() {
            break;
        }
    }
    Err(Unranked::Late)
}

const fn live(time: Ms) -> Ms {
    time
}

fn with_gap(from: Ms, length: Ms) -> impl Fn(Ms) -> Ms {
    move |time| if (from..from + length).contains(&time) { from } else { time }
}

#[test]
fn an_honest_run_of_each_board_counts_for_what_it_was() {
    for board in Board::ALL {
        let replay = played(board, 7, 250);
        let (game, run) = (replay.play(), send(board, &replay, live).unwrap());
        assert_eq!(Replay::read(&run.replay.to_link()).unwrap().play().state(), game.state());
        let (value, master) = run.standing.value(board);
        match (game.grade(), master) {
            (Some(grade), Some(master)) => assert_eq!(
                (&*master.grade, master.level, master.time),
                (grade.word(), game.tally().level, game.time())
            ),
            (None, None) if board.is_timed() => assert_eq!(value, i64::from(game.time())),
            (None, None) => assert_eq!(value as u64, game.tally().score, "{board:?}"),
            _ => panic!("only Master has a grade"),
        }
    }
}

#[test]
fn a_gap_of_five_seconds_costs_nothing_unless_the_finish_is_in_it() {
    let replay = played(Board::Sprint, 7, 250);
    let time = replay.play().time();
    for from in (0..time - 5200).step_by(1700) {
        let run = send(Board::Sprint, &replay, with_gap(from, 5000)).unwrap();
        assert_eq!((run.standing.0, run.added), (time.into(), 0), "from {from}");
    }
    let run = send(Board::Sprint, &replay, with_gap(time - 1000, 5000)).unwrap();
    assert!((3000..3100).contains(&run.added));
    assert_eq!(run.standing.0, i64::from(time + run.added));
}

#[test]
fn a_slow_line_is_free_up_to_a_second() {
    let replay = played(Board::Sprint, 7, 250);
    assert_eq!(send(Board::Sprint, &replay, |time| time - 700).unwrap().added, 0);
}

#[test]
fn a_run_that_is_sent_at_once_is_refused_whenever_it_is_sent() {
    for board in [Board::Sprint, Board::Dig] {
        let replay = played(board, 7, 250);
        for after in (0..40_000).step_by(1000) {
            let at_once = |time| if time < after { -1 } else { Ms::MAX };
            let why = send(board, &replay, at_once).unwrap_err();
            assert!(matches!(why, Unranked::TooFast | Unranked::Late), "{why:?}");
        }
    }
}

#[test]
fn a_run_that_is_slowed_down_is_refused_even_in_steps() {
    for (board, percent) in
        [(Board::Sprint, 90), (Board::Sprint, 50), (Board::Dig, 50), (Board::Ultra, 90)]
    {
        let replay = played(board, 7, 250);
        for step in [1, 3000] {
            let slow = |time| time / step * step * percent / 100;
            assert_eq!(
                send(board, &replay, slow).unwrap_err(),
                Unranked::Late,
                "{board:?} at {percent}%"
            );
        }
    }
}

#[test]
fn another_seeds_inputs_reach_no_board() {
    for (board, seed) in
        Board::ALL.into_iter().flat_map(|board| (1..4).map(move |seed| (board, seed)))
    {
        let mut replay = played(board, 7, 250);
        (replay.setup.seed, replay.end) = (seed, 3_000_000);
        let why = send(board, &replay, live).unwrap_err();
        assert!(matches!(why, Unranked::Unfinished | Unranked::TooShort), "{board:?}: {why:?}");
    }
}

#[test]
fn no_forged_game_reaches_any_board_as_it_is_or_on_the_boards_own_game() {
    let files = Vec::from_iter(fs::read_dir("tests/fixtures/forged").unwrap());
    assert_eq!(files.len(), 6);
    for file in files {
        let forged = Replay::read(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        for board in Board::ALL {
            assert_eq!(send(board, &forged, live).unwrap_err(), Unranked::NotStandard);
            let mut disguised = forged.clone();
            disguised.setup = Setup::version_2(board.mode(), forged.setup.seed);
            (disguised.setup.handling, disguised.opponent) = (forged.setup.handling, None);
            disguised.end = 3_000_000;
            assert!(send(board, &disguised, live).is_err(), "{board:?}");
        }
    }
}

#[test]
fn twelve_pieces_a_second_is_the_limit_even_in_a_short_run() {
    for board in [Board::Sprint, Board::Dig] {
        let squeezed = |ms_a_piece: Ms| {
            let mut replay = played(board, 7, 250);
            let mut pieces = 1;
            for (at, input) in &mut replay.inputs {
                *at = pieces * ms_a_piece;
                pieces += Ms::from(input.button() == Button::Drop);
            }
            assert_eq!(replay.play().tally().pieces as Ms, pieces - 1);
            send(board, &replay, live).map(|_| ())
        };
        assert_eq!([squeezed(84), squeezed(83)], [Ok(()), Err(Unranked::TooFast)], "{board:?}");
    }
}

#[test]
fn a_board_takes_only_the_choices_that_records_do() {
    let changed = |board: Board, change: fn(Setup) -> Setup| {
        board.takes(&change(Setup::version_2(board.mode(), 1)))
    };
    let taking =
        |change| Vec::from_iter(Board::ALL.into_iter().filter(|&board| changed(board, change)));
    let league = |setup: Setup| setup.under(RuleSet::League);
    assert_eq!(taking(league), [Board::Sprint, Board::Dig]);
    let level = |mut setup: Setup| {
        setup.level = 5;
        setup
    };
    assert_eq!(taking(level), [Board::Marathon, Board::Retro]);
    let goal = |mut setup: Setup| {
        setup.goal = 1;
        setup
    };
    assert_eq!(taking(goal), []);
    assert!(!Board::Sprint.takes(&Setup::new(Mode::Sprint, 1)));
}

#[test]
fn a_stream_cannot_go_back_skip_or_flood() {
    let tap = |at| Entry::Input(at, Input::Tap(Button::Left));
    let judge = |from, entries: Vec<Entry>| {
        let mut run = Run::new(0, Board::Sprint, Setup::version_2(Mode::Sprint, 1), 0).unwrap();
        run.play(500, &Batch { round: 1, seat: 0, from: 0, entries: vec![tap(100)], up_to: 400 })
            .unwrap();
        run.play(900, &Batch { round: 1, seat: 0, from, entries, up_to: 800 }).map(|_| run.inputs())
    };
    assert_eq!(judge(0, vec![tap(100), tap(400)]), Ok(2));
    assert_eq!(judge(1, vec![tap(399)]), Err(Unranked::Disorder));
    assert_eq!(judge(1, vec![tap(801)]), Err(Unranked::Disorder));
    assert_eq!(judge(2, vec![tap(500)]), Err(Unranked::Disorder));
    assert_eq!(judge(1, vec![tap(500); 600]), Err(Unranked::TooFast));
}

#[test]
fn ultra_counts_only_what_came_before_its_time_was_up() {
    let setup = Setup::version_2(Mode::Ultra, 7);
    let mut bot = Bot::strongest(Aim::of(&setup), 300);
    bot.level.pace = 500;
    let replay = fourfall_bot::play(setup, &bot, 500, &mut |_| {});
    let counted = |reached| {
        let run = send(Board::Ultra, &replay, reached).unwrap();
        assert_eq!(run.replay.play().tally().score as i64, -run.standing.0);
        (-run.standing.0 as u64, run.added)
    };
    assert_eq!(counted(with_gap(115_500, 5000)), (replay.play().tally().score, 0));
    let (score, lost) = counted(with_gap(112_000, 14_000));
    assert_eq!((score, lost), (replay.play_to(112_000).tally().score, 8000));
    assert!(score < replay.play().tally().score);
}
