//! The leaderboards and players' pages, from a server that may say anything.

use fourfall_app::{Message, Place, Style};
use fourfall_engine::{Mode, Replay, Setup};
use serde_json::{Value, json};

use crate::{DATE, network::Party};

const GAME: &str = "0123456789";

/// A server with 120 players on Sprint's board, of whom the first has a page.
pub fn with_pages() -> Party {
    let date = DATE / 1000 - 7200;
    let row = |rank: u32| json!({"rank": rank, "name": format!("A/{rank}"), "value": 30_000 + rank, "game": GAME, "date": date});
    let page = |ranks: std::ops::Range<u32>| json!({"rows": Vec::from_iter(ranks.map(row)), "players": 120});
    let played = |won, rating| json!({"date": date, "opponent": "Bo", "won": won, "score": [2, 1], "rating": rating, "games": [GAME, GAME, GAME]});
    let run = json!({"board": "sprint", "rank": 1, "value": 30_001, "game": GAME, "date": date});
    let player = json!({"name": "A/1", "rating": 1600, "provisional": false, "rank": 2, "wins": 2, "losses": 1,
        "matches": [played(true, 1600), played(false, 1500), played(true, 1700)], "bests": [run], "runs": []});
    let rated = json!({"rank": 1, "name": "A/1", "value": 1600, "game": null, "date": date, "provisional": true});
    let mut replay = Replay::new(Setup::version_2(Mode::Sprint, 5));
    (replay.inputs, replay.end) =
        (vec![(100, fourfall_engine::Input::Tap(fourfall_engine::Button::Drop))], 900);
    let routes = [
        ("boards/sprint?page=1", page(1..51)),
        ("boards/sprint?page=2", page(51..101)),
        ("boards/sprint?period=week&page=1", json!({"rows": [], "players": 0})),
        ("boards/rating?page=1", json!({"rows": [rated], "players": 1})),
        ("players/A%2F1", player),
    ];
    let mut party = Party::offline();
    party.routes.extend(routes.map(|(route, answer)| (route.into(), answer.to_string())));
    party.routes.insert(format!("games/{GAME}"), replay.to_json());
    party
}

fn on_the_board() -> Party {
    let mut party = with_pages();
    party.arrive().click("Online > Leaderboards").says("Loading");
    party.wait(10);
    party
}

#[test]
fn a_row_opens_its_replay_which_leads_to_its_player_and_their_rounds() {
    let mut party = on_the_board();
    party.at(0).has("1.  A/1", "0:30.001").click("1.");
    party.wait(10).at(0).says("Race this game").says("Review").click("Player");
    party.wait(10).at(0).says("A/1 2nd on the ladder · 2 won, 1 lost 1600").says("Sprint · 1st");
    let Style::Chart(bars) = party.at(0).row("Rating after").1.style else { panic!() };
    assert_eq!(Vec::from_iter(bars.iter().map(|bar| bar.height)), [100, 10, 55]);
    party.at(0).click("Lost to Bo > Round 3");
    assert_eq!(party.wait(10).at(0).screen(), "replay");
}

#[test]
fn a_reload_and_back_keep_the_board_its_page_and_the_player() {
    let mut party = on_the_board();
    party.at(0).click("Next page");
    party.wait(10).reload(0);
    party.wait(10).at(0).says("2 of 3").says("51.  A/51").step("Page", -1);
    party.wait(10).at(0).keys("ArrowDown ArrowDown KeyP");
    party.wait(10).reload(0);
    party.wait(10).at(0).says("Beat Bo").keys("Escape");
    party.wait(10).at(0).says("1.  A/1").step("Board", -1);
    party.wait(10).at(0).says("1600?").says("provisional").click("1.");
    assert_eq!(party.at(0).screen(), "player");
}

#[test]
fn empty_and_failed_pages_say_so() {
    let mut party = on_the_board();
    party.routes.remove(&format!("games/{GAME}"));
    party.at(0).click("1.");
    assert!(party.wait(10).at(0).notice().contains("did not give that replay"));
    party.at(0).step("Show", 1);
    party.wait(10).at(0).says("Nobody is on it yet").step("Show", 1).says("You are not on it yet");
    party.at(0).step("Show", 1).step("Board", 1);
    party.wait(10).at(0).says("Today").says("did not give this board");
    party.routes.insert("boards/daily?page=1".into(), party.routes["boards/sprint?page=1"].clone());
    party.at(0).click("Try again");
    party.wait(10).at(0).says("A/50");
}

/// The JSON pointer of each value in it.
fn pointers(value: &Value, at: String) -> Vec<String> {
    let inside: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, it)| (name.clone(), it)).collect(),
        Value::Array(items) => items.first().map(|it| ("0".into(), it)).into_iter().collect(),
        _ => Vec::new(),
    };
    let mut all: Vec<_> =
        inside.iter().flat_map(|(name, it)| pointers(it, format!("{at}/{name}"))).collect();
    all.push(at);
    all
}

#[test]
fn no_value_in_any_field_breaks_a_screen_or_reaches_it_raw() {
    let odd =
        json!([i64::MIN, i64::MAX, u32::MAX, i16::MIN, i16::MAX, 0, null, [], "\u{1b}[2J", "../x"]);
    let places = [
        ("boards/master?page=1", "boards/sprint?page=1", Place::showing("boards", "master 0 1")),
        ("boards/sprint?page=1", "boards/sprint?page=1", Place::showing("boards", "sprint 0 1")),
        ("boards/rating?page=1", "boards/rating?page=1", Place::showing("boards", "rating 0 1")),
        ("players/A%2F1", "players/A%2F1", Place::showing("player", "A/1")),
    ];
    let mut party = with_pages();
    party.arrive();
    for (route, model, place) in places {
        let mut sound: Value = serde_json::from_str(&with_pages().routes[model]).unwrap();
        if route.contains("master") {
            sound["rows"][0]["master"] = json!({"grade": "S1", "level": 300, "time": 1000});
        }
        for pointer in pointers(&sound, String::new()) {
            for value in odd.as_array().unwrap() {
                let mut answer = sound.clone();
                *answer.pointer_mut(&pointer).unwrap() = value.clone();
                party.routes.insert(route.into(), answer.to_string());
                party.at(0).send(Message::ReturnTo(Vec::new()));
                party.at(0).send(Message::ReturnTo(vec![place.clone()]));
                let text = party.wait(5).at(0).text();
                assert!(!text.contains('\u{1b}') && !text.contains("Loading"), "{pointer}: {text}");
            }
        }
    }
}
