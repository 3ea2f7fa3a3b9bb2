//! A finished round, to be kept.

use fourfall_engine::Replay;
use fourfall_protocol::{Ending, Seat, round_seen_from};

use super::Account;
use crate::Device;

#[derive(Clone, Debug)]
pub struct Record {
    pub seats: Vec<Seat>,
    pub ending: Ending,
    /// By seat, as are the accounts.
    pub replays: Vec<Replay>,
    pub accounts: Vec<Account>,
    /// By seat: whether it had forfeited, or had long been silent.
    pub absent: Vec<bool>,
    /// Of those players who are on the ladder.
    pub devices: Vec<Device>,
}

impl Record {
    /// Those in first place.
    pub(crate) fn winners(&self) -> Vec<&Seat> {
        let seats = self.seats.iter().zip(&self.ending.finishes);
        seats.filter(|(_, finish)| finish.place == 1).map(|(seat, _)| seat).collect()
    }

    pub(crate) fn was_played(&self) -> bool {
        self.replays.iter().any(|replay| !replay.inputs.is_empty())
    }

    /// All its wells as one replay, seen from the winner's.
    pub fn replay(&self) -> Replay {
        let finishes = &self.ending.finishes;
        let winner = finishes.iter().position(|finish| finish.place == 1).unwrap_or(0);
        round_seen_from(self.replays.clone(), winner)
    }
}
