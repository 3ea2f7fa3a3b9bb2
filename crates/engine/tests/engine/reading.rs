//! Replays as people really save them, and ones that are wrong.

use fourfall_engine::{Button, Input, Mode, Replay, Setup};

#[track_caller]
fn refused(text: &str, cause: &str) {
    let error = Replay::read(text).unwrap_err().to_string();
    assert!(error.contains(cause), "\"{error}\" should say \"{cause}\"");
    assert!(!error.contains(char::is_control), "{error:?}");
}

#[test]
fn a_bom_crlf_letter_case_spaces_and_unknown_fields_change_nothing() {
    let clean = r#"{"fourfall":1,"mode":"easy-spin","board":["GG......TT"],"queue":"IT",
        "inputs":[[0,"+left"],[5,"wall-right"]]}"#;
    let messy =
        "\u{feff} {\r\n \"fourfall\": 1, \"mode\": \" Easy-Spin \", \"by\": {\"me\": [1]},\r\n
        \"board\": [\" gG......tt \"], \"queue\": \" i t\", \"hold\": null, \"goal\": 10,\r\n
        \"inputs\": [ [ 0, \" +LEFT\" ], [5.0, \"Wall-Right \"] ] }\r\n";
    assert_eq!(Replay::read(messy).unwrap(), Replay::read(clean).unwrap());
}

#[test]
fn a_link_is_read_whatever_comes_before_its_hash_and_however_it_was_wrapped() {
    let replay = Replay::new(Setup::new(Mode::Dig, 7));
    let link = replay.to_link();
    let wrapped = format!("https://example.org/a/?b=1{}\r\n {}\n", &link[..20], &link[20..]);
    assert_eq!(Replay::read(&wrapped).unwrap(), replay);
}

#[test]
fn a_wrong_field_is_refused_with_its_name_position_and_cause() {
    let cases = [
        (r#""seed": -1"#, "seed must be a whole number from 0 to 4294967295, not -1"),
        (r#""seed": 4294967296"#, "seed must be"),
        (r#""level": 21"#, "level must be a whole number from 1 to 20"),
        (r#""level": 1.5"#, "not 1.5"),
        (r#""handling": {"das": 1001}"#, "handling.das must be a whole number from 0 to 1000"),
        (r#""handling": {"das_cancel": 1}"#, "handling.das_cancel must be true or false"),
        (r#""handling": [1]"#, "handling must be an object"),
        (r#""board": ["..........", "GGG"]"#, "board[1] must be ten characters long"),
        (r#""board": ["GGGGGGGGGG"]"#, "board[0] must be a row with an empty cell"),
        (r#""board": ["GGGG.GGGGX"]"#, "board[0] must be made of"),
        (r#""queue": "ITX""#, "queue[2] must be one of IOTSZJL, not X"),
        (r#""queue": "\u001b[2J""#, "queue[0] must be one of IOTSZJL, not ?"),
        (r#""hold": "IT""#, "hold must be one piece"),
        (r#""goal": 18"#, "goal is only for dig"),
        (r#""garbage": [[0, 1, 10]]"#, "garbage[0] must be a whole number from 0 to 9"),
        (r#""inputs": [[0, "left"], [1, "jump"]]"#, "inputs[1] must be a button (left, right"),
        (r#""inputs": [[9, "left"], [8, "cw"]]"#, "inputs[1] must be in time order"),
        (r#""inputs": [[-5001, "left"]]"#, "inputs[0] must be a time"),
        (r#""inputs": [[0]]"#, "inputs[0] must be [ms, word]"),
        (r#""end": 86400001"#, "24 hours"),
        (r#""opponent": {"fourfall": 1}"#, "in opponent, it has no \"mode\""),
        (r#""seed": 1,"#, "line 1 column"),
    ];
    for (field, cause) in cases {
        refused(&format!(r#"{{"fourfall": 1, "mode": "classic", {field}}}"#), cause);
    }
}

#[test]
fn bad_rules_are_refused_in_one_sentence_that_names_the_field() {
    let cases = [
        (r#""rules": "chess""#, "rules must be one of classic, easy-spin, modern, league, retro"),
        (r#""rules": {"like": 3}"#, "rules.like must be text in quotes, not 3"),
        (r#""rules": {"previews": 6}"#, "rules.previews must be a whole number from 0 to 5, not 6"),
        (r#""rules": {"preview": 1}"#, "rules has the unknown field `preview`"),
        (r#""rules": {"\u001b[2J": 1}"#, "rules has the unknown field `?[2J`"),
        (r#""rules": {"hold": true, "hold": true}"#, "rules has the duplicate field `hold`"),
        (r#""rules": {"kicks": "ars"}"#, "rules.kicks must be one of none, classic, srs, srs-plus"),
        (r#""rules": {"rest": 0}"#, "rules.rest must be a whole number from 100 to 5000"),
        (r#""rules": {"fall": -1}"#, "rules.fall must be"),
        (r#""rules": {"wait": 2001}"#, "rules.wait must be"),
        (r#""rules": "retro", "level": 20"#, "level must be a whole number from 0 to 19"),
        (r#""rules": "master", "level": 150"#, "level must be a multiple of 100, not 150"),
        (
            r#""rules": "master", "dealt": 4000000000"#,
            "dealt must be a whole number from 0 to 1000000",
        ),
        (r#""custom": []"#, "custom must be an object"),
        (r#""custom": {"line": 5}"#, "custom has the unknown field `line`"),
        (r#""custom": {"lines": 0}"#, "custom.lines must be a whole number from 1 to 10000"),
        (
            r#""custom": {"lines": 5, "time": 9000}"#,
            "custom may have only one of lines, time and dig",
        ),
        (
            r#""custom": {"garbage_every": 0}"#,
            "custom.garbage_every must be a whole number from 500",
        ),
        (
            r#""custom": {"name": "a\u001bb"}"#,
            "custom.name must be one line of up to 40 characters",
        ),
        (r#""handling": {"buffer": 1}"#, "handling.buffer must be true or false"),
        (r#""place": 0"#, "place must be a whole number from 1 to 100"),
        (
            r#""others": [{"fourfall": 2, "mode": "zen"}]"#,
            "others is only for a replay with a place",
        ),
        (r#""place": 1, "others": [{"fourfall": 2}]"#, "in others[0], it has no \"mode\""),
        (r#""goal": 20"#, "goal is only for dig and sprint"),
    ];
    for (field, cause) in cases {
        refused(&format!(r#"{{"fourfall": 2, "mode": "custom", {field}}}"#), cause);
    }
    refused(
        r#"{"fourfall": 2, "mode": "retro", "rules": "league"}"#,
        "rules is only for a mode with none",
    );
    refused(r#"{"fourfall": 2, "mode": "classic", "rules": {"hold": false}}"#, "rules is only for");
    refused(r#"{"fourfall": 2, "mode": "zen", "custom": {"walls": true}}"#, "custom is only for");
}

#[test]
fn version_1_refuses_or_ignores_what_came_later_just_as_it_did() {
    let first = |fields: &str| format!(r#"{{"fourfall": 1, {fields}}}"#);
    refused(&first(r#""mode": "retro""#), r#"mode "retro" needs "fourfall": 2"#);
    refused(
        &first(r#""mode": "practice", "rules": "league""#),
        r#"rules "league" needs "fourfall": 2"#,
    );
    refused(&first(r#""mode": "practice", "rules": {}"#), "needs");
    refused(&first(r#""mode": "sprint", "rules": "classic""#), "rules is only for practice");
    refused(&first(r#""mode": "sprint", "goal": 20"#), "goal is only for dig");
    let unknown = first(r#""mode": "zen", "chain": "x", "custom": 3, "handling": {"buffer": 7}"#);
    assert_eq!(Replay::read(&unknown), Ok(Replay::new(Setup::new(Mode::Zen, 0))));
}

#[test]
fn changed_rules_are_read_in_any_letter_case() {
    let read = |rules: &str| {
        Replay::read(&format!(r#"{{"fourfall": 2, "mode": "zen", "rules": {rules}}}"#)).unwrap()
    };
    let messy = r#"{"like": " RETRO ", "kicks": "SRS-Plus ", "previews": 2.0, "hold": null}"#;
    assert_eq!(read(messy), read(r#"{"like": "retro", "kicks": "srs-plus", "previews": 2}"#));
}

#[test]
fn what_is_no_replay_at_all_is_refused() {
    refused(" \n", "empty");
    refused("[1]", "neither a JSON object nor a link");
    refused("{}", "not a replay");
    refused(r#"{"fourfall": 1, "mode": "cla"#, "cut short");
    refused(r#"{"fourfall": 1, "mode": "chess"}"#, "mode must be one of classic, easy-spin");
    refused("#r=!!!", "cut short or altered");
}

#[test]
fn a_later_version_is_refused_whatever_else_it_has() {
    refused(r#"{"fourfall": 99, "mode": "chess", "seed": "x"}"#, "made by a newer Fourfall");
    // The byte 99, and its CRC-32.
    refused("#r=Ywa5328", "made by a newer Fourfall");
}

#[test]
fn the_limits_are_stated() {
    refused(&" ".repeat(Replay::MOST_BYTES + 1), "16 MiB");
    let mut replay = Replay::new(Setup::new(Mode::Zen, 0));
    replay.inputs = vec![(0, Input::Tap(Button::Cw)); Replay::MOST_INPUTS + 1];
    refused(&replay.to_json(), "the limit is 1000000");
    refused(&replay.to_link(), "the limit is 1000000");
}

/// Four presses and releases a piece, at a little over one piece a second.
#[test]
fn a_hundred_piece_sprint_fits_in_a_link_of_two_thousand_characters() {
    let mut replay = Replay::new(Setup::new(Mode::Sprint, u32::MAX));
    (replay.setup.handling.das, replay.setup.handling.arr) = (110, 0);
    let buttons = [Button::Left, Button::Cw, Button::Right, Button::Drop];
    for (n, &button) in (0..400).zip(buttons.iter().cycle()) {
        let pressed = replay.end + 20 + n * 37 % 200;
        replay.end = pressed + 50 + n * 13 % 120;
        replay
            .inputs
            .extend([(pressed, Input::Press(button)), (replay.end, Input::Release(button))]);
    }
    let length = replay.to_link().len();
    assert!(length <= 1950, "{length} characters leave no room for a site's address");
}
