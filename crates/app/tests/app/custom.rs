//! Playing custom games: the ready-made ones, their figures and their records.

use fourfall_app::{Memory, Message};
use serde_json::{Value, json};

use crate::{Player, count};

impl Player {
    /// Pastes a design, which opens it.
    pub fn open_design(&mut self, mut fields: Value) -> &mut Self {
        (fields["fourfall"], fields["mode"]) = (json!(2), json!("custom"));
        self.send(Message::Open(fields.to_string()));
        self
    }

    /// The `custom` and `rules` of the game's replay.
    pub fn design(&self) -> Value {
        let replay: Value = serde_json::from_str(&self.app.replay().to_json()).unwrap();
        json!([replay["custom"], replay["rules"]])
    }

    fn play_ready_made(&mut self, name: &str) -> &mut Self {
        self.choose("Custom").click(name).keys("3000")
    }

    fn figure_labels(&self) -> String {
        let board = self.app.page().boards.remove(0);
        let figures = board.right.iter().take(1).chain(&board.left);
        figures.map(|figure| figure.label.as_str()).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn each_ready_made_game_starts_at_one_press_with_figures_that_suit_it() {
    for (name, mut design, figures) in [
        ("Sprint 20", json!({"lines": 20}), "Time Pieces Lines"),
        ("Sprint 100", json!({"lines": 100}), "Time Pieces Lines"),
        ("Endless Marathon", json!({"levels": true}), "Score Level Lines Time"),
        ("Survival", json!({"levels": true, "garbage_every": 3000}), "Time Level Lines Pieces"),
        ("Combo", json!({"time": 120_000, "walls": true}), "Combo Max Lines Time"),
        ("Invisible", json!({"levels": true, "fade": 3000}), "Lines Level Pieces Time"),
    ] {
        let mut player = Player::new();
        player.play_ready_made(name);
        design["name"] = json!(name);
        assert_eq!((player.screen(), player.app.page().title), ("playing", name.into()));
        assert_eq!(player.design(), json!([design, null]));
        assert_eq!(player.figure_labels(), figures, "{name}");
    }
}

#[test]
fn the_timers_garbage_waits_in_the_meter_and_survival_is_ranked_by_time() {
    let mut player = Player::new();
    let time = player.play_ready_made("Survival").state()["time"].as_u64().unwrap();
    player.keys(&(6010 - time).to_string());
    assert_eq!(player.app.page().boards[0].scene.meter, (1, 2));
    let first = player.lose().row("Game over").1.value;
    player.keys("Enter 3000 9000").lose();
    assert!(player.row("Game over").1.note.starts_with("New best"));
    assert!(first.starts_with("0:06."), "{first}");
}

#[test]
fn a_game_between_walls_is_ranked_by_its_longest_combo() {
    let mut player = Player::new();
    player.play_ready_made("Combo").stack(25, 100);
    let longest: u32 = player.figure("Max").unwrap().parse().unwrap();
    assert!(longest > 1);
    player.keys("Escape").click("End the game");
    assert_eq!(player.app.page().rows[0].value, format!("{longest} combo"));
}

#[test]
fn a_game_with_hazards_can_be_reviewed() {
    for name in ["Survival", "Combo", "Invisible"] {
        let mut player = Player::new();
        player.play_ready_made(name).stack(4, 1000).keys("Escape").click("End the game");
        player.keys("1000").click("Review").watch_for(1000);
        assert!(player.app.page().title.ends_with(name));
        player.row("Accuracy");
    }
}

#[test]
fn a_long_sprint_is_paced_against_the_best_to_its_end() {
    let mut player = Player::new();
    player.open_design(json!({"custom": {"lines": 70}})).keys("Enter 3000").stack(300, 100);
    assert_eq!(player.app.page().rows[0].label, "Finished");
    player.keys("1000 Enter 3000");
    while player.state()["lines"].as_u64() < Some(60) {
        player.stack(1, 200);
    }
    let seconds_behind = player.figure("Pace").unwrap().parse::<f32>().unwrap();
    assert!((13.0..19.0).contains(&seconds_behind), "150 pieces or so, each 0.1 s slower");
}

#[test]
fn the_same_rules_share_a_table_whatever_their_name() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    for (name, rules, tables) in [
        ("One", json!({"previews": 2}), 1),
        ("Two", json!({"previews": 2, "hold": true, "like": "modern"}), 1),
        ("Two", json!({"previews": 3}), 2),
    ] {
        player.open_design(json!({"rules": rules, "custom": {"name": name}})).keys("Enter");
        player.lose().keys("Escape");
        assert_eq!(count(&storage, "digest/custom"), tables);
    }
    let mut player = Player::with(storage, 2);
    assert_eq!(player.click("Records").row("Mode").1.value, "Two");
    player.keys("Escape").click("Replays").row("One · ");
}

#[test]
fn a_table_is_not_taken_for_that_of_another_game_with_its_name() {
    let mut player = Player::new();
    player.open_design(json!({"custom": {"name": "Combo"}})).keys("Enter").lose().keys("Escape");
    assert_eq!(player.click("Records").row("Mode").1.value, "Combo, with other rules");
}

#[test]
fn a_tables_key_never_changes() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).play_ready_made("Survival").lose();
    let keys = storage.entries().into_keys().filter(|key| key.starts_with("digest/"));
    assert_eq!(keys.collect::<Vec<_>>(), ["digest/custom-2231115347"]);
}

#[test]
fn hundreds_of_tables_crowd_out_no_modes_records() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.choose("Marathon").keys("Enter").lose();
    for rest in 100..360 {
        player.start(json!({"mode": "custom", "rules": {"rest": rest}, "custom": {"time": 1000}}));
        player.keys("Space").clock += 1000;
        player.send(Message::Tick);
    }
    assert_eq!(count(&storage, "digest/"), 261);
    assert!(Player::with(storage, 2).row("Marathon").1.value.starts_with("Best"));
}

#[test]
fn a_game_survives_a_reload_and_restarts_as_itself_whatever_was_played_since() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let fields = json!({"rules": {"like": "league", "hold": false}, "custom": {"name": "Mine"}});
    player.open_design(fields).keys("Enter").stack(3, 100).keys("Escape");
    let (design, state) = (player.design(), player.state());

    let mut player = Player::with(storage.clone(), 2);
    assert_eq!((player.screen(), player.state()), ("paused", state));
    player.click("Quit").play_ready_made("Combo").keys("Escape").click("Quit");
    assert_eq!(player.row("Paused game").1.value, "Mine");
    player.click("Paused game > Restart");
    assert_eq!((player.design(), &player.state()["pieces"]), (design, &json!(0)));
}

#[test]
fn home_offers_the_last_custom_game_again() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).play_ready_made("Invisible").lose();
    let mut player = Player::with(storage, 2);
    assert_eq!(player.app.page().rows[0].label, "Invisible");
    assert_eq!(player.keys("Enter").design()[0]["fade"], 3000);
}
