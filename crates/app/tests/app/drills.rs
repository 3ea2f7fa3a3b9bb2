//! Drills, played by following the keys that their hints give.

use fourfall_app::{Look, Memory, Message};
use fourfall_engine::{Button, Route, RuleSet, Spin};
use serde_json::{Value, json};

use crate::Player;

impl Player {
    pub fn follow_hint(&mut self) -> &mut Self {
        for step in self.keys("KeyH").instructions().split(", ") {
            let (step, times) = step.split_once(" ×").unwrap_or((step, "1"));
            let code = match step {
                "← left" => "ArrowLeft",
                "→ right" => "ArrowRight",
                "↓ soft drop" => "ArrowDown",
                "← to the wall" => "+ArrowLeft 600 -ArrowLeft",
                "→ to the wall" => "+ArrowRight 600 -ArrowRight",
                "↓ to the floor" => "+ArrowDown 700 -ArrowDown",
                "↑ turn" => "ArrowUp",
                "Z turn back" => "KeyZ",
                "A half turn" => "KeyA",
                "C hold" => "KeyC",
                "Space drop" => "Space",
                _ => panic!("{step} is not a key"),
            };
            self.keys(&format!("{code} ").repeat(times.parse().unwrap()));
        }
        self.answered()
    }

    /// Takes the piece to its outline by the shortest keys, with no hint.
    fn follow_outline(&mut self) -> &mut Self {
        if self.answered().callouts().contains(&"Hold this one".into()) {
            self.keys("KeyC");
        }
        let scene = self.app.page().boards.remove(0).scene;
        let cells = scene.marks.iter().find(|mark| mark.1 == Look::Hint).unwrap().0;
        let spin = if self.instructions().contains("spin") { Spin::Full } else { Spin::None };
        let route =
            Route::shortest(RuleSet::Modern.rules(), &scene.well, self.piece(), cells, spin);
        for button in route.unwrap().steps.iter().map(|step| step.button).chain([Button::Drop]) {
            self.keys("100").send(Message::Gesture(button));
        }
        self.answered()
    }

    pub fn follow_outlines(&mut self) -> &mut Self {
        for _ in 0..21 {
            if self.screen() == "playing" {
                self.follow_outline();
            }
        }
        self
    }
}

#[test]
fn each_drill_is_solved_by_its_hints_and_leads_on_to_another() {
    let drills =
        [("T-spins", 3), ("Digging", 3), ("Perfect clears", 6), ("Stacking", 10), ("Quads", 4)];
    for (seed, (drill, pieces)) in (0..).zip(drills) {
        let mut player = Player::with(Memory::default(), seed);
        let first = player.click("Learn > Drills > Difficulty").click(drill).answered().position();
        for _ in 0..pieces {
            assert_eq!(player.screen(), "playing", "{drill}");
            player.follow_hint();
        }
        player.row("Solved");
        assert!(player.app.page().boards[0].callout.iter().all(|it| !it.0.starts_with("No way")));
        assert_ne!(player.keys("1000 Enter").answered().position(), first);
        assert_eq!(player.state()["pieces"], 0);
    }
}

#[test]
fn the_solver_says_whether_a_perfect_clear_is_still_possible_even_after_a_restart() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click("Learn > Drills > Difficulty > Perfect clears").answered();
    assert_eq!(player.follow_hint().remark(), "Still possible");
    assert_eq!(player.keys("Space Space Space").remark(), "No way now: undo");
    player.keys("Escape");
    let mut again = Player::with(storage, 2);
    assert_eq!(again.keys("Enter").remark(), "No way now: undo");
    assert_eq!(again.with_ctrl("KeyZ", 3).remark(), "Still possible");
    assert_eq!(again.instructions(), "Empty the well, within 5 pieces.");
}

#[test]
fn an_opener_takes_back_a_piece_that_is_out_of_its_outline() {
    let mut player = Player::new();
    let start = player.click("Learn > Drills > TKI").answered().position();
    let marks = player.app.page().boards.remove(0).scene.marks;
    assert_eq!(marks.iter().filter(|mark| matches!(mark.1, Look::Piece(_))).count(), 7);
    assert_eq!(player.keys("KeyS ArrowRight Space").remark(), "Not there");
    assert_eq!(player.with_ctrl("KeyY", 1).position(), start);
}

#[test]
fn every_opener_and_its_mirror_goes_on_to_its_point_with_outlines_and_without() {
    let openers = [("TKI", 14, 4), ("DT cannon", 15, 5), ("Perfect-clear", 10, 4)];
    for (opener, pieces, lines) in openers {
        let built = ["", " > Mirrored", " > Outlines", " > Mirrored > Outlines"].map(|options| {
            let mut player = Player::new();
            player.click(&format!("Learn > Drills{options} > {opener}")).answered();
            let outlines = player.app.page().boards[0].scene.marks.len();
            assert_eq!(outlines == 0, options.contains("Outlines"));
            let first_bag = (0..7).fold(&mut player, |player, _| player.follow_hint()).state();
            let state = player.follow_hints().says("Solved").state();
            assert_eq!((&state["pieces"], &state["lines"]), (&json!(pieces), &json!(lines)));
            let rows = first_bag["board"].as_array().unwrap().iter();
            let gaps = |row: &Value| row.as_str().unwrap().chars().map(|it| it == '.').collect();
            rows.map(gaps).collect::<Vec<Vec<bool>>>()
        });
        let mut mirror = built[1].clone();
        mirror.iter_mut().for_each(|row| row.reverse());
        assert!(built[0] == mirror && built[0] != built[1], "{opener}");
    }
}

#[test]
fn a_success_is_a_try_with_no_hint_undo_or_foul_and_giving_up_after_one_still_counts() {
    let mut player = Player::new();
    player.click("Learn > Drills > TKI").answered().follow_outlines();
    player.says("Right first time in 1 of 1 try.").keys("1000 Enter").answered();
    player.follow_hints().says("in 1 of the last 2 tries").keys("Enter").answered();
    player.keys("KeyS ArrowRight Space KeyR").answered().with_ctrl("KeyZ", 1).follow_outlines();
    player.says("in 1 of the last 4 tries").keys("1000 Escape");
    assert_eq!(player.row("TKI").1.note, "Right first time in 1 of the last 4 tries.");
    assert_eq!(player.click("Outlines").row("TKI").1.note, "");
}

#[test]
fn a_finesse_fault_takes_the_piece_back_and_shows_the_right_keys() {
    let mut player = Player::new();
    let start = player.click("Learn > Drills > Finesse").position();
    player.keys("ArrowRight ArrowLeft ArrowLeft ArrowRight").follow_outline();
    assert_eq!((player.remark().as_str(), player.position()), ("Too many keys", start));
    assert!(player.instructions().ends_with("Space drop"));
    assert_eq!(player.figure("Slips").unwrap(), "1");
    assert_eq!(player.follow_outline().state()["pieces"], 1);
}

#[test]
fn the_finesse_drill_ends_with_a_score_and_keeps_the_best() {
    let mut player = Player::new();
    player.click("Learn > Drills > Finesse").follow_hint().follow_hint().follow_outlines();
    player
        .has("Finesse", "19 of 21")
        .keys("1000 Enter")
        .follow_outlines()
        .has("Finesse", "21 of 21");
    player.keys("1000").click("Again").follow_hints().has("Finesse", "0 of 21");
    assert_eq!(player.keys("Escape").row("Finesse").1.note, "Your best is 21 of 21.");
}
