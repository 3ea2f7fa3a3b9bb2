//! League: choosing it, its records, and how its clears are named.

use fourfall_app::{Device, Effect, Memory, Message, Sound, Style};
use fourfall_engine::{Kind, Mode, RuleSet};
use serde_json::json;

use crate::Player;

impl Player {
    /// From home, and back to it.
    fn choose_league(&mut self) -> &mut Self {
        self.choose("Sprint").click("Rules").keys("Escape Escape")
    }

    fn play(&mut self, mode: Mode) -> &mut Self {
        self.send(Message::Play(mode, None));
        self.keys("1000")
    }

    pub fn sounds(&mut self) -> Vec<Sound> {
        let sound = |effect| if let Effect::Sound(sound, _) = effect { Some(sound) } else { None };
        self.app.take_effects().into_iter().filter_map(sound).collect()
    }
}

#[test]
fn one_choice_is_remembered_for_every_modern_mode_and_named_on_its_game() {
    let storage = Memory::default();
    Player::with(storage.clone(), 1).choose_league();
    for mode in ["Marathon", "Sprint", "Ultra", "Dig", "Zen", "Versus"] {
        let mut player = Player::with(storage.clone(), 2);
        assert_eq!(player.choose(mode).row("Rules").1.value, "League");
        let replay = player.keys("Enter").app.replay();
        assert_eq!(replay.setup.rule_set(), RuleSet::League);
        assert!(replay.opponent.is_none_or(|other| other.setup.rule_set() == RuleSet::League));
        assert!(player.app.page().title.ends_with(" · League"), "{mode}");
        player.keys("Escape").click("Quit");
        assert!(matches!(player.row(mode).1.style, Style::Card(said) if said.ends_with("League")));
    }
}

#[test]
fn a_touch_screen_has_the_rules_beside_the_well() {
    let mut player = Player::new();
    player.send(Message::DeviceChanged(Device { touch: true, ..Device::default() }));
    assert_eq!(player.play(Mode::Ultra).figure("Rules"), None);
    player.start_2(json!({"mode": "ultra", "rules": "league"}));
    assert_eq!(player.figure("Rules").unwrap(), "League");
}

#[test]
fn the_daily_race_is_modern_whatever_is_chosen() {
    let mut player = Player::new();
    assert_eq!(player.choose_league().click("Daily race").setup().rule_set(), RuleSet::Modern);
    assert_eq!(player.keys("KeyR").setup().rule_set(), RuleSet::Modern);
}

#[test]
fn a_match_keeps_its_rules_from_round_to_round() {
    let mut player = Player::new();
    player.play(Mode::Versus).keys("Space Escape").click("Quit").choose_league();
    player.click("Paused game > Resume").keys("1000").lose().click("Next round");
    assert_eq!(player.setup().rule_set(), RuleSet::Modern);
}

#[test]
fn practice_offers_every_rule_set() {
    let mut offered = Vec::new();
    for steps in 0..RuleSet::ALL.len() {
        let mut player = Player::new();
        player.choose("Practice").keys(&"ArrowRight ".repeat(steps)).keys("Enter");
        offered.push(player.setup().rule_set());
    }
    assert!(RuleSet::ALL.iter().all(|rules| offered.contains(rules)), "{offered:?}");
}

#[test]
fn its_scores_have_a_table_of_their_own() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.play(Mode::Ultra).lose().click("Menu").choose_league().play(Mode::Ultra).lose();
    assert_eq!(player.row("Game over · League").1.note, "Your first record");

    let mut again = Player::with(storage, 2);
    assert_eq!(again.click("Records").row("Mode").1.value, "Ultra · League");
    assert_eq!(again.keys("ArrowLeft").row("Mode").1.value, "Ultra");
    assert!(again.app.page().rows.iter().all(|row| !row.label.starts_with("2.")));
    again.keys("Escape").click("Replays").row("Ultra · League · ");
}

#[test]
fn its_times_are_ranked_with_moderns_and_marked() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.start_2(json!({"mode": "sprint"})).stack(200, 200).keys("1000");
    player.start_2(json!({"mode": "sprint", "rules": "league"})).stack(200, 100).keys("1000");
    assert!(player.row("Finished · League").1.note.starts_with("New best"));

    let mut again = Player::with(storage, 2);
    again.click("Records");
    let [first, second] = ["1.", "2."].map(|place| again.row(place).1.label);
    assert!(first.contains("League") && !second.contains("League"), "{first}, {second}");
    assert_eq!(again.click("1.").app.page().title, "Replay · Sprint · League");
}

#[test]
fn a_spin_is_called_out_sounded_and_spoken_by_its_piece() {
    let mut player = Player::new();
    let board = ["......GGGG", "GGGG..GGGG", "GGG..GGGGG"];
    player.start_2(json!({"mode": "zen", "rules": "league", "queue": "SO", "board": board}));
    player.keys("KeyZ ArrowRight KeyD KeyZ Space");
    assert_eq!(player.callouts(), ["S-spin mini double"]);
    assert!(player.sounds().contains(&Sound::Spin(Kind::S)));
    assert!(player.app.page().speech.starts_with("Cleared 2 rows. S-spin mini double. O"));
}

#[test]
fn a_chain_stays_in_sight_until_it_is_broken_and_surges() {
    let (mut player, board) = (Player::new(), vec!["GGGGGGGGG."; 7]);
    player.start_2(json!({"mode": "zen", "rules": "league", "queue": "IOI", "board": board,
        "back_to_back": true, "chain": 4}));
    assert_eq!(player.keys("KeyX KeyF Space").callouts(), ["Quad", "Back-to-back ×5"]);
    assert!(player.sounds().contains(&Sound::BackToBack(5)));
    assert_eq!(player.keys("Space 3000").callouts(), ["Back-to-back ×5"]);
    assert_eq!(player.keys("KeyX KeyF Space").callouts(), ["Surge +5"]);
    assert!(player.sounds().contains(&Sound::Surge));
    assert_eq!(player.keys("3000").callouts(), [""; 0]);
}

#[test]
fn its_help_shows_a_real_spin_and_is_found_again_by_a_reload() {
    let mut player = Player::new();
    player.choose_league().choose("Dig").click("How League works");
    let (scene, piece) = (player.app.page().boards.remove(0).scene, player.piece());
    let steps = [(0, 1), (0, -1), (1, 0), (-1, 0)];
    assert!(steps.into_iter().all(|step| !scene.well.fits(piece.moved(step))));

    let mut again = Player::new();
    again.send(Message::ReturnTo(player.app.trail()));
    again.row("Spins");
}
