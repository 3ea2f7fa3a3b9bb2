//! Each version's types hold every field of the real files of that version.

#[path = "../src/profile/saved/v1.rs"]
mod v1;
#[path = "../src/profile/saved/v2.rs"]
mod v2;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

fn assert_holds<T: Serialize + DeserializeOwned>(data: &Value) {
    let item: T = serde_json::from_value(data.clone()).unwrap();
    assert_eq!(&serde_json::to_value(item).unwrap(), data);
}

#[test]
fn every_item_of_a_real_version_1_export_comes_back_unchanged() {
    for file in [include_str!("fixtures/coach-1.json"), include_str!("fixtures/everything-1.json")]
    {
        let export: Value = serde_json::from_str(file).unwrap();
        for item in export["items"].as_array().unwrap() {
            let (key, data) = (item[0].as_str().unwrap(), &item[1]["data"]);
            match key.split('-').next().unwrap() {
                "settings" => assert_holds::<v1::Settings>(data),
                "record" => assert_holds::<v1::Record>(data),
                "replay" => assert_holds::<v1::Link>(data),
                "review" => assert_holds::<v1::Review>(data),
                "playing" => assert_holds::<v1::Game>(data),
                other => panic!("{other} is not an item"),
            }
            if let Some(task) = data["task"].as_str() {
                assert_holds::<v1::Task>(&serde_json::from_str(task).unwrap());
            }
        }
    }
}

#[test]
fn every_item_of_a_real_version_2_export_comes_back_unchanged() {
    let export: Value = serde_json::from_str(include_str!("fixtures/everything-2.json")).unwrap();
    for item in export["items"].as_array().unwrap().iter().filter(|item| item[0] != "draft") {
        assert_version_2_holds(item[0].as_str().unwrap(), &item[1]);
    }
}

#[test]
fn every_item_of_a_real_desk_and_archive_comes_back_unchanged() {
    let storage: Value = serde_json::from_str(include_str!("fixtures/storage-2.json")).unwrap();
    let entries = ["desk", "archive"].iter().flat_map(|part| storage[part].as_object().unwrap());
    // An index has only keys.
    for (key, text) in entries.filter(|(_, text)| *text != "") {
        assert_version_2_holds(key, &serde_json::from_str(text.as_str().unwrap()).unwrap());
    }
}

fn assert_version_2_holds(key: &str, item: &Value) {
    let check = match key.split(['-', '/']).next().unwrap() {
        "settings" => assert_holds::<v1::Settings>,
        "replay" => assert_holds::<v1::Link>,
        "custom" => assert_holds::<v2::Custom>,
        "chosen" => assert_holds::<v2::Chosen>,
        "online" => assert_holds::<v2::Visitor>,
        "player" => assert_holds::<v2::Pass>,
        "playing" => assert_holds::<v2::Slot>,
        "record" => assert_holds::<v2::Record>,
        "ended" => assert_holds::<v2::Ended>,
        "review" => assert_holds::<v2::Review>,
        "damaged" => assert_holds::<v2::Damaged>,
        "digest" => assert_holds::<v2::Digest>,
        "totals" => assert_holds::<v2::Totals>,
        other => panic!("{other} is not an item"),
    };
    check(&item["data"]);
}
