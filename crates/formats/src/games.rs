//! The games of an imported file, as `fourfall import --json` lists them. The page gets them from
//! its worker in the same form.

use fourfall_engine::Replay;
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use crate::incoming::Error;

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// From 1.
    pub round: u32,
    /// With the round's other wells.
    pub replay: Replay,
}

impl Listed {
    /// It is empty if the file names nobody.
    pub fn player(&self) -> &str {
        self.replay.entrant.as_ref().map_or("", |entrant| &entrant.name)
    }

    pub fn is_exact(&self) -> bool {
        self.replay.setup.imported.as_ref().is_none_or(|imported| imported.is_exact)
    }
}

pub fn write(games: &[Listed]) -> String {
    let entry = |game: &Listed| {
        let (round, player, exact) = (game.round, Value::from(game.player()), game.is_exact());
        let replay = game.replay.to_json();
        format!(r#"{{"round":{round},"player":{player},"exact":{exact},"replay":{replay}}}"#)
    };
    format!(r#"{{"games":[{}]}}"#, games.iter().map(entry).collect::<Vec<_>>().join(","))
}

#[derive(Deserialize)]
struct List<'a> {
    #[serde(borrow)]
    games: Vec<Entry<'a>>,
}

/// Its other fields only repeat what is in the replay.
#[derive(Deserialize)]
struct Entry<'a> {
    round: u32,
    #[serde(borrow)]
    replay: &'a RawValue,
}

/// There is at least one.
pub(crate) fn read(json: &str) -> Result<Vec<Listed>, Error> {
    let list = serde_json::from_str::<List>(json).ok().filter(|list| !list.games.is_empty());
    let listed = |Entry { round, replay }: Entry| {
        Ok(Listed { round, replay: Replay::read(replay.get()).map_err(Error::BadReplay)? })
    };
    list.ok_or(Error::BadList)?.games.into_iter().map(listed).collect()
}
