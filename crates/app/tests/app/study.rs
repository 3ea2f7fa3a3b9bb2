//! What a game shows: the habit to work on, where the time went, and the result that has both.

use fourfall_app::{Habit, Layout, Study, Style, Tone, study_of};
use fourfall_bot::{Aim, Bot, play};
use fourfall_engine::{Mode, Replay, Setup};
use serde_json::{Value, json};

use crate::Player;

/// `script` is inputs' words, among which a number waits so many ms.
pub fn replay(mut fields: Value, script: &str) -> Replay {
    let (mut time, mut inputs) = (0, Vec::new());
    for word in script.split_whitespace() {
        match word.parse::<i32>() {
            Ok(wait) => time += wait,
            Err(_) => inputs.push(json!([time, word])),
        }
    }
    fields["fourfall"] = fields.get("fourfall").cloned().unwrap_or(json!(1));
    fields["inputs"] = json!(inputs);
    Replay::read(&fields.to_string()).unwrap()
}

fn study(fields: Value, script: &str) -> Study {
    study_of(&replay(fields, script))
}

fn case(path: &str) -> Study {
    study_of(&Replay::read(&std::fs::read_to_string(path).unwrap()).unwrap())
}

/// With its evidence.
fn focus(study: &Study) -> Option<(Habit, String)> {
    study.focus().map(|focus| (focus.habit, study.evidence(&focus)))
}

#[track_caller]
fn check_focus(study: &Study, habit: Habit, evidence: &str) {
    let (found, said) = focus(study).expect("there is a habit");
    assert!(found == habit && said.starts_with(evidence), "{found:?}: {said}");
}

/// Five squares that clear two rows, by the shortest keys.
pub const SQUARES: &str = "200 wall-left drop 200 wall-left right right drop 200 drop \
    200 wall-right drop 200 right right drop ";

pub fn squares(mode: &str) -> Value {
    json!({"mode": mode, "queue": "O".repeat(200)})
}

fn tidy() -> String {
    SQUARES.replace("wall-left right right", "left left")
}

#[test]
fn an_ultra_of_singles_is_told_to_work_on_quads() {
    check_focus(&case("tests/fixtures/only-singles.json"), Habit::NoQuads, "No quads in");
}

#[test]
fn an_opener_shows_no_bad_habit() {
    for name in ["dt-cannon", "perfect-clear"] {
        let opener = case(&format!("../bot/tests/coach/cases/{name}.json"));
        assert!(!opener.is_too_short());
        assert_eq!(focus(&opener), None, "{name}");
    }
}

#[test]
fn a_careless_game_is_told_to_work_on_holes() {
    let study = study(json!({"mode": "marathon", "queue": "SSSSSSSSS"}), &"300 drop ".repeat(9));
    check_focus(&study, Habit::Holes, "9 of 9 pieces left holes.");
    assert_eq!(study.notes[0].holes, [(5, 0)]);
}

#[test]
fn a_covered_cell_is_no_hole_once_a_piece_has_been_tucked_into_it() {
    let holes =
        |script| study(json!({"mode": "sprint", "queue": "SI"}), script).notes[0].holes.len();
    assert_eq!((holes("drop wall-right drop"), holes("drop wall-right floor left drop")), (1, 0));
}

#[test]
fn towers_are_a_rough_stack() {
    let script = "wall-left drop drop wall-right drop ".repeat(6);
    check_focus(&study(squares("marathon"), &script), Habit::RoughStack, "14 of 18 pieces");
}

#[test]
fn ts_are_wasted_only_where_a_spin_would_pay() {
    // Four Ts make a square of four by four.
    let square = |left: &str| {
        format!(
            "{left} drop {left} cw right right right drop {left} cw left drop {left} flip right drop "
        )
    };
    let script = square("wall-left").repeat(2);
    let rate = |mode| {
        let study = study(json!({"mode": mode, "queue": "T".repeat(9)}), &script);
        study.habits().rate(Habit::WastedTs)
    };
    assert_eq!(["marathon", "sprint", "classic"].map(rate), [Some(100), None, None]);
    let rules = json!({"like": "modern", "spins": "none"});
    let fields = json!({"fourfall": 2, "mode": "custom", "rules": rules, "queue": "T".repeat(9)});
    assert_eq!(study(fields, &script).habits().rate(Habit::WastedTs), None);
}

#[test]
fn a_dig_that_clears_no_garbage_is_slow_digging() {
    let script = "wall-left drop wall-left right right drop drop wall-right drop ".repeat(4);
    let study = study(squares("dig"), &script);
    check_focus(&study, Habit::SlowDigging, "16 pieces cleared no garbage.");
}

#[test]
fn pauses_are_hesitation_where_time_counts_and_the_longest_comes_first() {
    let script = format!("{0} 1000 {0} 3000 {0}", tidy());
    let sprint = study(squares("sprint"), &script);
    check_focus(&sprint, Habit::Hesitation, "2 pauses cost 4.0 s.");
    assert_eq!(sprint.pauses(), [10, 5]);
    assert_eq!(focus(&study(squares("marathon"), &script)), None);
}

#[test]
fn thinking_is_the_wait_for_a_key_and_moving_is_the_rest() {
    let script = "400 left 100 left 100 drop   500 hold 600 cw 50 drop   100 left 1300 drop";
    let study = study(json!({"mode": "sprint", "queue": "OTIS"}), script);
    let times = Vec::from_iter(study.notes.iter().map(|note| (note.thinking, note.moving)));
    assert_eq!(times, [(400, 200), (1100, 50), (1100, 300)]);
}

#[test]
fn a_fault_has_the_keys_pressed_beside_the_shortest() {
    let study = study(squares("sprint"), &SQUARES.repeat(4));
    check_focus(&study, Habit::Finesse, "4 of 20 pieces took too many keys, 4 more in all.");
    assert_eq!(study.keys_of(1), "Pressed: left to the wall, right ×2.\nShortest: left ×2.");

    let held = self::study(squares("sprint"), "+left 500 -left right right right right drop");
    assert_eq!(held.keys_of(0), "Pressed: left held, right ×4.\nShortest: only the drop.");
}

#[test]
fn a_game_with_no_key_presses_is_told_nothing_of_finesse() {
    let mut idle = replay(squares("marathon"), "");
    idle.end = 200_000;
    let study = study_of(&idle);
    assert!(!study.is_too_short());
    assert_eq!(study.habits().rate(Habit::Finesse), None);
    assert_eq!(study.keys_of(0), "This game has no key presses to judge.");
}

#[test]
fn the_bots_own_games_show_no_fault_of_stacking() {
    for mode in [Mode::Sprint, Mode::Marathon, Mode::Dig] {
        let setup = Setup::version_2(mode, 5);
        let bot = Bot::by_the_book(Aim::of(&setup), 2000);
        let study = study_of(&play(setup, &bot, 100, &mut |_| {}));
        assert!(!study.is_too_short());
        assert_eq!(focus(&study), None, "{mode:?}");
    }
}

impl Player {
    /// Drops each piece where it appears, after `thinking` ms, until the game is lost.
    fn lose_after(&mut self, thinking: u32) -> &mut Self {
        while self.screen() != "over" {
            self.keys(&format!("{thinking} Space"));
        }
        self.keys("1000")
    }
}

#[test]
fn a_result_has_the_time_and_the_habit_and_leads_to_its_first_piece_and_its_drill() {
    let mut player = Player::new();
    player.start(json!({"mode": "marathon", "queue": "OSSSSSSSSSSSSSS"})).lose_after(500);
    assert_eq!(player.app.page().layout, Layout::Report);
    let Style::Timeline(timeline) = player.row("Where the time went").1.style else { panic!() };
    let pieces = player.state()["pieces"].as_u64().unwrap();
    assert_eq!(timeline.beats.len() as u64, pieces);
    assert_eq!(timeline.thinking, format!("thinking {:.1} s", pieces as f64 / 2.0));

    player.says("Work on this next: holes").click("See the first").has("Piece", "2 · S · 0:00");
    player.says("It covered the 3 shaded cells.");
    assert_eq!(player.app.page().boards[0].scene.shaded, [(3, 0), (3, 1), (5, 2)]);

    player.keys("Escape").click("Lesson: Holes").answered();
    assert_eq!(player.app.page().title, "Lesson 3: Holes");
}

#[test]
fn space_does_nothing_on_a_result_and_one_key_plays_again() {
    for key in ["KeyR", "Enter"] {
        let mut player = Player::new();
        assert_eq!(player.keys("Enter").lose().keys("Space 1000").screen(), "over");
        assert_eq!(player.keys(key).screen(), "playing");
    }
}

#[test]
fn each_split_of_a_sprint_is_set_against_the_best() {
    let mut player = Player::new();
    player.start(json!({"mode": "sprint"})).stack(200, 100);
    assert_eq!(player.row("10 lines").1.note, "");
    assert!(!player.text().contains("Lines"), "a race that was finished has its goal's");
    player.start(json!({"mode": "sprint"})).keys("800").stack(200, 100);
    let gaps = ["10 lines", "40 lines"].map(|it| player.row(it).1).map(|it| (it.note, it.tone));
    assert_eq!(gaps, [("+0.8".into(), Tone::Bad), ("0.0".into(), Tone::Plain)]);
}

#[test]
fn a_habit_is_followed_over_many_games_in_results_and_in_records() {
    let mut player = Player::new();
    for tidy_pieces in [0, 0, 0, 15, 15, 15] {
        assert!(!player.text().contains("in your last"));
        player.start(json!({"mode": "marathon"})).stack(tidy_pieces, 100).lose();
    }
    let trend = player.row("Work on this next: holes").1.note;
    assert!(trend.starts_with("Improving. ") && trend.contains("in your last 3 games"), "{trend}");
    player.keys("Escape").click("Records").says(&trend);
    assert!(
        matches!(player.row("Pieces that left holes").1.style, Style::Chart(it) if it.len() == 6)
    );
}

#[test]
fn a_round_of_versus_has_a_column_for_each_side() {
    let mut player = Player::new();
    player.start(json!({"mode": "versus"})).lose().says("You: A piece");
    let rows = player.app.page().rows;
    assert_eq!((&*rows[1].value, &rows[1].style), ("You", &Style::Pair("Bot".into())));
    assert_eq!(player.row("Pieces a second").1.style, Style::Pair("0.00".into()));
    assert_ne!(player.row("Pieces a second").1.value, "0.00");
}
