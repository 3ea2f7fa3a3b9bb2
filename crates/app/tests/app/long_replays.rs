//! Replays far longer than a sitting, and those at the format's limits.

use fourfall_app::{Message, Style, Wake};
use fourfall_engine::{Button, Input, Kind, Mode, Ms, Replay, Setup};
use serde_json::Value;

use crate::Player;

/// Zen never ends, so it takes any number of pieces, `gap` ms apart.
fn drops(pieces: Ms, gap: Ms) -> Replay {
    let mut replay = Replay::new(Setup::new(Mode::Zen, 3));
    replay.inputs = (0..pieces).map(|piece| (piece * gap, Input::Tap(Button::Drop))).collect();
    replay.end = pieces * gap;
    replay
}

fn state_at(replay: &Replay, time: Ms) -> Value {
    serde_json::to_value(replay.play_to(time).state()).unwrap()
}

/// Wakes it until the replay is open, and gives the progress that it showed at each wake-up.
fn wait_until_open(player: &mut Player) -> Vec<u32> {
    let mut shown = Vec::new();
    while let Style::Progress { value, .. } = player.row("Position").1.style {
        assert_eq!(player.app.next_wake(), Wake::At(player.clock));
        shown.push(value);
        player.send(Message::Tick);
    }
    shown
}

#[test]
fn a_long_replay_opens_in_slices_with_progress_even_if_it_is_all_in_one_ms() {
    for replay in [drops(30_000, 7), drops(30_000, 0)] {
        let mut player = Player::new();
        player.send(Message::ShowEnd(Box::new(replay.clone())));
        let shown = wait_until_open(&mut player);
        assert!(shown.len() > 10 && shown.is_sorted() && shown[0] < 20, "{shown:?}");
        assert_eq!(player.app.next_wake(), Wake::Never);
        assert_eq!(player.app.page().boards[0].scene.well, *replay.play().well());
        let middle = replay.end / 2;
        assert_eq!(player.slide("Position", middle as u32).state(), state_at(&replay, middle));
    }
}

#[test]
fn a_script_has_the_end_of_a_long_replay_at_once() {
    let (mut player, replay) = (Player::new(), drops(30_000, 7));
    player.send(Message::ShowEnd(Box::new(replay.clone())));
    assert!(player.row("Position").1.value.starts_with("Opening"));
    assert_eq!(player.state(), state_at(&replay, replay.end));
}

#[test]
fn a_long_replay_plays_and_can_be_left_while_it_opens() {
    let (mut player, replay) = (Player::new(), drops(30_000, 7));
    player.send(Message::Watch(Box::new(replay.clone())));
    assert_eq!(player.keys("300").state(), state_at(&replay, 300));
    assert!(player.row("Position").1.value.starts_with("Opening"));
    assert_eq!(player.keys("Escape").screen(), "menu");
}

#[test]
fn a_game_beyond_the_limit_is_not_reviewed() {
    let mut player = Player::new();
    player.send(Message::ShowEnd(Box::new(drops(10_001, 7))));
    assert_eq!(player.click("Review").screen(), "replay");
    assert!(player.notice().contains("the limit is 10,000 pieces"));
    player.send(Message::ShowEnd(Box::new(drops(10_000, 7))));
    assert_eq!(player.click("Review").screen(), "review");
}

#[test]
fn share_and_save_hand_over_nothing_that_could_not_be_opened() {
    for (queue, way, cause) in [(13 << 20, "Share", "No link"), (16 << 20, "Save", "No file")] {
        let (mut player, mut replay) = (Player::new(), drops(1, 7));
        replay.setup.queue = vec![Kind::O; queue];
        player.send(Message::ShowEnd(Box::new(replay)));
        assert!(player.click(way).app.take_effects().is_empty());
        assert!(player.notice().starts_with(cause) && player.notice().contains("16 MiB"));
    }
}
