//! Members, and their host.

use fourfall_engine::{Mode, Setup};
use fourfall_protocol::{
    MOST_PLAYERS, Name, Options, Order, Phrase, Reason, Role, ToClient, ToServer,
};

use crate::room_of;

fn bot(level: u8) -> Order {
    Order::AddBot { level, name: Name::new("Bot").unwrap() }
}

#[test]
fn everyone_is_shown_the_same_room() {
    let mut network = room_of(3);
    network.say(2, ToServer::Rename(Name::new("<b>Two</b>").unwrap()));
    network.order(0, bot(5));
    assert!(network.clients.iter().all(|client| client.guest.room() == Some(&network.view())));
    let names: Vec<_> = network.view().members.into_iter().map(|member| member.name).collect();
    assert_eq!(
        names.iter().map(Name::as_str).collect::<Vec<_>>(),
        ["Guest 0", "Guest 1", "<b>Two</b>", "Bot"]
    );
}

#[test]
fn no_bot_is_given_a_name_that_is_in_use() {
    let mut network = room_of(1);
    let long = || Name::new("Twenty letters in it").unwrap();
    (0..3).for_each(|_| network.order(0, bot(1)));
    for bot in [1, 1, 2] {
        let member = network.view().members[bot].id;
        network.order(0, Order::Retrain { member, level: 2, name: long() });
    }
    network.order(0, bot(1));
    let members = network.view().members;
    assert_eq!(
        Vec::from_iter(members[1..].iter().map(|member| member.name.as_str())),
        ["Twenty letters in it", "Twenty letters i (2)", "Bot (3)", "Bot"]
    );
}

#[test]
fn a_match_needs_opponents() {
    let mut network = room_of(2);
    let mut starts_with = |roles: [Role; 2]| {
        (0..2).for_each(|client| network.say(client, ToServer::Take(roles[client])));
        network.order(0, Order::Start);
        network.view().is_in_match
    };
    assert!(!starts_with([Role::Alone, Role::Spectator]));
    assert!(!starts_with([Role::InTeam(1), Role::InTeam(1)]));
    assert!(starts_with([Role::InTeam(1), Role::InTeam(2)]));
}

#[test]
fn options_and_bots_that_cannot_be_played_are_not_taken() {
    let mut network = room_of(1);
    let before = network.view();
    for game in [Setup::new(Mode::Versus, 0), Setup::version_2(Mode::Zen, 0)] {
        network.order(0, Order::Set(Options { game: game.into(), ..Options::default() }));
    }
    network.order(0, Order::Set(Options { first_to: 0, ..Options::default() }));
    network.order(0, bot(0));
    network.order(0, bot(11));
    assert_eq!(network.view(), before);
}

#[test]
fn whoever_comes_after_the_hundredth_player_watches() {
    let mut network = room_of(1);
    (0..MOST_PLAYERS).for_each(|_| network.order(0, bot(1)));
    let late = network.add_client();
    network.run(10);
    network.say(late, ToServer::Take(Role::Alone));
    let members = network.view().members;
    assert_eq!((members.len(), members[MOST_PLAYERS].role), (MOST_PLAYERS + 1, Role::Spectator));
    network.start_versus();
    assert!(
        (0..MOST_PLAYERS).all(|seat| network.clients[0].guest.round().unwrap().is_playing(seat))
    );
}

#[test]
fn someone_who_is_removed_is_told_so_and_cannot_come_back() {
    let mut network = room_of(2);
    network.order(0, Order::Remove(network.id(1)));
    assert_eq!(network.clients[1].closed, Some(Reason::Removed));
    network.connect(1);
    network.run(10);
    assert_eq!(
        (network.clients[1].closed, network.view().members.len()),
        (Some(Reason::Removed), 1)
    );
}

#[test]
fn a_host_who_leaves_hands_over_and_forfeits_with_its_bots() {
    let mut network = room_of(3);
    network.order(0, bot(1));
    network.start_versus();
    network.say(0, ToServer::Leave);
    assert_eq!(network.view().host, network.id(1));
    network.run(500);
    network.top_out(1);
    network.run(500);
    assert_eq!(network.places(), [3, 2, 1, 3]);
}

#[test]
fn a_host_who_keeps_others_waiting_hands_over() {
    let mut network = room_of(1);
    network.tick = 1000;
    network.run(600_000);
    network.add_client();
    network.run(119_000);
    assert_eq!(network.view().host, network.id(0));
    network.run(3000);
    assert_eq!(network.view().host, network.id(1));
}

#[test]
fn a_member_who_drops_out_is_kept_for_thirty_seconds() {
    let mut network = room_of(2);
    network.cut(0, true);
    network.run(29_000);
    assert_eq!(
        network.view().members.iter().map(|it| it.is_connected).collect::<Vec<_>>(),
        [false, true]
    );
    network.run(1000);
    assert_eq!((network.view().members.len(), network.view().host), (1, network.id(1)));
    network.cut(1, true);
    network.run(30_000);
    assert_eq!((network.room.view(), network.room.next_wake()), (None, None));
}

#[test]
fn a_phrase_reaches_everyone_at_most_once_a_second() {
    let mut network = room_of(2);
    (0..150).for_each(|_| network.say(1, ToServer::Say(Phrase::Hello)));
    let said = ToClient::Said(network.id(1), Phrase::Hello);
    assert_eq!(network.clients[0].heard.iter().filter(|&message| *message == said).count(), 2);
}
