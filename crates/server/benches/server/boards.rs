//! Reading and writing a board that has a million runs on it. Each is another player's, which makes
//! the board as long as it can be.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use fourfall_bot::{Aim, Bot};
use fourfall_engine::{Mode, Setup};
use fourfall_protocol::{
    Board, Code,
    pages::{BoardPage, ROWS_ON_A_PAGE},
};
use fourfall_server::{Finished, Standing, Store};
use rand_core::Rng;
use rand_pcg::Pcg32;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, raw_sql};

use crate::{line::next_address, process::Process};

const ROWS_AT_ONCE: u32 = 2000;
const SAMPLES: usize = 200;

pub async fn measure(url: &str, runs: u32) -> Result<()> {
    let store = Store::open(url).await?;
    fill(url, runs).await?;
    let server = Process::fourfall(url, &[])?;
    let mut random = Pcg32::new(2, 0);
    let mut below = |bound: u32| random.next_u32() % bound;
    let has_rows = |json: &str| {
        serde_json::from_str(json)
            .is_ok_and(|page: BoardPage| page.players == runs && !page.rows.is_empty())
    };
    time("the first page", &server, || "boards/sprint".into(), has_rows)?;
    time(
        "any page",
        &server,
        || format!("boards/sprint?page={}", 1 + below(runs / ROWS_ON_A_PAGE)),
        has_rows,
    )?;
    time("around anyone", &server, || format!("boards/sprint?around=p{}", below(runs)), has_rows)?;
    time(
        "anyone's own page",
        &server,
        || format!("players/p{}", below(runs)),
        |json| json.contains("sprint"),
    )?;

    let mut replay = fourfall_bot::play(
        Setup::version_2(Mode::Sprint, 0),
        &Bot::strongest(Aim::Sprint, 300),
        500,
        &mut |_| {},
    );
    let mut times = Vec::new();
    for seed in 0..SAMPLES as u32 {
        replay.setup.seed = seed;
        let run = Finished {
            board: Board::Sprint,
            replay: replay.clone(),
            standing: Standing(20_000 + i64::from(below(60_000))),
            added: 0,
        };
        let began = Instant::now();
        let kept = store.keep_run(id(below(runs)), &run).await;
        ensure!(matches!(kept, Ok(Ok(_))), "{kept:?}");
        times.push(began.elapsed());
    }
    report("keeping a run", times);
    store.close().await;
    Ok(())
}

/// Over HTTP, from asking to having the whole answer.
fn time(
    what: &str,
    server: &Process,
    mut path: impl FnMut() -> String,
    is_right: impl Fn(&str) -> bool,
) -> Result<()> {
    let agent: ureq::Agent = ureq::config::Config::builder().proxy(None).build().into();
    let mut times = Vec::new();
    for _ in 0..SAMPLES {
        let request = agent.get(format!("http://{}/api/{}", server.address, path()));
        let began = Instant::now();
        let json = request
            .header("X-Forwarded-For", next_address())
            .call()?
            .body_mut()
            .read_to_string()?;
        times.push(began.elapsed());
        ensure!(is_right(&json), "{what} gave {json}");
    }
    report(what, times);
    Ok(())
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, long] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("  {what}: {median:.1?}, 99th percentile {long:.1?}");
}

/// Straight into the tables, with empty replays. The times make a bell round 90 s.
async fn fill(url: &str, runs: u32) -> Result<()> {
    let (mut db, mut random, mut bands) =
        (AnyConnection::connect(url).await?, Pcg32::new(1, 0), BTreeMap::new());
    let mut work = db.begin().await?;
    for first in (0..runs).step_by(ROWS_AT_ONCE as usize) {
        let mut tables: [(&str, Vec<String>); 4] =
            ["players", "games", "runs", "bests"].map(|table| (table, Vec::new()));
        for number in first..runs.min(first + ROWS_AT_ONCE) {
            let time: i64 = (0..4).map(|_| i64::from(5000 + random.next_u32() % 35_000)).sum();
            *bands.entry(Standing(time).band()).or_insert(0) += 1;
            let id = id(number);
            tables[0].1.push(format!("('{id}', 'p{number}', 'p{number}', 0, 1500, 500, 0.09, 0)"));
            tables[1].1.push(format!("('{id}', {number}, '')"));
            tables[2].1.push(format!("('{id}', '{id}', 'sprint', 4, {time}, {number}, '{id}')"));
            tables[3].1.push(format!("('{id}', 'sprint', 0, {time}, {number}, '{id}')"));
        }
        for (table, rows) in tables {
            insert(table, rows, &mut work).await?;
        }
    }
    let bands = bands.iter().map(|(band, players)| format!("('sprint', 0, {band}, {players})"));
    insert("bands", bands.collect(), &mut work).await?;
    work.commit().await?;
    // PostgreSQL would soon do this by itself.
    if url.starts_with("postgres") {
        raw_sql("VACUUM ANALYZE").execute(&mut db).await?;
    }
    Ok(db.close().await?)
}

async fn insert(table: &str, rows: Vec<String>, db: &mut AnyConnection) -> Result<()> {
    let insert = raw_sql(AssertSqlSafe(format!("INSERT INTO {table} VALUES {}", rows.join(","))));
    insert.execute(db).await.map(drop).with_context(|| format!("filling {table}"))
}

fn id(number: u32) -> Code {
    Code::from_random(number.into())
}
