//! `fourfall import`.

use anyhow::{Result, bail, ensure};
use fourfall_app::words::format::exact_time;
use fourfall_engine::Outcome;
use fourfall_formats::{
    games::{self, Listed},
    incoming::{self, Error, Found},
};
use textwrap::core::display_width;

use super::replays;

pub fn run(source: &str, round: Option<u32>, player: Option<&str>, json: bool) -> Result<String> {
    let mut games = replays::read(source, "the code", games_in)?;
    if let Some(round) = round {
        let last = games.last().map_or(0, |game| game.round);
        games.retain(|game| game.round == round);
        ensure!(!games.is_empty(), "there is no round {round}: the rounds are 1 to {last}");
    }
    if let Some(player) = player.map(str::trim) {
        games.retain(|game| game.player().eq_ignore_ascii_case(player));
        ensure!(!games.is_empty(), "there is no game by {player} in it");
    }
    Ok(if json { games::write(&games) } else { table(&games) })
}

fn games_in(text: &str) -> Result<Vec<Listed>> {
    match incoming::read(text) {
        Ok(Found::Foreign(text)) => Ok(fourfall_import::read(&text)?),
        Ok(Found::Games(games)) => Ok(games),
        Ok(other) => bail!(other.in_place_of("a file from TETR.IO or Jstris")),
        Err(Error::PlainText | Error::OtherAddress | Error::OtherJson(_)) => {
            bail!(fourfall_import::Error::Unknown)
        }
        Err(error) => bail!(error),
    }
}

fn table(games: &[Listed]) -> String {
    let names = games.iter().map(|game| display_width(game.player()));
    let width = names.fold("player".len(), usize::max);
    let line = |[round, player, result, time, pieces, lines, exact]: [&str; 7]| {
        let gap = " ".repeat(width - display_width(player));
        format!(
            "{round:>5}  {player}{gap}  {result:7}  {time:>9}  {pieces:>6}  {lines:>5}  {exact}"
        )
    };
    let of_game = |listed: &Listed| {
        let game = listed.replay.play();
        line([
            &listed.round.to_string(),
            listed.player(),
            game.outcome().map_or("stopped", Outcome::word),
            &exact_time(game.time()),
            &game.tally().pieces.to_string(),
            &game.tally().lines.to_string(),
            if listed.is_exact() { "yes" } else { "no" },
        ])
    };
    let heading = line(["round", "player", "result", "time", "pieces", "lines", "exact"]);
    [heading].into_iter().chain(games.iter().map(of_game)).collect::<Vec<_>>().join("\n")
}
