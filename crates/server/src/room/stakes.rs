//! What makes a room a rated match: who its two players are, and when it is decided.

use fourfall_protocol::{Code, MemberId, Player};

use crate::{Device, Record};

pub const FIRST_TO: u8 = 2;
/// Or a contender could keep the other out with a crowd, or choke their line with news of it.
pub const MOST_SPECTATORS: usize = 20;

#[derive(Clone, Debug)]
pub struct Contender {
    pub device: Device,
    pub player: Player,
}

pub(super) struct Stakes {
    pub contenders: [Contender; 2],
    /// Each is known once they have joined.
    pub members: [Option<MemberId>; 2],
    wins: [u8; 2],
    games: Vec<Code>,
}

/// A decided match, to be rated. Its arrays are in the contenders' order.
#[derive(Clone, Debug)]
pub struct Score {
    pub members: [MemberId; 2],
    pub winner: usize,
    pub wins: [u8; 2],
    pub games: Vec<Code>,
    /// The round that decided it, unless a player left between two. It is not kept otherwise.
    pub last: Option<Record>,
}

impl Stakes {
    pub const fn new(contenders: [Contender; 2]) -> Self {
        Self { contenders, members: [None; 2], wins: [0; 2], games: Vec::new() }
    }

    pub fn side_of(&self, device: &Device) -> Option<usize> {
        self.contenders.iter().position(|contender| contender.device == *device)
    }

    /// False if it says nothing of who is better: both were gone, or neither touched a key.
    pub fn add(&mut self, round: &Record) -> bool {
        self.games.push(round.ending.game);
        let winners = round.winners();
        if let [winner] = winners[..] {
            let sides = self.members.iter().zip(&mut self.wins);
            sides.for_each(|(member, wins)| *wins += u8::from(*member == Some(winner.member)));
        }
        round.absent.contains(&false) && (winners.len() == 1 || round.was_played())
    }

    /// Whoever leaves has lost, whatever the score.
    pub fn score(&self, is_here: impl Fn(MemberId) -> bool) -> Option<Score> {
        let members = [self.members[0]?, self.members[1]?];
        let by_wins = self.wins.iter().position(|&wins| wins >= FIRST_TO);
        let winner = by_wins.or_else(|| members.iter().rev().position(|&other| !is_here(other)))?;
        Some(Score { members, winner, wins: self.wins, games: self.games.clone(), last: None })
    }
}
