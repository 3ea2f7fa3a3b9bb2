//! A room: its members, and its host's orders. `room/matches.rs` plays one match after another.

mod matches;
mod members;
mod seating;
mod stakes;

use fourfall_protocol::{
    CONFIRM_WITHIN, Clock, Join, MemberId, Options, Order, Phrase, Progress, Reason, Role,
    RoomView, ToClient, ToServer, Verdict,
};
use members::Members;
use rand_pcg::Pcg32;
use stakes::Stakes;
pub use stakes::{Contender, Score};

use crate::{
    Device, Record,
    round::{Allowance, Notice, Round},
};

pub struct Room {
    members: Members,
    options: Options,
    phase: Phase,
    /// The one under way, or the last, for anyone who missed its end.
    round: Option<Round>,
    /// Of that round's players, who may leave before it is kept.
    devices: Vec<Device>,
    rounds_begun: u32,
    stakes: Option<Stakes>,
    verdict: Option<Verdict>,
    is_stopping: bool,
    /// It is put off by a match.
    closing: Option<(Clock, Reason)>,
    random: Pcg32,
    /// What the members were last told.
    shown: Option<RoomView>,
    outputs: Vec<Output>,
}

enum Phase {
    Lobby,
    /// Who is in the match, and how late each may still be. With no `next_round`, one is under way.
    Match {
        players: Vec<(MemberId, Allowance)>,
        next_round: Option<Clock>,
    },
}

/// A socket, by any number that is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connection(pub u64);

/// What the room wants done, in order.
#[derive(Clone, Debug)]
pub enum Output {
    Send(Vec<Connection>, ToClient),
    /// Send [`ToClient::Closed`], and then close it.
    Close(Connection, Reason),
    /// If that fails, tell [`Room::judge`].
    Keep(Box<Record>),
    /// Tell [`Room::judge`] how that went.
    Rate(Box<Score>),
}

impl Room {
    /// An empty room, whose first member will be its host. Its games come from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            members: Members::default(),
            options: Options::default(),
            phase: Phase::Lobby,
            round: None,
            devices: Vec::new(),
            rounds_begun: 0,
            stakes: None,
            verdict: None,
            is_stopping: false,
            closing: None,
            random: Pcg32::new(seed, 0),
            shown: None,
            outputs: Vec::new(),
        }
    }

    /// For one match between these two, if both join in time. Its clock starts at 0.
    pub fn rated(seed: u64, contenders: [Contender; 2]) -> Self {
        Self {
            options: Options { first_to: stakes::FIRST_TO, ..Options::default() },
            stakes: Some(Stakes::new(contenders)),
            closing: Some((CONFIRM_WITHIN, Reason::NotConfirmed)),
            ..Self::new(seed)
        }
    }

    /// Why everyone is to be sent away, once they are.
    pub fn closed(&self, now: Clock) -> Option<Reason> {
        self.closing.filter(|&(at, _)| at <= now).map(|(_, reason)| reason)
    }

    /// It closes after the round under way, or after the match if that is rated.
    pub const fn stop(&mut self, now: Clock) {
        self.is_stopping = true;
        if !self.is_in_match() {
            self.closing = Some((now, Reason::Stopping));
        }
    }

    /// What became of what it asked to have kept. That is the end of a rated match.
    pub fn judge(&mut self, now: Clock, verdict: Verdict) -> Vec<Output> {
        self.verdict = Some(verdict);
        if self.stakes.is_some() {
            self.end_match(now);
        }
        self.settle(now)
    }

    pub(crate) fn is_void(&self) -> bool {
        self.verdict == Some(Verdict::Void)
    }

    /// `None` while nobody is in it.
    pub fn view(&self) -> Option<RoomView> {
        Some(RoomView {
            host: self.members.host()?,
            options: self.options.clone(),
            members: self.members.shown().cloned().collect(),
            is_in_match: self.is_in_match(),
            is_rated: self.stakes.is_some(),
            verdict: self.verdict.clone(),
        })
    }

    pub fn receive(&mut self, now: Clock, from: Connection, message: ToServer) -> Vec<Output> {
        self.pass_time(now);
        let result = match (self.members.on(from), message) {
            (None, ToServer::Join(join)) => self.join(now, from, join),
            (None, _) => Err(Reason::Disorder),
            (Some(member), message) => self.obey(now, member, message),
        };
        if let Err(reason) = result {
            self.close(now, from, reason);
        }
        self.settle(now)
    }

    /// The connection is gone. Its member has a while to come back.
    pub fn disconnected(&mut self, now: Clock, connection: Connection) -> Vec<Output> {
        self.pass_time(now);
        self.members.disconnect(now, connection);
        self.settle(now)
    }

    /// Call it at [`Self::next_wake`].
    pub fn wake(&mut self, now: Clock) -> Vec<Output> {
        self.pass_time(now);
        self.settle(now)
    }

    pub fn next_wake(&self) -> Option<Clock> {
        let of_the_phase = match self.phase {
            Phase::Lobby => self.members.host_idles_at(),
            Phase::Match { next_round, .. } => {
                next_round.or_else(|| self.round.as_ref()?.next_wake())
            }
        };
        let closes_at = self.closing.map(|(at, _)| at);
        [of_the_phase, self.members.next_expiry(), closes_at].into_iter().flatten().min()
    }

    fn join(&mut self, now: Clock, connection: Connection, mut join: Join) -> Result<(), Reason> {
        let side = self.stakes.as_ref().zip(join.player).and_then(|(stakes, key)| {
            let side = stakes.side_of(&Device::of(key))?;
            // A contender is the same member in any tab, under the ladder's name for them.
            (join.key, join.name) = (key, stakes.contenders[side].player.name.clone());
            Some(side)
        });
        if self.stakes.is_some()
            && side.is_none()
            && self.members.spectators_beside(join.key) >= stakes::MOST_SPECTATORS
        {
            return Err(Reason::RoomIsFull);
        }
        let (member, replaced) = self.members.admit(now, connection, &join)?;
        self.outputs.extend(replaced.map(|old| Output::Close(old, Reason::JoinedElsewhere)));
        self.send(vec![connection], ToClient::Welcome(member));
        self.catch_up(now, member, join.progress.as_ref());
        // Nothing may have changed for the others, but this one has yet to be told.
        self.shown = None;
        self.seat_contender(now, member, side);
        Ok(())
    }

    fn catch_up(&mut self, now: Clock, member: MemberId, progress: Option<&Progress>) {
        self.pass_on_notices(Some(member));
        let round = self.round.as_ref().filter(|it| !it.is_over() || it.concerns(member, progress));
        for message in round.map(|it| it.catch_up(now, member, progress)).unwrap_or_default() {
            self.send(self.members.connections(|id| id == member), message);
        }
    }

    fn obey(&mut self, now: Clock, member: MemberId, message: ToServer) -> Result<(), Reason> {
        if !matches!(message, ToServer::Ping) {
            self.members.note_activity(now, member);
        }
        match (message, &mut self.round) {
            (ToServer::Ping, _) => {
                self.send(self.members.connections(|id| id == member), ToClient::Pong)
            }
            (ToServer::Handle(handling), _) => self.members.handle(member, handling),
            (ToServer::Join(_) | ToServer::Ladder(_), _) => return Err(Reason::Disorder),
            (ToServer::Rename(_) | ToServer::Take(_) | ToServer::Order(_), _)
                if self.stakes.is_some() => {}
            (ToServer::Play(batch), Some(round)) => round.play(now, member, &batch)?,
            (ToServer::Aim { seat, aim }, Some(round)) => round.aim(member, seat, aim),
            (ToServer::Play(_) | ToServer::Aim { .. }, None) => {}
            (ToServer::Rename(name), _) => self.members.rename(member, name),
            (ToServer::Take(role), _) => self.give(member, role),
            (ToServer::Say(phrase), _) => self.say(now, member, phrase),
            (ToServer::Leave, _) => self.dismiss(member, Reason::Left),
            // A host who has just handed over cannot know it yet, so this is no offence.
            (ToServer::Order(_), _) if self.members.host() != Some(member) => {}
            (ToServer::Order(order), _) => self.carry_out(now, member, order),
        }
        Ok(())
    }

    fn carry_out(&mut self, now: Clock, host: MemberId, order: Order) {
        match (order, &self.phase) {
            (Order::Remove(member), _) if member != host => self.dismiss(member, Reason::Removed),
            (Order::Set(options), Phase::Lobby) if options.check().is_ok() => {
                (self.options, self.shown) = (options, None)
            }
            (Order::AddBot { level, name }, Phase::Lobby) => self.members.add_bot(level, name),
            (Order::Retrain { member, level, name }, Phase::Lobby) => {
                self.members.retrain(member, level, name)
            }
            (Order::Handicap { member, rows }, Phase::Lobby) => self.members.handicap(member, rows),
            (Order::Give { member, role }, _) => self.give(member, role),
            (Order::Start, Phase::Lobby) => self.start_match(now),
            _ => {}
        }
    }

    /// Teams stay as they are through a match.
    fn give(&mut self, member: MemberId, role: Role) {
        if matches!(self.phase, Phase::Lobby) {
            self.members.give(member, role);
        }
    }

    fn say(&mut self, now: Clock, member: MemberId, phrase: Phrase) {
        if self.members.may_speak(now, member) {
            self.send(self.members.connections(|_| true), ToClient::Said(member, phrase));
        }
    }

    fn dismiss(&mut self, member: MemberId, reason: Reason) {
        let connection = self.members.remove(member, reason == Reason::Removed);
        self.outputs.extend(connection.map(|connection| Output::Close(connection, reason)));
        if let Some(round) = &mut self.round {
            round.abandon(member);
        }
    }

    /// A client that breaks the rules is treated as one that dropped, so its time runs out.
    fn close(&mut self, now: Clock, connection: Connection, reason: Reason) {
        self.members.disconnect(now, connection);
        self.outputs.push(Output::Close(connection, reason));
    }

    fn pass_time(&mut self, now: Clock) {
        if let Some(round) = &mut self.round {
            round.pass_time(now);
        }
        for member in self.members.expired(now) {
            self.dismiss(member, Reason::Left);
        }
        match self.phase {
            Phase::Lobby => self.members.replace_idle_host(now),
            Phase::Match { next_round: Some(at), .. } if at <= now => self.start_round(now),
            Phase::Match { .. } => {}
        }
    }

    /// Ends the round if it is decided, and tells everyone what has changed.
    fn settle(&mut self, now: Clock) -> Vec<Output> {
        // A result is kept before anyone is shown it.
        self.conclude(now);
        self.pass_on_notices(None);
        if !self.shown.as_ref().is_some_and(|shown| self.is_as(shown)) {
            self.shown = self.view();
            if let Some(view) = self.shown.clone() {
                self.send(self.members.connections(|_| true), ToClient::Room(view));
            }
        }
        std::mem::take(&mut self.outputs)
    }

    /// It is asked after every message, so it copies nothing. The options are too large even to
    /// compare, and a change to them forgets what was shown.
    fn is_as(&self, RoomView { host, members, is_in_match, verdict, .. }: &RoomView) -> bool {
        self.members.host() == Some(*host)
            && self.members.shown().eq(members)
            && self.is_in_match() == *is_in_match
            && self.verdict == *verdict
    }

    const fn is_in_match(&self) -> bool {
        matches!(self.phase, Phase::Match { .. })
    }

    /// `joining` has yet to be told of the round, and will hear all this as it catches up.
    fn pass_on_notices(&mut self, joining: Option<MemberId>) {
        for notice in self.round.as_mut().map(Round::take_notices).unwrap_or_default() {
            let to = |wanted: &dyn Fn(MemberId) -> bool| {
                self.members.connections(|id| wanted(id) && Some(id) != joining)
            };
            match notice {
                Notice::All(message) => self.send(to(&|_| true), message),
                Notice::AllBut(member, message) => self.send(to(&|id| id != member), message),
                Notice::Only(member, message) => self.send(to(&|id| id == member), message),
            }
        }
    }

    fn send(&mut self, to: Vec<Connection>, message: ToClient) {
        if !to.is_empty() {
            self.outputs.push(Output::Send(to, message));
        }
    }
}
