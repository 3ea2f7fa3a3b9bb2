//! For a newcomer, and for someone who cannot see the well.

use serde_json::json;

use crate::Player;

#[test]
fn only_the_first_game_explains_itself() {
    let mut player = Player::new();
    assert_eq!(
        player.keys("Enter").instructions(),
        "Fill rows to clear them. ← → move, ↑ turns, Space drops."
    );
    assert_eq!(player.keys("Space Space Space").instructions(), "C holds a piece for later.");
    assert_eq!(player.lose().keys("Enter").instructions(), "");
}

#[test]
fn help_has_a_picture_for_each_step_and_names_the_players_own_keys() {
    let mut player = Player::new();
    player.click("Settings > Controls > Hold").keys("KeyC Escape Escape").click("Help");
    assert!(player.keys("Enter").row("Hold").1.note.contains("Hold (Shift)"));
    assert!(player.keys("Enter").app.page().boards[0].hold.is_some());
    assert_eq!(player.keys("Enter Enter").piece().cells(), [(3, 1), (4, 0), (4, 1), (5, 1)]);
    let by_taps = player.keys("ArrowRight").piece().left();
    assert_eq!(player.keys("ArrowRight").piece().left(), by_taps);
    assert_eq!(player.keys("Enter Enter Enter").screen(), "menu");
}

#[test]
fn each_move_of_zen_is_put_into_words() {
    let mut player = Player::new();
    player.start(json!({"mode": "zen", "queue": "TSOIJLZT", "board": ["GG...GGGGG"]}));
    let mut after = |keys| player.keys(keys).app.page().speech.trim().to_owned();
    assert!(after("").starts_with("T pointing up, columns 4 to 6. Next S. W reads the heights"));
    assert_eq!(after("ArrowUp"), "T pointing right, columns 5 to 6.");
    assert_eq!(after("KeyS"), "Columns 1 to 2.");
    assert_eq!(after("ArrowLeft"), "Blocked.");
    assert_eq!(
        after("KeyZ ArrowRight ArrowRight Space"),
        "Cleared 1 row. S flat, columns 4 to 6. Next O."
    );
    assert_eq!(after("KeyC"), "Holding S. O, columns 5 to 6. Next I.");
    assert_eq!(
        player.keys("KeyW").notice(),
        "Heights 0, 0, 0, 1, 0, 0, 0, 0, 0, 0. 0 holes. Next I J L Z T. Holding S."
    );
    assert_eq!(
        player.keys("ArrowLeft KeyE").notice(),
        "O, columns 4 to 5. It lands in rows 2 to 3, and leaves 1 hole."
    );
    assert_eq!(player.keys("ArrowLeft").notice(), "");
    assert!(player.keys("Escape Enter").app.page().speech.starts_with("O, columns 3 to 4."));
}

#[test]
fn the_music_is_off_at_first_and_plays_only_with_a_game_and_the_sound_on() {
    let mut player = Player::new();
    assert_eq!(player.keys("Enter").app.page().music, None);
    player.keys("Escape").click("Settings").slide("Music", 40);
    let volumes = ["Escape", "Enter", "KeyM", "KeyR"]
        .map(|key| player.keys(key).app.page().music.map_or(0, |music| music.volume));
    assert_eq!(volumes, [0, 40, 0, 0]);
}
