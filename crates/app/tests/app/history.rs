//! The browser's Back, Forward and reload, as the app hears of them.

use fourfall_app::{Memory, Message, Place};
use fourfall_engine::Replay;
use serde_json::json;

use crate::Player;

const REPLAY: &str = r#"{"fourfall":1,"mode":"zen","inputs":[[0,"drop"],[450,"drop"]]}"#;

impl Player {
    /// Gives the trail that Forward would return to.
    fn go_back(&mut self) -> Vec<Place> {
        let trail = self.app.trail();
        self.send(Message::ReturnTo(trail[..trail.len() - 1].to_vec()));
        trail
    }

    fn reloaded(&mut self, storage: &Memory) -> Self {
        self.send(Message::Away);
        let mut player = Self::with(storage.clone(), 2);
        player.send(Message::ReturnTo(self.app.trail()));
        player
    }
}

#[test]
fn a_reload_comes_back_to_each_screen_with_the_same_ones_behind_it() {
    let link = Replay::read(REPLAY).unwrap().to_link();
    let ways = [
        ("", "Records"),
        ("", "Replays"),
        ("", "Help"),
        ("", "About"),
        ("", "Settings > Handling"),
        ("", "Settings > Controls"),
        ("", "Solo > Dig"),
        ("", "Versus"),
        ("", "Learn > Practice"),
        ("", "Learn > Drills"),
        ("", "Learn > Set up"),
        (&link, "Review"),
        ("See v115@bhI8KeAgH.", "Edit"),
    ];
    for (opened, clicks) in ways {
        let storage = Memory::default();
        let mut player = Player::with(storage.clone(), 1);
        player.send(Message::Address(opened.into()));
        player.click(clicks);
        while player.screen() != "menu" {
            let again = player.reloaded(&storage);
            assert_eq!((again.screen(), again.app.trail()), (player.screen(), player.app.trail()));
            assert_eq!(again.state(), player.state(), "{clicks}");
            player.go_back();
        }
    }
}

#[test]
fn back_pauses_a_game_and_forward_finds_it_as_it_was() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.start(json!({"mode": "marathon"})).stack(12, 100).keys("+ArrowLeft");
    let (board, forward) = (player.state()["board"].clone(), player.go_back());
    assert_eq!(player.keys("60000").screen(), "menu");
    assert_eq!(player.reloaded(&storage).screen(), "menu");

    player.send(Message::ReturnTo(forward));
    for player in [&player.reloaded(&storage), &player] {
        assert_eq!((player.screen(), &player.state()["board"]), ("paused", &board));
    }
}

#[test]
fn back_leaves_the_screen_behind_as_it_was() {
    let mut player = Player::new();
    player.send(Message::Open(REPLAY.into()));
    player.keys("Space").slide("Position", 300).click("Review").go_back();
    assert_eq!((player.screen(), &player.state()["time"]), ("replay", &json!(300)));
}

#[test]
fn a_screen_that_cannot_be_opened_again_is_left_out() {
    let mut player = Player::new();
    let gone = ["game", "of a later version", "replay", "mode", "help"].map(Place::named);
    player.send(Message::ReturnTo(gone.into()));
    assert_eq!(player.app.trail(), [Place::named("help")]);
}

#[test]
fn a_reload_keeps_a_shared_position() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let position = Replay::read(r#"{"fourfall":1,"mode":"practice","board":["GGGG......"]}"#);
    player.send(Message::Address(position.unwrap().to_link()));
    let again = player.reloaded(&storage);
    assert_eq!((again.screen(), &again.state()["board"]), ("paused", &json!(["GGGG......"])));
}
