//! Keys, names, other devices, and deleting it all.

use std::{fs, thread};

use fourfall_protocol::{Code, FromLadder, Greeting, Key, Reason, Refusal, ToLadder, Unranked};

use crate::{
    boards::{Bulk, day},
    cluster::{Cluster, escaped},
    device::{Device, name},
    duel::{Duel, devices},
};

crate::scenarios! {
    Nothing: deleting_a_player_leaves_no_row_name_or_replay,
    Nothing: a_key_is_known_on_every_node_and_is_in_no_table_or_log,
    Nothing: no_two_players_share_a_name_in_any_letter_case,
    Nothing: a_code_adds_one_device_unless_it_is_replaced_or_too_old,
    Nothing: a_name_stays_text,
    Nothing: an_address_may_ask_only_so_much_of_the_database,
}

fn a_key_is_known_on_every_node_and_is_in_no_table_or_log(cluster: &mut Cluster) {
    let mut ada = Device::new(cluster.node(0), "Ada");
    let (key, rating) = (ada.key.unwrap(), ada.player().rating);
    assert_eq!((ada.name(), rating.points, rating.is_provisional), ("Ada".into(), 1500, true));
    let code = device_code(&mut ada);
    for node in 0..3 {
        let back = Device::greet(cluster.node(node), Greeting::Back(key));
        assert_eq!(back.unwrap().player(), ada.player());
    }
    let stranger = Device::greet(cluster.node(1), Greeting::Back(Key([7; 16])));
    assert_eq!(stranger.err(), Some(Refusal::UnknownKey));

    let kept = cluster.all_rows(&cluster.database).concat() + &cluster.logs();
    assert!(kept.contains("devices: ") && kept.contains("device_codes: "));
    for secret in [hex::encode(key.0), format!("{:?}", key.0), code.to_string()] {
        assert!(!kept.to_lowercase().contains(&secret.to_lowercase()));
    }
}

fn no_two_players_share_a_name_in_any_letter_case(cluster: &mut Cluster) {
    let (cluster, wish) = (&*cluster, "Twenty letters long!");
    let mut names = thread::scope(|scope| {
        let come = |node| scope.spawn(move || Device::new(cluster.node(node), wish).name());
        [0, 1, 2, 3, 4, 5].map(come).map(|name| name.join().unwrap()).to_vec()
    });
    names.sort();
    names.dedup();
    assert_eq!((names.len(), names.pop().unwrap()), (6, wish.into()));
    assert!(names.iter().all(|it| it.starts_with("Twenty") && it.ends_with(char::is_numeric)));

    let [mut emile, mut bo] = devices(cluster, ["Émile", "Bo"]);
    assert_eq!(bo.ask(ToLadder::Rename(name("éMILE"))), FromLadder::Refused(Refusal::NameIsTaken));
    for new in ["ÉMILE", "Em"] {
        assert!(matches!(emile.ask(ToLadder::Rename(name(new))), FromLadder::You(_)));
        assert_eq!(emile.name(), new);
    }
    bo.ask(ToLadder::Rename(name("émile")));
    assert_eq!(cluster.player("ÉMILE").name, name("émile"));
    assert_eq!(cluster.node(0).get("/api/players/Bo").0, 404);
}

fn a_code_adds_one_device_unless_it_is_replaced_or_too_old(cluster: &mut Cluster) {
    let mut ada = Device::new(cluster.node(0), "Ada");
    let use_code = |code| Device::greet(cluster.node(1), Greeting::NewDevice(code));
    let (replaced, code) = (device_code(&mut ada), device_code(&mut ada));
    assert_eq!(use_code(replaced).err(), Some(Refusal::UnknownCode));

    let tries = thread::scope(|scope| {
        let cluster = &*cluster;
        let add = |node| move || Device::greet(cluster.node(node), Greeting::NewDevice(code));
        [0, 1, 2].map(|node| scope.spawn(add(node))).map(|it| it.join().unwrap())
    });
    let [phone] = &Vec::from_iter(tries.into_iter().flatten())[..] else { panic!("not one") };
    assert_ne!(phone.key, ada.key);
    let back = Device::greet(cluster.node(2), Greeting::Back(phone.key.unwrap()));
    assert_eq!(back.unwrap().player(), ada.player());

    let old = device_code(ada.awake(cluster.node(0)));
    cluster.sql("UPDATE device_codes SET expires_at = expires_at - 601");
    assert_eq!(use_code(old).err(), Some(Refusal::UnknownCode));
}

fn deleting_a_player_leaves_no_row_name_or_replay(cluster: &mut Cluster) {
    let mut duel = Duel::rated(cluster, ["Zebedee", "Bo"]);
    let [_, bos] = duel.lose_match(1);
    let mut games = duel.games;
    let mut friendly = Duel::friendly(cluster, duel.devices);
    friendly.start();
    friendly.lose_round(0);
    let [mut zebedee, mut bo] = friendly.devices;
    games.extend(friendly.games);
    games.push(zebedee.awake(cluster.node(1)).dig().unwrap().game);
    let code = device_code(&mut zebedee);
    let mut phone = Device::greet(cluster.node(2), Greeting::NewDevice(code)).unwrap();
    let unused = device_code(&mut zebedee);
    let id = cluster.sql("SELECT id FROM players WHERE name = 'Zebedee'").remove(0);
    assert!(games.iter().all(|game| cluster.game(game).is_some()));

    assert_eq!(zebedee.awake(cluster.node(1)).ask(ToLadder::Delete), FromLadder::Deleted);
    if !cluster.is_many() {
        for ending in ["", "-wal"] {
            let bytes = fs::read(cluster.database.clone() + ending).unwrap();
            assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("zebedee"));
        }
    }
    let rows = cluster.all_rows(&cluster.database).join("\n");
    assert!(!rows.contains(&id) && !rows.contains("ebedee") && !rows.contains("games:"), "{rows}");
    assert!(!cluster.logs().contains("ebedee"));
    assert!(games.iter().all(|game| cluster.game(game).is_none()));
    assert_eq!(cluster.node(0).get("/api/players/Zebedee").0, 404);
    assert_eq!((cluster.board("dig").players, cluster.board("rating").players), (0, 1));

    let unknown = FromLadder::Refused(Refusal::UnknownKey);
    for question in [ToLadder::AskForDeviceCode, ToLadder::Rename(name("Z")), ToLadder::Queue(true)]
    {
        assert_eq!(phone.awake(cluster.node(2)).ask(question), unknown);
    }
    phone.say(ToLadder::Queue(false));
    assert_eq!((phone.dig(), phone.hear()), (Err(Unranked::Deleted), unknown));
    let greet = |greeting| Device::greet(cluster.node(0), greeting).err();
    assert_eq!(greet(Greeting::Back(zebedee.key.unwrap())), Some(Refusal::UnknownKey));
    assert_eq!(greet(Greeting::NewDevice(unused)), Some(Refusal::UnknownCode));

    // The loser does not get the points back.
    let page = cluster.player("Bo");
    assert_eq!((page.rating, page.rank), (bos.after.points, Some(1)));
    assert_eq!(page.matches[0].opponent, None);
    assert_eq!(bo.ask_about(cluster.node(0), duel.room), Ok(Some(bos)));
}

fn a_name_stays_text(cluster: &mut Cluster) {
    let names = [
        "<b>\"Ada\"</b>&amp;",
        "';DROP TABLE bests--",
        "%",
        "_",
        "$1",
        "a/b?c=d#e+f\\",
        "İSTANBUL ẞ",
        "🙂 名前",
    ];
    let bulk = Bulk::new(cluster);
    for (time, text) in (10_000..).zip(names) {
        bulk.run(bulk.player(text), fourfall_protocol::Board::Daily, day(), time).unwrap();
    }
    assert_eq!(cluster.names_on("daily"), names);
    for (rank, text) in (1..).zip(names) {
        let page = cluster.player(&text.to_lowercase());
        assert_eq!((page.name.as_str(), page.bests[0].rank), (text, Some(rank)));
        assert!(
            cluster.names_on(&format!("daily?around={}", escaped(text))).contains(&text.into())
        );
    }
    assert_eq!(cluster.node(0).get(&format!("/api/players/{}", escaped("%%"))).0, 404);
    let response = cluster.node(0).request("/api/boards/daily").call().unwrap();
    assert_eq!(response.headers()["Content-Type"], "application/json");
}

fn an_address_may_ask_only_so_much_of_the_database(cluster: &mut Cluster) {
    // No socket goes over its own limit. A slow machine only needs more of them.
    let is_refused = |_: &u32| {
        let mut ada = Device::new(cluster.node(0), "Ada");
        (0..140).for_each(|_| ada.caller.say(ToLadder::Queue(true)));
        ada.caller.say(ToLadder::Queue(false));
        ada.caller.say(ToLadder::Rename(name("Last")));
        ada.wait(|it| it.closed.is_some() || it.has_news());
        ada.closed == Some(Reason::TooManyMessages)
    };
    assert!((0..20).find(is_refused).unwrap() >= 2);
}

fn device_code(device: &mut Device) -> Code {
    match device.ask(ToLadder::AskForDeviceCode) {
        FromLadder::DeviceCode(code) => code,
        other => panic!("{other:?}"),
    }
}
