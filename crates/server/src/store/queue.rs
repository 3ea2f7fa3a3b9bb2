//! The queue for rated matches: a table, in which each waiting player's booth looks every second.

use anyhow::Result;
use fourfall_protocol::{Code, Player, Refusal};
use sqlx::{AnyConnection, query, query_as};

use super::{
    Lock, Store, Trouble, attempt, commit,
    players::{self, Account},
};
use crate::{Contender, Device, calendar, secrets};

/// In seconds. A row that its booth has not looked at for so long is of a node that has died.
const FRESH_FOR: i64 = 5;

pub enum Look {
    Nobody,
    Barred(Refusal),
    /// Another's booth has made the pair, and its room.
    Chosen {
        room: Code,
        opponent: Player,
    },
    Found(Pair),
}

/// Whoever looked is first.
pub struct Pair {
    pub room: Code,
    pub ids: [Code; 2],
    pub contenders: [Contender; 2],
}

impl Store {
    /// Takes the opponent whose rating is nearest, within `reach`, or else waits in the queue.
    pub(crate) async fn look_in_queue(
        &self,
        player: Code,
        device: &Device,
        reach: i64,
    ) -> Result<Look, Trouble> {
        attempt("look in the queue", async {
            let mut work = self.begin(Lock::Queue).await?;
            let look = match players::by_id(player, &mut work).await? {
                None => Look::Barred(Refusal::UnknownKey),
                Some(Account { is_banned: true, .. }) => Look::Barred(Refusal::Banned),
                Some(own) => look(&own, device, reach, &mut work).await?,
            };
            commit(work).await.map(|()| look)
        })
        .await
    }

    pub(crate) async fn leave_queue(&self, player: Code, device: &Device) -> Result<(), Trouble> {
        attempt("leave the queue", async {
            query("DELETE FROM queue WHERE player = $1 AND key_hash = $2")
                .bind(player.to_string())
                .bind(&device.0)
                .execute(&self.writers)
                .await?;
            Ok(())
        })
        .await
    }
}

async fn look(own: &Account, device: &Device, reach: i64, db: &mut AnyConnection) -> Result<Look> {
    let (id, date, shown) = (own.id.to_string(), calendar::date(), own.shown());
    let rating = i64::from(shown.rating.points);
    let own_row: Option<(String, String, String)> =
        query_as("SELECT key_hash, room, opponent FROM queue WHERE player = $1 AND seen_at >= $2")
            .bind(&id)
            .bind(date - FRESH_FOR)
            .fetch_optional(&mut *db)
            .await?;
    // Another of the player's devices has their place, until it leaves or is paired.
    if own_row.as_ref().is_some_and(|(key_hash, ..)| *key_hash != device.0) {
        return Ok(Look::Nobody);
    }
    query("DELETE FROM queue WHERE player = $1").bind(&id).execute(&mut *db).await?;
    if let Some((_, room, opponent)) = own_row
        && let (Some(room), Some(opponent)) = (Code::read(&room), account(&opponent, db).await?)
    {
        return Ok(Look::Chosen { room, opponent: opponent.shown() });
    }

    let nearest: Option<(String, String)> = query_as(
        "SELECT player, key_hash FROM queue
         WHERE room = '' AND rating BETWEEN $1 - $2 AND $1 + $2 AND seen_at >= $3
         ORDER BY ABS(rating - $1) LIMIT 1",
    )
    .bind(rating)
    .bind(reach)
    .bind(date - FRESH_FOR)
    .fetch_optional(&mut *db)
    .await?;
    if let Some((other, key_hash)) = nearest
        && let Some(other) = account(&other, db).await?
    {
        let room = secrets::new_code();
        query("UPDATE queue SET room = $1, opponent = $2 WHERE player = $3")
            .bind(room.to_string())
            .bind(&id)
            .bind(other.id.to_string())
            .execute(db)
            .await?;
        let contenders = [
            Contender { device: device.clone(), player: shown },
            Contender { device: Device(key_hash), player: other.shown() },
        ];
        return Ok(Look::Found(Pair { room, ids: [own.id, other.id], contenders }));
    }

    query("INSERT INTO queue (player, key_hash, rating, seen_at, room, opponent) VALUES ($1, $2, $3, $4, '', '')")
        .bind(&id)
        .bind(&device.0)
        .bind(rating)
        .bind(date)
        .execute(db)
        .await?;
    Ok(Look::Nobody)
}

async fn account(id: &str, db: &mut AnyConnection) -> Result<Option<Account>> {
    let Some(id) = Code::read(id) else { return Ok(None) };
    players::by_id(id, db).await
}

pub(super) async fn remove_stale(db: &mut AnyConnection) -> Result<()> {
    query("DELETE FROM queue WHERE seen_at < $1")
        .bind(calendar::date() - FRESH_FOR)
        .execute(db)
        .await?;
    Ok(())
}
