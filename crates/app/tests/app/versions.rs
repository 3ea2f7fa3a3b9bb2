//! Version 2 of the rules in the app, beside the games of version 1.

use fourfall_app::{Memory, Message, Tone};
use fourfall_engine::{Mode, Replay, RuleSet, Setup};
use serde_json::{Value, json};

use crate::Player;

impl Player {
    /// As [`Self::start`], in version 2.
    pub fn start_2(&mut self, mut fields: Value) -> &mut Self {
        fields["fourfall"] = json!(2);
        self.send(Message::StartFrom(Box::new(Replay::read(&fields.to_string()).unwrap())));
        self
    }

    pub fn callouts(&self) -> Vec<String> {
        self.app.page().boards.remove(0).callout.into_iter().map(|(line, _)| line).collect()
    }

    pub fn setup(&self) -> Setup {
        self.app.replay().setup
    }
}

#[test]
fn every_new_game_is_of_version_2_and_buffers_where_the_players_handling_applies() {
    for everywhere in [false, true] {
        for &mode in Mode::ALL {
            let mut player = Player::new();
            if everywhere {
                player.click("Settings > Handling > Use in Classic");
            }
            player.send(Message::Play(mode, None));
            let buffers = match player.setup().rule_set() {
                RuleSet::Classic | RuleSet::EasySpin => everywhere,
                rules => rules == RuleSet::Modern,
            };
            let (setup, other) = (player.setup(), player.app.replay().opponent);
            assert_eq!((setup.version(), setup.handling.buffer), (2, buffers), "{mode:?}");
            assert!(other.is_none_or(|other| other.setup == setup));
        }
    }
    for way in ["Daily race", "Learn > Drills > Finesse", "Learn > Set up a position > Practise"] {
        assert_eq!(Player::new().click(way).setup().version(), 2, "{way}");
    }
}

#[test]
fn a_hold_and_a_turn_pressed_in_the_countdown_act_on_the_first_piece() {
    let played = |keys| {
        let mut player = Player::new();
        player.send(Message::Play(Mode::Sprint, Some(7)));
        (player.keys(keys).piece(), player.state()["hold"].clone())
    };
    assert_eq!(played("500 KeyX KeyC 500"), played("1000 KeyC KeyX"));
    assert_ne!(played("500 KeyX KeyC 500"), played("1000"));
}

#[test]
fn a_saved_game_of_version_1_goes_on_as_version_1_and_the_next_is_of_version_2() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).start(json!({"mode": "sprint"})).keys("Space Escape");
    let mut player = Player::with(storage, 2);
    assert_eq!(player.click("Resume").keys("1000 Space").state()["pieces"], 2);
    assert_eq!(player.setup(), Setup::new(Mode::Sprint, 0));
    assert_eq!(player.keys("KeyR").setup().version(), 2);
}

#[test]
fn sprints_of_both_versions_share_a_table_and_one_of_another_length_is_in_none() {
    let mut player = Player::new();
    player.start(json!({"mode": "sprint"})).stack(200, 200).keys("1000");
    player.start_2(json!({"mode": "sprint"})).stack(200, 100).keys("1000");
    assert!(player.row("Finished").1.note.starts_with("New best"));
    player.start_2(json!({"mode": "sprint", "goal": 10})).stack(200, 100).keys("1000");
    assert_eq!(player.row("Finished").1.note, "Not for the records");
    assert_eq!(player.click("Menu > Records").row("Your last").1.label, "Your last 2 games");
}

#[test]
fn margin_time_is_called_out_and_then_shown_on_the_clock() {
    let mut player = Player::new();
    player.send(Message::ShowEnd(Box::new(long_round(119_999))));
    assert_eq!((player.keys("100").figure("Margin"), player.callouts()), (None, vec![]));
    player.send(Message::ShowEnd(Box::new(long_round(120_000))));
    assert_eq!(player.keys("100").callouts(), ["Margin time", "Level 2"]);
    assert_eq!(player.figure("Margin").unwrap(), "2:00");
    player.send(Message::ShowEnd(Box::new(long_round(190_000))));
    assert_eq!(player.keys("100").figure("Margin").unwrap(), "3:10 ×1.08");
    assert_eq!(player.app.page().boards[0].left[0].tone, Tone::Bad);
}

/// Five squares clear two rows, and one is dropped each second.
fn long_round(end: i32) -> Replay {
    let ways = ["wall-left", "wall-left right right", "", "wall-right left left", "wall-right"];
    let mut inputs = Vec::new();
    for (second, way) in (0..end / 1000 - 5).zip(ways.iter().cycle()) {
        let words = way.split_whitespace().chain(["drop"]);
        inputs.extend(words.map(|word| json!([1000 * second, word])));
    }
    let round = json!({"fourfall": 2, "mode": "versus", "queue": "O".repeat(200), "inputs": inputs, "end": end});
    Replay::read(&round.to_string()).unwrap()
}

#[test]
fn undo_and_trying_again_keep_the_pieces_to_come_under_every_dealing() {
    for dealing in ["random", "bags", "retro", "master"] {
        let rules = json!({"dealing": dealing});
        let coming = |player: &mut Player| {
            let mut next = || player.keys("Space").state()["next"].clone();
            [(); 3].map(|()| next())
        };
        let mut player = Player::new();
        player.start_2(json!({"mode": "practice", "seed": 9, "rules": rules}));
        let first = coming(&mut player);
        for _ in first.iter() {
            player.send(Message::Hint("undo".into()));
        }
        assert_eq!(coming(&mut player), first, "{dealing}");

        player.start_2(json!({"mode": "marathon", "seed": 9, "rules": rules})).lose();
        player.click("Review").keys("ArrowRight").click("Try again");
        assert_eq!(player.state()["next"], first[0], "{dealing}");
        assert_eq!(coming(&mut player)[..2], first[1..], "{dealing}");
    }
}
