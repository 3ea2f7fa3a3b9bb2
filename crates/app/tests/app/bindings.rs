//! Giving keys to actions, and taking them away.

use fourfall_app::{Device, Memory, Message, Press, Storage};
use fourfall_engine::Facing;
use serde_json::{Value, json};

use crate::{Player, press};

impl Player {
    /// With the keys as an earlier release saved them.
    pub fn with_saved_keys(keys: Value) -> Self {
        let settings = json!({"version": 1, "data": {"mode": null, "values": [], "keys": keys}});
        let storage = Memory::default();
        storage.write("settings", &settings.to_string()).unwrap();
        Self::with(storage, 1)
    }

    #[track_caller]
    pub fn hinted_key(&self, label: &str) -> String {
        self.app.page().hints.into_iter().find(|hint| hint.label == label).unwrap().keys
    }

    fn keys_of(&self, action: &str) -> String {
        self.row(action).1.value
    }
}

#[test]
fn a_key_belongs_to_the_action_that_it_was_last_given_to() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click("Settings > Controls > Turn back").keys("KeyA");
    assert_eq!(player.notice(), "A has moved from Half turn to Turn back.");
    player.click("Half turn").keys("KeyD");
    let keys = ["Turn back", "Half turn", "Floor"].map(|action| player.keys_of(action));
    assert_eq!(keys, ["Z, Pad A, A", "Pad Y, D", "no key"]);

    let mut player = Player::with(storage, 2);
    player.start(json!({"mode": "zen", "queue": "T"}));
    assert_eq!(["turn back", "half turn"].map(|label| player.hinted_key(label)), ["A", "D"]);
    assert_eq!(player.keys("KeyA").piece().facing(), Facing::West);
}

#[test]
fn a_key_that_older_settings_gave_to_two_actions_stays_with_the_later() {
    let mut player =
        Player::with_saved_keys(json!([["drop", ["KeyV"]], ["hold", ["KeyV", "KeyZ"]]]));
    player.click("Settings > Controls");
    let keys = ["Drop", "Hold", "Turn back"].map(|action| player.keys_of(action));
    assert_eq!(keys, ["no key", "V, Z", "Pad A"]);
    assert_eq!(player.click("Back to the defaults").keys_of("Turn back"), "Z, Pad A");
}

#[test]
fn tab_and_enter_work_the_rows_while_a_key_is_awaited() {
    let mut player = Player::new();
    player.click("Settings > Controls").keys("Enter +ShiftLeft");
    assert!(!player.send(Message::KeyDown(press("Tab"))), "Tab is left to the browser");
    player.keys("-ShiftLeft +AltLeft").send(Message::Away);
    assert_eq!(player.keys("-AltLeft").screen(), "capture");
    assert_eq!(player.keys("Enter").keys_of("Left"), "←, Pad ←, Stick ←");

    player.send(Message::DeviceChanged(Device { terminal: true, ..Device::default() }));
    assert_eq!(player.keys("Enter Tab Enter Escape").keys_of("Left"), "no key");
}

#[test]
fn each_action_can_be_reset() {
    let mut player = Player::new();
    player.click("Settings > Controls > Hold").keys("KeyP");
    player.click("Pause > Take them all away > Reset");
    assert_eq!(player.keys_of("Pause"), "Esc, P, Pad Start");
    assert!(!player.keys_of("Hold").ends_with('P'));
    assert_eq!(player.keys("PadX").keys_of("Pause"), "no key");
    assert_eq!(player.keys("PadX").keys_of("Pause"), "Esc, P, Pad Start");
}

#[test]
fn no_binding_takes_a_key_from_the_menus() {
    let mut player =
        Player::with_saved_keys(json!([["mute", ["PadA", "PadDown"]], ["hold", ["Tab"]]]));
    assert!(!player.send(Message::KeyDown(press("Tab"))));
    assert_eq!(player.keys("PadA").screen(), "playing");
}

#[test]
fn any_axis_or_button_of_a_gamepad_can_be_bound() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click("Settings > Controls > Turn back").keys("PadAxisLow5");
    player.click("Turn back").keys("PadButton20");
    assert_eq!(player.keys_of("Turn back"), "Z, Pad A, Axis 5 −, Pad 20");

    let mut player = Player::with(storage, 2);
    player.start(json!({"mode": "zen", "queue": "T"})).keys("PadAxisLow5 PadAxisHigh5 PadButton20");
    assert_eq!(
        (player.piece().facing(), player.hinted_key("turn back")),
        (Facing::South, "Z".into())
    );
}

#[test]
fn shift_can_be_bound_alone_or_in_a_shortcut() {
    let mut player = Player::new();
    player.click("Settings > Controls > Floor").keys("ShiftLeft");
    player.click("Floor").keys("+ControlLeft +ShiftLeft");
    player.send(Message::KeyDown(Press { ctrl: true, shift: true, ..press("KeyK") }));
    assert_eq!(player.keys("-ShiftLeft -ControlLeft").keys_of("Floor"), "D, Shift, Ctrl+Shift+K");
}

#[test]
fn a_hint_can_be_clicked_where_its_key_would_work() {
    let command = |player: &Player, label: &str| {
        player.app.page().hints.into_iter().find(|hint| hint.label == label)?.command
    };
    let mut player = Player::new();
    player.start(json!({"mode": "sprint"})).keys("Space");
    player.send(Message::Hint(command(&player, "pause").unwrap()));
    assert_eq!(player.screen(), "paused");
    player.send(Message::Hint(command(&player, "restart").unwrap()));
    assert_eq!(player.state()["pieces"], 0);
    assert_eq!(command(player.keys("1000").lose(), "pause"), None);
}
