//! The stack that fades from sight.

use fourfall_app::{Message, Scene, Wake};
use serde_json::{Value, json};

use crate::Player;

fn fading(after: u32, mut fields: Value) -> Player {
    let mut player = Player::new();
    (fields["mode"], fields["custom"]["fade"]) = (json!("custom"), json!(after));
    player.start(fields);
    player
}

fn scene(player: &Player) -> Scene {
    player.app.page().boards.remove(0).scene
}

fn seen(player: &Player) -> String {
    scene(player).well.spelt().join(" ")
}

#[test]
fn a_piece_dims_and_goes_so_long_after_it_locks() {
    let mut player = fading(2000, json!({"queue": "OI", "custom": {"falling": false}}));
    player.keys("Space 1000 Space 600");
    assert_eq!(seen(&player), "...IIII... ....OO.... ....OO....");
    assert_eq!((scene(&player).dimmed, player.app.next_wake()), (vec![], Wake::At(1680)));
    let dimmed = scene(player.keys("399")).dimmed;
    assert_eq!(dimmed, [(4, 0), (4, 1), (5, 0), (5, 1)].map(|cell| (cell, 80)));
    assert_eq!(seen(player.keys("1")), "...IIII... .......... ..........");
    assert_eq!(seen(player.keys("1000")), "");
}

#[test]
fn what_is_hidden_moves_with_clears_and_with_garbage_which_stays_in_sight() {
    let custom = json!({"garbage_every": 2000});
    let mut player =
        fading(1000, json!({"queue": "OTI", "board": ["GGGG..GGG."], "custom": custom}));
    player.keys("Space 3000 Space");
    let garbage = player.state()["board"][4].as_str().unwrap().to_owned();
    assert_eq!(seen(&player), format!("....T..... ...TTT.... .......... GGGG..GGG. {garbage}"));

    let mut player = fading(1000, json!({"queue": "OI", "board": ["GGGG..GGG."]}));
    player.keys("Space 1500 ArrowUp +ArrowRight 500 -ArrowRight Space");
    assert_eq!(player.state()["board"][2], "....OO...I");
    assert_eq!(seen(&player), ".........I .........I .........I");
}

#[test]
fn a_wait_after_a_clear_shows_nothing_that_was_hidden() {
    let fields = json!({"queue": "OI", "board": ["GGGG..GGG."], "rules": {"clear_wait": 1000}});
    let mut player = fading(1000, fields);
    player.keys("Space 1500 ArrowUp +ArrowRight 500 -ArrowRight Space 100");
    assert_eq!(seen(&player), ".........I .........I .........I GGGG..GGGI");
}

#[test]
fn no_ghost_speech_or_pause_gives_it_away_and_the_end_shows_all() {
    let mut player = fading(0, json!({"queue": "OO", "custom": {"falling": false}}));
    let page = player.keys("Space 100 KeyE KeyW").app.page();
    assert_eq!((page.speech, page.notice, scene(&player).ghost), (String::new(), None, None));
    assert_eq!((seen(player.keys("Escape")), player.screen()), (String::new(), "paused"));
    assert_eq!(seen(player.click("End the game")), "....OO.... ....OO....");
}

#[test]
fn a_replay_fades_as_the_game_did_until_its_end() {
    let mut player = fading(1000, json!({"queue": "OO"}));
    let replay = player.keys("Space 3000").app.replay();
    player.send(Message::Watch(Box::new(replay)));
    let stack = "....OO.... ....OO....";
    for (time, shown) in [(2000, ""), (500, stack), (2999, ""), (3000, stack)] {
        assert_eq!(seen(player.slide("Position", time)), shown, "at {time}");
    }
}
