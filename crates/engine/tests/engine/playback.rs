//! Playing inputs back a step at a time, and feeding them as they arrive.

use fourfall_engine::{Button, Event, FeedError, Input, Ms, Outcome, Playback, Replay};
use serde_json::json;

use crate::replay;

fn sprint(script: &str) -> Replay {
    replay(json!({"mode": "sprint", "seed": 7}), "", script)
}

fn drops(times: &[Ms]) -> Vec<(Ms, Input)> {
    times.iter().map(|&at| (at, Input::Tap(Button::Drop))).collect()
}

#[test]
fn stepping_sees_each_piece_as_it_appears() {
    let mut playback = Playback::new(&sprint("drop drop 50 hold 45000"));
    let mut seen = String::new();
    while let Some(events) = playback.step(Ms::MAX) {
        for (_, event) in events {
            if let Event::Appeared(piece) = event {
                assert_eq!(playback.game().piece(), Some(piece));
                seen.push(piece.kind().letter());
            }
        }
    }
    assert_eq!((seen.as_str(), playback.inputs_played()), ("ZJOLTIS", 3));
    assert_eq!(playback.into_game().time(), 45_000);
}

#[test]
fn inputs_after_the_end_are_ignored_even_when_more_is_fed() {
    let mut replay = sprint("100 drop 300 drop");
    replay.end = 200;
    let mut playback = Playback::new(&replay);
    playback.feed(&[], 400).unwrap();
    playback.play_to(Ms::MAX);
    assert_eq!((playback.game().time(), playback.inputs_played()), (400, 1));
}

#[test]
fn an_opponent_who_has_lost_is_outlasted_at_the_end() {
    let ending = |opponents_script: &str| {
        let mut own = replay(json!({"mode": "versus"}), "", "500");
        own.opponent = Some(Box::new(replay(json!({"mode": "versus"}), "", opponents_script)));
        let mut playback = Playback::new(&own);
        playback.play_to(499);
        assert_eq!((playback.game().outcome(), own.play_to(499).outcome()), (None, None));
        let events = playback.play_to(500);
        assert_eq!((playback.step(500), playback.game().outcome()), (None, own.play().outcome()));
        events
    };
    let top_out = "drop ".repeat(20);
    assert_eq!(ending(&format!("400 {top_out}")), [(500, Event::Ended(Outcome::Won))]);
    assert_eq!(ending(&format!("501 {top_out}")), []);
}

#[test]
fn a_batch_with_anything_wrong_is_refused_whole() {
    let mut playback = Playback::new(&sprint("100 drop 300"));
    playback.play_to(200);
    let cases = [
        (drops(&[400, 350]), 500, FeedError::OutOfOrder),
        (drops(&[400]), 399, FeedError::OutOfOrder),
        (drops(&[299]), 500, FeedError::OutOfOrder),
        (drops(&[]), 299, FeedError::OutOfOrder),
        (drops(&[199, 400]), 500, FeedError::PlayedPast),
        (drops(&[400]), Replay::LATEST + 1, FeedError::BeyondLimits),
        (drops(&[Replay::EARLIEST - 1]), 500, FeedError::BeyondLimits),
        (drops(&[400]).repeat(Replay::MOST_INPUTS), 500, FeedError::BeyondLimits),
    ];
    for (inputs, up_to, error) in cases {
        assert_eq!(playback.feed(&inputs, up_to), Err(error));
    }
    playback.play_to(Ms::MAX);
    assert_eq!((playback.game().time(), playback.inputs_played()), (300, 1));
    assert_eq!(playback.feed(&drops(&[300]), 300), Ok(()), "a ms may span two batches");
}

#[test]
fn feeding_a_clone_leaves_the_original_as_it_was() {
    let mut original = Playback::new(&sprint("100 drop"));
    let mut clone = original.clone();
    clone.feed(&drops(&[100]), 100).unwrap();
    original.play_to(100);
    clone.play_to(100);
    assert_eq!([original, clone].map(|playback| playback.game().tally().pieces), [1, 2]);
}
