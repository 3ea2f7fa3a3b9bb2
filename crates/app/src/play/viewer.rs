//! Watching a replay: pause, speed, seeking and stepping.

mod track;

use std::iter;

use fourfall_engine::{Event, Game, Ms, Replay, State};

use self::track::Track;
use super::Side;
use crate::{
    cycle::cycle_through,
    time::{Clock, Wake},
};

/// A long replay is opened a slice at a time, and can be watched as far as that has gone.
#[derive(Debug)]
pub struct Viewer {
    replay: Replay,
    /// The replay's own well comes first.
    tracks: Vec<Track>,
    /// The time to show. The wells are short of it until the replay is open that far.
    wanted: Ms,
    /// While it plays: a moment on the clock, and the replay's time then.
    playing: Option<(Clock, Ms)>,
    speed: Quarters,
}

/// Of the speed at which it was played.
type Quarters = u8;

const SPEEDS: [Quarters; 6] = [1, 2, 4, 8, 16, 32];

/// About a frame's work in a browser.
const COPIES_PER_SLICE: usize = 12;

impl Viewer {
    /// It starts to play at once.
    pub fn new(replay: Replay, now: Clock) -> Self {
        let tracks = each_side(&replay).map(Track::new).collect();
        let mut viewer = Self { replay, tracks, wanted: 0, playing: Some((now, 0)), speed: 4 };
        viewer.tick(now);
        viewer
    }

    pub const fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn own(&self) -> Side<'_> {
        self.sides().next().expect("a replay has a well of its own")
    }

    pub fn sides(&self) -> impl Iterator<Item = Side<'_>> {
        each_side(&self.replay).zip(&self.tracks).map(|(replay, track)| Side {
            is_over: self.wanted == self.end() && self.opening().is_none(),
            setup: &replay.setup,
            game: track.at.game(),
            run: &track.at.run,
        })
    }

    /// A script cannot wait for the wells to catch up, and the rules alone are quick to play.
    pub fn state(&self) -> State {
        match self.reach() < self.wanted {
            true => self.replay.play_to(self.wanted).state(),
            false => self.own().game.state(),
        }
    }

    /// Each side's game at its end, once the replay is open.
    pub fn endings(&self) -> Option<Vec<&Game>> {
        self.tracks.iter().map(|track| Some(track.ending()?.game())).collect()
    }

    /// While it is being opened: how far that has gone, from 0 to 100.
    pub fn opening(&self) -> Option<u32> {
        let done: usize = self.tracks.iter().map(Track::inputs_scouted).sum();
        let all: usize = each_side(&self.replay).map(|side| side.inputs.len()).sum();
        self.endings().is_none().then(|| (100 * done / all.max(1)) as u32)
    }

    pub fn time(&self) -> Ms {
        self.tracks[0].at.time().max(0)
    }

    /// A game may turn out to be over before its replay is.
    pub fn end(&self) -> Ms {
        self.tracks[0].ending().map_or(self.replay.end, |ending| ending.time().max(0))
    }

    pub const fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub const fn speed(&self) -> Quarters {
        self.speed
    }

    /// Opens another slice and brings it up to the clock. While it plays, this gives what happened
    /// in the replay's own well.
    pub fn tick(&mut self, now: Clock) -> Vec<Event> {
        for _ in 0..COPIES_PER_SLICE {
            let unfinished = self.tracks.iter_mut().filter(|track| track.ending().is_none());
            if let Some(furthest_behind) = unfinished.min_by_key(|track| track.reach()) {
                furthest_behind.scout_further();
            }
        }
        let Some((since, from)) = self.playing else {
            self.go_to(self.wanted);
            return Vec::new();
        };
        let time = Clock::from(from) + (now - since) * Clock::from(self.speed) / 4;
        let events = self.go_to(time.min(self.end().into()) as Ms);
        if self.wanted == self.end() {
            self.pause();
        }
        events
    }

    pub fn next_wake(&self, now: Clock) -> Wake {
        match self.opening() {
            Some(_) => Wake::At(now),
            None if self.is_playing() => Wake::NextFrame,
            None => Wake::Never,
        }
    }

    pub const fn pause(&mut self) {
        self.playing = None;
    }

    /// At the end, it plays again from the start.
    pub fn play_or_pause(&mut self, now: Clock) {
        if self.playing.take().is_none() {
            self.playing = Some((now, 0));
            self.seek(if self.wanted < self.end() { self.wanted } else { 0 }, now);
        }
    }

    pub fn seek(&mut self, to: Ms, now: Clock) {
        self.go_to(to);
        self.playing = self.playing.map(|_| (now, self.wanted));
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
        self.playing = self.playing.map(|_| (now, self.wanted));
    }

    /// The latest time that every well can show.
    fn reach(&self) -> Ms {
        self.tracks.iter().map(Track::reach).fold(Ms::MAX, Ms::min)
    }

    fn go_to(&mut self, to: Ms) -> Vec<Event> {
        self.wanted = to.clamp(0, self.end());
        let time = self.wanted.min(self.reach());
        for other in &mut self.tracks[1..] {
            other.go_to(time);
        }
        self.tracks[0].go_to(time)
    }
}

fn each_side(replay: &Replay) -> impl Iterator<Item = &Replay> {
    iter::once(replay).chain(replay.opponent.as_deref())
}
