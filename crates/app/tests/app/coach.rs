//! Review and Practice.

use fourfall_app::{Effect, Key, Message, Tone};
use serde_json::json;

use crate::Player;

impl Player {
    fn answered(&mut self) -> &mut Self {
        while let Some(Effect::Ask(request)) =
            self.app.take_effects().into_iter().find(|it| matches!(it, Effect::Ask(_)))
        {
            self.send(Message::Reply(Some(fourfall_bot::reply(&request))));
        }
        self
    }

    fn with_ctrl(&mut self, code: &str, times: u32) -> &mut Self {
        for _ in 0..times {
            assert!(self.send(Message::KeyDown(Key { ctrl: true, ..Key::plain(code) })));
        }
        self
    }

    fn position(&self) -> [serde_json::Value; 4] {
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
        assert_eq!(player.row("Accuracy").1.note.split(" of ").next(), Some("Judging piece 1"));
        player.answered().keys(&"ArrowLeft ".repeat(20));
        player
    }
}

#[test]
fn a_review_shows_both_placements_and_a_retry_says_whether_it_is_better() {
    let mut player = Player::reviewing();
    player.row("Missed a T-spin double");
    let marks = player.app.page().boards.remove(0).scene.marks;
    assert_eq!(marks[1], ([(3, 1), (4, 0), (4, 1), (5, 1)], Tone::Good));
    assert_eq!(player.keys("Enter").state()["next"], "SSZZO");

    let verdict = |player: &mut Player| player.answered().app.page().boards[0].callout[0].0.clone();
    assert_eq!(verdict(player.keys("Space")), "No better");
    assert_eq!(verdict(player.with_ctrl("KeyZ", 1).keys("KeyX KeyD KeyX Space")), "The best");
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
    let board = Player::reviewing().keys("Enter KeyH").answered().app.page().boards.remove(0);
    assert_eq!((board.scene.marks.len(), board.instructions.as_str()), (1, "↑, hold ↓, ↑, Space"));
}

#[test]
fn a_position_travels_as_a_link_and_as_a_fumen() {
    let mut player = Player::new();
    let position = player.click("Practice").keys("Enter KeyC Space KeyS Space Escape").position();
    for way in ["Copy as a link", "Copy as a fumen"] {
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
