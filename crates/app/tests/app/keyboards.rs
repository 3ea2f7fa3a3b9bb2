//! Other layouts and systems. The events stand in for real keyboards: each has the position and the
//! character that a browser reports there.

use fourfall_app::{Code, Message, Press};
use fourfall_engine::Facing;
use serde_json::json;

use crate::{Player, press, source};

fn typing(position: &str, typed: char) -> Press {
    Press { typed: Some(typed), ..press(position) }
}

fn ctrl(position: &str, typed: char) -> Press {
    Press { ctrl: true, ..typing(position, typed) }
}

impl Player {
    fn tap(&mut self, press: Press) -> &mut Self {
        let up = Message::Up(fourfall_app::Source::Key(press.key.clone(), 0));
        self.send(Message::KeyDown(press));
        self.send(up);
        self
    }

    fn practising_after_one_piece(mut self) -> Self {
        self.start(json!({"mode": "practice"})).keys("Space");
        self
    }
}

#[test]
fn undo_and_redo_go_by_letter() {
    let command = Press { meta: true, ..typing("KeyZ", 'z') };
    for (layout, undo, redo) in [
        ("QWERTZ", ctrl("KeyY", 'z'), ctrl("KeyZ", 'y')),
        ("AZERTY", ctrl("KeyW", 'z'), Press { shift: true, ..ctrl("KeyW", 'Z') }),
        ("Dvorak", ctrl("Slash", 'z'), ctrl("KeyT", 'y')),
        ("Russian", ctrl("KeyZ", 'я'), ctrl("KeyY", 'н')),
        ("macOS", command.clone(), Press { shift: true, ..command }),
    ] {
        let mut player = Player::new().practising_after_one_piece();
        assert_eq!(player.tap(undo).state()["pieces"], 0, "{layout}");
        assert_eq!(player.tap(redo).state()["pieces"], 1, "{layout}");
    }
}

#[test]
fn shortcuts_that_older_settings_saved_go_on_working() {
    let keys = json!([["undo", ["Ctrl+KeyZ", "Ctrl+KeyQ"]]]);
    for undo in [ctrl("KeyW", 'z'), ctrl("KeyQ", 'a')] {
        let mut player = Player::with_saved_keys(keys.clone()).practising_after_one_piece();
        assert_eq!(player.tap(undo).state()["pieces"], 0);
    }
}

#[test]
fn the_letters_of_a_screen_go_by_letter() {
    let mut player = Player::new();
    player.click("Learn > Set up a position");
    player.tap(typing("KeyY", 'z')).tap(typing("KeyZ", 'y')).tap(typing("KeyZ", ';'));
    assert_eq!(player.tap(typing("KeyK", 't')).row("Queue").1.value, "ZT");
}

#[test]
fn play_keys_go_by_position_and_are_named_as_on_the_players_keyboard() {
    let mut player = Player::new();
    player.start(json!({"mode": "zen", "queue": "T"}));
    player.send(Message::Keycaps(vec![(Code::KeyA, 'q'), (Code::KeyC, 'с')]));
    assert_eq!(["half turn", "hold"].map(|label| player.hinted_key(label)), ["Q", "C"]);
    assert_eq!(player.tap(typing("KeyZ", 'w')).piece().facing(), Facing::West);
    assert_eq!(player.hinted_key("turn back"), "W");
}

#[test]
fn a_shift_whose_release_windows_never_reported_acts_when_it_is_pressed_again() {
    let mut player = Player::new();
    player.start(json!({"mode": "zen", "queue": "TIOS"})).keys("+ShiftLeft +ShiftRight");
    player.send(Message::Up(source("ShiftRight")));
    assert_eq!(player.keys("Space 100 ShiftLeft").state()["hold"], "O");
}

#[test]
fn a_value_can_be_typed() {
    let mut player = Player::new();
    let handling = |player: &Player| ["DAS", "ARR"].map(|row| player.row(row).1.value);
    player
        .click("Settings > Handling")
        .keys("ArrowDown ArrowDown ArrowDown Digit1 Digit2 Digit5 Backspace");
    player.tap(typing("Numpad0", '0')).keys("ArrowDown Digit7 2000 Digit5");
    assert_eq!(handling(&player), ["120 ms · 7.2 F", "5 ms · 0.3 F"]);
    player.keys("Escape").slide("Sound volume", 5).keys(&"Digit9 ".repeat(12));
    assert_eq!(player.row("Sound volume").1.value, "100%");
}
