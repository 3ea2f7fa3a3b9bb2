//! A list is a board for one period, or the ladder of ratings: one row for each player, in order.
//!
//! Counting a million rows to find a rank takes too long. So each list also counts its rows by
//! bands of standings, and a rank is a sum of those counts and a count inside one band.

use anyhow::Result;
use fourfall_protocol::{Board, pages::RATINGS};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::{calendar, standing::Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List {
    /// With none, it is the ladder.
    pub board: Option<Board>,
    pub(super) period: i64,
}

/// A player's row. Of two with the same standing, the earlier is first.
#[derive(Clone, Debug)]
pub(super) struct Best {
    pub player: String,
    pub standing: Standing,
    pub set_at: i64,
    pub game: String,
}

const ALL_TIME: i64 = 0;

impl List {
    pub const LADDER: Self = Self { board: None, period: ALL_TIME };

    /// For all time or, for the daily race, today.
    pub fn main(board: Board) -> Self {
        let period = if board == Board::Daily { calendar::today() } else { ALL_TIME };
        Self { board: Some(board), period }
    }

    /// This week or, for the daily race, today.
    pub fn recent(board: Board) -> Self {
        let today = calendar::today();
        let period = if board == Board::Daily { today } else { calendar::week_of(today) };
        Self { board: Some(board), period }
    }

    /// Those that a run of this day or week is on, the main one first.
    pub(super) fn all_of(board: Board, period: i64) -> Vec<Self> {
        let main = (board != Board::Daily).then(|| Self::main(board));
        main.into_iter().chain([Self { board: Some(board), period }]).collect()
    }

    pub(super) fn word(self) -> &'static str {
        self.board.map_or(RATINGS, Board::word)
    }

    pub(super) async fn best_of(
        self,
        player: &str,
        db: &mut AnyConnection,
    ) -> Result<Option<Best>> {
        let row = query_as("SELECT standing, set_at, game FROM bests WHERE player = $1 AND board = $2 AND period = $3")
            .bind(player)
            .bind(self.word())
            .bind(self.period)
            .fetch_optional(db)
            .await?;
        Ok(row.map(|(standing, set_at, game)| Best {
            player: player.into(),
            standing: Standing(standing),
            set_at,
            game,
        }))
    }

    /// It takes the player's row if it is better. It gives whichever then has it.
    pub(super) async fn offer(self, new: Best, db: &mut AnyConnection) -> Result<Best> {
        match self.best_of(&new.player, db).await? {
            Some(old) if old.standing <= new.standing => Ok(old),
            _ => self.put(&new, db).await.map(|()| new),
        }
    }

    pub(super) async fn put(self, best: &Best, db: &mut AnyConnection) -> Result<()> {
        self.remove(&best.player, db).await?;
        query("INSERT INTO bests (player, board, period, standing, set_at, game) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(&best.player)
            .bind(self.word())
            .bind(self.period)
            .bind(best.standing.0)
            .bind(best.set_at)
            .bind(&best.game)
            .execute(&mut *db)
            .await?;
        self.count(best.standing, 1, db).await
    }

    async fn remove(self, player: &str, db: &mut AnyConnection) -> Result<()> {
        let old = query_scalar(
            "DELETE FROM bests WHERE player = $1 AND board = $2 AND period = $3 RETURNING standing",
        )
        .bind(player)
        .bind(self.word())
        .bind(self.period)
        .fetch_all(&mut *db)
        .await?;
        for standing in old {
            self.count(Standing(standing), -1, db).await?;
        }
        Ok(())
    }

    async fn count(self, standing: Standing, change: i64, db: &mut AnyConnection) -> Result<()> {
        query(
            "INSERT INTO bands (board, period, band, players) VALUES ($1, $2, $3, $4)
             ON CONFLICT (board, period, band) DO UPDATE SET players = bands.players + $4",
        )
        .bind(self.word())
        .bind(self.period)
        .bind(standing.band())
        .bind(change)
        .execute(db)
        .await?;
        Ok(())
    }

    pub(super) async fn rank_of(self, best: &Best, db: &mut AnyConnection) -> Result<u32> {
        let above: i64 = query_scalar(
            "SELECT (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM bands
                     WHERE board = $1 AND period = $2 AND band < $3)
                  + (SELECT COUNT(*) FROM bests
                     WHERE board = $1 AND period = $2 AND standing BETWEEN $3 AND $4
                     AND (standing, set_at, player) < ($4, $5, $6))",
        )
        .bind(self.word())
        .bind(self.period)
        .bind(best.standing.band())
        .bind(best.standing.0)
        .bind(best.set_at)
        .bind(&best.player)
        .fetch_one(db)
        .await?;
        Ok(above as u32 + 1)
    }

    pub(super) async fn length(self, db: &mut AnyConnection) -> Result<u32> {
        let sum = query_scalar(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM bands WHERE board = $1 AND period = $2",
        );
        let length: i64 = sum.bind(self.word()).bind(self.period).fetch_one(db).await?;
        Ok(length as u32)
    }

    /// Up to `count` rows after the first `skipped`, each with its player's name.
    pub(super) async fn rows(
        self,
        skipped: u32,
        count: u32,
        db: &mut AnyConnection,
    ) -> Result<Vec<(String, Best)>> {
        let start = query_as(
            "SELECT band, CAST(down_to - players AS BIGINT)
             FROM (SELECT band, players, SUM(players) OVER (ORDER BY band) AS down_to
                   FROM bands WHERE board = $1 AND period = $2) AS sums
             WHERE down_to > $3 ORDER BY band LIMIT 1",
        );
        let start = start.bind(self.word()).bind(self.period).bind(i64::from(skipped));
        let Some((band, above)): Option<(i64, i64)> = start.fetch_optional(&mut *db).await? else {
            return Ok(Vec::new());
        };
        // The rows that are skipped are read from the index alone.
        let rows = query_as(
            "SELECT (SELECT name FROM players WHERE id = page.player), player, standing, set_at,
                    (SELECT game FROM bests WHERE player = page.player AND board = $1 AND period = $2)
             FROM (SELECT standing, set_at, player FROM bests
                   WHERE board = $1 AND period = $2 AND standing >= $3
                   ORDER BY standing, set_at, player LIMIT $4 OFFSET $5) AS page
             ORDER BY standing, set_at, player",
        )
        .bind(self.word())
        .bind(self.period)
        .bind(band)
        .bind(i64::from(count))
        .bind(i64::from(skipped) - above)
        .fetch_all(db)
        .await?;
        let read = |(name, player, standing, set_at, game)| {
            (name, Best { player, standing: Standing(standing), set_at, game })
        };
        Ok(rows.into_iter().map(read).collect())
    }
}

pub(super) async fn remove_from_all(player: &str, db: &mut AnyConnection) -> Result<()> {
    let lists: Vec<(String, i64)> = query_as("SELECT board, period FROM bests WHERE player = $1")
        .bind(player)
        .fetch_all(&mut *db)
        .await?;
    for (word, period) in lists {
        List { board: Board::from_word(&word), period }.remove(player, db).await?;
    }
    Ok(())
}

/// Yesterday's race is left, for a run that began before midnight.
pub(super) async fn remove_past(db: &mut AnyConnection) -> Result<()> {
    for list in Board::ALL.map(List::recent) {
        for removal in [
            "DELETE FROM bests WHERE board = $1 AND period BETWEEN 1 AND $2",
            "DELETE FROM bands WHERE board = $1 AND period BETWEEN 1 AND $2",
        ] {
            query(removal).bind(list.word()).bind(list.period - 2).execute(&mut *db).await?;
        }
    }
    Ok(())
}
