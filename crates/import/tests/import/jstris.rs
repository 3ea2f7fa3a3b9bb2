//! Jstris's codes. Their pieces are `ZITJLSO JSOZTLI`, unless the mode changes the first.

use base64::{Engine, engine::general_purpose::STANDARD};
use fourfall_engine::{Goal, Kind, Outcome};
use fourfall_formats::games::Listed;
use serde_json::{Value, json};

use crate::{check, games, pieces, refused};

const FREE_PLAY: u32 = 2 << 16;
const DIG_TEN: u32 = 3 << 16 | 1;
const ACTIONS: &str = "left right wall-left wall-right ccw cw flip drop soft fall hold";

/// From a script such as `"hole:3 250 cw drop"`, where a number moves the clock to that ms.
fn stream(script: &str) -> String {
    let (mut clock, mut bits) = (0, String::new());
    for word in script.split_whitespace() {
        if let Ok(time) = word.parse::<u32>() {
            clock = time % 4094;
        } else if let Some(hole) = word.strip_prefix("hole:") {
            bits += &format!("{clock:012b}{:04b}{:05b}{:04b}", 11, 1, hole.parse::<u8>().unwrap());
        } else {
            let action = ACTIONS.split(' ').position(|own| own == word).unwrap_or(12);
            bits += &format!("{clock:012b}{action:04b}");
        }
    }
    bits += &"1".repeat((bits.len() + 12).next_multiple_of(32) - bits.len());
    let byte = |at| u8::from_str_radix(&bits[at..at + 8], 2).unwrap();
    STANDARD.encode((0..bits.len()).step_by(8).map(byte).collect::<Vec<_>>())
}

fn file(mut options: Value, script: &str) -> String {
    let usual = json!({"v": 3.3, "seed": "zglrnd", "m": FREE_PLAY, "das": 90});
    for (name, value) in usual.as_object().unwrap() {
        options.as_object_mut().unwrap().entry(name).or_insert(value.clone());
    }
    json!({"c": options, "d": stream(script)}).to_string()
}

fn code(options: Value, script: &str) -> String {
    lz_str::compress_to_encoded_uri_component(&file(options, script))
}

fn import(options: Value, script: &str) -> Listed {
    games(&code(options, script)).remove(0)
}

#[test]
fn pieces_come_from_the_seed_and_a_sprint_never_begins_with_an_s_or_z() {
    assert_eq!(pieces(&import(json!({}), "drop"), 14), "ZITJLSOJSOZTLI");
    assert_eq!(pieces(&import(json!({"m": 1}), "drop"), 7), "IZTJLSO");
}

#[test]
fn its_moves_are_made_as_they_were() {
    let script = "10 wall-left drop 20 cw wall-right drop 30 hold flip right drop 40 hold";
    let game = import(json!({}), script).replay.play();
    check(&game, ".........I .........I ZZ..JJJ..I .ZZ...J..I");
    assert_eq!((game.hold(), game.piece().unwrap().kind()), (Some(Kind::L), Kind::T));
}

#[test]
fn a_step_of_soft_drop_is_as_long_as_the_players_setting() {
    let row = |id| import(json!({"softDropId": id}), "fall soft fall").replay.play().piece();
    assert_eq!([0, 2, 4].map(|id| row(id).unwrap().bottom()), [17, 16, 0]);
}

#[test]
fn the_clock_goes_round_at_4094() {
    let replay = import(json!({}), "4000 drop 5000 drop 9000 drop").replay;
    assert_eq!([4999, 5000, 8999, 9000].map(|at| replay.play_to(at).tally().pieces), [1, 2, 2, 3]);
}

#[test]
fn a_race_is_exact_only_if_it_reaches_its_goal() {
    let dig = "hole:9 hole:9 hole:9 hole:9 100 wall-left drop 200 cw wall-right drop hole:2";
    let unfinished = import(json!({"m": DIG_TEN}), dig);
    let game = unfinished.replay.play();
    assert_eq!(
        (game.goal(), game.tally().dug, unfinished.is_exact()),
        (Goal::Garbage(10), 4, false)
    );
    check(&game, "ZZ........ .ZZ....... GG.GGGGGGG");

    let finished = games(include_str!("../files/dig.txt")).remove(0);
    assert_eq!((finished.replay.play().outcome(), finished.is_exact()), (Some(Outcome::Won), true));
}

#[test]
fn a_code_reads_as_its_json_does_however_it_was_sent() {
    let script: String = (0..200).map(|n| format!("{} left cw right ", 37 * n)).collect();
    let (wanted, code) = (games(&file(json!({}), &script)), code(json!({}), &script));
    assert!(code.contains('+'));
    let (start, end) = code.split_at(76);
    for sent in [format!("\u{feff}{code}\r\n"), format!("{start}\r\n{end}"), code.replace('+', " ")]
    {
        assert_eq!(games(&sent), wanted);
    }
}

#[test]
fn an_unknown_version_or_option_is_refused_by_name() {
    let cases = [
        (json!({"v": 2}), "its version is 2"),
        (json!({"wind": 1}), "the option wind"),
        (json!({"r": 1}), "Big mode"),
        (json!({"rnd": 9}), "rnd (the randomizer) is 9"),
        (json!({"m": 6 << 16}), "a map"),
        (json!({"softDropId": 5}), "softDropId is 5"),
    ];
    for (options, cause) in cases {
        refused(&code(options, "drop"), cause);
    }
    refused(&code(json!({}), "solid"), "solid garbage");
}

#[test]
fn a_damaged_code_is_refused() {
    refused(&code(json!({}), "drop")[..40], "cut short");
    refused(&code(json!({}), ""), "no game in it");
    refused(&code(json!({}), "hole:12"), "damaged, in its garbage");
    refused(r#"{"c": {"v": 3.3, "seed": "a", "m": 1}, "d": "%"}"#, "damaged, in its moves");
}
