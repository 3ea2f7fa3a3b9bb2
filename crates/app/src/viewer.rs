//! Playing a replay back: pause, speed, seeking and stepping.

use fourfall_engine::{Event, Ms, Outcome, Replay, Setup};

use crate::{Clock, Sound, Wake, round, run::Run};

#[derive(Debug)]
pub struct Viewer {
    track: Track,
    opponent: Option<Track>,
    /// While it plays: a moment on the clock, and the replay's time then.
    playing: Option<(Clock, Ms)>,
    /// An index into `SPEEDS`.
    speed: usize,
}

/// Each speed in quarters, with its label.
const SPEEDS: [(Clock, &str); 6] =
    [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];

impl Viewer {
    /// It starts to play at once.
    pub fn new(replay: Replay, now: Clock) -> Self {
        let opponent = replay.opponent.clone().map(|other| Track::new(*other));
        Self { track: Track::new(replay), opponent, playing: Some((now, 0)), speed: 2 }
    }

    pub const fn replay(&self) -> &Replay {
        &self.track.replay
    }

    pub const fn run(&self) -> &Run {
        &self.track.at.run
    }

    pub fn opponent(&self) -> Option<(&Setup, &Run)> {
        self.opponent.as_ref().map(|other| (&other.replay.setup, &other.at.run))
    }

    pub fn time(&self) -> Ms {
        self.run().played_to()
    }

    pub const fn end(&self) -> Ms {
        self.track.end
    }

    pub const fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub const fn speed(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub fn tick(&mut self, now: Clock) -> Vec<Sound> {
        let Some((since, from)) = self.playing else { return Vec::new() };
        let time = Clock::from(from) + (now - since) * SPEEDS[self.speed].0 / 4;
        let time = time.min(self.end().into()) as Ms;
        self.opponent.iter_mut().for_each(|other| _ = other.play_to(time));
        let events = self.track.play_to(time);
        if self.time() >= self.end() {
            self.pause();
        }
        Sound::of_all(events.iter().map(|(_, event)| event))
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
        let (locks, time) = (&self.track.locks, self.time());
        let to = if step > 0 {
            locks.get(locks.partition_point(|&at| at <= time)).map_or(self.end(), |&at| at)
        } else {
            locks[..locks.partition_point(|&at| at < time)].last().map_or(0, |&at| at)
        };
        self.pause();
        self.go_to(to);
    }

    fn go_to(&mut self, to: Ms) {
        self.track.seek(to);
        let time = self.time();
        self.opponent.iter_mut().for_each(|other| other.seek(time));
    }

    pub fn change_speed(&mut self, step: i32, now: Clock) {
        self.speed = round(self.speed, step, SPEEDS.len());
        self.playing = self.playing.map(|_| (now, self.time()));
    }
}

/// A replay with copies of its game along the way, so that any moment is a short run from one.
#[derive(Debug)]
struct Track {
    replay: Replay,
    copies: Vec<Cursor>,
    locks: Vec<Ms>,
    end: Ms,
    outlasts: bool,
    at: Cursor,
}

/// A game part of the way through its replay.
#[derive(Clone, Debug)]
struct Cursor {
    run: Run,
    next_input: usize,
}

const INPUTS_PER_COPY: usize = 128;

impl Track {
    fn new(replay: Replay) -> Self {
        let start = Cursor { run: Run::new(&replay.setup), next_input: 0 };
        let (mut cursor, mut copies, mut locks) = (start.clone(), Vec::new(), Vec::new());
        let stops = replay.inputs.iter().step_by(INPUTS_PER_COPY).map(|&(at, _)| at);
        for stop in stops.take_while(|&at| at < replay.end).chain([replay.end]) {
            copies.push(cursor.clone());
            let events = cursor.play_to(&replay, stop).into_iter();
            locks.extend(
                events.filter(|(_, event)| matches!(event, Event::Locked { .. })).map(|it| it.0),
            );
        }
        let outlasts = replay
            .opponent
            .as_ref()
            .is_some_and(|other| other.play_to(replay.end).outcome() == Some(Outcome::Lost));
        let mut track =
            Self { replay, outlasts, copies, locks, end: cursor.run.played_to(), at: start };
        track.seek(0);
        track
    }

    fn seek(&mut self, to: Ms) {
        let to = to.max(0).min(self.end);
        let copies_before = self.copies.partition_point(|copy| copy.run.played_to() <= to);
        self.at = self.copies[copies_before - 1].clone();
        self.play_to(to);
    }

    fn play_to(&mut self, to: Ms) -> Vec<(Ms, Event)> {
        let mut events = self.at.play_to(&self.replay, to.min(self.end));
        if to >= self.end && self.outlasts {
            events.extend(self.at.run.outlast());
        }
        events
    }
}

impl Cursor {
    fn play_to(&mut self, replay: &Replay, to: Ms) -> Vec<(Ms, Event)> {
        let mut events = Vec::new();
        while let Some(&(at, input)) = replay.inputs.get(self.next_input).filter(|it| it.0 <= to) {
            events.extend(self.run.step(at, Some(input)));
            self.next_input += 1;
        }
        events.extend(self.run.step(to, None));
        events
    }
}
