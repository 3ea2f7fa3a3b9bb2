//! What the screen tells the player: why a game ended, who is who, and notices.

use fourfall_app::{App, Device, Memory, Message, Now, Wake};
use serde_json::json;

use crate::Player;

#[test]
fn the_result_says_why_the_game_was_lost() {
    let cases = [
        ("classic", "....GG....", 18, "A piece had no room to appear."),
        ("marathon", "....GG....", 20, "A piece locked above the well."),
        ("dig", "I.........", 40, "Garbage pushed the stack out of the top."),
    ];
    for (mode, row, height, why) in cases {
        let mut player = Player::new();
        player.start(json!({"mode": mode, "queue": "OO", "board": vec![row; height]}));
        player.keys("Space").row(why);
    }
}

#[test]
fn a_round_says_who_lost_it_and_why() {
    let mut player = Player::new();
    let board = vec!["....GG...."; 20];
    player.start(json!({"mode": "versus", "queue": "O", "board": board})).keys("Space");
    assert_eq!(
        player.row("Bot won").1.note,
        "You: A piece locked above the well. The round lasted 0:00."
    );
}

#[test]
fn a_watched_bot_is_never_called_you() {
    let mut player = Player::new();
    player.choose("Versus").click("Watch the bot");
    assert_eq!((player.figure("You"), player.figure("Left")), (None, Some("0 – 0".into())));
    let title = &player.with_bot(600_000).app.page().rows[0];
    assert!(["Left won the round", "Right won the round"].contains(&&*title.label), "{title:?}");
    assert!(!title.note.contains("You"), "{title:?}");
}

#[test]
fn a_notice_goes_by_itself_and_then_the_menu_sleeps() {
    let mut player = Player::new();
    assert_eq!(player.app.next_wake(), Wake::Never);
    player.send(Message::Notice("Copied.".into()));
    let Wake::At(due) = player.app.next_wake() else { panic!("nothing would take it away") };
    assert_eq!(player.keys("4000 ArrowDown").notice(), "Copied.");
    player.clock = due;
    player.send(Message::Tick);
    assert_eq!((player.notice(), player.app.next_wake()), (String::new(), Wake::Never));
}

#[test]
fn a_long_notice_stays_long_enough_to_read() {
    let mut player = Player::new();
    player.send(Message::Notice("A word. ".repeat(25)));
    assert_ne!(player.keys("12000").notice(), "");
}

#[test]
fn two_people_is_offered_on_a_touch_screen_only_once_a_key_is_pressed() {
    let device = Device { touch: true, ..Device::default() };
    let mut player = Player::new();
    player.app = App::new(Box::new(Memory::default()), device, Now::default(), 1);
    let step = |player: &mut Player, by| {
        player.send(Message::Adjust(player.row("Opponent").0, by));
        player.row("Opponent").1.value
    };
    assert_eq!(step(player.choose("Versus"), -1), "Level 10");
    assert_eq!(step(player.keys("ShiftLeft"), 1), "Two people");
}
