//! Home, and the screens behind its doors.

use fourfall_app::{Effect, Memory, Message, Style};
use fourfall_engine::Mode;

use crate::{Player, records::export_of};

impl Player {
    /// The label of each row but the links.
    fn entries(&self) -> Vec<String> {
        let rows = self.app.page().rows.into_iter();
        rows.filter(|row| row.style != Style::Nav).map(|row| row.label).collect()
    }

    fn seed(&self) -> u32 {
        self.app.replay().setup.seed
    }

    fn quit(&mut self) -> &mut Self {
        self.keys("Escape").click("Quit")
    }
}

#[test]
fn home_is_one_card_and_five_doors() {
    let mut player = Player::new();
    player.keys("Enter").lose().keys("Escape");
    assert_eq!(player.entries(), ["Classic", "Solo", "Versus", "Online", "Learn", "Daily race"]);
    assert_eq!(player.app.page().selected, Some(0));
}

#[test]
fn solo_leads_with_classic_and_easy_spin_and_its_door_counts_the_rest() {
    let mut player = Player::new();
    let said = player.row("Solo").1.note;
    let modes = player.click("Solo").entries();
    assert_eq!(modes[..2], ["Classic", "Easy Spin"]);
    assert_eq!(said, format!("Classic, Easy Spin and {} more", modes.len() - 2));
}

#[test]
fn every_mode_is_behind_a_door() {
    let mut played = vec![Player::new().choose("Versus").keys("Enter").app.replay().setup.mode];
    played.push(Player::new().choose("Custom").keys("Enter").app.replay().setup.mode);
    for door in ["Solo", "Learn"] {
        for entry in Player::new().click(door).entries() {
            let mut player = Player::new();
            if player.click(door).click(&entry).screen() == "mode" {
                played.push(player.keys("Enter").app.replay().setup.mode);
            }
        }
    }
    assert_eq!(played.len(), Mode::ALL.len());
    assert!(Mode::ALL.iter().all(|mode| played.contains(mode)), "{played:?}");
}

#[test]
fn the_card_has_the_last_mode_played_and_not_one_that_was_looked_at_or_watched() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.choose("Marathon").keys("ArrowRight Enter").quit();
    player.choose("Dig").keys("ArrowRight KeyB").quit();
    let mut again = Player::with(storage, 2);
    let (index, card) = again.row("Marathon");
    assert_eq!((index, card.style), (0, Style::Card("Level 2".into())));
    assert_eq!(again.keys("Enter").state()["level"], 2);
}

#[test]
fn the_card_has_the_best_and_then_the_mean_once_there_are_five_games() {
    for (games, said) in
        [(0, ""), (4, "Best 3"), (5, "Best 4, last five 2"), (9, "Best 8, last five 6")]
    {
        let mut player = Player::new();
        player.send(export_of(games));
        player.send(Message::Address("#mode=marathon".into()));
        assert_eq!(player.row("Marathon").1.value, said);
    }
}

#[test]
fn solo_shows_each_modes_options_and_best() {
    let mut player = Player::new();
    player.send(export_of(9));
    let (_, entry) = player.choose("Marathon").keys("ArrowLeft Escape").row("Marathon");
    assert!(entry.note.starts_with("150 lines · Level 20"), "{entry:?}");
    assert_eq!(entry.value, "Best 8");
}

#[test]
fn a_links_seed_is_on_the_card_until_a_game_is_started_from_behind_a_door() {
    let mut player = Player::new();
    player.choose("Zen").send(Message::Address("#mode=ultra&seed=7000".into()));
    let Style::Card(choices) = player.row("Ultra").1.style else { panic!("it is not the card") };
    assert!(choices.ends_with("Seed 7000"), "{choices}");
    assert_eq!((player.screen(), player.keys("Enter").seed()), ("menu", 7000));
    assert_ne!(player.quit().choose("Ultra").keys("Enter").seed(), 7000);
    assert_ne!(player.quit().keys("Enter").seed(), 7000);
}

#[test]
fn the_daily_race_has_the_days_seed_even_after_a_restart_and_later_sprints_do_not() {
    let mut player = Player::new();
    assert_eq!(player.click("Daily race").keys("KeyR").seed(), 20_000);
    let seed = player.quit().click("Sprint").seed();
    assert_ne!(seed, 20_000);
    assert_ne!(player.keys("KeyR").seed(), seed);
}

#[test]
fn the_daily_race_shows_the_best_of_today_alone() {
    let mut player = Player::new();
    let unplayed = player.row("Daily race").1.note;
    player.click("Daily race").keys("1000").stack(200, 100).keys("1000");
    let said = format!("Your best today is {}", player.row("Finished").1.value);
    assert_eq!(player.click("Menu").row("Daily race").1.note, said);
    player.clock += 86_400_000;
    assert_eq!(player.keys("1").row("Daily race").1.note, unplayed);
}

#[test]
fn b_has_the_bot_play_the_selected_mode() {
    let solo = "ArrowDown ArrowDown Enter ArrowDown";
    for (keys, mode) in
        [("", "Classic"), (solo, "Easy Spin"), (&format!("{solo} Enter"), "Easy Spin")]
    {
        let mut player = Player::new();
        assert_eq!(player.keys(keys).keys("KeyB").app.page().title, mode);
        assert!(player.app.take_effects().iter().any(|effect| matches!(effect, Effect::Ask(_))));
    }
}

#[test]
fn learn_counts_the_mistakes_on_its_door_and_is_where_one_is_left_for() {
    let mut player = Player::new();
    player.send(Message::Open(include_str!("../fixtures/coach-1.json").into()));
    assert_eq!(player.row("Learn").1.note, "Drills, and 3 mistakes to solve");
    assert_eq!(player.click("Learn > Your mistakes > Pause > Learn").screen(), "learn");
    assert_eq!(player.click("Drills > Finesse > Pause > Drills").screen(), "drills");
}

#[test]
fn the_selection_stays_on_its_row_when_one_above_it_comes_or_goes() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let selected = |player: &Player| {
        let page = player.app.page();
        page.rows[page.selected.unwrap()].label.clone()
    };
    assert_eq!(selected(player.keys("ArrowUp ArrowUp ArrowUp ArrowUp")), "Replays");
    Player::with(storage, 2).keys("Enter 1000").lose();
    player.send(Message::StorageChanged);
    assert!(!player.text().contains("Learn to play"));
    assert_eq!(selected(&player), "Replays");
}
