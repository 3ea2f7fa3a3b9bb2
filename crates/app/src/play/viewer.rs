//! Watching a replay: pause, speed, seeking and stepping.

mod track;
mod wells;

use std::iter;

use fourfall_engine::{Event, Game, Ms, Replay, State};

use self::{
    track::{Cursor, Track},
    wells::Wells,
};
use super::Side;
use crate::{
    cycle::cycle_through,
    time::{Clock, Wake},
};

/// A long replay is opened a slice at a time, and can be watched as far as that has gone.
#[derive(Debug)]
pub struct Viewer {
    wells: Wells,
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
const COST_OF_A_SLICE: usize = 96;

impl Viewer {
    /// It starts to play at once.
    pub fn new(replay: Replay, now: Clock) -> Self {
        let wells = Wells::new(replay);
        let mut viewer = Self { wells, wanted: 0, playing: Some((now, 0)), speed: 4 };
        viewer.tick(now);
        viewer
    }

    /// With all its wells.
    pub const fn replay(&self) -> &Replay {
        &self.wells.replay
    }

    /// A well goes by its number: the replay's own is 0, and then come the opponent or the others.
    pub fn replay_of(&self, well: usize) -> &Replay {
        self.wells.replay_of(well)
    }

    /// The well that is shown, with the other beside it if there are just two.
    pub fn seen_from_shown(&self) -> Replay {
        let mut seen = self.replay_of(self.shown()).clone();
        if self.shown() > 0 && !self.wells.are_a_crowd() {
            let mut first = self.replay().clone();
            first.others.clear();
            match first.opponent.take() {
                Some(_) => seen.opponent = Some(Box::new(first)),
                None => seen.others = vec![first],
            }
        }
        seen
    }

    pub fn game_of(&self, well: usize) -> &Game {
        self.wells.tracks[well].at.game()
    }

    /// Every well, from first place to last.
    pub fn by_place(&self) -> &[usize] {
        &self.wells.by_place
    }

    /// The well that is large, or the first of two.
    pub const fn shown(&self) -> usize {
        self.wells.shown
    }

    pub fn shown_side(&self) -> Side<'_> {
        self.side(self.shown(), &self.wells.shown_track().at)
    }

    /// The well that is shown and, of two, the other.
    pub fn boards(&self) -> Vec<(usize, Side<'_>)> {
        let others = self.others().filter(|_| !self.wells.are_a_crowd());
        let others = others.map(|well| (well, self.side(well, &self.wells.tracks[well].at)));
        iter::once((self.shown(), self.shown_side())).chain(others).collect()
    }

    /// Of three or more, those that are not shown.
    pub fn crowd(&self) -> impl Iterator<Item = usize> {
        self.others().filter(|_| self.wells.are_a_crowd())
    }

    /// A script cannot wait for the wells to catch up, and the rules alone are quick to play.
    pub fn state(&self) -> State {
        match self.reach() < self.wanted {
            true => self.replay_of(self.shown()).play_to(self.wanted).state(),
            false => self.shown_side().game.state(),
        }
    }

    /// Each well at its end, once the replay is open. Those of a crowd have no figures.
    pub fn endings(&self) -> Option<Vec<Side<'_>>> {
        let tracks = self.wells.tracks.iter().enumerate();
        tracks.map(|(well, track)| Some(self.side(well, track.ending()?))).collect()
    }

    /// While it is being opened: how far that has gone, from 0 to 100.
    pub fn opening(&self) -> Option<u32> {
        let done: u64 = self.wells.each_track().map(|track| track.inputs_scouted() as u64).sum();
        let all: u64 = self.wells.each_track().map(|track| track.inputs as u64).sum();
        (!self.is_open()).then(|| (100 * done / all.max(1)) as u32)
    }

    pub fn time(&self) -> Ms {
        self.wanted.min(self.reach()).max(0)
    }

    /// A round goes on after some of its wells are out.
    pub fn end(&self) -> Ms {
        (0..=self.replay().others.len()).map(|well| self.end_of(well)).fold(0, Ms::max)
    }

    /// A game may turn out to be over before its replay is.
    pub fn end_of(&self, well: usize) -> Ms {
        let ending = self.wells.tracks[well].ending();
        ending.map_or(self.replay_of(well).end, |ending| ending.time().max(0))
    }

    pub const fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub const fn speed(&self) -> Quarters {
        self.speed
    }

    /// Opens another slice and brings it up to the clock. While it plays, this gives what happened
    /// in the well that is shown.
    pub fn tick(&mut self, now: Clock) -> Vec<Event> {
        self.open_a_slice();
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
        let (locks, time) = (&self.wells.shown_track().locks, self.time());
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

    pub fn show(&mut self, well: usize) {
        self.wells.show(well);
        self.go_to(self.wanted);
    }

    fn others(&self) -> impl Iterator<Item = usize> {
        self.by_place().iter().copied().filter(|&well| well != self.shown())
    }

    fn side<'a>(&'a self, well: usize, cursor: &'a Cursor) -> Side<'a> {
        let is_over = self.wanted >= self.end_of(well) && self.is_open();
        Side { setup: &self.replay_of(well).setup, game: cursor.game(), run: &cursor.run, is_over }
    }

    fn is_open(&self) -> bool {
        self.wells.each_track().all(|track| track.ending().is_some())
    }

    fn open_a_slice(&mut self) {
        let mut spent = 0;
        while spent < COST_OF_A_SLICE {
            let unfinished = self.wells.each_track_mut().filter(|track| track.ending().is_none());
            let Some(furthest_behind) = unfinished.min_by_key(|track| track.reach()) else {
                return;
            };
            furthest_behind.scout_further();
            spent += furthest_behind.cost();
        }
    }

    /// The latest time that every well can show.
    fn reach(&self) -> Ms {
        self.wells.each_track().map(Track::reach).fold(Ms::MAX, Ms::min)
    }

    fn go_to(&mut self, to: Ms) -> Vec<Event> {
        self.wanted = to.clamp(0, self.end());
        let time = self.wanted.min(self.reach());
        let events = self.wells.shown_track_mut().go_to(time);
        self.wells.each_track_mut().for_each(|track| _ = track.go_to(time));
        events
    }
}
