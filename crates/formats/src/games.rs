//! The games of an imported file, as `fourfall import --json` lists them. The page gets them from
//! its worker in the same form.

use fourfall_engine::Replay;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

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

#[derive(Serialize, Deserialize)]
struct List<T> {
    games: Vec<T>,
}

#[derive(Serialize)]
struct Written<'a> {
    round: u32,
    player: &'a str,
    exact: bool,
    replay: Box<RawValue>,
}

/// The other fields only repeat what is in the replay.
#[derive(Deserialize)]
struct Entry<'a> {
    round: u32,
    #[serde(borrow)]
    replay: &'a RawValue,
}

pub fn write(games: &[Listed]) -> String {
    let games = games.iter().map(|game| Written {
        round: game.round,
        player: game.player(),
        exact: game.is_exact(),
        replay: RawValue::from_string(game.replay.to_json()).expect("a replay is JSON"),
    });
    serde_json::to_string(&List { games: games.collect() }).expect("a list is plain data")
}

/// There is at least one.
pub(crate) fn read(json: &str) -> Result<Vec<Listed>, Error> {
    let list = serde_json::from_str::<List<Entry>>(json).ok().filter(|list| !list.games.is_empty());
    let listed = |Entry { round, replay }: Entry| {
        Ok(Listed { round, replay: Replay::read(replay.get()).map_err(Error::BadReplay)? })
    };
    list.ok_or(Error::BadList)?.games.into_iter().map(listed).collect()
}
