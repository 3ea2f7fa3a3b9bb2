//! Copying one database into another, of either kind. That is a backup, a restore, and the way from
//! one machine to many.

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{
    AnyConnection, AssertSqlSafe, Column, Row, ValueRef,
    any::{AnyRow, AnyTypeInfoKind},
    query,
};

use super::{Lock, Store, commit};

/// Each comes after those that it refers to. The queue and devices' codes would be stale.
const TABLES: [&str; 8] =
    ["games", "players", "devices", "appearances", "runs", "bests", "bands", "results"];
const ROWS_AT_ONCE: usize = 100;
const TAKE_YOUR_TIME: &str = "SET LOCAL idle_in_transaction_session_timeout = 0";

impl Store {
    /// All of it as it was at one moment, while servers go on using it. It gives the rows copied.
    pub async fn copy_into(&self, empty: &Self) -> Result<u64> {
        let (mut source, mut work) =
            (self.readers.begin().await?, empty.begin(Lock::Ladder).await?);
        if self.is_postgres {
            query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ").execute(&mut *source).await?;
            query(TAKE_YOUR_TIME).execute(&mut *source).await?;
        }
        if empty.is_postgres {
            query(TAKE_YOUR_TIME).execute(&mut *work).await?;
        }
        let anything = query("SELECT 1 FROM games UNION ALL SELECT 1 FROM players LIMIT 1");
        ensure!(
            anything.fetch_optional(&mut *work).await?.is_none(),
            "the database to fill already has games or players in it"
        );
        let mut copied = 0;
        for table in TABLES {
            let mut rows =
                query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *source);
            let mut some = Vec::new();
            while let Some(row) = rows.try_next().await? {
                some.push(row);
                if some.len() == ROWS_AT_ONCE {
                    copied += insert(std::mem::take(&mut some), table, &mut work).await?;
                }
            }
            copied += insert(some, table, &mut work).await?;
        }
        commit(work).await.map(|()| copied)
    }

    /// Afterwards an SQLite database is all in its one file.
    pub async fn close(self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

async fn insert(rows: Vec<AnyRow>, table: &str, db: &mut AnyConnection) -> Result<u64> {
    let Some(first) = rows.first() else { return Ok(0) };
    let columns: Vec<&str> = first.columns().iter().map(Column::name).collect();
    let places_of = |row: usize| {
        let places = (1..=columns.len()).map(|column| format!("${}", row * columns.len() + column));
        format!("({})", Vec::from_iter(places).join(", "))
    };
    let values = Vec::from_iter((0..rows.len()).map(places_of)).join(", ");
    let mut insert = query(AssertSqlSafe(format!(
        "INSERT INTO {table} ({}) VALUES {values}",
        columns.join(", ")
    )));
    for row in &rows {
        for column in 0..row.len() {
            insert = match row.try_get_raw(column)?.type_info().kind() {
                AnyTypeInfoKind::Text => insert.bind(row.try_get::<String, _>(column)?),
                AnyTypeInfoKind::Double => insert.bind(row.try_get::<f64, _>(column)?),
                _ => insert.bind(row.try_get::<i64, _>(column)?),
            };
        }
    }
    Ok(insert.execute(db).await?.rows_affected())
}
