//! Review and Practice.

use fourfall_app::{Effect, Look, Memory, Message, Press};
use serde_json::json;

use crate::{Player, press};

impl Player {
    /// Has the bot answer each request in turn, as its thread or worker would.
    pub fn answered(&mut self) -> &mut Self {
        let mut effects = self.app.take_effects();
        while !effects.is_empty() {
            if let Effect::Ask(request) = effects.remove(0) {
                self.send(Message::Reply(Some(fourfall_bot::reply(&request))));
                effects.extend(self.app.take_effects());
            }
        }
        self
    }

    pub fn remark(&mut self) -> String {
        self.answered().app.page().boards[0].callout[0].0.clone()
    }

    pub fn instructions(&mut self) -> String {
        self.answered().app.page().boards[0].instructions.replace('\n', " ")
    }

    pub fn with_ctrl(&mut self, code: &str, times: u32) -> &mut Self {
        for _ in 0..times {
            assert!(self.send(Message::KeyDown(Press { ctrl: true, ..press(code) })));
        }
        self
    }

    pub fn position(&self) -> [serde_json::Value; 4] {
        ["board", "piece", "hold", "next"].map(|field| self.state()[field].clone())
    }

    /// A review that shows a T dropped on top of its slot.
    fn reviewing() -> Self {
        let mut player = Player::new();
        let board = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
        player
            .start(json!({"mode": "marathon", "queue": "TSSZZOO", "board": board}))
            .lose()
            .keys("KeyV");
        assert!(player.row("Judging").1.value.starts_with("piece 1 of"));
        player.answered().keys(&"ArrowLeft ".repeat(20));
        player
    }
}

#[test]
fn a_review_shows_both_placements_and_a_retry_says_whether_it_is_better() {
    let mut player = Player::reviewing();
    player.says("Missed a T-spin double. Better is");
    let marks = player.app.page().boards.remove(0).scene.marks;
    assert_eq!(marks[1], ([(3, 1), (4, 0), (4, 1), (5, 1)], Look::Better));
    assert_eq!(player.keys("Enter").state()["next"], "SSZZO");

    assert_eq!(player.keys("Space").remark(), "No better");
    assert_eq!(player.with_ctrl("KeyZ", 1).keys("KeyX KeyD KeyX Space").remark(), "The best");
    player.keys("Escape").click("Back to the review").says("Missed a T-spin double. Better is");
}

#[test]
fn the_line_goes_on_from_the_better_placement_a_piece_at_a_time() {
    let mut player = Player::reviewing();
    let well = |player: &mut Player| player.keys("KeyL").app.page().boards[0].scene.well.spelt();
    assert_eq!(well(&mut player), ["GGGG......", "GGGTTTGGGG", "GGGGTGGGGG"]);
    assert_eq!(well(&mut player).concat().replace(['.', 'G'], ""), "SSSS");
    player.keys("KeyL KeyL KeyL").row("The better line, 5 of 5");
    player.keys("KeyL").says("Missed a T-spin double. Better is");
}

#[test]
fn a_review_goes_on_from_where_the_bot_failed() {
    let mut player = Player::new();
    player.keys("Enter").lose().keys("KeyV").app.take_effects();
    player.send(Message::Reply(None));
    assert!(player.notice().contains("could not be loaded"));
    player.click("Go on").answered().row("Accuracy");
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_first_time() {
    let storage = Memory::default();
    let review = || {
        let replay = json!({"fourfall": 1, "mode": "marathon", "queue": "TSSZZOO",
            "board": ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "inputs": [[0, "drop"]]});
        let mut player = Player::with(storage.clone(), 1);
        player.send(Message::Open(replay.to_string()));
        player.keys("KeyV").answered().click("Keep the worst");
    };
    review();
    let mut player = Player::with(storage.clone(), 2);
    assert_eq!(player.click("Learn").row("Your mistakes").1.note, "1 to solve");
    assert!(player.click("Your mistakes").instructions().starts_with("Missed a T-spin double"));
    let start = player.position();
    assert_eq!(player.keys("Space").remark(), "No better");
    assert_eq!((player.position(), player.outlines(Look::Played)), (start, 1));
    player.keys("KeyX KeyD KeyX Space").answered();
    assert!(player.row("Solved").1.note.contains("come back"));

    player.click("Next").keys("KeyX KeyD KeyX Space").answered();
    assert_eq!(player.row("Solved").1.note, "It comes back tomorrow. 0 more to solve.");
    review();
    assert!(player.click("Next").notice().starts_with("None is due"));
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_one_slip_starts_them_again() {
    const DAY: i64 = 86_400_000;
    let mut player = Player::new();
    let replay = json!({"fourfall": 1, "mode": "marathon", "queue": "TSSZZOO",
        "board": ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "inputs": [[0, "drop"]]});
    player.send(Message::Open(replay.to_string()));
    player.keys("KeyV").answered().click("Keep the worst").keys("Escape Escape").click("Learn");
    let solve = |player: &mut Player, first: &str| {
        player.click("Your mistakes").keys(first).keys("KeyX KeyD KeyX Space").answered();
        // Solving it again at once earns nothing more.
        player.keys("1000").click("Again").keys("KeyX KeyD KeyX Space").answered();
        player.keys("1000 Escape");
    };
    for (first, days) in [("", 1), ("", 3), ("KeyH", 0), ("", 1), ("", 3), ("", 7), ("", 21)] {
        solve(&mut player, first);
        if days > 0 {
            player.clock += (days - 1) * DAY;
            player.keys("1").says("The next is due within a day").clock += DAY;
        }
        assert_eq!(player.keys("1").row("Your mistakes").1.note, "1 to solve");
    }
    solve(&mut player, "");
    player.clock += 1000 * DAY;
    player.keys("1").says("They come from your reviews");
}

#[test]
fn only_the_players_own_games_give_puzzles_unless_they_ask() {
    let to_solve = |player: &mut Player| {
        player.keys("Escape Escape").click("Learn").row("Your mistakes").1.note
    };
    // A game with the hole warning is their own, though it is in no record.
    let own = [false, true].map(|has_warning| {
        let mut player = Player::new();
        if has_warning {
            player.click("Settings > Hole warning").keys("Escape");
        }
        let link = player.keys("Enter").lose().app.replay().to_link();
        assert!(!player.keys("KeyV").answered().text().contains("Keep the worst"));
        assert_eq!(to_solve(&mut player), "3 to solve");
        link
    });
    let mut friend = Player::new();
    friend.send(Message::Open(own[0].clone()));
    assert_eq!(to_solve(friend.keys("KeyV").answered()), "They come from your reviews");
    friend.keys("Escape").send(Message::Open(own[0].clone()));
    assert!(!friend.keys("KeyV").click("Keep the worst").text().contains("Keep the worst"));
    assert_eq!(to_solve(&mut friend), "3 to solve");
}

#[test]
fn a_wrong_try_at_a_puzzle_is_not_taken_back_during_a_pause() {
    let mut player = Player::reviewing();
    player.keys("Escape Escape").click("Learn > Your mistakes").keys("Space Escape").answered();
    assert_eq!((player.screen(), &player.state()["pieces"]), ("paused", &json!(1)));
    assert_eq!(player.keys("Escape").answered().state()["pieces"], 0);
}

#[test]
fn records_show_the_accuracy_of_reviewed_games_and_the_commonest_mistake() {
    let mut player = Player::new();
    let accuracy = player.keys("Enter").lose().keys("KeyV").answered().row("Accuracy").1.value;
    player.keys("Escape Enter").lose().keys("Escape").click("Records");
    let chart = player.row("Accuracy of reviewed games").1;
    assert!(matches!(chart.style, fourfall_app::Style::Chart(bars) if bars.len() == 1));
    assert_eq!(chart.value, format!("last {accuracy}"));
    assert!(player.row("Commonest mistake").1.value.starts_with("Leaving holes"));
}

#[test]
fn a_painted_position_is_played_with_its_queue_and_held_piece() {
    let mut player = Player::new();
    player
        .click("Learn > Set up a position > Paint")
        .keys("ArrowRight KeyR KeyC ArrowUp Space Enter");
    for (cell, begins) in [((8, 1), true), ((9, 1), false), ((10, 1), false), ((8, 1), true)] {
        player.send(Message::Paint { cell, begins });
    }
    player.keys("KeyT KeyS KeyL Backspace KeyZ").click("Hold > Hold > Practise");
    let state = player.state();
    assert_eq!(state["board"], json!([".I.......I", "G.GGGGGGGG"]));
    assert_eq!((&state["piece"]["kind"], &state["hold"]), (&json!("T"), &json!("O")));
    assert!(state["next"].as_str().unwrap().starts_with("SZ"));
}

#[test]
fn undo_reaches_back_past_a_restart_of_the_program() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let start = player.choose("Practice").keys("Enter").position();
    player.keys("KeyC Space 50 KeyS Space Escape");
    assert_eq!(Player::with(storage, 2).keys("Enter").with_ctrl("KeyZ", 2).position(), start);
}

#[test]
fn undoing_all_the_way_gives_back_the_held_piece_and_redoing_gives_back_the_rest() {
    let mut player = Player::reviewing();
    let start = player.keys("Enter").position();
    let end = player
        .keys("KeyC 100 KeyS Space 100 KeyF Space +ArrowLeft 50 Space -ArrowLeft")
        .with_ctrl("KeyY", 1)
        .position();
    assert_eq!(player.with_ctrl("KeyZ", 5).position(), start);
    assert_eq!(player.with_ctrl("KeyY", 5).position(), end);
    player.with_ctrl("KeyZ", 1).keys("300 KeyX Space");
    assert_eq!(serde_json::to_value(player.app.replay().play().state()).unwrap(), player.state());
}

#[test]
fn a_hint_shows_the_place_and_the_shortest_keys() {
    let mut player = Player::reviewing();
    assert_eq!(
        player.keys("Enter KeyH").instructions(),
        "↑ turn, ↓ to the floor, ↑ turn, Space drop"
    );
    assert_eq!(player.app.page().boards[0].scene.marks.len(), 1);
}

#[test]
fn a_position_travels_as_a_link_and_as_a_fumen() {
    let mut player = Player::new();
    let position = player.choose("Practice").keys("Enter KeyC Space KeyS Space Escape").position();
    for way in ["Copy a link", "Copy a fumen"] {
        let Some(Effect::Share(text) | Effect::Copy(text)) =
            player.click(way).app.take_effects().pop()
        else {
            panic!("{way}")
        };
        let mut friend = Player::new();
        friend.send(Message::Open(text));
        if friend.screen() == "fumen" {
            friend.keys("Enter");
        }
        assert_eq!((friend.screen(), friend.position()), ("playing", position.clone()));
    }
    player.send(Message::Open("v115@bhI8".into()));
    assert!(player.notice().contains("cut short"));
}

#[test]
fn a_piece_can_be_tried_again_before_it_is_judged_and_its_verdict_outlasts_a_hold() {
    let mut player = Player::new();
    player.keys("Enter").lose().keys("KeyV Enter Space KeyC");
    assert!(["The best", "A sound place", "A mistake"].contains(&player.remark().as_str()));
    player.keys("Escape").click("Back to the review").answered().row("Accuracy");
}

#[test]
fn the_same_placement_again_is_no_better_with_garbage_on_its_way() {
    let replay = json!({"fourfall": 1, "mode": "versus", "queue": "TSSZZOO", "garbage": [[0, 9, 0]],
        "board": ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "inputs": [[0, "drop"]]});
    let mut player = Player::new();
    player.send(Message::Open(replay.to_string()));
    assert_eq!(player.keys("KeyV").answered().keys("Enter Space").remark(), "No better");
}

#[test]
fn a_paused_game_is_still_on_the_menu_after_practising_a_pasted_position() {
    let mut player = Player::new();
    let position = player.keys("Enter Space Escape").position();
    player.send(Message::Open("v115@vhAAgH".into()));
    let games = player.keys("10 Enter Space Escape").click("Quit").paused_games();
    player.send(Message::Activate(games[1].0));
    assert_eq!((player.screen(), player.position()), ("paused", position));
}
