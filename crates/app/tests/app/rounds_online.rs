//! Playing and watching a room's rounds.

use fourfall_app::{Effect, Layout, Message, Sound};
use fourfall_engine::{Button, Input, Mode};
use fourfall_protocol::Aim;

use crate::{count, network::Party};

#[test]
fn a_key_is_drawn_at_once_however_slow_the_network() {
    let mut party = Party::of(2);
    party.delay = 400;
    let before = party.start().at(1).piece();
    assert_eq!(party.at(1).keys("ArrowLeft").piece(), before.moved((-1, 0)));
    assert!(
        party.at(1).app.take_effects().iter().any(|it| matches!(it, Effect::Sound(Sound::Move, _)))
    );
    let seen = party.wait(1500).at(0).app.page().boards.remove(1).scene.piece.unwrap();
    assert_eq!(seen.left(), before.left() - 1);
}

#[test]
fn a_match_goes_to_its_wins_and_each_round_is_in_both_records() {
    let mut party = Party::of(2);
    party.at(0).click("Versus").step("First to", 1).click("Back");
    party.start().top_out(1).wait_for(0, "standings");
    party.at(0).says("You won the round  1 – 0");
    party.at(1).says("The next round is about to start.");
    party.wait_for(1, "battle").wait(3100).top_out(1).wait_for(1, "standings");
    party.at(1).says("Bold Badger won the match");
    for guest in &party.guests {
        assert_eq!(count(&guest.storage, "record-"), 2);
    }

    party.wait(1000).at(1).click("Ask for a rematch");
    assert_eq!(party.wait(50).status(0), "Brave Beaver: Again?");
    assert_eq!(party.at(0).keys("KeyW").app.replay(), party.kept[1].replay());
    party.at(0).click("Back > Rematch");
    party.wait_for(1, "battle");
}

#[test]
fn a_winner_who_leaves_has_still_won() {
    let mut party = Party::of(2);
    party.start().top_out(1).wait_for(0, "standings").wait(1000);
    party.at(0).click("Room > Leave");
    party.wait(500).at(1).says("Bold Badger won the match A piece locked above the well. 0 – 1");
}

#[test]
fn a_round_takes_the_player_from_any_screen_and_pauses_their_own_game() {
    let mut party = Party::of(3);
    party.at(1).click("Menu").keys("Enter Space");
    party.at(2).click("Just watch > Menu");
    assert_eq!(party.wait(5000).status(1), "In a room of 3");
    party.start();
    assert_eq!([party.at(1).screen(), party.at(2).screen()], ["battle", "menu"]);
    assert_eq!(party.at(2).click("Online").screen(), "battle");
    party.at(1).keys("Escape").click("Leave the room").says("Paused game");
    party.wait_for(0, "standings").at(0).says("Brave Beaver: forfeit");
}

#[test]
fn a_warm_up_gives_way_to_the_round_with_its_key_still_down() {
    let mut party = Party::of(2);
    assert_eq!(party.at(1).keys("Enter Space +ArrowLeft").state()["pieces"], 1);
    assert_eq!(party.start().at(1).state()["pieces"], 0);
    assert_eq!(party.wait(500).at(1).piece().left(), 0);
}

#[test]
fn the_round_goes_on_behind_its_menu_and_in_a_hidden_tab_with_the_keys_up() {
    let mut party = Party::of(2);
    party.start().at(0).keys("+ArrowDown Escape");
    party.at(1).keys("+ArrowDown").send(Message::Away);
    party.wait(3000);
    for guest in 0..2 {
        let state = party.at(guest).state();
        assert!(state["time"].as_i64() > Some(3000) && state["pieces"] == 0, "{state}");
    }
    assert_eq!(party.at(0).keys("-ArrowDown Space").state()["pieces"], 0);
    assert_eq!(party.at(0).keys("Escape Space").state()["pieces"], 1);
    assert_eq!(party.at(0).app.replay().play().state(), party.at(0).app.state().1);
}

#[test]
fn a_reload_and_a_broken_socket_both_go_on() {
    let mut party = Party::of(2);
    party.start().at(0).keys("Space");
    party.at(1).keys("Space ArrowLeft Space");
    let well = party.wait(500).at(1).app.page().boards.remove(0).scene.well;
    party.reload(1);
    party.break_socket(0);
    assert_eq!(party.status(0), "Reconnecting…");
    party.at(0).keys("ArrowRight Space");
    party.wait(1000);
    assert_eq!(party.at(1).app.page().boards[0].scene.well, well);
    assert!(party.at(1).figure("PPS").unwrap() != "0.00");
    party.top_out(1).wait_for(0, "standings");
    assert_eq!(party.kept[0].replays[0].inputs.len(), 4);

    party.reload(1);
    party.wait_for(1, "standings");
    assert_eq!(count(&party.guests[1].storage, "record-"), 1);
}

#[test]
fn a_player_who_is_cut_off_for_too_long_is_waited_for_and_then_forfeits() {
    let mut party = Party::of(2);
    party.wait(2000).start().guests[1].is_cut = true;
    assert_eq!(party.wait(2500).status(0), "Brave Beaver is lagging");
    party.wait_for(0, "standings").guests[1].is_cut = false;
    party.wait_for(1, "standings").at(1).says("this round is forfeit");
}

#[test]
fn a_late_spectator_sees_the_round_and_chooses_a_well() {
    let mut party = Party::of(3);
    party.start().at(1).keys("Space Space");
    party.wait(1000).invite();
    let page = party.wait(100).at(3).app.page();
    assert_eq!((page.name, page.layout, page.crowd.len()), ("battle", Layout::Theatre, 2));
    party.at(3).keys("ArrowRight");
    assert_eq!(
        party.at(3).app.page().boards[0].scene.well,
        party.at(1).app.page().boards[0].scene.well
    );
    assert_eq!(party.wait(4000).status(0), "3 of 3 left · 1 watching");

    party.top_out(1).wait(3000).at(3).says("Watching  Brisk Bison");
    party.top_out(2).wait_for(3, "standings").at(3).says("Bold Badger won the match");
    party.at(1).says("3rd of 3");
    assert_eq!(count(&party.guests[3].storage, "record-"), 0);
}

#[test]
fn a_player_aims_by_key_or_by_choosing_a_well() {
    let mut party = Party::of(3);
    assert_eq!(party.start().at(0).figure("Aim").unwrap(), "Random");
    assert_eq!(party.at(0).keys("KeyT").figure("Aim").unwrap(), "Attacker");
    assert_eq!(party.at(0).keys("KeyG").figure("Aim").unwrap(), "Brave Beaver");
    party.at(0).app.take_effects();
    party.at(0).send(Message::Pick(1));
    assert!(party.at(0).app.page().crowd[1].is_chosen);
    let aim =
        fourfall_protocol::encode(&fourfall_protocol::ToServer::Aim { seat: 0, aim: Aim::Seat(2) });
    assert!(party.at(0).app.take_effects().contains(&Effect::Network(
        fourfall_app::Outgoing::Send(fourfall_app::Channel::Room, aim)
    )));
}

#[test]
fn the_hosts_bots_play_and_attack() {
    let mut party = Party::of(1);
    party.at(0).click("Menu").choose("Versus").step("Opponent", 9).click("Back > Online");
    party.at(0).click("Add a bot > Add a bot > Just watch");
    party.wait(50).start().wait(20_000);
    let boards = party.at(0).app.page().boards;
    assert!(
        boards.iter().all(|board| board.right[0].label == "Attack" && board.right[0].value != "0")
    );
}

#[test]
fn a_race_has_the_same_pieces_and_each_players_own_handling() {
    let mut party = Party::of(2);
    party.at(1).click("Menu > Settings > Handling").slide("DAS", 77);
    party.at(0).click("Versus").step("Game", 4).click("Back");
    party.wait(1100).start();
    assert_eq!(party.at(0).app.page().boards[0].next, party.at(1).app.page().boards[0].next);
    party.top_out(0).top_out(1).wait_for(0, "standings");
    let setups: Vec<_> =
        party.kept[0].replays.iter().map(|it| (it.setup.mode, it.setup.handling.das)).collect();
    assert_eq!(setups[1], (Mode::Sprint, 77));
    assert_ne!(setups[0], setups[1]);
}

#[test]
fn a_key_that_is_held_is_pressed_once_under_any_rules() {
    for game in 0..9 {
        let mut party = Party::of(2);
        party.at(0).click("Versus").step("Game", game).click("Back");
        party.at(1).keys("+ArrowLeft +KeyS +KeyD +KeyZ");
        party.start().wait(500).at(0).keys("Escape").click("Leave the room");
        party.guests[1].is_cut = true;
        let inputs = &party.wait(17_000).kept[0].replays[1].inputs;
        assert!(
            inputs.len() <= 4 && inputs.iter().any(|it| it.1 == Input::Press(Button::Left)),
            "{inputs:?}"
        );
    }
}
