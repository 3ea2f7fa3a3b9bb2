//! Replays are written just as their version wrote them, so a game has one link for ever.

use fourfall_engine::Replay;
use serde::Deserialize;
use serde_json::value::RawValue;

#[track_caller]
fn check(json: &str) {
    assert_eq!(Replay::read(json).unwrap().to_json(), json);
}

#[test]
fn a_recorded_game_of_each_mode_is_written_as_it_was() {
    #[derive(Deserialize)]
    struct Fixture {
        link: String,
        replay: Box<RawValue>,
    }
    let read = |text| serde_json::from_str::<Vec<Fixture>>(text).unwrap();
    let fixtures: Vec<Fixture> = crate::FIXTURES.into_iter().flat_map(read).collect();
    assert!(!fixtures.is_empty());
    for Fixture { link, replay } in fixtures {
        assert_eq!(Replay::read(&link).unwrap().to_link(), link);
        check(replay.get());
    }
}

#[test]
fn fields_keep_their_order_and_defaults_are_left_out() {
    check(r#"{"fourfall":1,"mode":"zen","seed":0,"inputs":[],"end":0}"#);
    check(concat!(
        r#"{"fourfall":1,"mode":"practice","seed":7,"level":2,"rules":"easy-spin","#,
        r#""handling":{"das":1,"arr":2,"soft_das":3,"soft_arr":4,"das_cancel":true,"dcd":5,"#,
        r#""drop_guard":6},"board":["T.........","GG.GGGGGGG"],"queue":"IO","hold":"S","#,
        r#""dealt":8,"combo":9,"back_to_back":true,"#,
        r#""inputs":[[-5,"+left"],[0,"-left"],[1,"wall-right"]],"end":10}"#,
    ));
    check(
        r#"{"fourfall":1,"mode":"dig","seed":0,"hold":"I","goal":5,"dealt":1,"inputs":[],"end":0}"#,
    );
    check(concat!(
        r#"{"fourfall":1,"mode":"versus","seed":0,"back_to_back":true,"garbage":[[1,2,3]],"#,
        r#""opponent":{"fourfall":1,"mode":"versus","seed":1,"inputs":[],"end":4},"#,
        r#""inputs":[],"end":5}"#,
    ));
}

#[test]
fn version_2_fields_keep_their_order_too() {
    check(
        r#"{"fourfall":2,"mode":"sprint","seed":0,"rules":"league","goal":10,"inputs":[],"end":0}"#,
    );
    check(concat!(
        r#"{"fourfall":2,"mode":"custom","seed":0,"level":300,"rules":{"like":"master","#,
        r#""dealing":"bags","previews":0,"hold":true,"kicks":"srs-plus","spins":"all","#,
        r#""attack":"league","fall":1,"rest":200,"wait":3,"clear_wait":4},"#,
        r#""custom":{"name":"A","lines":5,"levels":true,"falling":false,"garbage_every":600,"#,
        r#""walls":true,"fade":7},"handling":{"buffer":true},"chain":8,"inputs":[],"end":0}"#,
    ));
}
