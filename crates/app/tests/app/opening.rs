//! What a paste leads to. The reader's own tests have the many ways that text is sent.

use fourfall_app::{Effect, Message};
use fourfall_engine::{Kind, Replay};
use fourfall_formats::incoming;
use serde_json::{Value, json};

use crate::Player;

#[test]
fn what_cannot_be_opened_is_called_what_it_is_until_something_opens() {
    let link = Replay::read(r#"{"fourfall":1,"mode":"zen"}"#).unwrap().to_link();
    let cases = [
        ("v110@7eEfkb", "an old kind of fumen", "v115@bhI8KeAgH!".into(), "fumen"),
        ("Dear Sam,", "plain text", format!("Look (https://example.org/{link})."), "replay"),
        ("PK\u{3}\u{4}\0\0", "other kind of file", "Race me: #mode=sprint.".into(), "menu"),
        (r#"{"name": "x"}"#, "not a replay or an export", link.replace('#', "%23"), "replay"),
    ];
    for (wrong, what_it_is, right, screen) in cases {
        let mut player = Player::new();
        player.click("Settings").send(Message::Open(wrong.into()));
        assert!(player.notice().contains(what_it_is), "{}", player.notice());
        player.send(Message::Open(right));
        assert_eq!((player.screen(), player.notice().as_str()), (screen, ""));
    }
}

#[test]
fn a_copied_fumen_has_the_whole_queue() {
    let mut player = Player::new();
    player.start(json!({"mode": "practice", "queue": "IOTSZJLLJZ"})).click("Pause > Copy a fumen");
    let Some(Effect::Copy(fumen)) = player.app.take_effects().pop() else { panic!("no fumen") };
    assert_eq!(incoming::fumen(&fumen).unwrap()[0].comment, "#Q=[](I)OTSZJLLJZ");
}

#[test]
fn practice_from_a_fumen_deals_the_later_pages_pieces() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../formats/tests/cases/fumen.json")).unwrap();
    let case = cases.iter().find(|case| case["name"] == "twelve pieces").unwrap();
    let mut player = Player::new();
    player.send(Message::Open(case["fumen"].as_str().unwrap().into()));
    let queue = player.click("Page > Practise").app.replay().setup.queue;
    assert_eq!(queue.into_iter().map(Kind::letter).collect::<String>(), "OTSZJLLJZST");
}
