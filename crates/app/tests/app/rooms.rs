//! Getting into a room, its lobby, and being parted from it.

use fourfall_app::{Arrival, Channel, Effect, Message, Network, Outgoing, Place, Style};
use fourfall_engine::{Mode, RuleSet};
use fourfall_protocol::{Role, VERSION};

use crate::{
    Player,
    network::{CODE, Party, SITE},
};

#[test]
fn nothing_is_sent_until_the_player_goes_online() {
    let mut party = Party::offline();
    party.arrive().keys("Enter Space 500 Escape").click("Quit to the menu > Records > Back");
    assert_eq!(party.wait(20_000).guests[0].asked_for, [""; 0]);
    party.at(0).click("Online");
    assert_eq!(party.wait(10).guests[0].asked_for, [format!("{SITE}/api/rooms")]);
    party.at(0).click("Back");
    assert_eq!(party.wait(20_000).guests[0].asked_for.len(), 1);
}

#[test]
fn a_friend_only_opens_the_link() {
    let mut party = Party::of(2);
    let (_, invitation) = party.at(0).row("Invite");
    assert_eq!(invitation.value, format!("{SITE}/#room={CODE}"));
    assert!(matches!(invitation.style, Style::Invitation(qr) if qr.rows.len() >= 21));
    assert_eq!(party.at(1).app.trail(), [Place::showing("room", &CODE.to_string())]);
    assert_eq!(party.status(0), "Brave Beaver came in");
    party.at(0).says("Bold Badger you · host");
    party.at(1).says("Bold Badger will start the match.");
}

#[test]
fn a_static_copys_link_tells_a_terminal_where_the_server_is() {
    let mut party = Party::offline();
    let (site, server) = (Some("https://pages.test/fourfall/".into()), Some(SITE.into()));
    party.arrive().send(Message::Located(Network { site, server, secret: [9; 16] }));
    party.at(0).click("Online > Make a room");
    let link = party.wait(100).at(0).row("Invite").1.value;
    assert_eq!(link, format!("https://pages.test/fourfall/#room={CODE}&at={SITE}"));

    party.arrive();
    party.use_terminal(1);
    party.at(1).send(Message::Open(format!("Come and play <{}>!", link.replace('&', "&amp;"))));
    assert_eq!(party.wait(100).guests[1].asked_for, [format!("ws://game.test/socket?room={CODE}")]);
    party.at(1).says("2 playing");
}

#[test]
fn a_page_goes_to_no_other_server_than_its_own() {
    let mut party = Party::offline();
    party.arrive().send(Message::Open(format!("https://other.test/#room={CODE}")));
    assert!(party.at(0).notice().starts_with("That room is at https://other.test."));
    party.at(0).send(Message::Address(format!("#room={CODE}&at=https://other.test")));
    assert_eq!(party.wait(50).guests[0].asked_for, [format!("ws://game.test/socket?room={CODE}")]);
}

#[test]
fn with_no_server_it_says_how_to_get_one() {
    let mut party = Party::offline();
    party.listing = Some("<!doctype html>".into());
    party.arrive().click("Online");
    party.wait(10).at(0).says("No Fourfall server answers at http://game.test.");
    party.listing = Some("[]".into());
    party.at(0).click("Try again");
    party.wait(10).at(0).says("Make a room");

    Player::new().click("Online").says("this file has none");
}

#[test]
fn a_public_room_is_one_press_away_and_its_list_is_not_trusted() {
    let mut party = Party::of(1);
    let entry = |host: &str| serde_json::json!({"room": CODE.to_string(), "host": host, "mode": "sprint", "players": 1, "playing": false});
    party.listing = Some(serde_json::json!([entry("\u{1b}[2J"), entry("Ada")]).to_string());
    party.arrive().click("Online");
    party.wait(10).at(1).says("Ada Sprint · 1 player");
    assert!(!party.at(1).text().contains('\u{1b}'));
    party.at(1).click("Ada");
    party.wait(100).at(0).says("2 playing");
}

#[test]
fn a_name_is_changed_for_all_and_kept() {
    let mut party = Party::of(2);
    party.at(1).click("Brave Beaver > Your name").send(Message::Name("a\u{202e}b".into()));
    assert_eq!(party.at(1).notice(), "A name cannot have hidden characters in it.");
    party.at(1).send(Message::Name(" <b>Ada</b> ".into()));
    party.wait(50).at(0).says("<b>Ada</b>");
    let mut later = Player::with(party.guests[1].storage.clone(), 5);
    later.send(Message::Located(Network { server: Some(SITE.into()), ..Network::default() }));
    assert_eq!(later.click("Online").row("Your name").1.value, "<b>Ada</b>");
}

#[test]
fn the_host_chooses_the_game_without_changing_their_own_options() {
    let mut party = Party::of(2);
    assert!(!party.at(1).row("Versus").1.is_selectable);
    party.at(0).click("Versus").step("Rules", 1).step("First to", 2).click("Public");
    party.wait(50).at(1).says("Versus · League");
    let options = party.room.view().unwrap().options;
    assert_eq!(
        (options.game.rules, options.first_to, options.is_listed),
        (RuleSet::League, 3, true)
    );

    party.at(0).step("Game", 6).step("Rows", 1).click("Back");
    let game = party.wait(50).room.view().unwrap().options.game;
    assert_eq!((game.mode, game.goal), (Mode::Dig, 18));
    party.at(0).click("Dig 18 race").says("18 rows");
    party.at(0).click("Back > Menu").choose("Dig").says("10 rows");
}

#[test]
fn every_game_that_can_be_chosen_is_one_that_the_server_takes() {
    let mut party = Party::of(2);
    party.at(0).click("Versus");
    let mut seen = Vec::new();
    loop {
        party.at(0).step("Game", 1);
        let game = party.wait(50).room.view().unwrap().options.game;
        assert!(!seen.contains(&game));
        seen.push(game.clone());
        party.at(0).click("Back");
        let door =
            party.at(0).app.page().rows.iter().position(|row| row.style == Style::Door(None));
        party.at(0).send(Message::Activate(door.unwrap()));
        if game.mode == Mode::Versus {
            break assert_eq!(seen.len(), 15);
        }
    }
}

#[test]
fn the_host_sets_teams_handicaps_and_bots() {
    let mut party = Party::of(2);
    party.at(0).click("Add a bot");
    party.wait(50).at(0).click("Bot, level 1").step("Level", 1).step("Side", 2).step("Handicap", 1);
    party.at(1).click("Brave Beaver").step("Side", 1).click("Back");
    party.wait(50).at(1).says("Bot, level 2 Red team · starts on 1 row");
    assert_eq!(party.room.view().unwrap().members[1].role, Role::InTeam(0));
    party.at(1).click("Bot, level 2");
    assert!(
        party.at(1).app.page().rows.iter().all(|row| row.label == "Back" || !row.is_selectable)
    );
}

#[test]
fn a_match_that_cannot_start_says_why() {
    let mut party = Party::of(1);
    assert!(party.at(0).click("Start").notice().starts_with("It takes two."));
    party.invite();
    party
        .at(0)
        .click("Bold Badger")
        .step("Side", 1)
        .click("Back > Brave Beaver")
        .step("Side", 1)
        .click("Back");
    assert!(
        party.wait(50).at(0).click("Start").notice().starts_with("Everyone is in the same team.")
    );
}

#[test]
fn a_phrase_is_shown_for_a_moment_unless_they_are_muted() {
    let mut party = Party::of(3);
    party.wait(5000).at(2).click("Say > Show what is said > Back");
    party.at(0).click("Say > Good luck");
    party.wait(50);
    assert_eq!([party.status(1), party.status(2)], ["Bold Badger: Good luck!", ""]);
    assert_eq!(party.wait(4000).status(1), "");
}

#[test]
fn the_host_leaves_and_hands_over() {
    let mut party = Party::of(2);
    assert_eq!(party.at(0).click("Leave").screen(), "menu");
    assert_eq!(party.wait(50).status(1), "You are now the host");
    party.at(1).says("Start");
    assert_eq!(party.wait(5000).status(0), "");
}

#[test]
fn a_host_who_only_pings_is_idle() {
    let mut party = Party::of(2);
    party.wait(121_000).at(1).says("Start");
}

#[test]
fn quitting_a_terminal_leaves_the_room_first() {
    let mut party = Party::of(2);
    party.use_terminal(1);
    party.at(1).keys("KeyQ");
    party.wait(50).at(0).says("1 playing");
    assert_eq!(party.guests[1].effects.last(), Some(&Effect::Quit));
}

#[test]
fn whoever_is_parted_from_a_room_is_told_why() {
    let mut party = Party::of(4);
    party.at(0).click("Brave Beaver > Remove");
    party.wait_for(1, "gone").at(1).says("The host removed you");

    party.at(2).send(Message::Network(Arrival::Received(Channel::Room, vec![VERSION + 1, 0])));
    party.at(2).says("The server has a newer Fourfall");
    assert!(
        party.at(2).app.take_effects().contains(&Effect::Network(Outgoing::Close(Channel::Room)))
    );

    party.at(3).send(Message::Address("#room=0000000000".into()));
    party.wait_for(3, "gone").at(3).says("There is no such room.");
    party.at(3).send(Message::Address("#room=000".into()));
    assert!(party.at(3).notice().contains("cut short"));
}

#[test]
fn a_silent_server_is_lagging_then_lost_then_gone_and_can_be_tried_again() {
    let mut party = Party::of(2);
    party.wait(5000).guests[1].is_cut = true;
    assert_eq!(party.wait(2100).status(1), "Your connection is lagging");
    assert_eq!(party.wait(4500).status(1), "Reconnecting…");
    party.wait_for(1, "gone").at(1).says("The server has stopped answering.");
    party.guests[1].is_cut = false;
    party.at(1).click("Try again");
    party.wait_for(1, "room").at(0).says("2 playing");
}

#[test]
fn a_server_that_never_answers_is_named() {
    let mut party = Party::offline();
    party.arrive().send(Message::Host("game.test:1".into()));
    party.guests[0].is_cut = true;
    party.wait_for(0, "gone").at(0).says("No Fourfall server answers at http://game.test:1.");
}
