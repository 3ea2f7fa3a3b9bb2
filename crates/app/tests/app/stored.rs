//! A real desk and archive of version 2, with all that no export has: indexes, digests, the online
//! name, a key to a ladder, and a game that had ended but was not yet filed.

use fourfall_app::{Changes, Entries, Memory, Query, Storage};
use fourfall_protocol::{Key, Name, Rating};
use serde::Deserialize;

use crate::{Player, count, network::Party};

#[derive(Deserialize)]
struct Fixture {
    desk: Entries,
    archive: Changes,
}

fn stored() -> Memory {
    let Fixture { desk, archive } =
        serde_json::from_str(include_str!("../fixtures/storage-2.json")).unwrap();
    let storage = Memory::default();
    desk.iter().for_each(|(key, text)| storage.write(key, text).unwrap());
    storage.ask(Query::Commit { guard: ("totals".into(), None), changes: archive });
    storage.take_answer().unwrap().unwrap();
    storage
}

#[test]
fn its_games_are_all_listed_and_nothing_more_is_set_aside() {
    let storage = stored();
    let mut player = Player::with(storage.clone(), 1);
    assert_eq!(player.notice(), "");
    player.has("Flood", "Best 0:02.120").says("3 mistakes to solve").click("Replays");
    for game in [
        "Flood · 0:02.120",
        "Marathon · League · 1,064 (known seed)",
        "Marathon · League · 2,578",
        "Master · Grade 9, level 3, 0:02",
    ] {
        player.row(game);
    }
    let round = player.click("Versus · 1st of 2, with Brave Beaver").app.replay();
    let names = [&round, &round.others[0]].map(|well| well.entrant.clone().unwrap().name);
    assert_eq!(names, ["Bold Badger", "Brave Beaver"]);
    let kinds = ["record-", "ended-", "damaged-"];
    assert_eq!(kinds.map(|kind| count(&storage, kind)), [6, 1, 1]);
}

#[test]
fn its_paused_race_still_has_its_ghost() {
    let mut player = Player::with(stored(), 1);
    assert_eq!(player.click("Paused game").state()["pieces"], 5);
    assert_eq!(player.figure("To beat").unwrap(), "2,578");
    assert_eq!(player.app.page().boards.len(), 2);
}

#[test]
fn its_player_is_still_known_to_the_server_that_a_terminal_last_used() {
    let mut party = Party::offline();
    let rating = Rating { points: 1600, is_provisional: false };
    let name = Name::new("Bold Badger").unwrap();
    party.booths.players.push(fourfall_protocol::Player { name, rating });
    party.booths.keys.push((Key(std::array::from_fn(|index| 201 + index as u8)), 0));
    party.arrive();
    party.open_tab(stored());
    party.use_terminal(1);
    party.at(1).click("Online").has("Your name", "Bold Badger").click("Your player");
    party.wait(100).at(1).has("Bold Badger", "1600");
}
