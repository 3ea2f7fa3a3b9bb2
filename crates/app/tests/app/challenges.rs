//! Racing a replay's ghost, and sending the result back.

use fourfall_app::{Effect, Memory, Message, Wake};
use fourfall_engine::{Mode, Replay};
use serde_json::{Value, json};

use crate::{Player, count, viewer::summary};

/// One drop wins it, and the ghost makes that at 2 s.
fn one_row(version: u8) -> Value {
    json!({
        "fourfall": version, "mode": "dig", "goal": 1, "seed": 9, "queue": "I",
        "board": ["GGG....GGG"], "handling": {"das": 999}, "inputs": [[2000, "drop"]],
    })
}

/// A game that the menu offers, with a drop every second for 5 s.
fn five_drops(version: u8, mode: &str) -> Value {
    let drops = [1000, 2000, 3000, 4000, 5000].map(|at| json!([at, "drop"]));
    json!({"fourfall": version, "mode": mode, "seed": 9, "inputs": drops})
}

impl Player {
    fn open_text(&mut self, text: impl ToString) -> &mut Self {
        self.send(Message::Open(text.to_string()));
        self
    }

    /// As far as the end of any countdown.
    fn race(&mut self, ghost: &Value) -> &mut Self {
        self.open_text(ghost).click("Race this game").count_down()
    }

    fn count_down(&mut self) -> &mut Self {
        while self.screen() == "countdown" {
            self.keys("100");
        }
        self
    }

    fn ghosts_pieces(&self) -> usize {
        let well = self.app.page().boards.remove(1).scene.well;
        well.spelt().concat().matches(char::is_alphabetic).count() / 4
    }

    fn send_back(&mut self) -> String {
        let link = |effect| if let Effect::Share(link) = effect { Some(link) } else { None };
        self.click("Send the result back").app.take_effects().into_iter().find_map(link).unwrap()
    }

    fn verdict(&self) -> String {
        self.app.page().rows[0].label.clone()
    }
}

#[test]
fn only_solo_games_that_end_can_be_raced_and_each_has_the_same_pieces() {
    for (&mode, version) in Mode::ALL.iter().flat_map(|mode| [(mode, 1), (mode, 2)]) {
        let ghost = five_drops(version, mode.word());
        let Ok(replay) = Replay::read(&ghost.to_string()) else { continue };
        let mut player = Player::new();
        let rows = player.open_text(&ghost).app.page().rows;
        let is_offered = rows.iter().any(|row| row.label == "Race this game");
        assert_eq!(is_offered, !matches!(mode, Mode::Zen | Mode::Practice | Mode::Versus));
        if is_offered {
            let (own, ghosts) = (player.race(&ghost).app.replay().play(), replay.play_to(0));
            assert_eq!((own.state(), own.goal()), (ghosts.state(), ghosts.goal()), "{mode:?}");
        }
    }
}

#[test]
fn the_result_says_who_won_and_by_how_much_and_so_does_its_link() {
    let cases = [
        ("500 Space", "You won by 1.500 s", "Challenger won by 1.500 s."),
        ("2000 Space", "A dead heat", "A dead heat."),
        ("2250 Space", "Ghost won by 0.250 s", "Ghost won by 0.250 s."),
        ("Escape", "Ghost won by 1 line", "Ghost won by 1 line."),
    ];
    for (version, (keys, own, theirs)) in cases.into_iter().flat_map(|it| [(1, it), (2, it)]) {
        let mut player = Player::new();
        if player.race(&one_row(version)).keys(keys).screen() == "paused" {
            player.keys("Escape").count_down().keys("KeyS Space Escape").click("End the game");
        }
        assert_eq!(player.verdict(), own);
        assert_ne!(player.app.replay().setup.handling.das, 999);

        let mut friend = Player::new();
        friend.open_text(player.keys("1000").send_back());
        assert_eq!(summary(&friend), format!("Dig 1: Challenger against Ghost. {theirs}"));
        assert_eq!(friend.app.page().boards.len(), 2);
        assert_eq!(friend.click("Race again").screen(), "countdown");
    }
}

#[test]
fn whoever_set_the_challenge_is_named_in_the_answer_and_races_the_other_game() {
    let mut first = Player::new();
    first.send(Message::Play(Mode::Classic, None));
    let ghost = first.lose().app.replay();
    let mut second = Player::new();
    second.open_text(ghost.to_link()).keys("KeyR").stack(30, 10).lose();
    let (lead, own) = (second.verdict(), second.app.page().rows[0].value.clone());
    assert!(lead.starts_with("You won by") && lead.ends_with("points"), "{lead}");

    first.open_text(second.send_back()).keys("1000");
    let verdict = lead.replace("You", "Challenger");
    assert_eq!(summary(&first), format!("Classic: Challenger against You. {verdict}."));
    assert_eq!(first.click("Well > Race again").figure("To beat"), Some(own));
}

#[test]
fn a_game_on_other_pieces_is_no_answer() {
    let mut player = Player::new();
    let link = player.race(&one_row(2)).keys("Space 1000").send_back();
    let mut forged = Replay::read(&link).unwrap();
    forged.setup.seed += 1;
    assert!(!summary(player.open_text(forged.to_link())).contains("won by"));
}

#[test]
fn the_ghost_plays_in_time_and_the_board_says_who_is_ahead() {
    let mut player = Player::new();
    assert_eq!(player.race(&five_drops(2, "marathon")).figure("You").unwrap(), "Even");
    assert!(player.keys("Space 500").figure("You").unwrap().ends_with(" ahead"));
    assert!(player.keys("2000").figure("You").unwrap().ends_with(" behind"));
    assert_eq!(player.ghosts_pieces(), 2);
}

#[test]
fn the_game_wakes_for_the_ghosts_keys_and_not_once_it_has_stopped() {
    let mut player = Player::new();
    player
        .race(&json!({"fourfall": 2, "mode": "classic", "inputs": [[130, "left"], [150, "drop"]]}));
    assert_eq!(player.app.next_wake(), Wake::At(130));
    assert!(matches!(player.keys("200").app.next_wake(), Wake::At(201..)));
}

#[test]
fn a_pause_stops_both_and_a_reload_brings_both_back() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.race(&five_drops(1, "sprint")).keys("Space 2500 Escape 9000");
    assert_eq!(player.ghosts_pieces(), 2);

    let mut player = Player::with(storage, 2);
    assert_eq!((player.screen(), player.ghosts_pieces()), ("paused", 2));
    assert_eq!(player.keys("Enter").count_down().keys("400").ghosts_pieces(), 2);
    assert_eq!(player.keys("100").ghosts_pieces(), 3);
}

#[test]
fn a_reload_in_the_countdown_keeps_the_ghost_and_the_countdown() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.open_text(five_drops(2, "sprint")).keys("KeyR 500").send(Message::Away);
    let mut player = Player::with(storage, 2);
    assert_eq!(player.keys("Enter").screen(), "countdown");
    assert_eq!(player.count_down().keys("1000").ghosts_pieces(), 1);
}

#[test]
fn restart_is_one_key_and_keeps_the_ghost() {
    let mut player = Player::new();
    let start = player.race(&five_drops(2, "marathon")).state();
    assert_eq!(player.stack(12, 200).keys("KeyR").state(), start);
    assert_eq!(player.ghosts_pieces(), 0);
    assert_eq!(player.keys("1000").ghosts_pieces(), 1);
}

#[test]
fn a_race_is_kept_with_its_ghost_and_is_no_personal_best() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.race(&one_row(2)).keys("Space 1000");
    assert_eq!(count(&storage, "record-"), 0, "the menu has no such game");

    player.race(&five_drops(1, "classic")).stack(30, 10).lose().click("Menu > Records");
    let labels: Vec<String> = player.app.page().rows.into_iter().map(|row| row.label).collect();
    assert!(labels.contains(&"Best on known seeds".into()) && !labels.contains(&"Best".into()));
    assert!(summary(player.click("1.")).starts_with("Classic: You against Ghost. You won by"));
}
