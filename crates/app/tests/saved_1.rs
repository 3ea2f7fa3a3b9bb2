//! Version 1's types hold every field of the real files of that version.

#[path = "../src/profile/saved/v1.rs"]
mod v1;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

fn assert_holds<T: Serialize + DeserializeOwned>(data: &Value) {
    let item: T = serde_json::from_value(data.clone()).unwrap();
    assert_eq!(&serde_json::to_value(item).unwrap(), data);
}

#[test]
fn every_item_of_a_real_export_comes_back_unchanged() {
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
