//! Presets of handling, and other games' numbers.

use fourfall_app::Message;
use fourfall_engine::Mode;

use crate::Player;

impl Player {
    fn on_handling(units: i32) -> Self {
        let mut player = Self::new();
        player.click("Settings > Handling").step("Numbers as in", units);
        player
    }

    fn types(&mut self, label: &str, keys: &str) -> &mut Self {
        self.send(Message::Select(self.row(label).0));
        self.keys(keys)
    }

    /// DAS, ARR and soft drop's ARR, in a game.
    fn timings(&mut self) -> [u16; 3] {
        self.send(Message::Play(Mode::Sprint, None));
        let handling = self.app.replay().setup.handling;
        [handling.das, handling.arr, handling.soft_arr]
    }
}

#[test]
fn a_preset_sets_every_timing_and_is_no_longer_named_once_one_is_changed() {
    let mut player = Player::on_handling(0);
    player.has("Preset", "Standard").step("Preset", 2).has("Preset", "Expert");
    player.step("DAS", 1).has("Preset", "Your own");
    assert_eq!(player.timings(), [101, 0, 0]);
}

#[test]
fn tetrios_frames_and_factor_are_typed_as_it_shows_them() {
    let mut player = Player::on_handling(1);
    player.types("DAS", "Digit7 Period Digit3").has("DAS", "7.3 F · 122 ms");
    player.types("ARR", "Digit1").has("ARR", "1.0 F · 17 ms");
    player.step("ARR", -1).has("ARR", "0.9 F · 15 ms");
    player.types("SDF", "Digit3 Digit4").has("SDF", "34X").step("SDF", 7).has("SDF", "∞");
    player.types("SDF", "Digit6");
    assert_eq!(player.timings(), [122, 15, 56]);
}

#[test]
fn every_tenth_of_a_frame_is_shown_as_it_was_given() {
    let mut player = Player::on_handling(1);
    for tenths in 0..=200 {
        let shown = player.slide("DAS", tenths).row("DAS").1.value;
        assert!(shown.starts_with(&format!("{}.{} F", tenths / 10, tenths % 10)), "{shown}");
    }
}

#[test]
fn jstris_has_ms_and_five_speeds_of_soft_drop() {
    let mut player = Player::on_handling(2);
    player.types("DAS", "Digit9 Digit0").has("Soft drop speed", "Medium");
    player.step("Soft drop speed", 3).has("Soft drop speed", "Instant");
    assert_eq!(player.timings(), [90, 33, 0]);
}
