//! A part of the server fails in the middle of a match. What was shown is kept, what is void moves
//! no rating, the players are told, and play goes on when the part is back.

use fourfall_protocol::{FromLadder, Reason, Refusal, ToLadder, Unranked, Verdict};
use sqlx::{Connection, Executor};

use crate::{
    cluster::Cluster,
    device::{Device, name},
    duel::{Duel, devices, pair_of},
    processes::eventually,
};

crate::scenarios! {
    OwnPostgres: the_database_is_killed,
    SmallDisk: the_disk_is_full,
    ManyNodes: nats_is_killed_for_longer_than_a_player_may_be_away,
    ManyNodes: a_players_node_is_killed_and_they_cannot_come_back,
    Nothing: the_rooms_node_is_killed,
    ManyNodes: nats_is_killed_for_a_moment,
    ManyNodes: a_players_node_is_killed_and_they_come_back_by_another,
    ManyNodes: a_commit_is_answered_too_late,
    Nothing: the_database_is_held_up,
    OwnPostgres: the_database_is_killed_and_is_back_before_it_is_needed,
}

/// Ada has won the first round, and the second is about to begin.
fn half_played(cluster: &Cluster) -> Duel {
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    duel.lose_round(1);
    duel
}

/// The same two are paired again, and that match counts, and outlives every node.
fn check_that_play_goes_on(cluster: &mut Cluster, void: Duel) {
    let mut duel = Duel::again(cluster, &void);
    let changes = duel.lose_match(0);
    cluster.start_nodes(&[]);
    duel.check_counted(cluster, changes);
    assert!(void.games.first().is_none_or(|game| cluster.game(game).is_some()));
}

fn the_rooms_node_is_killed(cluster: &mut Cluster) {
    let mut duel = half_played(cluster);
    duel.await_round();
    cluster.restart(0);
    for side in 0..2 {
        assert_eq!(duel.await_drop(side), cluster.is_many().then_some(Reason::Unavailable));
        assert_eq!(duel.come_back(side, cluster.node(side)), Err(Reason::NoSuchRoom));
    }
    duel.check_uncounted(cluster);
    check_that_play_goes_on(cluster, duel);
}

fn a_players_node_is_killed_and_they_come_back_by_another(cluster: &mut Cluster) {
    let mut duel = half_played(cluster);
    duel.await_round();
    cluster.node_mut(1).kill();
    duel.await_drop(0);
    duel.come_back(0, cluster.node(2)).unwrap();
    duel.lose_round(1);
    let changes = duel.counted_for(0);
    duel.check_counted(cluster, changes);
}

fn a_players_node_is_killed_and_they_cannot_come_back(cluster: &mut Cluster) {
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    duel.await_round();
    cluster.node_mut(1).kill();
    assert_eq!(duel.verdict(), Verdict::Void);
    duel.meanwhile(|| cluster.restart(1));
    duel.come_back(0, cluster.node(1)).unwrap();
    assert_eq!(duel.verdict(), Verdict::Void);
    duel.check_uncounted(cluster);
    check_that_play_goes_on(cluster, duel);
}

fn nats_is_killed_for_a_moment(cluster: &mut Cluster) {
    let mut duel = half_played(cluster);
    cluster.nats.as_mut().unwrap().kill();
    assert_eq!([0, 1].map(|side| duel.await_drop(side)), [Some(Reason::Unavailable); 2]);
    cluster.nats.as_mut().unwrap().restart();
    (0..2).for_each(|side| duel.come_back(side, cluster.node(1 + side)).unwrap());
    duel.lose_round(1);
    let changes = duel.counted_for(0);
    duel.check_counted(cluster, changes);
}

fn nats_is_killed_for_longer_than_a_player_may_be_away(cluster: &mut Cluster) {
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    // Bo is on the room's own node, and would win by default.
    duel.come_back(1, cluster.node(0)).unwrap();
    duel.await_round();
    cluster.nats.as_mut().unwrap().kill();
    duel.meanwhile(|| cluster.await_health(503));
    assert_eq!(duel.await_drop(0), Some(Reason::Unavailable));
    assert_eq!(duel.verdict(), Verdict::Void);

    cluster.nats.as_mut().unwrap().restart();
    duel.come_back(0, cluster.node(1)).unwrap();
    assert_eq!(duel.verdict(), Verdict::Void);
    cluster.await_health(200);
    duel.check_uncounted(cluster);
    check_that_play_goes_on(cluster, duel);
}

fn the_database_is_killed(cluster: &mut Cluster) {
    let mut duel = half_played(cluster);
    duel.meanwhile(|| cluster.own_postgres().kill());
    duel.lose_round(1);
    assert_eq!(duel.verdict(), Verdict::Void);
    let refusal = cluster.node(0).get("/api/boards/rating");
    assert_eq!(refusal, (503, "The database is not answering.\n".into()));
    assert_eq!(cluster.node(1).get("/healthz").0, 503);
    cluster.own_postgres().restart();
    cluster.await_health(200);
    duel.check_uncounted(cluster);

    let mut duel = Duel::again(cluster, &duel);
    let changes = duel.lose_match(0);
    cluster.own_postgres().restart();
    cluster.await_health(200);
    duel.check_counted(cluster, changes);
}

fn the_database_is_killed_and_is_back_before_it_is_needed(cluster: &mut Cluster) {
    let mut duel = half_played(cluster);
    let [mut cy, mut di] = duel.meanwhile(|| devices(cluster, ["Cy", "Di"]));
    duel.meanwhile(|| {
        cluster.own_postgres().kill();
        // They are told, and keep their places.
        for device in [&mut cy, &mut di] {
            assert_eq!(device.ask(ToLadder::Queue(true)), FromLadder::Refused(Refusal::Trouble));
        }
        cluster.own_postgres().restart();
        pair_of(&mut cy, &mut di);
    });
    duel.lose_round(1);
    let changes = duel.counted_for(0);
    duel.check_counted(cluster, changes);
}

fn the_disk_is_full(cluster: &mut Cluster) {
    let mut duel = half_played(cluster);
    let disk = cluster.disk.as_ref().unwrap();
    let mut cy = duel.meanwhile(|| Device::new(cluster.node(2), "Cy"));
    duel.meanwhile(|| disk.fill());
    duel.lose_round(1);
    assert_eq!(duel.verdict(), Verdict::Void);
    assert_eq!(cy.awake(cluster.node(2)).dig(), Err(Unranked::Lost));
    assert!(cluster.logged(0, "the database failed").iter().any(|line| {
        line["cause"].as_str().is_some_and(|it| it.contains("full") || it.contains("No space"))
    }));
    // It can still be read.
    duel.check_uncounted(cluster);
    assert_eq!(cluster.board("dig").players, 0);

    disk.make_room();
    assert!(matches!(
        cy.awake(cluster.node(2)).ask(ToLadder::Rename(name("C"))),
        FromLadder::You(_)
    ));
    check_that_play_goes_on(cluster, duel);
}

fn the_database_is_held_up(cluster: &mut Cluster) {
    let mut duel = half_played(cluster);
    let mut holder = duel.meanwhile(|| {
        let mut holder = cluster.connect(&cluster.database);
        cluster.runtime.block_on(holder.execute("BEGIN; UPDATE locks SET name = name")).unwrap();
        holder
    });
    duel.lose_round(1);
    assert_eq!(duel.verdict(), Verdict::Unsure);
    cluster.runtime.block_on(async {
        holder.execute("ROLLBACK").await.unwrap();
        holder.close().await.unwrap();
    });
    duel.check_uncounted(cluster);
    check_that_play_goes_on(cluster, duel);
}

fn a_commit_is_answered_too_late(cluster: &mut Cluster) {
    // It takes 4 s for each player.
    cluster.sql(
        "CREATE FUNCTION dawdle() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(4); RETURN NULL; END'
             LANGUAGE plpgsql;
         CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON results INITIALLY DEFERRED
             FOR EACH ROW EXECUTE FUNCTION dawdle()",
    );
    let mut duel = half_played(cluster);
    duel.lose_round(1);
    assert_eq!(duel.verdict(), Verdict::Unsure);
    // Neither is ever told that it has not counted.
    let ask =
        |device: &mut Device| eventually(|| device.ask_about(cluster.node(2), duel.room).ok());
    let changes = duel.devices.each_mut().map(ask).map(Option::unwrap);
    duel.check_counted(cluster, changes);
}
