//! Boards, the ladder and players' pages, filled through the store and read over HTTP.

use std::{cell::Cell, cmp::Reverse, collections::BTreeMap};

use fourfall_engine::{Button, Input, Replay, Setup};
use fourfall_protocol::{
    Board, Change, Code, Key, MemberId, Rating,
    pages::{ROWS_ON_A_PAGE, Row},
};
use fourfall_server::{Device, Finished, Score, Standing, Store, Trouble};
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::{
    DAY,
    cluster::Cluster,
    device::{Judgement, name},
    processes::eventually,
    since_1970,
};

crate::scenarios! {
    Nothing: ranks_equal_a_plain_count_after_random_runs_removals_and_bans,
    Nothing: the_ladder_is_in_order_and_no_match_counts_twice,
    Nothing: ties_go_to_the_earlier_and_a_week_or_a_day_has_only_its_own,
    Nothing: old_replays_go_but_not_those_on_a_board,
    Nothing: a_bad_query_is_told_what_is_wrong,
}

/// Results put straight into the store, where playing them would take hours.
pub struct Bulk<'a> {
    cluster: &'a Cluster,
    store: Store,
    made: Cell<u32>,
}

impl<'a> Bulk<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        Self { cluster, store: cluster.store(), made: Cell::new(0) }
    }

    pub fn player(&self, text: &str) -> Code {
        let device = Device::of(Key(u128::from(self.next()).to_le_bytes()));
        self.cluster.runtime.block_on(self.store.add_player(&name(text), &device)).unwrap().id
    }

    /// The daily race's seed is its day. `value` is a time, or points.
    pub fn run(&self, player: Code, board: Board, seed: u32, value: i64) -> Judgement {
        let mut replay = Replay::new(Setup::version_2(board.mode(), seed));
        replay.end = self.next() as i32;
        replay.inputs.push((replay.end, Input::Tap(Button::Drop)));
        let standing = Standing(if board.is_timed() { value } else { -value });
        self.keep(player, &Finished { board, replay, standing, added: 0 })
    }

    pub fn keep(&self, player: Code, run: &Finished) -> Judgement {
        self.cluster.runtime.block_on(self.store.keep_run(player, run)).unwrap()
    }

    /// The first player wins.
    pub fn rate(&self, room: u64, players: [Code; 2]) -> Result<Option<[Change; 2]>, Trouble> {
        let members = [MemberId(1), MemberId(2)];
        let score = Score { members, winner: 0, wins: [2, 0], games: Vec::new(), last: None };
        self.cluster.runtime.block_on(self.store.rate(Code::from_random(room), players, &score))
    }

    fn next(&self) -> u32 {
        self.made.replace(self.made.get() + 1)
    }
}

impl Drop for Bulk<'_> {
    fn drop(&mut self) {
        self.cluster.runtime.block_on(self.store.clone().close());
    }
}

pub fn day() -> u32 {
    (since_1970() / DAY) as u32
}

/// What the boards should hold, kept in the plainest way.
#[derive(Default)]
struct Model {
    /// Each with its player, and its standing, of which lower is better.
    runs: Vec<(Board, usize, i64, Code)>,
    banned: Vec<usize>,
}

impl Model {
    fn bests(&self, board: Board) -> BTreeMap<usize, i64> {
        let mut bests = BTreeMap::new();
        for &(_, player, standing, _) in self.runs.iter().filter(|run| run.0 == board) {
            bests.entry(player).and_modify(|it| *it = standing.min(*it)).or_insert(standing);
        }
        bests.retain(|player, _| !self.banned.contains(player));
        bests
    }
}

fn ranks_equal_a_plain_count_after_random_runs_removals_and_bans(cluster: &mut Cluster) {
    const PLAYERS: usize = 70;
    let (bulk, mut model, mut random) = (Bulk::new(cluster), Model::default(), Pcg32::new(15, 0));
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let ids = Vec::from_iter((0..PLAYERS).map(|player| bulk.player(&player.to_string())));
    for _ in 0..400 {
        let player = below(PLAYERS);
        match below(20) {
            0 => {
                let is_banned = model.banned.is_empty() || below(2) == 0;
                let player = if is_banned { player } else { model.banned[0] };
                model.banned.retain(|&it| it != player);
                model.banned.extend(is_banned.then_some(player));
                let name = name(&player.to_string());
                cluster.runtime.block_on(bulk.store.set_banned(&name, is_banned)).unwrap();
            }
            1 | 2 if !model.runs.is_empty() => {
                let (.., game) = model.runs.remove(below(model.runs.len()));
                cluster.runtime.block_on(bulk.store.remove_run(game)).unwrap();
            }
            _ => {
                // Many share a band, and some a value.
                let board = [Board::Sprint, Board::Ultra][below(2)];
                let value = 32_500 + below(60) as i64 * [1, 9, 400][below(3)];
                let judgement = bulk.run(ids[player], board, 1, value);
                assert_eq!(judgement.is_err(), model.banned.contains(&player));
                let Ok(placing) = judgement else { continue };
                let standing = if board.is_timed() { value } else { -value };
                let before = model.bests(board).get(&player).copied();
                assert_eq!(placing.is_best, before.is_none_or(|best| standing < best));
                model.runs.push((board, player, standing, placing.game));
                let bests = model.bests(board);
                let count = |wanted: &dyn Fn(i64) -> bool| {
                    bests.values().filter(|&&it| wanted(it)).count() as u32
                };
                let own = bests[&player];
                assert!(
                    (count(&|it| it < own) + 1..=count(&|it| it <= own)).contains(&placing.rank)
                );
                assert_eq!(placing.rank_this_week, Some(placing.rank));
            }
        }
    }

    for board in [Board::Sprint, Board::Ultra] {
        let rows = check_pages(cluster, &format!("{}?", board.word()));
        assert!(rows.len() > ROWS_ON_A_PAGE as usize);
        assert_eq!(check_pages(cluster, &format!("{}?period=week&", board.word())), rows);
        let player = |row: &Row| row.name.as_str().parse::<usize>().unwrap();
        let standing = |row: &Row| if board.is_timed() { row.value } else { -row.value };
        assert!(rows.is_sorted_by_key(|row| (standing(row), row.date)));
        let bests = BTreeMap::from_iter(rows.iter().map(|row| (player(row), standing(row))));
        assert_eq!((bests.len(), bests), (rows.len(), model.bests(board)));
        for row in rows.iter().step_by(3) {
            let game = row.game.as_deref().and_then(Code::read).unwrap();
            assert!(model.runs.contains(&(board, player(row), standing(row), game)));
            assert_eq!(cluster.game(game).unwrap().setup.mode, board.mode());
            let page = cluster.player(row.name.as_str());
            let best = page.bests.iter().find(|best| best.board == board.word()).unwrap();
            assert_eq!((best.rank, best.value), (Some(row.rank), row.value));
        }
    }
}

/// It gives all the rows, having checked their ranks, and those round some of them.
fn check_pages(cluster: &Cluster, query: &str) -> Vec<Row> {
    let pages = [1, 2, 3].map(|page| cluster.board(&format!("{query}page={page}")));
    let rows = pages.clone().map(|page| page.rows).concat();
    assert!(pages.iter().all(|page| page.players as usize == rows.len()));
    assert_eq!(pages[0].rows.len(), rows.len().min(ROWS_ON_A_PAGE as usize));
    assert!(rows.iter().map(|row| row.rank).eq(1..=rows.len() as u32));
    for (place, row) in rows.iter().enumerate().rev().step_by(4) {
        let around = cluster.board(&format!("{query}around={}", row.name.as_str())).rows;
        let first = place.saturating_sub(5);
        assert_eq!(around, rows[first..rows.len().min(first + 11)]);
    }
    rows
}

fn the_ladder_is_in_order_and_no_match_counts_twice(cluster: &mut Cluster) {
    let (bulk, mut random) = (Bulk::new(cluster), Pcg32::new(15, 1));
    let ids = Vec::from_iter((0..12).map(|player| bulk.player(&player.to_string())));
    let mut ratings = BTreeMap::<usize, Rating>::new();
    for room in 0..120 {
        // The first few play enough to be no longer provisional.
        let one = random.next_u32() as usize % 3;
        let other = (one + 1 + random.next_u32() as usize % [2, 11][room % 2]) % [3, 12][room % 2];
        let players = if random.next_u32() % 2 == 0 { [one, other] } else { [other, one] };
        let changes = bulk.rate(room as u64, players.map(|it| ids[it])).unwrap().unwrap();
        for (player, change) in players.into_iter().zip(changes) {
            let before = ratings.insert(player, change.after);
            assert_eq!(change.before, before.map_or(1500, |it| it.points));
        }
    }
    let before = cluster.all_rows(&cluster.database);
    assert_eq!(bulk.rate(0, [ids[0], ids[1]]), Err(Trouble::Failed));
    assert_eq!(cluster.all_rows(&cluster.database), before);

    let rows = check_pages(cluster, "rating?");
    let rating =
        |row: &Row| Rating { points: row.value as i16, is_provisional: row.provisional.unwrap() };
    let shown = rows.iter().map(|row| (row.name.as_str().parse().unwrap(), rating(row)));
    assert_eq!(BTreeMap::from_iter(shown), ratings);
    assert!(rows.is_sorted_by_key(|row| (row.provisional, Reverse(row.value))));
    assert_ne!(rows[0].provisional, rows[rows.len() - 1].provisional);
    let pages = Vec::from_iter(rows.iter().map(|row| cluster.player(row.name.as_str())));
    assert!(pages.iter().zip(&rows).all(|(page, row)| page.rank == Some(row.rank)));
    assert_eq!(pages.iter().map(|page| page.wins).sum::<u32>(), 120);
}

fn ties_go_to_the_earlier_and_a_week_or_a_day_has_only_its_own(cluster: &mut Cluster) {
    let bulk = Bulk::new(cluster);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| bulk.player(name));
    bulk.run(bo, Board::Sprint, 1, 30_000).unwrap();
    bulk.run(cy, Board::Sprint, 1, 20_000).unwrap();
    bulk.run(bo, Board::Daily, day() - 1, 10_000).unwrap();
    // A week passes for those runs.
    for table in ["runs", "bests", "bands"] {
        let this_weeks = "board = 'sprint' AND period > 0";
        cluster.sql(&format!("UPDATE {table} SET period = period - 7 WHERE {this_weeks}"));
    }
    cluster.sql("UPDATE bests SET set_at = set_at - 604800");
    cluster.sql("UPDATE runs SET ended_at = ended_at - 604800");

    let places =
        |judgement: Judgement| judgement.map(|it| (it.rank, it.is_best, it.rank_this_week));
    assert_eq!(places(bulk.run(ada, Board::Sprint, 1, 30_000)), Ok((3, true, Some(1))));
    assert_eq!(places(bulk.run(cy, Board::Sprint, 1, 40_000)), Ok((1, false, Some(2))));
    assert_eq!(places(bulk.run(cy, Board::Daily, day(), 50_000)), Ok((1, true, None)));
    let check = || {
        assert_eq!(cluster.names_on("sprint"), ["Cy", "Bo", "Ada"]);
        assert_eq!(cluster.names_on("sprint?period=week"), ["Ada", "Cy"]);
        assert_eq!(cluster.names_on("daily"), ["Cy"]);
        assert_eq!(cluster.board("sprint?period=week&around=Bo").rows, []);
    };
    check();
    for (name, is_banned) in ["Bo", "Cy"].into_iter().flat_map(|it| [(it, true), (it, false)]) {
        cluster.operate(&[if is_banned { "ban" } else { "unban" }, name]).unwrap();
    }
    cluster.runtime.block_on(bulk.store.tidy(1000)).unwrap();
    check();
    let runs = cluster.player("Cy").runs;
    assert_eq!((runs.len(), runs[2].value), (3, 20_000));
}

fn old_replays_go_but_not_those_on_a_board(cluster: &mut Cluster) {
    let bulk = Bulk::new(cluster);
    let ada = bulk.player("Ada");
    let games = [9000, 8000, 9100, 9200, 9300, 9400].map(|time| {
        cluster.sql("UPDATE games SET ended_at = ended_at - 100");
        bulk.run(ada, Board::Dig, 1, time).unwrap().game
    });
    drop(bulk);
    cluster.start_nodes(&["--keep-replays", "2"]);
    let kept = || games.map(|game| cluster.game(game).is_some());
    eventually(|| (cluster.sql("SELECT id FROM games").len() <= 3).then_some(()));
    assert_eq!(kept(), [false, true, false, false, true, true]);
    assert_eq!((cluster.board("dig").rows[0].value, cluster.player("Ada").runs.len()), (8000, 3));
}

fn a_bad_query_is_told_what_is_wrong(cluster: &mut Cluster) {
    for (path, status, words) in [
        ("boards/zen", 404, "The boards are sprint, daily,"),
        ("boards/sprint?page=0", 400, "A page is a number from 1"),
        ("boards/sprint?page=-1", 400, "page"),
        ("boards/sprint?page=99999999999", 400, "page"),
        ("boards/sprint?period=year", 400, "a period is all or week."),
        ("boards/sprint?around=%00", 404, "no such player"),
        ("", 404, "The routes are"),
        ("players", 404, "/api/players/NAME"),
        ("players/", 404, "/api/players/NAME"),
        ("players/nobody", 404, "no such player"),
        ("players/%00", 404, "no such player"),
        ("players/%FF", 400, "UTF-8"),
        ("games/'", 404, "no such game"),
        ("boards/SPRINT?page=4294967295", 200, r#"{"rows":[],"players":0}"#),
        ("boards/sprint?around=nobody", 200, r#"{"rows":[],"players":0}"#),
    ] {
        let answer = cluster.node(0).get(&format!("/api/{path}"));
        assert!(answer.0 == status && answer.1.contains(words), "{path}: {answer:?}");
    }
    assert!(Board::ALL.iter().all(|board| cluster.board(board.word()).rows.is_empty()));
}
