//! Runs, and their places on the boards.

use anyhow::{Context, Result};
use fourfall_protocol::{Board, Code, Placing, Unranked};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{
    List, Lock, Store, Trouble, attempt, commit, games,
    lists::{self, Best},
    players::{self, Account},
};
use crate::{Finished, calendar, secrets, standing::Standing};

impl Store {
    pub async fn keep_run(
        &self,
        player: Code,
        run: &Finished,
    ) -> Result<Result<Placing, Unranked>, Trouble> {
        attempt("keep a run", async {
            let mut work = self.begin(Lock::Ladder).await?;
            let judgement = match players::by_id(player, &mut work).await? {
                None => Err(Unranked::Deleted),
                Some(Account { is_banned: true, .. }) => Err(Unranked::Banned),
                Some(_) => add(&player.to_string(), run, &mut work).await?.ok_or(Unranked::Copy),
            };
            commit(work).await.map(|()| judgement)
        })
        .await
    }

    /// The player's next best takes its place. It gives their name.
    pub async fn remove_run(&self, game: Code) -> Result<String> {
        let mut work = self.begin(Lock::Ladder).await?;
        let player: Option<String> = query_scalar("SELECT player FROM runs WHERE game = $1")
            .bind(game.to_string())
            .fetch_optional(&mut *work)
            .await?;
        let player = player
            .and_then(|id| Code::read(&id))
            .with_context(|| format!("there is no run {game}"))?;
        query("DELETE FROM games WHERE id = $1").bind(game.to_string()).execute(&mut *work).await?;
        let account = players::by_id(player, &mut work).await?.context("the run has no player")?;
        list_afresh(&account, &mut work).await?;
        commit(work).await.map(|()| account.name.as_str().into())
    }
}

/// `None` if the same inputs have been played on the same pieces before.
async fn add(player: &str, run: &Finished, db: &mut AnyConnection) -> Result<Option<Placing>> {
    let Finished { board, replay, standing, added } = run;
    let fingerprint = secrets::hash(format!("{} {:?}", replay.setup.seed, replay.inputs));
    let copy = query("SELECT 1 FROM runs WHERE fingerprint = $1").bind(&fingerprint);
    if copy.fetch_optional(&mut *db).await?.is_some() {
        return Ok(None);
    }
    let (game, date) = (secrets::new_code(), calendar::date());
    let period =
        if *board == Board::Daily { replay.setup.seed.into() } else { List::recent(*board).period };
    games::add(game, replay, date, db).await?;
    query(
        "INSERT INTO runs (game, player, board, period, standing, ended_at, fingerprint)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
    )
    .bind(game.to_string())
    .bind(player)
    .bind(board.word())
    .bind(period)
    .bind(standing.0)
    .bind(date)
    .bind(fingerprint)
    .execute(&mut *db)
    .await?;

    let new =
        Best { player: player.into(), standing: *standing, set_at: date, game: game.to_string() };
    let mut places = Vec::new();
    for list in List::all_of(*board, period) {
        let best = list.offer(new.clone(), db).await?;
        places.push((list.rank_of(&best, db).await?, best.game == new.game));
    }
    let ((rank, is_best), rank_this_week) = (places[0], places.get(1).map(|&(rank, _)| rank));
    Ok(Some(Placing { game, rank, is_best, rank_this_week, added: *added }))
}

/// Takes a player off every list and, unless they are banned, puts them back as they now stand.
pub(super) async fn list_afresh(account: &Account, db: &mut AnyConnection) -> Result<()> {
    let player = account.id.to_string();
    lists::remove_from_all(&player, db).await?;
    if account.is_banned {
        return Ok(());
    }
    if account.skill.rated_at > 0 {
        List::LADDER.put(&account.on_the_ladder(), db).await?;
    }
    for board in Board::ALL {
        for list in List::all_of(board, List::recent(board).period) {
            let best = query_as(
                "SELECT standing, ended_at, game FROM runs
                 WHERE player = $1 AND board = $2 AND $3 IN (0, period)
                 ORDER BY standing, ended_at LIMIT 1",
            );
            let best = best.bind(&player).bind(board.word()).bind(list.period);
            if let Some((standing, set_at, game)) = best.fetch_optional(&mut *db).await? {
                let best =
                    Best { player: player.clone(), standing: Standing(standing), set_at, game };
                list.put(&best, db).await?;
            }
        }
    }
    Ok(())
}
