//! The operator's commands, backups, older databases, logs and metrics.

use std::{fs, thread};

use fourfall_engine::Outcome;
use fourfall_protocol::{
    Board, Code, FromLadder, Greeting, Key, Refusal, ToLadder, Unranked, Verdict,
};
use fourfall_server::{Finished, Standing};
use serde_json::{Value, json};

use crate::{
    boards::{Bulk, day},
    cluster::{Cluster, said_by},
    device::Device,
    duel::Duel,
    processes::Server,
};

crate::scenarios! {
    Nothing: a_ban_takes_a_player_off_everything_until_it_is_undone,
    Nothing: what_happens_is_in_the_log_and_the_metrics_which_are_not_public,
    Nothing: a_backup_taken_while_it_is_written_to_is_whole_and_restores,
    Nothing: a_record_is_removed_and_a_player_renamed,
    Nothing: the_first_database_still_has_its_round,
    Nothing: the_second_database_opens_whole,
    Nothing: a_mistake_in_a_command_is_named,
}

fn a_record_is_removed_and_a_player_renamed(cluster: &mut Cluster) {
    let bulk = Bulk::new(cluster);
    let [ada, bo] = ["Ada", "Bo"].map(|name| bulk.player(name));
    let runs = [(ada, 30_000), (bo, 20_000), (ada, 10_000)];
    let [.., best] =
        runs.map(|(player, time)| bulk.run(player, Board::Sprint, 1, time).unwrap().game);
    let said = cluster.operate(&["remove-record", &best.to_string().to_lowercase()]);
    assert_eq!(said, Ok(format!("Removed {best}, by \"Ada\".")));
    assert_eq!((cluster.game(best), cluster.board("sprint").rows[1].value), (None, 30_000));

    cluster.operate(&["rename", "ADA", "Cy"]).unwrap();
    assert_eq!(cluster.names_on("sprint?period=week"), ["Bo", "Cy"]);
    let taken = cluster.operate(&["rename", "Cy", "bo"]);
    assert_eq!(taken, Err("fourfall-server: another player is called \"bo\"".into()));
}

fn a_ban_takes_a_player_off_everything_until_it_is_undone(cluster: &mut Cluster) {
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    duel.lose_round(1);
    duel.meanwhile(|| cluster.operate(&["ban", "ada"]).unwrap());
    duel.lose_round(1);
    assert_eq!(duel.verdict(), Verdict::Void);
    let ada = duel.devices[0].awake(cluster.node(1));
    assert_eq!(ada.ask(ToLadder::Queue(true)), FromLadder::Refused(Refusal::Banned));
    ada.say(ToLadder::Queue(false));
    assert_eq!(ada.dig(), Err(Unranked::Banned));
    cluster.operate(&["unban", "Ada"]).unwrap();
    duel.check_uncounted(cluster);

    let bulk = Bulk::new(cluster);
    let [cy, di] = ["Cy", "Di"].map(|name| bulk.player(name));
    bulk.rate(1, [cy, di]).unwrap();
    bulk.run(cy, Board::Daily, day(), 30_000).unwrap();
    let pages = || (cluster.board("rating"), cluster.board("daily"), cluster.player("Di"));
    let before = pages();
    cluster.operate(&["ban", "Cy"]).unwrap();
    let (ladder, daily, di) = pages();
    assert_eq!((ladder.players, daily.players, di.rank), (1, 0, Some(1)));
    assert_eq!((&di.matches[0].opponent, cluster.node(0).get("/api/players/Cy").0), (&None, 404));
    cluster.operate(&["unban", "Cy"]).unwrap();
    assert_eq!(pages(), before);
}

fn a_mistake_in_a_command_is_named(cluster: &mut Cluster) {
    let file = |name: &str| cluster.home.path().join(name).to_str().unwrap().to_owned();
    let (missing, text, empty) = (file("missing"), file("text"), file("empty"));
    fs::write(&empty, "").unwrap();
    Bulk::new(cluster).player("Ada");
    fs::write(&text, "This is not a database.\n".repeat(50)).unwrap();
    for (words, cause) in [
        (&["ban", "Nobody"][..], "no player is called \"Nobody\""),
        (&["rename", "Nobody", "\u{1b}[2J"], "hidden characters"),
        (&["remove-record", "0000000000"], "there is no run 0000000000"),
        (&["remove-record", "x"], "ten letters and digits"),
        (&["backup", &text], "is there already"),
        (&["backup", &file("no/folder")], "cannot be opened"),
        (&["restore", &missing], "there is no file"),
        (&["restore", &text], "not a database"),
        (&["restore", &empty], "not a Fourfall server's"),
        (&["unban", "Ada"], "\"Ada\" is not banned"),
    ] {
        let said = cluster.operate(words).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
    assert_eq!(fs::metadata(&empty).unwrap().len(), 0);
    let said = cluster.operate_on(&missing, &["backup", &file("copy")]).unwrap_err();
    assert!(said.contains("there is no file") && !fs::exists(&missing).unwrap(), "{said}");

    // Nothing can be listening on port 0.
    let without = "this server was built without";
    let [postgres, nats] = if cfg!(feature = "many") {
        ["cannot be opened", "cannot be reached"]
    } else {
        [without; 2]
    };
    for (flag, url, cause) in [
        ("--database", "postgres://me:secret@127.0.0.1:0/x", postgres),
        ("--nats", "nats://me:secret@127.0.0.1:0", nats),
    ] {
        let said = said_by(Server::command(&cluster.home).args([flag, url])).unwrap_err();
        assert!(said.contains(cause) && !said.contains("secret"), "{said}");
    }
}

fn a_backup_taken_while_it_is_written_to_is_whole_and_restores(cluster: &mut Cluster) {
    let ada = Device::new(cluster.node(0), "Ada").key.unwrap();
    let file = |name: &str| cluster.home.path().join(name).to_str().unwrap().to_owned();
    let (busy, quiet) = (file("busy #1 %41.db"), file("quiet.db"));
    thread::scope(|scope| {
        let bulk = Bulk::new(cluster);
        let players = ["Bo", "Cy"].map(|name| bulk.player(name));
        let mut steps = (0..).inspect(|&step| {
            bulk.rate(step, players).unwrap();
            bulk.run(players[0], Board::Sprint, 1, 900_000 - step as i64).unwrap();
        });
        // That is more rows than are copied at once.
        steps.nth(60);
        let backup = scope.spawn(|| cluster.operate(&["backup", &busy]).unwrap());
        steps.find(|_| backup.is_finished());
    });
    cluster.operate(&["backup", &quiet]).unwrap();
    let now = cluster.all_rows(&cluster.database);
    assert_eq!(cluster.all_rows(&quiet), now);
    let said = cluster.operate(&["restore", &quiet]).unwrap_err();
    assert!(said.contains("already has games or players"), "{said}");
    let restored = cluster.new_database();
    cluster.operate_on(&restored, &["restore", &quiet]).unwrap();
    assert_eq!(cluster.all_rows(&restored), now);

    // Its tables all agree on how far the writing had got.
    restore(cluster, &busy);
    let (bo, cy) = (cluster.player("Bo"), cluster.player("Cy"));
    let runs = cluster.sql("SELECT id FROM games").len() as u32;
    assert!(runs > 60 && (runs..=runs + 1).contains(&bo.wins) && cy.losses == bo.wins);
    assert_eq!((bo.bests[0].value, bo.rating), (900_001 - i64::from(runs), bo.matches[0].rating));
    assert!(cluster.game(&bo.bests[0].game).is_some());
    assert_eq!(Device::greet(cluster.node(1), Greeting::Back(ada)).unwrap().name(), "Ada");
}

/// Into a new database, which the nodes then use.
fn restore(cluster: &mut Cluster, file: &str) {
    cluster.database = cluster.new_database();
    cluster.operate(&["restore", file]).unwrap();
    cluster.start_nodes(&[]);
}

/// One machine opens the file itself, and many are filled from it.
fn take_over(cluster: &mut Cluster, bytes: &[u8]) {
    let file = cluster.home.path().join("old.db").to_str().unwrap().to_owned();
    fs::write(&file, bytes).unwrap();
    if cluster.is_many() {
        return restore(cluster, &file);
    }
    cluster.database = file;
    cluster.start_nodes(&[]);
}

fn the_first_database_still_has_its_round(cluster: &mut Cluster) {
    take_over(cluster, include_bytes!("../fixtures/server-1.db"));
    assert_eq!(cluster.game("5G2MG0AQW4").unwrap().play().outcome(), Some(Outcome::Won));
    assert_eq!(Device::new(cluster.node(0), "Ada").dig().map(|placing| placing.rank), Ok(1));
}

fn the_second_database_opens_whole(cluster: &mut Cluster) {
    take_over(cluster, include_bytes!("../fixtures/server-2.db"));
    let key = Key(0x3791_8a91_0a6a_9f78_404e_9aa5_c260_6a4b_u128.to_le_bytes());
    let mut ada = Device::greet(cluster.node(0), Greeting::Back(key)).unwrap();
    assert_eq!((ada.name(), ada.player().rating.points), ("Ada".into(), 1741));
    assert_eq!(cluster.names_on("rating"), ["Ada", "Bo"]);
    let rounds = ["M4PZ5DYJH1", "Z86DT3K359", "HP69VBYYKN"];
    let run = json!({"board": "dig", "value": 10250, "game": "ZCB2AHCX5V", "date": 1_798_521_773});
    let mut best = run.clone();
    best["rank"] = json!(1);
    assert_eq!(
        cluster.read::<Value>("/api/players/Ada"),
        json!({
            "name": "Ada", "rating": 1741, "provisional": true, "rank": 1, "wins": 1, "losses": 0,
            "matches": [{"date": 1_798_521_759, "opponent": "Bo", "won": true, "score": [2, 1],
                "rating": 1741, "games": rounds}],
            "bests": [best], "runs": [run],
        })
    );
    let bo = cluster.player("Bo");
    assert_eq!((bo.rating, bo.rank, bo.losses, bo.matches[0].score), (1259, Some(2), 1, [1, 2]));
    for round in rounds.map(|id| cluster.game(id).unwrap()) {
        let outcomes = [&round, &round.others[0]].map(|well| well.play().outcome());
        assert_eq!(outcomes, [Some(Outcome::Won), Some(Outcome::Lost)]);
    }
    let replay = cluster.game("ZCB2AHCX5V").unwrap();
    assert_eq!((replay.play().outcome(), replay.play().time()), (Some(Outcome::Won), 10250));
    let copy = Finished { board: Board::Dig, replay, standing: Standing(10250), added: 0 };
    assert_eq!(
        Bulk::new(cluster).keep(Code::read("1XXQ6TTN7H").unwrap(), &copy),
        Err(Unranked::Copy)
    );

    // It knows whose each game is.
    assert_eq!(ada.awake(cluster.node(0)).ask(ToLadder::Delete), FromLadder::Deleted);
    assert!(cluster.sql("SELECT id FROM games").is_empty());
}

fn what_happens_is_in_the_log_and_the_metrics_which_are_not_public(cluster: &mut Cluster) {
    let mut duel = Duel::rated(cluster, ["Ada", "Bo"]);
    duel.lose_match(0);
    let run = Device::new(cluster.node(0), "Cy").dig().unwrap().game;
    let [line] = &cluster.logged(0, "run")[..] else { panic!("not one") };
    assert!(line["level"] == "INFO" && line["timestamp"].is_string());
    assert!(line["verdict"] == "ranked" && line["game"] == run.to_string());
    assert_eq!(cluster.logged(0, "rated match")[0]["verdict"], "counted");
    assert_eq!(cluster.logged(0, "round").len(), 2);
    assert!(!cluster.logs().contains(&duel.room.to_string()));

    let address = cluster.logged(0, "serving metrics")[0]["address"].as_str().unwrap().to_owned();
    let request = ureq::get(format!("http://{address}/metrics")).config().proxy(None).build();
    let metrics = request.call().unwrap().body_mut().read_to_string().unwrap();
    for line in [
        "fourfall_matches_total{verdict=\"counted\"} 1\n",
        "fourfall_rounds_total{kept=\"yes\"} 2\n",
        "fourfall_runs_total{verdict=\"ranked\"} 1\n",
        "# TYPE fourfall_sockets gauge\n",
        "# TYPE fourfall_rooms gauge\n",
    ] {
        assert!(metrics.contains(line), "{line}{metrics}");
    }
    assert_eq!(["/metrics", "/healthz"].map(|path| cluster.node(0).get(path).0), [404, 200]);
}
