//! Rounds that were played in rooms: in the records, and in the viewer.

use std::rc::Rc;

use fourfall_app::{Memory, Message, Storage};
use fourfall_engine::{Button, Entrant, Input, Mode, Replay, Setup};
use serde_json::json;

use crate::{DATE, Player, viewer::summary};

/// Everyone drops a piece a second, and lasts 2 s longer than the next. It is seen from second place.
pub fn round(players: u8) -> Replay {
    let well = |place: u8| {
        let mut well = Replay::new(Setup::version_2(Mode::Versus, place.into()));
        well.end = 2000 * i32::from(players + 1 - place.max(2));
        let drops = (1000..=well.end.min(6000)).step_by(1000);
        well.inputs = drops.map(|at| (at, Input::Tap(Button::Drop))).collect();
        well.entrant = Some(Entrant::new(format!("P{place}"), place));
        well
    };
    let mut round = well(2);
    round.others = (1..=players).rev().filter(|&place| place != 2).map(well).collect();
    round
}

fn watching(round: &Replay) -> Player {
    let mut player = Player::new();
    player.send(Message::Open(round.to_link()));
    player
}

/// The name and the standing on each board, and then on each small well.
fn wells(player: &Player) -> String {
    let page = player.app.page();
    let boards = page.boards.iter().map(|board| (&board.left[0].label, &board.left[0].value));
    let all = boards.chain(page.crowd.iter().map(|rival| (&rival.name, &rival.note)));
    all.map(|(name, note)| format!("{name} {note}").trim().to_owned())
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn a_duel_has_two_boards_which_change_places() {
    let mut player = watching(&round(2));
    assert_eq!(wells(&player), "P2, P1");
    assert_eq!(summary(&player), "Versus: P2 against P1. P1 won. P2 came 2nd.");
    assert_eq!(wells(player.keys("3000").click("Well")), "P1 1st, P2 2nd");
    assert_eq!(player.state()["status"], "won");
}

#[test]
fn any_well_of_a_crowd_is_made_large_by_a_click_or_by_keys() {
    let mut player = watching(&round(4));
    assert_eq!(wells(player.keys("2500 Space")), "P2, P1, P3, P4 4th");
    player.send(Message::Pick(2));
    assert_eq!(wells(&player), "P4 4th, P1, P2, P3");
    assert_eq!(summary(&player), "Versus, between 4 players. P1 won. P4 came 4th.");
    player.send(Message::Pick(3));
    player.keys("ArrowDown ArrowDown ArrowDown ArrowDown ArrowRight");
    assert_eq!(wells(&player), "P1, P2, P3, P4 4th");
    assert_eq!(player.state()["time"], 2500);
}

#[test]
fn a_round_plays_on_after_its_own_well_is_out() {
    let mut whole = round(4);
    let mut last = whole.others.remove(0);
    last.others = std::mem::take(&mut whole.others);
    last.others.push(whole);
    assert_eq!(wells(watching(&last).keys("7000")), "P4 4th, P1 1st, P2 2nd, P3 3rd");
}

#[test]
fn a_hundred_wells_seek_together() {
    let round = round(100);
    let mut player = watching(&round);
    player.keys("Space 1000");
    for time in [150_000, 3500, 198_000, 0, 41_000] {
        let page = player.slide("Position", time).app.page();
        assert_eq!(page.crowd.len(), 99);
        assert_eq!(page.boards[0].scene.well, *round.play_to(time as i32).well());
        for (rival, well) in page.crowd.iter().zip(round.others.iter().rev()) {
            let game = well.play_to(time as i32);
            assert_eq!((&rival.well, rival.piece), (game.well(), game.piece()), "at {time}");
        }
        assert!(Rc::ptr_eq(&page.crowd, &player.keys("100").app.page().crowd));
    }
}

#[test]
fn places_are_spelt_as_english_has_them() {
    let all = wells(watching(&round(23)).keys("Space 1000").slide("Position", 50_000));
    for place in ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "22nd", "23rd"] {
        assert!(all.contains(&format!(" {place}")), "{place} is not in {all}");
    }
}

#[test]
fn the_review_is_of_the_well_that_is_shown() {
    let mut player = watching(&round(4));
    assert_eq!(player.click("Review").row("Judging").1.value, "piece 1 of 6");
    player.click("Back").send(Message::Pick(2));
    assert_eq!(player.click("Review").row("Judging").1.value, "piece 1 of 2");
}

#[test]
fn a_kept_round_is_listed_with_its_place_and_survives_an_export() {
    let record = json!({
        "mode": "versus", "goal": 0, "seed": 2, "known_seed": false, "date": DATE, "won": false,
        "other_won": true, "time": 8000, "score": 0, "lines": 0, "pieces": 6, "splits": [], "bot": 0,
        "round": {"mode": "versus", "place": 2, "players": 5, "met": ["P1", "P3"]},
    });
    let slot = json!({"Recorded": {"record": record, "link": round(5).to_link()}});
    let storage = Memory::default();
    storage.write("playing-room-x-0", &json!({"version": 2, "data": slot}).to_string()).unwrap();
    let file = Player::with(storage, 1).click("Settings > Export").saved_file();

    let mut player = Player::new();
    player.send(Message::Open(file));
    let label = "Versus · 2nd of 5, with P1, P3 and 2 more";
    assert_eq!(player.click("Records").row("Mode").1.value, "Rooms");
    assert_eq!(player.click(label).app.replay(), round(5));
    player.click("Back > Back > Replays").click(label).click("Save");
    assert_eq!(Replay::read(&player.saved_file()), Ok(round(5)));
}
