//! Keys, bindings and handling.

use fourfall_app::{Message, Press};
use fourfall_engine::Facing;
use serde_json::json;

use crate::{Player, press};

fn chord(code: &str) -> Message {
    Message::KeyDown(Press { ctrl: true, ..press(code) })
}

#[test]
fn the_systems_key_repeat_does_nothing() {
    let mut player = Player::new();
    player.start(json!({"mode": "classic", "queue": "OO"})).keys("+Space");
    player.send(Message::KeyDown(Press { repeat: true, ..press("Space") }));
    assert_eq!(player.keys("+Space").state()["pieces"], 1);
}

#[test]
fn a_button_stays_down_until_the_last_of_its_keys_is_up() {
    let mut player = Player::new();
    player.start(json!({"mode": "classic", "queue": "O"}));
    assert_eq!(player.keys("+ArrowLeft +PadLeft 100 -ArrowLeft 60 -PadLeft 300").piece().left(), 2);
}

#[test]
fn keys_held_with_ctrl_belong_to_the_browser_unless_bound_so() {
    let mut player = Player::new();
    player.keys("Enter");
    assert!(!player.send(chord("KeyZ")) && !player.send(chord("KeyR")));
    player
        .keys("Escape")
        .click("Settings > Controls > Turn back")
        .keys("+ControlLeft")
        .send(chord("KeyZ"));
    player.keys("-ControlLeft Escape Escape Escape");
    assert!(player.send(chord("KeyZ")));
    assert_eq!(player.piece().facing(), Facing::West);
}

#[test]
fn ctrl_itself_can_be_bound_and_other_keys_work_while_it_is_down() {
    let mut player = Player::new();
    player.click("Settings > Controls > Turn back").keys("ControlLeft");
    player.start(json!({"mode": "zen", "queue": "T"})).send(chord("ControlLeft"));
    player.send(chord("ArrowLeft"));
    assert_eq!((player.piece().facing(), player.piece().left()), (Facing::West, 2));
}

#[test]
fn a_gamepad_works_the_menus_and_the_game() {
    let mut player = Player::new();
    assert_eq!(
        player.keys("PadDown PadDown PadA PadDown PadStickDown PadA PadA").app.page().title,
        "Marathon"
    );
    assert_eq!(player.keys("PadUp PadStart").state()["pieces"], 1);
    assert_eq!(player.keys("PadDown PadDown PadA").screen(), "settings");
    assert_eq!(player.keys("PadB PadB").screen(), "playing");
}

#[test]
fn handling_is_shown_in_ms_and_frames_and_can_be_tried() {
    let mut player = Player::new();
    player.click("Settings > Handling").slide("DAS", 101).keys("ArrowLeft").slide("ARR", 0);
    assert_eq!(player.row("DAS").1.value, "100 ms · 6.0 F");
    assert_ne!(player.click("Try it").keys("+ArrowLeft 99").piece().left(), 0);
    assert_eq!(player.keys("1").piece().left(), 0);
    assert_eq!(player.keys("Escape").screen(), "handling");
}

#[test]
fn classic_keeps_its_own_timing_unless_asked() {
    let mut player = Player::new();
    player.click("Settings > Handling").slide("DAS", 80).keys("Escape Escape");
    assert_eq!(player.app.replay().setup.handling.das, 150);
    assert_eq!(
        player.click("Settings > Handling > Use in Classic").app.replay().setup.handling.das,
        80
    );
}

#[test]
fn the_ghost_and_grid_can_be_switched_off() {
    let page = Player::new().click("Settings > Ghost > Grid > Back > Classic").app.page();
    assert!(page.live && page.boards[0].scene.ghost.is_none() && !page.preferences.grid);
}

#[test]
fn enter_works_the_menus_whatever_it_is_bound_to_and_backspace_clears_a_binding() {
    let mut player = Player::new();
    player.click("Settings > Controls > Restart > Add Enter");
    assert_eq!(player.keys("Escape Escape Enter Space Escape Enter").state()["pieces"], 1);
    assert_eq!(
        player.keys("Escape").click("Settings > Controls").keys("Backspace").row("Left").1.value,
        "no key"
    );
}

#[test]
fn handling_that_is_changed_while_it_is_being_tried_applies_at_once() {
    let mut player = Player::new();
    player.click("Settings > Handling > Try it").slide("DAS", 0).slide("ARR", 0);
    assert_eq!(player.keys("+ArrowLeft").piece().left(), 0);
}
