//! Watching a replay: pause, speed, seeking and stepping.

use fourfall_engine::{Event, Ms, Playback, Replay};

use super::{Side, run::Run};
use crate::{
    cycle::cycle_through,
    time::{Clock, Wake},
};

#[derive(Debug)]
pub struct Viewer {
    /// The replay's own well comes first.
    tracks: Vec<Track>,
    /// While it plays: a moment on the clock, and the replay's time then.
    playing: Option<(Clock, Ms)>,
    speed: Quarters,
}

/// Of the speed at which it was played.
type Quarters = u8;

const SPEEDS: [Quarters; 6] = [1, 2, 4, 8, 16, 32];

impl Viewer {
    /// It starts to play at once.
    pub fn new(replay: Replay, now: Clock) -> Self {
        let opponent = replay.opponent.as_deref().cloned();
        let tracks = [replay].into_iter().chain(opponent).map(Track::new).collect();
        Self { tracks, playing: Some((now, 0)), speed: 4 }
    }

    pub fn replay(&self) -> &Replay {
        &self.tracks[0].replay
    }

    pub fn own(&self) -> Side<'_> {
        self.tracks[0].side()
    }

    pub fn sides(&self) -> impl Iterator<Item = Side<'_>> {
        self.tracks.iter().map(Track::side)
    }

    pub fn time(&self) -> Ms {
        self.tracks[0].at.time()
    }

    pub fn end(&self) -> Ms {
        self.tracks[0].end
    }

    pub const fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub const fn speed(&self) -> Quarters {
        self.speed
    }

    /// Brings it up to the clock, and gives what happened in the replay's own well.
    pub fn tick(&mut self, now: Clock) -> Vec<Event> {
        let Some((since, from)) = self.playing else { return Vec::new() };
        let time = Clock::from(from) + (now - since) * Clock::from(self.speed) / 4;
        let time = time.min(self.end().into()) as Ms;
        for other in &mut self.tracks[1..] {
            other.at.play_to(time);
        }
        let events = self.tracks[0].at.play_to(time);
        if self.time() >= self.end() {
            self.pause();
        }
        events.into_iter().map(|(_, event)| event).collect()
    }

    pub const fn next_wake(&self) -> Wake {
        if self.is_playing() { Wake::NextFrame } else { Wake::Never }
    }

    pub const fn pause(&mut self) {
        self.playing = None;
    }

    /// At the end, it plays again from the start.
    pub fn play_or_pause(&mut self, now: Clock) {
        if self.playing.take().is_none() {
            self.playing = Some((now, 0));
            self.seek(if self.time() < self.end() { self.time() } else { 0 }, now);
        }
    }

    pub fn seek(&mut self, to: Ms, now: Clock) {
        self.go_to(to);
        self.playing = self.playing.map(|_| (now, self.time()));
    }

    /// Pauses at the next lock, or at the one before.
    pub fn step(&mut self, step: i32) {
        let (locks, time) = (&self.tracks[0].locks, self.time());
        let to = if step > 0 {
            locks.get(locks.partition_point(|&at| at <= time)).map_or(self.end(), |&at| at)
        } else {
            locks[..locks.partition_point(|&at| at < time)].last().map_or(0, |&at| at)
        };
        self.pause();
        self.go_to(to);
    }

    pub fn change_speed(&mut self, step: i32, now: Clock) {
        self.speed = cycle_through(&SPEEDS, self.speed, step);
        self.playing = self.playing.map(|_| (now, self.time()));
    }

    fn go_to(&mut self, to: Ms) {
        let time = to.clamp(0, self.end());
        self.tracks.iter_mut().for_each(|track| track.seek(time));
    }
}

/// A replay with copies of its game along the way, so that any moment is a short run from one.
#[derive(Debug)]
struct Track {
    replay: Replay,
    copies: Vec<Cursor>,
    locks: Vec<Ms>,
    end: Ms,
    at: Cursor,
}

/// A game part of the way through its replay.
#[derive(Clone, Debug)]
struct Cursor {
    playback: Playback,
    run: Run,
}

const INPUTS_PER_COPY: usize = 128;

impl Track {
    fn new(replay: Replay) -> Self {
        let start = Cursor { playback: Playback::new(&replay), run: Run::default() };
        let (mut cursor, mut copies, mut locks) = (start.clone(), Vec::new(), Vec::new());
        let stops = replay.inputs.iter().step_by(INPUTS_PER_COPY).map(|&(at, _)| at);
        for stop in stops.take_while(|&at| at < replay.end).chain([replay.end]) {
            copies.push(cursor.clone());
            for (at, event) in cursor.play_to(stop) {
                locks.extend(matches!(event, Event::Locked { .. }).then_some(at));
            }
        }
        let mut track = Self { replay, copies, locks, end: cursor.time().max(0), at: start };
        track.seek(0);
        track
    }

    fn side(&self) -> Side<'_> {
        Side { setup: &self.replay.setup, game: self.at.playback.game(), run: &self.at.run }
    }

    fn seek(&mut self, to: Ms) {
        let copies_before = self.copies.partition_point(|copy| copy.time() <= to);
        self.at = self.copies[copies_before - 1].clone();
        self.at.play_to(to);
    }
}

impl Cursor {
    fn time(&self) -> Ms {
        self.run.played_to(self.playback.game())
    }

    fn play_to(&mut self, to: Ms) -> Vec<(Ms, Event)> {
        let events = self.playback.play_to(to);
        for (at, event) in &events {
            self.run.follow(*at, event, self.playback.game());
        }
        events
    }
}
