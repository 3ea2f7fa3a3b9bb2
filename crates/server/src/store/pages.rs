//! What anyone may read: a page of a list, and a player's own.

use anyhow::Result;
use fourfall_protocol::{
    Board, Name,
    pages::{BoardPage, Match, PlayerPage, ROWS_ON_A_PAGE, Row, Run},
};
use sqlx::{AnyConnection, query_as};

use super::{
    List, Store, Trouble, attempt,
    lists::Best,
    players::{self, read_name},
};
use crate::standing::Standing;

/// On each side of a player.
const NEIGHBOURS: u32 = 5;
const MOST_MATCHES: i64 = 100;
const MOST_RUNS: i64 = 20;

/// Of a list.
pub enum Part {
    /// From 1.
    Page(u32),
    /// It has no rows if the player is not on the list.
    Around(Name),
}

impl Store {
    pub(crate) async fn page_of(&self, list: List, part: &Part) -> Result<BoardPage, Trouble> {
        attempt("read a board", async {
            let db = &mut *self.readers.acquire().await?;
            let (skipped, count) = match part {
                Part::Page(page) => {
                    (page.saturating_sub(1).saturating_mul(ROWS_ON_A_PAGE), ROWS_ON_A_PAGE)
                }
                Part::Around(name) => around(name, list, db).await?.unwrap_or((0, 0)),
            };
            let rows = list.rows(skipped, count, db).await?.into_iter().zip(1..);
            let rows = rows.map(|((name, best), place)| {
                Ok(row(list, skipped + place, read_name(&name)?, best))
            });
            Ok(BoardPage { rows: rows.collect::<Result<_>>()?, players: list.length(db).await? })
        })
        .await
    }

    pub(crate) async fn player_page(&self, name: &Name) -> Result<Option<PlayerPage>, Trouble> {
        attempt("read a player's page", async {
            let db = &mut *self.readers.acquire().await?;
            let Some(account) = players::by_name(name, db).await?.filter(|it| !it.is_banned) else {
                return Ok(None);
            };
            let (id, shown) = (account.id.to_string(), account.shown());
            let (wins, played): (i64, i64) =
                query_as("SELECT CAST(COALESCE(SUM(has_won), 0) AS BIGINT), COUNT(*) FROM results WHERE player = $1")
                    .bind(&id)
                    .fetch_one(&mut *db)
                    .await?;
            Ok(Some(PlayerPage {
                name: shown.name,
                rating: shown.rating.points,
                provisional: shown.rating.is_provisional,
                rank: ranked(&id, List::LADDER, db).await?.map(|(rank, _)| rank),
                wins: wins as u32,
                losses: (played - wins) as u32,
                matches: matches(&id, db).await?,
                bests: bests(&id, db).await?,
                runs: runs(&id, db).await?,
            }))
        })
        .await
    }
}

/// The rows to skip, and to take.
async fn around(name: &Name, list: List, db: &mut AnyConnection) -> Result<Option<(u32, u32)>> {
    let Some(account) = players::by_name(name, db).await? else { return Ok(None) };
    let rank = ranked(&account.id.to_string(), list, db).await?;
    Ok(rank.map(|(rank, _)| (rank.saturating_sub(NEIGHBOURS + 1), 2 * NEIGHBOURS + 1)))
}

async fn ranked(player: &str, list: List, db: &mut AnyConnection) -> Result<Option<(u32, Best)>> {
    let Some(best) = list.best_of(player, db).await? else { return Ok(None) };
    Ok(Some((list.rank_of(&best, db).await?, best)))
}

fn row(list: List, rank: u32, name: Name, Best { standing, set_at: date, game, .. }: Best) -> Row {
    let Some(board) = list.board else {
        let rating = standing.rating();
        let (value, provisional) = (rating.points.into(), Some(rating.is_provisional));
        return Row { rank, name, value, game: None, date, master: None, provisional };
    };
    let (value, master) = standing.value(board);
    Row { rank, name, value, game: Some(game), date, master, provisional: None }
}

async fn matches(player: &str, db: &mut AnyConnection) -> Result<Vec<Match>> {
    let rows: Vec<(i64, String, i64, i64, i64, i64, String)> = query_as(
        "SELECT ended_at_ms,
                COALESCE((SELECT name FROM results AS other JOIN players ON id = other.player
                          WHERE other.room = own.room AND id <> $1 AND is_banned = 0), ''),
                has_won, wins, losses, rating_after, games
         FROM results AS own WHERE player = $1 ORDER BY ended_at_ms DESC LIMIT $2",
    )
    .bind(player)
    .bind(MOST_MATCHES)
    .fetch_all(db)
    .await?;
    let matches =
        rows.into_iter().map(|(ms, opponent, has_won, wins, losses, rating, games)| Match {
            date: ms / 1000,
            opponent: Name::new(&opponent).ok(),
            won: has_won != 0,
            score: [wins as u8, losses as u8],
            rating: rating as i16,
            games: games.split_whitespace().map(String::from).collect(),
        });
    Ok(matches.collect())
}

async fn bests(player: &str, db: &mut AnyConnection) -> Result<Vec<Run>> {
    let mut bests = Vec::new();
    for board in Board::ALL {
        if let Some((rank, best)) = ranked(player, List::main(board), db).await? {
            bests.push(Run {
                rank: Some(rank),
                ..run(board, best.standing, best.game, best.set_at)
            });
        }
    }
    Ok(bests)
}

async fn runs(player: &str, db: &mut AnyConnection) -> Result<Vec<Run>> {
    let rows: Vec<(String, i64, String, i64)> =
        query_as("SELECT board, standing, game, ended_at FROM runs WHERE player = $1 ORDER BY ended_at DESC LIMIT $2")
            .bind(player)
            .bind(MOST_RUNS)
            .fetch_all(db)
            .await?;
    let runs = rows.into_iter().filter_map(|(board, standing, game, date)| {
        Some(run(Board::from_word(&board)?, Standing(standing), game, date))
    });
    Ok(runs.collect())
}

fn run(board: Board, standing: Standing, game: String, date: i64) -> Run {
    let (value, master) = standing.value(board);
    Run { board: board.word().into(), rank: None, value, game, date, master }
}
