//! TETR.IO's rules, one at a time. Unless a test has another seed, the pieces are `JLSZITO`.

use fourfall_engine::{Game, Kind, Mode, Outcome};
use fourfall_formats::games::Listed;
use serde_json::{Value, json};

use crate::{check, games, pieces, refused};

const MATCH: &str = include_str!("../files/match.ttrm");

/// From a script such as `"cw 10 +left 20.5 -left"`, where a number moves the clock to that frame.
/// `^left` was held before the start, `sent:4` is an attack, and `sure` confirms the last.
fn events(script: &str) -> Vec<Value> {
    let (mut now, mut attacks, mut events) = (0.0_f64, 0, Vec::new());
    for word in script.split_whitespace() {
        let mut event = |kind: &str, data| {
            events.push(json!({"frame": now as u32, "type": kind, "data": data}));
        };
        let attack = |kind: &str, id, rows: u32| {
            let data = json!({"type": "garbage", "amt": rows, "gameid": 2, "cid": id, "ackiid": 0});
            json!({"type": kind, "data": data})
        };
        if let Ok(frame) = word.parse() {
            now = frame;
        } else if let Some(rows) = word.strip_prefix("sent:") {
            attacks += 1;
            event("ige", attack("interaction", attacks, rows.parse().unwrap()));
        } else if word == "sure" {
            event("ige", attack("interaction_confirm", attacks, 0));
        } else if word == "aim" {
            event("ige", json!({"type": "target", "data": {"targets": [2]}}));
        } else {
            let (key, hoisted) = (key(word.trim_start_matches(['+', '-', '^'])), &word[..1] == "^");
            let data = json!({"key": key, "subframe": now.fract(), "hoisted": hoisted});
            if !word.starts_with('-') {
                event("keydown", data.clone());
            }
            if !word.starts_with(['+', '^']) {
                event("keyup", data);
            }
        }
    }
    events.push(json!({"frame": now.ceil() as u32, "type": "end", "data": {}}));
    events
}

fn key(word: &str) -> &str {
    match word {
        "left" => "moveLeft",
        "right" => "moveRight",
        "soft" => "softDrop",
        "drop" => "hardDrop",
        "cw" => "rotateCW",
        "ccw" => "rotateCCW",
        "flip" => "rotate180",
        other => other,
    }
}

/// A solo game's file, in engine 19's layout.
fn file(mut options: Value, script: &str) -> Value {
    let usual = json!({"version": 19, "seed": 1_364_665_811, "handling": {}});
    for (name, value) in usual.as_object().unwrap() {
        options.as_object_mut().unwrap().entry(name).or_insert(value.clone());
    }
    let replay = json!({"options": options, "events": events(script)});
    json!({"version": 1, "users": [{"username": "one"}], "replay": replay})
}

fn import(file: &Value) -> Listed {
    games(&file.to_string()).remove(0)
}

fn play(options: Value, script: &str) -> Game {
    import(&file(options, script)).replay.play()
}

fn handling(handling: Value) -> Value {
    json!({"handling": handling})
}

fn column(options: Value, script: &str) -> i8 {
    play(options, script).piece().unwrap().left()
}

/// From the floor up.
fn holes(game: &Game) -> Vec<usize> {
    let rows = game.well().spelt().into_iter().rev().filter(|row| row.contains('G'));
    rows.map(|row| row.find('.').unwrap()).collect()
}

#[test]
fn pieces_come_from_the_seed_and_a_race_never_begins_with_an_s_z_or_o() {
    assert_eq!(pieces(&import(&file(json!({}), "")), 7), "JLSZITO");
    for seed in 1..40 {
        let [plain, flat] = [false, true]
            .map(|flat| pieces(&import(&file(json!({"seed": seed, "no_szo": flat}), "")), 7));
        let (skipped, rest) = plain.split_at(plain.find(['I', 'J', 'L', 'T']).unwrap());
        assert_eq!(flat, format!("{rest}{skipped}"));
    }
}

#[test]
fn a_held_key_repeats_after_das_and_then_every_arr() {
    let after = |script| column(handling(json!({"das": 10, "arr": 2})), script);
    assert_eq!(["+right 9", "+right 10", "+right 11", "+right 12"].map(after), [4, 5, 5, 6]);
    assert_eq!(["0.5 +right 10.25 -right", "0.5 +right 10.5 -right"].map(after), [4, 5]);
    assert_eq!(["^right 1", "+right 20 +left 25"].map(after), [5, 6]);
    assert_eq!(column(handling(json!({"das": 5, "arr": 0})), "+right 5"), 7);
}

#[test]
fn dcd_holds_back_a_charged_key_when_a_piece_appears() {
    let after = |dcd| column(handling(json!({"das": 5, "arr": 0, "dcd": dcd})), "+left 9 drop 11");
    assert_eq!([0, 3].map(after), [0, 3]);
}

#[test]
fn a_piece_falls_by_gravity_and_faster_by_soft_drop() {
    let row = |options, script| play(options, script).piece().unwrap().bottom();
    // It begins two rows above where it is first shown.
    assert_eq!(["1", "101", "103"].map(|script| row(json!({}), script)), [19, 19, 18]);
    assert_eq!(row(handling(json!({"sdf": 20})), "+soft 5"), 16);
    assert_eq!(row(handling(json!({"sdf": 41})), "+soft 1"), 0);
}

#[test]
fn it_locks_after_thirty_frames_of_rest_which_fifteen_moves_restart() {
    let locks = |script: &str| play(handling(json!({"sdf": 41})), script).tally().pieces;
    assert_eq!(["+soft 1 -soft 30", "+soft 1 -soft 31"].map(locks), [0, 1]);
    assert_eq!(["+soft 1 -soft 20 left 50", "+soft 1 -soft 20 left 51"].map(locks), [0, 1]);
    let fidgets = format!("+soft 1 -soft {}", "left right ".repeat(7));
    assert_eq!([locks(&format!("{fidgets} 2")), locks(&format!("{fidgets} left 2"))], [0, 1]);
}

#[test]
fn the_last_frame_is_played_only_by_a_game_that_ends_itself() {
    let locks = |reason| {
        let mut file = file(handling(json!({"sdf": 41})), "+soft 1 -soft 30");
        file["replay"]["results"] = json!({"stats": {}, "gameoverreason": reason});
        import(&file).replay.play().tally().pieces
    };
    assert_eq!(["topout", "garbagesmash", "winner", "forfeit"].map(locks), [1, 1, 0, 0]);
}

#[test]
fn a_hard_drop_just_after_a_lock_is_ignored_unless_that_is_switched_off() {
    let locks = |safelock| {
        let options = handling(json!({"sdf": 41, "safelock": safelock}));
        play(options, "+soft 1 -soft 33 drop 34").tally().pieces
    };
    assert_eq!([true, false].map(locks), [1, 2]);
}

#[test]
fn hold_works_once_a_piece_and_a_half_turn_only_if_allowed() {
    let game = play(json!({}), "hold hold flip drop hold");
    assert_eq!((game.hold(), game.piece().unwrap().kind()), (Some(Kind::S), Kind::J));
    check(&game, ".....L.... ...LLL....");
    check(&play(json!({"allow180": true}), "flip drop"), "...JJJ.... .....J....");
}

#[test]
fn garbage_may_rise_twenty_frames_after_it_is_confirmed_and_eight_rows_at_once() {
    let risen = |script| {
        let game = play(json!({}), script);
        (holes(&game).len(), game.meter().map(|attack| attack.rows).sum::<u8>())
    };
    assert_eq!(risen("sent:3 100 drop"), (0, 3));
    assert_eq!(risen("sent:3 10 sure 29 drop"), (0, 3));
    assert_eq!(risen("sent:3 10 sure 30 drop"), (3, 0));
    assert_eq!(risen("sent:11 sure 20 drop"), (8, 3));
}

#[test]
fn holes_come_from_the_seed_and_are_drawn_again_for_each_attack() {
    let draws = std::iter::successors(Some(1_364_665_811_u64), |t| Some(t * 16807 % 2_147_483_647));
    let columns: Vec<_> = draws.take(9).map(|t| ((t - 1) * 10 / 2_147_483_646) as usize).collect();
    // Between the two, the second row and the attack's end each roll for a move.
    let wanted = [columns[4], columns[1], columns[1]];
    assert_eq!(holes(&play(json!({}), "sent:2 sure sent:1 sure 20 drop")), wanted);
}

/// The J, the L and the I make a row, with the S and the Z on top of it. The I is about to drop.
const BEFORE_A_SINGLE: &str = "left left left drop drop left left drop left drop right right right";

#[test]
fn a_race_ends_at_its_goal_with_the_time_that_tetrio_gave_it() {
    let options = json!({"objective_type": "lines", "objective_count": 1});
    let mut file = file(options, &format!("{BEFORE_A_SINGLE} 60.5 drop 62"));
    file["replay"]["results"] =
        json!({"stats": {"piecesplaced": 5, "lines": 1, "finaltime": 1016.7}});
    let game = import(&file);
    let end = game.replay.play();
    assert_eq!((game.replay.setup.mode, game.is_exact()), (Mode::Sprint, true));
    assert_eq!((end.outcome(), end.time()), (Some(Outcome::Won), 1016));
}

/// The rows left waiting. The I makes that single by a spin, which sends two.
fn sending_two(mut options: Value, script: &str) -> u8 {
    options["spinbonuses"] = json!("stupid");
    (options["allow180"], options["handling"]) = (json!(true), json!({"sdf": 41}));
    let spin = format!("aim {BEFORE_A_SINGLE} +soft 1 -soft flip");
    let game = play(options, &format!("{spin} {script}"));
    assert_eq!((game.tally().lines, holes(&game).len()), (1, 0));
    game.meter().map(|attack| attack.rows).sum()
}

#[test]
fn an_attack_cancels_what_waits_and_twice_as_much_in_the_opening() {
    assert_eq!(sending_two(json!({}), "sent:7 sure 25 drop"), 5);
    assert_eq!(sending_two(json!({"openerphase": 14}), "sent:7 sure 25 drop"), 3);
    assert_eq!(sending_two(json!({"garbagemultiplier": 3}), "sent:7 sure 25 drop"), 1);
}

#[test]
fn news_of_who_is_aiming_at_whom_changes_nothing() {
    let mut file = file(json!({}), "drop");
    let news = |kind| json!({"frame": 0, "type": "ige", "data": {"type": kind, "data": {}}});
    let (plain, events) = (import(&file), file["replay"]["events"].as_array_mut().unwrap());
    events.splice(..0, ["targeted", "allow_targeting", "kev"].map(news));
    assert_eq!(import(&file), plain);
}

#[test]
fn attacks_that_cross_on_the_way_cancel() {
    assert_eq!(sending_two(json!({}), "drop 5 sent:7"), 5);
    assert_eq!(sending_two(json!({"passthrough": "limited"}), "drop 5 sent:7"), 7);
}

#[test]
fn engine_15_has_its_options_in_an_event_and_names_each_hole() {
    let attack = json!({"type": "garbage", "amt": 2, "column": 7});
    let from_server = |kind| {
        let data = json!({"type": "ige", "data": {"type": kind, "cid": 1, "data": attack}});
        json!({"frame": 0, "type": "ige", "data": data})
    };
    let options = json!({"version": 15, "seed": 1_364_665_811, "username": "one", "handling": {}});
    let mut all = vec![json!({"frame": 0, "type": "full", "data": {"options": options}})];
    all.extend(["interaction", "interaction_confirm"].map(from_server));
    all.extend(events("20 drop"));
    all.last_mut().unwrap()["data"] = json!({"export": {"stats": {"piecesplaced": 1, "lines": 0}}});

    let solo = json!({"user": {"username": "one"}, "data": {"events": all}});
    for file in [solo, json!({"data": [{"replays": [{"events": all}]}]})] {
        let game = import(&file);
        assert_eq!((game.player(), game.is_exact()), ("one", true));
        check(&game.replay.play(), "...J...... ...JJJ.... GGGGGGG.GG GGGGGGG.GG");
    }
}

#[test]
fn a_match_has_each_round_and_player_and_is_exact_only_where_the_totals_agree() {
    let saved = format!("\u{feff}{}", MATCH.replace('\n', "\r\n"));
    let games = games(&saved);
    let facts = |game: &Listed| {
        assert_eq!((game.replay.setup.mode, game.replay.others.len()), (Mode::Versus, 1));
        (game.round, game.player().to_owned(), game.replay.play().outcome(), game.is_exact())
    };
    let (won, lost) = (Some(Outcome::Won), Some(Outcome::Lost));
    let wanted = [
        (1, "one", won, true),
        (1, "two", lost, true),
        (2, "two", won, true),
        (2, "one", lost, false),
    ];
    let wanted = wanted.map(|(round, name, end, exact)| (round, name.to_owned(), end, exact));
    assert_eq!(games.iter().map(facts).collect::<Vec<_>>(), wanted);
}

#[test]
fn an_unknown_version_or_option_is_refused_by_name() {
    let cases = [
        (json!({"version": 17}), "its version is 17"),
        (json!({"wind\u{1b}[2J": 3}), "the option wind?[2J"),
        (handling(json!({"turbo": true})), "the option turbo"),
        (json!({"boardwidth": 12}), "boardwidth is 12"),
        (json!({"kickset": "ARS"}), "kickset is \"ARS\""),
        (json!({"zenith": true}), "zenith is true"),
        (json!({"g": -1}), "g is -1"),
    ];
    for (options, cause) in cases {
        refused(&file(options, "drop").to_string(), cause);
    }
    refused(&MATCH.replacen("\"version\":1,", "\"version\":2,", 1), "its version is 2");
    refused(&file(json!({}), "undo").to_string(), "it uses undo");
}

#[test]
fn a_damaged_or_endless_file_is_refused() {
    refused(&MATCH[..MATCH.len() / 2], "cut short");
    refused(&MATCH.replace("0.5", "7"), "damaged, in its keys");
    refused(&MATCH.replace("\"seed\":1364665811,", ""), "no seed");
    refused(&file(json!({}), "9 drop 3 drop").to_string(), "out of order");
    refused(&file(json!({"g": 0}), "4000000000").to_string(), "24 hours");
    refused(r#"{"replay": {"rounds": [[{"replay": {"events": []}}]]}}"#, "no game in it");
}
