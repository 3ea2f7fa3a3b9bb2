//! Replays on the command line: opening one, writing one, and printing where it ends.

use std::{fs::File, io};

use anyhow::{Context, Result};
use fourfall_app::Message;
use fourfall_engine::{Block, Game, Kind, Ms, Outcome, Replay, Well};
use fourfall_formats::{
    games,
    incoming::{self, Found},
};

use crate::{paths, read_text};

/// `source` is a file, `-` for standard input, or the text itself, such as a link.
pub fn open(source: &str) -> Result<Replay> {
    read(source, "the link", |text| Ok(found_in(text)?.into_replay()?))
}

/// The same, except that the game lets the player choose among several.
pub fn to_watch(source: &str) -> Result<Message> {
    read(source, "the link", |text| match found_in(text)? {
        Found::Games(games) => Ok(Message::Open(games::write(&games))),
        other => Ok(Message::Watch(Box::new(other.into_replay()?))),
    })
}

/// Another game's replay is imported on the way.
fn found_in(text: &str) -> Result<Found<'_>> {
    Ok(match incoming::read(text)? {
        Found::Foreign(text) => Found::Games(fourfall_import::read(&text)?),
        other => other,
    })
}

/// An error calls the source by its file's name, or else by `name`.
pub fn read<T>(source: &str, name: &str, reader: fn(&str) -> Result<T>) -> Result<T> {
    if is_given_whole(source) {
        return reader(source).with_context(|| format!("cannot read {name}"));
    }
    let name = if source == "-" { "standard input" } else { source };
    text_of(source).and_then(|text| reader(&text)).with_context(|| format!("cannot read {name}"))
}

/// Whether an argument is a link, a fumen or the like, and not the name of a file.
pub fn is_given_whole(source: &str) -> bool {
    paths::file_in(source).is_none()
        && !incoming::read(source).is_err_and(|why| why.may_be_a_name())
}

/// The text of a file, or of standard input for `-`.
pub fn text_of(source: &str) -> Result<String> {
    match source {
        "-" => read_text(io::stdin(), Replay::MOST_BYTES),
        _ => read_text(
            File::open(paths::file_in(source).unwrap_or(source.into()))?,
            Replay::MOST_BYTES,
        ),
    }
}

pub fn link(replay: &Replay, site: &str) -> Result<String> {
    let page = site.split('#').next().unwrap_or_default();
    readable(format!("{page}{}", replay.to_link())).context("its link could not be read back")
}

pub fn json(replay: &Replay) -> Result<String> {
    readable(replay.to_json()).context("its JSON could not be read back")
}

/// A game that fits the limits in one form may not in the other. The line's end counts too.
fn readable(text: String) -> Result<String> {
    incoming::replay(&format!("{text}\r\n"))?;
    Ok(text)
}

/// What `fourfall replay` prints.
pub fn summary(source: &str, at: Option<u64>, json: bool) -> Result<String> {
    let game = open(source)?.play_to(at.and_then(|at| at.try_into().ok()).unwrap_or(Ms::MAX));
    Ok(if json { serde_json::to_string(&game.state())? } else { picture(&game) })
}

/// The well, with the piece in play in lower case, and the figures beside it.
fn picture(game: &Game) -> String {
    let (tally, time) = (game.tally(), game.time());
    let mut figures = [
        format!("status  {}", game.outcome().map_or("playing", Outcome::word)),
        format!("time    {}:{:02}.{:03}", time / 60_000, time / 1000 % 60, time % 1000),
        format!("score   {}", tally.score),
        format!("lines   {}", tally.lines),
        format!("level   {}", tally.level),
        format!("pieces  {}", tally.pieces),
        format!("hold    {}", game.hold().map_or('-', Kind::letter)),
        format!("next    {}", game.next().map(Kind::letter).collect::<String>()),
    ]
    .into_iter()
    .chain(game.grade().map(|grade| format!("grade   {}", grade.word())));

    let piece = game.piece();
    let letter = |cell| match piece.filter(|piece| piece.cells().contains(&cell)) {
        Some(piece) => piece.kind().letter().to_ascii_lowercase(),
        None => game.well().get(cell).map_or('.', Block::letter),
    };
    let piece_rows = piece.into_iter().flat_map(|piece| piece.cells()).map(|(_, y)| y + 1);
    let height = piece_rows.fold(game.well().height().max(Well::VISIBLE), i8::max);
    let rows = (0..height).rev().map(|y| {
        let row: String = (0..Well::WIDTH).map(|x| letter((x, y))).collect();
        format!("|{row}|  {}", figures.next().unwrap_or_default()).trim_end().to_owned()
    });
    rows.chain(["+----------+".to_owned()]).collect::<Vec<_>>().join("\n")
}
