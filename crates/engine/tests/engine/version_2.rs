//! What version 2 changes, each beside what version 1 still does.

use fourfall_engine::{Event, Facing, Goal, Kind, Mode, Outcome, Playback, Replay, RuleSet, Setup};
use serde_json::{Value, json};

use crate::{play, replay, second};

fn both(mode: &str, fields: Value) -> [Value; 2] {
    [1, 2].map(|version| {
        let mut fields = second(mode, fields.clone());
        fields["fourfall"] = json!(version);
        fields
    })
}

#[test]
fn a_row_is_paid_for_only_the_first_time_that_a_piece_drops_through_it() {
    let script = format!("{} drop", "floor flip flip ".repeat(50));
    let scores =
        both("marathon", json!({"queue": "T"})).map(|game| play(game, "", &script).tally().score);
    assert_eq!(scores, [70, 19]);
    let plain = both("marathon", json!({"queue": "T"}))
        .map(|game| play(game, "", "soft drop").tally().score);
    assert_eq!(plain, [37, 37]);
}

#[test]
fn farming_by_turns_or_half_turns_earns_no_more_than_a_hard_drop() {
    let by_turning = format!("+soft {} 120000", "cw ccw ".repeat(50));
    let by_half_turns: String = (0..600).map(|n| format!("{} floor flip flip ", 200 * n)).collect();
    for (seed, script) in (0..14).zip([by_turning, by_half_turns].iter().cycle()) {
        let fields = second("ultra", json!({"seed": seed, "handling": {"soft_arr": 0}}));
        let tally = play(fields, "", script).tally();
        assert!(tally.score <= 42 * u64::from(tally.pieces), "{seed}: {tally:?}");
    }
}

#[test]
fn a_piece_that_is_kept_aloft_is_dropped_after_thirty_seconds() {
    let aloft: String = (0..200).map(|n| format!("{} floor flip flip ", 200 * n)).collect();
    for mode in ["marathon", "sprint", "ultra", "custom"] {
        let replay = replay(second(mode, json!({"queue": "T"})), "", &aloft);
        assert_eq!([29_999, 30_000].map(|at| replay.play_to(at).tally().pieces), [0, 1], "{mode}");
    }
    let [first, _] = both("marathon", json!({"queue": "T"}));
    assert_eq!(play(first, "", &aloft).tally().pieces, 0);
    assert_eq!(play(second("zen", json!({})), "", "60000").tally().pieces, 0);
    let versus = replay(second("versus", json!({"queue": "T"})), "", &aloft);
    assert_eq!([19_999, 20_000].map(|at| versus.play_to(at).tally().pieces), [0, 1]);
}

#[test]
fn a_buffered_hold_and_then_the_last_turn_act_as_the_piece_appears() {
    let after = |fields: Value, board, script| {
        let game = play(fields, board, script);
        (game.hold(), game.piece().map(|piece| (piece.kind(), piece.facing())).unwrap())
    };
    let [first, newer] = both("sprint", json!({"queue": "TJ", "handling": {"buffer": true}}));
    let script = "-900 cw ccw hold drop 0";
    assert_eq!(after(newer, "", script), (Some(Kind::T), (Kind::J, Facing::West)));
    assert_eq!(after(first, "", script), (None, (Kind::T, Facing::North)));
    assert_eq!(
        after(second("sprint", json!({"queue": "TJ"})), "", script),
        (None, (Kind::T, Facing::North))
    );

    let classic = second("classic", json!({"queue": "ITJ", "handling": {"buffer": true}}));
    let in_the_wait = |script| after(classic.clone(), "GGG....GGG", script).1;
    assert_eq!(in_the_wait("drop 100 cw flip 400"), (Kind::T, Facing::East));
    assert_eq!(in_the_wait("drop 100 cw 400 drop"), (Kind::J, Facing::North), "it acts once");
}

/// Lasts until `end` in Versus, by emptying the well with five Os every 2 s and at the end.
fn long_round(fields: Value, end: i32) -> Replay {
    let fives = (end - 1) / 2000;
    let mut script = String::new();
    for n in 0..fives {
        let moves = ["wall-left", "left left", "", "right right", "wall-right"];
        script += &format!("{} {} drop ", 2000 * (n + 1), moves.join(" drop "));
    }
    script += &format!("{end} wall-left drop left left drop drop right right drop wall-right drop");
    let mut fields = fields;
    fields["queue"] = json!("O".repeat(5 * fives as usize + 6));
    replay(fields, "", &script)
}

#[test]
fn margin_time_raises_the_level_every_fifteen_seconds_from_two_minutes() {
    let [first, second] = both("versus", json!({})).map(|fields| long_round(fields, 155_000));
    let times = [119_999, 120_000, 134_999, 135_000, 150_000];
    assert_eq!(times.map(|at| second.play_to(at).tally().level), [1, 2, 2, 3, 4]);
    assert_eq!(times.map(|at| first.play_to(at).tally().level), [1; 5]);
}

#[test]
fn margin_time_multiplies_attacks_from_three_minutes() {
    let last_sent = |fields: &Value, end| {
        let events = Playback::new(&long_round(fields.clone(), end)).play_to(end);
        events.into_iter().rev().find_map(|(_, event)| match event {
            Event::Locked { sent, .. } => Some(sent),
            _ => None,
        })
    };
    // An empty well sends 10, so the first extra row takes 13 whole seconds.
    let [first, second] = both("versus", json!({}));
    let ends = [179_000, 192_999, 193_000, 205_000];
    assert_eq!(ends.map(|end| last_sent(&second, end).unwrap()), [10, 10, 11, 12]);
    assert_eq!(last_sent(&first, 205_000), Some(10));
}

#[test]
fn any_mode_that_was_modern_takes_other_rules() {
    for mode in ["marathon", "sprint", "ultra", "dig", "zen", "versus", "practice", "custom"] {
        assert_eq!(
            play(second(mode, json!({"rules": "league"})), "", "").rule_set(),
            RuleSet::League
        );
        let changed =
            play(second(mode, json!({"rules": {"like": "classic", "previews": 3}})), "", "");
        assert_eq!((changed.rule_set(), changed.next().count()), (RuleSet::Classic, 3));
    }
}

#[test]
fn sprint_has_a_goal() {
    assert_eq!(play(second("sprint", json!({})), "", "").goal(), Goal::Lines(40));
    let won = play(second("sprint", json!({"goal": 1, "queue": "I"})), "GGG....GGG", "drop");
    assert_eq!(won.outcome(), Some(Outcome::Won));
}

#[test]
fn a_new_setup_is_of_the_oldest_version_that_has_its_mode() {
    let versions: Vec<u8> = Mode::ALL.iter().map(|&mode| Setup::new(mode, 0).version()).collect();
    assert_eq!(versions, [1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2]);
    assert_eq!(Setup::new(Mode::Practice, 0).under(RuleSet::Classic).version(), 1);
    assert_eq!(Setup::new(Mode::Practice, 0).under(RuleSet::League).version(), 2);
}

#[test]
fn a_link_begins_with_its_version() {
    let link = |setup| Replay::new(setup).to_link();
    // The bytes 1 or 2, and then a brace.
    assert!(link(Setup::new(Mode::Zen, 0)).starts_with("#r=AXs"));
    assert!(link(Setup::version_2(Mode::Zen, 0)).starts_with("#r=Ans"));
}

#[test]
fn a_round_is_one_replay_of_all_its_wells_and_first_place_wins() {
    let well = |name: &str, place: u8| {
        second("versus", json!({"player": name, "place": place, "end": 50}))
    };
    let mut fields = well("One", 1);
    fields["others"] = json!([well("Two", 3), well("Three", 2)]);
    let round = replay(fields, "", "drop 50");
    assert_eq!(Replay::read(&round.to_json()).as_ref(), Ok(&round));
    assert_eq!(Replay::read(&round.to_link()).as_ref(), Ok(&round));
    assert_eq!(
        round.others[1].entrant.as_ref().map(|it| (&*it.name, it.place)),
        Some(("Three", 2))
    );
    let outcomes =
        [round.play_to(49), round.play(), round.others[0].play()].map(|game| game.outcome());
    assert_eq!(outcomes, [None, Some(Outcome::Won), None]);
}
