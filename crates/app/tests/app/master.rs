//! Master: its figures, its grades in the records, and turning a piece before it appears.

use fourfall_app::{Memory, Message};
use fourfall_engine::{Button, Input, Mode};
use serde_json::json;

use crate::Player;

#[test]
fn it_shows_the_grade_the_points_for_the_next_and_the_level_in_its_section() {
    let (mut player, board) = (Player::new(), vec!["GGGGG.GGGG"; 5]);
    player.start_2(json!({"mode": "master", "level": 100, "queue": "IO", "board": board}));
    let figures =
        |player: &Player, next| ["Grade", next, "Level"].map(|it| player.figure(it).unwrap());
    assert_eq!(figures(&player, "8 at"), ["9", "400", "100 / 200"]);
    player.keys("ArrowDown KeyX").lower();
    assert_eq!(figures(&player, "6 at"), ["7", "1,400", "105 / 200"]);
    player.start_2(json!({"mode": "master", "level": 900}));
    assert_eq!(player.figure("Level").unwrap(), "900 / 999");
}

#[test]
fn a_game_from_a_later_level_has_no_ghost_and_is_not_recorded() {
    let mut player = Player::new();
    player.choose("Master").keys("ArrowRight Enter 1000");
    assert_eq!(player.state()["level"], 100);
    assert_eq!(player.app.page().boards[0].scene.ghost, None);
    assert_eq!(player.lower_until_lost().row("Game over").1.note, "Not for the records");
}

#[test]
fn records_of_one_grade_go_by_level_and_then_by_time() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let mut play = |pieces, wait| {
        player.send(Message::Play(Mode::Master, None));
        player.keys("1000").keys(wait);
        (0..pieces).for_each(|_| _ = player.lower());
        let (_, title) = player.keys("Escape").click("End the game").row("Game over");
        (title.value, title.note)
    };
    assert_eq!(play(3, "9000"), ("Grade 9".into(), "Your first record".into()));
    assert_eq!(play(2, "0").1, "Your best is grade 9, level 3");
    assert_eq!(play(3, "0").1, "A new best");

    let mut again = Player::with(storage, 2);
    assert_eq!(again.row("Master").1.value, "Best grade 9, level 3");
    again.click("Records").row("1.  Grade 9, level 3, 0:02");
    again.row("2.  Grade 9, level 3, 0:11");
    again.row("3.  Grade 9, level 2, 0:01");
}

#[test]
fn a_turn_that_is_held_or_tapped_on_a_screen_between_pieces_turns_the_next() {
    let second_piece = |in_the_wait: fn(&mut Player)| {
        let mut player = Player::new();
        player.start_2(json!({"mode": "master", "queue": "OTT"}));
        in_the_wait(player.keys("+ArrowDown 400 -ArrowDown"));
        let piece = player.keys("500").piece();
        assert_eq!(player.app.replay().play().piece(), Some(piece));
        (piece, player.keys("-KeyX").lower().piece())
    };
    let (plain, _) = second_piece(|_| {});
    let (turned, third) = second_piece(|player| _ = player.keys("+KeyX"));
    assert_ne!(turned, plain);
    assert_eq!(third, plain);
    assert_eq!(second_piece(|player| _ = player.keys("KeyX")), (plain, plain));
    let tapped = second_piece(|player| _ = player.send(Message::Gesture(Button::Cw)));
    assert_eq!(tapped, (turned, plain));
}

#[test]
fn a_second_key_turns_again_while_the_first_is_held_and_other_rules_record_taps() {
    for mode in ["master", "retro"] {
        let turned =
            |keys| Player::new().start_2(json!({"mode": mode, "queue": "T"})).keys(keys).piece();
        assert_eq!(turned("+KeyX ArrowUp"), turned("KeyX KeyX"));
    }
    let inputs =
        Player::new().start_2(json!({"mode": "sprint"})).keys("+KeyX 50 -KeyX").app.replay().inputs;
    assert_eq!(inputs, [(0, Input::Tap(Button::Cw))]);
}
