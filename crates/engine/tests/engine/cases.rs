//! Games with their right results, worked out by a separate implementation of the rules.

use fourfall_engine::Replay;
use serde_json::Value;

fn check(cases: &str) {
    let cases: Vec<Value> = serde_json::from_str(cases).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let replay = Replay::read(&case["replay"].to_string()).unwrap();
        assert_eq!(Replay::read(&replay.to_link()).unwrap(), replay);
        for check in case["checks"].as_array().unwrap() {
            let at = check["at"].as_i64().unwrap() as i32;
            let state = serde_json::to_value(replay.play_to(at).state()).unwrap();
            for (field, wanted) in check["state"].as_object().unwrap() {
                assert_eq!(&state[field], wanted, "{}: {field} at {at} ms", case["name"]);
            }
        }
    }
}

#[test]
fn one_small_game_for_each_rule() {
    check(include_str!("../cases/named.json"));
}

#[test]
fn longer_games_with_tucks_kicks_and_odd_handling() {
    check(include_str!("../cases/random.json"));
}

/// Recorded by each version. If this fails, a change has altered games that players have saved.
#[test]
fn a_recorded_game_of_each_mode_plays_as_it_did() {
    for fixtures in crate::FIXTURES {
        check(fixtures);
        for case in serde_json::from_str::<Vec<Value>>(fixtures).unwrap() {
            let from_link = Replay::read(case["link"].as_str().unwrap()).unwrap();
            assert_eq!(from_link, Replay::read(&case["replay"].to_string()).unwrap());
        }
    }
}
