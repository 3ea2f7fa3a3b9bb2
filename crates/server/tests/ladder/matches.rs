//! Friendly rooms, the queue and rated matches, with everyone on a different node.

use std::{net::Shutdown, time::Instant};

use fourfall_engine::Outcome;
use fourfall_protocol::{FromLadder, Greeting, Options, Order, Reason, Role, ToLadder, ToServer};
use serde_json::{Value, json};
use tungstenite::stream::MaybeTlsStream;

use crate::{
    cluster::Cluster,
    device::{Device, name},
    duel::{Duel, devices, pair_of, paired, queue, waiting},
    processes::eventually,
    since_1970,
};

crate::scenarios! {
    Nothing: a_player_who_hangs_up_loses,
    Nothing: a_match_that_one_does_not_confirm_counts_for_nothing,
    Nothing: a_rated_match_counts_once_and_is_on_both_pages,
    Nothing: the_queue_pairs_the_nearest_and_widens,
    Nothing: a_crowd_in_the_queue_is_paired_off_and_nobody_plays_themselves,
    Nothing: a_player_who_waits_on_two_devices_is_called_on_the_first,
    Nothing: a_listed_room_is_seen_joined_and_watched_from_every_node,
}

fn a_listed_room_is_seen_joined_and_watched_from_every_node(cluster: &mut Cluster) {
    let mut duel = Duel::friendly(cluster, devices(cluster, ["Ada", "Bo"]));
    let await_list = |wanted: Value| {
        let has_it =
            |node| cluster.node(node).get("/api/rooms").1.parse::<Value>().unwrap() == wanted;
        eventually(|| (0..3).all(has_it).then_some(()));
    };
    let listed = Options { is_listed: true, ..Options::default() };
    duel.clients[0].guest.say(ToServer::Order(Order::Set(listed)));
    let room = duel.room.to_string();
    let list =
        json!([{"room": room, "host": "Ada", "mode": "versus", "players": 2, "playing": false}]);
    duel.meanwhile(|| await_list(list));

    duel.start();
    duel.await_round();
    (0..3).for_each(|node| duel.add_spectator(cluster.node(node)));
    duel.lose_round(1);
    let mut kept = cluster.game(duel.games[0]).unwrap();
    let loser = kept.others.remove(0);
    let wells = Some(vec![kept, loser]);
    assert!(duel.clients.iter().all(|client| client.guest.round().unwrap().replays() == wells));
    assert_eq!(cluster.player("Ada").rank, None);

    duel.clients.iter_mut().for_each(|client| client.send(&ToServer::Leave));
    await_list(json!([]));
}

fn a_rated_match_counts_once_and_is_on_both_pages(cluster: &mut Cluster) {
    let mut duel = Duel::paired(cluster, devices(cluster, ["Ada", "Bo"]));
    duel.confirm(cluster);
    let mut early = cluster.node(0).join(Some(duel.room), 9);
    let view = early.guest.room().unwrap();
    assert!(view.is_rated && !view.is_in_match && view.members[1].role == Role::Spectator);
    early.send(&ToServer::Leave);
    duel.confirm(cluster);
    (0..3).for_each(|node| duel.add_spectator(cluster.node(node)));
    [0, 1, 1].into_iter().for_each(|loser| duel.lose_round(loser));
    let changes @ [won, lost] = duel.counted_for(0);
    assert!(won.after.points > 1500 && won.after.points - 1500 == 1500 - lost.after.points);

    duel.clients[0].send(&ToServer::Order(Order::Start));
    duel.come_back(0, cluster.node(2)).unwrap();
    duel.clients[0].send(&ToServer::Leave);
    duel.await_drop(0);
    duel.check_counted(cluster, changes);
    assert_eq!(duel.devices[0].player().rating, won.after);

    let [ada, bo] = ["Ada", "Bo"].map(|name| cluster.player(name));
    assert_eq!([(ada.rank, ada.wins), (bo.rank, bo.wins)], [(Some(1), 1), (Some(2), 0)]);
    let [ada, bo] = [&ada.matches[0], &bo.matches[0]];
    assert_eq!((ada.won, ada.score, &ada.opponent), (true, [2, 1], &Some(name("Bo"))));
    assert_eq!((bo.won, bo.score, bo.rating), (false, [1, 2], lost.after.points));
    let winner = |game| {
        let replay = cluster.game(game).unwrap();
        assert_eq!(replay.play().outcome(), Some(Outcome::Won));
        replay.entrant.unwrap().name
    };
    assert_eq!(Vec::from_iter(ada.games.iter().map(winner)), ["Bo", "Ada", "Ada"]);
    let ladder = cluster.board("rating").rows;
    let ladder = Vec::from_iter(ladder.iter().map(|it| (it.rank, it.value as i16, it.provisional)));
    assert_eq!(ladder, [(1, won.after.points, Some(true)), (2, lost.after.points, Some(true))]);
}

fn a_match_that_one_does_not_confirm_counts_for_nothing(cluster: &mut Cluster) {
    let mut duel = Duel::paired(cluster, devices(cluster, ["Ada", "Bo"]));
    duel.confirm(cluster);
    assert_eq!(duel.await_drop(0), Some(Reason::NotConfirmed));
    assert_eq!(cluster.node(2).join(Some(duel.room), 9).closed, Some(Reason::NoSuchRoom));
    duel.check_uncounted(cluster);
}

fn a_player_who_hangs_up_loses(cluster: &mut Cluster) {
    // A failure that touches only another room on its node is no excuse.
    let other = cluster.node(0).join(None, 0);
    if cluster.is_many() {
        let _guest = cluster.node(1).join(other.guest.code(), 1);
        cluster.restart(1);
    }
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    duel.await_round();
    let MaybeTlsStream::Plain(stream) = duel.clients[0].socket.get_ref() else { unreachable!() };
    stream.shutdown(Shutdown::Both).unwrap();
    duel.await_ending();
    duel.await_ending();
    let changes = duel.counted_for(1);
    duel.check_counted(cluster, changes);
}

fn the_queue_pairs_the_nearest_and_widens(cluster: &mut Cluster) {
    let player = |node, name: &str, rating: i32| {
        let device = Device::new(cluster.node(node), name);
        cluster.sql(&format!("UPDATE players SET rating = {rating} WHERE name = '{name}'"));
        device
    };
    // Nobody looks for these, who stand in the queue as if their booths were about to.
    let soon = since_1970() + 1000;
    for (name, rating) in [("Below", 1420), ("Nearest", 1540), ("Above", 1590)] {
        player(0, name, rating);
        cluster.sql(&format!(
            "INSERT INTO queue SELECT id, '', {rating}, {soon}, '', '' FROM players WHERE name = '{name}'"
        ));
    }
    let mut ada = player(1, "Ada", 1500);
    for wanted in ["Nearest", "Below", "Above"] {
        assert_eq!(paired(ada.ask(ToLadder::Queue(true))).1, wanted);
    }

    let [mut low, mut high, mut far] =
        [player(0, "Low", 1500), player(1, "High", 1700), player(2, "Far", 6000)];
    queue(cluster, &mut far);
    let since = Instant::now();
    low.say(ToLadder::Queue(true));
    high.say(ToLadder::Queue(true));
    pair_of(&mut low, &mut high);
    // It reaches 100 points at first, and 25 more each second.
    assert!(since.elapsed().as_millis() >= 3990);
    assert_eq!(waiting(cluster), ["Far"]);
}

fn a_crowd_in_the_queue_is_paired_off_and_nobody_plays_themselves(cluster: &mut Cluster) {
    let mut ada = Device::new(cluster.node(0), "Ada");
    let mut phone = Device::greet(cluster.node(1), Greeting::Back(ada.key.unwrap())).unwrap();
    queue(cluster, &mut ada);
    phone.say(ToLadder::Queue(true));
    // A booth answers in order, so by then it has looked.
    phone.ask(ToLadder::AskForDeviceCode);
    assert!(phone.caller.is_queued());
    assert_eq!(waiting(cluster), ["Ada"]);
    ada.say(ToLadder::Queue(false));
    ada.ask(ToLadder::AskForDeviceCode);
    eventually(|| (waiting(cluster) == ["Ada"]).then_some(()));
    phone.hang_up();
    eventually(|| waiting(cluster).is_empty().then_some(()));

    let mut crowd = Vec::from_iter((0..12).map(|node| Device::new(cluster.node(node), "Fan")));
    crowd.iter_mut().for_each(|device| device.say(ToLadder::Queue(true)));
    let mut pairs = Vec::from_iter(crowd.iter_mut().map(|device| {
        let (room, opponent) = paired(device.hear());
        (room.to_string(), device.name(), opponent)
    }));
    pairs.sort();
    for pair in pairs.chunks(2) {
        let [(room, one, other), second] = pair else { unreachable!() };
        assert_eq!(*second, (room.clone(), other.clone(), one.clone()));
    }
}

fn a_player_who_waits_on_two_devices_is_called_on_the_first(cluster: &mut Cluster) {
    let [mut ada, mut bo] = devices(cluster, ["Ada", "Bo"]);
    let FromLadder::DeviceCode(code) = ada.ask(ToLadder::AskForDeviceCode) else { panic!() };
    let mut phone = Device::greet(cluster.node(2), Greeting::NewDevice(code)).unwrap();
    queue(cluster, &mut ada);
    let mut look_and_leave = || {
        phone.say(ToLadder::Queue(true));
        phone.say(ToLadder::Queue(false));
        // A booth answers in order, so by then it has done both.
        phone.ask(ToLadder::AskForDeviceCode);
    };
    look_and_leave();
    assert_eq!(waiting(cluster), ["Ada"]);
    let (room, _) = paired(bo.ask(ToLadder::Queue(true)));
    look_and_leave();
    assert_eq!(paired(ada.hear()), (room, "Bo".into()));
}
