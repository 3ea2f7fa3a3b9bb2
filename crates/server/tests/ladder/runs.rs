//! Runs for the boards, honest and not, played live. `tests/runs.rs` has many more, on a made-up clock.

use std::{fs, thread};

use fourfall_engine::{Ms, Outcome, Replay, Setup};
use fourfall_protocol::{Board, FromLadder, ToLadder, Unranked};

use crate::{
    boards::day,
    cluster::Cluster,
    device::{Device, bots_game},
};

crate::scenarios! {
    Nothing: a_run_that_is_sent_twice_counts_once,
    Nothing: a_run_with_a_gap_of_five_seconds_counts_and_its_row_can_be_watched,
    Nothing: a_run_that_ends_in_a_gap_counts_though_the_next_has_begun,
    Nothing: no_cheat_reaches_a_board,
}

const fn live(time: Ms) -> Ms {
    time
}

fn a_run_with_a_gap_of_five_seconds_counts_and_its_row_can_be_watched(cluster: &mut Cluster) {
    let mut ada = Device::new(cluster.node(0), "Ada");
    let run = ada.begin(Board::Sprint);
    let game = run.by_the_bot(200);
    ada.play_until(3000, &run, &game, live);
    ada.hang_up();
    ada.play_until(8000, &run, &game, live);
    ada.call(cluster.node(1)).unwrap();
    let placing = ada.play(&run, &game, live).unwrap();
    assert_eq!((placing.rank, placing.is_best, placing.rank_this_week), (1, true, Some(1)));

    let row = cluster.board("sprint").rows.remove(0);
    assert_eq!(row.value, i64::from(game.play().time() + placing.added));
    let kept = cluster.game(row.game.unwrap()).unwrap();
    assert_eq!(
        (kept.play().outcome(), kept.play().time()),
        (Some(Outcome::Won), game.play().time())
    );
    assert_eq!((kept.setup, kept.inputs), (game.setup, game.inputs));
}

fn a_run_that_ends_in_a_gap_counts_though_the_next_has_begun(cluster: &mut Cluster) {
    let mut ada = Device::new(cluster.node(0), "Ada");
    let run = ada.begin(Board::Dig);
    let game = run.by_the_bot(400);
    let end = game.play().time();
    ada.play_until(end - 300, &run, &game, live);
    ada.hang_up();
    ada.play_until(end + 50, &run, &game, live);
    ada.caller.report(run.number, &game.inputs, end, true);
    let next = ada.ask_for_seed(Board::Dig, Setup::version_2(Board::Dig.mode(), 0)).number;
    ada.call(cluster.node(1)).unwrap();
    assert!(matches!(ada.hear(), FromLadder::Judged { run: 1, judgement: Ok(_) }));
    assert_eq!((next, cluster.names_on("dig")), (2, vec!["Ada".into()]));
}

fn a_run_that_is_sent_twice_counts_once(cluster: &mut Cluster) {
    let mut ada = Device::new(cluster.node(0), "Ada");
    let game = bots_game(Setup::version_2(Board::Daily.mode(), day()), 120);
    let race = |device: &mut Device| {
        let run = device.begin(Board::Daily);
        assert_eq!(run.setup, game.setup);
        device.play(&run, &game, live)
    };
    race(&mut ada).unwrap();
    ada.batches.clone().iter().for_each(|batch| ada.send(batch));
    assert!(matches!(ada.ask(ToLadder::AskForDeviceCode), FromLadder::DeviceCode(_)));

    assert_eq!(race(&mut Device::new(cluster.node(1), "Bo")), Err(Unranked::Copy));
    assert_eq!(cluster.names_on("daily"), ["Ada"]);
    assert_eq!((cluster.player("Ada").runs.len(), cluster.board("sprint").players), (1, 0));
}

fn no_cheat_reaches_a_board(cluster: &mut Cluster) {
    let cheats = [forged, sent_at_once, sent_at_its_end, slowed_down, of_another_seed, too_quick];
    thread::scope(|scope| {
        for (node, cheat) in cheats.into_iter().enumerate() {
            let node = cluster.node(node);
            scope.spawn(move || cheat(&mut Device::new(node, "Cheat")));
        }
    });
    assert!(Board::ALL.iter().all(|board| cluster.board(board.word()).players == 0));
    assert_eq!(cluster.sql("SELECT id FROM games"), [""; 0]);
}

fn forged(cheat: &mut Device) {
    let files = Vec::from_iter(fs::read_dir("tests/fixtures/forged").unwrap());
    assert_eq!(files.len(), 6);
    for file in files {
        let forged = Replay::read(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        for board in Board::ALL {
            let answer = cheat.begin_with(board, forged.setup.clone());
            assert_eq!(answer.err(), Some(Unranked::NotStandard));
        }
    }
}

fn sent_at_once(cheat: &mut Device) {
    let run = cheat.begin(Board::Sprint);
    assert_eq!(cheat.play(&run, &run.by_the_bot(600), |_| Ms::MAX), Err(Unranked::TooFast));
}

fn sent_at_its_end(cheat: &mut Device) {
    let run = cheat.begin(Board::Dig);
    let game = run.by_the_bot(400);
    let end = game.play().time();
    let judgement = cheat.play(&run, &game, |time| if time < end { -1 } else { end });
    assert_eq!(judgement, Err(Unranked::Late));
}

fn slowed_down(cheat: &mut Device) {
    let run = cheat.begin(Board::Sprint);
    assert_eq!(cheat.play(&run, &run.by_the_bot(200), |time| time / 2), Err(Unranked::Late));
}

/// The seed that it asks for, and has rehearsed, is not the one that it gets.
fn of_another_seed(cheat: &mut Device) {
    let mut rehearsed = bots_game(Setup::version_2(Board::Sprint.mode(), 7), 120);
    let run = cheat.begin_with(Board::Sprint, rehearsed.setup.clone()).unwrap();
    rehearsed.setup = run.setup.clone();
    assert_eq!(cheat.play(&run, &rehearsed, live), Err(Unranked::Unfinished));
}

fn too_quick(cheat: &mut Device) {
    let run = cheat.begin(Board::Sprint);
    assert_eq!(cheat.play(&run, &run.by_the_bot(40), live), Err(Unranked::TooFast));
}
