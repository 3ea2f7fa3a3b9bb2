//! Designing a custom game, and saving and sharing it.

use std::collections::BTreeSet;

use fourfall_app::{Device, Effect, Memory, Message, Style, Wake};
use fourfall_engine::{Replay, RuleSet};
use serde_json::json;

use crate::{Player, count};

impl Player {
    fn new_design(&mut self) -> &mut Self {
        self.choose("Custom").click("Design a game")
    }

    fn name(&mut self, name: &str) -> &mut Self {
        self.click("Name").send(Message::Name(name.into()));
        self
    }

    fn value(&self, label: &str) -> String {
        self.row(label).1.value
    }

    fn link(&mut self) -> String {
        let link = |effect| if let Effect::Share(link) = effect { Some(link) } else { None };
        self.click("Share").app.take_effects().into_iter().find_map(link).unwrap()
    }

    /// Lets time pass, with the bot answering.
    pub fn watch_for(&mut self, ms: u32) -> &mut Self {
        for _ in 0..ms / 100 {
            for effect in self.keys("100").app.take_effects() {
                if let Effect::Ask(request) = effect {
                    self.send(Message::Reply(Some(fourfall_bot::reply(&request))));
                }
            }
        }
        self
    }

    fn own_games(&self) -> Vec<String> {
        let rows = self.app.page().rows.into_iter().skip(self.row("Design a game").0 + 1);
        rows.filter(|row| row.style != Style::Nav).map(|row| row.label).collect()
    }
}

#[test]
fn rows_say_what_the_rule_set_has_until_they_are_changed() {
    let mut player = Player::new();
    let values = |player: &Player| {
        ["Dealing", "Previews", "Hold", "Kicks", "Rest", "Wait after"].map(|row| player.value(row))
    };
    assert_eq!(values(player.new_design()), ["Bags of seven", "5", "On", "SRS", "500 ms", "0 ms"]);
    player.step("Rules like", 1).step("Rules like", 1);
    assert_eq!(values(&player), ["Retro's", "1", "Off", "None", "None", "By height"]);
    assert_eq!(player.step("Previews", 1).row("Previews").1.note, "Changed. In Retro: 1.");
    assert_eq!(player.keys("Backspace").value("Previews"), "1");
    player.click("Hold > Goal").step("Length", -1).click("Custom game");
    assert_eq!(player.design(), json!([{"lines": 30}, {"like": "retro", "hold": true}]));
}

#[test]
fn every_row_goes_round_through_games_that_can_be_shared() {
    for rules in RuleSet::ALL {
        let mut player = Player::new();
        let start = player.open_design(json!({"rules": rules, "custom": {"lines": 40}})).link();
        let rows = player.app.page().rows;
        for row in rows.iter().filter(|row| matches!(row.style, Style::Choice | Style::Switch(_))) {
            let mut links = BTreeSet::new();
            while links.insert(player.step(&row.label, 1).link()) && !links.contains(&start) {}
            assert!(links.len() > 1 && links.contains(&start), "{} under {rules:?}", row.label);
            assert!(links.iter().all(|link| Replay::read(link).is_ok()));
        }
    }
}

#[test]
fn the_bot_shows_each_change_at_work_for_a_while_and_the_player_can_try_it() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let board = |player: &Player| player.app.page().boards.remove(0);
    assert!(board(player.new_design().watch_for(3000)).scene.well.height() > 0);
    let changed = board(player.click("Walls > Hold").step("Previews", -1));
    assert_eq!((changed.scene.well.height(), changed.has_hold, changed.next.len()), (20, false, 4));
    assert_eq!(player.click("Walls").watch_for(40_000).app.next_wake(), Wake::Never);

    assert!(player.click("Try it").keys("Space").app.page().live);
    assert_eq!(player.state()["pieces"], 1);
    assert!(!player.keys("Enter").app.page().live);
    assert_eq!(count(&storage, "playing-") + count(&storage, "record-"), 0);
}

#[test]
fn the_bot_places_pieces_under_every_rule_set_and_at_any_speed() {
    for (like, fall) in RuleSet::ALL.iter().flat_map(|like| [(like, None), (like, Some(0))]) {
        let mut player = Player::new();
        player.open_design(json!({"rules": {"like": like, "fall": fall}})).watch_for(8000);
        let scene = player.app.page().boards.remove(0).scene;
        assert!(scene.well.height() > 0, "{like:?} at {fall:?}");
    }
}

#[test]
fn a_terminal_with_no_key_releases_is_told_when_a_design_needs_them() {
    let mut player = Player::new();
    let device = Device { terminal: true, taps_only: true, ..Device::default() };
    player.send(Message::DeviceChanged(device));
    for (rules, is_told) in [("league", false), ("retro", true)] {
        let card = player.open_design(json!({"rules": rules})).row("Custom game").1;
        assert_eq!(card.note.contains("release"), is_told, "{}", card.note);
    }
}

#[test]
fn with_reduced_motion_the_well_keeps_still() {
    let mut player = Player::new();
    player.send(Message::DeviceChanged(Device { calm: true, ..Device::default() }));
    assert_eq!(player.new_design().app.next_wake(), Wake::Never);
    assert!(player.app.page().boards[0].scene.piece.is_some());
}

#[test]
fn a_game_is_named_saved_edited_copied_and_deleted() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player
        .new_design()
        .name(" Tight\n fit ")
        .click("Save")
        .keys("10")
        .click("Walls > Copy > Hold")
        .keys("Escape");
    assert_eq!(player.own_games(), ["Tight fit", "Tight fit 2"]);

    let mut player = Player::with(storage, 2);
    player.choose("Custom").click("Tight fit");
    assert_eq!([player.value("Walls"), player.value("Hold")], ["On", "On"]);
    assert_eq!(player.click("Delete").keys("Enter Escape").own_games().len(), 2);
    assert_eq!(player.click("Tight fit > Delete > Delete it").own_games(), ["Tight fit 2"]);
}

#[test]
fn a_name_that_is_too_long_is_refused_and_a_copys_is_cut_to_fit() {
    let (mut player, longest) = (Player::new(), "é".repeat(40));
    player.new_design().name(&longest).name(&"x".repeat(41));
    assert_eq!(player.notice(), "The name was not changed: it may have up to 40 characters.");
    player.click("Save").keys("10").click("Copy").keys("Escape");
    assert_eq!(player.own_games(), [longest, "é".repeat(38) + " 2"]);
}

#[test]
fn leaving_asks_about_changes_that_are_not_saved() {
    let mut player = Player::new();
    assert_eq!(player.new_design().keys("Escape").screen(), "custom");
    player.click("Design a game > Walls").keys("Escape").click("Leave without saving");
    player.click("Design a game > Walls").keys("Escape Enter");
    assert_eq!(player.own_games(), ["My game"]);
}

#[test]
fn two_tabs_keep_each_others_games_and_changes() {
    let storage = Memory::default();
    let [mut one, mut other] = [1, 2].map(|entropy| Player::with(storage.clone(), entropy));
    one.new_design().click("Save");
    other.new_design().click("Hold > Save").keys("Escape");
    assert_eq!(
        BTreeSet::from_iter(other.own_games()),
        ["My game", "My game 2"].map(String::from).into()
    );
    let first = other.app.page().rows.iter().position(|row| row.label == "My game").unwrap();
    other.send(Message::Activate(first));
    other.click("Walls");
    assert_eq!(one.step("Previews", -1).value("Walls"), "On");

    other.click("Delete > Delete it");
    assert_eq!(one.click("Hold").value("Previews"), "4");
    assert_eq!(count(&storage, "custom-"), 1, "a change does not bring it back unasked");
    one.click("Save");
    assert_eq!(count(&storage, "custom-"), 2);
}

#[test]
fn an_import_brings_each_game_once_as_far_as_the_limit() {
    let mut full = Player::new();
    full.new_design().click("Save");
    (0..50).for_each(|_| _ = full.click("Copy"));
    assert!(full.notice().starts_with("Not saved: you have 50 custom games"));
    let export = full.keys("Escape Escape Escape").click("Settings > Export").saved_file();

    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 2);
    player.new_design().name("Here").click("Save").send(Message::Open(export.clone()));
    let news = "49 custom games were added. 1 custom game was left out, as the limit is 50.";
    assert!(player.notice().ends_with(news), "{}", player.notice());
    let before = storage.entries();
    player.send(Message::Open(export));
    assert_eq!(storage.entries(), before);
}

#[test]
fn a_link_opens_the_design_ready_to_play_and_saves_nothing() {
    let name = "<b>{ $x }</b> #r=";
    let link = Player::new().new_design().name(name).click("Walls").step("Kicks", 1).link();
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 2);
    player.send(Message::Open(format!("Try this (https://example.com/{link}), it's hard")));
    assert_eq!((player.screen(), player.link()), ("design", link));
    let design = json!([{"name": name, "walls": true}, {"like": "modern", "kicks": "srs-plus"}]);
    assert_eq!((player.keys("Enter").design(), count(&storage, "custom-")), (design, 0));
}

#[test]
fn bad_rules_get_a_sentence_that_names_the_field() {
    let mut player = Player::new();
    player.open_design(json!({"rules": {"previews": 9}}));
    assert_eq!(player.screen(), "menu");
    assert!(player.notice().contains("rules.previews"), "{}", player.notice());
}

#[test]
fn a_custom_game_with_play_or_a_position_opens_as_a_replay() {
    for fields in [json!({"inputs": [[0, "drop"]]}), json!({"queue": "T"})] {
        assert_eq!(Player::new().open_design(fields).screen(), "replay");
    }
}

#[test]
fn a_reload_comes_back_to_the_design_whether_or_not_it_is_saved() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.new_design();
    for (click, button) in [("Walls", "Save"), ("Save", "Copy")] {
        let moves = player.app.moves();
        assert!(player.click(click).app.moves() > moves);
        let mut reloaded = Player::with(storage.clone(), 2);
        reloaded.send(Message::ReturnTo(player.app.trail()));
        assert_eq!(reloaded.value("Walls"), "On");
        reloaded.row(button);
    }
}
