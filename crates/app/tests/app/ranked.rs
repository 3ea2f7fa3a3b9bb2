//! Ranked runs: the server deals and watches, and never gets in the way.

use fourfall_app::{Channel, Message};
use fourfall_engine::{Button, Input, Well};
use fourfall_protocol::{Board, Unranked};

use crate::{count, network::Party};

/// On a mode's screen, with Ranked on.
fn ready_for(mode: &str) -> Party {
    let mut party = Party::offline();
    party.arrive().choose(mode).click("Ranked");
    party.wait(100);
    party
}

/// In its game, just after the countdown.
fn playing(mode: &str) -> Party {
    let mut party = ready_for(mode);
    party.at(0).click(mode);
    party.wait(1050);
    party
}

fn stack(party: &mut Party, pieces: u32) {
    for _ in 0..pieces {
        party.wait(if party.guests[0].player.screen() == "over" { 0 } else { 150 });
        party.at(0).stack(1, 0);
    }
}

#[test]
fn nothing_is_sent_until_ranked_is_turned_on() {
    let mut party = Party::offline();
    party.arrive().choose("Sprint").has("Ranked", "Off").click("Sprint");
    party.wait(2000);
    assert_eq!((party.guests[0].asked_for.len(), party.status(0)), (0, String::new()));
    assert!(!crate::Player::new().choose("Sprint").text().contains("Ranked"));
}

#[test]
fn a_sprint_on_the_servers_seed_is_ranked_and_kept_in_the_records_too() {
    let mut party = playing("Sprint");
    assert_eq!((party.status(0), party.at(0).app.replay().setup.seed), ("Ranked".into(), 7000));
    stack(&mut party, 140);
    party.at(0).says("Waiting for the server");
    party.wait(100).at(0).says("New best: 1,203rd, and 1st this week.");
    party.at(0).says("Finished");
    let own = party.at(0).app.replay();
    assert_eq!(party.booths.finished[0].replay.inputs, own.inputs);
    assert_eq!(count(&party.guests[0].storage, "record-"), 1);
    assert_eq!(party.wait(1000).at(0).keys("KeyB").screen(), "boards");
}

#[test]
fn a_game_with_the_hole_warning_is_not_sent() {
    let mut party = ready_for("Sprint");
    party.at(0).keys("Escape Escape").click("Settings > Hole warning").keys("Escape");
    party.at(0).choose("Sprint").has("Ranked", "On").click("Sprint");
    party.wait(1050);
    assert_eq!((party.at(0).screen(), party.booths.seeds.len()), ("playing", 0));
}

#[test]
fn every_boards_play_starts_a_game_that_it_takes() {
    for board in Board::ALL {
        let mut party = Party::offline();
        party
            .arrive()
            .click("Online > Leaderboards")
            .step("Board", board as i32)
            .click("Play ranked");
        assert_eq!(party.wait(900).at(0).screen(), "countdown", "{board:?}");
        assert_eq!(party.wait(200).status(0), "Ranked", "{board:?}");
        assert!(board.takes(&party.at(0).app.replay().setup));
        assert_eq!(party.at(0).app.replay().setup.seed == 20_000, board == Board::Daily);
        party.at(0).keys("KeyR");
        assert_eq!((party.wait(1100).status(0), party.booths.seeds.len()), ("Ranked".into(), 2));
    }
}

#[test]
fn nothing_is_shown_until_the_seed_comes_and_a_held_key_stays_charged() {
    let mut party = ready_for("Dig");
    party.delay = 480;
    party.at(0).click("Dig").keys("+ArrowLeft");
    let board = party.wait(900).at(0).app.page().boards.remove(0);
    assert_eq!((board.next.len(), board.scene.well), (0, Well::EMPTY));
    let board = party.wait(80).at(0).app.page().boards.remove(0);
    assert!(!board.next.is_empty() && board.scene.well.height() > 0);
    assert_eq!(party.at(0).app.replay().inputs, [(-1000, Input::Press(Button::Left))]);
    assert_eq!((party.wait(200).at(0).piece().left(), party.status(0)), (0, "Ranked".into()));
}

#[test]
fn with_no_seed_in_time_the_game_starts_on_time_and_says_so() {
    for is_down in [false, true] {
        let mut party = ready_for("Sprint");
        (party.delay, party.is_down) = (600, is_down);
        if is_down {
            party.break_socket(0);
        }
        let own = party.at(0).click("Sprint").app.replay().setup.seed;
        assert_eq!(party.wait(1000).at(0).screen(), "playing");
        assert_eq!(party.wait(3000).status(0), "Unranked: no answer");
        assert_eq!((party.at(0).app.replay().setup.seed, party.booths.live_runs()), (own, 0));
        assert_eq!(
            (party.at(0).app.page().boards[0].next.len(), party.at(0).notice()),
            (5, String::new())
        );
        party.top_out(0).at(0).says("Unranked. The server had not answered");
    }
}

#[test]
fn a_pause_going_away_or_a_script_withdraws_it() {
    let script = || Message::ScriptedInput(Input::Tap(Button::Cw));
    let pause = || Message::KeyDown(crate::press("Escape"));
    let cases: [(fn() -> Message, _); 3] =
        [(pause, "paused"), (|| Message::Away, "paused"), (script, "script")];
    for (message, why) in cases {
        let mut party = playing("Sprint");
        assert_eq!(party.booths.live_runs(), 1);
        party.at(0).send(message());
        assert!(party.wait(50).status(0).starts_with("Unranked"));
        assert_eq!(party.booths.live_runs(), 0);
        party.at(0).keys("Enter");
        party.wait(1100).top_out(0).at(0).says("Unranked.").says(why);
    }
}

#[test]
fn a_gap_of_five_seconds_costs_nothing() {
    let mut party = playing("Sprint");
    stack(&mut party, 20);
    party.guests[0].is_cut = true;
    stack(&mut party, 33);
    party.break_socket(0);
    party.guests[0].is_cut = false;
    stack(&mut party, 90);
    party.wait(100).at(0).says("New best");
}

#[test]
fn a_run_that_ends_in_a_gap_is_sent_before_the_next_begins() {
    let mut party = playing("Sprint");
    while party.at(0).state()["lines"].as_u64() < Some(39) {
        stack(&mut party, 1);
    }
    party.guests[0].is_cut = true;
    stack(&mut party, 30);
    party.at(0).says("Waiting for the server").keys("KeyR");
    party.guests[0].is_cut = false;
    party.break_socket(0);
    assert_eq!((party.wait(1100).status(0), party.booths.finished.len()), ("Ranked".into(), 1));
    assert_eq!(party.at(0).notice(), "");
    assert!(party.at(0).keys("Escape").notice().starts_with("Your last run: New best"));
}

#[test]
fn a_server_that_dies_unranks_the_game_and_leaves_it_playing() {
    for stays_down in [false, true] {
        let mut party = playing("Marathon");
        party.is_down = stays_down;
        party.kill_node();
        party.wait(32_000);
        assert_eq!((party.at(0).screen(), party.status(0)), ("playing", "Unranked".into()));
        let why = if stays_down { "stopped answering" } else { "The server lost it" };
        party.top_out(0).at(0).says(why);
    }
}

#[test]
fn the_servers_own_reasons_are_given_in_words() {
    for (mode, why, words) in
        [("Sprint", Unranked::Unfinished, "its goal"), ("Ultra", Unranked::TooShort, "10 lines")]
    {
        let mut party = playing(mode);
        party.top_out(0).wait(100).at(0).says(words);
        assert_eq!(party.booths.unranked, [why]);
    }
}

#[test]
fn a_game_that_no_board_takes_is_left_alone() {
    let mut party = ready_for("Dig");
    party.at(0).step("Rows", 1).says("would not be ranked").click("Leaderboard > Play ranked");
    party.at(0).click("Dig");
    party.wait(1100).at(0).send(Message::Address("#mode=sprint&seed=5".into()));
    party.at(0).keys("Enter");
    assert_eq!((party.wait(1100).at(0).screen(), party.booths.seeds.len()), ("playing", 0));
    assert!(!party.wait(120_000).has_socket(0, Channel::Booth));
}
