//! Big moments, danger, attacks and endings, as they are seen and heard.

use fourfall_app::{Board, Device, Ink, Layout, Memory, Message, Patch, Sound, Tone, Wake};
use fourfall_engine::Block;
use serde_json::{Value, json};

use crate::Player;

const OPEN_ROW: &str = "GGGGGGGGG.";
const QUAD: &str = "ArrowUp KeyF Space";

impl Player {
    fn board(&self) -> Board {
        self.app.page().boards.remove(0)
    }

    fn patches(&self) -> Vec<Patch> {
        let scene = self.board().scene;
        [scene.behind, scene.over].concat()
    }

    fn sparks(&self) -> usize {
        self.patches().iter().filter(|patch| patch.is_spark()).count()
    }

    fn shows(&self, tone: Tone) -> bool {
        self.patches().iter().any(|patch| patch.ink == Ink::Tone(tone))
    }
}

/// With the right-hand column open, and Is to come.
fn stacked(mode: &str, rows: usize) -> Value {
    json!({"mode": mode, "queue": "IIIIII", "board": vec![OPEN_ROW; rows]})
}

#[test]
fn a_single_is_quiet_and_each_greater_moment_has_more() {
    let sparks = |rows, quads| {
        let mut player = Player::new();
        player.start(stacked("zen", rows));
        (0..quads).for_each(|_| _ = player.keys("1000").keys(QUAD));
        player.keys("100").sparks()
    };
    let [single, quad, back_to_back, perfect_clear] =
        [sparks(1, 1), sparks(5, 1), sparks(9, 2), sparks(4, 1)];
    assert_eq!(single, 0);
    assert!(0 < quad && quad < back_to_back && back_to_back < perfect_clear);
}

#[test]
fn a_spin_looks_and_sounds_unlike_a_quad() {
    let mut player = Player::new();
    let board = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
    player.start(json!({"mode": "zen", "queue": "T", "board": board}));
    player.keys("ArrowUp +ArrowDown 1000 -ArrowDown ArrowUp Space 50");
    assert_eq!(player.board().callout[0].0, "T-spin double");
    assert!(player.shows(Tone::Spin) && !player.shows(Tone::Quad));
    assert!(player.sounds().contains(&Sound::Clear { rows: 2, spin: true, combo: 1 }));
}

#[test]
fn the_setting_takes_effects_from_none_to_full_and_reduced_motion_wins() {
    let seen = |player: &mut Player| {
        player.start(stacked("zen", 5)).keys(QUAD).keys("50");
        (player.patches().is_empty(), player.sparks() > 0, player.board().scene.shake > 0)
    };
    let set = |steps| {
        let mut player = Player::new();
        player.click("Settings").step("Effects", steps);
        player
    };
    assert_eq!(seen(&mut set(0)), (false, true, true));
    assert_eq!(seen(&mut set(-1)), (false, false, false));
    assert_eq!(seen(&mut set(-2)), (true, false, false));
    assert_eq!(seen(set(0).click("Reduced motion")), (true, false, false));
    let mut calm = set(0);
    calm.send(Message::DeviceChanged(Device { calm: true, ..Device::default() }));
    assert_eq!(seen(&mut calm), (true, false, false));
}

#[test]
fn rows_flash_at_most_three_times_a_second() {
    let mut player = Player::new();
    let board = vec!["GGG....GGG"; 12];
    player.start(json!({"mode": "zen", "queue": "IIIIIIIIIII", "board": board}));
    let is_a_new_flash = |patch: &Patch| {
        patch.ink == Ink::Tone(Tone::Plain) && patch.size == (500, 100) && patch.opacity == 35
    };
    let flashes = (0..10).filter(|_| player.keys("100 Space").patches().iter().any(is_a_new_flash));
    assert_eq!(flashes.count(), 3);
    assert_eq!(player.state()["lines"], 10);
}

#[test]
fn classic_shows_its_full_rows_while_it_waits() {
    let mut player = Player::new();
    player.start(json!({"mode": "classic", "queue": "I", "board": ["GGG....GGG"]}));
    assert!(player.keys("Space 20").board().scene.well.is_full(0));
    let gap = |player: &Player| {
        player.patches().iter().find(|patch| patch.ink == Ink::Well).map(|patch| patch.size.0)
    };
    assert_eq!((gap(&player), gap(player.keys("220"))), (Some(0), Some(500)));
    assert_eq!((gap(player.keys("160")), player.board().scene.well.height()), (None, 0));
}

#[test]
fn a_banner_makes_way_for_the_piece_and_all_comes_to_rest() {
    let mut player = Player::new();
    player.start(stacked("zen", 4)).keys(QUAD);
    assert_eq!(player.board().banner.unwrap().title, "Perfect clear");
    assert!(player.sounds().contains(&Sound::PerfectClear));
    while player.piece().bottom() > 13 {
        player.keys("ArrowDown");
    }
    assert_eq!(player.board().banner, None);
    assert_eq!(player.keys("2000").patches(), []);
    assert_ne!(player.app.next_wake(), Wake::NextFrame);
}

#[test]
fn a_high_stack_is_felt_and_the_next_pieces_cells_are_marked() {
    let mut player = Player::new();
    player.click("Settings").slide("Music volume", 50).start(stacked("marathon", 15));
    assert_eq!((player.board().scene.walls, player.board().scene.entry), (None, None));
    assert!(!player.app.page().music.unwrap().is_in_danger);

    let scene = player.keys("Space 200").board().scene;
    assert_eq!(scene.walls, Some(Tone::Bad));
    assert_eq!(scene.entry, Some([(3, 20), (4, 20), (5, 20), (6, 20)]));
    assert!(player.app.page().music.unwrap().is_in_danger);
    assert_ne!(player.patches(), player.keys("125").patches());
    assert_eq!(player.sounds().iter().filter(|&&sound| sound == Sound::Danger).count(), 1);
}

#[test]
fn garbage_is_seen_and_heard_to_arrive_and_again_before_it_can_rise() {
    let mut player = Player::new();
    player.start(json!({"mode": "versus", "garbage": [[1000, 3, 0]]})).keys("900").sounds();
    player.keys("200");
    assert_eq!(player.board().shots.iter().map(|shot| shot.rows).collect::<Vec<_>>(), [3]);
    assert_eq!((player.sounds(), player.shows(Tone::Bad)), (vec![Sound::Incoming(3)], false));
    player.keys("400");
    assert_eq!((player.sounds(), player.shows(Tone::Bad)), (vec![Sound::Warning], true));
    assert_eq!(player.board().shots, []);
}

#[test]
fn an_attack_leaves_only_where_there_is_an_opponent() {
    let mut player = Player::new();
    assert_eq!(player.start(stacked("zen", 5)).keys(QUAD).board().shots, []);
    player.start(stacked("versus", 5)).keys("3000").keys(QUAD);
    let (first, later) = (player.board().shots[0], player.keys("200").board().shots[0]);
    assert!(first.rows == 4 && later.at.0 > first.at.0);
    assert!(player.sounds().contains(&Sound::Sent(4)));
    assert_eq!(player.app.page().boards[1].shots[0].rows, 4);
}

#[test]
fn a_lost_well_goes_out_and_names_the_cause_before_the_result_and_delays_no_restart() {
    let mut player = Player::new();
    player.choose("Marathon").keys("Enter 1000");
    while player.screen() != "over" {
        player.keys("Space");
    }
    assert!(player.app.page().is_ending && player.app.next_wake() == Wake::NextFrame);
    assert!(player.board().banner.unwrap().note.starts_with("A piece"));
    let lowest = |player: &Player| player.board().scene.well.get((4, 0));
    assert_eq!(lowest(player.keys("700")), Some(Block::Garbage));
    assert_eq!(player.keys("300").app.page().layout, Layout::Report);
    assert_ne!(lowest(&player), Some(Block::Garbage));
    assert_eq!(player.app.next_wake(), Wake::Never);

    player.keys("KeyR 1000");
    while player.screen() != "over" {
        player.keys("Space");
    }
    assert_ne!(player.keys("KeyR").screen(), "over");
}

#[test]
fn a_new_best_has_an_ending_and_a_sound_of_its_own() {
    let mut player = Player::new();
    player.choose("Marathon").keys("Enter 1000").lose();
    assert!(!player.sounds().contains(&Sound::NewBest));
    player.keys("KeyR 1000").stack(30, 10).lose();
    assert_eq!(player.board().banner.unwrap().title, "New best");
    let sounds = player.sounds();
    assert!(sounds.contains(&Sound::NewBest) && !sounds.contains(&Sound::Lost));
}

#[test]
fn the_music_quickens_with_the_level() {
    let mut player = Player::new();
    player.click("Settings").slide("Music volume", 50);
    let mut pace = |level| {
        player.start(json!({"mode": "marathon", "level": level})).app.page().music.unwrap().pace
    };
    assert_eq!([pace(1), pace(8), pace(16)], [0, 40, 100]);
}

#[test]
fn an_undo_a_pause_and_a_reload_bring_back_no_effect_and_no_sound() {
    let mut player = Player::new();
    player.start(stacked("practice", 5)).keys(QUAD).keys("1000 Space").click("Undo");
    assert_eq!(player.patches(), []);

    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.start(stacked("versus", 5)).keys("3000").keys(QUAD).keys("Escape Escape");
    assert_eq!((player.screen(), player.patches()), ("countdown", vec![]));
    player.send(Message::Away);
    assert_eq!(Player::with(storage, 2).keys("Escape").sounds(), [Sound::Count]);
}

#[test]
fn with_no_effects_a_finished_race_shows_its_result_and_its_last_well_at_once() {
    let mut player = Player::new();
    player.click("Settings > Reduced motion");
    let goal =
        json!({"mode": "custom", "custom": {"lines": 4}, "queue": "I", "board": vec![OPEN_ROW; 5]});
    let page = player.start(goal).keys(QUAD).app.page();
    assert_eq!((page.layout, page.boards[0].scene.well.height()), (Layout::Report, 1));
}
