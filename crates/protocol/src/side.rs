//! One well of a round, played from its stream. Its player, the server and everyone who watches
//! all use this, so they cannot disagree.

use fourfall_engine::{Attack, Entrant, Event, Game, Input, Ms, Replay, Setup, Well};
use serde::{Deserialize, Serialize};

use crate::{Batch, COUNTDOWN, Finish, LONGEST_ROUND, Name, Reason};

/// One thing in a stream, with the ms at which it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Input(Ms, #[serde(with = "crate::wire::input")] Input),
    /// The player heard of an attack, which joins the meter in the next ms.
    Heard(Ms, Incoming),
}

/// An attack as the server sends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incoming {
    /// How many this seat was sent before it.
    pub number: u32,
    pub from: u8,
    pub rows: u8,
    pub hole: u8,
    /// How many of this seat's own attacks the server had seen. Any later ones crossed this one.
    pub seen: u32,
}

#[derive(Clone, Debug)]
pub struct Side {
    /// With the attacks that have arrived so far.
    setup: Setup,
    game: Game,
    entries: Vec<Entry>,
    played: usize,
    /// No entry earlier than this is still to come.
    known_to: Ms,
    /// For each attack that it has made, the rows that no crossing attack has cancelled.
    sent: Vec<u8>,
}

impl Entry {
    pub const fn at(self) -> Ms {
        let (Self::Input(at, _) | Self::Heard(at, _)) = self;
        at
    }
}

impl Side {
    pub fn new(setup: Setup) -> Self {
        let (game, entries, sent) = (Game::new(&setup), Vec::new(), Vec::new());
        Self { setup, game, entries, played: 0, known_to: -COUNTDOWN, sent }
    }

    /// As far as it has been played.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub const fn known_to(&self) -> Ms {
        self.known_to
    }

    /// The rest of its stream, after so many entries.
    pub fn since(&self, round: u32, seat: u8, from: usize) -> Batch {
        let from = from.min(self.entries.len());
        let entries = self.entries[from..].to_vec();
        Batch { round, seat, from: from as u32, entries, up_to: self.known_to }
    }

    /// Those of a batch's entries that it does not have yet.
    pub fn new_in<'a>(&self, batch: &'a Batch) -> Result<&'a [Entry], Reason> {
        let known = self.entries.len().checked_sub(batch.from as usize).ok_or(Reason::Disorder)?;
        Ok(batch.entries.get(known..).unwrap_or_default())
    }

    /// Adds to the stream, and plays nothing yet.
    pub fn add(&mut self, entry: Entry) -> Result<(), Reason> {
        let has_hole = |incoming: Incoming| incoming.hole < Well::WIDTH as u8;
        if entry.at() < self.known_to || matches!(entry, Entry::Heard(_, it) if !has_hole(it)) {
            return Err(Reason::Disorder);
        }
        self.reach(entry.at())?;
        self.entries.push(entry);
        Ok(())
    }

    /// Notes that the stream is whole up to `time`.
    pub fn reach(&mut self, time: Ms) -> Result<(), Reason> {
        if time > LONGEST_ROUND {
            return Err(Reason::Disorder);
        }
        self.known_to = self.known_to.max(time);
        Ok(())
    }

    /// Plays on to `until`, or as far as the stream is known.
    pub fn play_to(&mut self, until: Ms) -> Vec<(Ms, Event)> {
        let (until, mut events) = (until.min(self.known_to), Vec::new());
        while let Some(&entry) = self.entries.get(self.played).filter(|next| next.at() <= until) {
            self.played += 1;
            let happened: Vec<_> = match entry {
                Entry::Input(at, input) => self.game.input(at, input).collect(),
                Entry::Heard(at, _) => self.game.advance(at).collect(),
            };
            self.note_attacks(&happened);
            events.extend(happened);
            if let Entry::Heard(at, incoming) = entry {
                self.receive(at, incoming);
            }
        }
        let happened: Vec<_> = self.game.advance(until).collect();
        self.note_attacks(&happened);
        events.extend(happened);
        events
    }

    /// The part of it that counted, as an ordinary replay.
    pub fn replay(&self, player: &Name, finish: Finish) -> Replay {
        let mut start = self.setup.clone();
        start.garbage.clear();
        let mut again = Self::new(start);
        let counted = self.entries.iter().take(finish.entries as usize);
        again.entries = counted.copied().take_while(|entry| entry.at() <= finish.end).collect();
        again.known_to = finish.end;
        again.play_to(finish.end);

        let mut replay = Replay::new(again.setup);
        for entry in again.entries {
            if let Entry::Input(at, input) = entry {
                replay.inputs.push((at, input));
            }
        }
        replay.end = finish.end.max(0);
        replay.entrant = Some(Entrant::new(player.as_str().into(), finish.place));
        replay
    }

    /// The rows of each attack among these events.
    pub fn attacks_in(events: &[(Ms, Event)]) -> impl Iterator<Item = u8> {
        let of_lock = |(_, event): &(Ms, Event)| match event {
            Event::Locked { attacks, .. } => *attacks,
            _ => [0; 4],
        };
        events.iter().flat_map(of_lock).filter(|&rows| rows > 0)
    }

    fn note_attacks(&mut self, events: &[(Ms, Event)]) {
        self.sent.extend(Self::attacks_in(events));
    }

    /// Attacks that crossed cancel row for row. The server has taken the same rows off the others.
    fn receive(&mut self, heard: Ms, Incoming { mut rows, hole, seen, .. }: Incoming) {
        for own in self.sent.iter_mut().skip(seen as usize) {
            let cancelled = rows.min(*own);
            (rows, *own) = (rows - cancelled, *own - cancelled);
        }
        if rows > 0 {
            let attack = Attack { at: (heard + 1).max(0), rows, hole };
            self.game.receive(attack);
            self.setup.garbage.push(attack);
        }
    }
}

/// One replay of all the wells, whose own is the one at `seat`.
pub fn round_seen_from(mut wells: Vec<Replay>, seat: usize) -> Replay {
    let mut round = wells.remove(seat);
    round.others = wells;
    round
}
