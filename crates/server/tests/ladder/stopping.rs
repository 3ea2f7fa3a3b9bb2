//! SIGTERM lets what is being played finish. Node 0 has the room or the booth, and node 1 a player.

use fourfall_protocol::{Board, Reason};

use crate::{
    cluster::Cluster,
    device::Device,
    duel::{Duel, devices},
    processes::eventually,
};

crate::scenarios! {
    ManyNodes: a_players_node_lets_a_rated_match_finish,
    ManyNodes: a_players_node_lets_a_round_and_a_run_finish,
    Nothing: a_rooms_node_lets_a_rated_match_finish,
    Nothing: a_rooms_node_lets_a_round_and_a_run_finish_and_begins_nothing,
    Nothing: a_second_signal_stops_it_at_once,
}

fn a_rooms_node_lets_a_rated_match_finish(cluster: &mut Cluster) {
    assert_eq!(finish_a_rated_match(cluster, 0), Some(Reason::Stopping));
}

fn a_players_node_lets_a_rated_match_finish(cluster: &mut Cluster) {
    assert_eq!(finish_a_rated_match(cluster, 1), Some(Reason::Unavailable));
}

fn a_rooms_node_lets_a_round_and_a_run_finish_and_begins_nothing(cluster: &mut Cluster) {
    let mut duel = finish_a_round_and_a_run(cluster, 0);
    assert_eq!([0, 1].map(|side| duel.await_drop(side)), [Some(Reason::Stopping); 2]);
}

fn a_players_node_lets_a_round_and_a_run_finish(cluster: &mut Cluster) {
    let mut duel = finish_a_round_and_a_run(cluster, 1);
    assert_eq!(duel.await_drop(0), Some(Reason::Unavailable));
    assert_eq!(duel.come_back(0, cluster.node(2)), Ok(()));
    duel.start();
    duel.lose_round(1);
}

fn a_second_signal_stops_it_at_once(cluster: &mut Cluster) {
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    duel.meanwhile(|| {
        ask_to_stop(cluster, 0);
        cluster.node(0).ask_to_stop();
        await_exit(cluster, 0);
    });
    duel.check_uncounted(cluster);
}

/// It gives why the first player's socket then closed.
fn finish_a_rated_match(cluster: &mut Cluster, node: usize) -> Option<Reason> {
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    duel.await_round();
    duel.meanwhile(|| ask_to_stop(cluster, node));
    let changes = duel.lose_match(1);
    assert!(duel.clients.iter().all(|client| client.guest.room().unwrap().verdict.is_some()));
    duel.meanwhile(|| await_exit(cluster, node));
    duel.check_counted(cluster, changes);
    duel.await_drop(0)
}

fn finish_a_round_and_a_run(cluster: &mut Cluster, node: usize) -> Duel {
    let mut duel = Duel::friendly(cluster, devices(cluster, ["Ada", "Bo"]));
    duel.start();
    let (room, stopping) = (Some(duel.room), &*cluster);
    let placing = duel.meanwhile(|| {
        let mut cy = Device::new(stopping.node(0), "Cy");
        cy.call(stopping.node(1)).unwrap();
        let run = cy.begin(Board::Dig);
        let game = run.by_the_bot(250);
        cy.play_until(500, &run, &game, |time| time);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                ask_to_stop(stopping, node);
                assert_eq!(stopping.node(node).join(None, 8).closed, Some(Reason::Stopping));
                // Only what is on the node itself can still be joined through it.
                let refusal = (node == 1).then_some(Reason::Unavailable);
                assert_eq!(stopping.node(node).join(room, 9).closed, refusal);
            });
            cy.play(&run, &game, |time| time).unwrap()
        })
    });
    duel.lose_round(0);
    assert!(duel.clients.iter().all(|client| client.places().is_some()));
    duel.meanwhile(|| await_exit(cluster, node));
    assert!(cluster.game(duel.games[0]).is_some() && cluster.game(placing.game).is_some());
    duel
}

/// It returns once a proxy would send nobody new there.
fn ask_to_stop(cluster: &Cluster, node: usize) {
    cluster.node(node).ask_to_stop();
    eventually(|| (cluster.node(node).get("/healthz").0 == 503).then_some(()));
}

/// And starts it again.
fn await_exit(cluster: &mut Cluster, node: usize) {
    assert!(cluster.node_mut(node).wait().success());
    cluster.restart(node);
}
