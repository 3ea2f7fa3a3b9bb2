//! What the bot takes from the protocol's messages.

use fourfall_bot::Bag;
use fourfall_engine::Kind;
use fourfall_formats::tbp::ToBot;
use serde_json::{Value, json};

fn bag(randomizer: Value) -> Option<Bag> {
    let start = json!({
        "type": "start", "board": [], "queue": ["O"], "hold": null, "combo": 0,
        "back_to_back": false, "randomizer": randomizer,
    });
    let Ok(ToBot::Start(start)) = serde_json::from_value(start) else { panic!("{randomizer}") };
    start.position().unwrap().bag
}

#[test]
fn a_start_may_say_what_is_left_in_the_bag() {
    let left = |letters: &[&str]| bag(json!({"type": "seven_bag", "bag_state": letters}));
    assert_eq!(left(&["T", "I"]), Some(Bag::of(&[Kind::I, Kind::T])));
    assert_eq!(left(&[]), Some(Bag::FULL));
}

#[test]
fn any_other_randomizer_is_passed_over() {
    let others = json!([
        null, "seven_bag", {"type": "general_bag", "current_bag": {}}, {"type": "seven_bag"},
        {"type": "seven_bag", "bag_state": ["X"]}, {"type": "seven_bag", "bag_state": 3},
    ]);
    others.as_array().unwrap().iter().for_each(|other| assert_eq!(bag(other.clone()), None));
}
