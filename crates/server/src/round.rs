//! The referee of one round. It plays every well from its stream, and alone decides attacks,
//! holes, targets and places.

mod aim;
mod lateness;
mod places;
mod player;
mod record;

use fourfall_engine::{Mode, Ms, Replay};
use fourfall_protocol::{
    Aim, Batch, COUNTDOWN, Clock, Code, Ending, Entry, LARGEST_BATCH, Lineup, MemberId, Progress,
    Reason, Seat, Side, ToClient,
};
pub(crate) use lateness::Allowance;
pub use player::Account;
use player::{Out, Player};
use rand_core::Rng;
use rand_pcg::Pcg32;
pub use record::Record;

/// A client's clock may drift so far ahead of ours in a round.
const MOST_AHEAD: Ms = 250;
/// A stream may have so many entries for each second of the round, with a second's to spare.
const MOST_ENTRIES_A_SECOND: usize = 200;
/// And so many batches, each of which goes on to everyone in the room.
const MOST_BATCHES_A_SECOND: usize = 30;

pub(crate) struct Round {
    number: u32,
    /// When its time is 0.
    start: Clock,
    players: Vec<Player>,
    random: Pcg32,
    ending: Option<Ending>,
    notices: Vec<Notice>,
}

/// A message, and who is to get it.
pub(crate) enum Notice {
    All(ToClient),
    AllBut(MemberId, ToClient),
    Only(MemberId, ToClient),
}

impl Round {
    /// At the start of its countdown.
    pub fn new(number: u32, now: Clock, seats: Vec<(Seat, Allowance)>, seed: u64) -> Self {
        let player = |(seat, allowance)| Player::new(seat, allowance, seed);
        Self {
            number,
            start: now + Clock::from(COUNTDOWN),
            players: seats.into_iter().map(player).collect(),
            random: Pcg32::new(seed, 0),
            ending: None,
            notices: Vec::new(),
        }
    }

    pub const fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether a member who has got so far has seen any of this round, or plays in it.
    pub fn concerns(&self, member: MemberId, progress: Option<&Progress>) -> bool {
        progress.is_some_and(|progress| progress.round == self.number)
            || self.players.iter().any(|player| player.seat.owner == member)
    }

    /// The round so far, for a member who has just connected.
    pub fn catch_up(&self, now: Clock, member: MemberId, has: Option<&Progress>) -> Vec<ToClient> {
        let seats = self.players.iter().map(|player| player.seat.clone()).collect();
        let mut messages =
            vec![ToClient::Began(Lineup { round: self.number, time: self.time(now), seats })];
        let has = has.filter(|has| has.round == self.number).map_or(&[][..], |has| &has.entries);
        for (seat, player) in (0..).zip(&self.players) {
            let from = has.get(usize::from(seat)).map_or(0, |&entries| entries as usize);
            messages.push(ToClient::Played(player.side.since(self.number, seat, from)));
            if matches!(player.out, Some(Out::Forfeit(_))) {
                messages.push(ToClient::Forfeit { seat });
            } else if player.seat.owner == member {
                let attack = |incoming| ToClient::Attack { seat, incoming };
                messages.extend(player.unheard().map(attack));
            }
        }
        messages.extend(self.ending.clone().map(ToClient::Ended));
        messages
    }

    /// Plays a batch. What was right in it before any fault still counts, and is passed on.
    pub fn play(&mut self, now: Clock, member: MemberId, batch: &Batch) -> Result<(), Reason> {
        // An honest client goes on sending until it hears that the round or its seat is over, even
        // one that was away for so long that it has come back as a new member.
        let is_out = self.players.get(usize::from(batch.seat)).is_some_and(|it| it.out.is_some());
        if batch.round != self.number || self.is_over() || is_out {
            return Ok(());
        }
        let seat = self.own_seat(member, batch.seat)?;
        self.players[seat].batches += 1;
        if self.players[seat].batches > MOST_BATCHES_A_SECOND * seconds_begun(self.time(now)) {
            return Err(Reason::TooManyMessages);
        }
        let from = self.players[seat].side.entries().len();
        let result = self.play_entries(self.time(now), seat, batch);
        let played = self.players[seat].side.since(self.number, batch.seat, from);
        self.notices.push(Notice::AllBut(member, ToClient::Played(played)));
        result
    }

    fn play_entries(&mut self, time: Ms, seat: usize, batch: &Batch) -> Result<(), Reason> {
        let side = &self.players[seat].side;
        let entries = side.new_in(batch)?;
        if entries.len() > LARGEST_BATCH
            || side.entries().len() + entries.len() > MOST_ENTRIES_A_SECOND * seconds_begun(time)
        {
            return Err(Reason::TooManyInputs);
        }
        if entries
            .iter()
            .map(|entry| entry.at())
            .chain([batch.up_to])
            .any(|at| at > time + MOST_AHEAD)
        {
            return Err(Reason::AheadOfTheClock);
        }
        for &entry in entries {
            // What locked before an attack was heard crossed it, so that is played first.
            self.play_to(time, seat, entry.at())?;
            if let Entry::Heard(_, incoming) = entry {
                self.players[seat].expect(incoming)?;
            }
            self.players[seat].side.add(entry)?;
            self.play_to(time, seat, entry.at())?;
        }
        self.play_to(time, seat, batch.up_to)
    }

    fn play_to(&mut self, time: Ms, seat: usize, until: Ms) -> Result<(), Reason> {
        let events = self.players[seat].play_to(until)?;
        if self.players[seat].seat.setup.mode == Mode::Versus {
            Side::attacks_in(&events).for_each(|rows| self.attack(time, seat, rows));
        }
        Ok(())
    }

    fn attack(&mut self, time: Ms, from: usize, rows: u8) {
        let rows = self.players[from].cross(rows);
        if rows == 0 {
            return;
        }
        let Some(target) = aim::target(&self.players, from, &mut self.random) else {
            return self.players[from].waste(rows);
        };
        let (seat, player) = (target as u8, &mut self.players[target]);
        let incoming = player.attack(time, from as u8, rows);
        self.notices.push(Notice::Only(player.seat.owner, ToClient::Attack { seat, incoming }));
    }

    pub fn aim(&mut self, member: MemberId, seat: u8, aim: Aim) {
        if let Ok(seat) = self.own_seat(member, seat) {
            self.players[seat].aim = aim;
        }
    }

    /// The member has gone for good, with any bots that it played.
    pub fn abandon(&mut self, member: MemberId) {
        for seat in 0..self.players.len() {
            let Seat { member: player, owner, .. } = self.players[seat].seat;
            if member == player || member == owner {
                self.forfeit(seat);
            }
        }
    }

    /// Charges each seat for any lateness since the last call, so call it before every change.
    pub fn pass_time(&mut self, now: Clock) {
        let time = self.time(now);
        for seat in 0..self.players.len() {
            if !self.players[seat].keeps_up(time) {
                self.forfeit(seat);
            }
        }
    }

    /// When the next seat forfeits, unless it is heard from.
    pub fn next_wake(&self) -> Option<Clock> {
        let time = self.players.iter().filter_map(Player::forfeits_at).min()?;
        Some(self.start + Clock::from(time)).filter(|_| !self.is_over())
    }

    /// Ends the round, if its places are now certain.
    pub fn conclude(&mut self, now: Clock) -> Option<Record> {
        if self.is_over() {
            return None;
        }
        let finishes = places::decide(&self.players)?;
        let players = || self.players.iter();
        let replays = players()
            .zip(&finishes)
            .map(|(it, &finish)| it.side.replay(&it.seat.name, finish))
            .collect();
        let seats = players().map(|player| player.seat.clone()).collect();
        let accounts = players().map(Player::account).collect();
        let absent = players().map(|player| player.is_absent(self.time(now))).collect();
        let game = Code::from_random(self.random.next_u64());
        let ending = Ending { round: self.number, game, finishes };
        self.ending = Some(ending.clone());
        self.notices.push(Notice::All(ToClient::Ended(ending.clone())));
        Some(Record { seats, ending, replays, accounts, absent, devices: Vec::new() })
    }

    /// What each player has left, for the next round of the match.
    pub fn allowances(&self) -> impl Iterator<Item = (MemberId, Allowance)> {
        self.players.iter().map(|player| (player.seat.member, player.allowance.carried_over()))
    }

    fn forfeit(&mut self, seat: usize) {
        if self.ending.is_none() && self.players[seat].forfeit() {
            self.notices.push(Notice::All(ToClient::Forfeit { seat: seat as u8 }));
        }
    }

    fn own_seat(&self, member: MemberId, seat: u8) -> Result<usize, Reason> {
        let player = self.players.get(usize::from(seat));
        let is_own = player.is_some_and(|player| player.seat.owner == member);
        is_own.then_some(seat.into()).ok_or(Reason::NotYourSeat)
    }

    /// It stops after a day, so that sums of it cannot overflow.
    fn time(&self, now: Clock) -> Ms {
        (now - self.start).clamp((-COUNTDOWN).into(), Replay::LATEST.into()) as Ms
    }
}

/// Since the countdown began.
const fn seconds_begun(time: Ms) -> usize {
    (time + COUNTDOWN) as usize / 1000 + 1
}
