//! The player on the ladder, and the key that stands for them.

use fourfall_app::{Arrival, Channel, Effect, Message, Network, Outgoing, Place, Storage};
use fourfall_protocol::{FromLadder, Key, Name, Refusal, ToClient, encode};

use crate::{booths::DEVICE_CODE, count, network::Party};

/// Each has a player, and is on its screen.
fn signed_up(count: usize) -> Party {
    let mut party = Party::offline();
    for guest in 0..count {
        party.arrive().click("Online > Rated match");
        party.wait(100).at(guest).click("Stop looking > Your player");
        party.wait(100);
    }
    party
}

fn type_in(party: &mut Party, guest: usize, text: &str) -> String {
    party.at(guest).send(Message::Name(text.into()));
    party.wait(100).at(guest).notice()
}

#[test]
fn looking_at_the_ladder_makes_no_player() {
    let mut party = Party::offline();
    party.arrive().click("Online > Leaderboards > Back > Your player").says("No player yet");
    assert!(!party.wait(100).has_socket(0, Channel::Booth));
}

#[test]
fn a_second_tab_makes_no_second_player_even_at_the_same_moment() {
    for gap in [0, 100] {
        let mut party = Party::offline();
        party.arrive();
        party.open_tab(party.guests[0].storage.clone());
        party.at(0).click("Online > Rated match");
        party.wait(gap).at(1).click("Online > Rated match");
        party.wait(200);
        assert_eq!((party.booths.keys.len(), party.booths.queued()), (1, 2));
        assert_eq!(count(&party.guests[0].storage, "player-"), 1);
    }
}

#[test]
fn the_key_is_in_no_export_page_or_debug_output_even_when_damaged() {
    let mut party = signed_up(1);
    let key = party.booths.keys[0].0;
    let digits = |text: String| text.replace(|it: char| !it.is_ascii_digit(), "");
    let (secret, storage) = (digits(format!("{:?}", key.0)), party.guests[0].storage.clone());
    let saved = storage.read("player-1").unwrap().unwrap();
    assert!(digits(saved.clone()).contains(&secret));

    let bytes = encode(&ToClient::Ladder(FromLadder::Key(key)));
    let sent = Effect::Network(Outgoing::Send(Channel::Booth, bytes.clone()));
    let (got, app) = (Message::Network(Arrival::Received(Channel::Booth, bytes)), &party.at(0).app);
    assert!(
        !digits(format!("{sent:?} {got:?} {:?} {:?}", app.page(), app.trail())).contains(&secret)
    );
    for text in
        [saved.clone(), saved.replace('}', ""), saved.replace("\"version\":2", "\"version\":9")]
    {
        storage.write("player-1", &text).unwrap();
        party.reload(0);
        party.at(0).send(Message::ReturnTo(vec![Place::named("settings")]));
        assert!(!digits(party.at(0).click("Export").saved_file()).contains(&secret));
        assert_eq!(storage.read("player-1").unwrap(), Some(text));
    }
}

#[test]
fn another_server_is_never_shown_the_key() {
    let mut party = signed_up(1);
    let key = party.booths.keys[0].0;
    for (server, is_shown) in [("http://other.test", false), ("http://game.test", true)] {
        let player = party.at(0);
        player.send(Message::Located(Network::default()));
        player.send(Message::Host(server.into()));
        player.send(Message::Network(Arrival::Opened(Channel::Room)));
        let has_key = |effect: &Effect| matches!(effect, Effect::Network(Outgoing::Send(_, bytes)) if bytes.windows(16).any(|it| it == key.0));
        assert_eq!(player.app.take_effects().iter().any(has_key), is_shown);
    }
}

#[test]
fn a_server_cannot_replace_or_remove_the_key_unasked() {
    let mut party = signed_up(1);
    let before = party.guests[0].storage.entries();
    for message in [
        FromLadder::Key(Key([1; 16])),
        FromLadder::Deleted,
        FromLadder::Refused(Refusal::UnknownKey),
    ] {
        let bytes = encode(&ToClient::Ladder(message));
        party.at(0).send(Message::Network(Arrival::Received(Channel::Booth, bytes)));
    }
    assert_eq!(party.guests[0].storage.entries(), before);
    party.at(0).says("does not know").click("Forget it").says("No player yet");
}

#[test]
fn a_name_changes_unless_it_is_taken() {
    let mut party = signed_up(2);
    party.at(0).click("Your name");
    type_in(&mut party, 0, "Ann");
    party.at(0).has("Ann", "1500?").click("Back").has("Your name", "Ann");
    party.at(1).click("Your name");
    assert_eq!(type_in(&mut party, 1, "Ann"), "Another player has that name.");
}

#[test]
fn a_name_that_the_operator_gives_is_used_in_rooms_too() {
    let mut party = signed_up(1);
    party.booths.players[0].name = Name::new("Polite").unwrap();
    party.reload(0);
    party.at(0).send(Message::ReturnTo(vec![Place::named("online")]));
    party.at(0).click("Your player");
    party.wait(100).at(0).click("Back > Make a room");
    assert_eq!(party.wait(100).room.view().unwrap().members[0].name.as_str(), "Polite");
}

#[test]
fn a_code_adds_a_device_once_and_warns_one_that_has_a_player() {
    let mut party = signed_up(2);
    let (name, code) = (party.booths.players[0].name.clone(), DEVICE_CODE.to_string());
    party.at(0).click("Add another device");
    party.wait(100).at(0).says(&code[5..]).says("10 min");
    party.at(1).click("Enter a code").says("out of your reach").click("Enter a code");
    assert_eq!(type_in(&mut party, 1, "abc"), "A code is ten letters and digits.");
    assert!(type_in(&mut party, 1, "00000 00000").starts_with("That code is wrong"));
    party.at(1).says("Delete your player");
    let shown = party.at(0).row("Add another device").1.value;
    assert_eq!(
        type_in(&mut party, 1, &shown.to_lowercase()),
        format!("This device now plays as {}.", name.as_str())
    );
    assert_eq!(count(&party.guests[1].storage, "player-"), 1);
    assert!(!party.at(0).keys("600000").text().contains(&code[5..]));
}

#[test]
fn deleting_asks_first_and_leaves_nothing_ranked() {
    let mut party = signed_up(1);
    party
        .at(0)
        .click("Back > Back")
        .choose("Sprint")
        .click("Ranked > Back > Back > Online > Your player");
    party.at(0).click("Delete your player").keys("Enter");
    assert_eq!(party.wait(100).booths.keys.len(), 1);
    party.at(0).click("Delete your player > Delete it all");
    party
        .wait(100)
        .at(0)
        .says("No player yet")
        .click("Back > Back")
        .choose("Sprint")
        .has("Ranked", "Off");
    assert_eq!((party.booths.keys.len(), count(&party.guests[0].storage, "player-")), (0, 0));
}

#[test]
fn a_refusal_or_no_server_is_told_and_leaves_ranked_off() {
    let cases = [
        (Some(Refusal::Banned), "banned"),
        (Some(Refusal::TooManyPlayers), "Too many"),
        (None, "No Fourfall server"),
    ];
    for (refusal, words) in cases {
        let mut party = Party::offline();
        (party.booths.refusal, party.is_down) = (refusal, refusal.is_none());
        party.arrive().choose("Sprint").click("Ranked").has("Ranked", "On");
        assert!(party.wait(200).at(0).has("Ranked", "Off").notice().contains(words));
    }
}
