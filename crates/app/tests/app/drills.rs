//! Drills, played by following the keys that their hints give.

use fourfall_app::{Look, Memory};

use crate::Player;

impl Player {
    fn follow_hint(&mut self) -> &mut Self {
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
}

#[test]
fn each_drill_is_solved_by_its_hints_and_leads_on_to_another() {
    let drills = [
        ("T-spins", 3),
        ("Digging", 3),
        ("Perfect clears", 6),
        ("TKI", 7),
        ("DT cannon", 7),
        ("Perfect-clear", 7),
    ];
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
fn a_finesse_fault_takes_the_piece_back_and_shows_the_right_keys() {
    let mut player = Player::new();
    let start = player.click("Learn > Drills > Finesse").position();
    assert_eq!(
        player.keys("ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space").remark(),
        "Too many keys"
    );
    assert_eq!(
        (player.position(), player.instructions().as_str()),
        (start, "← to the wall, Space drop")
    );
    assert_eq!(player.keys("+ArrowLeft 600 -ArrowLeft Space").state()["pieces"], 1);
}
