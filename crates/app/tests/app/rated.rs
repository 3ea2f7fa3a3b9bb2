//! Rated matches, from the queue to the verdict.

use fourfall_app::{Effect, Sound};
use fourfall_protocol::{Reason, Verdict};

use crate::network::Party;

/// Two have been paired, and have had time to see it.
fn paired() -> Party {
    let mut party = Party::offline();
    for _ in 0..2 {
        party.arrive().click("Online > Rated match");
    }
    party.wait(900);
    party
}

/// In its first round.
fn matched() -> Party {
    let mut party = paired();
    (0..2).for_each(|guest| _ = party.at(guest).keys("Enter"));
    party.wait(3200);
    party
}

fn lose_match(party: &mut Party, guest: usize) {
    party.top_out(guest).wait_for(guest, "standings").wait(7200);
    party.top_out(guest).wait_for(guest, "standings").wait(800);
}

#[test]
fn two_in_the_queue_play_a_match_and_see_their_ratings_move() {
    let mut party = paired();
    let other = party.booths.players[1].name.clone();
    party.at(0).has(other.as_str(), "1500?").says("18 s");
    party.at(0).keys("Enter Enter");
    party.wait(100).at(0).says(&format!("Waiting for {} to accept", other.as_str()));
    assert!(["Start", "Invite", "Add a bot"].iter().all(|row| !party.at(0).text().contains(row)));
    party.at(1).keys("Enter");
    assert_eq!(party.wait(3200).at(0).figure("Rating").unwrap(), "1500?");
    lose_match(&mut party, 1);
    party.at(0).says("You won the match").says("1500 → 1600?");
    party.at(1).says("1500 → 1400?").keys("Enter");
    party.wait(100).at(1).has(other.as_str(), "1400?");
    assert_eq!((party.booths.queued(), party.status(0).contains("host")), (1, false));
}

#[test]
fn a_pairing_takes_no_key_from_a_live_game() {
    let mut party = Party::offline();
    party.arrive().click("Online > Rated match > Play meanwhile").keys("Enter");
    assert_eq!(party.wait(100).status(0), "In the queue");
    party.arrive().click("Online > Rated match");
    assert!(party.wait(1100).status(0).starts_with("Pause to accept, 17 s: "));
    assert!(party.guests[0].effects.iter().any(|it| matches!(it, Effect::Sound(Sound::Paired, _))));
    assert_eq!(party.at(0).keys("Space Enter").screen(), "playing");
    // A second press is not an answer, and neither is a hard drop.
    party.at(0).keys("Escape Escape Enter");
    assert_eq!(party.wait(800).at(0).keys("Space").screen(), "offer");
    party.at(0).keys("Enter");
    party.wait(100).at(0).keys("Escape").says("Paused");
}

#[test]
fn declining_or_a_lapse_leaves_the_queue_and_the_other_goes_back_in_it() {
    for (keys, notice) in [("Escape", "You declined"), ("", "did not accept in time")] {
        let mut party = paired();
        party.at(0).keys("Enter");
        party.at(1).keys(keys);
        party.wait(if keys.is_empty() { 17_500 } else { 0 });
        assert!(party.at(1).notice().contains(notice));
        party.wait_for(0, "queue").wait(100).at(1).says("Not in the queue");
        assert!(party.at(0).notice().ends_with("You are back in the queue."));
        assert_eq!(party.booths.queued(), 1);
    }
}

#[test]
fn the_queue_outlasts_a_room_a_broken_socket_and_a_reload_but_not_the_server() {
    let mut party = Party::offline();
    party.arrive().click("Online > Rated match");
    party.wait(100).reload(0);
    party.wait(100).at(0).click("Back > Make a room");
    party.wait(100).break_socket(0);
    assert_eq!((party.wait(100).status(0), party.booths.queued()), ("In the queue".into(), 1));
    party.at(0).click("Leave");
    party.is_down = true;
    party.break_socket(0);
    assert_eq!(party.wait(1000).status(0), "Rejoining the queue…");
    assert!(party.wait(31_000).at(0).notice().ends_with("You are out of the queue."));
    assert_eq!(party.status(0), "");
}

#[test]
fn leaving_says_that_it_loses_and_does() {
    let mut party = matched();
    party.top_out(1).wait_for(0, "standings").wait(800);
    party.at(0).keys("Escape").click("Leave, and lose the match");
    party.wait(100).at(1).says("You won the match").says("1500 → 1600?");
    let mut party = matched();
    party.at(0).keys("Escape").click("Leave, and lose the match");
    party.wait_for(1, "standings").at(1).says("You won the match");
}

#[test]
fn a_reload_comes_back_to_the_match() {
    let mut party = matched();
    party.reload(0);
    assert!(party.wait(200).at(0).app.page().live);
    lose_match(&mut party, 0);
    party.reload(0);
    party.wait(200).at(0).says("1500 → 1400?");
}

#[test]
fn a_match_whose_node_dies_is_void() {
    let mut party = matched();
    party.kill_node();
    party.wait(500).at(0).says("lost this room").says("void, and no rating has moved");
    party.at(0).click("Find another match");
    assert_eq!(party.wait(100).booths.queued(), 1);
}

#[test]
fn a_reload_as_the_node_dies_still_says_that_the_match_is_void() {
    let mut party = matched();
    party.kill_node();
    party.reload(0);
    party.wait(500).at(0).says("no such room").says("void, and no rating has moved");
    assert_eq!(party.booths.queued(), 0);
}

#[test]
fn when_the_room_is_unsure_the_booth_is_asked_until_it_answers() {
    let mut party = matched();
    (party.verdict, party.is_down) = (Some(Verdict::Unsure), true);
    lose_match(&mut party, 1);
    party.at(0).says("Asking the server");
    party.at(1).keys("Escape");
    party.is_down = false;
    party.wait(5000).at(0).says("1500 → 1600?");
    assert_eq!(party.at(1).notice(), "The match counted. Your rating: 1500 → 1400?");
}

#[test]
fn a_friendly_round_that_is_lost_or_not_kept_is_told() {
    let mut party = Party::of(2);
    party.verdict = Some(Verdict::NotKept);
    party.start().top_out(1).wait_for(0, "standings").at(0).says("could not keep this round");
    let mut party = Party::of(2);
    party.start().kill_node();
    party.wait(500).at(0).says("is void");
}

#[test]
fn a_server_with_a_part_down_is_tried_again_and_not_hammered() {
    let mut party = Party::offline();
    party.arrive().click("Online > Rated match > Back > Make a room");
    party.wait(100).refuses = Some(Reason::Unavailable);
    party.guests[0].asked_for.clear();
    party.break_socket(0);
    party.wait(10_000);
    assert!((16..30).contains(&party.guests[0].asked_for.len()), "{:?}", party.guests[0].asked_for);
    party.refuses = None;
    assert_eq!((party.wait(1200).at(0).screen(), party.booths.queued()), ("room", 1));
    assert_eq!(party.status(0), "In the queue");
}
