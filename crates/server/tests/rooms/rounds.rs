//! One rule of a round at a time.

use fourfall_engine::{Button, Input, Mode, Outcome, Setup};
use fourfall_protocol::{Aim, Batch, Order, Role, ToServer};

use crate::{network::Network, quads, room_of};

fn with_delay(network: &mut Network, delays: &[i64]) {
    network.clients.iter_mut().zip(delays).for_each(|(client, &delay)| client.delay = delay);
}

#[test]
fn a_key_acts_at_once_whatever_the_network_does() {
    let mut network = room_of(2);
    network.start_versus();
    network.cut(0, false);
    network.tap(0, &[Button::Drop]);
    assert_eq!(network.clients[0].guest.round().unwrap().game(0).tally().pieces, 1);
}

#[test]
fn an_attack_is_sent_at_once_and_reaches_the_other_meter() {
    let mut network = room_of(2);
    network.start(quads(), 1);
    with_delay(&mut network, &[50, 50]);
    network.quad(0);
    network.run(130);
    assert_eq!([network.meter(0), network.meter(1)], [0, 4]);
}

#[test]
fn attacks_that_cross_cancel_row_for_row() {
    for delays in [[300, 300], [20, 400], [400, 20]] {
        let mut network = room_of(2);
        network.start(quads(), 1);
        with_delay(&mut network, &delays);
        network.quad(0);
        network.quad(1);
        network.quad(1);
        network.run(900);
        // The second quad is back-to-back, and sends 5.
        assert_eq!([network.meter(0), network.meter(1)], [5, 0], "{delays:?}");
    }
}

#[test]
fn places_go_by_game_time_and_not_by_whose_message_came_first() {
    let mut network = room_of(2);
    network.start_versus();
    with_delay(&mut network, &[800, 0]);
    network.top_out(0);
    network.run(100);
    network.top_out(1);
    network.run(2000);
    assert_eq!(network.places(), [2, 1]);
    assert_eq!(
        network.records[0].replays[1].play().outcome(),
        Some(Outcome::Won),
        "its later loss does not count"
    );
}

#[test]
fn losing_in_the_same_ms_is_a_draw_and_the_round_is_played_again() {
    let mut network = room_of(2);
    network.start_versus();
    network.top_out(0);
    network.top_out(1);
    network.run(5000);
    assert_eq!(network.places(), [1, 1]);
    assert!(network.view().members.iter().all(|member| member.wins == 0));
    assert_eq!(network.clients[0].guest.round().unwrap().number(), 2);
}

#[test]
fn a_match_goes_on_until_someone_has_won_enough() {
    let mut network = room_of(2);
    network.start(Setup::version_2(Mode::Versus, 0), 2);
    for loser in [0, 1, 0] {
        assert!(network.view().is_in_match);
        network.top_out(loser);
        network.run(7500);
    }
    let wins: Vec<u8> = network.view().members.iter().map(|member| member.wins).collect();
    assert_eq!((wins, network.view().is_in_match), (vec![1, 2], false));
    let seeds = |round: usize| [0, 1].map(|seat| network.records[round].replays[seat].setup.seed);
    assert!(seeds(0)[0] == seeds(0)[1] && seeds(0) != seeds(1));
}

#[test]
fn allies_never_attack_each_other_and_share_their_teams_place() {
    let mut network = room_of(3);
    for client in [0, 1] {
        network.say(client, ToServer::Take(Role::InTeam(7)));
    }
    network.start(quads(), 1);
    network.say(0, ToServer::Aim { seat: 0, aim: Aim::Seat(1) });
    network.quad(0);
    network.run(50);
    assert_eq!([network.meter(1), network.meter(2)], [0, 4]);
    network.top_out(0);
    network.run(500);
    network.top_out(2);
    network.run(500);
    assert_eq!(network.places(), [1, 1, 2]);
}

#[test]
fn a_seat_aims_at_a_chosen_well_the_highest_or_its_last_attacker() {
    let meters_after = |aim| {
        let mut network = room_of(4);
        network.order(0, Order::Handicap { member: network.id(2), rows: 3 });
        network.start(quads(), 1);
        network.say(3, ToServer::Aim { seat: 3, aim: Aim::Seat(0) });
        network.quad(3);
        network.say(0, ToServer::Aim { seat: 0, aim });
        network.run(50);
        network.quad(0);
        network.quad(0);
        network.run(50);
        [1, 2, 3].map(|client| network.meter(client))
    };
    let aims = [Aim::Seat(1), Aim::NearestTheTop, Aim::LastAttacker];
    assert_eq!(aims.map(meters_after), [[5, 0, 0], [0, 5, 0], [0, 0, 5]]);
}

#[test]
fn a_race_is_placed_by_time_and_then_by_how_far_each_got() {
    let mut network = room_of(4);
    let mut sprint = Setup::version_2(Mode::Sprint, 0);
    (sprint.goal, sprint.board, sprint.queue) = (8, quads().board, quads().queue);
    network.start(sprint, 1);
    for client in [1, 2, 3, 2, 1] {
        network.quad(client);
        network.run(50);
    }
    assert_eq!(network.meter(0), 0);
    network.top_out(3);
    network.run(300);
    assert!(network.records.is_empty());
    network.top_out(0);
    network.run(300);
    assert_eq!(network.places(), [4, 2, 1, 3]);
}

#[test]
fn a_dropped_connection_and_a_reload_both_carry_on() {
    let mut network = room_of(2);
    network.start(quads(), 1);
    network.cut(1, true);
    network.quad(0);
    network.quad(0);
    network.quad(1);
    network.clients[0].guest.input(network.now, 0, Input::Press(Button::Left));
    network.run(3000);
    network.connect(1);
    network.reload(0);
    network.run(500);
    assert_eq!([network.meter(0), network.meter(1)], [0, 5]);
    let reloaded = network.clients[0].guest.round().unwrap();
    assert!(reloaded.is_playing(0) && !reloaded.game(0).is_down(Button::Left));
    assert_eq!([0, 1].map(|seat| reloaded.game(seat).tally().lines), [8, 4]);
}

#[test]
fn a_second_of_lag_is_free_and_fifteen_more_are_shared_by_a_whole_match() {
    let mut network = room_of(2);
    network.start(Setup::version_2(Mode::Versus, 0), 3);
    network.clients[1].delay = 350;
    network.run(30_000);
    network.clients[1].delay = 0;
    network.clients[1].stalled_until = network.now + 10_000;
    network.run(11_000);
    network.top_out(0);
    network.run(7500);
    assert_eq!((network.records.len(), network.places()), (1, vec![2, 1]));

    network.cut(1, false);
    network.run(6000);
    assert_eq!(network.records.len(), 1);
    network.run(1500);
    assert_eq!((network.records.len(), network.places()), (2, vec![1, 2]));
    assert!(network.clients[0].guest.round().unwrap().has_forfeited(1));
}

#[test]
fn a_player_who_is_back_after_the_room_let_go_watches_the_rest() {
    let mut network = room_of(3);
    network.start_versus();
    network.cut(2, true);
    network.run(31_000);
    network.connect(2);
    network.run(100);
    // It sends this if it has heard how much of its stream the server has, but not yet why.
    network.say(2, ToServer::Play(Batch { round: 1, seat: 2, from: 0, entries: vec![], up_to: 9 }));
    network.top_out(1);
    network.run(1000);
    assert_eq!((network.clients[2].closed, network.places()), (None, vec![1, 2, 3]));
    let replays = network.clients[2].guest.round().unwrap().replays();
    assert_eq!(replays.as_ref(), Some(&network.records[0].replays));
}

#[test]
fn a_late_spectator_catches_up() {
    let mut network = room_of(2);
    network.start(quads(), 1);
    network.quad(0);
    network.run(2000);
    let late = network.add_client();
    network.run(30);
    let round = network.clients[late].guest.round().unwrap();
    assert_eq!((round.game(0).tally().lines, round.game(1).meter().count()), (4, 1));
    assert!(!round.is_playing(0) && !round.is_playing(1));
}

#[test]
fn a_duel_at_ten_keys_a_second_takes_under_half_a_kilobyte_a_second() {
    let mut network = room_of(2);
    network.start_versus();
    let before = network.clients[0].bytes;
    for input in [Input::Press, Input::Release].repeat(100) {
        for client in [0, 1] {
            network.clients[client].guest.input(network.now, client, input(Button::Cw));
        }
        network.run(50);
    }
    assert!((2000..5000).contains(&(network.clients[0].bytes - before)));
}
