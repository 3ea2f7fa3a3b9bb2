//! A round as a client has it: its own wells as they are played, and the others a little behind.

use fourfall_engine::{Button, Event, Game, Input, Ms, Replay};

use crate::{
    BATCH_EVERY, Batch, COUNTDOWN, Clock, Ending, Entry, Finish, Incoming, LONGEST_ROUND, Lineup,
    MOST_PLAYERS, MemberId, Options, Progress, Reason, Seat, Side,
};

/// Others' wells are shown so far behind, which is enough for a batch to gather and to travel.
const BEHIND: Ms = 400;

#[derive(Clone, Debug)]
pub struct Mirror {
    number: u32,
    /// When the round's time is 0.
    start: Clock,
    seats: Vec<Seat>,
    sides: Vec<Side>,
    streams: Vec<Stream>,
    ending: Option<Ending>,
}

/// Which way a seat's stream goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stream {
    Theirs,
    /// Ours, but it cannot be played until the server has said how much of it there is already.
    Awaited,
    Ours(Sending),
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sending {
    /// The entries that the server has or will get, and the time that they reach. It is not
    /// known on a new connection.
    sent: Option<(usize, Ms)>,
    due: Clock,
    attacks_heard: u32,
}

impl Mirror {
    pub(super) fn new(now: Clock, lineup: Lineup, own: MemberId) -> Result<Self, Reason> {
        let Lineup { round: number, time, seats } = lineup;
        let can_be_played = seats.iter().all(|seat| Options::check_game(&seat.setup).is_ok());
        if !(2..=MOST_PLAYERS).contains(&seats.len()) || time < -COUNTDOWN || !can_be_played {
            return Err(Reason::Disorder);
        }
        let sides = seats.iter().map(|seat| Side::new(seat.setup.clone())).collect();
        let stream = |seat: &Seat| if seat.owner == own { Stream::Awaited } else { Stream::Theirs };
        let streams = seats.iter().map(stream).collect();
        Ok(Self { number, start: now - Clock::from(time), seats, sides, streams, ending: None })
    }

    pub const fn number(&self) -> u32 {
        self.number
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn game(&self, seat: usize) -> &Game {
        self.sides[seat].game()
    }

    /// It is behind the server's by the time that a message takes, and so never ahead.
    pub fn time(&self, now: Clock) -> Ms {
        (now - self.start).clamp((-COUNTDOWN).into(), LONGEST_ROUND.into()) as Ms
    }

    /// Whether this client plays that seat, and still can.
    pub fn is_playing(&self, seat: usize) -> bool {
        matches!(self.streams.get(seat), Some(Stream::Ours(_)))
            && self.ending.is_none()
            && self.game(seat).outcome().is_none()
    }

    /// How far that seat's stream has come.
    pub fn known_to(&self, seat: usize) -> Ms {
        self.sides[seat].known_to()
    }

    pub fn has_forfeited(&self, seat: usize) -> bool {
        self.streams[seat] == Stream::Forfeit
    }

    pub const fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Once it has ended: each well as it counted, which is what the server keeps too.
    pub fn replays(&self) -> Option<Vec<Replay>> {
        let wells = self.sides.iter().zip(&self.seats).zip(&self.ending.as_ref()?.finishes);
        Some(wells.map(|((side, seat), &finish)| side.replay(&seat.name, finish)).collect())
    }

    /// One well alone, as far as it has been shown.
    pub fn replay_so_far(&self, seat: usize) -> Replay {
        let finish = Finish { place: 1, entries: u32::MAX, end: self.game(seat).time() };
        let mut replay = self.sides[seat].replay(&self.seats[seat].name, finish);
        replay.entrant = None;
        replay
    }

    pub(super) fn input(&mut self, now: Clock, seat: usize, input: Input) -> Vec<(Ms, Event)> {
        self.play(now, seat, |at| Some(Entry::Input(at, input)))
    }

    pub(super) fn advance(&mut self, now: Clock) -> Vec<Vec<(Ms, Event)>> {
        (0..self.seats.len()).map(|seat| self.advance_seat(now, seat)).collect()
    }

    pub(super) fn advance_seat(&mut self, now: Clock, seat: usize) -> Vec<(Ms, Event)> {
        let shown = self.time(now) - BEHIND;
        match (self.streams[seat], &self.ending) {
            (_, Some(ending)) => self.sides[seat].play_to(ending.finishes[seat].end),
            (Stream::Ours(_), None) => self.play(now, seat, |_| None),
            (_, None) => self.sides[seat].play_to(shown),
        }
    }

    /// The server's word for the round's time. A device's own clock may stop while it sleeps.
    pub(super) fn set_clock(&mut self, now: Clock, time: Ms) {
        self.start = self.start.min(now - Clock::from(time));
    }

    /// Brings one of our seats up to `now`, with any entry for that moment.
    fn play(
        &mut self,
        now: Clock,
        seat: usize,
        entry: impl FnOnce(Ms) -> Option<Entry>,
    ) -> Vec<(Ms, Event)> {
        if !self.is_playing(seat) {
            return Vec::new();
        }
        let at = self.time(now).max(self.sides[seat].known_to());
        let side = &mut self.sides[seat];
        // Our own times are in order, so only an attack can be refused, and the server resends it.
        _ = entry(at).map_or(Ok(()), |entry| side.add(entry)).and(side.reach(at));
        let events = side.play_to(at);
        let is_urgent = side.game().outcome().is_some() || Side::attacks_in(&events).count() > 0;
        if let (Stream::Ours(sending), true) = (&mut self.streams[seat], is_urgent) {
            sending.due = now;
        }
        events
    }

    pub(super) fn hear(
        &mut self,
        now: Clock,
        seat: usize,
        incoming: Incoming,
    ) -> Result<Vec<(Ms, Event)>, Reason> {
        match self.streams.get_mut(seat) {
            Some(Stream::Ours(sending)) if incoming.number == sending.attacks_heard => {
                sending.attacks_heard += 1;
                Ok(self.play(now, seat, |at| Some(Entry::Heard(at, incoming))))
            }
            Some(Stream::Ours(sending)) if incoming.number < sending.attacks_heard => {
                Ok(Vec::new())
            }
            _ => Err(Reason::Disorder),
        }
    }

    /// More of another's stream or, after a join, all that the server has of one of ours. If
    /// that seat was awaited, it gives all that has happened there.
    pub(super) fn take(
        &mut self,
        now: Clock,
        batch: &Batch,
    ) -> Result<Option<Vec<(Ms, Event)>>, Reason> {
        let seat = usize::from(batch.seat);
        let side = self.sides.get_mut(seat).filter(|_| batch.round == self.number);
        let side = side.ok_or(Reason::Disorder)?;
        for &entry in side.new_in(batch)? {
            side.add(entry)?;
        }
        side.reach(batch.up_to)?;

        let sent = Some((batch.from as usize + batch.entries.len(), batch.up_to));
        match &mut self.streams[seat] {
            Stream::Ours(sending) => (sending.sent, sending.due) = (sent, now),
            Stream::Awaited => return Ok(Some(self.take_over(now, seat, sent))),
            Stream::Theirs | Stream::Forfeit => {}
        }
        Ok(None)
    }

    /// After a reload, the keys that were down are not.
    fn take_over(
        &mut self,
        now: Clock,
        seat: usize,
        sent: Option<(usize, Ms)>,
    ) -> Vec<(Ms, Event)> {
        let side = &mut self.sides[seat];
        let events = side.play_to(Ms::MAX);
        let heard = side.entries().iter().filter(|entry| matches!(entry, Entry::Heard(..)));
        let attacks_heard = heard.count() as u32;
        let at = side.known_to();
        for &button in Button::ALL {
            if side.game().is_down(button) {
                _ = side.add(Entry::Input(at, Input::Release(button)));
            }
        }
        // A crowd's batches are spread out, or they would all arrive in one frame.
        let due = now + seat as Clock * BATCH_EVERY / MOST_PLAYERS as Clock;
        self.streams[seat] = Stream::Ours(Sending { sent, due, attacks_heard });
        events
    }

    pub(super) fn forfeit(&mut self, seat: usize) -> Result<(), Reason> {
        *self.streams.get_mut(seat).ok_or(Reason::Disorder)? = Stream::Forfeit;
        Ok(())
    }

    pub(super) fn end(&mut self, ending: Ending) -> Result<(), Reason> {
        let places = 1..=self.seats.len();
        let is_possible =
            |it: &Finish| it.end <= LONGEST_ROUND && places.contains(&it.place.into());
        let are_possible = ending.finishes.iter().all(is_possible);
        if ending.round != self.number || ending.finishes.len() != self.seats.len() || !are_possible
        {
            return Err(Reason::Disorder);
        }
        self.ending = Some(ending);
        Ok(())
    }

    /// For a new connection, on which nothing is sent until the server says what it has.
    pub(super) fn start_over(&mut self) -> Progress {
        for stream in &mut self.streams {
            if let Stream::Ours(sending) = stream {
                sending.sent = None;
            }
        }
        let entries = self.sides.iter().map(|side| side.entries().len() as u32).collect();
        Progress { round: self.number, entries }
    }

    pub(super) fn take_batches(&mut self, now: Clock) -> Vec<Batch> {
        let mut batches = Vec::new();
        for (seat, (side, stream)) in (0..).zip(self.sides.iter().zip(&mut self.streams)) {
            let Stream::Ours(Sending { sent: Some(sent), due, .. }) = stream else { continue };
            let all = (side.entries().len(), side.known_to());
            if self.ending.is_none() && *due <= now && *sent != all {
                batches.extend(side.since(self.number, seat, sent.0).in_parts());
                (*sent, *due) = (all, now + BATCH_EVERY);
            }
        }
        batches
    }
}
