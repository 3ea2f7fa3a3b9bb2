//! The bot and the coach under every rule set, and in custom games.

use fourfall_app::{Look, Memory, Message};
use fourfall_engine::{Button, Replay, RuleSet};
use serde_json::{Value, json};

use crate::Player;

/// Each rule set by name, and then some with changes.
fn all_rules() -> Vec<Value> {
    let changed = [
        json!({"like": "modern", "previews": 0, "hold": false, "spins": "none"}),
        json!({"like": "retro", "kicks": "srs", "fall": 0}),
    ];
    RuleSet::ALL.iter().map(|rules| json!(rules.word())).chain(changed).collect()
}

/// A game in which an O comes down by itself beside the gap that it fits, and buries cells.
fn blunder(rules: &Value) -> Replay {
    let fields = json!({"fourfall": 2, "mode": "custom", "rules": rules, "queue": "OOSZSZSZ",
        "board": ["GGGGG..GG.", "GGGGG..GGG", "GGGGG..GGG"]});
    let mut replay = Replay::read(&fields.to_string()).unwrap();
    while replay.play().tally().pieces == 0 {
        replay.end += 100;
    }
    replay
}

impl Player {
    /// Shifts the piece so many columns to the right, and locks it by whichever key does that.
    fn put(&mut self, columns: usize) -> &mut Self {
        self.keys(&"ArrowRight ".repeat(columns));
        for _ in 0..25 {
            if self.pieces() == 0 {
                self.keys("Space");
            }
            if self.pieces() == 0 {
                self.keys("ArrowDown");
            }
        }
        self.keys("1500")
    }

    fn plays_by_the_rules_of(&self, replay: &Replay) -> bool {
        self.app.replay().play().rules_in_force() == replay.play().rules_in_force()
    }
}

#[test]
fn a_review_a_hint_a_second_try_and_a_puzzle_keep_the_games_rules() {
    for rules in all_rules() {
        let (storage, replay) = (Memory::default(), blunder(&rules));
        let mut player = Player::with(storage.clone(), 1);
        player.send(Message::Open(replay.to_json()));
        player.keys("KeyV").answered().click("Keep the worst").row("1 · ");
        assert!(player.keys("Enter").plays_by_the_rules_of(&replay), "{rules}");

        let keys = player.keys("KeyH").instructions();
        let has_hard_drop = replay.play().rules_in_force().has(Button::Drop);
        let last = if has_hard_drop { "Space drop" } else { "↓ until it locks" };
        assert!(keys.ends_with(last), "{rules}: {keys}");
        let marks = player.app.page().boards.remove(0).scene.marks;
        assert!(matches!(marks[..], [(cells, Look::Hint)] if !cells.contains(&(5, 3))), "{rules}");
        assert_eq!(player.put(0).remark(), "No better", "{rules}");

        let mut player = Player::with(storage, 2);
        player.click("Learn > Your mistakes");
        assert!(player.plays_by_the_rules_of(&replay), "{rules}");
        player.put(1).answered().row("Solved");
        assert!(player.click("Play on").plays_by_the_rules_of(&replay), "{rules}");
    }
}

#[test]
fn the_bot_is_an_opponent_under_any_rules_and_a_pause_does_not_put_it_off() {
    for rules in all_rules() {
        let mut player = Player::new();
        let fields = json!({"fourfall": 2, "mode": "versus", "rules": rules});
        let replay = Replay::read(&fields.to_string()).unwrap();
        player.choose("Versus").keys("ArrowLeft ArrowLeft");
        player.send(Message::StartFrom(Box::new(replay.clone())));
        for _ in 0..20 {
            if player.with_bot(450).screen() == "playing" {
                player.keys("Escape Enter").with_bot(900);
            }
        }
        let bot = player.app.replay().opponent.unwrap().play();
        assert_eq!(bot.rules_in_force(), replay.play().rules_in_force());
        assert!(bot.tally().pieces >= 3 && bot.well().height() < 10, "{rules}: {:?}", bot.state());
    }
}
