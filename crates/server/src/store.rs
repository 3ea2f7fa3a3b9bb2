//! The database.

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, ensure};
use fourfall_protocol::Code;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePool, SqlitePoolOptions};

use crate::Record;

#[derive(Clone)]
pub struct Store(SqlitePool);

impl Store {
    /// Makes it if there is none, and brings it up to date. `place` is a path or a `sqlite:` URL.
    pub async fn open(place: &str) -> Result<Self> {
        let is_elsewhere = place.contains("://") && !place.starts_with("sqlite:");
        ensure!(!is_elsewhere, "it must be the path of an SQLite file, or a sqlite: URL");
        let options = match place.starts_with("sqlite:") {
            true => place.parse()?,
            false => SqliteConnectOptions::new().filename(place),
        };
        let options = options.create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        // SQLite has one writer at a time, and waiting in the pool is fairer than waiting on a lock.
        let pool = SqlitePoolOptions::new().max_connections(1).connect_with(options).await?;
        sqlx::migrate!().run(&pool).await?;
        Ok(Self(pool))
    }

    pub(crate) async fn keep(&self, record: &Record) -> Result<()> {
        let ended_at = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() as i64;
        sqlx::query("INSERT INTO games (id, ended_at, replay) VALUES ($1, $2, $3)")
            .bind(record.ending.game.to_string())
            .bind(ended_at)
            .bind(record.replay().to_json())
            .execute(&self.0)
            .await?;
        Ok(())
    }

    pub(crate) async fn replay(&self, game: Code) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT replay FROM games WHERE id = $1");
        Ok(query.bind(game.to_string()).fetch_optional(&self.0).await?)
    }

    pub(crate) async fn check(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM games LIMIT 1").fetch_optional(&self.0).await?;
        Ok(())
    }
}
