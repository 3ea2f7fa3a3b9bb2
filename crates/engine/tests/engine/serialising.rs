//! The words that other programs see for the engine's small types.

use std::fmt::Debug;

use fourfall_engine::{Kind, RuleSet, Spin};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

#[track_caller]
fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, word: &str) {
    assert_eq!(json!(value), word);
    assert_eq!(serde_json::from_value::<T>(json!(word)).unwrap(), value);
}

#[test]
fn kinds_spins_and_rule_sets_are_serialised_as_their_words() {
    for kind in Kind::ALL {
        check(kind, &kind.letter().to_string());
    }
    for &set in RuleSet::ALL {
        check(set, set.word());
    }
    check(Spin::None, "none");
    check(Spin::Mini, "mini");
    check(Spin::Full, "full");
}
