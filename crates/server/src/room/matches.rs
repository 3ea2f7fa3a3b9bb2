//! A match: one round after another, until someone has won enough.

use fourfall_protocol::{Clock, MemberId, Reason, Role, Verdict};
use rand_core::Rng;

use super::{Output, Phase, Room, Score, seating};
use crate::{
    Record,
    round::{Allowance, Round},
};

/// From the end of one round of a match to the next one's countdown, or to the server's stop.
const REST: Clock = 4000;

impl Room {
    /// In a rated room, a member who has joined is one `side` of its match, or else watches.
    pub(super) fn seat_contender(&mut self, now: Clock, member: MemberId, side: Option<usize>) {
        let Some(stakes) = &mut self.stakes else { return };
        let rating = side.map(|side| stakes.contenders[side].player.rating);
        self.members.show_rating(member, rating);
        if let (Some(side), 0) = (side, self.rounds_begun) {
            stakes.members[side] = Some(member);
            self.start_match(now);
        }
    }

    pub(super) fn start_match(&mut self, now: Clock) {
        let players: Vec<_> = self.members.ready().map(|id| (id, Allowance::FULL)).collect();
        let has_opponents =
            seating::seats(&self.members, &players, &self.options.game, 0).is_some();
        if has_opponents && !self.is_stopping {
            self.members.forget_wins();
            (self.phase, self.closing) = (Phase::Match { players, next_round: Some(now) }, None);
            self.start_round(now);
        }
    }

    pub(super) fn start_round(&mut self, now: Clock) {
        let Phase::Match { players, next_round } = &mut self.phase else { return };
        let seed = self.random.next_u32();
        let seats = seating::seats(&self.members, players, &self.options.game, seed);
        let Some(seats) = seats.filter(|_| self.stakes.is_some() || !self.is_stopping) else {
            // A rated match's player may have been let go just as this round was due.
            return match self.score() {
                Some(score) => self.rate(now, score),
                None => self.end_match(now),
            };
        };
        (*next_round, self.verdict) = (None, None);
        self.rounds_begun += 1;
        self.devices =
            seats.iter().filter_map(|(seat, _)| self.members.device(seat.member)).collect();
        let round = Round::new(self.rounds_begun, now, seats, self.random.next_u64());
        // At its start, it is the same for everyone.
        for message in round.catch_up(now, MemberId(0), None) {
            self.send(self.members.connections(|_| true), message);
        }
        self.round = Some(round);
    }

    /// Ends the round and the match, if they are decided.
    pub(super) fn conclude(&mut self, now: Clock) {
        if let Some(record) = self.round.as_mut().and_then(|round| round.conclude(now)) {
            let devices = std::mem::take(&mut self.devices);
            self.end_round(now, Record { devices, ..record });
        } else if matches!(self.phase, Phase::Match { next_round: Some(_), .. })
            && let Some(score) = self.score()
        {
            // Between rounds, a rated match is decided by a player's leaving.
            self.rate(now, score);
        }
    }

    fn end_round(&mut self, now: Clock, record: Record) {
        let (winners, mut most_wins) = (record.winners(), 0);
        // A first place that is shared with an opponent is a draw.
        if !Role::are_opposed(winners.iter().map(|seat| seat.role)) {
            most_wins =
                winners.iter().map(|seat| self.members.add_win(seat.member)).max().unwrap_or(0);
        }
        let players = self.round.iter().flat_map(Round::allowances).collect();
        self.phase = Phase::Match { players, next_round: Some(now + REST) };

        let is_over = match self.stakes.as_mut().map(|stakes| stakes.add(&record)) {
            None => most_wins >= self.options.first_to || !record.was_played() || self.is_stopping,
            Some(false) => {
                self.verdict = Some(Verdict::Void);
                true
            }
            Some(true) => match self.score() {
                Some(score) => return self.rate(now, Score { last: Some(record), ..score }),
                None => false,
            },
        };
        self.outputs.push(Output::Keep(Box::new(record)));
        if is_over {
            self.end_match(now);
        }
    }

    fn score(&self) -> Option<Score> {
        self.stakes.as_ref()?.score(|member| self.members.player(member).is_some())
    }

    fn rate(&mut self, now: Clock, score: Score) {
        self.outputs.push(Output::Rate(Box::new(score)));
        self.end_match(now);
    }

    pub(super) fn end_match(&mut self, now: Clock) {
        self.phase = Phase::Lobby;
        self.closing = self.is_stopping.then_some((now + REST, Reason::Stopping));
        self.members.host().into_iter().for_each(|host| self.members.note_activity(now, host));
    }
}
