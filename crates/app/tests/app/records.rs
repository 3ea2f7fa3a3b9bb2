//! Finished games: which count, and that all of them can be reached however many there are.

use fourfall_app::{Memory, Message, Style, Tone};
use fourfall_engine::{Mode, Replay, Setup};
use serde_json::{Value, json};

use crate::{DATE, Player, count, faulty::Faulty};

/// So many games of Marathon as version 1 saved them. Each one's seed and score is its number.
pub fn old_games(games: u32) -> Vec<(String, Value)> {
    let game = |number: u32| {
        let date = DATE - i64::from(games - number) * 60_000;
        let setup = Setup::new(Mode::Marathon, number);
        let record = json!({"mode": "marathon", "goal": setup.goal, "seed": number, "date": date,
            "won": false, "time": 1000, "score": number, "lines": 1, "pieces": 20, "splits": []});
        [("record", record), ("replay", json!(Replay::new(setup).to_link()))].map(|(kind, data)| {
            (format!("{kind}-{date}-{number}"), json!({"version": 1, "data": data}))
        })
    };
    (0..games).flat_map(game).collect()
}

pub fn export_of(games: u32) -> Message {
    Message::Open(json!({"fourfall_data": 1, "items": old_games(games)}).to_string())
}

impl Player {
    /// The rows of the games that are listed.
    pub fn listed_games(&self) -> Vec<usize> {
        let rows = self.app.page().rows.into_iter().enumerate();
        rows.filter(|(_, row)| row.label.starts_with("Marathon · "))
            .map(|(index, _)| index)
            .collect()
    }

    fn headings(&self) -> Vec<String> {
        let rows = self.app.page().rows.into_iter();
        rows.filter(|row| row.style == Style::Heading).map(|row| row.label).collect()
    }
}

#[test]
fn every_one_of_many_games_can_be_reached() {
    let mut player = Player::new();
    player.send(export_of(120));
    player.click("Records > All 120 games");
    let mut seeds = Vec::new();
    for page in 1..=3 {
        assert_eq!(player.row("Page").1.value, format!("{page} of 3"));
        for row in player.listed_games() {
            player.send(Message::Activate(row));
            seeds.push(player.app.replay().setup.seed);
            player.keys("Escape");
        }
        player.send(Message::Adjust(player.row("Page").0, 1));
    }
    assert!(seeds.into_iter().eq((0..120).rev()));
}

#[test]
fn no_more_is_read_with_a_long_history_than_with_a_short_one() {
    let entries_read = [60, 1500].map(|games| {
        let storage = Memory::default();
        Player::with(storage.clone(), 1).send(export_of(games));
        let watched = Faulty::on(&storage);
        let faults = watched.faults.clone();
        let mut player = Player::with(watched, 2);
        player.click("Records > All").keys("Escape Escape").choose("Marathon").keys("Enter").lose();
        assert_eq!(count(&storage, "record-"), games as usize + 1);
        faults.borrow().entries_read
    });
    assert_eq!(entries_read[0], entries_read[1]);
}

#[test]
fn a_setup_that_the_menu_does_not_offer_is_no_record() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.start(json!({"mode": "ultra", "level": 20})).lose();
    player.start(json!({"mode": "marathon", "queue": "IIIII"})).lose();
    assert_eq!(count(&storage, "record-"), 0);
}

#[test]
fn games_on_known_seeds_are_marked_and_ranked_apart() {
    let mut player = Player::new();
    player.send(Message::Address("#mode=marathon&seed=7".into()));
    player.keys("Enter").lose().click("Menu > Records");
    assert_eq!(player.headings(), ["Best on known seeds", "Recent"]);
    assert!(player.row("1.").1.label.ends_with("(known seed)"));

    player.keys("Escape").choose("Marathon").keys("Enter").lose().click("Menu > Records");
    assert_eq!(player.headings(), ["Best", "Best on known seeds", "Recent"]);
    assert!(!player.row("1.").1.label.contains("known"));
}

#[test]
fn moving_past_the_modes_to_records_chooses_none_of_them() {
    let mut player = Player::new();
    player.send(Message::Address("#mode=sprint".into()));
    player.click("Solo").keys("ArrowDown ArrowDown Enter ArrowRight Escape Escape");
    while player.app.page().selected != Some(player.row("Records").0) {
        player.keys("ArrowDown");
    }
    assert!(player.keys("Enter").row("Mode").1.value.starts_with("Sprint"));
}

#[test]
fn records_open_on_the_last_mode_played_if_the_chosen_one_has_no_games() {
    let mut player = Player::new();
    player.send(export_of(1));
    player.send(Message::Address("#mode=versus".into()));
    assert_eq!(player.click("Records").row("Mode").1.value, "Marathon");
}

#[test]
fn the_chart_of_versus_shows_rounds_that_were_lost() {
    let mut player = Player::new();
    player.choose("Versus").keys("Enter 3000").lose().click("Next round").keys("3000").lose();
    let Style::Chart(bars) = player.click("Menu > Records").row("Your last 2").1.style else {
        panic!()
    };
    assert!(bars.iter().all(|bar| bar.height > 0 && bar.tone == Tone::Bad), "{bars:?}");
}

#[test]
fn sprints_have_a_trend_from_the_best_to_the_worst_two_means_and_the_share_finished() {
    let game = |number: i64| {
        let (date, time) = (DATE - 60_000 * (20 - number), 50_000 - 500 * number);
        let goal = Setup::new(Mode::Sprint, 0).goal;
        let record = json!({"mode": "sprint", "goal": goal, "seed": number, "date": date, "time": time,
            "won": number % 4 != 0, "score": 0, "lines": 40, "pieces": 100, "splits": []});
        (format!("record-{date}-{number}"), json!({"version": 1, "data": record}))
    };
    let mut player = Player::new();
    let items: Vec<_> = (0..20).map(game).collect();
    player.send(Message::Open(json!({"fourfall_data": 1, "items": items}).to_string()));
    player.click("Records").has("Your last 15", "0:40.500 to 0:49.500");
    let Style::Trend(points) = player.row("Your last 15").1.style else { panic!() };
    assert_eq!([points[0].height, points[14].height], [100, 0]);
    player.has("Mean of the last 5", "0:41.700").has("Mean of the last 12", "0:44.000");
    player.has("Finished", "75%, 15 of the last 20").has("Pieces a second", "2.00 to 2.46");
}

#[test]
fn finesse_is_shown_over_time() {
    let mut player = Player::new();
    player.choose("Marathon").keys("Enter 1000").stack(30, 10).lose().keys("KeyR 1000");
    for _ in 0..30 {
        player.keys("ArrowLeft ArrowRight ArrowLeft ArrowRight").stack(1, 10);
    }
    player.lose().click("Menu > Records");
    let Style::Trend(points) = player.row("Pieces with no finesse").1.style else { panic!() };
    assert_eq!([points[0].height, points[1].height], [100, 0]);
}
