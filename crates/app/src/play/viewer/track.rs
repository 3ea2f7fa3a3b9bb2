//! One well of a replay, with copies of its game along the way, so that any moment is a short run
//! from one.

use fourfall_engine::{Event, Game, Ms, Playback, Replay};

use crate::play::Run;

#[derive(Debug)]
pub struct Track {
    /// What is showing.
    pub at: Cursor,
    /// It goes ahead to make the copies, and stays at the end.
    scout: Cursor,
    is_scouted: bool,
    copies: Vec<Cursor>,
    /// When each piece locked, as far as the scout has gone.
    pub locks: Vec<Ms>,
    pub inputs: usize,
}

/// A game part of the way through its replay.
#[derive(Clone, Debug)]
pub struct Cursor {
    playback: Playback,
    pub run: Run,
    detail: Detail,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// With its figures and animations.
    Full,
    Bare,
}

/// A step is an input, or a change that a timer makes.
const STEPS_PER_COPY: usize = 128;

impl Track {
    pub fn new(replay: &Replay, detail: Detail) -> Self {
        let start = Cursor { playback: Playback::new(replay), run: Run::default(), detail };
        let (at, scout) = (start.clone(), start.clone());
        let inputs = replay.inputs.len();
        Self { at, scout, is_scouted: false, copies: vec![start], locks: Vec::new(), inputs }
    }

    /// Of scouting as far as the next copy. Most of the work is in counting finesse faults.
    pub const fn cost(&self) -> usize {
        match self.scout.detail {
            Detail::Full => 8,
            Detail::Bare => 1,
        }
    }

    /// Goes ahead as far as the next copy, or the end.
    pub fn scout_further(&mut self) {
        for _ in 0..STEPS_PER_COPY {
            let Some(events) = self.scout.step(Ms::MAX) else {
                self.is_scouted = true;
                return;
            };
            let locks = events.iter().filter(|(_, event)| matches!(event, Event::Locked { .. }));
            self.locks.extend(locks.map(|&(at, _)| at));
        }
        self.copies.push(self.scout.clone());
    }

    /// The game at its end, once that has been reached.
    pub fn ending(&self) -> Option<&Cursor> {
        self.is_scouted.then_some(&self.scout)
    }

    /// The latest time that is a short run from a copy. The scout's own ms may have more in it.
    pub fn reach(&self) -> Ms {
        if self.is_scouted { Ms::MAX } else { self.scout.time() - 1 }
    }

    pub const fn inputs_scouted(&self) -> usize {
        self.scout.playback.inputs_played()
    }

    /// Gives what happened on the last short run.
    pub fn go_to(&mut self, to: Ms) -> Vec<Event> {
        let copy_for = |time| self.copies.partition_point(|copy| copy.time() <= time).max(1) - 1;
        let (from, nearest) = (self.at.time(), copy_for(to));
        if to < from || nearest > copy_for(from) + 1 {
            self.at = self.copies[nearest].clone();
        }
        std::iter::from_fn(|| self.at.step(to)).flatten().map(|(_, event)| event).collect()
    }
}

impl Cursor {
    pub const fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn time(&self) -> Ms {
        self.run.played_to(self.game())
    }

    /// Inputs that come after the game's end are not worth playing.
    fn step(&mut self, until: Ms) -> Option<Vec<(Ms, Event)>> {
        if self.game().outcome().is_some() {
            return None;
        }
        let events = self.playback.step(until)?;
        for (at, event) in &events {
            match self.detail {
                Detail::Full => self.run.follow(*at, event, self.playback.game()),
                Detail::Bare => self.run.note_end(*at, event),
            }
        }
        Some(events)
    }
}
