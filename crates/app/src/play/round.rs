//! A round that was played in a room, on its way into the records.

#[cfg(test)]
mod tests;

use fourfall_engine::Replay;

use super::{Run, Side};
use crate::{
    profile::{Profile, Record, Round, Table},
    time::Now,
};

/// `game` is the server's code for the round. With the seat it makes the record's id, so a round
/// that is kept twice is there once, and two players who share a browser each have theirs.
pub fn keep_round(round: &Replay, game: &str, seat: usize, profile: &mut Profile, now: Now) {
    let (Some(entrant), Some(link)) = (&round.entrant, readable_link(round)) else { return };
    let mut others: Vec<_> = round.others.iter().filter_map(|well| well.entrant.as_ref()).collect();
    others.sort_by_key(|other| other.place);
    let summary = Round {
        mode: round.setup.mode,
        place: entrant.place,
        players: 1 + others.len() as u8,
        met: others.iter().take(Round::MOST_NAMED).map(|other| other.name.clone()).collect(),
    };
    let id = format!("room-{}-{seat}", game.to_ascii_lowercase());
    let (run, game, study) = Run::studied(round);
    let own = Side { setup: &round.setup, game: &game, run: &run, is_over: true };
    let record = Record {
        table: Table::ROOMS,
        won: summary.place == 1,
        other_won: summary.place > 1,
        round: Some(summary),
        habits: study.habits(),
        ..own.record(id, now.date)
    };
    profile.keep_round(&record, link);
}

/// Of a round that is beyond the limits of a replay, the player's own well is kept.
fn readable_link(round: &Replay) -> Option<String> {
    let readable = |replay: &Replay| Some(replay.to_link()).filter(|it| Replay::read(it).is_ok());
    readable(round).or_else(|| {
        let mut alone = round.clone();
        alone.others.clear();
        readable(&alone)
    })
}
