//! The database: SQLite or PostgreSQL, which are given the same SQL.

mod copy;
mod games;
mod lists;
mod matches;
mod pages;
mod players;
mod queue;
mod runs;

use std::{path, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use fourfall_protocol::{Refusal, Unranked};
use metrics::counter;
use sqlx::{
    Any, AnyPool, ConnectOptions, Connection, Executor, Transaction,
    any::{AnyConnectOptions, AnyPoolOptions},
    query,
    sqlite::SqliteConnectOptions,
};
use tokio::time::timeout;

pub(crate) use self::{
    lists::List,
    pages::Part,
    queue::{Look, Pair},
};

/// A room waits for the database, and its clients give up after 5 s of silence.
const TO_CONNECT: Duration = Duration::from_secs(2);
const TO_ANSWER: Duration = Duration::from_secs(4);
/// Nobody is waiting yet, and a machine is at its busiest as it starts.
const TO_START: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// SQLite has one writer at a time, and waiting in a pool is fairer than waiting on its lock.
    writers: AnyPool,
    is_postgres: bool,
}

/// The cause has been logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Nothing has changed.
    Failed,
    /// It may have been done.
    Unsure,
}

/// A commit that the database neither confirmed nor refused.
#[derive(Debug)]
struct Unanswered;

#[derive(PartialEq)]
enum IfMissing {
    Make,
    Fail,
}

/// Transactions that take the same one happen one after another, on all nodes.
#[derive(Clone, Copy)]
enum Lock {
    /// For players, ratings and boards.
    Ladder,
    Queue,
}

impl Store {
    /// Makes its tables if need be, and brings them up to date. `place` is a path, or a `sqlite:`
    /// or `postgres:` URL.
    pub async fn open(place: &str) -> Result<Self> {
        Self::at(place, IfMissing::Make).await
    }

    /// The same, but a mistyped path makes no new file, and adds no tables to another.
    pub async fn open_existing(place: &str) -> Result<Self> {
        Self::at(place, IfMissing::Fail).await
    }

    async fn at(place: &str, if_missing: IfMissing) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_in_memory = place.contains(":memory:") || place.contains("mode=memory");
        ensure!(!is_in_memory, "it must be a file, since its connections cannot share memory");
        match place.trim().split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                Self::of_postgres(place.trim(), if_missing).await
            }
            Some(("sqlite", _)) => Self::of_sqlite(place.trim().parse()?, if_missing).await,
            Some((scheme, rest)) if rest.starts_with("//") => {
                bail!("it is an SQLite file or a postgres:// URL, and not {scheme}://")
            }
            _ => Self::of_sqlite(SqliteConnectOptions::new().filename(place), if_missing).await,
        }
    }

    async fn of_sqlite(options: SqliteConnectOptions, if_missing: IfMissing) -> Result<Self> {
        let file = options.get_filename();
        ensure!(
            if_missing == IfMissing::Make || file.is_file(),
            "there is no file {}",
            file.display()
        );
        // In making a URL of it, sqlx leaves any % as it is.
        let file = path::absolute(file)?.to_string_lossy().replace('%', "%25");
        let url = options.filename(file).create_if_missing(true).to_url_lossy();
        let options = AnyConnectOptions::from_url(&url)?;
        migrate(&options, if_missing, Some("PRAGMA journal_mode = WAL")).await?;
        // What is deleted is overwritten too.
        let writers = pool(1, "PRAGMA secure_delete = ON").connect_lazy_with(options.clone());
        let readers = pool(4, "PRAGMA query_only = ON").connect_lazy_with(options);
        Ok(Self { readers, writers, is_postgres: false })
    }

    async fn of_postgres(url: &str, if_missing: IfMissing) -> Result<Self> {
        ensure!(
            cfg!(feature = "many"),
            "this server was built without PostgreSQL: build it with `--features many`"
        );
        let options: AnyConnectOptions = url.parse()?;
        migrate(&options, if_missing, None).await?;
        // A node that is cut off must not keep a lock.
        let setup = "SET idle_in_transaction_session_timeout = '5s'";
        let [readers, writers] =
            [4, 4].map(|size| pool(size, setup).connect_lazy_with(options.clone()));
        Ok(Self { readers, writers, is_postgres: true })
    }

    pub(crate) async fn check(&self) -> Result<(), Trouble> {
        attempt("check", async {
            query("SELECT 1 FROM locks").fetch_optional(&self.readers).await?;
            Ok(())
        })
        .await
    }

    async fn begin(&self, lock: Lock) -> Result<Transaction<'static, Any>> {
        let name = match lock {
            Lock::Ladder => "ladder",
            Lock::Queue => "queue",
        };
        let mut work = self.writers.begin().await?;
        query("UPDATE locks SET name = name WHERE name = $1")
            .bind(name)
            .execute(&mut *work)
            .await?;
        Ok(work)
    }
}

/// On a connection of its own, since a pool would retry until its time was up, and not say why.
async fn migrate(
    options: &AnyConnectOptions,
    if_missing: IfMissing,
    setup: Option<&'static str>,
) -> Result<()> {
    let mut connection = timeout(TO_START, options.connect()).await.context(Unanswered)??;
    if if_missing == IfMissing::Fail {
        let first_table = connection.execute("SELECT id, ended_at, replay FROM games LIMIT 1");
        first_table.await.context("it is not a Fourfall server's")?;
    }
    if let Some(setup) = setup {
        connection.execute(setup).await?;
    }
    sqlx::migrate!().run(&mut connection).await?;
    Ok(connection.close().await?)
}

fn pool(size: u32, setup: &'static str) -> AnyPoolOptions {
    let options = AnyPoolOptions::new().max_connections(size).acquire_timeout(TO_CONNECT);
    // They stay open, since SQLite could not open one on a disk that had filled meanwhile.
    let options = options.idle_timeout(None).max_lifetime(None);
    // One whose other end has vanished would otherwise keep its place until TCP gave up.
    let options = options.after_release(|connection, _| {
        Box::pin(async move {
            let answer = timeout(TO_ANSWER, connection.ping()).await;
            answer.map_err(|_| sqlx::Error::PoolTimedOut)?.map(|()| true)
        })
    });
    options.after_connect(move |connection, _| {
        Box::pin(async move { connection.execute(setup).await.map(drop) })
    })
}

async fn commit(work: Transaction<'static, Any>) -> Result<()> {
    // SQLite is busy or full, or PostgreSQL has rolled back. After any other error, such as a
    // failed write or a lost connection, the commit may yet be found in the database's log.
    let is_refusal = |error: &sqlx::Error| {
        let code = error.as_database_error().and_then(|error| error.code());
        code.is_some_and(|code| matches!(code.as_bytes(), b"5" | b"13" | [b'4', b'0', _, _, _]))
    };
    match work.commit().await {
        Err(error) if !is_refusal(&error) => Err(anyhow::Error::new(error).context(Unanswered)),
        result => Ok(result?),
    }
}

/// For all that a player waits on: it gives up in good time, and logs why.
async fn attempt<T>(
    what: &'static str,
    work: impl Future<Output = Result<T>>,
) -> Result<T, Trouble> {
    let result = timeout(TO_ANSWER, work).await.context(Unanswered).and_then(|result| result);
    result.map_err(|error| {
        tracing::error!(what, cause = format!("{error:#}"), "the database failed");
        counter!("fourfall_database_failures_total").increment(1);
        if error.is::<Unanswered>() { Trouble::Unsure } else { Trouble::Failed }
    })
}

impl std::fmt::Display for Unanswered {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("it did not answer")
    }
}

impl From<Trouble> for Refusal {
    fn from(_: Trouble) -> Self {
        Self::Trouble
    }
}

impl From<Trouble> for Unranked {
    fn from(trouble: Trouble) -> Self {
        if trouble == Trouble::Unsure { Self::Unsure } else { Self::Lost }
    }
}
