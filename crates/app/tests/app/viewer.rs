//! What the viewer says of the game that it shows.

use fourfall_app::{Message, Style};
use fourfall_engine::Replay;
use serde_json::{Value, json};

use crate::Player;

pub fn summary(player: &Player) -> String {
    player.app.page().rows.into_iter().find(|row| row.style == Style::Text).unwrap().label
}

fn names(player: &Player) -> Vec<String> {
    player.app.page().boards.into_iter().map(|board| board.left[0].label.clone()).collect()
}

fn watching(mut fields: Value) -> Player {
    let mut player = Player::new();
    fields["fourfall"] = json!(1);
    player.send(Message::Watch(Box::new(Replay::read(&fields.to_string()).unwrap())));
    player
}

#[test]
fn it_says_the_mode_and_how_the_game_ended() {
    let (drop, blocked) = (json!([[1500, "drop"]]), vec![".GGGGGGGGG"; 22]);
    let loser = json!({"fourfall": 1, "mode": "versus", "board": blocked});
    let cases = [
        (json!({"mode": "zen", "end": 2000}), "A game of Zen. It stops at 0:02.000."),
        (
            json!({"mode": "sprint", "board": blocked}),
            "A game of Sprint. It was lost at 0:00.000. A piece had no room to appear.",
        ),
        (
            json!({"mode": "dig", "goal": 1, "queue": "I", "board": ["GGG....GGG"], "inputs": drop}),
            "A game of Dig 1. It was finished in 0:01.500.",
        ),
        (
            json!({"mode": "versus", "opponent": loser}),
            "Versus: Player against Opponent. Player won at 0:00.000. \
             Opponent: A piece had no room to appear.",
        ),
    ];
    for (fields, wanted) in cases {
        assert_eq!(summary(&watching(fields)), wanted);
    }
}

#[test]
fn a_round_just_played_or_in_the_records_has_its_own_names() {
    let mut player = Player::new();
    player.send(Message::Play(fourfall_engine::Mode::Versus, None));
    player.keys("3000");
    for _ in 0..200 {
        for effect in player.app.take_effects() {
            if let fourfall_app::Effect::Ask(request) = effect {
                player.send(Message::Reply(Some(fourfall_bot::reply(&request))));
            }
        }
        if player.screen() != "over" {
            player.keys("Space 10");
        }
    }
    for way in ["Watch", "Back > Menu > Replays > Versus"] {
        player.keys("1000").click(way);
        assert_eq!(names(&player), ["You", "Bot"]);
        assert!(summary(&player).starts_with("Versus: You against Bot. Bot won at"));
    }
}
