//! Internal to Fourfall: turns TETR.IO's and Jstris's replays into its own.
//!
//! Each reader plays its game by that program's rules, and notes in a transcript what the keys,
//! the pieces and the garbage did. Our engine then only follows the transcript, so none of those
//! rules are in it, or in the page's first download.

mod error;
mod given;
mod jstris;
mod tetrio;
mod transcript;
mod wells;

use fourfall_engine::Replay;
use fourfall_formats::games::Listed;

pub use self::error::Error;

/// The games of one round, in the file's order, each standing alone.
type Round = Vec<Replay>;

/// A game is shown beside no more than these, so that a large room's games stay small.
const MOST_OTHERS: usize = 7;

/// A TETR.IO file's JSON, or a Jstris code or its JSON. There is at least one game.
pub fn read(text: &str) -> Result<Vec<Listed>, Error> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let rounds = if text.len() > Replay::MOST_BYTES {
        return Err(Error::TooLarge);
    } else if text.starts_with('{') && text.contains("\"events\"") {
        tetrio::read(text)?
    } else {
        vec![vec![jstris::read(text)?]]
    };
    let mut games = Vec::new();
    for (round, replays) in (1..).zip(&rounds) {
        let listed = |player| Listed { round, replay: among_others(replays, player) };
        games.extend((0..replays.len()).map(listed));
    }
    Ok(games)
}

/// One game of a round, with the best-placed of the others to show beside it.
fn among_others(round: &[Replay], player: usize) -> Replay {
    let (before, after) = (&round[..player], &round[player + 1..]);
    let mut others: Vec<&Replay> = before.iter().chain(after).collect();
    others.sort_by_key(|other| other.entrant.as_ref().map(|entrant| entrant.place));
    let mut replay = round[player].clone();
    replay.others = others.into_iter().take(MOST_OTHERS).cloned().collect();
    replay
}
