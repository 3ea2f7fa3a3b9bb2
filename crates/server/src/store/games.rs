//! Replays, of rounds and of runs, and the limit on them.

use anyhow::Result;
use fourfall_engine::Replay;
use fourfall_protocol::Code;
use sqlx::{AnyConnection, query, query_scalar};

use super::{Lock, Store, Trouble, attempt, commit, lists, queue};
use crate::{Record, calendar};

/// So many are removed in one transaction, which players may be waiting behind.
const AT_ONCE: i64 = 500;

impl Store {
    pub(crate) async fn keep_round(&self, round: &Record) -> Result<(), Trouble> {
        attempt("keep a round", async {
            let mut work = self.writers.begin().await?;
            add_round(round, &mut work).await?;
            commit(work).await
        })
        .await
    }

    /// As it is stored: a link, or from an older database JSON.
    pub(crate) async fn replay(&self, game: Code) -> Result<Option<String>, Trouble> {
        attempt("read a game", async {
            let replay = query_scalar("SELECT replay FROM games WHERE id = $1");
            Ok(replay.bind(game.to_string()).fetch_optional(&self.readers).await?)
        })
        .await
    }

    /// Removes what has had its day. Of the games, the latest `most_games` stay, and all on a board.
    pub async fn tidy(&self, most_games: u32) -> Result<()> {
        let mut work = self.begin(Lock::Ladder).await?;
        lists::remove_past(&mut work).await?;
        queue::remove_stale(&mut work).await?;
        query("DELETE FROM device_codes WHERE expires_at < $1")
            .bind(calendar::date())
            .execute(&mut *work)
            .await?;
        commit(work).await?;

        let newest_to_go =
            "SELECT ended_at, id FROM games ORDER BY ended_at DESC, id DESC LIMIT 1 OFFSET $1";
        let newest_to_go = sqlx::query_as(newest_to_go).bind(i64::from(most_games));
        let Some((ended_at, id)): Option<(i64, String)> =
            newest_to_go.fetch_optional(&self.readers).await?
        else {
            return Ok(());
        };
        loop {
            let old: Vec<String> = query_scalar(
                "SELECT id FROM games WHERE (ended_at, id) <= ($1, $2)
                 AND NOT EXISTS (SELECT 1 FROM bests WHERE game = id) LIMIT $3",
            )
            .bind(ended_at)
            .bind(&id)
            .bind(AT_ONCE)
            .fetch_all(&self.readers)
            .await?;
            if old.is_empty() {
                return Ok(());
            }
            self.remove_unless_on_a_board(old).await?;
        }
    }

    async fn remove_unless_on_a_board(&self, games: Vec<String>) -> Result<()> {
        let mut work = self.begin(Lock::Ladder).await?;
        for game in games {
            query("DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE game = $1)")
                .bind(game)
                .execute(&mut *work)
                .await?;
        }
        commit(work).await
    }
}

pub(super) async fn add(
    game: Code,
    replay: &Replay,
    date: i64,
    db: &mut AnyConnection,
) -> Result<()> {
    query("INSERT INTO games (id, ended_at, replay) VALUES ($1, $2, $3)")
        .bind(game.to_string())
        .bind(date)
        .bind(replay.to_link())
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn add_round(round: &Record, db: &mut AnyConnection) -> Result<()> {
    add(round.ending.game, &round.replay(), calendar::date(), db).await?;
    for device in &round.devices {
        query(
            "INSERT INTO appearances (game, player) SELECT $1, player FROM devices WHERE key_hash = $2
             ON CONFLICT DO NOTHING",
        )
        .bind(round.ending.game.to_string())
        .bind(&device.0)
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
