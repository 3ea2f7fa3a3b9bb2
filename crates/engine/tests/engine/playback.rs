//! Playing inputs back a step at a time.

use fourfall_engine::{Event, Ms, Outcome, Playback, Replay};
use serde_json::json;

use crate::replay;

fn sprint(script: &str) -> Replay {
    replay(json!({"mode": "sprint", "seed": 7}), "", script)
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
fn inputs_after_the_end_are_ignored() {
    let mut replay = sprint("100 drop 300 drop");
    replay.end = 200;
    let mut playback = Playback::new(&replay);
    playback.play_to(Ms::MAX);
    assert_eq!((playback.game().time(), playback.inputs_played()), (200, 1));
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
