//! Rated matches' results.

use anyhow::Result;
use fourfall_protocol::{Change, Code, Rating};
use sqlx::{AnyConnection, query, query_as};

use super::{
    List, Lock, Store, Trouble, attempt, commit, games,
    players::{self, Account},
};
use crate::{Score, calendar};

impl Store {
    /// The result, its last round and both ratings are one transaction. Its room is its key, so a
    /// match cannot count twice. It counts for nothing if a player has been deleted or banned.
    pub async fn rate(
        &self,
        room: Code,
        players: [Code; 2],
        score: &Score,
    ) -> Result<Option<[Change; 2]>, Trouble> {
        attempt("rate a match", async {
            let mut work = self.begin(Lock::Ladder).await?;
            let may_play = |account: &Account| !account.is_banned;
            let one = players::by_id(players[0], &mut work).await?.filter(may_play);
            let other = players::by_id(players[1], &mut work).await?.filter(may_play);
            let (Some(one), Some(other)) = (one, other) else { return Ok(None) };
            if let Some(last) = &score.last {
                games::add_round(last, &mut work).await?;
            }
            let (accounts, ms) = ([one, other], calendar::ms());
            let changes = [
                add_result(room, 0, &accounts, score, ms, &mut work).await?,
                add_result(room, 1, &accounts, score, ms, &mut work).await?,
            ];
            commit(work).await.map(|()| Some(changes))
        })
        .await
    }

    /// What the match in this room did to the player's rating, if it counted.
    pub(crate) async fn change_in(
        &self,
        room: Code,
        player: Code,
    ) -> Result<Option<Change>, Trouble> {
        attempt("read a result", async {
            // Behind the lock, so that a commit that is still on its way is not taken for none.
            let mut work = self.begin(Lock::Ladder).await?;
            let row: Option<(i64, i64, i64)> =
                query_as("SELECT rating_before, rating_after, is_provisional FROM results WHERE room = $1 AND player = $2")
                    .bind(room.to_string())
                    .bind(player.to_string())
                    .fetch_optional(&mut *work)
                    .await?;
            Ok(row.map(|(before, after, is_provisional)| Change {
                before: before as i16,
                after: Rating { points: after as i16, is_provisional: is_provisional != 0 },
            }))
        })
        .await
    }
}

async fn add_result(
    room: Code,
    side: usize,
    accounts: &[Account; 2],
    score: &Score,
    ms: i64,
    db: &mut AnyConnection,
) -> Result<Change> {
    let (own, has_won, date) = (&accounts[side], score.winner == side, ms / 1000);
    let skill = own.skill.after_match(accounts[1 - side].skill, has_won, date);
    let change = Change { before: own.skill.shown(date).points, after: skill.shown(date) };
    query(
        "INSERT INTO results (room, player, has_won, wins, losses, rating_before, rating_after,
                              is_provisional, games, ended_at_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
    )
    .bind(room.to_string())
    .bind(own.id.to_string())
    .bind(i64::from(has_won))
    .bind(i64::from(score.wins[side]))
    .bind(i64::from(score.wins[1 - side]))
    .bind(i64::from(change.before))
    .bind(i64::from(change.after.points))
    .bind(i64::from(change.after.is_provisional))
    .bind(Vec::from_iter(score.games.iter().map(Code::to_string)).join(" "))
    .bind(ms)
    .execute(&mut *db)
    .await?;
    query("UPDATE players SET rating = $1, deviation = $2, volatility = $3, rated_at = $4 WHERE id = $5")
        .bind(skill.glicko.rating)
        .bind(skill.glicko.deviation)
        .bind(skill.glicko.volatility)
        .bind(date)
        .bind(own.id.to_string())
        .execute(&mut *db)
        .await?;
    List::LADDER.put(&Account { skill, ..own.clone() }.on_the_ladder(), db).await?;
    Ok(change)
}
