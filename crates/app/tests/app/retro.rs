//! Retro, and what it shares with Master: no hard drop, and keys that must be held.

use fourfall_app::{Device, Message, Tone};
use fourfall_engine::{Button, Kind, RuleSet};
use serde_json::json;

use crate::Player;

impl Player {
    /// Soft-drops the piece until it locks, and waits for the next.
    pub fn lower(&mut self) -> &mut Self {
        let pieces = self.state()["pieces"].clone();
        self.keys("+ArrowDown");
        while self.state()["pieces"] == pieces {
            self.keys("10");
        }
        self.keys("-ArrowDown");
        while self.state()["piece"].is_null() && self.screen() != "over" {
            self.keys("10");
        }
        self
    }

    pub fn lower_until_lost(&mut self) -> &mut Self {
        while self.screen() != "over" {
            self.lower();
        }
        self.keys("1000")
    }

    fn buttons(&self) -> Vec<Button> {
        self.app.page().hints.iter().filter_map(|hint| hint.button).collect()
    }

    fn in_a_plain_terminal() -> Self {
        let mut player = Self::new();
        let device = Device { terminal: true, taps_only: true, ..Device::default() };
        player.send(Message::DeviceChanged(device));
        player
    }
}

#[test]
fn it_starts_at_the_chosen_level_with_no_ghost_and_goes_in_the_records() {
    let mut player = Player::new();
    player.choose("Retro").keys("ArrowLeft ArrowLeft Enter 1000");
    assert_eq!(player.figure("Level").unwrap(), "18");
    assert_eq!(player.app.page().boards[0].scene.ghost, None);
    assert_eq!(player.lower_until_lost().row("Game over").1.note, "Your first record");
    assert_eq!(player.click("Menu > Records").row("Mode").1.value, "Retro");
}

#[test]
fn nothing_is_shown_or_taught_that_the_rules_lack() {
    use Button::{Ccw, Cw, Left, Right, Soft};
    for mode in ["Retro", "Master"] {
        for mut player in [Player::new(), Player::in_a_plain_terminal()] {
            assert_eq!(player.choose(mode).keys("Enter").buttons(), [Left, Right, Soft, Cw, Ccw]);
            assert!(!player.app.page().boards[0].has_hold);
        }
        let mut player = Player::new();
        assert!(player.choose(mode).keys("Enter 1000").instructions().ends_with("↓ drops."));
        assert_eq!(player.lower().lower().lower().instructions(), "");
    }
}

#[test]
fn the_players_handling_does_not_apply() {
    for (mode, rules) in [("Retro", RuleSet::Retro), ("Master", RuleSet::Master)] {
        let mut player = Player::new();
        player.click("Settings > Handling > Use in Classic").slide("DAS", 20).keys("Escape Escape");
        assert_eq!(player.choose(mode).keys("Enter").setup().handling, rules.rules().handling());
    }
}

#[test]
fn a_terminal_is_told_that_they_need_releases_until_it_reports_one() {
    for mode in ["Retro", "Master"] {
        let (mut player, warning) = (Player::in_a_plain_terminal(), format!("{mode} needs key"));
        player.choose(mode).row(&warning);
        assert!(player.keys("Enter").instructions().starts_with(&warning));
        player.send(Message::DeviceChanged(Device { terminal: true, ..Device::default() }));
        assert!(!player.instructions().contains("releases"));
    }
    let rows = Player::in_a_plain_terminal().choose("Sprint").app.page().rows;
    assert!(rows.iter().all(|row| !row.label.contains("releases")));
}

#[test]
fn it_shows_the_share_of_lines_by_quads_and_the_pieces_since_an_i() {
    let (mut player, board) = (Player::new(), vec!["GGGGG.GGGG"; 5]);
    player.start_2(json!({"mode": "retro", "queue": "IOIOOO", "board": board}));
    let figures = |player: &Player| ["Quads", "Since I"].map(|it| player.figure(it).unwrap());
    assert_eq!(figures(&player), ["0%", "0"]);
    assert_eq!(figures(player.keys("KeyX").lower()), ["100%", "1"]);
    assert_eq!(figures(player.keys("ArrowLeft ArrowLeft").lower()), ["100%", "0"]);
    assert_eq!(figures(player.keys("KeyX").lower().lower().lower()), ["80%", "3"]);
    player.keys("Escape").click("End the game");
    let facts = ["Lines by quads", "Longest with no I"].map(|label| player.row(label).1.value);
    assert_eq!(facts, ["80%", "3 pieces"]);
}

#[test]
fn a_long_drought_is_red() {
    let mut player = Player::new();
    player.start_2(json!({"mode": "retro", "queue": "O".repeat(13)}));
    let tone = |player: &Player| player.app.page().boards[0].right.last().unwrap().tone;
    for way in ["ArrowLeft ArrowLeft", "", "ArrowRight ArrowRight"].repeat(4) {
        assert_eq!(tone(&player), Tone::Plain);
        player.keys(way).lower();
    }
    assert_eq!(tone(&player), Tone::Bad);
}

#[test]
fn a_flick_soft_drops_one_piece_at_the_rules_own_speed_unless_another_gesture_stops_it() {
    for mode in ["retro", "master"] {
        let mut player = Player::new();
        player.start_2(json!({"mode": mode, "queue": "OOO"})).send(Message::Gesture(Button::Drop));
        assert_eq!(player.keys("200").state()["pieces"], 0, "{mode}");
        assert_eq!(player.keys("1500").state()["pieces"], 1, "{mode}");
        assert!(player.piece().bottom() >= 17, "{mode}");

        player.send(Message::Gesture(Button::Drop));
        player.keys("100").send(Message::Gesture(Button::Cw));
        assert_eq!(player.keys("1500").state()["pieces"], 1, "{mode}");
    }
}

#[test]
fn a_preview_is_the_way_up_that_its_piece_will_appear() {
    for rules in RuleSet::ALL {
        for kind in Kind::ALL {
            let mut player = Player::new();
            player.start_2(json!({"mode": "practice", "rules": rules, "queue": kind}));
            let (shape, piece) = (player.app.page().boards[0].shape(kind), player.piece());
            assert_eq!(shape.map(|(x, y)| (x + piece.left(), y + piece.bottom())), piece.cells());
            assert!(shape.iter().all(|&(_, y)| y < 2), "{rules:?} {kind:?}");
        }
    }
}

#[test]
fn a_screen_reader_hears_which_way_a_piece_really_points_and_where_it_would_land() {
    let mut player = Player::new();
    player.start_2(json!({"mode": "practice", "rules": "retro", "queue": "T"}));
    assert!(player.app.page().speech.starts_with("T pointing down"));
    assert!(player.keys("KeyX KeyE").notice().starts_with("T pointing left"));
}

#[test]
fn a_hint_names_no_key_that_the_rules_lack() {
    let (mut player, board) = (Player::in_a_plain_terminal(), ["..GGGGGGGG"; 2]);
    player.start_2(json!({"mode": "practice", "rules": "retro", "queue": "OO", "board": board}));
    let keys = player.keys("KeyH").answered().instructions();
    assert_eq!(keys, "← to the wall, ↓ until it locks");
}
