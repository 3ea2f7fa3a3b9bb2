//! Players, and the devices that they are known by.

use anyhow::{Context, Result, ensure};
use fourfall_protocol::{Code, DEVICE_CODE_MINUTES, Name, Player};
use skillratings::glicko2::Glicko2Rating;
use sqlx::{AnyConnection, Executor, query, query_as, query_scalar};

use super::{
    Lock, Store, Trouble, attempt, commit,
    lists::{self, Best},
    runs,
};
use crate::{Device, calendar, secrets, skill::Skill, standing::Standing};

/// SQLite's log has old pages in it. A long reader, such as a backup, is not waited for.
const EMPTY_THE_LOG: &str =
    "PRAGMA busy_timeout = 200; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000";

#[derive(Clone, Debug)]
pub struct Account {
    pub id: Code,
    pub name: Name,
    pub is_banned: bool,
    pub skill: Skill,
}

impl Account {
    pub fn shown(&self) -> Player {
        Player { name: self.name.clone(), rating: self.skill.shown(calendar::date()) }
    }

    /// As of their last match.
    pub(super) fn on_the_ladder(&self) -> Best {
        let set_at = self.skill.rated_at;
        let standing = Standing::of_rating(self.skill.shown(set_at));
        Best { player: self.id.to_string(), standing, set_at, game: String::new() }
    }
}

impl Store {
    pub(crate) async fn account(&self, id: Code) -> Result<Option<Account>, Trouble> {
        attempt("read a player", async { by_id(id, &mut *self.readers.acquire().await?).await })
            .await
    }

    pub(crate) async fn owner_of(&self, device: &Device) -> Result<Option<Account>, Trouble> {
        attempt("read a player", async {
            let db = &mut *self.readers.acquire().await?;
            by_query("SELECT player FROM devices WHERE key_hash = $1", &device.0, db).await
        })
        .await
    }

    /// If the name is taken, a number is put after it.
    pub async fn add_player(&self, wish: &Name, device: &Device) -> Result<Account, Trouble> {
        attempt("add a player", async {
            let mut work = self.begin(Lock::Ladder).await?;
            let (id, mut name, mut numbers) = (secrets::new_code(), wish.clone(), 10);
            while by_name(&name, &mut work).await?.is_some() {
                name = wish.followed_by(&(2 + secrets::random() % numbers).to_string())?;
                numbers *= 4;
            }
            let Glicko2Rating { rating, deviation, volatility } = Skill::NEW.glicko;
            query(
                "INSERT INTO players (id, name, lower_name, is_banned, rating, deviation, volatility, rated_at)
                 VALUES ($1, $2, $3, 0, $4, $5, $6, 0)",
            )
            .bind(id.to_string())
            .bind(name.as_str())
            .bind(lower(&name))
            .bind(rating)
            .bind(deviation)
            .bind(volatility)
            .execute(&mut *work)
            .await?;
            give_device(id, device, &mut work).await?;
            commit(work).await?;
            Ok(Account { id, name, is_banned: false, skill: Skill::NEW })
        })
        .await
    }

    /// Any earlier one stops working. False if the player has been deleted.
    pub(crate) async fn keep_device_code(&self, player: Code, code: Code) -> Result<bool, Trouble> {
        attempt("keep a device's code", async {
            let done = query(
                "INSERT INTO device_codes (player, code_hash, expires_at)
                 SELECT id, $2, $3 FROM players WHERE id = $1
                 ON CONFLICT (player) DO UPDATE SET code_hash = $2, expires_at = $3",
            )
            .bind(player.to_string())
            .bind(secrets::hash(code.to_string()))
            .bind(calendar::date() + 60 * i64::from(DEVICE_CODE_MINUTES))
            .execute(&self.writers)
            .await?;
            Ok(done.rows_affected() > 0)
        })
        .await
    }

    /// It uses up the code, and gives whose it was.
    pub(crate) async fn add_device(
        &self,
        code: Code,
        device: &Device,
    ) -> Result<Option<Account>, Trouble> {
        attempt("add a device", async {
            let mut work = self.begin(Lock::Ladder).await?;
            let used: Vec<String> =
                query_scalar("DELETE FROM device_codes WHERE code_hash = $1 AND expires_at >= $2 RETURNING player")
                    .bind(secrets::hash(code.to_string()))
                    .bind(calendar::date())
                    .fetch_all(&mut *work)
                    .await?;
            let Some(id) = used.first().and_then(|id| Code::read(id)) else { return Ok(None) };
            give_device(id, device, &mut work).await?;
            let account = by_id(id, &mut work).await?;
            commit(work).await.map(|()| account)
        })
        .await
    }

    /// False if someone else has the name.
    pub(crate) async fn rename(&self, player: Code, name: &Name) -> Result<bool, Trouble> {
        attempt("rename a player", self.give_name(player, name)).await
    }

    /// With every game that they played in.
    pub(crate) async fn delete_player(&self, player: Code) -> Result<(), Trouble> {
        attempt("delete a player", async {
            let (mut work, player) = (self.begin(Lock::Ladder).await?, player.to_string());
            lists::remove_from_all(&player, &mut work).await?;
            for removal in [
                "DELETE FROM games WHERE id IN (SELECT game FROM runs WHERE player = $1)",
                "DELETE FROM games WHERE id IN (SELECT game FROM appearances WHERE player = $1)",
                "DELETE FROM players WHERE id = $1",
            ] {
                query(removal).bind(&player).execute(&mut *work).await?;
            }
            commit(work).await?;
            if !self.is_postgres {
                _ = self.writers.execute(EMPTY_THE_LOG).await;
            }
            Ok(())
        })
        .await
    }

    /// For the operator.
    pub async fn rename_by_name(&self, old: &Name, new: &Name) -> Result<()> {
        let account = named(old, &mut *self.readers.acquire().await?).await?;
        ensure!(
            self.give_name(account.id, new).await?,
            "another player is called {:?}",
            new.as_str()
        );
        Ok(())
    }

    /// A banned player is on no list, has no page, and is never ranked or paired. Nothing is deleted.
    /// It gives whether they were banned before.
    pub async fn set_banned(&self, name: &Name, is_banned: bool) -> Result<bool> {
        let mut work = self.begin(Lock::Ladder).await?;
        let mut account = named(name, &mut work).await?;
        let was_banned = std::mem::replace(&mut account.is_banned, is_banned);
        query("UPDATE players SET is_banned = $1 WHERE id = $2")
            .bind(i64::from(is_banned))
            .bind(account.id.to_string())
            .execute(&mut *work)
            .await?;
        runs::list_afresh(&account, &mut work).await?;
        commit(work).await.map(|()| was_banned)
    }

    async fn give_name(&self, player: Code, name: &Name) -> Result<bool> {
        let mut work = self.begin(Lock::Ladder).await?;
        if by_name(name, &mut work).await?.is_some_and(|holder| holder.id != player) {
            return Ok(false);
        }
        query("UPDATE players SET name = $1, lower_name = $2 WHERE id = $3")
            .bind(name.as_str())
            .bind(lower(name))
            .bind(player.to_string())
            .execute(&mut *work)
            .await?;
        commit(work).await.map(|()| true)
    }
}

pub(super) async fn by_id(id: Code, db: &mut AnyConnection) -> Result<Option<Account>> {
    let row = query_as(
        "SELECT name, is_banned, rating, deviation, volatility, rated_at FROM players WHERE id = $1",
    );
    let row: Option<(String, i64, _, _, _, _)> =
        row.bind(id.to_string()).fetch_optional(db).await?;
    let Some((name, is_banned, rating, deviation, volatility, rated_at)) = row else {
        return Ok(None);
    };
    let skill = Skill { glicko: Glicko2Rating { rating, deviation, volatility }, rated_at };
    Ok(Some(Account { id, name: read_name(&name)?, is_banned: is_banned != 0, skill }))
}

/// In any letter case.
pub(super) async fn by_name(name: &Name, db: &mut AnyConnection) -> Result<Option<Account>> {
    by_query("SELECT id FROM players WHERE lower_name = $1", &lower(name), db).await
}

pub(super) fn read_name(stored: &str) -> Result<Name> {
    Name::new(stored).ok().context("a stored name is not one")
}

async fn named(name: &Name, db: &mut AnyConnection) -> Result<Account> {
    by_name(name, db).await?.with_context(|| format!("no player is called {:?}", name.as_str()))
}

async fn by_query(
    finds_id: &'static str,
    value: &str,
    db: &mut AnyConnection,
) -> Result<Option<Account>> {
    let id: Option<String> = query_scalar(finds_id).bind(value).fetch_optional(&mut *db).await?;
    let Some(id) = id.and_then(|id| Code::read(&id)) else { return Ok(None) };
    by_id(id, db).await
}

async fn give_device(player: Code, device: &Device, db: &mut AnyConnection) -> Result<()> {
    let insert = query("INSERT INTO devices (key_hash, player) VALUES ($1, $2)");
    insert.bind(&device.0).bind(player.to_string()).execute(db).await?;
    Ok(())
}

fn lower(name: &Name) -> String {
    name.as_str().to_lowercase()
}
